//! The tests of single values.
//!
//! A test passes or fails only on what is certain. It stays open for empty text and empty lists, which many
//! services read as nothing, and for text that differs only in case, which many accept.

use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::term::Term;
use formwork_cfn::type_names;

use super::subject::RuleSubject;
use super::times::Window;
use crate::addresses::{Range, is_under};
use crate::certainty::Certainty;
use crate::notation::formula::{Comparison, ValueTest};
use crate::notation::path::ValuePath;
use crate::notation::walk::{Focus, Located, PathValue};
use crate::places::identity;

impl ValueTest {
    /// The outcome where a path finds no value, as in a list that is not there.
    pub fn of_nothing(&self) -> Certainty {
        if matches!(self, ValueTest::IsSet | ValueTest::IsEmpty | ValueTest::IsLiteral) {
            Certainty::No
        } else {
            Certainty::Maybe
        }
    }
}

impl<'t> Located<'t, '_> {
    pub fn text(self) -> Option<&'t str> {
        let PathValue::Term(term) = self.value else { return None };
        term.known_text().filter(|text| !text.is_empty())
    }

    pub fn number(self) -> Option<f64> {
        match self.value {
            PathValue::Number(number) => Some(number),
            _ => number(self.text()?),
        }
    }

    /// Whether only the deployment knows if there is a value here.
    pub fn may_be_missing(self) -> bool {
        match self.value {
            PathValue::Unknown => true,
            PathValue::Term(term) => term.branches().is_some(),
            _ => false,
        }
    }

    pub fn may_be_known(self) -> bool {
        !matches!(self.value, PathValue::Unknown | PathValue::Term(Term::Absent))
    }
}

