//! Zips a folder, so that the same files give the same bytes.

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

pub fn zip_folder(folder: &Path, out: impl Write + Seek) -> Result<()> {
    let mut zip = ZipWriter::new(BufWriter::new(out));
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
        let entry = entry?;
        if !entry.file_type().is_file() {
            continue;
        }
        let (path, metadata) = (entry.path(), entry.metadata()?);
        let parts: Option<Vec<_>> = path.strip_prefix(folder)?.iter().map(|part| part.to_str()).collect();
        let name = parts.with_context(|| format!("the name of `{}` is not UTF-8", path.display()))?.join("/");
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Deflated)
            .last_modified_time(DateTime::default())
            .unix_permissions(mode(&metadata))
            .large_file(metadata.len() >= u32::MAX.into());
        zip.start_file(name, options)?;
        File::open(path)
            .and_then(|mut file| io::copy(&mut file, &mut zip))
            .with_context(|| format!("cannot zip `{}`", path.display()))?;
    }
    Ok(zip.finish()?.flush()?)
}

/// Lambda runs as another user than the files' owner, so all may read them, whatever the umask was.
#[cfg(unix)]
fn mode(metadata: &std::fs::Metadata) -> u32 {
    if std::os::unix::fs::MetadataExt::mode(metadata) & 0o111 == 0 { 0o644 } else { 0o755 }
}

/// There is no executable bit to read, and a function's `bootstrap` needs one.
#[cfg(not(unix))]
fn mode(_: &std::fs::Metadata) -> u32 {
    0o755
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs;
    use std::io::Cursor;
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn dot_files_links_and_the_executable_bit_are_kept() -> Result<()> {
        let folder = tempfile::tempdir()?;
        fs::create_dir(folder.path().join("bin"))?;
        fs::write(folder.path().join(".env"), "a")?;
        fs::write(folder.path().join("bin/run"), "b")?;
        fs::set_permissions(folder.path().join("bin/run"), fs::Permissions::from_mode(0o700))?;
        symlink(".env", folder.path().join("link"))?;
        let mut bytes = Cursor::new(Vec::new());
        zip_folder(folder.path(), &mut bytes)?;

        let mut archive = zip::ZipArchive::new(bytes)?;
        let mut found = Vec::new();
        for index in 0..archive.len() {
            let file = archive.by_index(index)?;
            let (name, mode) = (file.name().to_owned(), file.unix_mode().unwrap_or(0) & 0o777);
            found.push(format!("{name} {mode:o} {}", io::read_to_string(file)?));
        }
        assert_eq!(found, [".env 644 a", "bin/run 755 b", "link 644 a"]);
        Ok(())
    }
}
