//! YAML: the parser's events become nodes, with short tags, aliases and merge keys expanded.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::mem;
use std::sync::Arc;

use formwork_cfn::intrinsic::Intrinsic;
use granit_parser::{ErrorKind, Event, Marker, Parser, ScalarStyle, StrInput, Tag};

use super::{ChangedNumber, Document, MAX_BYTES, MAX_VALUES, check_depth, last_of_each_key, scalar};
use crate::node::{Member, Node, Position, Value};
use crate::remark::PartialRemark;

/// The most comments without a space before them that are accepted,
/// since each costs another parse of the file.
const MOST_UNSPACED_COMMENTS: usize = 100;

/// YAML 1.1 lets a comment follow a quote or a bracket directly. The parser does not, so it is given the space.
pub(super) fn parse(text: &str) -> Result<Document, PartialRemark> {
    let mut text = Cow::Borrowed(text);
    let mut spaces = 0..MOST_UNSPACED_COMMENTS;
    loop {
        let mut unspaced_comment = None;
        let document = parse_strictly(&text, &mut unspaced_comment);
        match unspaced_comment.zip(spaces.next()).and_then(|(index, _)| text.char_indices().nth(index)) {
            Some((offset, '#')) => text.to_mut().insert(offset, ' '),
            _ => return document,
        }
    }
}

fn parse_strictly(text: &str, unspaced_comment: &mut Option<usize>) -> Result<Document, PartialRemark> {
    let options = granit_parser::options! {
        block_scalar_eof_without_line_feed: true,
        max_buffered_comment_events: MAX_VALUES,
    };
    let mut reader = Reader {
        parser: Parser::new_from_str_with_options(text, options),
        unspaced_comment,
        anchors: HashMap::new(),
        size: Size::default(),
        deepest: 0,
        comment: Vec::new(),
        last_line: 0,
        changed_numbers: Vec::new(),
        repeated_keys: Vec::new(),
    };
    let mut root: Option<Node> = None;
    while let Some((event, at)) = reader.next()? {
        if !event.is_node() {
            continue;
        }
        let node = reader.node(event, at, 1)?;
        if !node.is_null() && root.replace(node).is_some() {
            return Err(PartialRemark::new(
                at,
                "a second YAML document starts here; give each template its own file",
            ));
        }
    }
    let root =
        root.ok_or_else(|| PartialRemark::new(Position { line: 1, column: 1 }, "the file is empty"))?;
    Ok(Document { root, changed_numbers: reader.changed_numbers, repeated_keys: reader.repeated_keys })
}

struct Reader<'a> {
    parser: Parser<'a, StrInput<'a>>,
    /// Set, in characters from the start, if the parser stopped at such a comment.
    unspaced_comment: &'a mut Option<usize>,
    anchors: HashMap<usize, Anchored>,
    /// All that was read so far, with aliases expanded.
    size: Size,
    deepest: usize,
    /// Whole-line comments that no key has claimed yet.
    comment: Vec<Arc<str>>,
    last_line: usize,
    changed_numbers: Vec<ChangedNumber>,
    repeated_keys: Vec<PartialRemark>,
}

#[derive(Clone, Copy, Default)]
struct Size {
    values: usize,
    bytes: usize,
}

#[derive(Clone)]
struct Anchored {
    node: Node,
    size: Size,
    height: usize,
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Result<Option<(Event<'a>, Position)>, PartialRemark> {
        for item in self.parser.by_ref() {
            let (event, span) = item.map_err(|error| {
                if matches!(error.kind(), ErrorKind::CommentNotSeparated) {
                    *self.unspaced_comment = Some(error.marker().index());
                }
                PartialRemark::new(position(error.marker()), format!("invalid YAML: {}", error.info()))
            })?;
            let at = position(&span.start);
            match event {
                Event::Comment { value, .. } if at.line > self.last_line => {
                    self.comment.push((*value).into())
                }
                Event::Comment { .. } => {}
                event => {
                    if matches!(event, Event::Scalar { .. } | Event::Alias { .. }) {
                        self.last_line = at.line;
                    }
                    return Ok(Some((event, at)));
                }
            }
        }
        Ok(None)
    }

    /// The first event of the collection's next node.
    fn next_inside(&mut self) -> Result<Option<(Event<'a>, Position)>, PartialRemark> {
        Ok(self.next()?.filter(|(event, _)| event.is_node()))
    }

