// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ResilienceHubV2::ServiceFunction` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Resource};

/// `AWS::ResilienceHubV2::ServiceFunction`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehubv2-servicefunction.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ResilienceHubV2::ServiceFunction")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    resource_count: i64 = "ResourceCount",
    service_function_id: kinds::OtherId = "ServiceFunctionId",
    source: String = "Source",
    updated_at: String = "UpdatedAt",
))]
#[formwork(
    identifier("ServiceArn", "ServiceFunctionId"), create_only("ServiceArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("resiliencehub:ListServiceFunctions"),
)]
#[non_exhaustive]
pub struct ServiceFunction {
    /// `Criticality`, required: `Criticality`. Variants: `Primary`, `Supplemental`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehubv2-servicefunction.html#cfn-resiliencehubv2-servicefunction-criticality)
    #[formwork(name = "Criticality", required)]
    pub criticality: Prop<Criticality>,
    /// `Description`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehubv2-servicefunction.html#cfn-resiliencehubv2-servicefunction-description)
    #[formwork(name = "Description", max_length = 500)]
    pub description: Prop<String>,
    /// `Name`, required: text, matching `^[A-Za-z0-9][A-Za-z0-9_\-]{1,59}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehubv2-servicefunction.html#cfn-resiliencehubv2-servicefunction-name)
    #[formwork(name = "Name", required, pattern = r"^[A-Za-z0-9][A-Za-z0-9_\-]{1,59}$")]
    pub name: Prop<String>,
    /// `ServiceArn`, required: `ResilienceHubV2ServiceArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehubv2-servicefunction.html#cfn-resiliencehubv2-servicefunction-servicearn)
    #[formwork(
        name = "ServiceArn", required,
        pattern = r"^arn:(aws|aws-cn|aws-iso|aws-iso-[a-z]{1}|aws-us-gov|aws[a-z\-]*):[A-Za-z0-9][A-Za-z0-9_/.-]{0,62}:([a-z]{2}-((iso[a-z]{0,1}-)|(gov-)){0,1}[a-z]+-[0-9]):[0-9]{12}:[A-Za-z0-9/][A-Za-z0-9:_/+.-]{0,1023}$",
    )]
    pub service_arn: Prop<accepts::ResilienceHubV2ServiceArn>,
}

/// The listed values of some text within `AWS::ResilienceHubV2::ServiceFunction`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Criticality {
    /// `PRIMARY`
    #[formwork(name = "PRIMARY")]
    Primary,
    /// `SUPPLEMENTAL`
    #[formwork(name = "SUPPLEMENTAL")]
    Supplemental,
}
