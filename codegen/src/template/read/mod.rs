//! Reads JSON or YAML into a [`Node`], within stated limits.

mod json;
mod scalar;
#[cfg(test)]
mod tests;
mod yaml;

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::node::{Member, Node, Position};
use super::problem::{Problem, Remark};

/// CloudFormation takes 1 MB. The rest is room for indentation and comments.
const MAX_BYTES: usize = 4_000_000;
const MAX_DEPTH: usize = 64;
const MAX_VALUES: usize = 250_000;

/// A file's content.
#[derive(Debug)]
pub(crate) struct Document {
    pub root: Node,
    pub changed_numbers: Vec<ChangedNumber>,
}

/// An unquoted number that does not read back as it was written.
#[derive(Debug, PartialEq)]
pub(crate) struct ChangedNumber {
    pub at: Position,
    pub written: String,
    pub read: String,
}

pub(crate) fn file(path: &Path) -> Result<Document, Remark> {
    let refuse = |message: String| Remark::about_file(path, message);
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| refuse(format!("cannot read it: {cause}")))?;
    if bytes.len() > MAX_BYTES {
        return Err(refuse(format!("the file is larger than the limit of {MAX_BYTES} bytes")));
    }
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    decode(&bytes).and_then(|text| parse(&text, &extension)).map_err(|problem| problem.in_file(path))
}

/// UTF-8, unless a byte order mark says UTF-16, as in files that Windows PowerShell writes.
fn decode(bytes: &[u8]) -> Result<String, Problem> {
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(bytes);
    match text.find(|c| c == '\0' || (malformed && c == char::REPLACEMENT_CHARACTER)) {
        None => Ok(text.into_owned()),
        Some(offset) => Err(Problem::new(
            Cursor::new(&text).advance_to(offset),
            format!("this is not {} text; save the file as UTF-8", encoding.name()),
        )),
    }
}

/// The content decides between JSON and YAML, as it does for CloudFormation. The extension settles doubts.
pub(crate) fn parse(text: &str, extension: &str) -> Result<Document, Problem> {
    match (text.trim_start().chars().next(), extension) {
        (Some('{'), "yaml" | "yml") => json::parse(text).or_else(|_| yaml::parse(text)),
        // YAML would let a JSON file's mistakes pass as something else.
        (Some('{'), _) | (Some('/'), "json") => json::parse(text),
        _ => yaml::parse(text),
    }
}

/// Turns offsets that only grow into positions, in one pass over the text.
struct Cursor<'a> {
    text: &'a str,
    offset: usize,
    at: Position,
}

impl<'a> Cursor<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, offset: 0, at: Position { line: 1, column: 1 } }
    }

    fn advance_to(&mut self, offset: usize) -> Position {
        for c in self.text[self.offset..offset].chars() {
            self.at = match c {
                '\n' => Position { line: self.at.line + 1, column: 1 },
                _ => Position { column: self.at.column + 1, ..self.at },
            };
        }
        self.offset = offset;
        self.at
    }
}

fn check_depth(depth: usize, at: Position) -> Result<(), Problem> {
    if depth > MAX_DEPTH {
        return Err(Problem::new(
            at,
            format!("values are nested deeper than the limit of {MAX_DEPTH} levels"),
        ));
    }
    Ok(())
}

fn check_unique(members: &[Member]) -> Result<(), Problem> {
    let mut seen = HashMap::new();
    for Member { key, at, .. } in members {
        if let Some(first) = seen.insert(key, at) {
            return Err(Problem::new(
                *at,
                format!("duplicate key `{key}`, first given on line {}", first.line),
            ));
        }
    }
    Ok(())
}
