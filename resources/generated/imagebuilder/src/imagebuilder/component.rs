// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ImageBuilder::Component` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Resource};

/// `AWS::ImageBuilder::Component`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-component.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ImageBuilder::Component", reference = kinds::ImageBuilderComponentArn)]
#[formwork(attributes(
    arn: kinds::ImageBuilderComponentArn = "Arn",
    encrypted: bool = "Encrypted",
    latest_version_arn: String = "LatestVersion.Arn",
    latest_version_major: String = "LatestVersion.Major",
    latest_version_minor: String = "LatestVersion.Minor",
    latest_version_patch: String = "LatestVersion.Patch",
    name: kinds::OtherId = "Name",
    r#type: String = "Type",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ImageBuilderComponentArn = Ref,
    accepts::ImageBuilderComponentArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only(
        "ChangeDescription", "Data", "Description", "KmsKeyId", "Name", "Platform", "SupportedOsVersions",
        "Uri", "Version",
    ),
    write_only("Data", "Uri"), read_permissions("imagebuilder:GetComponent", "kms:Decrypt"),
)]
#[non_exhaustive]
pub struct Component {
    /// `ChangeDescription`: text, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-component.html#cfn-imagebuilder-component-changedescription)
    #[formwork(name = "ChangeDescription", min_length = 1, max_length = 1024)]
    pub change_description: Prop<String>,
    /// `Data`: text, 1 to 16000 characters, matching `^[^\x00]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-component.html#cfn-imagebuilder-component-data)
    #[formwork(name = "Data", min_length = 1, max_length = 16000, pattern = r"^[^\x00]+$")]
    pub data: Prop<String>,
    /// `Description`: text, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-component.html#cfn-imagebuilder-component-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-component.html#cfn-imagebuilder-component-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 1024)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `Name`, required: text, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-component.html#cfn-imagebuilder-component-name)
    #[formwork(name = "Name", required, pattern = "^[-_A-Za-z-0-9][-_A-Za-z0-9 ]{1,126}[-_A-Za-z-0-9]$")]
    pub name: Prop<String>,
    /// `Platform`, required: `Platform`. Variants: `Windows`, `Linux`, `MacOs`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-component.html#cfn-imagebuilder-component-platform)
    #[formwork(name = "Platform", required)]
    pub platform: Prop<Platform>,
    /// `SupportedOsVersions`: a list, 1 to 25 items; each text, at least 1 character. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-component.html#cfn-imagebuilder-component-supportedosversions)
    #[formwork(name = "SupportedOsVersions", min_items = 1, max_items = 25, items(min_length = 1))]
    pub supported_os_versions: Prop<Vec<String>>,
    /// `Tags`: a map, keys matching `.{1,}`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-component.html#cfn-imagebuilder-component-tags)
    #[formwork(name = "Tags", key_pattern = ".{1,}")]
    pub tags: Prop<Map<String>>,
    /// `Uri`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-component.html#cfn-imagebuilder-component-uri)
    #[formwork(name = "Uri")]
    pub uri: Prop<String>,
    /// `Version`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-component.html#cfn-imagebuilder-component-version)
    #[formwork(name = "Version", required)]
    pub version: Prop<String>,
}

/// The listed values of some text within `AWS::ImageBuilder::Component`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Platform {
    /// `Windows`
    #[formwork(name = "Windows")]
    Windows,
    /// `Linux`
    #[formwork(name = "Linux")]
    Linux,
    /// `macOS`
    #[formwork(name = "macOS")]
    MacOs,
}
