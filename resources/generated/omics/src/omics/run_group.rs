// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Omics::RunGroup` and its property types.

use crate::kinds;
use formwork::{AnyArn, Map, Prop, Resource};

/// `AWS::Omics::RunGroup`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-rungroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Omics::RunGroup", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("omics:GetRunGroup"),
)]
#[non_exhaustive]
pub struct RunGroup {
    /// `MaxCpus`: a number, 1 to 100000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-rungroup.html#cfn-omics-rungroup-maxcpus)
    #[formwork(name = "MaxCpus", min = 1, max = 100000)]
    pub max_cpus: Prop<f64>,
    /// `MaxDuration`: a number, 1 to 100000, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-rungroup.html#cfn-omics-rungroup-maxduration)
    #[formwork(name = "MaxDuration", min = 1, max = 100000)]
    pub max_duration: Prop<f64>,
    /// `MaxGpus`: a number, 1 to 100000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-rungroup.html#cfn-omics-rungroup-maxgpus)
    #[formwork(name = "MaxGpus", min = 1, max = 100000)]
    pub max_gpus: Prop<f64>,
    /// `MaxRuns`: a number, 1 to 100000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-rungroup.html#cfn-omics-rungroup-maxruns)
    #[formwork(name = "MaxRuns", min = 1, max = 100000)]
    pub max_runs: Prop<f64>,
    /// `Name`: text, 1 to 128 characters, matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-rungroup.html#cfn-omics-rungroup-name)
    #[formwork(
        name = "Name", min_length = 1, max_length = 128,
        pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a map, keys matching `.+`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-rungroup.html#cfn-omics-rungroup-tags)
    #[formwork(name = "Tags", key_pattern = ".+", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}