impl<'a> RuleSubject<'_, 'a> {
    pub fn test(&self, test: &ValueTest, found: Located<'_, 'a>, focus: &Focus<'_, 'a>) -> Certainty {
        let term = match found.value {
            PathValue::Unknown => return Certainty::Maybe,
            PathValue::Term(term) => term,
            _ => &Term::Absent,
        };
        if let Some([_, yes, no]) = term.branches() {
            let of = |branch| self.test(test, found.with(PathValue::Term(branch)), focus);
            return of(yes).in_both(of(no));
        }
        let is_whole = term.text().is_some();
        match test {
            ValueTest::IsSet => match (found.value, term) {
                (PathValue::Term(_), Term::Absent) => Certainty::No,
                (PathValue::Term(_), Term::Text(text)) if text.is_empty() => Certainty::Maybe,
                (_, Term::List(items)) if items.iter().all(|item| item.branches().is_some()) => {
                    Certainty::Maybe
                }
                _ if is_zone_or_range(term) => Certainty::Yes,
                (_, Term::Parameter(_) | Term::Secret(_) | Term::Opaque(..) | Term::Call(..)) => {
                    Certainty::Maybe
                }
                _ => Certainty::Yes,
            },
            ValueTest::IsEmpty if found.is_absent() => Certainty::No,
            ValueTest::IsEmpty if term.is_empty() || term.text() == Some("") => Certainty::Yes,
            ValueTest::IsEmpty => !self.test(&ValueTest::IsSet, found, focus),
            ValueTest::IsLiteral => term.known_text().is_some().into(),
            ValueTest::OfType(names) => {
                let possible = possible_types(term);
                let listed = possible.iter().filter(|name| names.contains(name)).count();
                match listed {
                    _ if possible.is_empty() => Certainty::Maybe,
                    0 => Certainty::No,
                    _ if listed == possible.len() => Certainty::Yes,
                    _ => Certainty::Maybe,
                }
            }
            ValueTest::Is(_) if found.is_absent() => Certainty::No,
            ValueTest::Is(words) => {
                let text = found.text();
                let equals = |word: &&str| match found.value {
                    PathValue::Number(value) => Certainty::from(number(word) == Some(value)),
                    _ => text.map_or(Certainty::Maybe, |text| same_text(text, word)),
                };
                words.iter().map(equals).fold(Certainty::No, |any, one| any | one)
            }
            ValueTest::Starts(start) => known(term.pieces().first())
                .filter(|text| is_whole || text.len() >= start.len())
                .map(|text| text.starts_with(start))
                .into(),
            ValueTest::Ends(end) => known(term.pieces().last())
                .filter(|text| is_whole || text.len() >= end.len())
                .map(|text| text.ends_with(end))
                .into(),
            ValueTest::Has(part)
                if term.pieces().iter().filter_map(Term::known_text).any(|text| text.contains(part)) =>
            {
                Certainty::Yes
            }
            ValueTest::Has(_) => found.text().map(|_| false).into(),
            ValueTest::Matches(pattern) => found.text().and_then(|text| pattern.matches(text)).into(),
            ValueTest::Reads(names) => match (found.value, term) {
                (PathValue::Resource(Some(name)), _) | (_, &Term::Attribute(_, name)) => {
                    names.contains(&name).into()
                }
                _ => Certainty::Maybe,
            },
            ValueTest::Among(_) | ValueTest::Within(_) | ValueTest::Under(_) | ValueTest::Overlaps(_)
                if found.is_absent() =>
            {
                Certainty::Maybe
            }
            ValueTest::Among(others) => self.any_of(others, focus, &|other| match other.is_absent() {
                true => Certainty::No,
                false => self.equal(found, other),
            }),
            ValueTest::Within(ranges) => self.any_of(ranges, focus, &|other| {
                let ranges = other.text().and_then(Range::parse).zip(found.text().and_then(Range::covering));
                ranges.map(|(outer, inner)| outer.contains(inner)).into()
            }),
            ValueTest::Under(domains) => {
                self.any_of(domains, focus, &|other| match found.text().zip(other.text()) {
                    Some((name, domain)) => is_under(name, domain).into(),
                    None => self.equal(found, other) | Certainty::Maybe,
                })
            }
            ValueTest::Overlaps(others) => self.any_of(others, focus, &|other| {
                found.text().zip(other.text()).and_then(|(one, two)| spans_overlap(one, two)).into()
            }),
            ValueTest::Compare(comparison, operand) => {
                let mut all = None;
                self.values(operand, focus, &mut |other| {
                    all = Some(all.unwrap_or(Certainty::Yes) & self.compare(found, *comparison, other));
                });
                all.unwrap_or(Certainty::Maybe)
            }
            ValueTest::IsArn => match term {
                Term::Attribute(id, attribute) => self.is_arn(*id, attribute).into(),
                _ => self.test(&ValueTest::Starts("arn:"), found, focus),
            },
            ValueTest::Earlier => self.itself().deploys_after(self.get(found.owner)).into(),
            ValueTest::Valid(_) if found.is_absent() => Certainty::Maybe,
            ValueTest::Valid(form) => form(self.get(found.owner), term).is_ok().into(),
        }
    }

    fn any_of(
        &self,
        path: &ValuePath,
        focus: &Focus<'_, 'a>,
        test: &dyn Fn(Located<'_, 'a>) -> Certainty,
    ) -> Certainty {
        let mut any = Certainty::No;
        self.select(path, focus, &mut |other| any = any | test(other));
        any
    }

    pub fn compare(
        &self,
        left: Located<'_, 'a>,
        comparison: Comparison,
        right: Located<'_, 'a>,
    ) -> Certainty {
        if !left.may_be_known() || !right.may_be_known() {
            return Certainty::Maybe;
        }
        match (comparison, left.number().zip(right.number())) {
            (Comparison::Equal, Some((left, right))) => (left == right).into(),
            (Comparison::Equal, None) => self.equal(left, right),
            (Comparison::AtMost, Some((left, right))) => (left <= right).into(),
            (Comparison::AtLeast, Some((left, right))) => (left >= right).into(),
            (Comparison::Less, Some((left, right))) => (left < right).into(),
            (Comparison::Greater, Some((left, right))) => (left > right).into(),
            (_, None) => Certainty::Maybe,
        }
    }

    fn equal(&self, left: Located<'_, 'a>, right: Located<'_, 'a>) -> Certainty {
        let (PathValue::Term(one), PathValue::Term(two)) = (left.value, right.value) else {
            return Certainty::Maybe;
        };
        if let Some((one, two)) = left.text().zip(right.text()) {
            return same_text(one, two);
        }
        match (identity(one), identity(two)) {
            (one, two) if one == two && !one.is_absent() && one.branches().is_none() => Certainty::Yes,
            (Term::Attribute(one, "Ref"), Term::Attribute(two, "Ref")) if self.are_distinct(one, two) => {
                Certainty::No
            }
            _ => Certainty::Maybe,
        }
    }

    /// Two resources of one AWS type have different ids. A custom resource may give any.
    fn are_distinct(&self, one: ElementId, two: ElementId) -> bool {
        let type_name = self.get(one).type_name();
        type_name == self.get(two).type_name()
            && type_name.starts_with("AWS::")
            && !type_names::is_custom_resource(type_name)
    }

    pub fn is_arn(&self, id: ElementId, attribute: &str) -> Option<bool> {
        self.context
            .constraints(self.get(id).type_name())
            .kind_of(attribute)
            .map(|kind| kind.ends_with("Arn"))
    }
}

