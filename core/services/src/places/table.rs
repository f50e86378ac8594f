//! Reads `places.txt`, whose header explains its notation.

use std::sync::LazyLock;

use formwork_cfn::collecting::Collected;
use formwork_cfn::hash::QuickMap;

use crate::notation::parser::{NotationParser, Parsed};
use crate::notation::path::{PathStep, ValuePath};
use crate::notation::plain::PlainPath;
use crate::table::{Block, LineFault, blocks, full_name};

/// A place of the table, whichever type holds it.
#[derive(Debug)]
pub struct PlaceRule {
    /// Such as `place/listener-port`.
    pub name: String,
    /// Such as "the port of its load balancer".
    pub what: &'static str,
    pub reach: PlaceReach,
    pub on_clash: OnClash,
    /// Whether it is the resource's own name.
    pub is_a_name: bool,
    pub source: &'static str,
}

/// How far apart two resources can be and still clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlaceReach {
    Region,
    Account,
    Global,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnClash {
    /// The second resource cannot be created.
    Refused,
    /// The second resource is created over the first, and deleting either erases both.
    Overwrites,
}

/// One way in which a type holds a place.
pub(super) struct Holding {
    /// Without its `AWS::`.
    pub type_name: &'static str,
    /// The list whose items each hold a place, with its `*`.
    pub items: Option<PlainPath>,
    pub parts: Vec<KeyPart>,
}

