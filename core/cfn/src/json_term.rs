//! Reads JSON text, whose pieces may be tokens, as the structure that it spells.
//!
//! Each token is replaced by its number between two marks, the text is parsed, and the tokens are put back.

use std::cell::RefCell;
use std::collections::HashSet;

use serde_json::Value;

use super::intrinsic::Intrinsic;
use super::term::Term;
use crate::collecting::Collected;

/// Characters for private use. Text that holds one is not read.
const MARK: char = '\u{E000}';
const BARE: char = '\u{E001}';

/// What stands in a key for a token, since a key is plain text.
pub const TOKEN_IN_KEY: &str = "${?}";

impl<'a> Term<'a> {
    /// The structure of a value that may be given as JSON text. `None` if it is no JSON, or only a deployment knows.
    pub fn as_json(&self) -> Option<Self> {
        match self {
            Term::Map(_) | Term::List(_) => return Some(self.clone()),
            Term::Call(Intrinsic::ToJsonString, arguments) if arguments.len() == 1 => {
                return arguments[0].as_json();
            }
            Term::Text(_) | Term::Concat(_) => {}
            _ => return None,
        }
        let mut text = String::new();
        let mut in_string = false;
        let mut is_escaped = false;
        for (position, piece) in self.pieces().iter().enumerate() {
            match piece.text() {
                Some(literal) if literal.contains([MARK, BARE]) => return None,
                Some(literal) => {
                    for byte in literal.bytes() {
                        in_string ^= byte == b'"' && !is_escaped;
                        is_escaped = byte == b'\\' && !is_escaped;
                    }
                    text += literal;
                }
                None if in_string => text += &format!("{MARK}{position}{MARK}"),
                None => text += &format!("\"{BARE}{position}\""),
            }
        }
        restore(serde_json::from_str(&text).ok()?, self.pieces())
    }
}

fn restore<'a>(value: Value, pieces: &[Term<'a>]) -> Option<Term<'a>> {
    let token = |position: &str| pieces.get(position.parse::<usize>().ok()?).cloned();
    Some(match value {
        Value::Null => Term::Absent,
        Value::Bool(flag) => flag.into(),
        Value::Number(number) => Term::Text(number.to_string().into()),
        // Outside a string, a token may spell any JSON.
        Value::String(text) if text.starts_with(BARE) => {
            Term::opaque("json", [token(&text[BARE.len_utf8()..])?])
        }
        Value::String(text) => {
            let parts = text.split(MARK).enumerate().map(|(index, part)| match index % 2 {
                0 => Some(Term::Text(part.to_owned().into())),
                _ => token(part),
            });
            Term::concat(parts.try_collected()?)
        }
        Value::Array(items) => {
            Term::List(items.into_iter().map(|item| restore(item, pieces)).collect::<Option<_>>()?)
        }
        Value::Object(members) => {
            let members =
                members.into_iter().map(|(name, value)| Some((key(&name)?, restore(value, pieces)?)));
            Term::map(members.try_collected()?)
        }
    })
}

/// A term borrows its keys, so each distinct one is kept for the rest of the process.
fn key(name: &str) -> Option<&'static str> {
    thread_local!(static KEYS: RefCell<HashSet<&'static str>> = RefCell::default());
    if name.contains(BARE) {
        return None;
    }
    let name = name.split(MARK).step_by(2).collected::<Vec<_>>().join(TOKEN_IN_KEY);
    Some(KEYS.with_borrow_mut(|keys| {
        keys.get(name.as_str()).copied().unwrap_or_else(|| {
            let kept = &*name.leak();
            keys.insert(kept);
            kept
        })
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_return_to_their_places() {
        let token = Term::Pseudo("token");
        let text = [r#"{"a": "\"x-"#, r#"", "b": ["#, r#", 1, true], ""#, r#":sub": "\\"}"#];
        let pieces = text.into_iter().flat_map(|text| [token.clone(), text.into()]).skip(1);
        let json = Term::concat(pieces).as_json().unwrap();
        assert_eq!(*json.get("a"), Term::concat(["\"x-".into(), token.clone()]));
        assert_eq!(json.get("b").items(), [Term::opaque("json", [token]), "1".into(), Term::TRUE]);
        assert_eq!(*json.get("${?}:sub"), Term::from("\\"));
    }

    #[test]
    fn what_is_no_json_is_not_read() {
        for text in ["", "{", "{\"a\": 1,}", "\"\u{E000}0\u{E000}\"", r#""\ue0019""#, &"[".repeat(10_000)] {
            assert_eq!(Term::from(text).as_json(), None);
        }
        assert_eq!(Term::Pseudo("token").as_json(), None);
    }
}
