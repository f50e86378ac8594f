//! Turns terms into short text for people, leaving secrets out.

use std::fmt::Write;

use super::diff::{Difference, Step};
use super::pairing::Pairing;
use crate::cfn::term::Term;

const HIDDEN: &str = "(hidden)";

/// Whether a key suggests that what it holds is a secret, as opposed to the name or address of one.
pub(super) fn is_secret_name(name: &str) -> bool {
    const WORDS: [&str; 13] = [
        "password",
        "passwd",
        "passphrase",
        "secret",
        "token",
        "credential",
        "privatekey",
        "apikey",
        "accesskey",
        "sharedkey",
        "authorization",
        "connectionstring",
        "externalid",
    ];
    const HARMLESS_ENDINGS: [&str; 9] =
        ["arn", "type", "name", "secretid", "policy", "validity", "units", "servicetoken", "httptokens"];
    // In a condition key such as `token.example.com:sub`, only the last part says what the value is.
    let letters = name.rsplit(':').next().unwrap_or(name).chars().filter(char::is_ascii_alphanumeric);
    let plain: String = letters.map(|letter| letter.to_ascii_lowercase()).collect();
    WORDS.iter().any(|word| plain.contains(word)) && !HARMLESS_ENDINGS.iter().any(|end| plain.ends_with(end))
}

/// Whether a map is a pair such as `{"Name": "DB_PASSWORD", "Value": ...}`.
pub(super) fn holds_secret_value(map: &Term) -> bool {
    let names = ["Name", "Key", "OptionName"].into_iter().flat_map(|key| map.get(key).pieces());
    !map.get("Value").is_absent() && names.filter_map(Term::text).any(is_secret_name)
}

/// Whether text has a secret inside: a URL with a password, a private key, or `password=...` in any notation.
fn carries_secret(text: &str) -> bool {
    let login = text.split("://").skip(1).any(|rest| {
        let authority = rest.split(['/', ' ']).next().unwrap_or_default();
        authority.split_once('@').is_some_and(|(user, _)| user.contains(':'))
    });
    let assigns = |(at, sign): (usize, &str)| {
        let (before, after) = (&text[..at], &text[at + 1..]);
        // A bare colon is the separator of ARNs and IAM actions.
        let is_assignment = sign == "=" || before.ends_with(['"', '\'']) || after.starts_with(' ');
        let key = before
            .trim_end_matches(['"', '\'', '\\', ' '])
            .rsplit(|c: char| !c.is_alphanumeric() && c != '_' && c != '-')
            .next();
        is_assignment && key.is_some_and(is_secret_name)
    };
    login || text.contains("PRIVATE KEY") || text.match_indices(['=', ':']).any(assigns)
}

/// The key of an asset is its hash, which tells nothing and is worth seeing.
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
            Step::Key(key) => text.extend([".", key]),
            Step::Index(index) => drop(write!(text, "[{index}]")),
        }
    }
    text
}

/// Both values of a difference. `unreadable` holds the paths below it that the type never gives back.
pub(super) fn values(pairing: &Pairing, difference: &Difference, unreadable: &[&str]) -> [Option<String>; 2] {
    let terms = [&difference.old, &difference.new];
    // A literal that gives way to a NoEcho parameter is most likely its value.
    let beside_secret = terms.iter().any(|term| term.any(&mut |inner| matches!(inner, Term::Secret(_))));
    terms.map(|term| {
        let mut shown = Shown { pairing, text: String::new() };
        shown.term(term, difference.secret || beside_secret, unreadable);
        (!term.is_absent()).then_some(shown.text)
    })
}

pub(super) fn value(pairing: &Pairing, term: &Term) -> String {
    let mut shown = Shown { pairing, text: String::new() };
    shown.term(term, false, &[]);
    shown.text
}

struct Shown<'p, 'a> {
    pairing: &'p Pairing<'a>,
    text: String,
}

