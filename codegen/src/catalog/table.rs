//! The stored form of a catalog, as lines of text.
//!
//! The first line names the format, the second holds the vocabulary, and each other one is a type
//! name, a tab and the type as JSON.
//!
//! The committed table is that text in gzip, with one member for the first two lines and one for each type. A member's
//! header has its type's name and its own size, so a command inflates and parses only the types that it asks for.

use std::io::{self, Write};
use std::sync::{LazyLock, OnceLock};

use flate2::bufread::{GzDecoder, MultiGzDecoder};
use flate2::{Compression, GzBuilder};
use serde::de::DeserializeOwned;

use super::{Catalog, Resource, Vocabulary};

const FORMAT: &str = "formwork catalog 1";

/// The extra field of a member's header: its id and its length, and room for the member's size.
const EXTRA_FIELD: [u8; 8] = [b'F', b'W', 4, 0, 0, 0, 0, 0];
/// Where gzip puts that size, and the name after it.
const SIZE_AT: usize = 16;
const NAME_AT: usize = 20;

pub(crate) struct CatalogTable {
    vocabulary: Packed<Vocabulary>,
    /// Sorted by name.
    resources: Vec<Packed<Resource>>,
}

impl CatalogTable {
    /// The types of `formwork-aws`.
    pub fn aws() -> &'static CatalogTable {
        static TABLE: LazyLock<CatalogTable> = LazyLock::new(|| {
            CatalogTable::index(include_bytes!("../../data/catalog.gz"))
                .expect("the committed table is well formed")
        });
        &TABLE
    }

    fn index(mut bytes: &'static [u8]) -> Option<Self> {
        let vocabulary = Packed::take(&mut bytes)?;
        let mut resources = Vec::new();
        while !bytes.is_empty() {
            resources.push(Packed::take(&mut bytes)?);
        }
        Some(Self { vocabulary, resources })
    }

    pub fn vocabulary(&self) -> &Vocabulary {
        self.vocabulary.get()
    }

    /// Looks up a type by a name such as `AWS::SQS::Queue`.
    pub fn resource(&self, type_name: &str) -> Option<&Resource> {
        let at = self.resources.binary_search_by(|packed| packed.name.cmp(type_name.as_bytes())).ok()?;
        Some(self.resources[at].get())
    }

    #[cfg(test)]
    pub fn resources(&self) -> impl Iterator<Item = &Resource> {
        self.resources.iter().map(Packed::get)
    }

    /// Reads all of a gzipped table.
    pub fn read(bytes: &[u8]) -> io::Result<Catalog> {
        CatalogTable::parse(&io::read_to_string(MultiGzDecoder::new(bytes))?)
    }

    pub fn parse(text: &str) -> io::Result<Catalog> {
        let mut lines = text.lines();
        if lines.next() != Some(FORMAT) {
            return Err(io::Error::other(format!("it does not start with `{FORMAT}`")));
        }
        let vocabulary = serde_json::from_str(lines.next().unwrap_or_default())?;
        let lines = lines
            .map(|line| line.split_once('\t').ok_or_else(|| io::Error::other("a line has no type name")))
            .collect::<io::Result<Vec<_>>>()?;
        let resources =
            lines.into_iter().map(|(name, json)| Ok((name.to_owned(), serde_json::from_str(json)?)));
        Ok(Catalog { resources: resources.collect::<io::Result<_>>()?, vocabulary })
    }

    pub fn text(catalog: &Catalog) -> io::Result<String> {
        Ok(parts(catalog)?.into_iter().map(|(_, text)| text).collect())
    }

    pub fn write(catalog: &Catalog) -> io::Result<Vec<u8>> {
        let mut table = Vec::new();
        for (name, text) in parts(catalog)? {
            let header = GzBuilder::new().extra(EXTRA_FIELD).filename(name);
            let mut gzip = header.write(Vec::new(), Compression::default());
            gzip.write_all(text.as_bytes())?;
            let mut member = gzip.finish()?;
            let size = u32::try_from(member.len()).map_err(io::Error::other)?;
            member[SIZE_AT..NAME_AT].copy_from_slice(&size.to_le_bytes());
            table.append(&mut member);
        }
        Ok(table)
    }
}

/// The text of the table in parts, each of which is its name, one separator, and a line of JSON.
fn parts(catalog: &Catalog) -> io::Result<Vec<(&str, String)>> {
    let mut parts = vec![(FORMAT, format!("{FORMAT}\n{}\n", serde_json::to_string(&catalog.vocabulary)?))];
    for (name, resource) in &catalog.resources {
        parts.push((name, format!("{name}\t{}\n", serde_json::to_string(resource)?)));
    }
    Ok(parts)
}

/// One member of the committed table.
struct Packed<T> {
    name: &'static [u8],
    member: &'static [u8],
    unpacked: OnceLock<Box<T>>,
}

impl<T: DeserializeOwned> Packed<T> {
    fn take(bytes: &mut &'static [u8]) -> Option<Self> {
        let size = u32::from_le_bytes(bytes.get(SIZE_AT..NAME_AT)?.try_into().ok()?);
        let member = bytes.split_off(..usize::try_from(size).ok()?)?;
        let name = member.get(NAME_AT..)?.split(|byte| *byte == 0).next()?;
        Some(Self { name, member, unpacked: OnceLock::new() })
    }

    fn get(&self) -> &T {
        let unpack = || -> io::Result<Box<T>> {
            let text = io::read_to_string(GzDecoder::new(self.member))?;
            Ok(serde_json::from_str(&text[self.name.len() + 1..])?)
        };
        self.unpacked.get_or_init(|| unpack().expect("the committed table is well formed"))
    }
}

#[test]
fn a_written_table_reads_whole_and_type_by_type() {
    let names = ["AWS::SNS::Topic", "AWS::SQS::Queue", "AWS::SQS::QueuePolicy"];
    let aws = CatalogTable::aws();
    let resources = names.map(|name| (name.to_owned(), aws.resource(name).unwrap().clone()));
    let catalog = Catalog { resources: resources.into(), vocabulary: aws.vocabulary().clone() };
    let bytes = CatalogTable::write(&catalog).unwrap().leak();

    let text = |catalog| CatalogTable::text(catalog).unwrap();
    assert_eq!(text(&CatalogTable::read(bytes).unwrap()), text(&catalog));
    let table = CatalogTable::index(bytes).unwrap();
    assert_eq!(names.map(|name| table.resource(name).unwrap().type_name.as_str()), names);
    assert!(table.resource("AWS::SQS::Queu").is_none());
    assert_eq!(table.vocabulary().sets, aws.vocabulary().sets);
}
