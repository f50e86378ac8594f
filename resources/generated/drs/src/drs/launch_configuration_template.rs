// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DRS::LaunchConfigurationTemplate` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::DRS::LaunchConfigurationTemplate`.
///
/// `Ref` gives its `Arn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-launchconfigurationtemplate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DRS::LaunchConfigurationTemplate", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    launch_configuration_template_id: kinds::OtherId = "LaunchConfigurationTemplateID",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("Arn"), create_only("Tags"),
    absent_from(
        "ap-east-2", "ca-west-1", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("drs:DescribeLaunchConfigurationTemplates"),
)]
#[non_exhaustive]
pub struct LaunchConfigurationTemplate {
    /// `CopyPrivateIp`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-launchconfigurationtemplate.html#cfn-drs-launchconfigurationtemplate-copyprivateip)
    #[formwork(name = "CopyPrivateIp")]
    pub copy_private_ip: Prop<bool>,
    /// `CopyTags`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-launchconfigurationtemplate.html#cfn-drs-launchconfigurationtemplate-copytags)
    #[formwork(name = "CopyTags")]
    pub copy_tags: Prop<bool>,
    /// `ExportBucketArn`: `BucketArn`, 20 to 2048 characters, matching `^arn:.{16,2044}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-launchconfigurationtemplate.html#cfn-drs-launchconfigurationtemplate-exportbucketarn)
    #[formwork(name = "ExportBucketArn", min_length = 20, max_length = 2048, pattern = "^arn:.{16,2044}$")]
    pub export_bucket_arn: Prop<accepts::BucketArn>,
    /// `LaunchDisposition`: `LaunchDisposition`. Variants: `Stopped`, `Started`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-launchconfigurationtemplate.html#cfn-drs-launchconfigurationtemplate-launchdisposition)
    #[formwork(name = "LaunchDisposition")]
    pub launch_disposition: Prop<LaunchDisposition>,
    /// `LaunchIntoSourceInstance`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-launchconfigurationtemplate.html#cfn-drs-launchconfigurationtemplate-launchintosourceinstance)
    #[formwork(name = "LaunchIntoSourceInstance")]
    pub launch_into_source_instance: Prop<bool>,
    /// `Licensing`: `Licensing`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-launchconfigurationtemplate.html#cfn-drs-launchconfigurationtemplate-licensing)
    #[formwork(name = "Licensing")]
    pub licensing: Prop<Licensing>,
    /// `PostLaunchEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-launchconfigurationtemplate.html#cfn-drs-launchconfigurationtemplate-postlaunchenabled)
    #[formwork(name = "PostLaunchEnabled")]
    pub post_launch_enabled: Prop<bool>,
    /// `RecoveryMode`: `RecoveryMode`. Variants: `Fast`, `Optimal`.
    #[formwork(name = "RecoveryMode")]
    pub recovery_mode: Prop<RecoveryMode>,
    /// `Tags`: a list; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-launchconfigurationtemplate.html#cfn-drs-launchconfigurationtemplate-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetInstanceTypeRightSizingMethod`: `TargetInstanceTypeRightSizingMethod`. Variants: `None`, `Basic`, `InAws`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-launchconfigurationtemplate.html#cfn-drs-launchconfigurationtemplate-targetinstancetyperightsizingmethod)
    #[formwork(name = "TargetInstanceTypeRightSizingMethod")]
    pub target_instance_type_right_sizing_method: Prop<TargetInstanceTypeRightSizingMethod>,
}

/// The listed values of some text within `AWS::DRS::LaunchConfigurationTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LaunchDisposition {
    /// `STOPPED`
    #[formwork(name = "STOPPED")]
    Stopped,
    /// `STARTED`
    #[formwork(name = "STARTED")]
    Started,
}

/// An object within `AWS::DRS::LaunchConfigurationTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct Licensing {
    /// `OsByol`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-drs-launchconfigurationtemplate-licensing.html#cfn-drs-launchconfigurationtemplate-licensing-osbyol)
    #[formwork(name = "OsByol")]
    pub os_byol: Prop<bool>,
}

/// The listed values of some text within `AWS::DRS::LaunchConfigurationTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RecoveryMode {
    /// `FAST`
    #[formwork(name = "FAST")]
    Fast,
    /// `OPTIMAL`
    #[formwork(name = "OPTIMAL")]
    Optimal,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, at most 256 characters.
    #[formwork(name = "Key", required, max_length = 256)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::DRS::LaunchConfigurationTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TargetInstanceTypeRightSizingMethod {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `BASIC`
    #[formwork(name = "BASIC")]
    Basic,
    /// `IN_AWS`
    #[formwork(name = "IN_AWS")]
    InAws,
}
