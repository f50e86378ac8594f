//! Reads the text of an `Fn::Sub`.

use super::expr::Expr;
use super::intrinsic::Intrinsic;
use crate::collecting::Grow;

#[derive(Debug, PartialEq)]
pub enum Piece<'a> {
    Literal(&'a str),
    Variable(&'a str),
}

/// The text and the variables of either form of `Fn::Sub`.
pub fn arguments(arguments: &Expr) -> Option<(&str, &Expr)> {
    match arguments.items() {
        [text, variables] => Some((text.as_str()?, variables)),
        [text] => Some((text.as_str()?, &Expr::Absent)),
        _ => Some((arguments.as_str()?, &Expr::Absent)),
    }
}

pub fn pieces(mut text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    while let Some((before, after)) = text.split_once("${") {
        let Some((name, rest)) = after.split_once('}') else { break };
        pieces.push(Piece::Literal(before));
        match name.strip_prefix('!') {
            Some(escaped) => pieces.add_all(["${", escaped, "}"].map(Piece::Literal)),
            None => pieces.push(Piece::Variable(name.trim())),
        }
        text = rest;
    }
    pieces.push(Piece::Literal(text));
    pieces
}

/// The logical ids and pseudo parameters in the text of an `Fn::Sub`, some followed by an attribute.
pub fn names(call: &Expr) -> impl Iterator<Item = &str> {
    // A macro among the variables may supply any name.
    let is_whole = |(_, variables): &(&str, &Expr)| variables.get(Intrinsic::Transform.key()).is_none();
    arguments(call).filter(is_whole).into_iter().flat_map(|(text, variables)| {
        pieces(text).into_iter().filter_map(|piece| match piece {
            Piece::Variable(name) if variables.get(name).is_none() => Some(name),
            _ => None,
        })
    })
}
