use std::path::PathBuf;
use std::process::ExitCode;

use formwork_codegen::scaffold::{Package, starter};

use super::{CrateOptions, Outcome};

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder of the new app
    dir: PathBuf,
    #[command(flatten)]
    options: CrateOptions,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let package = Package::app(&self.dir, &self.options.source()?);
        self.options.write(&starter(package), &self.dir)?;
        eprintln!(
            "Wrote an app to {}. In it, run `cargo test`, then `cdk deploy --all`.",
            self.dir.display()
        );
        Ok(ExitCode::SUCCESS)
    }
}
