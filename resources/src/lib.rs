//! Every AWS CloudFormation resource type, as a typed [`formwork`] struct.
//!
//! A service is a module, behind the feature of its name. `AWS::SQS::Queue` is `sqs::Queue`, and the
//! types of its properties are in `sqs::queue`. [`kinds`] says what a string token means, and
//! [`accepts`] which of those a property takes.

#[rustfmt::skip]
mod generated;

#[cfg(all(feature = "lambda", any(all(feature = "apigateway", feature = "iam"), feature = "apigatewayv2")))]
mod apigateway_routes;
#[cfg(feature = "iam")]
pub mod connections;
mod part;
pub mod prelude;
#[cfg(all(feature = "iam", feature = "lambda", feature = "logs"))]
pub mod provider;
mod shorthand;

pub use generated::*;
pub use part::INVALID_PART;

// Each of these takes the place of a generated module, re-exports it and adds to it. A name that is
// declared there wins over any that a later schema brings.
#[cfg(all(feature = "apigateway", feature = "iam", feature = "lambda"))]
pub mod apigateway;
#[cfg(all(feature = "apigatewayv2", feature = "lambda"))]
pub mod apigatewayv2;
#[cfg(all(feature = "autoscaling", feature = "ec2", feature = "iam"))]
pub mod autoscaling;
#[cfg(all(feature = "cloudfront", feature = "iam", feature = "lambda", feature = "s3"))]
pub mod cloudfront;
#[cfg(feature = "cloudwatch")]
pub mod cloudwatch;
#[cfg(feature = "dynamodb")]
pub mod dynamodb;
#[cfg(feature = "ec2")]
pub mod ec2;
#[cfg(all(feature = "ecs", feature = "ec2", feature = "iam", feature = "logs"))]
pub mod ecs;
#[cfg(all(feature = "elasticloadbalancingv2", feature = "ec2", feature = "iam"))]
pub mod elasticloadbalancingv2;
#[cfg(feature = "iam")]
pub mod iam;
#[cfg(feature = "lambda")]
pub mod lambda;
#[cfg(feature = "logs")]
pub mod logs;
#[cfg(all(feature = "rds", feature = "ec2"))]
pub mod rds;
#[cfg(feature = "route53")]
pub mod route53;
#[cfg(all(feature = "s3", feature = "iam"))]
pub mod s3;
#[cfg(all(feature = "stepfunctions", feature = "iam"))]
pub mod stepfunctions;
