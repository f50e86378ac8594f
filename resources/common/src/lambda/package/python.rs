//! Installs a function's requirements with pip.

use std::fs;
use std::path::Path;
use std::process::Command;

use formwork_cfn::collecting::Collected;

use super::{Outcome, copy_sources, run};

#[inline]
pub(super) fn build(source: &Path, out: &Path, runtime: &str, is_arm64: bool) -> Outcome {
    let Some(minor) = runtime.strip_prefix("python3.").and_then(|minor| minor.parse::<u32>().ok()) else {
        return Err(format!("`{runtime}` is no runtime of Python").into());
    };
    if !source.join("requirements.txt").is_file() {
        let help = "export one from your package manager, or give the folder to `CodeFunction::new`";
        return Err(format!("`{}` has no `requirements.txt`; {help}", source.display()).into());
    }
    let version = format!("3.{minor}");
    let machine = if is_arm64 { "aarch64" } else { "x86_64" };
    let mut pip = Command::new(if cfg!(windows) { "py" } else { "python3" });

    pip.current_dir(source).args(["-c", include_str!("pip_for_lambda.py"), &version, machine]);
    pip.args(["install", "--quiet", "--disable-pip-version-check", "--no-compile", "--only-binary=:all:"]);
    pip.args(["--implementation=cp", "--python-version", &version, "--requirement=requirements.txt"]);
    // Python 3.12 and later run on Amazon Linux 2023 with glibc 2.34, and the others on Amazon Linux 2 with 2.26.
    // pip does not take one such platform to include the older ones.
    let newest_glibc = if minor >= 12 { 34 } else { 26 };
    pip.args((5..=newest_glibc).rev().map(|glibc| format!("--platform=manylinux_2_{glibc}_{machine}")));
    run("pip install", pip.arg(format!("--platform=manylinux2014_{machine}")).arg("--target").arg(out))?;
    forget_this_machine(out)?;
    copy_sources(&[source], out)
}

/// Removes what names a path on this machine, which would give each machine another asset: the scripts that
/// start its Python, the origin of a local package, and their hashes.
#[inline]
fn forget_this_machine(out: &Path) -> Outcome {
    for script in fs::read_dir(out.join("bin")).into_iter().flatten() {
        let script = script?.path();
        if script.is_file() && fs::read(&script)?.starts_with(b"#!") {
            fs::remove_file(script)?;
        }
    }
    for package in fs::read_dir(out)? {
        let package = package?.path();
        if package.extension().is_none_or(|extension| extension != "dist-info") {
            continue;
        }
        if package.join("direct_url.json").exists() {
            fs::remove_file(package.join("direct_url.json"))?;
        }
        let record = fs::read_to_string(package.join("RECORD"))?;
        let kept =
            record.lines().filter(|line| !line.starts_with("../") && !line.contains("/direct_url.json,"));
        fs::write(package.join("RECORD"), kept.flat_map(|line| [line, "\n"]).collected::<String>())?;
    }
    Ok(())
}
