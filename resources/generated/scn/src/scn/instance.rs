// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SCN::Instance` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::data_integration_flow::Tag;
pub use super::data_integration_flow::TagBuilder;

/// `AWS::SCN::Instance`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-scn-instance.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SCN::Instance", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    aws_account_id: kinds::AccountId = "AwsAccountId",
    created_time: String = "CreatedTime",
    instance_id: kinds::ScnInstanceId = "InstanceId",
    last_modified_time: String = "LastModifiedTime",
    state: String = "State",
    version_number: f64 = "VersionNumber",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ScnInstanceId = "InstanceId",
    accepts::ScnInstanceId = "InstanceId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("WebAppDnsDomain"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("scn:GetInstance", "scn:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Instance {
    /// `InstanceDescription`: text, at most 501 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-scn-instance.html#cfn-scn-instance-instancedescription)
    #[formwork(name = "InstanceDescription", max_length = 501, pattern = "^([a-zA-Z0-9., _ʼ'%-]){0,500}$")]
    pub instance_description: Prop<String>,
    /// `InstanceName`: text, at most 63 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-scn-instance.html#cfn-scn-instance-instancename)
    #[formwork(
        name = "InstanceName", max_length = 63,
        pattern = "^(?![ _ʼ'%-])[a-zA-Z0-9 _ʼ'%-]{0,62}[a-zA-Z0-9]$",
    )]
    pub instance_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-scn-instance.html#cfn-scn-instance-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `WebAppDnsDomain`: text, matching `^(?![-])[a-zA-Z0-9-]{1,62}[a-zA-Z0-9]$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-scn-instance.html#cfn-scn-instance-webappdnsdomain)
    #[formwork(name = "WebAppDnsDomain", pattern = "^(?![-])[a-zA-Z0-9-]{1,62}[a-zA-Z0-9]$")]
    pub web_app_dns_domain: Prop<String>,
}
