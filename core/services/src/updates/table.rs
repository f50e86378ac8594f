//! Reads `updates.txt`, whose heading explains its notation.

use std::sync::LazyLock;

use formwork_cfn::collecting::Collected;

use super::rule::{Capture, ChangeTest, Consequence, Guard, UpdateRule, UpdateRules};
use crate::notation::parser::Parsed;
use crate::notation::plain::PlainPath;
use crate::table::{Block, LineFault, blocks, full_name};

pub(crate) static TABLE: LazyLock<Vec<UpdateSection>> = LazyLock::new(|| {
    read(include_str!("../../data/updates.txt"))
        .unwrap_or_else(|(line, cause)| panic!("updates.txt:{line}: {cause}"))
});

pub(crate) struct UpdateSection {
    /// The types of the section. A name that ends in `*` stands for each type that starts with the rest.
    pub types: Vec<&'static str>,
    pub rules: Vec<UpdateRule>,
    pub capture: Option<Capture>,
}

impl UpdateRules {
    pub fn of(type_name: &str) -> Self {
        let is_named = |name: &&str| match name.strip_suffix('*') {
            Some(prefix) => type_name.starts_with(prefix),
            None => *name == type_name,
        };
        let mut found = Self::default();
        for section in TABLE.iter().filter(|section| section.types.iter().any(is_named)) {
            found.rules.extend(&section.rules);
            found.capture = section.capture.as_ref().or(found.capture);
        }
        found
    }
}

impl Guard {
    /// Reads `PATHS`, `PATHS=VALUES` or either after `old:`.
    pub fn parse(text: &'static str, wanted: bool) -> Parsed<Self> {
        let (of_old, text) = text.strip_prefix("old:").map_or((false, text), |rest| (true, rest));
        let (written, values) = text.split_once('=').unwrap_or((text, "some"));
        Ok(Self { wanted, of_old, paths: paths(written)?, values })
    }
}

fn paths(written: &'static str) -> Parsed<Vec<PlainPath>> {
    written.split(',').map(PlainPath::parse).collect()
}

fn read(text: &'static str) -> Result<Vec<UpdateSection>, LineFault> {
    let mut sections = Vec::<UpdateSection>::new();
    for Block { first: (number, line), indented } in blocks(text)? {
        let heading = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        match (heading, sections.last_mut()) {
            (Some(_), _) if !indented.is_empty() => {
                return Err((indented[0].0, "an indented line has no rule above it".to_owned()));
            }
            (Some(types), _) => {
                sections.push(UpdateSection {
                    types: types.split(' ').collected(),
                    rules: Vec::new(),
                    capture: None,
                });
            }
            (None, Some(section)) => {
                section.add(line, RuleTexts::read(&indented)?).map_err(|cause| (number, cause))?
            }
            (None, None) => return Err((number, "a rule stands below a heading".to_owned())),
        }
    }
    Ok(sections)
}

/// The indented lines below a rule.
#[derive(Default)]
struct RuleTexts {
    why: Option<&'static str>,
    fix: Option<&'static str>,
    source: Option<&'static str>,
}

