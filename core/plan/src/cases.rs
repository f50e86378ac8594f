//! Works out conditions and mappings whose inputs are given only at deployment, by trying every case.
//!
//! A parameter matters to a condition or a mapping only by which of a few texts it equals: those that it is compared
//! with, and the rows that it may choose. So there are few cases: each such text, and "any other". Two expressions
//! that agree in all of them have one value, however they are written.
//!
//! A parameter whose default changes has two outcomes: it keeps a value that it was given, or it goes from the old
//! default to the new one.

use std::borrow::Cow;
use std::sync::Arc;

use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::term::{ParameterTerm, Term};

/// With more cases than this, none is tried and the answer stays "maybe".
const MAX_CASES: usize = 512;
const MAX_CHANGED_DEFAULTS: usize = 4;
/// Stands for a lookup in a mapping that has no such row.
const NO_SUCH_ROW: &str = "no such row";

/// The `AllowedValues` of a parameter; none if it may have any.
pub(super) type Allowed<'f, 'a> = &'f dyn Fn(&ParameterTerm) -> Vec<Cow<'a, str>>;

/// A parameter or a pseudo parameter, and the values to try for it. `None` stands for any other text.
struct Input<'a> {
    term: Term<'a>,
    values: Vec<Option<Cow<'a, str>>>,
}

/// What the two terms come to in each case in which `old` can have been deployed. `None` if that tells nothing.
pub(super) fn of<'a>(old: &Term<'a>, new: &Term<'a>, allowed: Allowed<'_, 'a>) -> Option<Vec<[Term<'a>; 2]>> {
    let changed = changed_defaults(old, new);
    if changed.is_empty() {
        return by_inputs(old, new, allowed);
    }
    if changed.len() > MAX_CHANGED_DEFAULTS {
        return None;
    }
    let mut cases = Vec::new();
    for outcomes in 0..1_usize << changed.len() {
        let mut case = Case::default();
        for (bit, [before, after]) in changed.iter().enumerate() {
            let term = |parameter: &Arc<ParameterTerm<'a>>| Term::Parameter(parameter.clone());
            if outcomes >> bit & 1 == 0 {
                case.aliases.push((term(after), term(before)));
            } else {
                case.aliases.add_all([before, after].map(|it| (term(it), it.default.clone())));
            }
        }
        let [old, new] = [old, new].map(|term| case.apply(term));
        cases.extend(by_inputs(&old, &new, allowed).unwrap_or_else(|| vec![[old, new]]));
    }
    Some(cases)
}

/// The parameters that both terms use and whose default changes, each as its old and new declaration.
fn changed_defaults<'a>(old: &Term<'a>, new: &Term<'a>) -> Vec<[Arc<ParameterTerm<'a>>; 2]> {
    let mut changed = Vec::new();
    old.any(&mut |before| {
        let Term::Parameter(before) = before else { return false };
        new.any(&mut |after| {
            let Term::Parameter(after) = after else { return false };
            let is_same = (before.template, before.name) == (after.template, after.name);
            let pair = [before.clone(), after.clone()];
            if is_same && before != after && !changed.contains(&pair) {
                changed.push(pair);
            }
            is_same
        });
        changed.len() > MAX_CHANGED_DEFAULTS
    });
    changed
}

fn by_inputs<'a>(old: &Term<'a>, new: &Term<'a>, allowed: Allowed<'_, 'a>) -> Option<Vec<[Term<'a>; 2]>> {
    let mut inputs = Vec::new();
    for term in [old, new] {
        term.any(&mut |part| {
            find_inputs(part, &mut inputs);
            false
        });
    }
    for input in &mut inputs {
        let Term::Parameter(parameter) = &input.term else { continue };
        let values = allowed(parameter);
        if !values.is_empty() {
            input.values = values.into_iter().map(Some).collected();
        }
    }
    inputs.retain(|input| input.values != [None]);
    let count = inputs.iter().try_fold(1, |count: usize, input| count.checked_mul(input.values.len()));
    let count = count.filter(|&count| count <= MAX_CASES && !inputs.is_empty())?;
    let cases = (0..count).map(|mut number| {
        // Read the case's number as a mixed-radix number: each digit chooses the value of one input.
        let mut choose = |input: &Input<'a>| {
            let value = input.values[number % input.values.len()].clone();
            number /= input.values.len();
            (input.term.clone(), value)
        };
        let case = Case { values: inputs.iter().map(&mut choose).collected(), aliases: Vec::new() };
        [case.apply(old), case.apply(new)]
    });
    let fails = |term: &Term| term.any(&mut |part| matches!(part, Term::Opaque(NO_SUCH_ROW, _)));
    Some(cases.filter(|[old, _]| !fails(old)).collected::<Vec<_>>()).filter(|cases| !cases.is_empty())
}

