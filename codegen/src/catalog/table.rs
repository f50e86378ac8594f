//! The stored form of a catalog: gzipped lines, of which only those asked for are parsed.
//!
//! The first line names the format, the second holds the vocabulary, and each other one is a type
//! name, a tab and the type as JSON.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::OnceLock;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use super::{Catalog, Resource, Vocabulary};

const FORMAT: &str = "formwork catalog 1";

pub(crate) struct CatalogTable {
    vocabulary: Vocabulary,
    lines: BTreeMap<String, (String, OnceLock<Resource>)>,
}

impl CatalogTable {
    /// The types of `formwork-aws`.
    pub fn aws() -> &'static CatalogTable {
        static TABLE: OnceLock<CatalogTable> = OnceLock::new();
        TABLE.get_or_init(|| {
            CatalogTable::read(include_bytes!("../../data/catalog.gz"))
                .expect("the committed table is well formed")
        })
    }

    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    /// Looks up a type of the committed table by a name such as `AWS::SQS::Queue`.
    pub fn resource(&self, type_name: &str) -> Option<&Resource> {
        let (json, parsed) = self.lines.get(type_name)?;
        Some(parsed.get_or_init(|| serde_json::from_str(json).expect("the committed table is well formed")))
    }

    pub fn read(bytes: &[u8]) -> io::Result<CatalogTable> {
        CatalogTable::parse(&io::read_to_string(GzDecoder::new(bytes))?)
    }

    pub fn parse(text: &str) -> io::Result<CatalogTable> {
        let mut lines = text.lines();
        if lines.next() != Some(FORMAT) {
            return Err(io::Error::other(format!("it does not start with `{FORMAT}`")));
        }
        let vocabulary = serde_json::from_str(lines.next().unwrap_or_default())?;
        let lines = lines
            .map(|line| line.split_once('\t').ok_or_else(|| io::Error::other("a line has no type name")))
            .map(|line| line.map(|(name, json)| (name.to_owned(), (json.to_owned(), OnceLock::new()))))
            .collect::<io::Result<_>>()?;
        Ok(CatalogTable { vocabulary, lines })
    }

    /// Parses every type.
    pub fn catalog(&self) -> io::Result<Catalog> {
        let resources = self
            .lines
            .iter()
            .map(|(name, (json, _))| Ok((name.clone(), serde_json::from_str(json)?)))
            .collect::<io::Result<_>>()?;
        Ok(Catalog { resources, vocabulary: self.vocabulary.clone() })
    }

    pub fn text(catalog: &Catalog) -> io::Result<String> {
        let mut text = format!("{FORMAT}\n{}\n", serde_json::to_string(&catalog.vocabulary)?);
        for (name, resource) in &catalog.resources {
            text += &format!("{name}\t{}\n", serde_json::to_string(resource)?);
        }
        Ok(text)
    }

    pub fn write(catalog: &Catalog) -> io::Result<Vec<u8>> {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(CatalogTable::text(catalog)?.as_bytes())?;
        gzip.finish()
    }
}
