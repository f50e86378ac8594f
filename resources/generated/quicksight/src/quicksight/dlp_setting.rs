// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::DLPSetting` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::action_connector::Tag;
pub use super::action_connector::TagBuilder;

/// `AWS::QuickSight::DLPSetting`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dlpsetting.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::DLPSetting")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("AwsAccountId", "DlpSettingId"),
    physical_name("AwsAccountId", "DlpSettingId"), create_only("AwsAccountId", "DlpSettingId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "il-central-1", "me-central-1", "mx-central-1", "us-east-2", "us-gov-east-1",
        "us-west-1",
    ),
    read_permissions("quicksight:DescribeDlpSetting", "quicksight:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DlpSetting {
    /// `AwsAccountId`: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dlpsetting.html#cfn-quicksight-dlpsetting-awsaccountid)
    #[formwork(name = "AwsAccountId", min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub aws_account_id: Prop<accepts::AccountId>,
    /// `DlpSettingId`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9\-_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dlpsetting.html#cfn-quicksight-dlpsetting-dlpsettingid)
    #[formwork(
        name = "DlpSettingId", required, min_length = 1, max_length = 256,
        pattern = r"^[a-zA-Z0-9\-_]+$",
    )]
    pub dlp_setting_id: Prop<String>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dlpsetting.html#cfn-quicksight-dlpsetting-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `Name`, required: text, 1 to 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dlpsetting.html#cfn-quicksight-dlpsetting-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 255,
        pattern = r"^[A-Za-z0-9](?:[\w- &]*[A-Za-z0-9])?$",
    )]
    pub name: Prop<String>,
    /// `ProviderConfig`, required: `ProviderConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dlpsetting.html#cfn-quicksight-dlpsetting-providerconfig)
    #[formwork(name = "ProviderConfig", required)]
    pub provider_config: Prop<ProviderConfig>,
    /// `ProviderOutageAction`, required: `DlpAction`. Variants: `Allow`, `Warn`, `Block`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dlpsetting.html#cfn-quicksight-dlpsetting-provideroutageaction)
    #[formwork(name = "ProviderOutageAction", required)]
    pub provider_outage_action: Prop<DlpAction>,
    /// `ProviderType`, required: `DlpProviderType`. Variants: `MicrosoftPurview`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dlpsetting.html#cfn-quicksight-dlpsetting-providertype)
    #[formwork(name = "ProviderType", required)]
    pub provider_type: Prop<DlpProviderType>,
    /// `Tags`: a list, 1 to 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dlpsetting.html#cfn-quicksight-dlpsetting-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::QuickSight::DLPSetting`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DlpAction {
    /// `ALLOW`
    #[formwork(name = "ALLOW")]
    Allow,
    /// `WARN`
    #[formwork(name = "WARN")]
    Warn,
    /// `BLOCK`
    #[formwork(name = "BLOCK")]
    Block,
}

/// The listed values of some text within `AWS::QuickSight::DLPSetting`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DlpProviderType {
    /// `MICROSOFT_PURVIEW`
    #[formwork(name = "MICROSOFT_PURVIEW")]
    MicrosoftPurview,
}

/// An object within `AWS::QuickSight::DLPSetting`.
#[derive(Property)]
#[non_exhaustive]
pub struct LabelActionMapping {
    /// `Action`, required: `DlpAction`. Variants: `Allow`, `Warn`, `Block`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dlpsetting-labelactionmapping.html#cfn-quicksight-dlpsetting-labelactionmapping-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<DlpAction>,
    /// `LabelId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dlpsetting-labelactionmapping.html#cfn-quicksight-dlpsetting-labelactionmapping-labelid)
    #[formwork(name = "LabelId", required, min_length = 1, max_length = 512)]
    pub label_id: Prop<String>,
    /// `LabelName`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dlpsetting-labelactionmapping.html#cfn-quicksight-dlpsetting-labelactionmapping-labelname)
    #[formwork(name = "LabelName", required, min_length = 1, max_length = 512)]
    pub label_name: Prop<String>,
}

/// An object within `AWS::QuickSight::DLPSetting`.
#[derive(Property)]
#[non_exhaustive]
pub struct MicrosoftPurviewCredentials {
    /// `SecretArn`, required: `SecretArn`, matching `^arn:aws(-[\w]+)*:secretsmanager:[a-z0-9\-]+:\d{12}:secret:.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dlpsetting-microsoftpurviewcredentials.html#cfn-quicksight-dlpsetting-microsoftpurviewcredentials-secretarn)
    #[formwork(
        name = "SecretArn", required,
        pattern = r"^arn:aws(-[\w]+)*:secretsmanager:[a-z0-9\-]+:\d{12}:secret:.+$",
    )]
    pub secret_arn: Prop<accepts::SecretArn>,
}

/// An object within `AWS::QuickSight::DLPSetting`.
#[derive(Property)]
#[non_exhaustive]
pub struct MicrosoftPurviewProviderConfig {
    /// `Credentials`, required: `MicrosoftPurviewCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dlpsetting-microsoftpurviewproviderconfig.html#cfn-quicksight-dlpsetting-microsoftpurviewproviderconfig-credentials)
    #[formwork(name = "Credentials", required)]
    pub credentials: Prop<MicrosoftPurviewCredentials>,
    /// `LabelActionMappings`, required: a list, at most 100 items; each `LabelActionMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dlpsetting-microsoftpurviewproviderconfig.html#cfn-quicksight-dlpsetting-microsoftpurviewproviderconfig-labelactionmappings)
    #[formwork(name = "LabelActionMappings", required, max_items = 100)]
    pub label_action_mappings: Prop<Vec<LabelActionMapping>>,
    /// `UnmappedAction`, required: `DlpAction`. Variants: `Allow`, `Warn`, `Block`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dlpsetting-microsoftpurviewproviderconfig.html#cfn-quicksight-dlpsetting-microsoftpurviewproviderconfig-unmappedaction)
    #[formwork(name = "UnmappedAction", required)]
    pub unmapped_action: Prop<DlpAction>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ProviderConfig {
    /// `MicrosoftPurview`: `MicrosoftPurviewProviderConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dlpsetting-providerconfig.html#cfn-quicksight-dlpsetting-providerconfig-microsoftpurview)
    #[formwork(name = "MicrosoftPurview")]
    MicrosoftPurview(Token<MicrosoftPurviewProviderConfig>),
}
