// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::App` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::SageMaker::App`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-app.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::App")]
#[formwork(attributes(
    app_arn: kinds::OtherArn = "AppArn",
    built_in_lifecycle_config_arn: String = "BuiltInLifecycleConfigArn",
))]
#[formwork(stands_for(
    AnyArn = "AppArn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("AppName", "AppType", "DomainId", "UserProfileName"),
    physical_name("AppName", "AppType", "DomainId", "UserProfileName"),
    create_only("AppName", "AppType", "DomainId", "ResourceSpec", "UserProfileName"),
    absent_from("ap-south-2", "ap-southeast-4", "ca-west-1", "eu-central-2", "mx-central-1"),
    read_permissions("sagemaker:DescribeApp", "sagemaker:DescribeApp", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct App {
    /// `AppName`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-app.html#cfn-sagemaker-app-appname)
    #[formwork(
        name = "AppName", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}",
    )]
    pub app_name: Prop<String>,
    /// `AppType`, required: `AppType`. Variants: `JupyterServer`, `KernelGateway`, `RStudioServerPro`, `RSessionGateway`, `Canvas`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-app.html#cfn-sagemaker-app-apptype)
    #[formwork(name = "AppType", required)]
    pub app_type: Prop<AppType>,
    /// `DomainId`, required: `SageMakerDomainId`, 1 to 63 characters, matching `^d-(-*[a-z0-9]){1,61}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-app.html#cfn-sagemaker-app-domainid)
    #[formwork(
        name = "DomainId", required, min_length = 1, max_length = 63,
        pattern = "^d-(-*[a-z0-9]){1,61}$",
    )]
    pub domain_id: Prop<accepts::SageMakerDomainId>,
    /// `RecoveryMode`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-app.html#cfn-sagemaker-app-recoverymode)
    #[formwork(name = "RecoveryMode")]
    pub recovery_mode: Prop<bool>,
    /// `ResourceSpec`: `ResourceSpec`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-app.html#cfn-sagemaker-app-resourcespec)
    #[formwork(name = "ResourceSpec")]
    pub resource_spec: Prop<ResourceSpec>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-app.html#cfn-sagemaker-app-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `UserProfileName`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-app.html#cfn-sagemaker-app-userprofilename)
    #[formwork(
        name = "UserProfileName", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}",
    )]
    pub user_profile_name: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::App`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AppType {
    /// `JupyterServer`
    #[formwork(name = "JupyterServer")]
    JupyterServer,
    /// `KernelGateway`
    #[formwork(name = "KernelGateway")]
    KernelGateway,
    /// `RStudioServerPro`
    #[formwork(name = "RStudioServerPro")]
    RStudioServerPro,
    /// `RSessionGateway`
    #[formwork(name = "RSessionGateway")]
    RSessionGateway,
    /// `Canvas`
    #[formwork(name = "Canvas")]
    Canvas,
}

/// The listed values of some text within `AWS::SageMaker::App`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InstanceType {
    /// `system`
    #[formwork(name = "system")]
    System,
    /// `ml.t3.micro`
    #[formwork(name = "ml.t3.micro")]
    MlT3Micro,
    /// `ml.t3.small`
    #[formwork(name = "ml.t3.small")]
    MlT3Small,
    /// `ml.t3.medium`
    #[formwork(name = "ml.t3.medium")]
    MlT3Medium,
    /// `ml.t3.large`
    #[formwork(name = "ml.t3.large")]
    MlT3Large,
    /// `ml.t3.xlarge`
    #[formwork(name = "ml.t3.xlarge")]
    MlT3Xlarge,
    /// `ml.t3.2xlarge`
    #[formwork(name = "ml.t3.2xlarge")]
    MlT3_2xlarge,
    /// `ml.m5.large`
    #[formwork(name = "ml.m5.large")]
    MlM5Large,
    /// `ml.m5.xlarge`
    #[formwork(name = "ml.m5.xlarge")]
    MlM5Xlarge,
    /// `ml.m5.2xlarge`
    #[formwork(name = "ml.m5.2xlarge")]
    MlM5_2xlarge,
    /// `ml.m5.4xlarge`
    #[formwork(name = "ml.m5.4xlarge")]
    MlM5_4xlarge,
    /// `ml.m5.8xlarge`
    #[formwork(name = "ml.m5.8xlarge")]
    MlM5_8xlarge,
    /// `ml.m5.12xlarge`
    #[formwork(name = "ml.m5.12xlarge")]
    MlM5_12xlarge,
    /// `ml.m5.16xlarge`
    #[formwork(name = "ml.m5.16xlarge")]
    MlM5_16xlarge,
    /// `ml.m5.24xlarge`
    #[formwork(name = "ml.m5.24xlarge")]
    MlM5_24xlarge,
    /// `ml.m5d.large`
    #[formwork(name = "ml.m5d.large")]
    MlM5dLarge,
    /// `ml.m5d.xlarge`
    #[formwork(name = "ml.m5d.xlarge")]
    MlM5dXlarge,
    /// `ml.m5d.2xlarge`
    #[formwork(name = "ml.m5d.2xlarge")]
    MlM5d2xlarge,
    /// `ml.m5d.4xlarge`
    #[formwork(name = "ml.m5d.4xlarge")]
    MlM5d4xlarge,
    /// `ml.m5d.8xlarge`
    #[formwork(name = "ml.m5d.8xlarge")]
    MlM5d8xlarge,
    /// `ml.m5d.12xlarge`
    #[formwork(name = "ml.m5d.12xlarge")]
    MlM5d12xlarge,
    /// `ml.m5d.16xlarge`
    #[formwork(name = "ml.m5d.16xlarge")]
    MlM5d16xlarge,
    /// `ml.m5d.24xlarge`
    #[formwork(name = "ml.m5d.24xlarge")]
    MlM5d24xlarge,
    /// `ml.c5.large`
    #[formwork(name = "ml.c5.large")]
    MlC5Large,
    /// `ml.c5.xlarge`
    #[formwork(name = "ml.c5.xlarge")]
    MlC5Xlarge,
    /// `ml.c5.2xlarge`
    #[formwork(name = "ml.c5.2xlarge")]
    MlC5_2xlarge,
    /// `ml.c5.4xlarge`
    #[formwork(name = "ml.c5.4xlarge")]
    MlC5_4xlarge,
    /// `ml.c5.9xlarge`
    #[formwork(name = "ml.c5.9xlarge")]
    MlC5_9xlarge,
    /// `ml.c5.12xlarge`
    #[formwork(name = "ml.c5.12xlarge")]
    MlC5_12xlarge,
    /// `ml.c5.18xlarge`
    #[formwork(name = "ml.c5.18xlarge")]
    MlC5_18xlarge,
    /// `ml.c5.24xlarge`
    #[formwork(name = "ml.c5.24xlarge")]
    MlC5_24xlarge,
    /// `ml.p3.2xlarge`
    #[formwork(name = "ml.p3.2xlarge")]
    MlP3_2xlarge,
    /// `ml.p3.8xlarge`
    #[formwork(name = "ml.p3.8xlarge")]
    MlP3_8xlarge,
    /// `ml.p3.16xlarge`
    #[formwork(name = "ml.p3.16xlarge")]
    MlP3_16xlarge,
    /// `ml.p3dn.24xlarge`
    #[formwork(name = "ml.p3dn.24xlarge")]
    MlP3dn24xlarge,
    /// `ml.g4dn.xlarge`
    #[formwork(name = "ml.g4dn.xlarge")]
    MlG4dnXlarge,
    /// `ml.g4dn.2xlarge`
    #[formwork(name = "ml.g4dn.2xlarge")]
    MlG4dn2xlarge,
    /// `ml.g4dn.4xlarge`
    #[formwork(name = "ml.g4dn.4xlarge")]
    MlG4dn4xlarge,
    /// `ml.g4dn.8xlarge`
    #[formwork(name = "ml.g4dn.8xlarge")]
    MlG4dn8xlarge,
    /// `ml.g4dn.12xlarge`
    #[formwork(name = "ml.g4dn.12xlarge")]
    MlG4dn12xlarge,
    /// `ml.g4dn.16xlarge`
    #[formwork(name = "ml.g4dn.16xlarge")]
    MlG4dn16xlarge,
    /// `ml.r5.large`
    #[formwork(name = "ml.r5.large")]
    MlR5Large,
    /// `ml.r5.xlarge`
    #[formwork(name = "ml.r5.xlarge")]
    MlR5Xlarge,
    /// `ml.r5.2xlarge`
    #[formwork(name = "ml.r5.2xlarge")]
    MlR5_2xlarge,
    /// `ml.r5.4xlarge`
    #[formwork(name = "ml.r5.4xlarge")]
    MlR5_4xlarge,
    /// `ml.r5.8xlarge`
    #[formwork(name = "ml.r5.8xlarge")]
    MlR5_8xlarge,
    /// `ml.r5.12xlarge`
    #[formwork(name = "ml.r5.12xlarge")]
    MlR5_12xlarge,
    /// `ml.r5.16xlarge`
    #[formwork(name = "ml.r5.16xlarge")]
    MlR5_16xlarge,
    /// `ml.r5.24xlarge`
    #[formwork(name = "ml.r5.24xlarge")]
    MlR5_24xlarge,
    /// `ml.g5.xlarge`
    #[formwork(name = "ml.g5.xlarge")]
    MlG5Xlarge,
    /// `ml.g5.2xlarge`
    #[formwork(name = "ml.g5.2xlarge")]
    MlG5_2xlarge,
    /// `ml.g5.4xlarge`
    #[formwork(name = "ml.g5.4xlarge")]
    MlG5_4xlarge,
    /// `ml.g5.8xlarge`
    #[formwork(name = "ml.g5.8xlarge")]
    MlG5_8xlarge,
    /// `ml.g5.12xlarge`
    #[formwork(name = "ml.g5.12xlarge")]
    MlG5_12xlarge,
    /// `ml.g5.16xlarge`
    #[formwork(name = "ml.g5.16xlarge")]
    MlG5_16xlarge,
    /// `ml.g5.24xlarge`
    #[formwork(name = "ml.g5.24xlarge")]
    MlG5_24xlarge,
    /// `ml.g5.48xlarge`
    #[formwork(name = "ml.g5.48xlarge")]
    MlG5_48xlarge,
    /// `ml.g6.xlarge`
    #[formwork(name = "ml.g6.xlarge")]
    MlG6Xlarge,
    /// `ml.g6.2xlarge`
    #[formwork(name = "ml.g6.2xlarge")]
    MlG6_2xlarge,
    /// `ml.g6.4xlarge`
    #[formwork(name = "ml.g6.4xlarge")]
    MlG6_4xlarge,
    /// `ml.g6.8xlarge`
    #[formwork(name = "ml.g6.8xlarge")]
    MlG6_8xlarge,
    /// `ml.g6.12xlarge`
    #[formwork(name = "ml.g6.12xlarge")]
    MlG6_12xlarge,
    /// `ml.g6.16xlarge`
    #[formwork(name = "ml.g6.16xlarge")]
    MlG6_16xlarge,
    /// `ml.g6.24xlarge`
    #[formwork(name = "ml.g6.24xlarge")]
    MlG6_24xlarge,
    /// `ml.g6.48xlarge`
    #[formwork(name = "ml.g6.48xlarge")]
    MlG6_48xlarge,
    /// `ml.g6e.xlarge`
    #[formwork(name = "ml.g6e.xlarge")]
    MlG6eXlarge,
    /// `ml.g6e.2xlarge`
    #[formwork(name = "ml.g6e.2xlarge")]
    MlG6e2xlarge,
    /// `ml.g6e.4xlarge`
    #[formwork(name = "ml.g6e.4xlarge")]
    MlG6e4xlarge,
    /// `ml.g6e.8xlarge`
    #[formwork(name = "ml.g6e.8xlarge")]
    MlG6e8xlarge,
    /// `ml.g6e.12xlarge`
    #[formwork(name = "ml.g6e.12xlarge")]
    MlG6e12xlarge,
    /// `ml.g6e.16xlarge`
    #[formwork(name = "ml.g6e.16xlarge")]
    MlG6e16xlarge,
    /// `ml.g6e.24xlarge`
    #[formwork(name = "ml.g6e.24xlarge")]
    MlG6e24xlarge,
    /// `ml.g6e.48xlarge`
    #[formwork(name = "ml.g6e.48xlarge")]
    MlG6e48xlarge,
    /// `ml.geospatial.interactive`
    #[formwork(name = "ml.geospatial.interactive")]
    MlGeospatialInteractive,
    /// `ml.p4d.24xlarge`
    #[formwork(name = "ml.p4d.24xlarge")]
    MlP4d24xlarge,
    /// `ml.p4de.24xlarge`
    #[formwork(name = "ml.p4de.24xlarge")]
    MlP4de24xlarge,
    /// `ml.trn1.2xlarge`
    #[formwork(name = "ml.trn1.2xlarge")]
    MlTrn1_2xlarge,
    /// `ml.trn1.32xlarge`
    #[formwork(name = "ml.trn1.32xlarge")]
    MlTrn1_32xlarge,
    /// `ml.trn1n.32xlarge`
    #[formwork(name = "ml.trn1n.32xlarge")]
    MlTrn1n32xlarge,
    /// `ml.p5.48xlarge`
    #[formwork(name = "ml.p5.48xlarge")]
    MlP5_48xlarge,
    /// `ml.p5e.48xlarge`
    #[formwork(name = "ml.p5e.48xlarge")]
    MlP5e48xlarge,
    /// `ml.p5en.48xlarge`
    #[formwork(name = "ml.p5en.48xlarge")]
    MlP5en48xlarge,
    /// `ml.m6i.large`
    #[formwork(name = "ml.m6i.large")]
    MlM6iLarge,
    /// `ml.m6i.xlarge`
    #[formwork(name = "ml.m6i.xlarge")]
    MlM6iXlarge,
    /// `ml.m6i.2xlarge`
    #[formwork(name = "ml.m6i.2xlarge")]
    MlM6i2xlarge,
    /// `ml.m6i.4xlarge`
    #[formwork(name = "ml.m6i.4xlarge")]
    MlM6i4xlarge,
    /// `ml.m6i.8xlarge`
    #[formwork(name = "ml.m6i.8xlarge")]
    MlM6i8xlarge,
    /// `ml.m6i.12xlarge`
    #[formwork(name = "ml.m6i.12xlarge")]
    MlM6i12xlarge,
    /// `ml.m6i.16xlarge`
    #[formwork(name = "ml.m6i.16xlarge")]
    MlM6i16xlarge,
    /// `ml.m6i.24xlarge`
    #[formwork(name = "ml.m6i.24xlarge")]
    MlM6i24xlarge,
    /// `ml.m6i.32xlarge`
    #[formwork(name = "ml.m6i.32xlarge")]
    MlM6i32xlarge,
    /// `ml.m7i.large`
    #[formwork(name = "ml.m7i.large")]
    MlM7iLarge,
    /// `ml.m7i.xlarge`
    #[formwork(name = "ml.m7i.xlarge")]
    MlM7iXlarge,
    /// `ml.m7i.2xlarge`
    #[formwork(name = "ml.m7i.2xlarge")]
    MlM7i2xlarge,
    /// `ml.m7i.4xlarge`
    #[formwork(name = "ml.m7i.4xlarge")]
    MlM7i4xlarge,
    /// `ml.m7i.8xlarge`
    #[formwork(name = "ml.m7i.8xlarge")]
    MlM7i8xlarge,
    /// `ml.m7i.12xlarge`
    #[formwork(name = "ml.m7i.12xlarge")]
    MlM7i12xlarge,
    /// `ml.m7i.16xlarge`
    #[formwork(name = "ml.m7i.16xlarge")]
    MlM7i16xlarge,
    /// `ml.m7i.24xlarge`
    #[formwork(name = "ml.m7i.24xlarge")]
    MlM7i24xlarge,
    /// `ml.m7i.48xlarge`
    #[formwork(name = "ml.m7i.48xlarge")]
    MlM7i48xlarge,
    /// `ml.c6i.large`
    #[formwork(name = "ml.c6i.large")]
    MlC6iLarge,
    /// `ml.c6i.xlarge`
    #[formwork(name = "ml.c6i.xlarge")]
    MlC6iXlarge,
    /// `ml.c6i.2xlarge`
    #[formwork(name = "ml.c6i.2xlarge")]
    MlC6i2xlarge,
    /// `ml.c6i.4xlarge`
    #[formwork(name = "ml.c6i.4xlarge")]
    MlC6i4xlarge,
    /// `ml.c6i.8xlarge`
    #[formwork(name = "ml.c6i.8xlarge")]
    MlC6i8xlarge,
    /// `ml.c6i.12xlarge`
    #[formwork(name = "ml.c6i.12xlarge")]
    MlC6i12xlarge,
    /// `ml.c6i.16xlarge`
    #[formwork(name = "ml.c6i.16xlarge")]
    MlC6i16xlarge,
    /// `ml.c6i.24xlarge`
    #[formwork(name = "ml.c6i.24xlarge")]
    MlC6i24xlarge,
    /// `ml.c6i.32xlarge`
    #[formwork(name = "ml.c6i.32xlarge")]
    MlC6i32xlarge,
    /// `ml.c7i.large`
    #[formwork(name = "ml.c7i.large")]
    MlC7iLarge,
    /// `ml.c7i.xlarge`
    #[formwork(name = "ml.c7i.xlarge")]
    MlC7iXlarge,
    /// `ml.c7i.2xlarge`
    #[formwork(name = "ml.c7i.2xlarge")]
    MlC7i2xlarge,
    /// `ml.c7i.4xlarge`
    #[formwork(name = "ml.c7i.4xlarge")]
    MlC7i4xlarge,
    /// `ml.c7i.8xlarge`
    #[formwork(name = "ml.c7i.8xlarge")]
    MlC7i8xlarge,
    /// `ml.c7i.12xlarge`
    #[formwork(name = "ml.c7i.12xlarge")]
    MlC7i12xlarge,
    /// `ml.c7i.16xlarge`
    #[formwork(name = "ml.c7i.16xlarge")]
    MlC7i16xlarge,
    /// `ml.c7i.24xlarge`
    #[formwork(name = "ml.c7i.24xlarge")]
    MlC7i24xlarge,
    /// `ml.c7i.48xlarge`
    #[formwork(name = "ml.c7i.48xlarge")]
    MlC7i48xlarge,
    /// `ml.r6i.large`
    #[formwork(name = "ml.r6i.large")]
    MlR6iLarge,
    /// `ml.r6i.xlarge`
    #[formwork(name = "ml.r6i.xlarge")]
    MlR6iXlarge,
    /// `ml.r6i.2xlarge`
    #[formwork(name = "ml.r6i.2xlarge")]
    MlR6i2xlarge,
    /// `ml.r6i.4xlarge`
    #[formwork(name = "ml.r6i.4xlarge")]
    MlR6i4xlarge,
    /// `ml.r6i.8xlarge`
    #[formwork(name = "ml.r6i.8xlarge")]
    MlR6i8xlarge,
    /// `ml.r6i.12xlarge`
    #[formwork(name = "ml.r6i.12xlarge")]
    MlR6i12xlarge,
    /// `ml.r6i.16xlarge`
    #[formwork(name = "ml.r6i.16xlarge")]
    MlR6i16xlarge,
    /// `ml.r6i.24xlarge`
    #[formwork(name = "ml.r6i.24xlarge")]
    MlR6i24xlarge,
    /// `ml.r6i.32xlarge`
    #[formwork(name = "ml.r6i.32xlarge")]
    MlR6i32xlarge,
    /// `ml.r7i.large`
    #[formwork(name = "ml.r7i.large")]
    MlR7iLarge,
    /// `ml.r7i.xlarge`
    #[formwork(name = "ml.r7i.xlarge")]
    MlR7iXlarge,
    /// `ml.r7i.2xlarge`
    #[formwork(name = "ml.r7i.2xlarge")]
    MlR7i2xlarge,
    /// `ml.r7i.4xlarge`
    #[formwork(name = "ml.r7i.4xlarge")]
    MlR7i4xlarge,
    /// `ml.r7i.8xlarge`
    #[formwork(name = "ml.r7i.8xlarge")]
    MlR7i8xlarge,
    /// `ml.r7i.12xlarge`
    #[formwork(name = "ml.r7i.12xlarge")]
    MlR7i12xlarge,
    /// `ml.r7i.16xlarge`
    #[formwork(name = "ml.r7i.16xlarge")]
    MlR7i16xlarge,
    /// `ml.r7i.24xlarge`
    #[formwork(name = "ml.r7i.24xlarge")]
    MlR7i24xlarge,
    /// `ml.r7i.48xlarge`
    #[formwork(name = "ml.r7i.48xlarge")]
    MlR7i48xlarge,
    /// `ml.m6id.large`
    #[formwork(name = "ml.m6id.large")]
    MlM6idLarge,
    /// `ml.m6id.xlarge`
    #[formwork(name = "ml.m6id.xlarge")]
    MlM6idXlarge,
    /// `ml.m6id.2xlarge`
    #[formwork(name = "ml.m6id.2xlarge")]
    MlM6id2xlarge,
    /// `ml.m6id.4xlarge`
    #[formwork(name = "ml.m6id.4xlarge")]
    MlM6id4xlarge,
    /// `ml.m6id.8xlarge`
    #[formwork(name = "ml.m6id.8xlarge")]
    MlM6id8xlarge,
    /// `ml.m6id.12xlarge`
    #[formwork(name = "ml.m6id.12xlarge")]
    MlM6id12xlarge,
    /// `ml.m6id.16xlarge`
    #[formwork(name = "ml.m6id.16xlarge")]
    MlM6id16xlarge,
    /// `ml.m6id.24xlarge`
    #[formwork(name = "ml.m6id.24xlarge")]
    MlM6id24xlarge,
    /// `ml.m6id.32xlarge`
    #[formwork(name = "ml.m6id.32xlarge")]
    MlM6id32xlarge,
    /// `ml.c6id.large`
    #[formwork(name = "ml.c6id.large")]
    MlC6idLarge,
    /// `ml.c6id.xlarge`
    #[formwork(name = "ml.c6id.xlarge")]
    MlC6idXlarge,
    /// `ml.c6id.2xlarge`
    #[formwork(name = "ml.c6id.2xlarge")]
    MlC6id2xlarge,
    /// `ml.c6id.4xlarge`
    #[formwork(name = "ml.c6id.4xlarge")]
    MlC6id4xlarge,
    /// `ml.c6id.8xlarge`
    #[formwork(name = "ml.c6id.8xlarge")]
    MlC6id8xlarge,
    /// `ml.c6id.12xlarge`
    #[formwork(name = "ml.c6id.12xlarge")]
    MlC6id12xlarge,
    /// `ml.c6id.16xlarge`
    #[formwork(name = "ml.c6id.16xlarge")]
    MlC6id16xlarge,
    /// `ml.c6id.24xlarge`
    #[formwork(name = "ml.c6id.24xlarge")]
    MlC6id24xlarge,
    /// `ml.c6id.32xlarge`
    #[formwork(name = "ml.c6id.32xlarge")]
    MlC6id32xlarge,
    /// `ml.r6id.large`
    #[formwork(name = "ml.r6id.large")]
    MlR6idLarge,
    /// `ml.r6id.xlarge`
    #[formwork(name = "ml.r6id.xlarge")]
    MlR6idXlarge,
    /// `ml.r6id.2xlarge`
    #[formwork(name = "ml.r6id.2xlarge")]
    MlR6id2xlarge,
    /// `ml.r6id.4xlarge`
    #[formwork(name = "ml.r6id.4xlarge")]
    MlR6id4xlarge,
    /// `ml.r6id.8xlarge`
    #[formwork(name = "ml.r6id.8xlarge")]
    MlR6id8xlarge,
    /// `ml.r6id.12xlarge`
    #[formwork(name = "ml.r6id.12xlarge")]
    MlR6id12xlarge,
    /// `ml.r6id.16xlarge`
    #[formwork(name = "ml.r6id.16xlarge")]
    MlR6id16xlarge,
    /// `ml.r6id.24xlarge`
    #[formwork(name = "ml.r6id.24xlarge")]
    MlR6id24xlarge,
    /// `ml.r6id.32xlarge`
    #[formwork(name = "ml.r6id.32xlarge")]
    MlR6id32xlarge,
}

/// An object within `AWS::SageMaker::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceSpec {
    /// `InstanceType`: `InstanceType`. Variants: `System`, `MlT3Micro`, `MlT3Small`, `MlT3Medium`, `MlT3Large`, `MlT3Xlarge`, `MlT3_2xlarge`, `MlM5Large`, `MlM5Xlarge`, `MlM5_2xlarge`, `MlM5_4xlarge`, `MlM5_8xlarge` and 151 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-app-resourcespec.html#cfn-sagemaker-app-resourcespec-instancetype)
    #[formwork(name = "InstanceType")]
    pub instance_type: Prop<InstanceType>,
    /// `LifecycleConfigArn`: an ARN, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-app-resourcespec.html#cfn-sagemaker-app-resourcespec-lifecycleconfigarn)
    #[formwork(
        name = "LifecycleConfigArn", max_length = 256,
        pattern = r"^(arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:studio-lifecycle-config/.*|None)$",
    )]
    pub lifecycle_config_arn: Prop<AnyArn>,
    /// `SageMakerImageArn`: `SageMakerImageArn` or `SageMakerImageVersionArn`, 1 to 256 characters, matching `^arn:aws(-[\w]+)*:sagemaker:.+:[0-9]{12}:image/[a-z0-9]([-.]?[a-z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-app-resourcespec.html#cfn-sagemaker-app-resourcespec-sagemakerimagearn)
    #[formwork(
        name = "SageMakerImageArn", min_length = 1, max_length = 256,
        pattern = r"^arn:aws(-[\w]+)*:sagemaker:.+:[0-9]{12}:image/[a-z0-9]([-.]?[a-z0-9])*$",
    )]
    pub sage_maker_image_arn: Prop<accepts::SageMakerImageArnOrSageMakerImageVersionArn>,
    /// `SageMakerImageVersionArn`: `SageMakerImageVersionArn`, 1 to 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-app-resourcespec.html#cfn-sagemaker-app-resourcespec-sagemakerimageversionarn)
    #[formwork(
        name = "SageMakerImageVersionArn", min_length = 1, max_length = 256,
        pattern = r"^arn:aws(-[\w]+)*:sagemaker:.+:[0-9]{12}:image-version/[a-z0-9]([-.]?[a-z0-9])*/[0-9]+$",
    )]
    pub sage_maker_image_version_arn: Prop<accepts::SageMakerImageVersionArn>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Value", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub value: Prop<String>,
}
