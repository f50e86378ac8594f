// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ImageBuilder::InfrastructureConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::ImageBuilder::InfrastructureConfiguration`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-infrastructureconfiguration.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::ImageBuilder::InfrastructureConfiguration",
    reference = kinds::ImageBuilderInfrastructureConfigurationArn,
)]
#[formwork(attributes(
    arn: kinds::ImageBuilderInfrastructureConfigurationArn = "Arn",
    name: kinds::OtherId = "Name",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ImageBuilderInfrastructureConfigurationArn = Ref,
    accepts::ImageBuilderInfrastructureConfigurationArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("Name"),
    read_permissions("imagebuilder:GetInfrastructureConfiguration"),
)]
#[non_exhaustive]
pub struct InfrastructureConfiguration {
    /// `Description`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-infrastructureconfiguration.html#cfn-imagebuilder-infrastructureconfiguration-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `InstanceMetadataOptions`: `InstanceMetadataOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-infrastructureconfiguration.html#cfn-imagebuilder-infrastructureconfiguration-instancemetadataoptions)
    #[formwork(name = "InstanceMetadataOptions")]
    pub instance_metadata_options: Prop<InstanceMetadataOptions>,
    /// `InstanceProfileName`, required: `InstanceProfileName`, 1 to 256 characters, matching `^[\w+=,.@-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-infrastructureconfiguration.html#cfn-imagebuilder-infrastructureconfiguration-instanceprofilename)
    #[formwork(
        name = "InstanceProfileName", required, min_length = 1, max_length = 256,
        pattern = r"^[\w+=,.@-]+$",
    )]
    pub instance_profile_name: Prop<accepts::InstanceProfileName>,
    /// `InstanceTypes`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-infrastructureconfiguration.html#cfn-imagebuilder-infrastructureconfiguration-instancetypes)
    #[formwork(name = "InstanceTypes")]
    pub instance_types: Prop<Vec<String>>,
    /// `KeyPair`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-infrastructureconfiguration.html#cfn-imagebuilder-infrastructureconfiguration-keypair)
    #[formwork(name = "KeyPair", min_length = 1, max_length = 1024)]
    pub key_pair: Prop<String>,
    /// `Logging`: `Logging`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-infrastructureconfiguration.html#cfn-imagebuilder-infrastructureconfiguration-logging)
    #[formwork(name = "Logging")]
    pub logging: Prop<Logging>,
    /// `Name`, required: text, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-infrastructureconfiguration.html#cfn-imagebuilder-infrastructureconfiguration-name)
    #[formwork(name = "Name", required, pattern = "^[-_A-Za-z-0-9][-_A-Za-z0-9 ]{1,126}[-_A-Za-z-0-9]$")]
    pub name: Prop<String>,
    /// `ParentInstance`: `ParentInstance`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-infrastructureconfiguration.html#cfn-imagebuilder-infrastructureconfiguration-parentinstance)
    #[formwork(name = "ParentInstance")]
    pub parent_instance: Prop<ParentInstance>,
    /// `Placement`: `Placement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-infrastructureconfiguration.html#cfn-imagebuilder-infrastructureconfiguration-placement)
    #[formwork(name = "Placement")]
    pub placement: Prop<Placement>,
    /// `ResourceTags`: a map, keys matching `.{1,}`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-infrastructureconfiguration.html#cfn-imagebuilder-infrastructureconfiguration-resourcetags)
    #[formwork(name = "ResourceTags", key_pattern = ".{1,}")]
    pub resource_tags: Prop<Map<String>>,
    /// `SecurityGroupIds`: a list; each `SecurityGroupId`, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-infrastructureconfiguration.html#cfn-imagebuilder-infrastructureconfiguration-securitygroupids)
    #[formwork(name = "SecurityGroupIds", items(min_length = 1, max_length = 1024))]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SnsTopicArn`: `TopicArn`, matching `^arn:aws[^:]*:sns:[^:]+:[0-9]{12}:[a-zA-Z0-9-_]{1,256}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-infrastructureconfiguration.html#cfn-imagebuilder-infrastructureconfiguration-snstopicarn)
    #[formwork(name = "SnsTopicArn", pattern = "^arn:aws[^:]*:sns:[^:]+:[0-9]{12}:[a-zA-Z0-9-_]{1,256}$")]
    pub sns_topic_arn: Prop<accepts::TopicArn>,
    /// `SubnetId`: `SubnetId`, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-infrastructureconfiguration.html#cfn-imagebuilder-infrastructureconfiguration-subnetid)
    #[formwork(name = "SubnetId", min_length = 1, max_length = 1024)]
    pub subnet_id: Prop<accepts::SubnetId>,
    /// `Tags`: a map, keys matching `.{1,}`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-infrastructureconfiguration.html#cfn-imagebuilder-infrastructureconfiguration-tags)
    #[formwork(name = "Tags", key_pattern = ".{1,}")]
    pub tags: Prop<Map<String>>,
    /// `TerminateInstanceOnCompletion`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-infrastructureconfiguration.html#cfn-imagebuilder-infrastructureconfiguration-terminateinstanceoncompletion)
    #[formwork(name = "TerminateInstanceOnCompletion")]
    pub terminate_instance_on_completion: Prop<bool>,
    /// `TerminateInstanceOnFailure`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-infrastructureconfiguration.html#cfn-imagebuilder-infrastructureconfiguration-terminateinstanceonfailure)
    #[formwork(name = "TerminateInstanceOnFailure")]
    pub terminate_instance_on_failure: Prop<bool>,
}

