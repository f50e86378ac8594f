// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Transfer::Agreement` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Transfer::Agreement`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-agreement.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Transfer::Agreement")]
#[formwork(attributes(
    agreement_id: kinds::OtherId = "AgreementId",
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("AgreementId", "ServerId"), create_only("ServerId"),
    read_permissions("transfer:DescribeAgreement"),
)]
#[non_exhaustive]
pub struct Agreement {
    /// `AccessRole`, required: an ARN, 20 to 2048 characters, matching `arn:.*role/.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-agreement.html#cfn-transfer-agreement-accessrole)
    #[formwork(
        name = "AccessRole", required, min_length = 20, max_length = 2048,
        pattern = "arn:.*role/.*",
    )]
    pub access_role: Prop<AnyArn>,
    /// `BaseDirectory`: text, at most 1024 characters, matching `^(|/.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-agreement.html#cfn-transfer-agreement-basedirectory)
    #[formwork(name = "BaseDirectory", max_length = 1024, pattern = "^(|/.*)$")]
    pub base_directory: Prop<String>,
    /// `CustomDirectories`: `CustomDirectories`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-agreement.html#cfn-transfer-agreement-customdirectories)
    #[formwork(name = "CustomDirectories")]
    pub custom_directories: Prop<CustomDirectories>,
    /// `Description`: text, 1 to 200 characters, matching `^[\u0021-\u007E]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-agreement.html#cfn-transfer-agreement-description)
    #[formwork(name = "Description", min_length = 1, max_length = 200, pattern = r"^[\u0021-\u007E]+$")]
    pub description: Prop<String>,
    /// `EnforceMessageSigning`: `EnforceMessageSigning`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-agreement.html#cfn-transfer-agreement-enforcemessagesigning)
    #[formwork(name = "EnforceMessageSigning")]
    pub enforce_message_signing: Prop<EnforceMessageSigning>,
    /// `LocalProfileId`, required: text, exactly 19 characters, matching `^p-([0-9a-f]{17})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-agreement.html#cfn-transfer-agreement-localprofileid)
    #[formwork(
        name = "LocalProfileId", required, min_length = 19, max_length = 19,
        pattern = "^p-([0-9a-f]{17})$",
    )]
    pub local_profile_id: Prop<String>,
    /// `PartnerProfileId`, required: text, exactly 19 characters, matching `^p-([0-9a-f]{17})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-agreement.html#cfn-transfer-agreement-partnerprofileid)
    #[formwork(
        name = "PartnerProfileId", required, min_length = 19, max_length = 19,
        pattern = "^p-([0-9a-f]{17})$",
    )]
    pub partner_profile_id: Prop<String>,
    /// `PreserveFilename`: `PreserveFilename`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-agreement.html#cfn-transfer-agreement-preservefilename)
    #[formwork(name = "PreserveFilename")]
    pub preserve_filename: Prop<PreserveFilename>,
    /// `ServerId`, required: `TransferServerId`, exactly 19 characters, matching `^s-([0-9a-f]{17})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-agreement.html#cfn-transfer-agreement-serverid)
    #[formwork(
        name = "ServerId", required, min_length = 19, max_length = 19,
        pattern = "^s-([0-9a-f]{17})$",
    )]
    pub server_id: Prop<accepts::TransferServerId>,
    /// `Status`: `AgreementStatus`. Variants: `Active`, `Inactive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-agreement.html#cfn-transfer-agreement-status)
    #[formwork(name = "Status")]
    pub status: Prop<AgreementStatus>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-agreement.html#cfn-transfer-agreement-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Transfer::Agreement`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AgreementStatus {
    /// `ACTIVE`
    #[formwork(name = "ACTIVE")]
    Active,
    /// `INACTIVE`
    #[formwork(name = "INACTIVE")]
    Inactive,
}

/// An object within `AWS::Transfer::Agreement`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomDirectories {
    /// `FailedFilesDirectory`, required: text, at most 1024 characters, matching `(|/.*)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-agreement-customdirectories.html#cfn-transfer-agreement-customdirectories-failedfilesdirectory)
    #[formwork(name = "FailedFilesDirectory", required, max_length = 1024, pattern = "(|/.*)")]
    pub failed_files_directory: Prop<String>,
    /// `MdnFilesDirectory`, required: text, at most 1024 characters, matching `(|/.*)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-agreement-customdirectories.html#cfn-transfer-agreement-customdirectories-mdnfilesdirectory)
    #[formwork(name = "MdnFilesDirectory", required, max_length = 1024, pattern = "(|/.*)")]
    pub mdn_files_directory: Prop<String>,
    /// `PayloadFilesDirectory`, required: text, at most 1024 characters, matching `(|/.*)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-agreement-customdirectories.html#cfn-transfer-agreement-customdirectories-payloadfilesdirectory)
    #[formwork(name = "PayloadFilesDirectory", required, max_length = 1024, pattern = "(|/.*)")]
    pub payload_files_directory: Prop<String>,
    /// `StatusFilesDirectory`, required: text, at most 1024 characters, matching `(|/.*)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-agreement-customdirectories.html#cfn-transfer-agreement-customdirectories-statusfilesdirectory)
    #[formwork(name = "StatusFilesDirectory", required, max_length = 1024, pattern = "(|/.*)")]
    pub status_files_directory: Prop<String>,
    /// `TemporaryFilesDirectory`, required: text, at most 1024 characters, matching `(|/.*)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-agreement-customdirectories.html#cfn-transfer-agreement-customdirectories-temporaryfilesdirectory)
    #[formwork(name = "TemporaryFilesDirectory", required, max_length = 1024, pattern = "(|/.*)")]
    pub temporary_files_directory: Prop<String>,
}

/// The listed values of some text within `AWS::Transfer::Agreement`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EnforceMessageSigning {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::Transfer::Agreement`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PreserveFilename {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
