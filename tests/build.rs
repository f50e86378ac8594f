//! Lists the resource types that `scenario` has facts for.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const SERVICES: [&str; 8] = ["ec2", "lambda", "rds", "route53", "s3", "sns", "sqs", "ssm"];

fn main() -> io::Result<()> {
    let mut types = String::new();
    for service in SERVICES {
        let folder = Path::new("../resources/common/src/generated").join(service);
        println!("cargo::rerun-if-changed={}", folder.display());
        let mut files =
            fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        files.sort();
        for file in files {
            if let (Some(module), Some(name)) = (file.file_stem(), resource_in(&fs::read_to_string(&file)?)) {
                _ = writeln!(types, "known::<formwork_aws::{service}::r#{}::{name}>(),", module.display());
            }
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    fs::write(out.join("scenario_types.rs"), format!("[\n{types}]\n"))
}

fn resource_in(source: &str) -> Option<&str> {
    let (_, item) = source.split_once("#[derive(Resource)]")?;
    item.split_once("\npub struct ")?.1.split_whitespace().next()
}
