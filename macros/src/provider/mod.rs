//! `#[model]`: beside a type of the app, its twin of plain values for a provider's handlers.
//!
//! It is an attribute and not a derive, so that it can keep the type itself out of the handlers' build. There
//! `formwork` is absent, so all that it knows of a field's type is how that is written.

mod emit_enum;
mod emit_resource;
mod emit_struct;
mod plain_type;

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::punctuated::Punctuated;
use syn::{Attribute, Data, DeriveInput, Ident, Path, Token};

use self::plain_type::Hints;
use crate::derive::model::{Body, Item, Member};
use crate::derive::{Derive, arguments};
use crate::errors::Errors;

/// A field or a variant of the twin.
struct PlainMember<'a> {
    member: &'a Member,
    plain_type: TokenStream,
}

pub fn expand(arguments: TokenStream, input: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let parsed = errors.keep(syn::parse2::<DeriveInput>(input));
    let mut output = parsed.map_or_else(TokenStream::new, |mut input| {
        let twin = twin(arguments, &mut input, &mut errors);
        quote!(#[cfg(feature = "app")] #input #twin)
    });
    output.extend(errors.finish().err().map(syn::Error::into_compile_error));
    output
}

fn twin(arguments: TokenStream, input: &mut DeriveInput, errors: &mut Errors) -> Option<TokenStream> {
    let hints: Vec<_> =
        member_attributes(input).into_iter().map(|given| Hints::take(given, errors)).collect();
    let item = Item::parse(errors.keep(derive_of(input))?, input.clone(), errors)?;
    let mut no_echo = false;
    for argument in arguments::parse(arguments, errors) {
        match argument.key.as_str() {
            "no_echo" if emit_resource::is_custom(&item) => no_echo = errors.keep(argument.flag()).is_some(),
            _ => errors.push(argument.unknown("this item")),
        }
    }
    let members = item.members.iter().zip(hints).map(|(member, hints)| PlainMember {
        member,
        plain_type: errors.keep(plain_type::of(&member.value_type, &item.name, hints)).unwrap_or_default(),
    });
    let members: Vec<_> = members.collect();
    Some(match (item.body, &item.resource) {
        (Body::Struct, Some(resource)) => {
            emit_resource::emit(&item, resource, &members, no_echo, input, errors)
        }
        (Body::Struct, None) => emit_struct::property(&item, &members),
        (Body::Union { untagged }, _) => emit_enum::union(&item, &members, untagged),
        (Body::Values, _) => emit_enum::values(&item),
    })
}

fn member_attributes(input: &mut DeriveInput) -> Vec<&mut Vec<Attribute>> {
    match &mut input.data {
        Data::Struct(data) => data.fields.iter_mut().map(|field| &mut field.attrs).collect(),
        Data::Enum(data) => data.variants.iter_mut().map(|variant| &mut variant.attrs).collect(),
        Data::Union(_) => Vec::new(),
    }
}

fn derive_of(input: &DeriveInput) -> syn::Result<Derive> {
    let lists = input.attrs.iter().filter(|attribute| attribute.path().is_ident("derive"));
    let paths = lists.flat_map(|list| list.parse_args_with(Punctuated::<Path, Token![,]>::parse_terminated));
    let found = paths.flatten().find_map(|path| match path.segments.last()?.ident.to_string().as_str() {
        "Resource" => Some(Derive::Resource),
        "Property" => Some(Derive::Property),
        "Enum" => Some(Derive::Enum),
        _ => None,
    });
    let cause = "`#[model]` goes above a `#[derive(Resource)]`, `#[derive(Property)]` or `#[derive(Enum)]`";
    found.ok_or_else(|| syn::Error::new(input.ident.span(), cause))
}

fn model_name(name: &Ident) -> Ident {
    format_ident!("{name}Model")
}

/// `Plain` from the bodies of its two functions, serde's traits through it, and `more`. All may name `__fw`.
fn implement(name: &Ident, from_json: TokenStream, to_json: TokenStream, more: TokenStream) -> TokenStream {
    quote! {
        #[allow(deprecated, unused_mut, clippy::too_many_arguments, clippy::new_without_default)]
        const _: () = {
            use ::formwork_provider::__private as __fw;
            use ::core::result::Result::{self as Result_, Ok};
            impl __fw::Plain for #name {
                fn from_json(json: &__fw::Value) -> __fw::Read<Self> { #from_json }
                fn to_json(&self) -> __fw::Value { #to_json }
            }
            impl __fw::serde::Serialize for #name {
                fn serialize<S_: __fw::serde::Serializer>(&self, serializer: S_) -> Result_<S_::Ok, S_::Error> {
                    __fw::serialize(self, serializer)
                }
            }
            impl<'de> __fw::serde::Deserialize<'de> for #name {
                fn deserialize<D_: __fw::serde::Deserializer<'de>>(deserializer: D_) -> Result_<Self, D_::Error> {
                    __fw::deserialize(deserializer)
                }
            }
            #more
        };
    }
}
