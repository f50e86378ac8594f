//! One writer at a time, and none while a deployment reads. These are the CDK CLI's lock files, so each tool
//! respects the other: `synth.lock` for the writer and `read.PID.N.lock` for each reader, both holding a process id.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, process, thread, time::Duration};

use formwork_cfn::collecting::Collected;

const WRITER: &str = "synth.lock";

/// Keeps the threads of one process apart, which a lock file cannot do.
static WRITING: Mutex<()> = Mutex::new(());

/// Holds a folder until it is dropped.
#[derive(Debug)]
pub struct FolderLock(Option<PathBuf>);

impl FolderLock {
    /// Takes the writer's lock, for a program that runs the app with this folder in `CDK_OUTDIR`.
    pub fn write(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let file = folder.join(WRITER);
        let mut created = File::create_new(&file);
        if created.as_ref().is_err_and(|error| error.kind() == ErrorKind::AlreadyExists) {
            refuse_writer(folder)?;
            _ = fs::remove_file(&file);
            created = File::create_new(&file);
        }
        let mut created = created?;
        let lock = Self(Some(file));
        write!(created, "{}", process::id())?;
        refuse_readers(folder).map(|()| lock)
    }

    /// Keeps writers out, and may be taken while this process still holds the folder for writing.
    pub fn read(folder: &Path) -> io::Result<Self> {
        let file = folder.join(format!("read.{}.1.lock", process::id()));
        fs::write(&file, process::id().to_string())?;
        let lock = Self(Some(file));
        refuse_writer(folder).map(|()| lock)
    }

    /// Takes the lock for synth. If a CLI started the app, that CLI already holds it on the app's behalf.
    pub(super) fn for_synth(folder: &Path) -> io::Result<(Self, MutexGuard<'static, ()>)> {
        let turn = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
        let given = env::var_os("CDK_OUTDIR").and_then(|given| fs::canonicalize(given).ok());
        if given.is_some() && given == folder.canonicalize().ok() && live_writer(folder).is_some() {
            return refuse_readers(folder).map(|()| (Self(None), turn));
        }
        Ok((Self::write(folder)?, turn))
    }
}

impl Drop for FolderLock {
    fn drop(&mut self) {
        self.0.iter().for_each(|file| _ = fs::remove_file(file));
    }
}

fn live_writer(folder: &Path) -> Option<u32> {
    let read = || fs::read_to_string(folder.join(WRITER)).ok();
    let mut text = read()?;
    if text.is_empty() {
        // The lock's maker has not written its id yet, or was killed before it could.
        // Wait, and read once more.
        thread::sleep(Duration::from_millis(200));
        text = read()?;
    }
    text.trim().parse().ok().filter(|&id| is_another_live_process(id))
}

fn refuse_writer(folder: &Path) -> io::Result<()> {
    live_writer(folder).map_or(Ok(()), |id| Err(busy(id, "is writing an assembly there", WRITER)))
}

fn refuse_readers(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if let ["read", id, _, "lock"] = name.split('.').collected::<Vec<_>>()[..]
            && let Ok(id) = id.parse()
        {
            if is_another_live_process(id) {
                return Err(busy(id, "is deploying or reading the assembly there", &name));
            }
            // Remove a stale lock, or it would hold the folder again once its id is given to another process.
            if id != process::id() {
                _ = fs::remove_file(folder.join(&name));
            }
        }
    }
    Ok(())
}

fn busy(id: u32, doing: &str, file: &str) -> io::Error {
    let advice = "wait for it to end, or write to another folder with `--out`";
    io::Error::new(ErrorKind::ResourceBusy, format!("process {id} {doing}, and holds `{file}`; {advice}"))
}

/// A lock with this process's own id is its own, or is left over from an earlier run in a container.
fn is_another_live_process(id: u32) -> bool {
    id != process::id() && is_running(id)
}

#[cfg(target_os = "linux")]
fn is_running(id: u32) -> bool {
    // The state follows the program's name. A zombie has ended, but nobody has waited for it.
    let status = fs::read_to_string(format!("/proc/{id}/stat"));
    status.is_ok_and(|status| status.rsplit_once(") ").is_some_and(|(_, rest)| !rest.starts_with('Z')))
}

/// Asks `ps` or `tasklist`, since the standard library cannot tell. Only a folder that has a lock file pays
/// for starting the program.
#[cfg(not(target_os = "linux"))]
fn is_running(id: u32) -> bool {
    let id = id.to_string();
    let listing = match cfg!(windows) {
        true => process::Command::new("tasklist").args(["/NH", "/FI", &format!("PID eq {id}")]).output(),
        false => process::Command::new("ps").args(["-o", "pid=", "-p", &id]).output(),
    };
    listing.map_or(true, |listing| {
        String::from_utf8_lossy(&listing.stdout).split_whitespace().any(|word| word == id)
    })
}
