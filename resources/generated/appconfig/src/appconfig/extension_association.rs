// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppConfig::ExtensionAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Resource};

pub use super::environment::Tag;
pub use super::environment::TagBuilder;

/// `AWS::AppConfig::ExtensionAssociation`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-extensionassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppConfig::ExtensionAssociation", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    extension_arn: String = "ExtensionArn",
    id: kinds::OtherId = "Id",
    resource_arn: String = "ResourceArn",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    create_only("ExtensionIdentifier", "ExtensionVersionNumber", "ResourceIdentifier"),
    write_only("ExtensionIdentifier", "ResourceIdentifier"),
    read_permissions("appconfig:GetExtensionAssociation", "appconfig:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ExtensionAssociation {
    /// `ExtensionIdentifier`: `AppConfigExtensionId` or `AppConfigExtensionArn`, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-extensionassociation.html#cfn-appconfig-extensionassociation-extensionidentifier)
    #[formwork(name = "ExtensionIdentifier", min_length = 1, max_length = 2048)]
    pub extension_identifier: Prop<accepts::AppConfigExtensionIdOrArn>,
    /// `ExtensionVersionNumber`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-extensionassociation.html#cfn-appconfig-extensionassociation-extensionversionnumber)
    #[formwork(name = "ExtensionVersionNumber")]
    pub extension_version_number: Prop<i64>,
    /// `Parameters`: a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-extensionassociation.html#cfn-appconfig-extensionassociation-parameters)
    #[formwork(name = "Parameters", key_pattern = "^.+$")]
    pub parameters: Prop<Map<String>>,
    /// `ResourceIdentifier`: text, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-extensionassociation.html#cfn-appconfig-extensionassociation-resourceidentifier)
    #[formwork(name = "ResourceIdentifier", min_length = 1, max_length = 2048)]
    pub resource_identifier: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-extensionassociation.html#cfn-appconfig-extensionassociation-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