fn known<'t>(piece: Option<&'t Term>) -> Option<&'t str> {
    piece?.known_text().filter(|text| !text.is_empty())
}

/// Whether two time windows or two ranges of addresses overlap. `None` if they are neither.
pub(super) fn spans_overlap(one: &str, two: &str) -> Option<bool> {
    let of_windows = Window::parse(one).zip(Window::parse(two)).map(|(one, two)| one.overlaps(two));
    of_windows.or_else(|| Some(Range::covering(one)?.overlaps(Range::covering(two)?)))
}

/// The types that a value may have been written as. There are none if nothing is known of it.
fn possible_types(term: &Term) -> &'static [&'static str] {
    match (term, term.known_text()) {
        (Term::List(_), _) => &["list"],
        (Term::Map(entries), _) if !entries.iter().any(|(key, _)| Intrinsic::expands(key)) => &["object"],
        (_, Some(text)) if number(text).is_some() => &["text", "number"],
        (_, Some(text)) if ["true", "false"].iter().any(|flag| text.eq_ignore_ascii_case(flag)) => {
            &["text", "boolean"]
        }
        (_, Some(_)) => &["text"],
        (Term::Text(_) | Term::Concat(_), _) => &["text", "number", "boolean"],
        _ => &[],
    }
}

/// What `Fn::GetAZs` and `Fn::Cidr` give is never empty.
fn is_zone_or_range(value: &Term) -> bool {
    match value {
        Term::Call(Intrinsic::Select, arguments) => arguments.last().is_some_and(is_zone_or_range),
        _ => matches!(value, Term::Call(Intrinsic::GetAZs | Intrinsic::Cidr, _)),
    }
}

fn number(text: &str) -> Option<f64> {
    let may_be_one = matches!(text.as_bytes(), [b'0'..=b'9' | b'-' | b'+' | b'.', ..]);
    may_be_one.then(|| text.parse().ok())?.filter(|number: &f64| number.is_finite())
}

fn same_text(one: &str, two: &str) -> Certainty {
    match one.eq_ignore_ascii_case(two) {
        true if one == two || ["true", "false"].iter().any(|flag| one.eq_ignore_ascii_case(flag)) => {
            Certainty::Yes
        }
        true => Certainty::Maybe,
        // `1.0` and `1` may be one number, as a template's reader keeps it, or two names.
        false if number(one).is_some_and(|one| number(two) == Some(one)) => Certainty::Maybe,
        false => Certainty::No,
    }
}
