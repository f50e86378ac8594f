// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Chime::AppInstance` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Chime::AppInstance`.
///
/// `Ref` gives its `AppInstanceArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-appinstance.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Chime::AppInstance", reference = kinds::ChimeAppInstanceArn)]
#[formwork(attributes(
    app_instance_arn: kinds::ChimeAppInstanceArn = "AppInstanceArn",
    created_timestamp: String = "CreatedTimestamp",
    last_updated_timestamp: String = "LastUpdatedTimestamp",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ChimeAppInstanceArn = Ref,
    accepts::ChimeAppInstanceArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("AppInstanceArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("chime:DescribeAppInstance", "chime:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AppInstance {
    /// `Metadata`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-appinstance.html#cfn-chime-appinstance-metadata)
    #[formwork(name = "Metadata", max_length = 1024)]
    pub metadata: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-appinstance.html#cfn-chime-appinstance-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256)]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-appinstance.html#cfn-chime-appinstance-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}
