// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CDK::Metadata` and its property types.

use formwork::{Prop, Resource};

/// `AWS::CDK::Metadata`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cdk-metadata.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CDK::Metadata")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(identifier("Id"))]
#[non_exhaustive]
pub struct Metadata {
    /// `Analytics`: text.
    #[formwork(name = "Analytics")]
    pub analytics: Prop<String>,
    /// `Modules`: text.
    #[formwork(name = "Modules")]
    pub modules: Prop<String>,
}
