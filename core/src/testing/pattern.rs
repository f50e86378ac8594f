//! Compares a value with what a test expects.

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::expr::Expr;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::join;
use formwork_cfn::property_path::PropertyPath;
use formwork_cfn::term::Term;
use regex_lite::Regex;

use super::matchers::{captures, key};
use super::snapshot::inline;

/// A pattern that says something.
pub(super) struct Expectation<'a> {
    pattern: Expr,
    /// The references to the app's parameters, as `plain` writes them.
    parameters: &'a [Expr],
}

#[derive(Default)]
pub(super) struct MatchOutcome {
    /// One line for each place where the value departs from the pattern.
    pub differences: Vec<String>,
    /// Whether one of them holds whatever a deployment decides.
    is_sure: bool,
    captured: Vec<(usize, Expr)>,
}

impl<'a> Expectation<'a> {
    /// Panics if the pattern, or a matcher in it, would hold for anything.
    #[inline]
    #[track_caller]
    pub fn new(parameters: &'a [Expr], pattern: &Expr) -> Self {
        const HELP: &str =
            "`None` leaves a property out of the pattern, and `matchers::absent()` says that it is not set";
        let pattern = plain(pattern);
        let is_empty = |value: &Expr| value.is_absent() || *value == Expr::Map(Vec::new());
        let mut fault = is_empty(&pattern).then(|| format!("this pattern asserts nothing: {HELP}"));
        pattern.walk(&PropertyPath::Root, &mut |node, at| match (as_matcher(node), node) {
            (Some((name, inner)), _)
                if inner.is_absent() || (name == key::CONTAINS && *inner == Expr::List(Vec::new())) =>
            {
                fault = Some(format!("{at}: this matcher has nothing to look for: {HELP}"));
            }
            (Some((key::MATCHING, Expr::Text(regex))), _) => {
                fault = Regex::new(regex)
                    .err()
                    .map(|cause| format!("{at}: `{regex}` is no regular expression: {cause}"))
                    .or(fault.take());
            }
            (_, Expr::Invalid(cause)) => fault = Some(format!("{at}: {cause}")),
            _ => {}
        });
        if let Some(fault) = fault {
            panic!("{fault}");
        }
        Self { pattern, parameters }
    }

    #[inline]
    pub fn compare(&self, found: &Expr) -> MatchOutcome {
        self.trial(&self.pattern, &plain(found), &PropertyPath::Root, false)
    }

    #[inline]
    fn trial(&self, expected: &Expr, found: &Expr, at: &PropertyPath, is_exact: bool) -> MatchOutcome {
        let found = if found.is_no_value() { &Expr::Absent } else { found };
        let mut outcome = MatchOutcome::default();
        let is_written_out = !expected.is_token() && !found.is_token();
        match (expected, found) {
            _ if as_matcher(expected).is_some() => return self.matcher(expected, found, at),
            _ if expected.is_no_value() && found.is_absent() => {}
            (Expr::Map(members), Expr::Map(own)) if is_written_out => {
                for (key, value) in members {
                    outcome.add(self.trial(value, found.at(key), &PropertyPath::Key(at, key), is_exact));
                }
                for (key, value) in own.iter().filter(|(key, _)| is_exact && expected.get(key).is_none()) {
                    outcome.add(self.trial(&Expr::Absent, value, &PropertyPath::Key(at, key), true));
                }
            }
            (Expr::List(wanted), Expr::List(items)) if wanted.len() == items.len() => {
                for (index, (wanted, item)) in wanted.iter().zip(items).enumerate() {
                    outcome.add(self.trial(wanted, item, &PropertyPath::Index(at, index), is_exact));
                }
            }
            // CloudFormation does not tell 30 from "30".
            _ if expected.literal_text().is_some() && expected.literal_text() == found.literal_text() => {}
            _ if expected.to_json() == found.to_json() => {}
            _ => return MatchOutcome::mismatch(expected, found, at, !self.is_open(found)),
        }
        outcome
    }

