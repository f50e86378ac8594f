// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::B2BI::Profile` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::capability::Tag;
pub use super::capability::TagBuilder;

/// `AWS::B2BI::Profile`.
///
/// `Ref` gives its `ProfileId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-profile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::B2BI::Profile", reference = kinds::B2BiProfileId)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    log_group_name: String = "LogGroupName",
    modified_at: String = "ModifiedAt",
    profile_arn: kinds::OtherArn = "ProfileArn",
    profile_id: kinds::B2BiProfileId = "ProfileId",
))]
#[formwork(stands_for(
    AnyArn = "ProfileArn",
    kinds::B2BiProfileId = Ref,
    accepts::B2BiProfileId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ProfileId"), create_only("Logging"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("b2bi:GetProfile", "b2bi:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Profile {
    /// `BusinessName`, required: text, 1 to 254 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-profile.html#cfn-b2bi-profile-businessname)
    #[formwork(name = "BusinessName", required, min_length = 1, max_length = 254)]
    pub business_name: Prop<String>,
    /// `Email`: text, 5 to 254 characters, matching `^[\w\.\-]+@[\w\.\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-profile.html#cfn-b2bi-profile-email)
    #[formwork(name = "Email", min_length = 5, max_length = 254, pattern = r"^[\w\.\-]+@[\w\.\-]+$")]
    pub email: Prop<String>,
    /// `Logging`, required: `Logging`. Variants: `Enabled`, `Disabled`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-profile.html#cfn-b2bi-profile-logging)
    #[formwork(name = "Logging", required)]
    pub logging: Prop<Logging>,
    /// `Name`, required: text, 1 to 254 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-profile.html#cfn-b2bi-profile-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 254)]
    pub name: Prop<String>,
    /// `Phone`, required: text, 7 to 22 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-profile.html#cfn-b2bi-profile-phone)
    #[formwork(
        name = "Phone", required, min_length = 7, max_length = 22,
        pattern = r"^\+?([0-9 \t\-()\/]{7,})(?:\s*(?:#|x\.?|ext\.?|extension) \t*(\d+))?$",
    )]
    pub phone: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-profile.html#cfn-b2bi-profile-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::B2BI::Profile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Logging {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}
