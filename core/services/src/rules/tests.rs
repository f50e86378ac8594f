//! Holds the rules' data to its own conventions. `codegen/tests/services` runs the rules on templates.

use formwork_cfn::facts::Lifecycle;

use super::book::ServiceRule;
use super::constraints::TypeConstraints;
use super::files;
use crate::notation::formula::{Formula, Operand, ValueTest};
use crate::notation::path::{PathStep, Start, TextFunction, ValuePath};
use crate::shape::CatalogShape;

#[test]
fn every_file_of_rules_is_compiled_in() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data/rules")).unwrap();
    for name in folder.map(|entry| entry.unwrap().file_name().into_string().unwrap()) {
        let is_listed = |stem| files::all().iter().any(|file| file.name == stem);
        assert!(name.strip_suffix(".rules").is_none_or(is_listed), "files.rs lacks {name}");
    }
}

#[test]
fn the_reader_refuses_what_it_does_not_understand() {
    let first_fault = |text: String| {
        let file = files::RuleFile::new("sqs", text.leak());
        let chapter = file.chapter().as_ref().map_err(String::clone)?;
        let section = &chapter.sections[0];
        section.rules.iter().try_for_each(|heading| chapter.rule(section, heading).map(drop))
    };
    let in_section = |entry| first_fault(format!("[SQS::Queue]\nsource recall\n{entry}\n"));
    assert_eq!(in_section("warning fine: (A + 1) * 2 <= B\n    cause\n[SQS::QueuePolicy]"), Ok(()));
    for (entry, fault) in [
        ("error sure: A\n    cause", "3: a rule from `recall` can only warn"),
        ("warning A => B\n    cause", "3: a rule starts with its level, its name and a colon"),
        ("warning mute: A", "3: a rule ends in an indented line with its cause"),
        ("caution odd: A\n    cause", "3: `caution` is neither a level nor a check"),
        ("warning more: A B\n    cause", "3: expected the end at `B`"),
        ("let a: $a\nwarning loop: $a\n    cause", "4: in `$a`, no `let` above defines `$a`"),
        ("warning typo: lenght(A) < 3\n    cause", "3: `lenght(` is no function"),
        ("\n    cause", "4: an indented line has no rule"),
        ("source hearsay", "3: `hearsay` is no source"),
        ("[SNS::Topic]", "3: for `SNS::Topic`, the file's first line"),
        ("[SQS::QueuePolicy]\nwarning bare: A\n    cause", "4: a rule needs a `source`"),
    ] {
        let found = in_section(entry).unwrap_err();
        assert!(found.starts_with(&format!("sqs.rules:{fault}")), "{found}");
    }
}

#[test]
fn every_cell_of_the_tables_is_found_and_parses() {
    let tables = [include_str!("../../data/references.tsv"), include_str!("../../data/known-values.tsv")];
    for line in tables.iter().flat_map(|table| table.lines()).filter(|line| !line.starts_with('#')) {
        let (type_name, cells) = line.split_once('\t').unwrap();
        let count = cells.split('\t').filter(|cell| !cell.contains(" gives ")).count();
        assert!(TypeConstraints::of(type_name).properties().len() >= count, "{type_name}");
    }
}

#[test]
fn a_heading_alone_tells_whether_its_rule_is_an_error() {
    for file in files::all() {
        let chapter = file.chapter().as_ref().unwrap();
        for section in &chapter.sections {
            for heading in &section.rules {
                let severity = chapter.rule(section, heading).unwrap().check.severity();
                assert_eq!(
                    heading.is_error(),
                    severity == formwork_cfn::Severity::Error,
                    "{}",
                    heading.name()
                );
            }
        }
    }
}

