// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::ComputeQuota` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::ComputeQuota`.
///
/// `Ref` gives its `ComputeQuotaArn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-computequota.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::ComputeQuota", reference = kinds::OtherArn)]
#[formwork(attributes(
    compute_quota_arn: kinds::OtherArn = "ComputeQuotaArn",
    compute_quota_id: kinds::OtherId = "ComputeQuotaId",
    compute_quota_version: i64 = "ComputeQuotaVersion",
    creation_time: String = "CreationTime",
    last_modified_time: String = "LastModifiedTime",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("ComputeQuotaArn"),
    create_only("ClusterArn", "ComputeQuotaTarget/TeamName", "Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("sagemaker:DescribeComputeQuota", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct ComputeQuota {
    /// `ActivationState`: `ActivationState`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-computequota.html#cfn-sagemaker-computequota-activationstate)
    #[formwork(name = "ActivationState")]
    pub activation_state: Prop<ActivationState>,
    /// `ClusterArn`, required: `SageMakerClusterArn`, 20 to 256 characters, matching `^arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:cluster/[a-z0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-computequota.html#cfn-sagemaker-computequota-clusterarn)
    #[formwork(
        name = "ClusterArn", required, min_length = 20, max_length = 256,
        pattern = r"^arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:cluster/[a-z0-9]{12}$",
    )]
    pub cluster_arn: Prop<accepts::SageMakerClusterArn>,
    /// `ComputeQuotaConfig`, required: `ComputeQuotaConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-computequota.html#cfn-sagemaker-computequota-computequotaconfig)
    #[formwork(name = "ComputeQuotaConfig", required)]
    pub compute_quota_config: Prop<ComputeQuotaConfig>,
    /// `ComputeQuotaTarget`, required: `ComputeQuotaTarget`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-computequota.html#cfn-sagemaker-computequota-computequotatarget)
    #[formwork(name = "ComputeQuotaTarget", required)]
    pub compute_quota_target: Prop<ComputeQuotaTarget>,
    /// `Description`: text, at most 1024 characters, matching `^[\p{L}\p{M}\p{Z}\p{S}\p{N}\p{P}]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-computequota.html#cfn-sagemaker-computequota-description)
    #[formwork(name = "Description", max_length = 1024, pattern = r"^[\p{L}\p{M}\p{Z}\p{S}\p{N}\p{P}]*$")]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-computequota.html#cfn-sagemaker-computequota-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-computequota.html#cfn-sagemaker-computequota-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SageMaker::ComputeQuota`.
#[derive(Property)]
#[non_exhaustive]
pub struct AcceleratorPartitionConfig {
    /// `Count`, required: an integer, 0 to 10000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-computequota-acceleratorpartitionconfig.html#cfn-sagemaker-computequota-acceleratorpartitionconfig-count)
    #[formwork(name = "Count", required, min = 0, max = 10000000)]
    pub count: Prop<i64>,
    /// `Type`, required: `AcceleratorPartitionConfigType`. Variants: `Mig1g5gb`, `Mig1g10gb`, `Mig1g18gb`, `Mig1g20gb`, `Mig1g23gb`, `Mig1g35gb`, `Mig1g45gb`, `Mig1g47gb`, `Mig2g10gb`, `Mig2g20gb`, `Mig2g35gb`, `Mig2g45gb` and 16 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-computequota-acceleratorpartitionconfig.html#cfn-sagemaker-computequota-acceleratorpartitionconfig-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<AcceleratorPartitionConfigType>,
}

/// The listed values of some text within `AWS::SageMaker::ComputeQuota`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AcceleratorPartitionConfigType {
    /// `mig-1g.5gb`
    #[formwork(name = "mig-1g.5gb")]
    Mig1g5gb,
    /// `mig-1g.10gb`
    #[formwork(name = "mig-1g.10gb")]
    Mig1g10gb,
    /// `mig-1g.18gb`
    #[formwork(name = "mig-1g.18gb")]
    Mig1g18gb,
    /// `mig-1g.20gb`
    #[formwork(name = "mig-1g.20gb")]
    Mig1g20gb,
    /// `mig-1g.23gb`
    #[formwork(name = "mig-1g.23gb")]
    Mig1g23gb,
    /// `mig-1g.35gb`
    #[formwork(name = "mig-1g.35gb")]
    Mig1g35gb,
    /// `mig-1g.45gb`
    #[formwork(name = "mig-1g.45gb")]
    Mig1g45gb,
    /// `mig-1g.47gb`
    #[formwork(name = "mig-1g.47gb")]
    Mig1g47gb,
    /// `mig-2g.10gb`
    #[formwork(name = "mig-2g.10gb")]
    Mig2g10gb,
    /// `mig-2g.20gb`
    #[formwork(name = "mig-2g.20gb")]
    Mig2g20gb,
    /// `mig-2g.35gb`
    #[formwork(name = "mig-2g.35gb")]
    Mig2g35gb,
    /// `mig-2g.45gb`
    #[formwork(name = "mig-2g.45gb")]
    Mig2g45gb,
    /// `mig-2g.47gb`
    #[formwork(name = "mig-2g.47gb")]
    Mig2g47gb,
    /// `mig-3g.20gb`
    #[formwork(name = "mig-3g.20gb")]
    Mig3g20gb,
    /// `mig-3g.40gb`
    #[formwork(name = "mig-3g.40gb")]
    Mig3g40gb,
    /// `mig-3g.71gb`
    #[formwork(name = "mig-3g.71gb")]
    Mig3g71gb,
    /// `mig-3g.90gb`
    #[formwork(name = "mig-3g.90gb")]
    Mig3g90gb,
    /// `mig-3g.93gb`
    #[formwork(name = "mig-3g.93gb")]
    Mig3g93gb,
    /// `mig-4g.20gb`
    #[formwork(name = "mig-4g.20gb")]
    Mig4g20gb,
    /// `mig-4g.40gb`
    #[formwork(name = "mig-4g.40gb")]
    Mig4g40gb,
    /// `mig-4g.71gb`
    #[formwork(name = "mig-4g.71gb")]
    Mig4g71gb,
    /// `mig-4g.90gb`
    #[formwork(name = "mig-4g.90gb")]
    Mig4g90gb,
    /// `mig-4g.93gb`
    #[formwork(name = "mig-4g.93gb")]
    Mig4g93gb,
    /// `mig-7g.40gb`
    #[formwork(name = "mig-7g.40gb")]
    Mig7g40gb,
    /// `mig-7g.80gb`
    #[formwork(name = "mig-7g.80gb")]
    Mig7g80gb,
    /// `mig-7g.141gb`
    #[formwork(name = "mig-7g.141gb")]
    Mig7g141gb,
    /// `mig-7g.180gb`
    #[formwork(name = "mig-7g.180gb")]
    Mig7g180gb,
    /// `mig-7g.186gb`
    #[formwork(name = "mig-7g.186gb")]
    Mig7g186gb,
}

