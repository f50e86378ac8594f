//! Installs a function's packages with npm.

use std::fs;
use std::path::Path;
use std::process::Command;

use formwork_cfn::collecting::Collected;
use serde_json::Value;

use super::{Outcome, copy_sources, run};

#[inline]
pub(super) fn build(source: &Path, out: &Path, runtime: &str, is_arm64: bool) -> Outcome {
    if !runtime.starts_with("nodejs") {
        return Err(format!("`{runtime}` is no runtime of Node.js").into());
    }
    let manifest = read_json(source, "package.json", "`CodeFunction::new` takes a folder as it is")?;
    let lock = read_json(source, "package-lock.json", "`npm install` writes it")?;
    let packages: Vec<_> =
        lock["packages"].as_object().into_iter().flatten().map(|(path, _)| path).collected();
    if let Some(outside) = packages.iter().find(|path| path.starts_with("../")) {
        return Err(
            format!("the package `{outside}` is outside the folder; `npm pack` it into the folder").into()
        );
    }
    copy_sources(&[source], out)?;
    if manifest["scripts"]["build"].is_string() {
        run("npm ci", npm(out, "ci").arg("--include=dev"))?;
        run("npm run build", npm(out, "run").arg("build"))?;
    }
    // A package's scripts would build for this machine, and not for Lambda's.
    let cpu = if is_arm64 { "--cpu=arm64" } else { "--cpu=x64" };
    let for_lambda = ["--omit=dev", "--ignore-scripts", "--no-bin-links", "--os=linux", "--libc=glibc", cpu];
    run("npm ci", npm(out, "ci").args(for_lambda))?;
    for package in packages {
        if out.join(package).join("binding.gyp").exists() && !out.join(package).join("prebuilds").exists() {
            let is_optional = lock["packages"][package]["optional"] == true;
            let has_own_builds = lock["packages"][package]["optionalDependencies"].is_object();
            if !is_optional && !has_own_builds {
                return Err(format!(
                    "`{package}` has to be compiled on Linux; use `CodeFunction::from_image`"
                )
                .into());
            }
        }
    }
    // It may hold the token of a registry.
    if out.join(".npmrc").exists() {
        fs::remove_file(out.join(".npmrc"))?;
    }
    Ok(())
}

#[inline]
fn npm(folder: &Path, verb: &str) -> Command {
    let mut command = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    command.current_dir(folder).args([
        verb,
        "--prefer-offline",
        "--no-audit",
        "--no-fund",
        "--no-update-notifier",
    ]);
    command
}

#[inline]
fn read_json(folder: &Path, name: &str, help: &str) -> Outcome<Value> {
    let path = folder.join(name);
    let text = fs::read_to_string(&path)
        .map_err(|error| format!("cannot read `{}`: {error}; {help}", path.display()))?;
    Ok(serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| format!("`{}` is not JSON: {error}", path.display()))?)
}
