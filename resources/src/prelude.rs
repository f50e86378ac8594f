//! The traits that add helpers to a stack or a scope: `use formwork_aws::prelude::*`.

#[cfg(all(feature = "apigatewayv2", feature = "lambda"))]
pub use crate::apigatewayv2::HttpApis as _;
#[cfg(feature = "iam")]
pub use crate::connect::Connections as _;
#[cfg(feature = "ec2")]
pub use crate::ec2::Networks as _;
#[cfg(feature = "iam")]
pub use crate::iam::Grants as _;
#[cfg(feature = "lambda")]
pub use crate::lambda::Layers as _;
#[cfg(all(feature = "iam", feature = "lambda", feature = "logs"))]
pub use crate::lambda::RustFunctions as _;
#[cfg(all(feature = "iam", feature = "lambda", feature = "logs"))]
pub use crate::provider::Providers as _;

#[cfg(any(feature = "ec2", feature = "iam", feature = "lambda"))]
pub(crate) mod sealed {
    pub trait Sealed {}

    impl Sealed for formwork::Scope {}
}