impl RuleTexts {
    fn read(lines: &[(usize, &'static str)]) -> Result<Self, LineFault> {
        let mut texts = Self::default();
        for &(number, line) in lines {
            match line.split_once(": ") {
                Some(("why", text)) if texts.why.is_none() => texts.why = Some(text),
                Some(("fix", text)) if texts.fix.is_none() => texts.fix = Some(text),
                Some(("source", text)) if texts.source.is_none() => texts.source = Some(text),
                _ => return Err((number, "expected `why:`, `fix:` or `source:`, each once".to_owned())),
            }
        }
        Ok(texts)
    }
}

impl UpdateSection {
    fn add(&mut self, line: &'static str, texts: RuleTexts) -> Parsed<()> {
        let (head, rest) = line.split_once(": ").unwrap_or_default();
        let (outcome, name) = head.split_once(' ').ok_or("expected `OUTCOME NAME: PATHS TEST`")?;
        let name = full_name("update", name)?;
        let source = texts.source.ok_or("a rule needs a `source:`")?;
        let why = texts.why.unwrap_or_default();
        let mut words = Words(rest.split(' ').collected());
        if outcome == "captures" {
            let [link, part_types, "except", ignored] = words.0[..] else {
                return Err("expected `PATH TYPES except PATHS`".to_owned());
            };
            let part_types = part_types.split(',').filter(|name| *name != "-").collected();
            self.capture = Some(Capture {
                name,
                link,
                part_types,
                ignored: ignored.split(',').collected(),
                why,
                source,
            });
            return Ok(());
        }
        let outcome = match outcome {
            "in-place" => Consequence::InPlace,
            "may-replace" => Consequence::MayReplace,
            "replaces" => Consequence::Replaces,
            "refused" => Consequence::Refused,
            "destroys" => Consequence::Destroys,
            "note" => Consequence::Note,
            other => {
                let attributes = other.strip_prefix("renews(").and_then(|rest| rest.strip_suffix(')'));
                Consequence::Renews(attributes.ok_or_else(|| format!("`{other}` is no outcome"))?)
            }
        };
        if why.is_empty()
            && matches!(outcome, Consequence::Refused | Consequence::Destroys | Consequence::Note)
        {
            return Err("such a rule needs a `why:`".to_owned());
        }
        if source.contains("recall") && outcome != Consequence::Note {
            return Err("a rule from `recall` can only be a note".to_owned());
        }
        let paths = paths(words.next()?)?;
        let test = words.test()?;
        let along_with = words.after("with")?.map_or(Ok(Vec::new()), self::paths)?;
        let mut guards = Vec::new();
        while !words.0.is_empty() {
            match words.next()? {
                word @ ("if" | "unless") => guards.push(Guard::parse(words.next()?, word == "if")?),
                other => return Err(format!("expected `if` or `unless` at `{other}`")),
            }
        }
        self.rules.push(UpdateRule {
            name,
            outcome,
            paths,
            test,
            along_with,
            guards,
            why,
            fix: texts.fix,
            source,
        });
        Ok(())
    }
}

/// The words of a rule that are still to be read.
struct Words(Vec<&'static str>);

impl Words {
    fn next(&mut self) -> Parsed<&'static str> {
        if self.0.is_empty() { Err("the rule ends too soon".to_owned()) } else { Ok(self.0.remove(0)) }
    }

    /// The word after `keyword`, if that comes next.
    fn after(&mut self, keyword: &str) -> Parsed<Option<&'static str>> {
        if self.0.first() != Some(&keyword) {
            return Ok(None);
        }
        self.0.remove(0);
        self.next().map(Some)
    }

    fn test(&mut self) -> Parsed<ChangeTest> {
        Ok(match self.next()? {
            "changes" => ChangeTest::Changes { from: None, to: None },
            "from" => ChangeTest::Changes { from: Some(self.next()?), to: self.after("to")? },
            "to" => ChangeTest::Changes { from: None, to: Some(self.next()?) },
            "shrinks" => ChangeTest::Shrinks,
            "major" => ChangeTest::Major(self.next()?.parse().map_err(|_| "`major` takes a number")?),
            "skips-minor" => ChangeTest::SkipsMinor,
            "more-than-doubles" => ChangeTest::MoreThanDoubles,
            "loses" => ChangeTest::Loses { key: PlainPath::parse(self.next()?)? },
            "edits" => {
                ChangeTest::Edits { key: PlainPath::parse(self.next()?)?, fields: paths(self.next()?)? }
            }
            "several" => ChangeTest::Several { key: PlainPath::parse(self.next()?)? },
            "ends" => ChangeTest::Ends,
            "repeats" => ChangeTest::Repeats,
            other => return Err(format!("`{other}` is no test")),
        })
    }
}

#[cfg(test)]
mod tests {
    use formwork_cfn::facts::Lifecycle;

    use super::*;
    use crate::shape::CatalogShape;