    #[inline]
    fn matcher(&self, expected: &Expr, found: &Expr, at: &PropertyPath) -> MatchOutcome {
        let (name, inner) = as_matcher(expected).expect("the caller has seen that it is one");
        let unless = |holds: bool, is_sure| match holds {
            true => MatchOutcome::default(),
            false => MatchOutcome::mismatch(expected, found, at, is_sure),
        };
        match name {
            key::ABSENT => unless(found.is_absent(), !may_vanish(found)),
            key::PRESENT => unless(!may_vanish(found), found.is_absent()),
            key::CAPTURE => {
                let number = inner.literal_text().and_then(|number| number.parse().ok());
                let captured = Vec::from_iter(number.map(|number| (number, found.clone())));
                MatchOutcome { captured, ..unless(!found.is_absent(), true) }
            }
            key::NOT => match self.trial(inner, found, at, false) {
                tried if tried.is_sure => MatchOutcome::default(),
                tried if tried.differences.is_empty() => unless(false, true),
                _ => MatchOutcome::differing(
                    at,
                    format!("cannot tell before deployment whether {} is {}", shown(found), shown(expected)),
                    false,
                ),
            },
            key::MATCHING => {
                let regex = Regex::new(inner.as_str().unwrap_or_default()).expect("`new` has read it");
                unless(found.literal_text().is_some_and(|text| regex.is_match(&text)), !found.is_token())
            }
            key::JSON => match document(found) {
                Some(document) => self.trial(inner, &document, at, false),
                None => unless(false, !found.is_token()),
            },
            key::CONTAINS => self.contains(as_list(inner), found, at),
            _ => self.trial(inner, found, at, name == key::EXACTLY),
        }
    }

    #[inline]
    fn contains(&self, patterns: &[Expr], found: &Expr, at: &PropertyPath) -> MatchOutcome {
        let items = as_list(found);
        let against = |pattern| {
            let each = items.iter().enumerate();

            each.map(|(index, item)| self.trial(pattern, item, &PropertyPath::Index(at, index), false))
                .collected::<Vec<_>>()
        };
        let mut trials: Vec<_> = patterns.iter().map(against).collected();
        let mut takers = vec![None; items.len()];
        let mut outcome = MatchOutcome::default();
        for (position, pattern) in patterns.iter().enumerate() {
            if take_item(position, &trials, &mut takers, &mut vec![false; items.len()]) {
                continue;
            }
            let row = &trials[position];
            let is_sure = row.iter().all(|trial| trial.is_sure || trial.differences.is_empty());
            let words = match row.iter().min_by_key(|trial| trial.differences.len()) {
                Some(closest) if closest.differences.is_empty() => {
                    format!("no further item matches {}", shown(pattern))
                }
                Some(closest)
                    if !pattern.members().is_empty()
                        && items.iter().any(|it| !it.is_token() && !it.members().is_empty()) =>
                {
                    format!(
                        "no item matches {}; the closest differs:\n    {}",
                        shown(pattern),
                        closest.differences.join("\n    ")
                    )
                }
                _ => format!("no item matches {}; found {}", shown(pattern), shown(found)),
            };
            outcome.add(MatchOutcome::differing(at, words, is_sure));
        }
        for (item, taker) in takers.into_iter().enumerate() {
            outcome.add(taker.map(|pattern| std::mem::take(&mut trials[pattern][item])).unwrap_or_default());
        }
        outcome
    }

    /// Whether a parameter, a condition or something outside the app chooses any of the value.
    #[inline]
    fn is_open(&self, value: &Expr) -> bool {
        let mut is_open = false;
        value.walk(&PropertyPath::Root, &mut |node, _| {
            let function = node.as_intrinsic().map(|(function, _)| function);
            is_open |= self.parameters.contains(node)
                || matches!(function, Some(Intrinsic::If | Intrinsic::FindInMap | Intrinsic::ImportValue))
                || node.as_str().is_some_and(formwork_cfn::dynamic::has_dynamic_reference);
        });
        is_open
    }
}

impl MatchOutcome {
    #[inline]
    fn differing(at: &PropertyPath, words: String, is_sure: bool) -> Self {
        let at = at.text();
        let line = if at.is_empty() { words } else { format!("{at}: {words}") };
        Self { differences: vec![line], is_sure, captured: Vec::new() }
    }

    #[inline]
    fn mismatch(expected: &Expr, found: &Expr, at: &PropertyPath, is_sure: bool) -> Self {
        Self::differing(at, format!("expected {}, found {}", shown(expected), shown(found)), is_sure)
    }

    #[inline]
    fn add(&mut self, other: Self) {
        self.differences.extend(other.differences);
        self.captured.extend(other.captured);
        self.is_sure |= other.is_sure;
    }

    /// Hands the captured values to the test.
    #[inline]
    pub fn keep_captures(self) {
        self.captured.into_iter().for_each(|(number, value)| captures()[number].push(value));
    }
}

/// Finds an item for a pattern, if need be by moving an earlier pattern to another item that it matches.
#[inline]
fn take_item(
    pattern: usize,
    trials: &[Vec<MatchOutcome>],
    takers: &mut [Option<usize>],
    tried: &mut [bool],
) -> bool {
    for item in 0..takers.len() {
        if trials[pattern][item].differences.is_empty()
            && !std::mem::replace(&mut tried[item], true)
            && takers[item].is_none_or(|other| take_item(other, trials, takers, tried))
        {
            takers[item] = Some(pattern);
            return true;
        }
    }
    false
}