    fn node(&mut self, event: Event<'a>, at: Position, depth: usize) -> Result<Node, PartialRemark> {
        if let Some(anchor) = event.alias_id() {
            return self.alias(anchor, at, depth);
        }
        check_depth(depth, at)?;
        let before = self.size;
        let deepest_before = mem::replace(&mut self.deepest, depth);
        self.grow(Size { values: 1, bytes: event.scalar().map_or(0, |(text, _)| text.len()) }, at)?;
        let value = match &event {
            Event::Scalar { value, style, tag, .. } => self.scalar(value, *style, tag.as_deref(), at),
            Event::SequenceStart { .. } => self.list(depth)?,
            _ => self.map(depth)?,
        };
        let node = tagged(Node { at, value }, event.tag())?;
        if let Some(anchor) = event.anchor_id() {
            let size =
                Size { values: self.size.values - before.values, bytes: self.size.bytes - before.bytes };
            self.anchors.insert(anchor, Anchored { node: node.clone(), size, height: self.deepest - depth });
        }
        self.deepest = self.deepest.max(deepest_before);
        Ok(node)
    }

    fn alias(&mut self, anchor: usize, at: Position, depth: usize) -> Result<Node, PartialRemark> {
        let Some(Anchored { node, size, height }) = self.anchors.get(&anchor).cloned() else {
            return Err(PartialRemark::new(at, "this alias stands inside the value that it names"));
        };
        check_depth(depth + height, at)?;
        self.deepest = self.deepest.max(depth + height);
        self.grow(size, at)?;
        Ok(node)
    }

    fn grow(&mut self, by: Size, at: Position) -> Result<(), PartialRemark> {
        self.size = Size { values: self.size.values + by.values, bytes: self.size.bytes + by.bytes };
        if self.size.values > MAX_VALUES || self.size.bytes > MAX_BYTES {
            let limit = format!("the limit of {MAX_VALUES} values or {MAX_BYTES} bytes");
            return Err(PartialRemark::new(
                at,
                format!("with its aliases expanded, the template passes {limit}"),
            ));
        }
        Ok(())
    }

    fn scalar(&mut self, text: &str, style: ScalarStyle, tag: Option<&Tag>, at: Position) -> Value {
        let resolves = match tag {
            Some(tag) => matches!(tag.core_suffix(), Some("int" | "float" | "bool" | "null")),
            None => matches!(style, ScalarStyle::Plain { .. }),
        };
        if !resolves {
            return Value::text(text);
        }
        let node = Node { at, value: scalar::plain(text) };
        self.changed_numbers.extend(scalar::change(text, &node));
        node.value
    }

    fn list(&mut self, depth: usize) -> Result<Value, PartialRemark> {
        let mut items = Vec::new();
        while let Some((event, at)) = self.next_inside()? {
            items.push(self.node(event, at, depth + 1)?);
        }
        Ok(Value::List(items.into()))
    }

    fn map(&mut self, depth: usize) -> Result<Value, PartialRemark> {
        let mut members = Vec::new();
        let mut merged = Vec::new();
        while let Some((event, at)) = self.next_inside()? {
            let comment = mem::take(&mut self.comment);
            let merges = matches!(event.scalar(), Some(("<<", ScalarStyle::Plain { .. })));
            let key = match self.node(event, at, depth + 1)? {
                Node { value: Value::Text(text), .. } => Some(text),
                other => other.scalar().map(Arc::from),
            };
            let key = key.ok_or_else(|| PartialRemark::new(at, "a key must be text; put it in quotes"))?;
            let (event, value_at) =
                self.next_inside()?.ok_or_else(|| PartialRemark::new(at, "a value is missing"))?;
            let node = self.node(event, value_at, depth + 1)?;
            if !merges {
                members.push(Member { key, at, comment, node });
                continue;
            }
            for source in node.list().unwrap_or(std::slice::from_ref(&node)) {
                let source = source
                    .map()
                    .ok_or_else(|| PartialRemark::new(at, "`<<` takes a map or a list of maps"))?;
                merged.extend_from_slice(source);
            }
        }
        let mut members = last_of_each_key(members, &mut self.repeated_keys);
        if merged.is_empty() {
            return Ok(Value::Map(members.into()));
        }
        let mut taken: HashSet<Arc<str>> = members.iter().map(|member| member.key.clone()).collect();
        merged.retain(|member| taken.insert(member.key.clone()));
        merged.append(&mut members);
        Ok(Value::Map(merged.into()))
    }
}

/// `!Ref x` is `{Ref: x}`, and `!Sub x` is `{Fn::Sub: x}`.
fn tagged(node: Node, tag: Option<&Tag>) -> Result<Node, PartialRemark> {
    let Some(tag) = tag.filter(|tag| tag.core_suffix().is_none() && tag.original() != "!") else {
        return Ok(node);
    };
    let at = node.at;
    let key = match tag.parts() {
        ("!", name) if !name.is_empty() => Intrinsic::key_of_tag(name),
        _ => return Err(PartialRemark::new(at, format!("CloudFormation has no tag `{}`", tag.original()))),
    };
    Ok(Node { at, value: Value::Map([Member { key: key.into(), at, comment: Vec::new(), node }].into()) })
}

fn position(marker: &Marker) -> Position {
    Position { line: marker.line(), column: marker.col() + 1 }
}
