//! Turns terms into short text for people, leaving secrets out.

use std::fmt::Write;

use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::secrets;
use formwork_cfn::sorting::SharedSort;
use formwork_cfn::term::Term;

use super::diff::{Difference, Step};
use super::pairing::Pairing;

pub(super) const HIDDEN: &str = "(hidden)";

/// Whether the text is an asset's key. That is a hash, so it gives no secret away and is worth showing.
fn is_asset_key(text: &str) -> bool {
    text.split_once('.').is_some_and(|(hash, extension)| {
        hash.len() == 64 && hash.bytes().all(|byte| byte.is_ascii_hexdigit()) && extension.len() <= 4
    })
}

pub(super) fn path(steps: &[Step]) -> String {
    let mut text = String::new();
    for step in steps {
        match step {
            Step::Key(key) if text.is_empty() => text.push_str(key),
            Step::Key(key) => text.add_all([".", key]),
            Step::Index(index) => drop(write!(text, "[{index}]")),
        }
    }
    text
}

/// Both values of a difference.
pub(super) fn values(pairing: &Pairing, difference: &Difference) -> [Option<String>; 2] {
    let terms = [&difference.old, &difference.new];
    // A literal that gives way to a NoEcho parameter is most likely its value.
    let beside_secret = terms.iter().any(|term| term.any(&mut |inner| matches!(inner, Term::Secret(_))));
    let keys: Vec<_> = difference.keys().collected();
    let secret = difference.secret
        || beside_secret
        || (difference.variable && !pairing.options.show_values)
        || keys.windows(2).any(|keys| hides(pairing, keys[0], keys[1]));
    terms.map(|term| {
        let mut shown = Shown { pairing, text: String::new() };
        shown.term(term, secret, keys.last().unwrap_or(&""));
        (!term.is_absent()).then_some(shown.text)
    })
}

pub(super) fn value(pairing: &Pairing, term: &Term) -> String {
    let mut shown = Shown { pairing, text: String::new() };
    shown.term(term, false, "");
    shown.text
}

fn hides(pairing: &Pairing, parent: &str, key: &str) -> bool {
    !pairing.options.show_values && secrets::is_variable(parent, key)
}

struct Shown<'p, 'a> {
    pairing: &'p Pairing<'a>,
    text: String,
}

impl Shown<'_, '_> {
    /// `under` is the nearest key above the term.
    fn term(&mut self, term: &Term, secret: bool, under: &str) {
        match term {
            Term::Absent => self.text.push_str("NoValue"),
            Term::Text(text) if matches!(&**text, "true" | "false") => self.text.push_str(text),
            Term::Text(text) if secret && !is_asset_key(text) => self.text.push_str(HIDDEN),
            Term::Text(text) if text.parse::<f64>().is_ok_and(f64::is_finite) => self.text.push_str(text),
            Term::Text(_) | Term::Concat(_) => self.built_text(term.pieces(), secret),
            Term::List(items) => self.sequence(["[", "]"], items, secret, under),
            Term::Map(entries) => {
                self.text.push('{');
                for (index, (key, value)) in entries.iter().enumerate() {
                    self.text.add_all([if index > 0 { ", " } else { "" }, key, ": "]);
                    let secret = secret
                        || hides(self.pairing, under, key)
                        || (secrets::is_named_variable(term, key) && !self.pairing.options.show_values)
                        || secrets::is_secret_name(key)
                        || secrets::is_named_secret(term, key);
                    self.term(value, secret, key);
                }
                self.text.push('}');
            }
            Term::Attribute(id, "Ref") => self.text.add_all(["${", &self.pairing.path(id.0), "}"]),
            Term::Attribute(id, name) => self.text.add_all(["${", &self.pairing.path(id.0), ".", name, "}"]),
            Term::Parameter(parameter) => self.text.add_all(["${", parameter.name, "}"]),
            Term::Secret(inner) if matches!(**inner, Term::Parameter(_)) => self.term(inner, true, under),
            Term::Secret(_) => self.text.push_str(HIDDEN),
            Term::Pseudo(name) => self.text.add_all(["${", name, "}"]),
            Term::Opaque(name, parts) if parts.is_empty() => self.text.add_all(["${", name, "}"]),
            Term::Opaque(name, parts) => self.call(name, parts, secret, under),
            Term::Call(function, arguments) => self.call(function.key(), arguments, secret, under),
        }
    }

    fn call(&mut self, name: &str, arguments: &[Term], secret: bool, under: &str) {
        self.text.push_str(name.split_once("::").map_or(name, |(_, name)| name));
        self.sequence(["(", ")"], arguments, secret, under);
    }

    fn sequence(&mut self, [open, close]: [&str; 2], items: &[Term], secret: bool, under: &str) {
        self.text.push_str(open);
        for (index, item) in items.iter().enumerate() {
            self.text.push_str(if index > 0 { ", " } else { "" });
            self.term(item, secret || (index > 0 && secrets::is_secret_option(&items[index - 1])), under);
        }
        self.text.push_str(close);
    }

    fn built_text(&mut self, pieces: &[Term], secret: bool) {
        let outline: String = pieces.iter().map(|piece| piece.text().unwrap_or("_")).collected();
        if (secret && !is_asset_key(&outline)) || secrets::carries_secret(&outline) {
            return self.text.push_str(HIDDEN);
        }
        self.text.push('"');
        for piece in pieces {
            match piece.text() {
                Some(text) => self.text.push_str(&text.replace('\\', "\\\\").replace('"', "\\\"")),
                None => self.term(piece, false, ""),
            }
        }
        self.text.push('"');
    }
}

/// Names in backticks, each once, and only the first few.
pub(super) fn listed(names: impl Iterator<Item = impl AsRef<str>>) -> String {
    const SHOWN: usize = 8;
    let mut names: Vec<_> = names.map(|name| format!("`{}`", name.as_ref())).collected();
    names.order();
    names.dedup();
    match names.len().saturating_sub(SHOWN) {
        0 => names.join(", "),
        more => format!("{} and {more} more", names[..SHOWN].join(", ")),
    }
}
