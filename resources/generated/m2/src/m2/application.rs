// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::M2::Application` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource, Token};

/// `AWS::M2::Application`.
///
/// `Ref` gives its `ApplicationArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-application.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::M2::Application", reference = kinds::OtherArn)]
#[formwork(attributes(
    application_arn: kinds::OtherArn = "ApplicationArn",
    application_id: kinds::M2ApplicationId = "ApplicationId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::M2ApplicationId = "ApplicationId",
    accepts::M2ApplicationId = "ApplicationId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("ApplicationArn"),
    create_only("EngineType", "KmsKeyId", "Name", "RoleArn"), write_only("Definition"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "me-central-1", "mx-central-1",
    ),
    read_permissions("m2:GetApplication", "m2:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Application {
    /// `Definition`: `Definition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-application.html#cfn-m2-application-definition)
    #[formwork(name = "Definition")]
    pub definition: Prop<Definition>,
    /// `Description`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-application.html#cfn-m2-application-description)
    #[formwork(name = "Description", max_length = 500)]
    pub description: Prop<String>,
    /// `EngineType`, required: `EngineType`. Variants: `Microfocus`, `Bluage`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-application.html#cfn-m2-application-enginetype)
    #[formwork(name = "EngineType", required)]
    pub engine_type: Prop<EngineType>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-application.html#cfn-m2-application-kmskeyid)
    #[formwork(name = "KmsKeyId", max_length = 2048)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `Name`, required: text, matching `^[A-Za-z0-9][A-Za-z0-9_\-]{1,59}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-application.html#cfn-m2-application-name)
    #[formwork(name = "Name", required, pattern = r"^[A-Za-z0-9][A-Za-z0-9_\-]{1,59}$")]
    pub name: Prop<String>,
    /// `RoleArn`: `RoleArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-application.html#cfn-m2-application-rolearn)
    #[formwork(
        name = "RoleArn",
        pattern = r"^arn:(aws|aws-cn|aws-iso|aws-iso-[a-z]{1}|aws-us-gov|aws[a-z\-]*):[A-Za-z0-9][A-Za-z0-9_/.-]{0,62}:([a-z]{2}-((iso[a-z]{0,1}-)|(gov-)){0,1}[a-z]+-[0-9]|):[0-9]{12}:[A-Za-z0-9/][A-Za-z0-9:_/+=,@.-]{0,1023}$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a map, at most 200 items, keys matching `^(?!aws:).+$`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-application.html#cfn-m2-application-tags)
    #[formwork(name = "Tags", max_items = 200, key_pattern = "^(?!aws:).+$", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum Definition {
    /// `S3Location`: text, matching `^\S{1,2000}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-m2-application-definition.html#cfn-m2-application-definition-s3location)
    #[formwork(name = "S3Location", pattern = r"^\S{1,2000}$")]
    S3Location(Token<String>),
    /// `Content`: text, 1 to 6500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-m2-application-definition.html#cfn-m2-application-definition-content)
    #[formwork(name = "Content", min_length = 1, max_length = 6500)]
    Content(Token<String>),
}

/// The listed values of some text within `AWS::M2::Application` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum EngineType {
    /// `microfocus`
    #[formwork(name = "microfocus")]
    Microfocus,
    /// `bluage`
    #[formwork(name = "bluage")]
    Bluage,
}