/// The listed values of some text within `AWS::SageMaker::ComputeQuota`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ActivationState {
    /// `Enabled`
    #[formwork(name = "Enabled")]
    Enabled,
    /// `Disabled`
    #[formwork(name = "Disabled")]
    Disabled,
}

/// An object within `AWS::SageMaker::ComputeQuota`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComputeQuotaConfig {
    /// `ComputeQuotaResources`: a list, at most 15 items; each `ComputeQuotaResourceConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-computequota-computequotaconfig.html#cfn-sagemaker-computequota-computequotaconfig-computequotaresources)
    #[formwork(name = "ComputeQuotaResources", max_items = 15)]
    pub compute_quota_resources: Prop<Vec<ComputeQuotaResourceConfig>>,
    /// `PreemptTeamTasks`: `PreemptTeamTasks`. Variants: `Never`, `LowerPriority`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-computequota-computequotaconfig.html#cfn-sagemaker-computequota-computequotaconfig-preemptteamtasks)
    #[formwork(name = "PreemptTeamTasks")]
    pub preempt_team_tasks: Prop<PreemptTeamTasks>,
    /// `ResourceSharingConfig`: `ResourceSharingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-computequota-computequotaconfig.html#cfn-sagemaker-computequota-computequotaconfig-resourcesharingconfig)
    #[formwork(name = "ResourceSharingConfig")]
    pub resource_sharing_config: Prop<ResourceSharingConfig>,
}

/// An object within `AWS::SageMaker::ComputeQuota`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComputeQuotaResourceConfig {
    /// `AcceleratorPartition`: `AcceleratorPartitionConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-computequota-computequotaresourceconfig.html#cfn-sagemaker-computequota-computequotaresourceconfig-acceleratorpartition)
    #[formwork(name = "AcceleratorPartition")]
    pub accelerator_partition: Prop<AcceleratorPartitionConfig>,
    /// `Accelerators`: an integer, 0 to 10000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-computequota-computequotaresourceconfig.html#cfn-sagemaker-computequota-computequotaresourceconfig-accelerators)
    #[formwork(name = "Accelerators", min = 0, max = 10000000)]
    pub accelerators: Prop<i64>,
    /// `Count`: an integer, 0 to 10000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-computequota-computequotaresourceconfig.html#cfn-sagemaker-computequota-computequotaresourceconfig-count)
    #[formwork(name = "Count", min = 0, max = 10000000)]
    pub count: Prop<i64>,
    /// `InstanceType`, required: `InstanceType`. Variants: `MlC5_12xlarge`, `MlC5_18xlarge`, `MlC5_24xlarge`, `MlC5_2xlarge`, `MlC5_4xlarge`, `MlC5_9xlarge`, `MlC5Large`, `MlC5Xlarge`, `MlC5n18xlarge`, `MlC5n2xlarge`, `MlC5n4xlarge`, `MlC5n9xlarge` and 197 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-computequota-computequotaresourceconfig.html#cfn-sagemaker-computequota-computequotaresourceconfig-instancetype)
    #[formwork(name = "InstanceType", required)]
    pub instance_type: Prop<InstanceType>,
    /// `MemoryInGiB`: a number, 0 to 10000000, in GiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-computequota-computequotaresourceconfig.html#cfn-sagemaker-computequota-computequotaresourceconfig-memoryingib)
    #[formwork(name = "MemoryInGiB", min = 0, max = 10000000)]
    pub memory_in_gib: Prop<f64>,
    /// `VCpu`: a number, 0 to 10000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-computequota-computequotaresourceconfig.html#cfn-sagemaker-computequota-computequotaresourceconfig-vcpu)
    #[formwork(name = "VCpu", min = 0, max = 10000000)]
    pub vcpu: Prop<f64>,
}

