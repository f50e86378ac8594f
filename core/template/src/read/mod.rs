//! Reads JSON or YAML into a [`Node`], within stated limits.

mod json;
mod scalar;
#[cfg(test)]
mod tests;
mod yaml;

use std::borrow::Cow;
use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::node::{Member, Node, Position};
use crate::remark::{PartialRemark, Remark};

/// CloudFormation takes 1 MB. The rest is room for indentation and comments.
const MAX_BYTES: usize = 4_000_000;
const MAX_DEPTH: usize = 64;
const MAX_VALUES: usize = 250_000;

/// A file's content.
#[derive(Debug)]
pub struct Document {
    pub root: Node,
    pub changed_numbers: Vec<ChangedNumber>,
    /// A warning for each value that a later one with the same key has replaced.
    pub repeated_keys: Vec<PartialRemark>,
}

/// An unquoted number that does not read back as it was written.
#[derive(Debug, PartialEq)]
pub struct ChangedNumber {
    pub at: Position,
    pub written: String,
    pub read: String,
}

pub fn file(path: &Path) -> Result<Document, Remark> {
    let refuse = |message: String| Remark::about_file(path, message);
    if path.is_dir() {
        let example = if path.join("manifest.json").exists() { "*.template.json" } else { "*.yaml" };
        let files = path.join(example);
        return Err(refuse(format!("this is a folder; name the templates in it, as in {}", files.display())));
    }
    const USUAL_BYTES: usize = 64 << 10;
    let mut bytes = Vec::with_capacity(USUAL_BYTES);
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
fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, PartialRemark> {
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(bytes);
    let fault = if malformed { text.find(['\0', char::REPLACEMENT_CHARACTER]) } else { text.find('\0') };
    match fault {
        None => Ok(text),
        Some(offset) => Err(PartialRemark::new(
            Cursor::new(&text).advance_to(offset),
            format!("this is not {} text; save the file as UTF-8", encoding.name()),
        )),
    }
}

/// The content decides between JSON and YAML, as it does for CloudFormation. The extension settles doubts.
pub fn parse(text: &str, extension: &str) -> Result<Document, PartialRemark> {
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

fn check_depth(depth: usize, at: Position) -> Result<(), PartialRemark> {
    if depth > MAX_DEPTH {
        return Err(PartialRemark::new(
            at,
            format!("values are nested deeper than the limit of {MAX_DEPTH} levels"),
        ));
    }
    Ok(())
}

/// Of the members with one key, CloudFormation reads the last.
fn last_of_each_key(members: Vec<Member>, warnings: &mut Vec<PartialRemark>) -> Vec<Member> {
    // Most maps have a few keys, which are quicker to compare than to hash.
    const MOST_COMPARED: usize = 16;
    let is_new = |(at, member): (usize, &Member)| members[..at].iter().all(|other| other.key != member.key);
    if members.len() <= MOST_COMPARED && members.iter().enumerate().all(is_new) {
        return members;
    }
    let mut kept = Vec::<Member>::with_capacity(members.len());
    let mut positions = HashMap::with_capacity(members.len());
    for member in members {
        let position = *positions.entry(member.key.clone()).or_insert(kept.len());
        let Some(earlier) = kept.get_mut(position) else {
            kept.push(member);
            continue;
        };
        let key = &member.key;
        let line = earlier.at.line;
        let message = format!("duplicate key `{key}`: this value replaces the one on line {line}");
        warnings.push(PartialRemark::new(member.at, message));
        *earlier = member;
    }
    kept
}
