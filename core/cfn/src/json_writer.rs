//! Writes JSON text, byte for byte as `serde_json` would, in a third of its time.

use std::fmt::Write;

use crate::expr::Expr;

/// Each `open` needs its `close`. Within an object, `key` comes before each value, and within a list, `item` does.
pub struct JsonWriter {
    text: String,
    is_indented: bool,
    depth: usize,
    /// The list or object that is open has no member yet.
    is_empty: bool,
}

impl JsonWriter {
    /// With one space of indentation, since it counts towards CloudFormation's limit on size.
    pub fn indented(capacity: usize) -> Self {
        Self { text: String::with_capacity(capacity), is_indented: true, depth: 0, is_empty: false }
    }

    pub fn compact(capacity: usize) -> Self {
        Self { is_indented: false, ..Self::indented(capacity) }
    }

    /// Indented text ends in a line break.
    pub fn finish(mut self) -> String {
        self.break_line();
        self.text
    }

    pub fn open(&mut self, bracket: char) {
        self.text.push(bracket);
        self.depth += 1;
        self.is_empty = true;
    }

    pub fn close(&mut self, bracket: char) {
        self.depth -= 1;
        if !self.is_empty {
            self.break_line();
        }
        self.text.push(bracket);
        self.is_empty = false;
    }

    pub fn item(&mut self) -> &mut Self {
        if !self.is_empty {
            self.text.push(',');
        }
        self.is_empty = false;
        self.break_line();
        self
    }

    pub fn key(&mut self, key: &str) -> &mut Self {
        self.item().string(key);
        self.text.push(':');
        if self.is_indented {
            self.text.push(' ');
        }
        self
    }

    /// Text that is JSON already.
    pub fn raw(&mut self, json: &str) {
        self.text.push_str(json);
    }

    pub fn string(&mut self, text: &str) {
        if needs_escapes(text.as_bytes()) {
            return self.raw(&serde_json::Value::from(text).to_string());
        }
        self.text.push('"');
        self.text.push_str(text);
        self.text.push('"');
    }

    pub fn value(&mut self, value: &Expr) {
        match value {
            Expr::Text(text) => self.string(text),
            Expr::Integer(number) => write!(self.text, "{number}").expect("a string takes any text"),
            Expr::Absent | Expr::Null | Expr::Bool(_) | Expr::Float(_) => {
                self.raw(&value.to_json().to_string())
            }
            Expr::List(items) => {
                self.open('[');
                items.iter().for_each(|item| self.item().value(item));
                self.close(']');
            }
            Expr::Map(members) => {
                self.open('{');
                members.iter().for_each(|(key, value)| self.key(key).value(value));
                self.close('}');
            }
            Expr::Flagged(flagged) => self.value(&flagged.value),
            Expr::Call(call) => self.value(&Expr::written(call.function, call.arguments.clone())),
            Expr::Entries(entries) => {
                let pairs = entries.iter().map(|(key, value)| Expr::List(vec![key.clone(), value.clone()]));
                self.value(&Expr::object([("$Entries", Expr::List(pairs.collect()))]));
            }
            _ => self.value(&Expr::from(&value.to_json())),
        }
    }

    fn break_line(&mut self) {
        const BREAK: &str = "\n                ";
        if !self.is_indented {
            return;
        }
        // Copying a fixed length and then truncating is quicker than copying the exact length.
        let end = self.text.len() + 1 + self.depth;
        self.text.push_str(BREAK);
        while self.text.len() < end {
            self.text.push(' ');
        }
        self.text.truncate(end);
    }
}

/// Tests eight bytes at a time, since most texts are too short for the compiler's own vector code.
fn needs_escapes(mut bytes: &[u8]) -> bool {
    const EACH_BYTE: u64 = u64::from_le_bytes([1; 8]);
    let has_below =
        |word: u64, limit: u8| word.wrapping_sub(EACH_BYTE * limit as u64) & !word & EACH_BYTE << 7;
    let has = |word: u64, byte: u8| has_below(word ^ (EACH_BYTE * byte as u64), 1);
    let in_word = |word: &[u8; 8]| {
        let word = u64::from_le_bytes(*word);
        has_below(word, b' ') | has(word, b'"') | has(word, b'\\') != 0
    };
    let Some(last) = bytes.last_chunk() else {
        return bytes.iter().any(|byte| matches!(byte, ..b' ' | b'"' | b'\\'));
    };
    while let Some((word, rest @ [_, ..])) = bytes.split_first_chunk() {
        if in_word(word) {
            return true;
        }
        bytes = rest;
    }
    in_word(last)
}

/// A whole document, indented.
pub fn indented(value: &Expr) -> String {
    let mut writer = JsonWriter::indented(0);
    writer.value(value);
    writer.finish()
}

#[test]
fn each_character_is_escaped_wherever_it_stands() {
    for character in ('\0'..='\u{100}').chain(['日']) {
        for (before, after) in (0..18).flat_map(|before| [0, 1, 7, 8].map(|after| (before, after))) {
            let text = format!("{}{character}{}", "a".repeat(before), "#".repeat(after));
            assert_eq!(Expr::text(text.clone()).to_compact_json(), serde_json::json!(text).to_string());
        }
    }
}

#[test]
fn the_text_is_that_of_serde_json() {
    use serde_core::Serialize;
    use serde_json::json;
    let deep = (0..40).fold(json!([]), |inner, _| json!([inner, {}]));
    let texts = ["", "plain", "a\"b", "a\\b", "line\nbreak\u{1}\u{7f}", "é日\u{2028}/"];
    let value = json!({"deep": deep, "texts": texts, "a\tkey": [null, true, -3, 1.5, 1e21, 2.0], "none": {}});
    let expr = Expr::from(&value);
    assert_eq!(expr.to_compact_json(), value.to_string());
    let mut expected = Vec::new();
    let formatter = serde_json::ser::PrettyFormatter::with_indent(b" ");
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut expected, formatter)).unwrap();
    assert_eq!(indented(&expr), String::from_utf8(expected).unwrap() + "\n");
}
