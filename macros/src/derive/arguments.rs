//! The arguments of `#[formwork(..)]`: `flag`, `key = value` and `key(values)`.

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use syn::{Attribute, Lit, Meta};

use crate::errors::Errors;

pub struct Argument {
    pub key: String,
    pub span: Span,
    value: ArgumentValue,
}

enum ArgumentValue {
    Flag,
    Assigned(Vec<TokenTree>),
    Listed(TokenStream),
}

pub fn of(attributes: &[Attribute], errors: &mut Errors) -> Vec<Argument> {
    let mut arguments = Vec::new();
    for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident("formwork")) {
        match &attribute.meta {
            Meta::List(list) => arguments.extend(parse(list.tokens.clone(), errors)),
            other => errors.push(syn::Error::new_spanned(other, "expected `#[formwork(..)]`")),
        }
    }
    arguments
}

pub fn parse(tokens: TokenStream, errors: &mut Errors) -> Vec<Argument> {
    let mut arguments = Vec::new();
    for part in split_at_commas(tokens) {
        let value = match part.as_slice() {
            [TokenTree::Ident(_)] => ArgumentValue::Flag,
            [TokenTree::Ident(_), TokenTree::Punct(sign), value @ ..]
                if sign.as_char() == '=' && !value.is_empty() =>
            {
                ArgumentValue::Assigned(value.to_vec())
            }
            [TokenTree::Ident(_), TokenTree::Group(group)] if group.delimiter() == Delimiter::Parenthesis => {
                ArgumentValue::Listed(group.stream())
            }
            _ => {
                errors.at(part[0].span(), "expected `flag`, `key = value` or `key(values)`");
                continue;
            }
        };
        arguments.push(Argument { key: part[0].to_string(), span: part[0].span(), value });
    }
    arguments
}

fn split_at_commas(tokens: TokenStream) -> Vec<Vec<TokenTree>> {
    let mut parts = Vec::new();
    let mut part = Vec::new();
    for token in tokens {
        match token {
            TokenTree::Punct(comma) if comma.as_char() == ',' => parts.push(std::mem::take(&mut part)),
            other => part.push(other),
        }
    }
    parts.push(part);
    parts.retain(|part| !part.is_empty());
    parts
}

impl Argument {
    pub fn flag(&self) -> syn::Result<()> {
        match self.value {
            ArgumentValue::Flag => Ok(()),
            _ => Err(self.expected("")),
        }
    }

    pub fn text(&self) -> syn::Result<String> {
        self.assigned().and_then(text).ok_or_else(|| self.expected(" = \"text\""))
    }

    pub fn number(&self) -> syn::Result<f64> {
        self.assigned().and_then(number).ok_or_else(|| self.expected(" = number"))
    }

    pub fn path(&self) -> syn::Result<TokenStream> {
        let tokens = self.assigned().filter(|tokens| !matches!(tokens, [TokenTree::Literal(_)]));
        Ok(tokens.ok_or_else(|| self.expected(" = Path"))?.iter().cloned().collect())
    }

    pub fn list(&self) -> syn::Result<TokenStream> {
        match &self.value {
            ArgumentValue::Listed(tokens) => Ok(tokens.clone()),
            _ => Err(self.expected("(..)")),
        }
    }

    pub fn texts(&self) -> syn::Result<Vec<String>> {
        self.each(text, "(\"text\", ..)")
    }

    pub fn numbers(&self) -> syn::Result<Vec<f64>> {
        self.each(number, "(number, ..)")
    }

    pub fn unknown(&self, place: &str) -> syn::Error {
        syn::Error::new(self.span, format!("`{}` is not a key that Formwork knows on {place}", self.key))
    }

    fn each<T>(&self, read: fn(&[TokenTree]) -> Option<T>, form: &str) -> syn::Result<Vec<T>> {
        let parts = self.list().ok().map(split_at_commas);
        parts
            .and_then(|parts| parts.iter().map(|part| read(part)).collect())
            .ok_or_else(|| self.expected(form))
    }

    fn assigned(&self) -> Option<&[TokenTree]> {
        match &self.value {
            ArgumentValue::Assigned(tokens) => Some(tokens),
            _ => None,
        }
    }

    fn expected(&self, form: &str) -> syn::Error {
        syn::Error::new(self.span, format!("expected `{}{form}`", self.key))
    }
}

fn text(tokens: &[TokenTree]) -> Option<String> {
    let [TokenTree::Literal(literal)] = tokens else { return None };
    let Lit::Str(text) = Lit::new(literal.clone()) else { return None };
    Some(text.value())
}

fn number(tokens: &[TokenTree]) -> Option<f64> {
    match tokens {
        [TokenTree::Punct(minus), rest @ ..] if minus.as_char() == '-' => number(rest).map(|number| -number),
        [TokenTree::Literal(literal)] => match Lit::new(literal.clone()) {
            Lit::Int(integer) => integer.base10_parse().ok(),
            Lit::Float(float) => float.base10_parse().ok().filter(|float: &f64| float.is_finite()),
            _ => None,
        },
        _ => None,
    }
}