/// An object within `AWS::SageMaker::ComputeQuota`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComputeQuotaTarget {
    /// `FairShareWeight`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-computequota-computequotatarget.html#cfn-sagemaker-computequota-computequotatarget-fairshareweight)
    #[formwork(name = "FairShareWeight", min = 0, max = 100)]
    pub fair_share_weight: Prop<i64>,
    /// `TeamName`, required: text, matching `^[a-z0-9]([-a-z0-9]*[a-z0-9]){0,39}?$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-computequota-computequotatarget.html#cfn-sagemaker-computequota-computequotatarget-teamname)
    #[formwork(name = "TeamName", required, pattern = "^[a-z0-9]([-a-z0-9]*[a-z0-9]){0,39}?$")]
    pub team_name: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::ComputeQuota`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InstanceType {
    /// `ml.c5.12xlarge`
    #[formwork(name = "ml.c5.12xlarge")]
    MlC5_12xlarge,
    /// `ml.c5.18xlarge`
    #[formwork(name = "ml.c5.18xlarge")]
    MlC5_18xlarge,
    /// `ml.c5.24xlarge`
    #[formwork(name = "ml.c5.24xlarge")]
    MlC5_24xlarge,
    /// `ml.c5.2xlarge`
    #[formwork(name = "ml.c5.2xlarge")]
    MlC5_2xlarge,
    /// `ml.c5.4xlarge`
    #[formwork(name = "ml.c5.4xlarge")]
    MlC5_4xlarge,
    /// `ml.c5.9xlarge`
    #[formwork(name = "ml.c5.9xlarge")]
    MlC5_9xlarge,
    /// `ml.c5.large`
    #[formwork(name = "ml.c5.large")]
    MlC5Large,
    /// `ml.c5.xlarge`
    #[formwork(name = "ml.c5.xlarge")]
    MlC5Xlarge,
    /// `ml.c5n.18xlarge`
    #[formwork(name = "ml.c5n.18xlarge")]
    MlC5n18xlarge,
    /// `ml.c5n.2xlarge`
    #[formwork(name = "ml.c5n.2xlarge")]
    MlC5n2xlarge,
    /// `ml.c5n.4xlarge`
    #[formwork(name = "ml.c5n.4xlarge")]
    MlC5n4xlarge,
    /// `ml.c5n.9xlarge`
    #[formwork(name = "ml.c5n.9xlarge")]
    MlC5n9xlarge,
    /// `ml.c5n.large`
    #[formwork(name = "ml.c5n.large")]
    MlC5nLarge,
    /// `ml.c6a.12xlarge`
    #[formwork(name = "ml.c6a.12xlarge")]
    MlC6a12xlarge,
    /// `ml.c6a.16xlarge`
    #[formwork(name = "ml.c6a.16xlarge")]
    MlC6a16xlarge,
    /// `ml.c6a.24xlarge`
    #[formwork(name = "ml.c6a.24xlarge")]
    MlC6a24xlarge,
    /// `ml.c6a.2xlarge`
    #[formwork(name = "ml.c6a.2xlarge")]
    MlC6a2xlarge,
    /// `ml.c6a.32xlarge`
    #[formwork(name = "ml.c6a.32xlarge")]
    MlC6a32xlarge,
    /// `ml.c6a.48xlarge`
    #[formwork(name = "ml.c6a.48xlarge")]
    MlC6a48xlarge,
    /// `ml.c6a.4xlarge`
    #[formwork(name = "ml.c6a.4xlarge")]
    MlC6a4xlarge,
    /// `ml.c6a.8xlarge`
    #[formwork(name = "ml.c6a.8xlarge")]
    MlC6a8xlarge,
    /// `ml.c6a.large`
    #[formwork(name = "ml.c6a.large")]
    MlC6aLarge,
    /// `ml.c6a.xlarge`
    #[formwork(name = "ml.c6a.xlarge")]
    MlC6aXlarge,
    /// `ml.c6g.12xlarge`
    #[formwork(name = "ml.c6g.12xlarge")]
    MlC6g12xlarge,
    /// `ml.c6g.16xlarge`
    #[formwork(name = "ml.c6g.16xlarge")]
    MlC6g16xlarge,
    /// `ml.c6g.2xlarge`
    #[formwork(name = "ml.c6g.2xlarge")]
    MlC6g2xlarge,
    /// `ml.c6g.4xlarge`
    #[formwork(name = "ml.c6g.4xlarge")]
    MlC6g4xlarge,
    /// `ml.c6g.8xlarge`
    #[formwork(name = "ml.c6g.8xlarge")]
    MlC6g8xlarge,
    /// `ml.c6g.large`
    #[formwork(name = "ml.c6g.large")]
    MlC6gLarge,
    /// `ml.c6g.medium`
    #[formwork(name = "ml.c6g.medium")]
    MlC6gMedium,
    /// `ml.c6g.xlarge`
    #[formwork(name = "ml.c6g.xlarge")]
    MlC6gXlarge,
    /// `ml.c6i.12xlarge`
    #[formwork(name = "ml.c6i.12xlarge")]
    MlC6i12xlarge,
    /// `ml.c6i.16xlarge`
    #[formwork(name = "ml.c6i.16xlarge")]
    MlC6i16xlarge,
    /// `ml.c6i.24xlarge`
    #[formwork(name = "ml.c6i.24xlarge")]
    MlC6i24xlarge,
    /// `ml.c6i.2xlarge`
    #[formwork(name = "ml.c6i.2xlarge")]
    MlC6i2xlarge,
    /// `ml.c6i.32xlarge`
    #[formwork(name = "ml.c6i.32xlarge")]
    MlC6i32xlarge,
    /// `ml.c6i.4xlarge`
    #[formwork(name = "ml.c6i.4xlarge")]
    MlC6i4xlarge,
    /// `ml.c6i.8xlarge`
    #[formwork(name = "ml.c6i.8xlarge")]
    MlC6i8xlarge,
    /// `ml.c6i.large`
    #[formwork(name = "ml.c6i.large")]
    MlC6iLarge,
    /// `ml.c6i.xlarge`
    #[formwork(name = "ml.c6i.xlarge")]
    MlC6iXlarge,
    /// `ml.c7g.12xlarge`
    #[formwork(name = "ml.c7g.12xlarge")]
    MlC7g12xlarge,
    /// `ml.c7g.16xlarge`
    #[formwork(name = "ml.c7g.16xlarge")]
    MlC7g16xlarge,
    /// `ml.c7g.2xlarge`
    #[formwork(name = "ml.c7g.2xlarge")]
    MlC7g2xlarge,
    /// `ml.c7g.4xlarge`
    #[formwork(name = "ml.c7g.4xlarge")]
    MlC7g4xlarge,
    /// `ml.c7g.8xlarge`
    #[formwork(name = "ml.c7g.8xlarge")]
    MlC7g8xlarge,
    /// `ml.c7g.large`
    #[formwork(name = "ml.c7g.large")]
    MlC7gLarge,
    /// `ml.c7g.medium`
    #[formwork(name = "ml.c7g.medium")]
    MlC7gMedium,
    /// `ml.c7g.xlarge`
    #[formwork(name = "ml.c7g.xlarge")]
    MlC7gXlarge,
    /// `ml.c8a.16xlarge`
    #[formwork(name = "ml.c8a.16xlarge")]
    MlC8a16xlarge,
    /// `ml.c8g.12xlarge`
    #[formwork(name = "ml.c8g.12xlarge")]
    MlC8g12xlarge,
    /// `ml.c8g.16xlarge`
    #[formwork(name = "ml.c8g.16xlarge")]
    MlC8g16xlarge,
    /// `ml.c8g.24xlarge`
    #[formwork(name = "ml.c8g.24xlarge")]
    MlC8g24xlarge,
    /// `ml.c8g.2xlarge`
    #[formwork(name = "ml.c8g.2xlarge")]
    MlC8g2xlarge,
    /// `ml.c8g.48xlarge`
    #[formwork(name = "ml.c8g.48xlarge")]
    MlC8g48xlarge,
    /// `ml.c8g.4xlarge`
    #[formwork(name = "ml.c8g.4xlarge")]
    MlC8g4xlarge,
    /// `ml.c8g.8xlarge`
    #[formwork(name = "ml.c8g.8xlarge")]
    MlC8g8xlarge,
    /// `ml.c8g.large`
    #[formwork(name = "ml.c8g.large")]
    MlC8gLarge,
    /// `ml.c8g.medium`
    #[formwork(name = "ml.c8g.medium")]
    MlC8gMedium,
    /// `ml.c8g.xlarge`
    #[formwork(name = "ml.c8g.xlarge")]
    MlC8gXlarge,
    /// `ml.g4dn.12xlarge`
    #[formwork(name = "ml.g4dn.12xlarge")]
    MlG4dn12xlarge,
    /// `ml.g4dn.16xlarge`
    #[formwork(name = "ml.g4dn.16xlarge")]
    MlG4dn16xlarge,
    /// `ml.g4dn.2xlarge`
    #[formwork(name = "ml.g4dn.2xlarge")]
    MlG4dn2xlarge,
    /// `ml.g4dn.4xlarge`
    #[formwork(name = "ml.g4dn.4xlarge")]
    MlG4dn4xlarge,
    /// `ml.g4dn.8xlarge`
    #[formwork(name = "ml.g4dn.8xlarge")]
    MlG4dn8xlarge,
    /// `ml.g4dn.xlarge`
    #[formwork(name = "ml.g4dn.xlarge")]
    MlG4dnXlarge,
    /// `ml.g5.12xlarge`
    #[formwork(name = "ml.g5.12xlarge")]
    MlG5_12xlarge,
    /// `ml.g5.16xlarge`
    #[formwork(name = "ml.g5.16xlarge")]
    MlG5_16xlarge,
    /// `ml.g5.24xlarge`
    #[formwork(name = "ml.g5.24xlarge")]
    MlG5_24xlarge,
    /// `ml.g5.2xlarge`
    #[formwork(name = "ml.g5.2xlarge")]
    MlG5_2xlarge,
    /// `ml.g5.48xlarge`
    #[formwork(name = "ml.g5.48xlarge")]
    MlG5_48xlarge,
    /// `ml.g5.4xlarge`
    #[formwork(name = "ml.g5.4xlarge")]
    MlG5_4xlarge,
    /// `ml.g5.8xlarge`
    #[formwork(name = "ml.g5.8xlarge")]
    MlG5_8xlarge,
    /// `ml.g5.xlarge`
    #[formwork(name = "ml.g5.xlarge")]
    MlG5Xlarge,
    /// `ml.g6.12xlarge`
    #[formwork(name = "ml.g6.12xlarge")]
    MlG6_12xlarge,
    /// `ml.g6.16xlarge`
    #[formwork(name = "ml.g6.16xlarge")]
    MlG6_16xlarge,
    /// `ml.g6.24xlarge`
    #[formwork(name = "ml.g6.24xlarge")]
    MlG6_24xlarge,
    /// `ml.g6.2xlarge`
    #[formwork(name = "ml.g6.2xlarge")]
    MlG6_2xlarge,
    /// `ml.g6.48xlarge`
    #[formwork(name = "ml.g6.48xlarge")]
    MlG6_48xlarge,
    /// `ml.g6.4xlarge`
    #[formwork(name = "ml.g6.4xlarge")]
    MlG6_4xlarge,
    /// `ml.g6.8xlarge`
    #[formwork(name = "ml.g6.8xlarge")]
    MlG6_8xlarge,
    /// `ml.g6.xlarge`
    #[formwork(name = "ml.g6.xlarge")]
    MlG6Xlarge,
    /// `ml.g6e.12xlarge`
    #[formwork(name = "ml.g6e.12xlarge")]
    MlG6e12xlarge,
    /// `ml.g6e.16xlarge`
    #[formwork(name = "ml.g6e.16xlarge")]
    MlG6e16xlarge,
    /// `ml.g6e.24xlarge`
    #[formwork(name = "ml.g6e.24xlarge")]
    MlG6e24xlarge,
    /// `ml.g6e.2xlarge`
    #[formwork(name = "ml.g6e.2xlarge")]
    MlG6e2xlarge,
    /// `ml.g6e.48xlarge`
    #[formwork(name = "ml.g6e.48xlarge")]
    MlG6e48xlarge,
    /// `ml.g6e.4xlarge`
    #[formwork(name = "ml.g6e.4xlarge")]
    MlG6e4xlarge,
    /// `ml.g6e.8xlarge`
    #[formwork(name = "ml.g6e.8xlarge")]
    MlG6e8xlarge,
    /// `ml.g6e.xlarge`
    #[formwork(name = "ml.g6e.xlarge")]
    MlG6eXlarge,
    /// `ml.g7.12xlarge`
    #[formwork(name = "ml.g7.12xlarge")]
    MlG7_12xlarge,
    /// `ml.g7.24xlarge`
    #[formwork(name = "ml.g7.24xlarge")]
    MlG7_24xlarge,
    /// `ml.g7.2xlarge`
    #[formwork(name = "ml.g7.2xlarge")]
    MlG7_2xlarge,
    /// `ml.g7.48xlarge`
    #[formwork(name = "ml.g7.48xlarge")]
    MlG7_48xlarge,
    /// `ml.g7.4xlarge`
    #[formwork(name = "ml.g7.4xlarge")]
    MlG7_4xlarge,
    /// `ml.g7.8xlarge`
    #[formwork(name = "ml.g7.8xlarge")]
    MlG7_8xlarge,
    /// `ml.g7e.12xlarge`
    #[formwork(name = "ml.g7e.12xlarge")]
    MlG7e12xlarge,
    /// `ml.g7e.24xlarge`
    #[formwork(name = "ml.g7e.24xlarge")]
    MlG7e24xlarge,
    /// `ml.g7e.2xlarge`
    #[formwork(name = "ml.g7e.2xlarge")]
    MlG7e2xlarge,
    /// `ml.g7e.48xlarge`
    #[formwork(name = "ml.g7e.48xlarge")]
    MlG7e48xlarge,
    /// `ml.g7e.4xlarge`
    #[formwork(name = "ml.g7e.4xlarge")]
    MlG7e4xlarge,
    /// `ml.g7e.8xlarge`
    #[formwork(name = "ml.g7e.8xlarge")]
    MlG7e8xlarge,
    /// `ml.gr6.4xlarge`
    #[formwork(name = "ml.gr6.4xlarge")]
    MlGr6_4xlarge,
    /// `ml.gr6.8xlarge`
    #[formwork(name = "ml.gr6.8xlarge")]
    MlGr6_8xlarge,
    /// `ml.i3en.12xlarge`
    #[formwork(name = "ml.i3en.12xlarge")]
    MlI3en12xlarge,
    /// `ml.i3en.24xlarge`
    #[formwork(name = "ml.i3en.24xlarge")]
    MlI3en24xlarge,
    /// `ml.i3en.2xlarge`
    #[formwork(name = "ml.i3en.2xlarge")]
    MlI3en2xlarge,
    /// `ml.i3en.3xlarge`
    #[formwork(name = "ml.i3en.3xlarge")]
    MlI3en3xlarge,
    /// `ml.i3en.6xlarge`
    #[formwork(name = "ml.i3en.6xlarge")]
    MlI3en6xlarge,
    /// `ml.i3en.large`
    #[formwork(name = "ml.i3en.large")]
    MlI3enLarge,
    /// `ml.i3en.xlarge`
    #[formwork(name = "ml.i3en.xlarge")]
    MlI3enXlarge,
    /// `ml.m5.12xlarge`
    #[formwork(name = "ml.m5.12xlarge")]
    MlM5_12xlarge,
    /// `ml.m5.16xlarge`
    #[formwork(name = "ml.m5.16xlarge")]
    MlM5_16xlarge,
    /// `ml.m5.24xlarge`
    #[formwork(name = "ml.m5.24xlarge")]
    MlM5_24xlarge,
    /// `ml.m5.2xlarge`
    #[formwork(name = "ml.m5.2xlarge")]
    MlM5_2xlarge,
    /// `ml.m5.4xlarge`
    #[formwork(name = "ml.m5.4xlarge")]
    MlM5_4xlarge,
    /// `ml.m5.8xlarge`
    #[formwork(name = "ml.m5.8xlarge")]
    MlM5_8xlarge,
    /// `ml.m5.large`
    #[formwork(name = "ml.m5.large")]
    MlM5Large,
    /// `ml.m5.xlarge`
    #[formwork(name = "ml.m5.xlarge")]
    MlM5Xlarge,
    /// `ml.m6a.12xlarge`
    #[formwork(name = "ml.m6a.12xlarge")]
    MlM6a12xlarge,
    /// `ml.m6a.16xlarge`
    #[formwork(name = "ml.m6a.16xlarge")]
    MlM6a16xlarge,
    /// `ml.m6a.24xlarge`
    #[formwork(name = "ml.m6a.24xlarge")]
    MlM6a24xlarge,
    /// `ml.m6a.2xlarge`
    #[formwork(name = "ml.m6a.2xlarge")]
    MlM6a2xlarge,
    /// `ml.m6a.32xlarge`
    #[formwork(name = "ml.m6a.32xlarge")]
    MlM6a32xlarge,
    /// `ml.m6a.48xlarge`
    #[formwork(name = "ml.m6a.48xlarge")]
    MlM6a48xlarge,
    /// `ml.m6a.4xlarge`
    #[formwork(name = "ml.m6a.4xlarge")]
    MlM6a4xlarge,
    /// `ml.m6a.8xlarge`
    #[formwork(name = "ml.m6a.8xlarge")]
    MlM6a8xlarge,
    /// `ml.m6a.large`
    #[formwork(name = "ml.m6a.large")]
    MlM6aLarge,
    /// `ml.m6a.xlarge`
    #[formwork(name = "ml.m6a.xlarge")]
    MlM6aXlarge,
    /// `ml.m6g.12xlarge`
    #[formwork(name = "ml.m6g.12xlarge")]
    MlM6g12xlarge,
    /// `ml.m6g.16xlarge`
    #[formwork(name = "ml.m6g.16xlarge")]
    MlM6g16xlarge,
    /// `ml.m6g.2xlarge`
    #[formwork(name = "ml.m6g.2xlarge")]
    MlM6g2xlarge,
    /// `ml.m6g.4xlarge`
    #[formwork(name = "ml.m6g.4xlarge")]
    MlM6g4xlarge,
    /// `ml.m6g.8xlarge`
    #[formwork(name = "ml.m6g.8xlarge")]
    MlM6g8xlarge,
    /// `ml.m6g.large`
    #[formwork(name = "ml.m6g.large")]
    MlM6gLarge,
    /// `ml.m6g.medium`
    #[formwork(name = "ml.m6g.medium")]
    MlM6gMedium,
    /// `ml.m6g.xlarge`
    #[formwork(name = "ml.m6g.xlarge")]
    MlM6gXlarge,
    /// `ml.m6i.12xlarge`
    #[formwork(name = "ml.m6i.12xlarge")]
    MlM6i12xlarge,
    /// `ml.m6i.16xlarge`
    #[formwork(name = "ml.m6i.16xlarge")]
    MlM6i16xlarge,
    /// `ml.m6i.24xlarge`
    #[formwork(name = "ml.m6i.24xlarge")]
    MlM6i24xlarge,
    /// `ml.m6i.2xlarge`
    #[formwork(name = "ml.m6i.2xlarge")]
    MlM6i2xlarge,
    /// `ml.m6i.32xlarge`
    #[formwork(name = "ml.m6i.32xlarge")]
    MlM6i32xlarge,
    /// `ml.m6i.4xlarge`
    #[formwork(name = "ml.m6i.4xlarge")]
    MlM6i4xlarge,
    /// `ml.m6i.8xlarge`
    #[formwork(name = "ml.m6i.8xlarge")]
    MlM6i8xlarge,
    /// `ml.m6i.large`
    #[formwork(name = "ml.m6i.large")]
    MlM6iLarge,
    /// `ml.m6i.xlarge`
    #[formwork(name = "ml.m6i.xlarge")]
    MlM6iXlarge,
    /// `ml.m7g.12xlarge`
    #[formwork(name = "ml.m7g.12xlarge")]
    MlM7g12xlarge,
    /// `ml.m7g.16xlarge`
    #[formwork(name = "ml.m7g.16xlarge")]
    MlM7g16xlarge,
    /// `ml.m7g.2xlarge`
    #[formwork(name = "ml.m7g.2xlarge")]
    MlM7g2xlarge,
    /// `ml.m7g.4xlarge`
    #[formwork(name = "ml.m7g.4xlarge")]
    MlM7g4xlarge,
    /// `ml.m7g.8xlarge`
    #[formwork(name = "ml.m7g.8xlarge")]
    MlM7g8xlarge,
    /// `ml.m7g.large`
    #[formwork(name = "ml.m7g.large")]
    MlM7gLarge,
    /// `ml.m7g.medium`
    #[formwork(name = "ml.m7g.medium")]
    MlM7gMedium,
    /// `ml.m7g.xlarge`
    #[formwork(name = "ml.m7g.xlarge")]
    MlM7gXlarge,
    /// `ml.m7i.12xlarge`
    #[formwork(name = "ml.m7i.12xlarge")]
    MlM7i12xlarge,
    /// `ml.m7i.16xlarge`
    #[formwork(name = "ml.m7i.16xlarge")]
    MlM7i16xlarge,
    /// `ml.m7i.24xlarge`
    #[formwork(name = "ml.m7i.24xlarge")]
    MlM7i24xlarge,
    /// `ml.m7i.2xlarge`
    #[formwork(name = "ml.m7i.2xlarge")]
    MlM7i2xlarge,
    /// `ml.m7i.48xlarge`
    #[formwork(name = "ml.m7i.48xlarge")]
    MlM7i48xlarge,
    /// `ml.m7i.4xlarge`
    #[formwork(name = "ml.m7i.4xlarge")]
    MlM7i4xlarge,
    /// `ml.m7i.8xlarge`
    #[formwork(name = "ml.m7i.8xlarge")]
    MlM7i8xlarge,
    /// `ml.m7i.large`
    #[formwork(name = "ml.m7i.large")]
    MlM7iLarge,
    /// `ml.m7i.xlarge`
    #[formwork(name = "ml.m7i.xlarge")]
    MlM7iXlarge,
    /// `ml.m8a.16xlarge`
    #[formwork(name = "ml.m8a.16xlarge")]
    MlM8a16xlarge,
    /// `ml.m8g.12xlarge`
    #[formwork(name = "ml.m8g.12xlarge")]
    MlM8g12xlarge,
    /// `ml.m8g.16xlarge`
    #[formwork(name = "ml.m8g.16xlarge")]
    MlM8g16xlarge,
    /// `ml.m8g.24xlarge`
    #[formwork(name = "ml.m8g.24xlarge")]
    MlM8g24xlarge,
    /// `ml.m8g.2xlarge`
    #[formwork(name = "ml.m8g.2xlarge")]
    MlM8g2xlarge,
    /// `ml.m8g.48xlarge`
    #[formwork(name = "ml.m8g.48xlarge")]
    MlM8g48xlarge,
    /// `ml.m8g.4xlarge`
    #[formwork(name = "ml.m8g.4xlarge")]
    MlM8g4xlarge,
    /// `ml.m8g.8xlarge`
    #[formwork(name = "ml.m8g.8xlarge")]
    MlM8g8xlarge,
    /// `ml.m8g.large`
    #[formwork(name = "ml.m8g.large")]
    MlM8gLarge,
    /// `ml.m8g.medium`
    #[formwork(name = "ml.m8g.medium")]
    MlM8gMedium,
    /// `ml.m8g.xlarge`
    #[formwork(name = "ml.m8g.xlarge")]
    MlM8gXlarge,
    /// `ml.p4d.24xlarge`
    #[formwork(name = "ml.p4d.24xlarge")]
    MlP4d24xlarge,
    /// `ml.p4de.24xlarge`
    #[formwork(name = "ml.p4de.24xlarge")]
    MlP4de24xlarge,
    /// `ml.p5.48xlarge`
    #[formwork(name = "ml.p5.48xlarge")]
    MlP5_48xlarge,
    /// `ml.p5.4xlarge`
    #[formwork(name = "ml.p5.4xlarge")]
    MlP5_4xlarge,
    /// `ml.p5e.48xlarge`
    #[formwork(name = "ml.p5e.48xlarge")]
    MlP5e48xlarge,
    /// `ml.p5en.48xlarge`
    #[formwork(name = "ml.p5en.48xlarge")]
    MlP5en48xlarge,
    /// `ml.p6-b200.48xlarge`
    #[formwork(name = "ml.p6-b200.48xlarge")]
    MlP6B200_48xlarge,
    /// `ml.p6-b300.48xlarge`
    #[formwork(name = "ml.p6-b300.48xlarge")]
    MlP6B300_48xlarge,
    /// `ml.p6e-gb200.36xlarge`
    #[formwork(name = "ml.p6e-gb200.36xlarge")]
    MlP6eGb200_36xlarge,
    /// `ml.r5d.16xlarge`
    #[formwork(name = "ml.r5d.16xlarge")]
    MlR5d16xlarge,
    /// `ml.r6i.12xlarge`
    #[formwork(name = "ml.r6i.12xlarge")]
    MlR6i12xlarge,
    /// `ml.r6i.16xlarge`
    #[formwork(name = "ml.r6i.16xlarge")]
    MlR6i16xlarge,
    /// `ml.r6i.24xlarge`
    #[formwork(name = "ml.r6i.24xlarge")]
    MlR6i24xlarge,
    /// `ml.r6i.2xlarge`
    #[formwork(name = "ml.r6i.2xlarge")]
    MlR6i2xlarge,
    /// `ml.r6i.32xlarge`
    #[formwork(name = "ml.r6i.32xlarge")]
    MlR6i32xlarge,
    /// `ml.r6i.4xlarge`
    #[formwork(name = "ml.r6i.4xlarge")]
    MlR6i4xlarge,
    /// `ml.r6i.8xlarge`
    #[formwork(name = "ml.r6i.8xlarge")]
    MlR6i8xlarge,
    /// `ml.r6i.large`
    #[formwork(name = "ml.r6i.large")]
    MlR6iLarge,
    /// `ml.r6i.xlarge`
    #[formwork(name = "ml.r6i.xlarge")]
    MlR6iXlarge,
    /// `ml.r7i.12xlarge`
    #[formwork(name = "ml.r7i.12xlarge")]
    MlR7i12xlarge,
    /// `ml.r7i.16xlarge`
    #[formwork(name = "ml.r7i.16xlarge")]
    MlR7i16xlarge,
    /// `ml.r7i.24xlarge`
    #[formwork(name = "ml.r7i.24xlarge")]
    MlR7i24xlarge,
    /// `ml.r7i.2xlarge`
    #[formwork(name = "ml.r7i.2xlarge")]
    MlR7i2xlarge,
    /// `ml.r7i.48xlarge`
    #[formwork(name = "ml.r7i.48xlarge")]
    MlR7i48xlarge,
    /// `ml.r7i.4xlarge`
    #[formwork(name = "ml.r7i.4xlarge")]
    MlR7i4xlarge,
    /// `ml.r7i.8xlarge`
    #[formwork(name = "ml.r7i.8xlarge")]
    MlR7i8xlarge,
    /// `ml.r7i.large`
    #[formwork(name = "ml.r7i.large")]
    MlR7iLarge,
    /// `ml.r7i.xlarge`
    #[formwork(name = "ml.r7i.xlarge")]
    MlR7iXlarge,
    /// `ml.t3.2xlarge`
    #[formwork(name = "ml.t3.2xlarge")]
    MlT3_2xlarge,
    /// `ml.t3.large`
    #[formwork(name = "ml.t3.large")]
    MlT3Large,
    /// `ml.t3.medium`
    #[formwork(name = "ml.t3.medium")]
    MlT3Medium,
    /// `ml.t3.xlarge`
    #[formwork(name = "ml.t3.xlarge")]
    MlT3Xlarge,
    /// `ml.trn1.32xlarge`
    #[formwork(name = "ml.trn1.32xlarge")]
    MlTrn1_32xlarge,
    /// `ml.trn1n.32xlarge`
    #[formwork(name = "ml.trn1n.32xlarge")]
    MlTrn1n32xlarge,
    /// `ml.trn2.3xlarge`
    #[formwork(name = "ml.trn2.3xlarge")]
    MlTrn2_3xlarge,
    /// `ml.trn2.48xlarge`
    #[formwork(name = "ml.trn2.48xlarge")]
    MlTrn2_48xlarge,
}

/// The listed values of some text within `AWS::SageMaker::ComputeQuota`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PreemptTeamTasks {
    /// `Never`
    #[formwork(name = "Never")]
    Never,
    /// `LowerPriority`
    #[formwork(name = "LowerPriority")]
    LowerPriority,
}

/// An object within `AWS::SageMaker::ComputeQuota`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceSharingConfig {
    /// `AbsoluteBorrowLimits`: a list, at most 15 items; each `ComputeQuotaResourceConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-computequota-resourcesharingconfig.html#cfn-sagemaker-computequota-resourcesharingconfig-absoluteborrowlimits)
    #[formwork(name = "AbsoluteBorrowLimits", max_items = 15)]
    pub absolute_borrow_limits: Prop<Vec<ComputeQuotaResourceConfig>>,
    /// `BorrowLimit`: an integer, 0 to 10000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-computequota-resourcesharingconfig.html#cfn-sagemaker-computequota-resourcesharingconfig-borrowlimit)
    #[formwork(name = "BorrowLimit", min = 0, max = 10000)]
    pub borrow_limit: Prop<i64>,
    /// `Strategy`, required: `Strategy`. Variants: `Lend`, `DontLend`, `LendAndBorrow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-computequota-resourcesharingconfig.html#cfn-sagemaker-computequota-resourcesharingconfig-strategy)
    #[formwork(name = "Strategy", required)]
    pub strategy: Prop<Strategy>,
}

/// The listed values of some text within `AWS::SageMaker::ComputeQuota`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Strategy {
    /// `Lend`
    #[formwork(name = "Lend")]
    Lend,
    /// `DontLend`
    #[formwork(name = "DontLend")]
    DontLend,
    /// `LendAndBorrow`
    #[formwork(name = "LendAndBorrow")]
    LendAndBorrow,
}
