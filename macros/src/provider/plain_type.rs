//! The plain type for the `T` of a `Prop<T>`.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Attribute, Ident, PathArguments, Type};

use super::model_name;
use crate::derive::arguments;
use crate::errors::Errors;

/// What `#[model(..)]` on a member says of its type.
#[derive(Clone, Copy, Default)]
pub struct Hints {
    is_text: bool,
    is_boxed: bool,
}

impl Hints {
    /// Removes the attribute, which the derive would not know.
    pub fn take(attributes: &mut Vec<Attribute>, errors: &mut Errors) -> Self {
        let mut hints = Self::default();
        for attribute in attributes.extract_if(.., |attribute| attribute.path().is_ident("model")) {
            let Some(list) = errors.keep(attribute.meta.require_list()) else { continue };
            for argument in arguments::parse(list.tokens.clone(), errors) {
                let taken = match argument.key.as_str() {
                    "text" => argument.flag().map(|()| hints.is_text = true),
                    "boxed" => argument.flag().map(|()| hints.is_boxed = true),
                    _ => Err(argument.unknown("a field of a model")),
                };
                errors.keep(taken);
            }
        }
        hints
    }
}

pub fn of(value_type: &TokenStream, owner: &Ident, hints: Hints) -> syn::Result<TokenStream> {
    if value_type.is_empty() {
        return Ok(TokenStream::new());
    }
    let value_type: Type = syn::parse2(value_type.clone())?;
    let plain = convert(&value_type, &|named| if hints.is_text { text() } else { twin_of(named) })?;
    let contains_itself = matches!(&value_type, Type::Path(named) if named.path.is_ident(owner));
    Ok(if hints.is_boxed || contains_itself { quote!(::std::boxed::Box<#plain>) } else { plain })
}

/// An attribute is never a struct, so any name in its type is a kind.
pub fn of_attribute(value_type: &Type) -> syn::Result<TokenStream> {
    convert(value_type, &|_| text())
}

pub fn text() -> TokenStream {
    quote!(::std::string::String)
}

fn twin_of(path: &syn::Path) -> TokenStream {
    let mut path = path.clone();
    if let Some(last) = path.segments.last_mut() {
        last.ident = model_name(&last.ident);
    }
    path.into_token_stream()
}

fn convert(value_type: &Type, named: &dyn Fn(&syn::Path) -> TokenStream) -> syn::Result<TokenStream> {
    let unknown = || syn::Error::new_spanned(value_type, "this type has no plain form");
    let path = match value_type {
        Type::Group(group) => return convert(&group.elem, named),
        Type::Path(written) => &written.path,
        _ => return Err(unknown()),
    };
    let mut backwards = path.segments.iter().rev();
    let last = backwards.next().ok_or_else(unknown)?;
    if backwards.next().is_some_and(|module| module.ident == "kinds" || module.ident == "accepts") {
        return Ok(text());
    }
    let item = match &last.arguments {
        PathArguments::AngleBracketed(inner) => {
            Some(convert(&syn::parse2(inner.args.to_token_stream())?, named)?)
        }
        _ => None,
    };
    Ok(match (last.ident.to_string().as_str(), item) {
        ("Vec", Some(item)) => quote!(::std::vec::Vec<#item>),
        ("Map", Some(item)) => quote!(::std::collections::BTreeMap<::std::string::String, #item>),
        (_, Some(_)) => return Err(unknown()),
        ("String" | "AnyArn", None) => text(),
        ("i64" | "f64" | "bool", None) => last.to_token_stream(),
        ("Json" | "Scalar", None) => quote!(::formwork_provider::Value),
        (_, None) => named(path),
    })
}
