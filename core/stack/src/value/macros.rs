//! The macros that make values and declare kinds.

/// Builds a string from literals and tokens, with the placeholders of `format!` but no format options.
///
/// ```
/// # use formwork::prelude::*;
/// let region = pseudo::region();
/// let host = text!("api.{region}.{}:{}", pseudo::url_suffix(), 443);
/// ```
#[macro_export]
macro_rules! text {
    ($($input:tt)*) => { $crate::__private::text!($crate $($input)*) };
}

/// Builds a JSON document. A value or a key may be any expression, tokens included; `None` is left out.
///
/// ```
/// # use formwork::prelude::*;
/// let document = json!({ "region": pseudo::region(), "ports": [80, 443], "note": null });
/// ```
#[macro_export]
macro_rules! json {
    ($($input:tt)*) => { $crate::__private::json!($crate $($input)*) };
}

/// A number or a string that `cargo build` checks against the range or the length of its property.
///
/// `cargo check` does not evaluate it. A plain literal gets the same check at synth.
///
/// ```
/// # use formwork::prelude::*;
/// #[derive(formwork::Property)]
/// struct Retry {
///     #[formwork(min = 0, max = 900)]
///     delay: formwork::Prop<i64>,
/// }
/// let retry = Retry::new().delay(lit!(30));
/// ```
#[macro_export]
macro_rules! lit {
    ($($input:tt)*) => { $crate::__private::lit!($crate $($input)*) };
}

/// A list whose items differ in Rust type. An array or a `Vec` serves where they do not.
///
/// ```
/// # use formwork::prelude::*;
/// let regions: Token<Vec<String>> = Token::new(list!["us-east-1", pseudo::region()]);
/// ```
#[macro_export]
macro_rules! list {
    ($($item:expr),* $(,)?) => { $crate::__private::Items::empty()$(.and($item))* };
}

/// A map, or a list of tags, whose values differ in Rust type. An array of pairs serves where they do not.
///
/// ```
/// # use formwork::prelude::*;
/// let variables: Token<formwork::Map<String>> = Token::new(map! { "MODE" => "fast", "REGION" => pseudo::region() });
/// ```
#[macro_export]
macro_rules! map {
    ($($key:expr => $value:expr),* $(,)?) => { $crate::__private::Items::empty()$(.and(($key, $value)))* };
}

/// Declares kinds of string token.
///
/// ```
/// formwork::kinds! {
///     /// An ARN, so `AnyArn` takes it.
///     pub ClusterArn: Arn;
///     pub ClusterName;
///     /// A kind with a parameter type.
///     pub VpcId = "AWS::EC2::VPC::Id";
/// }
/// ```
#[macro_export]
macro_rules! kinds {
    ($($(#[$attribute:meta])* $visibility:vis $name:ident $(: $arn:ident)? $(= $parameter_type:literal)?;)*) => {$(
        $crate::__kind!($(#[$attribute])* $visibility $name);
        #[allow(deprecated)] impl $crate::Accepts<$name> for $name {}
        $(#[allow(deprecated)] impl $crate::$arn for $name {})?
        $(#[allow(deprecated)] impl $crate::ParameterKind for $name {
            const PARAMETER_TYPE: &'static str = $parameter_type;
        })?
    )*};
}

/// Declares sets of kinds, for properties. Each also takes literals and tokens of no kind.
///
/// ```
/// formwork::kinds! { pub ClusterArn: Arn; pub ClusterName; }
/// formwork::kind_sets! { pub Cluster = ClusterArn | ClusterName; }
/// ```
#[macro_export]
macro_rules! kind_sets {
    ($($(#[$attribute:meta])* $visibility:vis $name:ident = $($kind:path)|+;)*) => {$(
        $crate::__kind!($(#[$attribute])* $visibility $name);
        #[allow(deprecated)] #[diagnostic::do_not_recommend] impl $crate::Accepts<$name> for $name {}
        // The compiler's help lists these impls. With none to list, it would list those of every other type.
        $(#[allow(deprecated)] impl $crate::Accepts<$kind> for $name {})+
    )*};
}

#[doc(hidden)]
#[macro_export]
macro_rules! __kind {
    ($(#[$attribute:meta])* $visibility:vis $name:ident) => {
        $(#[$attribute])*
        $visibility enum $name {}
        #[allow(deprecated)]
        impl $crate::ValueType for $name {}
        #[allow(deprecated)]
        impl $crate::Kind for $name {}
        #[allow(deprecated)]
        #[diagnostic::do_not_recommend]
        impl $crate::Accepts<str> for $name {}
        #[allow(deprecated)]
        #[diagnostic::do_not_recommend]
        impl $crate::Accepts<::std::string::String> for $name {}
    };
}