fn find_inputs<'a>(term: &Term<'a>, inputs: &mut Vec<Input<'a>>) {
    let mut add = |input: &Term<'a>, value: Option<Cow<'a, str>>| {
        if !matches!(input, Term::Parameter(_) | Term::Pseudo(_)) {
            return;
        }
        let position = inputs.iter().position(|known| known.term == *input).unwrap_or_else(|| {
            inputs.push(Input { term: input.clone(), values: vec![None] });
            inputs.len() - 1
        });
        if !inputs[position].values.contains(&value) && inputs[position].values.len() <= MAX_CASES {
            inputs[position].values.push(value);
        }
    };
    match term {
        Term::Call(Intrinsic::Equals, sides) => {
            if let [input, Term::Text(text)] | [Term::Text(text), input] = &**sides {
                add(input, Some(text.clone()));
            }
        }
        Term::Call(Intrinsic::FindInMap, arguments) => {
            let Some((keys, table, _)) = lookup_parts(arguments) else { return };
            let mut tables = vec![table];
            for key in keys {
                let rows: Vec<_> = tables.iter().flat_collected(|table| table.entries());
                rows.iter().for_each(|(name, _)| add(key, Some(Cow::Borrowed(*name))));
                tables = rows.iter().map(|(_, row)| row).collected();
            }
        }
        other => add(other, None),
    }
}

/// Splits the arguments of an `Fn::FindInMap` into the unknown keys, the rows that they choose among,
/// and the fallback.
fn lookup_parts<'t, 'a>(
    arguments: &'t [Term<'a>],
) -> Option<(&'t [Term<'a>], &'t Term<'a>, Option<&'t Term<'a>>)> {
    let table = arguments.iter().position(|argument| matches!(argument, Term::Map(_)))?;
    Some((&arguments[..table], &arguments[table], arguments.get(table + 1)))
}

#[derive(Default)]
struct Case<'a> {
    values: Vec<(Term<'a>, Option<Cow<'a, str>>)>,
    /// Parameters, each with the term that it stands for.
    aliases: Vec<(Term<'a>, Term<'a>)>,
}

impl<'a> Case<'a> {
    /// Whether the term is an input that has the value "any other text" in this case.
    fn is_other(&self, term: &Term<'a>) -> bool {
        self.values.iter().any(|(input, value)| value.is_none() && input == term)
    }

    fn apply(&self, term: &Term<'a>) -> Term<'a> {
        let all = |terms: &[Term<'a>]| terms.iter().map(|term| self.apply(term)).collect::<Arc<[_]>>();
        if let Some((_, meaning)) = self.aliases.iter().find(|(alias, _)| alias == term) {
            return meaning.clone();
        }
        match term {
            Term::Parameter(_) | Term::Pseudo(_) => match self.values.iter().find(|(input, _)| input == term)
            {
                Some((_, Some(value))) => Term::Text(value.clone()),
                _ => term.clone(),
            },
            Term::List(items) => {
                Term::List(all(items).iter().filter(|item| !item.is_absent()).cloned().collect())
            }
            Term::Map(entries) => Term::map(entries.iter().map(|(key, value)| (*key, self.apply(value)))),
            Term::Concat(pieces) => Term::concat(all(pieces).iter().cloned()),
            Term::Call(function, arguments) => self.call(term, *function, all(arguments)),
            Term::Absent | Term::Text(_) | Term::Attribute(..) | Term::Opaque(..) | Term::Secret(_) => {
                term.clone()
            }
        }
    }

    fn call(&self, written: &Term<'a>, function: Intrinsic, arguments: Arc<[Term<'a>]>) -> Term<'a> {
        // Match on the arguments as written: "any other text" is known to differ only from those texts, and
        // not from one that this case has substituted.
        let Term::Call(_, originals) = written else { return written.clone() };
        match (function, &*arguments, &**originals) {
            (Intrinsic::If, [test, yes, no], _) => Term::choice(test.clone(), yes.clone(), no.clone()),
            (Intrinsic::Equals, _, [input, Term::Text(_)] | [Term::Text(_), input])
                if self.is_other(input) =>
            {
                Term::FALSE
            }
            (Intrinsic::FindInMap, ..) => {
                self.look_up(&arguments, originals).unwrap_or(Term::Call(function, arguments))
            }
            _ => Term::apply(function, arguments),
        }
    }

    fn look_up(&self, arguments: &[Term<'a>], originals: &[Term<'a>]) -> Option<Term<'a>> {
        let (keys, mut found, fallback) = lookup_parts(arguments)?;
        for (key, original) in keys.iter().zip(originals) {
            let is_missing = self.is_other(original) || matches!(key, Term::Opaque(NO_SUCH_ROW, _));
            found = if is_missing { &Term::Absent } else { found.get(key.text()?) };
        }
        let found = Some(found).filter(|found| !found.is_absent()).or(fallback);
        Some(found.cloned().unwrap_or_else(|| Term::opaque(NO_SUCH_ROW, [])))
    }
}
