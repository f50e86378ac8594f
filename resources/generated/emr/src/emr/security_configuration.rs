// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EMR::SecurityConfiguration` and its property types.

use crate::kinds;
use formwork::{Json, Prop, Resource};

/// `AWS::EMR::SecurityConfiguration`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-securityconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EMR::SecurityConfiguration", reference = kinds::OtherId)]
#[formwork(attributes(
    name: kinds::OtherId = Ref,
))]
#[formwork(
    identifier("Name"), physical_name("Name"), create_only("Name", "SecurityConfiguration"),
    read_permissions("elasticmapreduce:DescribeSecurityConfiguration"),
)]
#[non_exhaustive]
pub struct SecurityConfiguration {
    /// `Name`: text, at most 10280 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-securityconfiguration.html#cfn-emr-securityconfiguration-name)
    #[formwork(name = "Name", max_length = 10280)]
    pub name: Prop<String>,
    /// `SecurityConfiguration`, required: JSON. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-securityconfiguration.html#cfn-emr-securityconfiguration-securityconfiguration)
    #[formwork(name = "SecurityConfiguration", required)]
    pub security_configuration: Prop<Json>,
}
