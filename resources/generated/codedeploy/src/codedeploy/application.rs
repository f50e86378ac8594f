// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CodeDeploy::Application` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::CodeDeploy::Application`.
///
/// `Ref` gives its `ApplicationName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-application.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CodeDeploy::Application", reference = kinds::CodeDeployApplicationName)]
#[formwork(attributes(
    application_name: kinds::CodeDeployApplicationName = Ref,
))]
#[formwork(stands_for(
    kinds::CodeDeployApplicationName = Ref,
    accepts::CodeDeployApplicationName = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ApplicationName"), physical_name("ApplicationName"),
    create_only("ApplicationName", "ComputePlatform"),
    read_permissions("codedeploy:GetApplication", "codedeploy:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Application {
    /// `ApplicationName`: text, 1 to 100 characters, matching `^[A-Za-z0-9+=,.@_-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-application.html#cfn-codedeploy-application-applicationname)
    #[formwork(
        name = "ApplicationName", min_length = 1, max_length = 100,
        pattern = "^[A-Za-z0-9+=,.@_-]*$",
    )]
    pub application_name: Prop<String>,
    /// `ComputePlatform`: `ComputePlatform`. Variants: `Ecs`, `Lambda`, `Server`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-application.html#cfn-codedeploy-application-computeplatform)
    #[formwork(name = "ComputePlatform")]
    pub compute_platform: Prop<ComputePlatform>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-application.html#cfn-codedeploy-application-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::CodeDeploy::Application` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ComputePlatform {
    /// `ECS`
    #[formwork(name = "ECS")]
    Ecs,
    /// `Lambda`
    #[formwork(name = "Lambda")]
    Lambda,
    /// `Server`
    #[formwork(name = "Server")]
    Server,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
