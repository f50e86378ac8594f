//! What the catalog says may stand at a path of a resource.
//!
//! A rule with a misspelt or retired path finds nothing, and is silent.
//! Tests check each table's paths against these shapes.

use std::collections::HashMap;
use std::fs::File;
use std::sync::{LazyLock, OnceLock};

use flate2::read::MultiGzDecoder;
use formwork_tables::TargetType;
use serde_json::Value;

use crate::notation::formula::{Formula, Operand, ValueTest};
use crate::notation::path::{PathStep, ValuePath};

/// The generator's record of each resource type, by name.
static CATALOG: LazyLock<HashMap<String, (String, OnceLock<Value>)>> = LazyLock::new(|| {
    let file = File::open(concat!(env!("CARGO_MANIFEST_DIR"), "/../../codegen/data/catalog.gz")).unwrap();
    let text = std::io::read_to_string(MultiGzDecoder::new(file)).unwrap();
    let rows = text.lines().filter_map(|line| line.split_once('\t'));
    rows.map(|(name, record)| (name.to_owned(), (record.to_owned(), OnceLock::new()))).collect()
});

/// Each form that a value may have. There is none where a path has led out of the schema.
#[derive(Clone, Default)]
pub(super) struct CatalogShape(Vec<ValueForm>);

#[derive(Clone)]
enum ValueForm {
    Anything,
    Scalar,
    Enum(Vec<&'static str>),
    List(DeclaredType),
    Map(DeclaredType),
    Object(Vec<(&'static str, DeclaredType)>),
}

/// A type as the catalog writes it, with the definitions that it may name.
#[derive(Clone, Copy)]
struct DeclaredType {
    definitions: &'static Value,
    written: &'static Value,
}

impl DeclaredType {
    fn shape(self) -> CatalogShape {
        let inner = |kind| self.written.get(kind).map(|written| Self { written, ..self });
        if let Some(name) = self.written["Named"].as_str() {
            return defined(self.definitions, name);
        }
        let plain = if self.written == "Json" { ValueForm::Anything } else { ValueForm::Scalar };
        CatalogShape(vec![
            inner("List").map(ValueForm::List).or(inner("Map").map(ValueForm::Map)).unwrap_or(plain),
        ])
    }
}

fn defined(definitions: &'static Value, name: &str) -> CatalogShape {
    let definition = &definitions[name];
    let members = definition["members"].as_array().unwrap().iter();
    let members = members.map(|member| {
        (member["wire"].as_str().unwrap(), DeclaredType { definitions, written: &member["ty"] })
    });
    match definition["shape"].as_str() {
        _ if definition["open"] == true => CatalogShape::anything(),
        Some("Untagged") => members.map(|(_, variant)| variant.shape()).collect(),
        Some("Enum") => CatalogShape(vec![ValueForm::Enum(members.map(|(value, _)| value).collect())]),
        _ => CatalogShape(vec![ValueForm::Object(members.collect())]),
    }
}

impl CatalogShape {
    /// The properties of a resource type.
    pub fn of(type_name: &str) -> Self {
        let properties = |record: &'static Value| defined(&record["types"], record["name"].as_str().unwrap());
        let record = CATALOG
            .get(type_name)
            .map(|(text, parsed)| parsed.get_or_init(|| serde_json::from_str(text).unwrap()));
        record.map(properties).unwrap_or_default()
    }

    pub fn anything() -> Self {
        Self(vec![ValueForm::Anything])
    }

    pub fn exists(&self) -> bool {
        !self.0.is_empty()
    }

    /// Whether a value here may be this text.
    pub fn admits(&self, text: &str) -> bool {
        self.0.iter().any(|form| match form {
            ValueForm::Enum(values) => values.iter().any(|value| value.eq_ignore_ascii_case(text)),
            other => matches!(other, ValueForm::Anything | ValueForm::Scalar),
        })
    }

    pub fn key(&self, key: &str) -> Self {
        self.onward(|form| match form {
            ValueForm::Map(value) => value.shape(),
            ValueForm::Object(members) => {
                members.iter().filter(|it| it.0 == key).map(|it| it.1.shape()).collect()
            }
            _ => Self::default(),
        })
    }

    /// An item of a list, or a member of an object.
    pub fn each(&self) -> Self {
        self.onward(|form| match form {
            ValueForm::List(inner) | ValueForm::Map(inner) => inner.shape(),
            ValueForm::Object(members) => members.iter().map(|(_, member)| member.shape()).collect(),
            _ => Self::default(),
        })
    }

    /// Follows a path of the places, the updates or the IAM tables. A step that those lack leads out of the schema.
    pub fn select(&self, path: &ValuePath) -> Self {
        let mut shape = self.clone();
        for step in &path.steps {
            shape = match step {
                _ if !shape.exists() => break,
                PathStep::Key(key) if key.starts_with('.') => Self::anything(),
                PathStep::Key(key) => shape.key(key),
                PathStep::Items => shape.each(),
                PathStep::Json | PathStep::AnyDepth => Self::anything(),
                PathStep::FunctionUrl => shape,
                PathStep::Union(paths) if paths.iter().all(|path| shape.select(path).exists()) => {
                    paths.iter().map(|path| shape.select(path)).collect()
                }
                PathStep::Filter(filter) if shape.may_pass(filter) => shape,
                PathStep::Follow(short_name) => {
                    let kind = TargetType::named(&format!("AWS::{short_name}")).map(|ty| ty.kind);
                    let alike = TargetType::all().iter().filter(|ty| Some(ty.kind) == kind);
                    alike.map(|ty| Self::of(ty.type_name)).collect()
                }
                _ => Self::default(),
            };
        }
        shape
    }

    /// As [`select`](Self::select), for a path as it is written.
    pub fn select_wired(&self, path: &'static str) -> Self {
        self.select(&ValuePath::parse(path).unwrap_or_else(|fault| panic!("`{path}`: {fault}")))
    }

    fn may_pass(&self, filter: &Formula) -> bool {
        match filter {
            Formula::Test(Operand::Path(path), ValueTest::Is(words)) => {
                words.iter().all(|word| self.select(path).admits(word))
            }
            Formula::Test(Operand::Path(path), ValueTest::Has(_)) => self.select(path).exists(),
            _ => false,
        }
    }

    fn onward(&self, step: impl Fn(&ValueForm) -> Self) -> Self {
        self.0
            .iter()
            .map(|form| if matches!(form, ValueForm::Anything) { Self::anything() } else { step(form) })
            .collect()
    }
}

impl FromIterator<Self> for CatalogShape {
    fn from_iter<Shapes: IntoIterator<Item = Self>>(shapes: Shapes) -> Self {
        Self(shapes.into_iter().flat_map(|shape| shape.0).collect())
    }
}

#[test]
fn a_path_or_a_value_that_the_schema_lacks_is_not_found() {
    let bucket = CatalogShape::of("AWS::S3::Bucket");
    let status = bucket.select_wired("LifecycleConfiguration/Rules/*/Status");
    assert!(status.admits("Enabled") && !status.admits("On"));
    for path in ["Lifecycle", "LifecycleConfiguration/Rules/*/State", "BucketName/Length"] {
        assert!(!bucket.select_wired(path).exists(), "{path}");
    }
    assert!(!bucket.key("Tags").key("Key").exists() && !CatalogShape::of("AWS::S3::Pail").exists());
}