/// `FORMWORK_SERVICES` may name the files to read, with spaces between.
#[test]
fn every_path_and_value_of_a_rule_is_in_the_schema_of_one_of_its_types() {
    let chosen = std::env::var("FORMWORK_SERVICES").ok();
    let is_chosen = |name| chosen.as_ref().is_none_or(|chosen| chosen.split(' ').any(|it| it == name));
    let mut faults = Vec::new();
    for file in files::all().iter().filter(|file| is_chosen(file.name)) {
        let chapter = file.chapter().as_ref().unwrap();
        for section in &chapter.sections {
            for heading in &section.rules {
                let mut lacking_in_all: Option<Vec<String>> = None;
                for (short_name, scope) in section.types.iter().zip(&section.scopes) {
                    let lacking = lacking(short_name, scope, &chapter.rule(section, heading).unwrap())
                        .unwrap_or_else(|fault| {
                            faults.push(format!("{}.rules:{}: {fault}", file.name, heading.line));
                            Vec::new()
                        });
                    lacking_in_all.get_or_insert(lacking.clone()).retain(|what| lacking.contains(what));
                }
                let located = |what| format!("{}.rules:{}: {what}", file.name, heading.line);
                faults.extend(lacking_in_all.into_iter().flatten().map(located));
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn lacking(short_name: &str, scope: &ValuePath, rule: &ServiceRule) -> Result<Vec<String>, String> {
    let resource = if short_name == "*" { CatalogShape::anything() } else { shape_of(short_name) };
    let mut reader = SchemaReader {
        resource: &resource,
        scopes: vec![resource.clone()],
        lacking: Vec::new(),
        is_refusal: false,
    };
    if !reader.path(scope).exists() {
        return Err(format!("the catalog has no `{short_name}` with the path of this section"));
    }
    reader.within(scope, &rule.formula);
    Ok(reader.lacking)
}

fn shape_of(short_name: &str) -> CatalogShape {
    CatalogShape::of(&format!("AWS::{short_name}"))
}

/// Takes a formula through a type's schema, as the judge takes it through a resource.
struct SchemaReader<'s> {
    resource: &'s CatalogShape,
    /// What `@` stands for is last, and what `^` stands for is before it.
    scopes: Vec<CatalogShape>,
    lacking: Vec<String>,
    /// Within `!`, a rule may name a value that it exists to turn away, and that the schema does not list.
    is_refusal: bool,
}

impl SchemaReader<'_> {
    fn within(&mut self, path: &ValuePath, formula: &Formula) {
        let scope = self.path(path);
        self.at(scope, |reader| reader.formula(formula));
    }

    fn at(&mut self, scope: CatalogShape, read: impl FnOnce(&mut Self)) {
        self.scopes.push(scope);
        read(self);
        self.scopes.pop();
    }

    fn formula(&mut self, formula: &Formula) {
        match formula {
            Formula::Not(inner) => {
                self.is_refusal ^= true;
                self.formula(inner);
                self.is_refusal ^= true;
            }
            Formula::And(members) | Formula::Or(members) | Formula::AtMostOne { members, .. } => {
                members.iter().for_each(|member| self.formula(member));
            }
            Formula::Implies(sides) => sides.iter().for_each(|side| self.formula(side)),
            Formula::All(path, body) | Formula::Any(path, body) => self.within(path, body),
            Formula::Unique(path, parts) => {
                let item = self.path(path);
                self.at(item, |reader| parts.iter().for_each(|part| _ = reader.path(part)));
            }
            Formula::Sole(parts) => parts.iter().for_each(|part| _ = self.path(part)),
            Formula::Ascending(path) | Formula::SelfOverlap(path) => _ = self.path(path),
            Formula::Test(operand, test) => {
                let shape = self.operand(operand);
                self.test(&shape, test);
            }
            Formula::Declared(short_name) => {
                if Lifecycle::in_catalog(&format!("AWS::{short_name}")).is_none() {
                    self.lacking.push(format!("the catalog has no `{short_name}`"));
                }
            }
            Formula::Read(_) | Formula::Transform(_) => {}
        }
    }

    fn test(&mut self, shape: &CatalogShape, test: &ValueTest) {
        match test {
            // A list of values may go beyond the schema's, which can lag, but not lie wholly outside it.
            ValueTest::Is(values)
                if shape.exists() && !self.is_refusal && !values.iter().any(|value| shape.admits(value)) =>
            {
                self.lacking.push(format!("the schema lacks the value `{}`", values.join(" ")));
            }
            ValueTest::Matches(pattern) if pattern.matches("a").is_none() => self.unreadable(pattern.source),
            ValueTest::Among(path)
            | ValueTest::Within(path)
            | ValueTest::Under(path)
            | ValueTest::Overlaps(path) => _ = self.path(path),
            ValueTest::Compare(_, other) => _ = self.operand(other),
            _ => {}
        }
    }

    fn unreadable(&mut self, pattern: &str) {
        self.lacking.push(format!("the pattern `{pattern}` cannot be read"));
    }

    fn operand(&mut self, operand: &Operand) -> CatalogShape {
        match operand {
            Operand::Path(path) => return self.path(path),
            Operand::Count(path, Some(body)) => self.within(path, body),
            Operand::Count(path, None) | Operand::Distinct(path) | Operand::Measure(_, path) => {
                _ = self.path(path)
            }
            Operand::Fold(.., inner) => _ = self.operand(inner),
            Operand::Arithmetic(_, sides) => sides.iter().for_each(|side| _ = self.operand(side)),
            Operand::Number(_) => {}
        }
        CatalogShape::anything()
    }

    fn path(&mut self, path: &ValuePath) -> CatalogShape {
        let mut shape = match path.start {
            Start::Here => self.scopes.last(),
            Start::Outer(levels) => self.scopes.iter().nth_back(levels),
            Start::Resource => None,
        }
        .unwrap_or(self.resource)
        .clone();
        for step in &path.steps {
            if !shape.exists() {
                break;
            }
            shape = self.after(shape, step);
            if !shape.exists() {
                self.lacking.push(match step {
                    PathStep::Key(name) | PathStep::Follow(name) => {
                        format!("the schema lacks `{name}` there")
                    }
                    _ => "a step leads out of the schema".to_owned(),
                });
            }
        }
        shape
    }

    fn after(&mut self, shape: CatalogShape, step: &PathStep) -> CatalogShape {
        match step {
            PathStep::Key(key) if key.starts_with('.') => CatalogShape::anything(),
            PathStep::Key(key) => shape.key(key),
            PathStep::Index(_) | PathStep::Items => shape.each(),
            PathStep::Filter(formula) => {
                self.at(shape.clone(), |reader| reader.formula(formula));
                shape
            }
            PathStep::Union(paths) => {
                let mut union = CatalogShape::default();
                self.at(shape, |reader| union = paths.iter().map(|path| reader.path(path)).collect());
                union
            }
            PathStep::Follow(short_name) => shape_of(short_name),
            PathStep::Referrers(join) | PathStep::Lookup(join) => {
                self.at(shape_of(join.type_name), |reader| _ = reader.path(&join.path));
                shape_of(join.type_name)
            }
            PathStep::Text(TextFunction::Match(pattern) | TextFunction::Replace(pattern, _))
                if pattern.regex().is_none() =>
            {
                self.unreadable(pattern.source);
                CatalogShape::anything()
            }
            _ => CatalogShape::anything(),
        }
    }
}
