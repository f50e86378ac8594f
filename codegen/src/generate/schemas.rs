//! The types that `check`, `plan` and `import` know: AWS's, and those of the schemas that they are given.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use formwork::facts::Lifecycle;
use formwork_cfn::type_names::is_serverless;

use super::settings::Settings;
use super::{Error, Generated, RECORD, model};
use crate::catalog::{Catalog, CatalogTable, Resource, Vocabulary};
use crate::template::facts;

/// Resource types to know beside AWS's. The default has none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Schemas {
    /// Facts borrow their names for the rest of the process, as those of the catalog do.
    own: Option<&'static Catalog>,
}

impl Schemas {
    /// Each path is what [`generate`](super::generate) takes, or a crate that it wrote, which brings its owner's verdicts.
    pub fn read(paths: &[PathBuf]) -> Result<Self, Error> {
        if paths.is_empty() {
            return Ok(Self::default());
        }
        let (crates, schemas): (Vec<_>, Vec<_>) = paths.iter().cloned().partition(|path| is_crate(path));
        let mut catalog = model::read(&schemas, false, &Settings::default(), None, &mut Vec::new())?;
        for folder in crates {
            let record = super::read_record(&folder)?.unwrap_or_default();
            catalog.vocabulary.kinds.extend(record.vocabulary.kinds);
            catalog.vocabulary.sets.extend(record.vocabulary.sets);
            for (type_name, resource) in record.resources {
                if catalog.resources.insert(type_name.clone(), resource).is_some() {
                    return Err(Error(vec![format!("{}: {type_name} is given twice", folder.display())]));
                }
            }
        }
        Ok(Self { own: Some(Box::leak(Box::new(catalog))) })
    }

    /// The types of a crate that is not written yet.
    pub(crate) fn of(generated: &Generated) -> io::Result<Self> {
        let mut catalog = CatalogTable::parse(generated.folder.get(RECORD).unwrap_or_default())?;
        let aws = CatalogTable::aws().vocabulary();
        catalog.vocabulary.kinds.extend(aws.kinds.clone());
        catalog.vocabulary.sets.extend(aws.sets.clone());
        Ok(Self { own: Some(Box::leak(Box::new(catalog))) })
    }

    /// What `plan` needs to know of each given type.
    #[doc(hidden)]
    pub fn lifecycles(self) -> BTreeMap<String, Lifecycle> {
        let resources = self.own.into_iter().flat_map(|catalog| &catalog.resources);
        resources.map(|(name, resource)| (name.clone(), facts::of(resource).lifecycle.clone())).collect()
    }

    /// A given type wins over the catalog's, since it is the newer.
    pub(crate) fn resource(self, type_name: &str) -> Option<&'static Resource> {
        let own = self.own.and_then(|catalog| catalog.resources.get(type_name));
        own.or_else(|| CatalogTable::aws().resource(type_name))
    }

    /// The type that an app writes a resource with. A SAM resource has none, since it is its transform's input:
    /// `Globals` fill it in, and it means more than its schema says.
    pub(crate) fn typed(self, type_name: &str) -> Option<&'static Resource> {
        self.resource(type_name).filter(|_| !is_serverless(type_name))
    }

    pub(crate) fn vocabulary(self) -> &'static Vocabulary {
        self.own.map_or_else(|| CatalogTable::aws().vocabulary(), |catalog| &catalog.vocabulary)
    }
}

/// Whether `generate` has written a crate there.
pub(crate) fn is_crate(folder: &Path) -> bool {
    folder.join(RECORD).is_file()
}