/// An object within `AWS::ImageBuilder::InfrastructureConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoScalingGroup {
    /// `CapacityWaitTimeoutSeconds`: an integer, 0 to 3600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-infrastructureconfiguration-autoscalinggroup.html#cfn-imagebuilder-infrastructureconfiguration-autoscalinggroup-capacitywaittimeoutseconds)
    #[formwork(name = "CapacityWaitTimeoutSeconds", min = 0, max = 3600)]
    pub capacity_wait_timeout_seconds: Prop<i64>,
    /// `Name`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-infrastructureconfiguration-autoscalinggroup.html#cfn-imagebuilder-infrastructureconfiguration-autoscalinggroup-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 1024)]
    pub name: Prop<String>,
}

/// The listed values of some text within `AWS::ImageBuilder::InfrastructureConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HttpTokens {
    /// `required`
    #[formwork(name = "required")]
    Required,
    /// `optional`
    #[formwork(name = "optional")]
    Optional,
}

/// An object within `AWS::ImageBuilder::InfrastructureConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceMetadataOptions {
    /// `HttpPutResponseHopLimit`: an integer, 1 to 64. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-infrastructureconfiguration-instancemetadataoptions.html#cfn-imagebuilder-infrastructureconfiguration-instancemetadataoptions-httpputresponsehoplimit)
    #[formwork(name = "HttpPutResponseHopLimit", min = 1, max = 64)]
    pub http_put_response_hop_limit: Prop<i64>,
    /// `HttpTokens`: `HttpTokens`. Variants: `Required`, `Optional`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-infrastructureconfiguration-instancemetadataoptions.html#cfn-imagebuilder-infrastructureconfiguration-instancemetadataoptions-httptokens)
    #[formwork(name = "HttpTokens")]
    pub http_tokens: Prop<HttpTokens>,
}

/// An object within `AWS::ImageBuilder::InfrastructureConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct Logging {
    /// `S3Logs`: `S3Logs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-infrastructureconfiguration-logging.html#cfn-imagebuilder-infrastructureconfiguration-logging-s3logs)
    #[formwork(name = "S3Logs")]
    pub s3_logs: Prop<S3Logs>,
}

/// An object within `AWS::ImageBuilder::InfrastructureConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParentInstance {
    /// `AutoScalingGroup`, required: `AutoScalingGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-infrastructureconfiguration-parentinstance.html#cfn-imagebuilder-infrastructureconfiguration-parentinstance-autoscalinggroup)
    #[formwork(name = "AutoScalingGroup", required)]
    pub auto_scaling_group: Prop<AutoScalingGroup>,
}

/// An object within `AWS::ImageBuilder::InfrastructureConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct Placement {
    /// `AvailabilityZone`: `AvailabilityZoneName`, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-infrastructureconfiguration-placement.html#cfn-imagebuilder-infrastructureconfiguration-placement-availabilityzone)
    #[formwork(name = "AvailabilityZone", min_length = 1, max_length = 1024)]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `HostId`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-infrastructureconfiguration-placement.html#cfn-imagebuilder-infrastructureconfiguration-placement-hostid)
    #[formwork(name = "HostId", min_length = 1, max_length = 1024)]
    pub host_id: Prop<String>,
    /// `HostResourceGroupArn`: an ARN, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-infrastructureconfiguration-placement.html#cfn-imagebuilder-infrastructureconfiguration-placement-hostresourcegrouparn)
    #[formwork(name = "HostResourceGroupArn", min_length = 1, max_length = 1024)]
    pub host_resource_group_arn: Prop<AnyArn>,
    /// `Tenancy`: `Tenancy`. Variants: `Default`, `Dedicated`, `Host`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-infrastructureconfiguration-placement.html#cfn-imagebuilder-infrastructureconfiguration-placement-tenancy)
    #[formwork(name = "Tenancy")]
    pub tenancy: Prop<Tenancy>,
}

/// An object within `AWS::ImageBuilder::InfrastructureConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Logs {
    /// `S3BucketName`: `BucketName`, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-infrastructureconfiguration-s3logs.html#cfn-imagebuilder-infrastructureconfiguration-s3logs-s3bucketname)
    #[formwork(name = "S3BucketName", min_length = 1, max_length = 1024)]
    pub s3_bucket_name: Prop<accepts::BucketName>,
    /// `S3KeyPrefix`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-infrastructureconfiguration-s3logs.html#cfn-imagebuilder-infrastructureconfiguration-s3logs-s3keyprefix)
    #[formwork(name = "S3KeyPrefix", min_length = 1, max_length = 1024)]
    pub s3_key_prefix: Prop<String>,
}

/// The listed values of some text within `AWS::ImageBuilder::InfrastructureConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Tenancy {
    /// `default`
    #[formwork(name = "default")]
    Default,
    /// `dedicated`
    #[formwork(name = "dedicated")]
    Dedicated,
    /// `host`
    #[formwork(name = "host")]
    Host,
}