impl Shown<'_, '_> {
    fn term(&mut self, term: &Term, secret: bool, unreadable: &[&str]) {
        let secret = secret || unreadable.contains(&"");
        match term {
            Term::Absent => self.text.push_str("NoValue"),
            Term::Text(text) if secret && !is_asset_key(text) => self.text.push_str(HIDDEN),
            Term::Text(text)
                if matches!(&**text, "true" | "false") || text.parse::<f64>().is_ok_and(f64::is_finite) =>
            {
                self.text.push_str(text);
            }
            Term::Text(_) | Term::Concat(_) => self.built_text(term.pieces(), secret),
            Term::List(items) => self.sequence(["[", "]"], items, secret, &descend(unreadable, None)),
            Term::Map(entries) => {
                let named_secret = holds_secret_value(term);
                self.text.push('{');
                for (index, (key, value)) in entries.iter().enumerate() {
                    self.text.extend([if index > 0 { ", " } else { "" }, key, ": "]);
                    let secret = secret || is_secret_name(key) || (named_secret && *key == "Value");
                    self.term(value, secret, &descend(unreadable, Some(key)));
                }
                self.text.push('}');
            }
            Term::Attribute(id, "Ref") => self.text.extend(["${", &self.pairing.path(id.0), "}"]),
            Term::Attribute(id, name) => self.text.extend(["${", &self.pairing.path(id.0), ".", name, "}"]),
            Term::Parameter(parameter) => self.text.extend(["${", parameter.name, "}"]),
            Term::Secret(inner) if matches!(**inner, Term::Parameter(_)) => self.term(inner, true, &[]),
            Term::Secret(_) => self.text.push_str(HIDDEN),
            Term::Pseudo(name) => self.text.extend(["${", name, "}"]),
            Term::Opaque(name, parts) if parts.is_empty() => self.text.extend(["${", name, "}"]),
            Term::Opaque(name, parts) => self.call(name, parts, secret, unreadable),
            Term::Call(function, arguments) => self.call(function.key(), arguments, secret, unreadable),
        }
    }

    fn call(&mut self, name: &str, arguments: &[Term], secret: bool, unreadable: &[&str]) {
        self.text.push_str(name.split_once("::").map_or(name, |(_, name)| name));
        self.sequence(["(", ")"], arguments, secret, unreadable);
    }

    fn sequence(&mut self, [open, close]: [&str; 2], items: &[Term], secret: bool, unreadable: &[&str]) {
        self.text.push_str(open);
        for (index, item) in items.iter().enumerate() {
            self.text.push_str(if index > 0 { ", " } else { "" });
            self.term(item, secret, unreadable);
        }
        self.text.push_str(close);
    }

    fn built_text(&mut self, pieces: &[Term], secret: bool) {
        let outline: String = pieces.iter().map(|piece| piece.text().unwrap_or("_")).collect();
        if (secret && !is_asset_key(&outline)) || carries_secret(&outline) {
            return self.text.push_str(HIDDEN);
        }
        self.text.push('"');
        for piece in pieces {
            match piece.text() {
                Some(text) => self.text.push_str(&text.replace('\\', "\\\\").replace('"', "\\\"")),
                None => self.term(piece, false, &[]),
            }
        }
        self.text.push('"');
    }
}

/// What is left of each path below a key, or below an item of a list.
fn descend<'p>(paths: &[&'p str], key: Option<&str>) -> Vec<&'p str> {
    let rest = |path: &&'p str| {
        let (first, rest) = path.split_once('/').unwrap_or((path, ""));
        if first == "*" || key == Some(first) { Some(rest) } else { key.is_none().then_some(*path) }
    };
    paths.iter().filter_map(rest).collect()
}

/// Names in backticks, each once, and only the first few.
pub(super) fn listed(names: impl Iterator<Item = impl AsRef<str>>) -> String {
    const SHOWN: usize = 8;
    let mut names: Vec<_> = names.map(|name| format!("`{}`", name.as_ref())).collect();
    names.sort();
    names.dedup();
    match names.len().saturating_sub(SHOWN) {
        0 => names.join(", "),
        more => format!("{} and {more} more", names[..SHOWN].join(", ")),
    }
}
