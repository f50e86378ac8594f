// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::LimitsProfile` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::QuickSight::LimitsProfile`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-limitsprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::LimitsProfile")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    profile_id: kinds::OtherId = "ProfileId",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    identifier("AccountId", "ProfileId"), create_only("AccountId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "us-east-2",
        "us-gov-east-1", "us-west-1",
    ),
    read_permissions("quicksight:DescribeLimitsProfile"),
)]
#[non_exhaustive]
pub struct LimitsProfile {
    /// `AccountId`, required: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-limitsprofile.html#cfn-quicksight-limitsprofile-accountid)
    #[formwork(name = "AccountId", required, min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub account_id: Prop<accepts::AccountId>,
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-limitsprofile.html#cfn-quicksight-limitsprofile-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `ProfileName`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-limitsprofile.html#cfn-quicksight-limitsprofile-profilename)
    #[formwork(name = "ProfileName", required, min_length = 1, max_length = 256)]
    pub profile_name: Prop<String>,
    /// `ResourceLimits`, required: a map, keys matching `.+`; each `ProfileLimitValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-limitsprofile.html#cfn-quicksight-limitsprofile-resourcelimits)
    #[formwork(name = "ResourceLimits", required, key_pattern = ".+")]
    pub resource_limits: Prop<Map<ProfileLimitValue>>,
}

/// The listed values of some text within `AWS::QuickSight::LimitsProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LimitUnit {
    /// `MB`
    #[formwork(name = "MB")]
    Mb,
    /// `GB`
    #[formwork(name = "GB")]
    Gb,
    /// `HOURS`
    #[formwork(name = "HOURS")]
    Hours,
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
}

/// An object within `AWS::QuickSight::LimitsProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProfileLimitValue {
    /// `MaxValue`, required: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-limitsprofile-profilelimitvalue.html#cfn-quicksight-limitsprofile-profilelimitvalue-maxvalue)
    #[formwork(name = "MaxValue", required, min = 0)]
    pub max_value: Prop<f64>,
    /// `Unit`, required: `LimitUnit`. Variants: `Mb`, `Gb`, `Hours`, `Days`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-limitsprofile-profilelimitvalue.html#cfn-quicksight-limitsprofile-profilelimitvalue-unit)
    #[formwork(name = "Unit", required)]
    pub unit: Prop<LimitUnit>,
}
