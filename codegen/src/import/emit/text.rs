//! Writes strings: literals, `text!` and dynamic references.

use std::collections::HashMap;

use super::Emitter;
use super::token::{Token, pseudo_function};
use super::types::is_scalar;
use crate::catalog::Type;
use crate::import::code::{Code, is_multiline};
use crate::import::names::{Names, without_hash};
use crate::template::Section;
use crate::template::function::{Function, Piece, pieces};
use crate::template::node::{Node, Position};

/// With more arguments than this, names read better than positions.
const MOST_POSITIONAL: usize = 2;

impl Emitter<'_> {
    /// A literal. One of several lines gets a variable, so that the code around it stays in shape.
    pub(super) fn string(&mut self, text: &str) -> Code {
        if is_multiline(text) { self.local(Code::string(text)) } else { Code::string(text) }
    }

    /// Whether each name in the text has a token.
    pub(super) fn resolves(&self, parts: &[Piece<'_>]) -> bool {
        parts.iter().all(|piece| match piece {
            Piece::Ref(id) if pseudo_function(id).is_some() || self.is_parameter(piece) => true,
            Piece::Ref(id) | Piece::GetAtt(id, _) => self.declared(Section::Resources, id).is_some(),
            Piece::Text(_) | Piece::Value(..) => true,
        })
    }

    /// An `Fn::Sub` that stays one.
    pub(super) fn sub(&mut self, node: &Node) -> Option<Token> {
        let argument = node.get("Fn::Sub")?;
        let code = match argument.list() {
            Some([text, variables]) => {
                let text = self.string(text.text()?);
                Code::call(
                    "intrinsic::sub_with",
                    [text, self.operand(variables, &Type::Map(Box::new(Type::Scalar)))],
                )
            }
            Some([text]) => Code::call("intrinsic::sub", [self.string(text.text()?)]),
            _ => Code::call("intrinsic::sub", [self.string(argument.text()?)]),
        };
        Some(Token::new(code, Type::String))
    }

    /// A literal, an `Fn::Sub` or an `Fn::Join` of a written list.
    pub(super) fn text(&mut self, node: &Node) -> Token {
        let parts = pieces(node);
        if let [only @ (Piece::Ref(_) | Piece::GetAtt(..))] = &parts[..] {
            return self.piece(only, node.at);
        }
        let code =
            self.dynamic_reference(&parts, node.at).unwrap_or_else(|| self.text_macro(&parts, node.at));
        Token::new(code, Type::String)
    }

    fn piece(&mut self, piece: &Piece<'_>, at: Position) -> Token {
        let (token, key, name) = match piece {
            Piece::Value(_, node) => return self.token(node, &Type::Scalar),
            Piece::Text(text) => (None, "", text.clone()),
            Piece::Ref(id) => (self.reference(id, at), "Ref", (*id).to_owned()),
            Piece::GetAtt(id, name) => {
                (self.attribute(id, name, &Type::String, at), "Fn::GetAtt", format!("{id}.{name}"))
            }
        };
        token.unwrap_or_else(|| self.token(&Node::call(key, &name, at), &Type::String))
    }

    /// A piece as an argument of `text!`.
    fn argument(&mut self, piece: &Piece<'_>, at: Position) -> Code {
        if let Piece::Value(_, node) = piece {
            return self.within(|place| place.borrows = true, |this| this.value(node, &Type::Scalar).code);
        }
        let token = self.piece(piece, at);
        if is_scalar(&token.ty) { token.code } else { self.cast(token, &Type::String, at).code }
    }

    /// The variable that a placeholder can name by itself.
    fn captured(&mut self, piece: &Piece<'_>) -> Option<String> {
        let Piece::Ref(id) = piece else { return None };
        let Some(function) = pseudo_function(id) else {
            let parameter = self.declared(Section::Parameters, id)?;
            self.parameter_types.get(&parameter).filter(|ty| is_scalar(ty))?;
            self.out.tally.references += 1;
            return Some(self.variable(parameter));
        };
        let known =
            self.out.pseudo.iter().find(|(_, known)| *known == function).map(|(name, _)| name.clone());
        let variable = known.unwrap_or_else(|| {
            // The prefix tells it from a parameter of the same name.
            let is_free = !self.names.is_taken(function);
            let name = self.names.take(&format!("{}{function}", if is_free { "" } else { "aws_" }), "pseudo");
            self.out.pseudo.push((name.clone(), function));
            name
        });
        self.statement.uses.insert(variable.clone());
        Some(variable)
    }

    fn text_macro(&mut self, parts: &[Piece<'_>], at: Position) -> Code {
        let captured: Vec<Option<String>> = parts.iter().map(|piece| self.captured(piece)).collect();
        let is_argument = |(piece, captured): &(&Piece<'_>, &Option<String>)| {
            captured.is_none() && !matches!(piece, Piece::Text(_))
        };
        let keys: Vec<_> =
            parts.iter().zip(&captured).filter(is_argument).map(|(piece, _)| identity(piece)).collect();
        let is_long = parts.iter().any(|piece| matches!(piece, Piece::Text(text) if text.contains('\n')));
        let by_name = is_long || keys.len() > MOST_POSITIONAL || matches!(&keys[..], [a, b] if a == b);

        let mut names = Names::without(captured.iter().flatten().map(String::as_str));
        let (mut template, mut arguments, mut named) = (String::new(), Vec::new(), HashMap::new());
        for (piece, captured) in parts.iter().zip(captured.iter().cloned()) {
            let placeholder = match (piece, captured) {
                (Piece::Text(text), _) => {
                    template += &text.replace('{', "{{").replace('}', "}}");
                    continue;
                }
                (_, Some(variable)) => variable,
                _ if !by_name => {
                    arguments.push(self.argument(piece, at));
                    String::new()
                }
                _ => String::clone(named.entry(identity(piece)).or_insert_with(|| {
                    let name = names.take(&suggested_name(piece), "value");
                    arguments.push(self.argument(piece, at).prefixed(format!("{name} = ")));
                    name
                })),
            };
            template.extend(["{", &placeholder, "}"]);
        }
        let code = Code::call("text!", [Code::string(&template)].into_iter().chain(arguments));
        if is_multiline(&template) { self.local(code) } else { code }
    }

    /// A call into `formwork::dynamic`, if the text is one reference in a form that it writes.
    fn dynamic_reference(&mut self, parts: &[Piece<'_>], at: Position) -> Option<Code> {
        let mut name = parts.to_vec();
        let Piece::Text(first) = name.first_mut()? else { return None };
        let (service, rest) = first.strip_prefix("{{resolve:")?.split_once(':')?;
        let (service, rest) = (service.to_owned(), rest.to_owned());
        *first = rest;
        let Piece::Text(last) = name.last_mut()? else { return None };
        let end = last.strip_suffix("}}")?.to_owned();

        let (function, rest, option) = match service.as_str() {
            "ssm" | "ssm-secure" => {
                let is_version =
                    |text: &str| text.parse::<u32>().is_ok_and(|version| version.to_string() == text);
                let versioned = end.rsplit_once(':').filter(|(_, version)| is_version(version));
                (service.replace('-', "_"), versioned.map_or(&*end, |it| it.0), versioned.map(|it| it.1))
            }
            "secretsmanager" => match end.rsplit_once(":SecretString")? {
                (id, "") => ("secret".into(), id, None),
                (id, key) => {
                    ("secret".into(), id, Some(key.strip_prefix(':').filter(|key| !key.contains(':'))?))
                }
            },
            _ => return None,
        };
        *last = rest.to_owned();
        name.retain(|piece| !matches!(piece, Piece::Text(text) if text.is_empty()));
        if name.iter().any(|piece| matches!(piece, Piece::Text(text) if text.contains(['{', '}']))) {
            return None;
        }
        let name = match &name[..] {
            [Piece::Text(text)] => Code::string(text),
            _ => self.text_macro(&name, at),
        };
        let path = format!("{}::{function}", self.statement.imports.core("dynamic"));
        if function != "secret" {
            let version = option.map_or("None".to_owned(), |version| format!("Some({version})"));
            return Some(Code::call(&path, [name, Code::atom(version)]));
        }
        let secret = option
            .into_iter()
            .fold(Code::call(&path, [name]), |it, key| it.method("json_key", [Code::string(key)]));
        Some(Code::call("Token::<String>::new", [secret]))
    }
}

/// Equal for the pieces of one text that have the same value.
fn identity(piece: &Piece<'_>) -> String {
    match piece {
        Piece::Value(_, node) => format!("{:p}", *node),
        other => format!("{other:?}"),
    }
}

fn suggested_name(piece: &Piece<'_>) -> String {
    match piece {
        Piece::Ref(id) => without_hash(id).to_owned(),
        Piece::GetAtt(id, attribute) => format!("{} {attribute}", without_hash(id)),
        Piece::Value(Some(name), _) => (*name).to_owned(),
        Piece::Value(None, node) => match Function::of(node) {
            Some(Function::FindInMap(_, _, key)) => key.text().unwrap_or_default().to_owned(),
            Some(Function::If(condition, ..)) => format!("if {condition}"),
            _ => String::new(),
        },
        Piece::Text(_) => String::new(),
    }
}
