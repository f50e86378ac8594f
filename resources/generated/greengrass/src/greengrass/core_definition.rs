// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Greengrass::CoreDefinition` and its property types.

use crate::kinds;
use formwork::{AnyArn, Map, Prop, Property, Resource};

/// `AWS::Greengrass::CoreDefinition`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-coredefinition.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Greengrass::CoreDefinition")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: String = "Id",
    latest_version_arn: String = "LatestVersionArn",
    name: kinds::OtherId = "Name",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("InitialVersion"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
    ),
)]
#[non_exhaustive]
pub struct CoreDefinition {
    /// `InitialVersion`: `CoreDefinitionVersion`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-coredefinition.html#cfn-greengrass-coredefinition-initialversion)
    #[formwork(name = "InitialVersion")]
    pub initial_version: Prop<CoreDefinitionVersion>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-coredefinition.html#cfn-greengrass-coredefinition-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-coredefinition.html#cfn-greengrass-coredefinition-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::Greengrass::CoreDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Core {
    /// `CertificateArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-coredefinition-core.html#cfn-greengrass-coredefinition-core-certificatearn)
    #[formwork(name = "CertificateArn", required)]
    pub certificate_arn: Prop<AnyArn>,
    /// `Id`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-coredefinition-core.html#cfn-greengrass-coredefinition-core-id)
    #[formwork(name = "Id", required)]
    pub id: Prop<String>,
    /// `SyncShadow`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-coredefinition-core.html#cfn-greengrass-coredefinition-core-syncshadow)
    #[formwork(name = "SyncShadow")]
    pub sync_shadow: Prop<bool>,
    /// `ThingArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-coredefinition-core.html#cfn-greengrass-coredefinition-core-thingarn)
    #[formwork(name = "ThingArn", required)]
    pub thing_arn: Prop<AnyArn>,
}

/// An object within `AWS::Greengrass::CoreDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct CoreDefinitionVersion {
    /// `Cores`, required: a list; each `Core`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-coredefinition-coredefinitionversion.html#cfn-greengrass-coredefinition-coredefinitionversion-cores)
    #[formwork(name = "Cores", required)]
    pub cores: Prop<Vec<Core>>,
}
