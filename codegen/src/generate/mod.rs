//! Turns registry schemas into a crate of typed resources.
//!
//! ```text
//! forms -> model -> the record of the last run -> the owner's settings -> examples -> layout
//! ```

mod changes;
mod example;
mod examples;
mod forms;
mod input;
mod layout;
mod model;
mod newer;
mod provider;
mod schemas;
mod settings;

use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

pub use self::schemas::Schemas;
pub(crate) use self::schemas::is_crate;
use self::settings::Settings;
pub use self::settings::Verdicts;
use crate::catalog::{Catalog, CatalogTable};
use crate::scaffold::{Folder, Package};
use crate::{emit, refresh, share};

/// The file in which a generated crate records its names, for the next run to keep.
const RECORD: &str = "names.txt";

/// A crate that is ready to be written.
#[derive(Debug)]
#[non_exhaustive]
pub struct Generated {
    /// Its files. Of a crate that is there already, these are only the ones that are not its owner's.
    pub folder: Folder,
    /// The type names of its resources.
    pub types: Vec<String>,
    /// What was left out or could not be followed, and why.
    pub notes: Vec<String>,
    /// What changes for the code that uses the crate. `None` if there was no earlier run.
    pub changes: Option<Vec<String>>,
}

/// Everything that is wrong with the input: each line has a file, a place in it and a cause.
#[derive(Debug)]
pub struct Error(Vec<String>);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join("\nerror: "))
    }
}

impl std::error::Error for Error {}

/// Makes a crate from schemas: files, folders, packages, and the output of `describe-type`.
///
/// If `previous` holds a crate from an earlier run, code that compiled against that compiles against this.
pub fn generate(schemas: &[PathBuf], package: Package, previous: &Path) -> Result<Generated, Error> {
    generate_with(schemas, package, previous, &Verdicts::default())
}

/// As [`generate`], and enters into the crate's `types.toml` what some of the types hold.
pub fn generate_with(
    schemas: &[PathBuf],
    package: Package,
    previous: &Path,
    verdicts: &Verdicts,
) -> Result<Generated, Error> {
    let aws = CatalogTable::aws().vocabulary();
    let package = package.or_existing(previous).map_err(|cause| Error(vec![cause.to_string()]))?;
    let models = package.is_provider();
    let mut settings = Settings::read(previous).map_err(|cause| Error(vec![cause]))?;
    let record = read_record(previous)?;
    let mut notes = Vec::new();
    let mut catalog = model::read(schemas, models, &settings, record.as_ref(), &mut notes)?;
    if let Some(record) = &record {
        // The record has the owner's kinds, which the merge would otherwise report as changes of the schemas.
        settings.apply_kinds(&mut catalog);
        notes.extend(refresh::keep_released(&mut catalog, record));
    }
    // The merges may have widened the catalog's sets, which a crate cannot do.
    catalog.vocabulary.sets.extend(aws.sets.clone());
    let mut problems = settings.record(verdicts, &catalog);
    problems.extend(settings.apply(&mut catalog));
    share::identical_types(&mut catalog, true);
    if models {
        problems.extend(provider::problems(&catalog));
    }
    if !problems.is_empty() {
        return Err(Error(problems));
    }
    notes.extend(settings::missing_verdicts(&catalog));
    let changes = record.map(|record| changes::between(&record, &catalog));

    let examples = examples::add(&mut catalog, &package.library_name(), models, &mut notes);
    let options = emit::SourceOptions { descriptions: true, borrowed: Some(aws), models };
    let mut sources = emit::tree(&catalog, &options);
    sources.insert(examples::FILE.to_owned(), examples.source);

    let vocabulary = &mut catalog.vocabulary;
    vocabulary.kinds.retain(|name, _| !aws.kinds.contains_key(name));
    vocabulary.sets.retain(|name, _| !aws.sets.contains_key(name));
    (vocabulary.formats, vocabulary.endings) = Default::default();
    let contents = layout::Contents {
        catalog: &catalog,
        sources,
        snapshot: examples.snapshot,
        record: CatalogTable::text(&catalog).map_err(|cause| Error(vec![cause.to_string()]))?,
        settings: settings.to_write(),
    };
    let folder = layout::files(contents, package, previous, &mut notes);
    Ok(Generated { folder, types: catalog.resources.into_keys().collect(), notes, changes })
}

/// The catalog that the last run into `folder` recorded, if there was one.
fn read_record(folder: &Path) -> Result<Option<Catalog>, Error> {
    let file = folder.join(RECORD);
    let read = fs::read_to_string(&file).and_then(|text| {
        let record = CatalogTable::parse(text.trim_start_matches('\u{feff}'))?;
        record.check(CatalogTable::aws().vocabulary()).map(|()| record)
    });
    match read {
        Ok(record) => Ok(Some(record)),
        Err(cause) if matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(cause) => Err(Error(vec![format!(
            "{}: {cause}\nhelp: delete it to choose all names afresh",
            file.display()
        )])),
    }
}
