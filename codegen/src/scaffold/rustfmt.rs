//! Runs `rustfmt` with its default settings.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, thread};

use formwork_cfn::parallel::threads_for;

use crate::parallel;

/// Formats one source, or says why it cannot.
pub(super) fn one(source: &str) -> io::Result<String> {
    let defaults = tempfile::NamedTempFile::new()?;
    let mut child = command(defaults.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    let mut stdin = child.stdin.take().expect("stdin is piped");
    let output = thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(source.as_bytes()));
        child.wait_with_output()
    })?;
    if !output.status.success() {
        let message = String::from_utf8_lossy(&output.stderr).trim().to_owned();
        // rustup has a stand-in on PATH for a component that it lacks.
        let kind =
            if message.contains("is not installed") { io::ErrorKind::NotFound } else { io::ErrorKind::Other };
        return Err(io::Error::new(kind, message));
    }
    String::from_utf8(output.stdout).map_err(io::Error::other)
}

/// Formats many sources in a few runs, since `rustfmt` takes longer to start than to format a file.
///
/// None of them may [declare a module](declares_module). A run that fails gives `None` for each of its sources, and
/// [`one`] then tells which is at fault.
pub(super) fn many(sources: &[&str]) -> Vec<Option<String>> {
    /// Their names must fit on a command line.
    const MOST_IN_A_RUN: usize = 100;
    let in_a_run = sources.len().div_ceil(threads_for(sources.len())).clamp(1, MOST_IN_A_RUN);
    let runs = parallel::map(Vec::from_iter(sources.chunks(in_a_run)), |sources| match together(sources) {
        Ok(formatted) => formatted.into_iter().map(Some).collect(),
        Err(_) => vec![None; sources.len()],
    });
    runs.into_iter().flatten().collect()
}

/// Whether it has a line such as `mod data;`. Given it as a file, `rustfmt` would look for that module's file too.
pub(super) fn declares_module(source: &str) -> bool {
    source.lines().any(|line| line.ends_with(';') && line.split(' ').any(|word| word == "mod"))
}

fn together(sources: &[&str]) -> io::Result<Vec<String>> {
    let folder = tempfile::tempdir()?;
    let defaults = folder.path().join("rustfmt.toml");
    fs::write(&defaults, "")?;
    let files = Vec::from_iter((0..sources.len()).map(|index| folder.path().join(format!("{index}.rs"))));
    files.iter().zip(sources).try_for_each(|(file, source)| fs::write(file, source))?;
    if !command(&defaults).args(&files).output()?.status.success() {
        return Err(io::ErrorKind::Other.into());
    }
    files.iter().map(fs::read_to_string).collect()
}

/// `defaults` is an empty configuration, so that the result does not depend on the working directory.
fn command(defaults: &Path) -> Command {
    let mut command = Command::new("rustfmt");
    command.args(["--edition", "2024", "--config-path"]).arg(defaults);
    command
}