#[inline]
fn as_matcher(value: &Expr) -> Option<(&str, &Expr)> {
    let [(name, inner)] = value.members() else { return None };
    key::ALL.contains(&&**name).then_some((name, inner))
}

#[inline]
fn as_list(value: &Expr) -> &[Expr] {
    match value {
        Expr::Absent | Expr::List(_) => value.items(),
        _ => std::slice::from_ref(value),
    }
}

#[inline]
fn may_vanish(value: &Expr) -> bool {
    match value.as_intrinsic() {
        Some((Intrinsic::If, arguments)) => arguments.items().iter().any(may_vanish),
        _ => value.is_absent() || value.is_no_value(),
    }
}

/// Without what makes no difference to the value, and with each reference as it is best read.
#[inline]
fn plain(value: &Expr) -> Expr {
    let mut value = value.clone();
    value.walk_mut(&mut |node| {
        while let Expr::Flagged(flagged) = node {
            *node = std::mem::take(&mut flagged.value);
        }
        if let Expr::Reference(reference) = node {
            *node = Expr::reference_to(format!("{}.{}", reference.target, reference.attribute.name()));
        }
    });
    value.into_plain()
}

/// What JSON text spells, with its tokens in their places.
#[inline]
fn document(text: &Expr) -> Option<Expr> {
    match (text, text.as_intrinsic()) {
        (_, Some((Intrinsic::ToJsonString, document))) => Some(document.clone()),
        (Expr::Map(_) | Expr::List(_), None) => Some(text.clone()),
        _ => {
            let mut tokens = Vec::new();
            let json = numbered(text, &mut tokens).as_json()?;
            Some(restored(&json, &tokens).into_plain())
        }
    }
}

/// Built text as a term, in which each token is an attribute with its position in `tokens`.
#[inline]
fn numbered<'e>(text: &'e Expr, tokens: &mut Vec<&'e Expr>) -> Term<'e> {
    match text.as_intrinsic().map(|(function, arguments)| (function, arguments.items())) {
        Some((Intrinsic::Join, [Expr::Text(delimiter), Expr::List(pieces)])) => {
            let pieces = pieces.iter().flat_map(|piece| [Term::from(&**delimiter), numbered(piece, tokens)]);
            Term::concat(pieces.skip(1))
        }
        _ if text.is_token() => {
            tokens.push(text);
            Term::Attribute(ElementId(tokens.len() - 1), "")
        }
        _ => Term::literal(text),
    }
}

#[inline]
fn restored(value: &Term, tokens: &[&Expr]) -> Expr {
    let inner = |value: &Term| restored(value, tokens);
    match value {
        Term::Text(text) => Expr::text(text.to_string()),
        Term::List(items) => Expr::List(items.iter().map(inner).collected()),
        Term::Map(entries) => {
            Expr::Map(entries.iter().map(|(key, value)| (key.to_string().into(), inner(value))).collected())
        }
        Term::Concat(pieces) | Term::Opaque(_, pieces) => join::concat(pieces.iter().map(inner)),
        Term::Attribute(ElementId(position), _) => tokens[*position].clone(),
        _ => Expr::Absent,
    }
}

#[inline]
fn shown(value: &Expr) -> String {
    match (as_matcher(value), value) {
        (Some((key::ABSENT, _)), _) => "nothing".to_owned(),
        (Some((key::PRESENT | key::CAPTURE, _)), _) => "some value".to_owned(),
        (Some((key::NOT, inner)), _) => format!("anything but {}", shown(inner)),
        (Some((key::CONTAINS, inner)), _) => format!("a list with {}", shown(inner)),
        (Some((key::MATCHING, regex)), _) => {
            format!("text that matches `{}`", regex.as_str().unwrap_or_default())
        }
        (Some((key::JSON, inner)), _) => format!("JSON text of {}", shown(inner)),
        (Some((key::EXACTLY, inner)), _) => format!("exactly {}", shown(inner)),
        (Some((_, inner)), _) => shown(inner),
        _ if value.is_absent() || value.is_no_value() => "nothing".to_owned(),
        (_, Expr::List(items)) => format!("[{}]", items.iter().map(shown).collected::<Vec<_>>().join(", ")),
        (_, Expr::Map(members)) if !value.is_token() => {
            let members = members.iter().map(|(key, value)| format!("{key:?}: {}", shown(value)));
            format!("{{{}}}", members.collected::<Vec<_>>().join(", "))
        }
        _ => inline(&value.to_json()),
    }
}
