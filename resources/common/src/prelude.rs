//! The traits that add helpers to a stack or a scope: `use formwork_aws::prelude::*`.

#[cfg(all(feature = "apigateway", feature = "iam", feature = "lambda"))]
pub use crate::apigateway::RestApis as _;
#[cfg(all(feature = "apigatewayv2", feature = "lambda"))]
pub use crate::apigatewayv2::HttpApis as _;
#[cfg(all(
    feature = "apigatewayv2",
    feature = "certificatemanager",
    feature = "lambda",
    feature = "route53"
))]
pub use crate::apigatewayv2::HttpDomains as _;
#[cfg(all(feature = "autoscaling", feature = "ec2", feature = "iam"))]
pub use crate::autoscaling::InstanceGroups as _;
#[cfg(all(feature = "cloudfront", feature = "iam", feature = "lambda", feature = "s3"))]
pub use crate::cloudfront::StaticSites as _;
#[cfg(feature = "iam")]
pub use crate::connections::Connections as _;
#[cfg(feature = "ec2")]
pub use crate::ec2::Networks as _;
#[cfg(all(feature = "ec2", feature = "ecs", feature = "iam", feature = "logs"))]
pub use crate::ecs::FargateServices as _;
#[cfg(all(
    feature = "applicationautoscaling",
    feature = "ec2",
    feature = "ecs",
    feature = "iam",
    feature = "logs"
))]
pub use crate::ecs::TaskScalings as _;
#[cfg(all(feature = "ec2", feature = "elasticloadbalancingv2", feature = "iam"))]
pub use crate::elasticloadbalancingv2::Balancers as _;
#[cfg(feature = "iam")]
pub use crate::iam::Grants as _;
#[cfg(all(feature = "iam", feature = "lambda"))]
pub use crate::lambda::Aliases as _;
#[cfg(all(feature = "iam", feature = "lambda", feature = "logs"))]
pub use crate::lambda::Functions as _;
#[cfg(feature = "lambda")]
pub use crate::lambda::Layers as _;
#[cfg(all(feature = "iam", feature = "lambda", feature = "logs"))]
pub use crate::lambda::RustFunctions as _;
#[cfg(all(feature = "iam", feature = "lambda", feature = "logs"))]
pub use crate::provider::Providers as _;
#[cfg(all(feature = "ec2", feature = "rds"))]
pub use crate::rds::Databases as _;
#[cfg(feature = "route53")]
pub use crate::route53::AliasRecords as _;
#[cfg(all(feature = "iam", feature = "lambda", feature = "s3"))]
pub use crate::s3::BucketFiles as _;
#[cfg(all(feature = "iam", feature = "stepfunctions"))]
pub use crate::stepfunctions::Workflows as _;

#[cfg(any(feature = "ec2", feature = "iam", feature = "lambda", feature = "route53"))]
pub(crate) mod sealed {
    pub trait Sealed {}

    impl Sealed for formwork::Scope {}
}
