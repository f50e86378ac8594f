//! The resource types of `AWS::Lambda`.

#[cfg(all(feature = "iam", feature = "logs"))]
pub(crate) mod binary;
mod code;
mod layers;
#[cfg(all(feature = "iam", feature = "logs"))]
mod rust_function;

pub use code::NOT_AN_ARCHIVE;
pub use layers::Layers;
#[cfg(all(feature = "iam", feature = "logs"))]
pub use rust_function::{RustFunction, RustFunctionParts, RustFunctions};

pub use crate::generated::lambda::function::{Architecture, Runtime};
pub use crate::generated::lambda::*;
