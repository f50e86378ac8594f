// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53::HealthCheckSource` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Route53::HealthCheckSource`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-healthchecksource.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53::HealthCheckSource", reference = kinds::Route53HealthCheckSourceArn)]
#[formwork(attributes(
    arn: kinds::Route53HealthCheckSourceArn = "Arn",
    health_check_source_id: kinds::Route53HealthCheckSourceId = "HealthCheckSourceId",
    health_check_source_status: String = "HealthCheckSourceStatus",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::Route53HealthCheckSourceArn = Ref,
    kinds::Route53HealthCheckSourceId = "HealthCheckSourceId",
    accepts::Route53HealthCheckSourceIdOrArn = "HealthCheckSourceId",
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("HealthCheckSourceConfig"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("route53:GetHealthCheckSource", "route53:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct HealthCheckSource {
    /// `HealthCheckSourceConfig`, required: `HealthCheckSourceConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-healthchecksource.html#cfn-route53-healthchecksource-healthchecksourceconfig)
    #[formwork(name = "HealthCheckSourceConfig", required)]
    pub health_check_source_config: Prop<HealthCheckSourceConfig>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-healthchecksource.html#cfn-route53-healthchecksource-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Route53::HealthCheckSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct HealthCheckSourceConfig {
    /// `SubnetConfigurationList`, required: a list, 2 to 3 items; each `SubnetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53-healthchecksource-healthchecksourceconfig.html#cfn-route53-healthchecksource-healthchecksourceconfig-subnetconfigurationlist)
    #[formwork(name = "SubnetConfigurationList", required, min_items = 2, max_items = 3)]
    pub subnet_configuration_list: Prop<Vec<SubnetConfiguration>>,
    /// `VpcId`, required: `VpcId`, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53-healthchecksource-healthchecksourceconfig.html#cfn-route53-healthchecksource-healthchecksourceconfig-vpcid)
    #[formwork(name = "VpcId", required, max_length = 1024)]
    pub vpc_id: Prop<accepts::VpcId>,
}

/// An object within `AWS::Route53::HealthCheckSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SubnetConfiguration {
    /// `AvailabilityZoneId`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53-healthchecksource-subnetconfiguration.html#cfn-route53-healthchecksource-subnetconfiguration-availabilityzoneid)
    #[formwork(name = "AvailabilityZoneId", required, min_length = 1, max_length = 64)]
    pub availability_zone_id: Prop<String>,
    /// `SecurityGroupIdList`, required: a list, 1 to 10 items; each `SecurityGroupId`, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53-healthchecksource-subnetconfiguration.html#cfn-route53-healthchecksource-subnetconfiguration-securitygroupidlist)
    #[formwork(
        name = "SecurityGroupIdList", required, min_items = 1, max_items = 10,
        items(min_length = 1, max_length = 64),
    )]
    pub security_group_id_list: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetId`, required: `SubnetId`, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53-healthchecksource-subnetconfiguration.html#cfn-route53-healthchecksource-subnetconfiguration-subnetid)
    #[formwork(name = "SubnetId", required, min_length = 1, max_length = 64)]
    pub subnet_id: Prop<accepts::SubnetId>,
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