pub(super) struct KeyPart {
    pub reading: Reading,
    /// The first of these that is set gives the value.
    pub paths: Vec<PlainPath>,
    /// The empty text lets the part be left out.
    pub default: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reading {
    Plain,
    /// The path ends in `*`.
    Each,
    Lower,
    Domain,
    Range,
    RecordType,
    RecordSet,
    PathVariable,
    Unnamed,
    IsSet,
    IsUnset,
    Equals(&'static str),
}

type PlaceTable = Vec<(PlaceRule, Vec<Holding>)>;

pub(super) static TABLE: LazyLock<PlaceTable> = LazyLock::new(|| {
    read(include_str!("../../data/places.txt"))
        .unwrap_or_else(|(line, cause)| panic!("places.txt:{line}: {cause}"))
});

/// The places that resources of a type may hold, in the order of the table.
pub(super) fn of_type(type_name: &str) -> &'static [(&'static PlaceRule, &'static Holding)] {
    static BY_TYPE: LazyLock<QuickMap<&str, Vec<(&PlaceRule, &Holding)>>> = LazyLock::new(|| {
        let mut by_type = QuickMap::<_, Vec<_>>::default();
        for (rule, holdings) in &*TABLE {
            holdings
                .iter()
                .for_each(|holding| by_type.entry(holding.type_name).or_default().push((rule, holding)));
        }
        by_type
    });
    type_name.strip_prefix("AWS::").and_then(|name| BY_TYPE.get(name)).map_or(&[], Vec::as_slice)
}

fn read(text: &'static str) -> Result<PlaceTable, LineFault> {
    let mut table = Vec::new();
    for Block { first: (number, heading), indented } in blocks(text)? {
        let source = indented.first().and_then(|(_, line)| line.strip_prefix("source "));
        let Some(source) = source.filter(|_| indented.len() > 1) else {
            return Err((number, "a place needs a `source` line, and then a type that holds it".to_owned()));
        };
        let rule = place(heading, source).map_err(|cause| (number, cause))?;
        let mut holdings = Vec::new();
        for &(number, line) in &indented[1..] {
            holdings.push(holding(line).map_err(|cause| (number, cause))?);
        }
        table.push((rule, holdings));
    }
    Ok(table)
}

fn place(heading: &'static str, source: &'static str) -> Parsed<PlaceRule> {
    let (words, what) = heading.split_once(": ").unwrap_or_default();
    let [reach, on_clash, kind, name] = words.split(' ').collected::<Vec<_>>()[..] else {
        return Err("expected `REACH ON-CLASH KIND NAME: what it is`".to_owned());
    };
    let reach = match reach {
        "region" => PlaceReach::Region,
        "account" => PlaceReach::Account,
        "global" => PlaceReach::Global,
        other => return Err(format!("`{other}` is not `region`, `account` or `global`")),
    };
    let on_clash = match on_clash {
        "refused" => OnClash::Refused,
        "overwrites" => OnClash::Overwrites,
        other => return Err(format!("`{other}` is not `refused` or `overwrites`")),
    };
    if !matches!(kind, "name" | "place") {
        return Err(format!("`{kind}` is not `name` or `place`"));
    }
    if !source.contains(':') && !matches!(source, "reference" | "recall" | "cdk-preflight") {
        return Err(format!("`{source}` is no source"));
    }
    Ok(PlaceRule {
        name: full_name("place", name)?,
        what,
        reach,
        on_clash,
        is_a_name: kind == "name",
        source,
    })
}

fn holding(line: &'static str) -> Parsed<Holding> {
    let (holder, parts) = line.split_once(' ').unwrap_or((line, ""));
    let (type_name, items) = match holder.split_once('/') {
        Some((type_name, items)) if items.ends_with("/*") => (type_name, Some(PlainPath::parse(items)?)),
        Some(_) => return Err("a path after a type ends in `/*`".to_owned()),
        None => (holder, None),
    };
    if !type_name.contains("::") {
        return Err(format!("`{type_name}` is no type"));
    }
    let mut parser = NotationParser::new(parts, &[]);
    let mut parts = Vec::new();
    while !parser.is_at_end() {
        parts.push(part(&mut parser)?);
    }
    Ok(Holding { type_name, items, parts })
}

fn part(parser: &mut NotationParser) -> Parsed<KeyPart> {
    let function = parser.function_name();
    let mut path = parser.path()?;
    let reading = match function {
        "" if matches!(path.steps.last(), Some(PathStep::Items)) => Reading::Each,
        "" => Reading::Plain,
        "lower" => Reading::Lower,
        "dns" => Reading::Domain,
        "range" => Reading::Range,
        "type" => Reading::RecordType,
        "set" => Reading::RecordSet,
        "variable" => Reading::PathVariable,
        "unnamed" => Reading::Unnamed,
        "has" => Reading::IsSet,
        "lacks" => Reading::IsUnset,
        "is" => parser.expect(",").and_then(|()| parser.word()).map(Reading::Equals)?,
        unknown => return Err(format!("there is no function `{unknown}`")),
    };
    if !function.is_empty() {
        parser.expect(")")?;
    }
    let default = path.default;
    let alternatives: Vec<ValuePath> = match &mut path.steps[..] {
        [PathStep::Union(alternatives)] => std::mem::take(alternatives),
        _ => vec![path],
    };
    Ok(KeyPart {
        reading,
        paths: alternatives.into_iter().map(PlainPath::new).collect::<Parsed<_>>()?,
        default,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::path::Start;
    use crate::shape::CatalogShape;

    #[test]
    fn every_part_of_a_place_is_in_the_schema() {
        let mut faults = Vec::new();
        for holding in TABLE.iter().flat_map(|(_, holdings)| holdings) {
            let resource = CatalogShape::of(&format!("AWS::{}", holding.type_name));
            let holder =
                holding.items.as_ref().map_or(resource.clone(), |items| resource.select(&items.parsed));
            for part in &holding.parts {
                for PlainPath { parsed, text } in &part.paths {
                    let found =
                        if parsed.start == Start::Resource { &resource } else { &holder }.select(parsed);
                    let fits = match part.reading {
                        Reading::Equals(value) => found.admits(value),
                        _ => found.exists(),
                    };
                    faults.extend((!fits).then(|| format!("{} {text}", holding.type_name)));
                }
            }
        }
        assert_eq!(faults, [""; 0]);
    }

    #[test]
    fn the_reader_refuses_what_it_does_not_understand() {
        for (text, line, cause) in [
            ("    source recall", 1, "an indented line"),
            ("region refused place port: a port\n    A::B Port", 1, "needs a `source`"),
            ("zone refused place port: a port\n    source recall\n    A::B Port", 1, "`zone` is not"),
            ("region refused the port\n    source recall\n    A::B Port", 1, "expected `REACH"),
            ("region refused place Port: a port\n    source recall\n    A::B Port", 1, "no name"),
            ("region refused place port: a port\n    source hearsay\n    A::B Port", 1, "no source"),
            ("region refused place port: a port\n    source recall\n    Port", 3, "no type"),
            ("region refused place port: a port\n    source recall\n    A::B upper(Port)", 3, "`upper`"),
            ("region refused place port: a port\n    source recall\n    A::B Ports/**", 3, "only keys"),
        ] {
            let fault = read(text).err().unwrap();
            assert!(fault.0 == line && fault.1.contains(cause), "{fault:?}");
        }
    }
}
