//! JSON. serde_json keeps no positions, so it only validates the text, which is then walked once.

use std::sync::Arc;

use serde::de::IgnoredAny;

use super::{ChangedNumber, Cursor, Document, MAX_VALUES, check_depth, last_of_each_key, scalar};
use crate::node::{Member, Node, Position, Value};
use crate::remark::PartialRemark;

pub(super) fn parse(text: &str) -> Result<Document, PartialRemark> {
    serde_json::from_str::<IgnoredAny>(text).map_err(|error| {
        // serde_json's column counts bytes.
        let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
        let column = line.char_indices().take_while(|(offset, _)| *offset < error.column()).count();
        invalid(Position { line: error.line(), column: column.max(1) }, &error)
    })?;
    let mut reader = Reader {
        cursor: Cursor::new(text),
        rest: text,
        values: 0,
        changed_numbers: Vec::new(),
        repeated_keys: Vec::new(),
    };
    let root = reader.node(1)?;
    Ok(Document { root, changed_numbers: reader.changed_numbers, repeated_keys: reader.repeated_keys })
}

/// Walks text that is known to be valid JSON.
struct Reader<'a> {
    cursor: Cursor<'a>,
    /// The text that is left.
    rest: &'a str,
    values: usize,
    changed_numbers: Vec<ChangedNumber>,
    repeated_keys: Vec<PartialRemark>,
}

impl<'a> Reader<'a> {
    /// Moves to the next key, value or closing bracket, and gives its first byte.
    fn peek(&mut self) -> u8 {
        let is_between = |byte: &u8| byte.is_ascii_whitespace() || matches!(byte, b',' | b':');
        self.take(self.rest.bytes().take_while(is_between).count());
        self.rest.as_bytes()[0]
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        taken
    }

    fn position(&mut self) -> Position {
        self.cursor.advance_to(self.cursor.text.len() - self.rest.len())
    }

    fn node(&mut self, depth: usize) -> Result<Node, PartialRemark> {
        let first = self.peek();
        let at = self.position();
        check_depth(depth, at)?;
        self.values += 1;
        if self.values > MAX_VALUES {
            return Err(PartialRemark::new(
                at,
                format!("the template has more than the limit of {MAX_VALUES} values"),
            ));
        }
        let value = match first {
            b'{' => {
                let members = self.enclosed(|reader| reader.member(depth))?;
                Value::Map(last_of_each_key(members, &mut self.repeated_keys).into())
            }
            b'[' => Value::List(self.enclosed(|reader| reader.node(depth + 1))?.into()),
            b'"' => Value::Text(self.string(at)?),
            _ => return Ok(self.word(at)),
        };
        Ok(Node { at, value })
    }

    /// All that stands between a pair of brackets.
    fn enclosed<T>(
        &mut self,
        read: impl Fn(&mut Self) -> Result<T, PartialRemark>,
    ) -> Result<Vec<T>, PartialRemark> {
        let mut items = Vec::new();
        self.take(1);
        while !matches!(self.peek(), b'}' | b']') {
            items.push(read(self)?);
        }
        self.take(1);
        Ok(items)
    }

    fn member(&mut self, depth: usize) -> Result<Member, PartialRemark> {
        let at = self.position();
        Ok(Member { key: self.string(at)?, at, comment: Vec::new(), node: self.node(depth + 1)? })
    }

    fn string(&mut self, at: Position) -> Result<Arc<str>, PartialRemark> {
        let bytes = self.rest.as_bytes();
        let mut end = 1;
        let mut has_escape = false;
        while bytes[end] != b'"' {
            has_escape |= bytes[end] == b'\\';
            end += if bytes[end] == b'\\' { 2 } else { 1 };
        }
        let quoted = self.take(end + 1);
        if !has_escape {
            return Ok(quoted[1..end].into());
        }
        // The validation lets half of a surrogate pair pass.
        serde_json::from_str::<String>(quoted).map(Arc::from).map_err(|error| invalid(at, &error))
    }

    /// A number, a boolean or null.
    fn word(&mut self, at: Position) -> Node {
        let is_within = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'-' | b'.');
        let written = self.take(self.rest.bytes().take_while(is_within).count());
        let value = match written {
            "true" => Value::Bool(true),
            "false" => Value::Bool(false),
            "null" => Value::Null,
            _ => scalar::json_number(written),
        };
        let node = Node { at, value };
        self.changed_numbers.extend(scalar::change(written, &node));
        node
    }
}

fn invalid(at: Position, error: &serde_json::Error) -> PartialRemark {
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();
    PartialRemark::new(at, format!("invalid JSON: {cause}"))
}