    #[test]
    fn the_reader_refuses_what_it_does_not_understand() {
        let read_rule = |rule| {
            read(
                format!(
                    "[AWS::SQS::Queue]
{rule}"
                )
                .leak(),
            )
            .err()
        };
        assert_eq!(
            read_rule(
                "replaces fifo: FifoQueue?false to true if old:A/*/B=x
  source: spec"
            ),
            None
        );
        for (rule, line, cause) in [
            (
                "replaces: FifoQueue changes
  source: spec",
                2,
                "expected `OUTCOME NAME",
            ),
            ("replaces fifo: FifoQueue changes", 2, "needs a `source:`"),
            (
                "replaces fifo: FifoQueue changes
  source: recall",
                2,
                "only be a note",
            ),
            (
                "breaks fifo: FifoQueue changes
  source: spec",
                2,
                "no outcome",
            ),
            (
                "refused fifo: FifoQueue changes
  source: spec",
                2,
                "needs a `why:`",
            ),
            (
                "replaces fifo: FifoQueue grows
  source: spec",
                2,
                "no test",
            ),
            (
                "replaces fifo: FifoQueue from
  source: spec",
                2,
                "ends too soon",
            ),
            (
                "replaces fifo: FifoQueue changes when A
  source: spec",
                2,
                "at `when`",
            ),
            (
                "replaces fifo: A/**/B changes
  source: spec",
                2,
                "only keys",
            ),
            (
                "replaces fifo: FifoQueue changes
  sorce: spec",
                3,
                "expected `why:`",
            ),
            ("  why: nothing", 2, "no rule above"),
        ] {
            let fault = read_rule(rule).unwrap();
            assert!(fault.0 == line && fault.1.contains(cause), "{fault:?}");
        }
    }

    /// Each place that a rule reads, with the values that it looks for there, joined by commas.
    fn readings<'r>(
        rule: &'r UpdateRule,
        resource: &CatalogShape,
    ) -> Vec<(&'r str, CatalogShape, &'static str)> {
        let at = |path: &'r PlainPath, from: &CatalogShape, values| {
            (&*path.text, from.select(&path.parsed), values)
        };
        let mut readings = Vec::new();
        for guard in &rule.guards {
            readings.extend(guard.paths.iter().map(|path| at(path, resource, guard.values)));
        }
        readings.extend(rule.along_with.iter().map(|path| at(path, resource, "some")));
        let (values, of_items) = match &rule.test {
            ChangeTest::Changes { from, to } => ([*from, *to], Vec::new()),
            ChangeTest::Loses { key } | ChangeTest::Several { key } => ([None; 2], vec![key]),
            ChangeTest::Edits { key, fields } => ([None; 2], fields.iter().chain([key]).collect()),
            _ => ([None; 2], Vec::new()),
        };
        for path in &rule.paths {
            let values = values.into_iter().chain([path.parsed.default, Some("some")]).flatten();
            readings.extend(values.map(|values| at(path, resource, values)));
            let item = resource.select(&path.parsed).each();
            readings.extend(of_items.iter().map(|field| at(field, &item, "some")));
        }
        readings
    }

    #[test]
    fn every_path_and_value_of_a_rule_is_in_the_schema_of_one_of_its_types() {
        let mut faults = Vec::new();
        for UpdateSection { types, rules, capture } in &*TABLE {
            for name in types.iter().filter(|name| !name.starts_with("Custom::")) {
                assert!(Lifecycle::in_catalog(name).is_some(), "{name} is no type");
            }
            let resource = CatalogShape::from_iter(types.iter().copied().map(CatalogShape::of));
            for rule in rules {
                for (path, found, values) in readings(rule, &resource) {
                    let fits = |value: &&str| match *value {
                        "none" | "some" | "several" => found.exists(),
                        value => found.admits(value) || found.each().admits(value),
                    };
                    let unfit = values.split(',').filter(|value| !fits(value));
                    faults.extend(unfit.map(|value| format!("{} {path}={value}", rule.name)));
                }
            }
            if let Some(Capture { link, part_types, .. }) = capture {
                let lacking =
                    types.iter().chain(part_types).filter(|name| !CatalogShape::of(name).key(link).exists());
                faults.extend(lacking.map(|name| format!("{name} {link}")));
            }
        }
        assert!(
            faults.is_empty(),
            "{}",
            faults.join(
                "
"
            )
        );
    }
}
