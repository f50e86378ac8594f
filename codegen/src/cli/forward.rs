//! The commands that reach AWS. They are a program of their own, so that this one builds without the AWS SDK.

use std::env;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::process::{Command, ExitCode};

use super::Outcome;

const PROGRAM: &str = "formwork-deploy";

/// Lets a command's arguments pass, `--help` included, for another parser to read.
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Unparsed {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    pub arguments: Vec<OsString>,
}

/// Runs `formwork-deploy` with this program's own arguments. One beside this program comes before those on `PATH`.
pub fn run() -> Outcome {
    let file_name = format!("{PROGRAM}{}", env::consts::EXE_SUFFIX);
    let beside = env::current_exe().ok().map(|own| own.with_file_name(&file_name));
    let mut command = Command::new(beside.filter(|file| file.is_file()).unwrap_or(file_name.into()));
    hand_over(command.args(env::args_os().skip(1))).map_err(|cause| match cause.kind() {
        ErrorKind::NotFound => format!(
            "this command reaches AWS, and needs the program `{PROGRAM}`, which is not on PATH\n\
             help: install the package `{PROGRAM}` with `cargo install`, as you did this program"
        )
        .into(),
        _ => format!("cannot run `{PROGRAM}`: {cause}").into(),
    })
}

/// Replaces this process, so that signals and the terminal are the other program's alone.
#[cfg(unix)]
fn hand_over(command: &mut Command) -> io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(command))
}

#[cfg(not(unix))]
fn hand_over(command: &mut Command) -> io::Result<ExitCode> {
    let status = command.status()?.code().and_then(|code| u8::try_from(code).ok());
    Ok(status.map_or(ExitCode::FAILURE, ExitCode::from))
}
