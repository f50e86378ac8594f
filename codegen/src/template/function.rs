//! Recognizes CloudFormation's intrinsic functions in the tree.

use super::node::{Node, Value};

/// A call whose arguments have the shape that its name asks for.
#[derive(Debug)]
pub(crate) enum Function<'a> {
    Ref(&'a str),
    GetAtt(&'a str, &'a str),
    Sub(Vec<Piece<'a>>),
    If(&'a str, &'a Node, &'a Node),
    Join(&'a str, &'a Node),
    Split(&'a str, &'a Node),
    Select(&'a Node, &'a Node),
    FindInMap(&'a Node, &'a Node, &'a Node),
    Cidr(&'a Node, &'a Node, &'a Node),
    GetAzs(&'a Node),
    Base64(&'a Node),
    ImportValue(&'a Node),
    /// Any other function, or one of the above in a form that only a transform understands.
    Other(&'a str, &'a Node),
}

/// A part of built text.
#[derive(Clone, Debug)]
pub(crate) enum Piece<'a> {
    Text(String),
    Ref(&'a str),
    GetAtt(&'a str, &'a str),
    /// With the name that the template gave it, if any.
    Value(Option<&'a str>, &'a Node),
}

impl<'a> Function<'a> {
    pub fn of(node: &'a Node) -> Option<Self> {
        let [member] = node.map()? else { return None };
        let (name, argument) = (&*member.key, &member.node);
        (name == "Ref" || name.starts_with("Fn::"))
            .then(|| Self::known(name, argument).unwrap_or(Self::Other(name, argument)))
    }

    fn known(name: &str, argument: &'a Node) -> Option<Self> {
        Some(match (name, argument.list()) {
            ("Ref", None) => Self::Ref(argument.text()?),
            ("Fn::GetAtt", None) => {
                argument.text()?.split_once('.').map(|(id, name)| Self::GetAtt(id, name))?
            }
            ("Fn::GetAtt", Some([id, name])) => Self::GetAtt(id.text()?, name.text()?),
            ("Fn::Sub", None) => Self::Sub(substitute(argument.text()?, None)),
            ("Fn::Sub", Some([text])) => Self::Sub(substitute(text.text()?, None)),
            ("Fn::Sub", Some([text, variables])) if variables.get("Fn::Transform").is_none() => {
                variables.map()?;
                Self::Sub(substitute(text.text()?, Some(variables)))
            }
            ("Fn::If", Some([condition, then, otherwise])) => Self::If(condition.text()?, then, otherwise),
            ("Fn::Join", Some([glue, items])) => Self::Join(glue.text()?, items),
            ("Fn::Split", Some([separator, text])) => Self::Split(separator.text()?, text),
            ("Fn::Select", Some([index, items])) => Self::Select(index, items),
            ("Fn::FindInMap", Some([mapping, row, column])) => Self::FindInMap(mapping, row, column),
            ("Fn::Cidr", Some([block, count, bits])) => Self::Cidr(block, count, bits),
            ("Fn::GetAZs", None) => Self::GetAzs(argument),
            ("Fn::Base64", None) => Self::Base64(argument),
            ("Fn::ImportValue", None) => Self::ImportValue(argument),
            _ => return None,
        })
    }
}

/// Splits the text of an `Fn::Sub`.
fn substitute<'a>(mut text: &'a str, variables: Option<&'a Node>) -> Vec<Piece<'a>> {
    let mut pieces = Vec::new();
    while let Some((before, (name, after))) =
        text.split_once("${").and_then(|(before, rest)| Some((before, rest.split_once('}')?)))
    {
        push(&mut pieces, Piece::Text(before.to_owned()));
        let piece = if let Some(literal) = name.strip_prefix('!') {
            Piece::Text(format!("${{{literal}}}"))
        } else if let Some(value) = variables.and_then(|variables| variables.get(name.trim())) {
            value.scalar().map_or(Piece::Value(Some(name.trim()), value), Piece::Text)
        } else if let Some((id, attribute)) = name.trim().split_once('.') {
            Piece::GetAtt(id, attribute)
        } else {
            Piece::Ref(name.trim())
        };
        push(&mut pieces, piece);
        text = after;
    }
    push(&mut pieces, Piece::Text(text.to_owned()));
    pieces
}

/// The node as a row of pieces, through any nesting of `Fn::Sub` and `Fn::Join`.
pub(crate) fn pieces(node: &Node) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    flatten(Piece::Value(None, node), &mut pieces);
    pieces
}

/// The text of an `Fn::Sub` or `Fn::Join` that has nothing to fill in.
pub(crate) fn constant_text(node: &Node) -> Option<String> {
    Function::of(node)?;
    match &pieces(node)[..] {
        [] => Some(String::new()),
        [Piece::Text(text)] => Some(text.clone()),
        _ => None,
    }
}

fn flatten<'a>(piece: Piece<'a>, pieces: &mut Vec<Piece<'a>>) {
    let Piece::Value(name, node) = piece else { return push(pieces, piece) };
    match (Function::of(node), name) {
        (Some(Function::Ref(id)), _) => pieces.push(Piece::Ref(id)),
        (Some(Function::GetAtt(id, attribute)), _) => pieces.push(Piece::GetAtt(id, attribute)),
        // A named variable stays one piece: it may be used many times, at every level of nesting.
        (Some(Function::Sub(parts)), None) => parts.into_iter().for_each(|part| flatten(part, pieces)),
        (Some(Function::Join(glue, items)), None) if joins_as_text(glue, items) => {
            for (index, item) in items.list().unwrap_or_default().iter().enumerate() {
                if index > 0 {
                    push(pieces, Piece::Text(glue.to_owned()));
                }
                flatten(Piece::Value(None, item), pieces);
            }
        }
        _ => push(pieces, node.scalar().map_or(piece, Piece::Text)),
    }
}

/// Whether an `Fn::Join` says the same as text with placeholders. An absent item also takes its glue away.
pub(crate) fn joins_as_text(glue: &str, items: &Node) -> bool {
    let is_text = |item: &Node| item.scalar().is_some() || Function::of(item).is_some();
    // Long glue, copied between many items, would multiply the size of the template.
    glue.len() <= 8 && items.list().is_some_and(|list| list.iter().all(is_text)) && !mentions_no_value(items)
}

pub(crate) fn mentions_no_value(node: &Node) -> bool {
    match &node.value {
        Value::Text(text) => text.contains("AWS::NoValue"),
        Value::List(items) => items.iter().any(mentions_no_value),
        Value::Map(members) => members.iter().any(|member| mentions_no_value(&member.node)),
        _ => false,
    }
}

fn push<'a>(pieces: &mut Vec<Piece<'a>>, piece: Piece<'a>) {
    match (pieces.last_mut(), piece) {
        (_, Piece::Text(text)) if text.is_empty() => {}
        (Some(Piece::Text(last)), Piece::Text(text)) => last.push_str(&text),
        (_, piece) => pieces.push(piece),
    }
}

/// How many values without parts the node holds. A function counts as one.
pub(crate) fn leaves(node: &Node) -> usize {
    match &node.value {
        _ if Function::of(node).is_some() => 1,
        Value::List(items) => items.iter().map(leaves).sum::<usize>().max(1),
        Value::Map(members) => members.iter().map(|member| leaves(&member.node)).sum::<usize>().max(1),
        _ => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::template::read;

    fn shown(yaml: &str) -> String {
        let root = read::parse(yaml, "yaml").unwrap().root;
        let shown = pieces(&root).into_iter().map(|piece| match piece {
            Piece::Text(text) => text,
            Piece::Ref(id) => format!("<{id}>"),
            Piece::GetAtt(id, attribute) => format!("<{id} {attribute}>"),
            Piece::Value(name, _) => format!("<value {}>", name.unwrap_or("_")),
        });
        shown.collect::<Vec<_>>().join("|")
    }

    #[test]
    fn sub_knows_references_attributes_escapes_and_unclosed_braces() {
        assert_eq!(
            shown("!Sub '${A}:${ Db.Endpoint.Port } ${!HOME} $x ${open'"),
            "<A>|:|<Db Endpoint.Port>| ${HOME} $x ${open"
        );
    }

    #[test]
    fn a_variable_hides_the_resource_of_its_name() {
        assert_eq!(shown("!Sub ['${A}${B}-${C}', {A: !Ref Z, B: 5, C: !Base64 x}]"), "<Z>|5-|<value C>");
    }

    #[test]
    fn joins_flatten_unless_an_item_may_be_absent() {
        assert_eq!(shown("!Join ['-', [a, !Join ['', [b, !Ref C]]]]"), "a-b|<C>");
        assert_eq!(shown("!Join ['-', [a, !If [C, b, !Ref 'AWS::NoValue']]]"), "<value _>");
    }
}
