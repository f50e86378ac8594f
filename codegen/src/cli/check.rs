use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use formwork_cfn::environment::is_region;
use formwork_codegen::check::{self, Options};
use formwork_codegen::generate::Schemas;

use super::Outcome;

#[derive(clap::Args)]
pub struct Arguments {
    /// Templates in JSON or YAML, folders of them, or cloud assemblies such as cdk.out
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The region of each stack that has none of its own
    #[arg(long, value_parser = region)]
    region: Option<String>,
    /// Silence a check or a rule, by the name in its brackets; may be repeated
    #[arg(long, value_name = "NAME", value_parser = check::known_name)]
    acknowledge: Vec<String>,
    /// Schemas of other types, or a crate that `generate` wrote; may be repeated
    #[arg(long, value_name = "PATH")]
    schemas: Vec<PathBuf>,
    /// Print the findings as JSON
    #[arg(long)]
    json: bool,
}

fn region(text: &str) -> Result<String, &'static str> {
    if is_region(text) { Ok(text.to_owned()) } else { Err("a region looks like `eu-west-1`") }
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let schemas = Schemas::read(&self.schemas)?;
        let options =
            Options { region: self.region, acknowledged: self.acknowledge, schemas, is_last_work: true };
        let report = check::check(&self.paths, &options);
        let text = if self.json { format!("{:#}\n", report.to_json()) } else { format!("{report}\n") };
        match io::stdout().write_all(text.as_bytes()) {
            Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
                Err(format!("cannot print the findings: {cause}").into())
            }
            _ if report.has_errors() => Ok(ExitCode::FAILURE),
            _ => Ok(ExitCode::SUCCESS),
        }
    }
}
