//! Every AWS CloudFormation resource type, as a typed [`formwork`] struct.
//!
//! A service is a module, behind the feature of its name. `AWS::SQS::Queue` is `sqs::Queue`, and the
//! types of its properties are in `sqs::queue`. [`kinds`] says what a string token means, and
//! [`accepts`] which of those a property takes.

#[rustfmt::skip]
mod generated;

#[cfg(feature = "iam")]
pub mod connect;
pub mod prelude;
#[cfg(all(feature = "iam", feature = "lambda", feature = "logs"))]
pub mod provider;
mod shorthand;

pub use generated::*;

// Each of these takes the place of a generated module, re-exports it and adds to it. A name that is
// declared there wins over any that a later schema brings.
#[cfg(all(feature = "apigatewayv2", feature = "lambda"))]
pub mod apigatewayv2;
#[cfg(feature = "ec2")]
pub mod ec2;
#[cfg(feature = "iam")]
pub mod iam;
#[cfg(feature = "lambda")]
pub mod lambda;
#[cfg(feature = "logs")]
pub mod logs;
