//! Builds a binary for Lambda, with cargo-lambda.

use std::error::Error;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use formwork::{Asset, Enum};
use formwork_cfn::collecting::{Collected, Grow, OrEmpty};

use super::Architecture;

#[derive(Clone, Debug)]
pub(crate) struct Binary {
    pub name: String,
    pub architecture: Architecture,
    pub manifest: Option<PathBuf>,
    pub arguments: Vec<String>,
}

impl Binary {
    pub fn into_asset(self) -> Asset {
        Asset::built(self.label(), move || self.build())
    }

    /// The asset's name. It holds all that decides the build, since an asset of one name is built only once.
    pub fn label(&self) -> String {
        let architecture = (self.architecture == Architecture::Arm64).then(|| "--arm64".to_owned());
        let manifest = self.manifest.as_ref().map(|path| {
            let within = std::env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
            format!("of {}", within.unwrap_or(path).display())
        });
        let mut words = vec![self.name.clone()];
        words.add_all(architecture);
        words.extend_from_slice(&self.arguments);
        words.add_all(manifest);
        words.join(" ")
    }

    pub fn build(&self) -> Result<PathBuf, Box<dyn Error>> {
        // Each way to build the binary has its own folder, or one would overwrite another before it is copied.
        let variant = BuildHasherDefault::<DefaultHasher>::default().hash_one(self.label());
        let out = self.target_directory()?.join("lambda").join(format!("formwork-{variant:016x}"));
        if !cargo(&["lambda", "--version"]).output()?.status.success() {
            return Err("cargo-lambda is not installed; it and Zig must be on PATH".into());
        }
        // What an earlier build left must never pass for the result of this one.
        if out.exists() {
            fs::remove_dir_all(&out)?;
        }
        // Cargo's metadata may ask for a zip archive instead.
        let mut command = self.cargo(&["lambda", "build", "--release", "--output-format", "binary"]);
        command.args(["--bin", &self.name]).args(self.architecture_flag()).arg("--lambda-dir").arg(&out);
        // The app's own output may be piped, as that of `plan --json` is.
        if !command.args(&self.arguments).stdout(std::io::stderr()).status()?.success() {
            return Err("`cargo lambda build` failed, as shown above".into());
        }
        let folder = out.join(&self.name);
        if !folder.join("bootstrap").is_file() {
            return Err(format!("`cargo lambda build` left no `bootstrap` in `{}`", folder.display()).into());
        }
        self.check_machine(&folder.join("bootstrap"))?;
        Ok(folder)
    }

    /// The flag for the architecture, or `None` beside `--target`, where cargo-lambda refuses it.
    fn architecture_flag(&self) -> Option<&'static str> {
        let has_target = self.arguments.iter().any(|argument| argument.split('=').next() == Some("--target"));
        let flag = if self.architecture == Architecture::Arm64 { "--arm64" } else { "--x86-64" };
        (!has_target).then_some(flag)
    }

    /// Checks the architecture of the built program. Cargo's metadata and `--target` win over the flag, and
    /// Lambda would notice a mismatch only at the first call.
    fn check_machine(&self, program: &Path) -> Result<(), Box<dyn Error>> {
        const ELF_HEADER_THROUGH_MACHINE: u64 = 20;
        let mut header = Vec::new();
        fs::File::open(program)?.take(ELF_HEADER_THROUGH_MACHINE).read_to_end(&mut header)?;
        let built = match header[..] {
            [0x7f, b'E', b'L', b'F', .., 0x3e, 0] => Architecture::X86_64,
            [0x7f, b'E', b'L', b'F', .., 0xb7, 0] => Architecture::Arm64,
            _ => return Err("the result is not a Linux program for x86_64 or arm64".into()),
        };
        if built == self.architecture {
            return Ok(());
        }
        Err(format!(
            "the program is for {}, and the function for {}; make `RustFunction::architecture` agree with \
             `--target` and with `lambda.build` in Cargo's metadata",
            built.as_str(),
            self.architecture.as_str()
        )
        .into())
    }

    fn target_directory(&self) -> Result<PathBuf, Box<dyn Error>> {
        let mut command = self.cargo(&["metadata", "--no-deps", "--format-version=1"]);
        let output = command.output().map_err(|error| format!("cannot run Cargo: {error}"))?;
        if !output.status.success() {
            let said = String::from_utf8_lossy(&output.stderr);
            return Err(said
                .lines()
                .next()
                .unwrap_or("`cargo metadata` failed")
                .trim_start_matches("error: ")
                .into());
        }
        let metadata: serde_json::Value = serde_json::from_str(str::from_utf8(&output.stdout)?)?;
        let targets = metadata["packages"]
            .as_array()
            .or_empty()
            .iter()
            .flat_collected(|package| package["targets"].as_array().or_empty());
        let binaries = targets.into_iter().filter(|target| target["kind"][0] == "bin");
        let names: Vec<_> = binaries.filter_map(|target| target["name"].as_str()).collected();
        if !names.contains(&self.name.as_str()) {
            return Err(format!("the workspace has no such binary, only: {}", names.join(", ")).into());
        }
        Ok(metadata["target_directory"].as_str().ok_or("Cargo names no target directory")?.into())
    }

    fn cargo(&self, arguments: &[&str]) -> Command {
        let mut command = cargo(arguments);
        if let Some(manifest) = &self.manifest {
            command.arg("--manifest-path").arg(manifest);
        }
        command
    }
}

fn cargo(arguments: &[&str]) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.args(arguments).stdin(Stdio::null());
    command
}
