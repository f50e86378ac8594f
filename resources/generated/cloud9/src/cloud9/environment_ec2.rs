// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cloud9::EnvironmentEC2` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Cloud9::EnvironmentEC2`.
///
/// `Ref` gives its `EnvironmentId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloud9-environmentec2.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cloud9::EnvironmentEC2")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    environment_id: String = "EnvironmentId",
    name: kinds::OtherId = "Name",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("EnvironmentId"),
    create_only(
        "AutomaticStopTimeMinutes", "ConnectionType", "ImageId", "InstanceType", "OwnerArn",
        "Repositories", "SubnetId",
    ),
    write_only("AutomaticStopTimeMinutes", "ImageId", "InstanceType", "Repositories", "SubnetId"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-2", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("cloud9:DescribeEnvironments", "cloud9:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct EnvironmentEc2 {
    /// `AutomaticStopTimeMinutes`: an integer, 0 to 20160, in minutes. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloud9-environmentec2.html#cfn-cloud9-environmentec2-automaticstoptimeminutes)
    #[formwork(name = "AutomaticStopTimeMinutes", min = 0, max = 20160)]
    pub automatic_stop_time_minutes: Prop<i64>,
    /// `ConnectionType`: `ConnectionType`. Variants: `ConnectSsh`, `ConnectSsm`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloud9-environmentec2.html#cfn-cloud9-environmentec2-connectiontype)
    #[formwork(name = "ConnectionType")]
    pub connection_type: Prop<ConnectionType>,
    /// `Description`: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloud9-environmentec2.html#cfn-cloud9-environmentec2-description)
    #[formwork(name = "Description", min_length = 1, max_length = 200)]
    pub description: Prop<String>,
    /// `ImageId`: text, at most 512 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloud9-environmentec2.html#cfn-cloud9-environmentec2-imageid)
    #[formwork(name = "ImageId", max_length = 512)]
    pub image_id: Prop<String>,
    /// `InstanceType`: text, 5 to 20 characters, matching `^[a-z]+[1-9][.][a-z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloud9-environmentec2.html#cfn-cloud9-environmentec2-instancetype)
    #[formwork(
        name = "InstanceType", min_length = 5, max_length = 20,
        pattern = "^[a-z]+[1-9][.][a-z0-9]+$",
    )]
    pub instance_type: Prop<String>,
    /// `Name`: text, 1 to 60 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloud9-environmentec2.html#cfn-cloud9-environmentec2-name)
    #[formwork(name = "Name", min_length = 1, max_length = 60)]
    pub name: Prop<String>,
    /// `OwnerArn`: an ARN, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloud9-environmentec2.html#cfn-cloud9-environmentec2-ownerarn)
    #[formwork(
        name = "OwnerArn",
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-iso|aws-iso-b|aws[a-z\-]*):(iam|sts)::\d+:(root|(user\/[\w+=/:,.@-]{1,64}|federated-user\/[\w+=/:,.@-]{2,32}|assumed-role\/[\w+=:,.@-]{1,64}\/[\w+=,.@-]{1,64}))$",
    )]
    pub owner_arn: Prop<AnyArn>,
    /// `Repositories`: a list; each `Repository`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloud9-environmentec2.html#cfn-cloud9-environmentec2-repositories)
    #[formwork(name = "Repositories")]
    pub repositories: Prop<Vec<Repository>>,
    /// `SubnetId`: `SubnetId`, 15 to 24 characters, matching `^(subnet-[0-9a-f]{8}|subnet-[0-9a-f]{17})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloud9-environmentec2.html#cfn-cloud9-environmentec2-subnetid)
    #[formwork(
        name = "SubnetId", min_length = 15, max_length = 24,
        pattern = "^(subnet-[0-9a-f]{8}|subnet-[0-9a-f]{17})$",
    )]
    pub subnet_id: Prop<accepts::SubnetId>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloud9-environmentec2.html#cfn-cloud9-environmentec2-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Cloud9::EnvironmentEC2`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConnectionType {
    /// `CONNECT_SSH`
    #[formwork(name = "CONNECT_SSH")]
    ConnectSsh,
    /// `CONNECT_SSM`
    #[formwork(name = "CONNECT_SSM")]
    ConnectSsm,
}

/// An object within `AWS::Cloud9::EnvironmentEC2`.
#[derive(Property)]
#[non_exhaustive]
pub struct Repository {
    /// `PathComponent`, required: text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloud9-environmentec2-repository.html#cfn-cloud9-environmentec2-repository-pathcomponent)
    #[formwork(name = "PathComponent", required, max_length = 1000)]
    pub path_component: Prop<String>,
    /// `RepositoryUrl`, required: text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloud9-environmentec2-repository.html#cfn-cloud9-environmentec2-repository-repositoryurl)
    #[formwork(name = "RepositoryUrl", required, max_length = 1000)]
    pub repository_url: Prop<String>,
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
