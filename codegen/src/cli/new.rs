use std::path::PathBuf;
use std::process::ExitCode;

use formwork_codegen::scaffold::{Package, api_starter, starter};

use super::{CrateOptions, Outcome};

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder of the new app
    dir: PathBuf,
    /// Start from a Rust function behind an HTTP API, and not from a queue and its worker
    #[arg(long)]
    api: bool,
    #[command(flatten)]
    options: CrateOptions,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let package = Package::app(&self.dir, &self.options.source()?);
        let folder = if self.api { api_starter(package) } else { starter(package) };
        self.options.write(&folder, &self.dir)?;
        eprintln!("Wrote an app to {}. In it, run `cargo test`, then `formwork deploy`.", self.dir.display());
        Ok(ExitCode::SUCCESS)
    }
}
