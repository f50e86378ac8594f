// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::Domain` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::app::Tag;
pub use super::app::TagBuilder;

/// `AWS::SageMaker::Domain`.
///
/// `Ref` gives its `DomainId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-domain.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::Domain", reference = kinds::SageMakerDomainId)]
#[formwork(attributes(
    domain_arn: kinds::OtherArn = "DomainArn",
    domain_id: kinds::SageMakerDomainId = "DomainId",
    home_efs_file_system_id: String = "HomeEfsFileSystemId",
    security_group_id_for_domain_boundary: String = "SecurityGroupIdForDomainBoundary",
    single_sign_on_application_arn: String = "SingleSignOnApplicationArn",
    single_sign_on_managed_application_instance_id: String = "SingleSignOnManagedApplicationInstanceId",
    url: String = "Url",
))]
#[formwork(stands_for(
    AnyArn = "DomainArn",
    kinds::SageMakerDomainId = Ref,
    accepts::SageMakerDomainId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("DomainId"),
    create_only(
        "AuthMode", "DomainName", "DomainSettings/RStudioServerProDomainSettings/DefaultResourceSpec",
        "KmsKeyId",
    ),
    maybe_create_only("VpcId"), absent_from("ca-west-1", "mx-central-1"),
    read_permissions(
        "sagemaker:DescribeDomain", "sagemaker:DescribeApp", "sagemaker:DescribeUserProfile",
        "sagemaker:DescribeImage", "sagemaker:DescribeImageVersion", "sagemaker:ListTags",
    ),
)]
#[non_exhaustive]
pub struct Domain {
    /// `AppNetworkAccessType`: `AppNetworkAccessType`. Variants: `PublicInternetOnly`, `VpcOnly`. Default: `PublicInternetOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-domain.html#cfn-sagemaker-domain-appnetworkaccesstype)
    #[formwork(name = "AppNetworkAccessType")]
    pub app_network_access_type: Prop<AppNetworkAccessType>,
    /// `AppSecurityGroupManagement`: `AppSecurityGroupManagement`. Variants: `Service`, `Customer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-domain.html#cfn-sagemaker-domain-appsecuritygroupmanagement)
    #[formwork(name = "AppSecurityGroupManagement")]
    pub app_security_group_management: Prop<AppSecurityGroupManagement>,
    /// `AuthMode`, required: `AuthMode`. Variants: `Sso`, `Iam`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-domain.html#cfn-sagemaker-domain-authmode)
    #[formwork(name = "AuthMode", required)]
    pub auth_mode: Prop<AuthMode>,
    /// `DefaultSpaceSettings`: `DefaultSpaceSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-domain.html#cfn-sagemaker-domain-defaultspacesettings)
    #[formwork(name = "DefaultSpaceSettings")]
    pub default_space_settings: Prop<DefaultSpaceSettings>,
    /// `DefaultUserSettings`, required: `UserSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-domain.html#cfn-sagemaker-domain-defaultusersettings)
    #[formwork(name = "DefaultUserSettings", required)]
    pub default_user_settings: Prop<UserSettings>,
    /// `DomainName`, required: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-domain.html#cfn-sagemaker-domain-domainname)
    #[formwork(
        name = "DomainName", required, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}",
    )]
    pub domain_name: Prop<String>,
    /// `DomainSettings`: `DomainSettings`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-domain.html#cfn-sagemaker-domain-domainsettings)
    #[formwork(name = "DomainSettings")]
    pub domain_settings: Prop<DomainSettings>,
    /// `HomeEfsFileSystemCreation`: `HomeEfsFileSystemCreation`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-domain.html#cfn-sagemaker-domain-homeefsfilesystemcreation)
    #[formwork(name = "HomeEfsFileSystemCreation")]
    pub home_efs_file_system_creation: Prop<HomeEfsFileSystemCreation>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-domain.html#cfn-sagemaker-domain-kmskeyid)
    #[formwork(name = "KmsKeyId", max_length = 2048)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `SubnetIds`: a list, 1 to 16 items; each `SubnetId`, at most 32 characters, matching `[-0-9a-zA-Z]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-domain.html#cfn-sagemaker-domain-subnetids)
    #[formwork(
        name = "SubnetIds", min_items = 1, max_items = 16,
        items(max_length = 32, pattern = "[-0-9a-zA-Z]+"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `TagPropagation`: `TagPropagation`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-domain.html#cfn-sagemaker-domain-tagpropagation)
    #[formwork(name = "TagPropagation")]
    pub tag_propagation: Prop<TagPropagation>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-domain.html#cfn-sagemaker-domain-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcId`: `VpcId`, at most 32 characters, matching `[-0-9a-zA-Z]+`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-domain.html#cfn-sagemaker-domain-vpcid)
    #[formwork(name = "VpcId", max_length = 32, pattern = "[-0-9a-zA-Z]+")]
    pub vpc_id: Prop<accepts::VpcId>,
}

/// The listed values of some text within `AWS::SageMaker::Domain` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccessStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::SageMaker::Domain` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum AppInstanceType {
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
    /// `ml.p5.4xlarge`
    #[formwork(name = "ml.p5.4xlarge")]
    MlP5_4xlarge,
    /// `ml.p6-b200.48xlarge`
    #[formwork(name = "ml.p6-b200.48xlarge")]
    MlP6B200_48xlarge,
    /// `ml.g7.2xlarge`
    #[formwork(name = "ml.g7.2xlarge")]
    MlG7_2xlarge,
    /// `ml.g7.4xlarge`
    #[formwork(name = "ml.g7.4xlarge")]
    MlG7_4xlarge,
    /// `ml.g7.8xlarge`
    #[formwork(name = "ml.g7.8xlarge")]
    MlG7_8xlarge,
    /// `ml.g7.12xlarge`
    #[formwork(name = "ml.g7.12xlarge")]
    MlG7_12xlarge,
    /// `ml.g7.24xlarge`
    #[formwork(name = "ml.g7.24xlarge")]
    MlG7_24xlarge,
    /// `ml.g7.48xlarge`
    #[formwork(name = "ml.g7.48xlarge")]
    MlG7_48xlarge,
    /// `ml.g7e.2xlarge`
    #[formwork(name = "ml.g7e.2xlarge")]
    MlG7e2xlarge,
    /// `ml.g7e.4xlarge`
    #[formwork(name = "ml.g7e.4xlarge")]
    MlG7e4xlarge,
    /// `ml.g7e.8xlarge`
    #[formwork(name = "ml.g7e.8xlarge")]
    MlG7e8xlarge,
    /// `ml.g7e.12xlarge`
    #[formwork(name = "ml.g7e.12xlarge")]
    MlG7e12xlarge,
    /// `ml.g7e.24xlarge`
    #[formwork(name = "ml.g7e.24xlarge")]
    MlG7e24xlarge,
    /// `ml.g7e.48xlarge`
    #[formwork(name = "ml.g7e.48xlarge")]
    MlG7e48xlarge,
}

/// An object within `AWS::SageMaker::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct AppLifecycleManagement {
    /// `IdleSettings`: `IdleSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-applifecyclemanagement.html#cfn-sagemaker-domain-applifecyclemanagement-idlesettings)
    #[formwork(name = "IdleSettings")]
    pub idle_settings: Prop<IdleSettings>,
}

/// The listed values of some text within `AWS::SageMaker::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AppNetworkAccessType {
    /// `PublicInternetOnly`
    #[formwork(name = "PublicInternetOnly")]
    PublicInternetOnly,
    /// `VpcOnly`
    #[formwork(name = "VpcOnly")]
    VpcOnly,
}

/// The listed values of some text within `AWS::SageMaker::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AppSecurityGroupManagement {
    /// `Service`
    #[formwork(name = "Service")]
    Service,
    /// `Customer`
    #[formwork(name = "Customer")]
    Customer,
}

/// The listed values of some text within `AWS::SageMaker::Domain` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum AppType {
    /// `JupyterServer`
    #[formwork(name = "JupyterServer")]
    JupyterServer,
    /// `TensorBoard`
    #[formwork(name = "TensorBoard")]
    TensorBoard,
    /// `RStudioServerPro`
    #[formwork(name = "RStudioServerPro")]
    RStudioServerPro,
    /// `JupyterLab`
    #[formwork(name = "JupyterLab")]
    JupyterLab,
    /// `CodeEditor`
    #[formwork(name = "CodeEditor")]
    CodeEditor,
    /// `DetailedProfiler`
    #[formwork(name = "DetailedProfiler")]
    DetailedProfiler,
    /// `Canvas`
    #[formwork(name = "Canvas")]
    Canvas,
}

/// The listed values of some text within `AWS::SageMaker::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthMode {
    /// `SSO`
    #[formwork(name = "SSO")]
    Sso,
    /// `IAM`
    #[formwork(name = "IAM")]
    Iam,
}

/// The listed values of some text within `AWS::SageMaker::Domain` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum AutoMountHomeEfs {
    /// `Enabled`
    #[formwork(name = "Enabled")]
    Enabled,
    /// `Disabled`
    #[formwork(name = "Disabled")]
    Disabled,
    /// `DefaultAsDomain`
    #[formwork(name = "DefaultAsDomain")]
    DefaultAsDomain,
}

/// An object within `AWS::SageMaker::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct CodeEditorAppSettings {
    /// `AppLifecycleManagement`: `AppLifecycleManagement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-codeeditorappsettings.html#cfn-sagemaker-domain-codeeditorappsettings-applifecyclemanagement)
    #[formwork(name = "AppLifecycleManagement")]
    pub app_lifecycle_management: Prop<AppLifecycleManagement>,
    /// `BuiltInLifecycleConfigArn`: an ARN, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-codeeditorappsettings.html#cfn-sagemaker-domain-codeeditorappsettings-builtinlifecycleconfigarn)
    #[formwork(
        name = "BuiltInLifecycleConfigArn", max_length = 256,
        pattern = r"^(arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:studio-lifecycle-config/.*|None)$",
    )]
    pub built_in_lifecycle_config_arn: Prop<AnyArn>,
    /// `CustomImages`: a list, at most 200 items; each `CustomImage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-codeeditorappsettings.html#cfn-sagemaker-domain-codeeditorappsettings-customimages)
    #[formwork(name = "CustomImages", max_items = 200)]
    pub custom_images: Prop<Vec<CustomImage>>,
    /// `DefaultResourceSpec`: `ResourceSpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-codeeditorappsettings.html#cfn-sagemaker-domain-codeeditorappsettings-defaultresourcespec)
    #[formwork(name = "DefaultResourceSpec")]
    pub default_resource_spec: Prop<ResourceSpec>,
    /// `LifecycleConfigArns`: a list, at most 30 items; each an ARN, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-codeeditorappsettings.html#cfn-sagemaker-domain-codeeditorappsettings-lifecycleconfigarns)
    #[formwork(
        name = "LifecycleConfigArns", max_items = 30,
        items(max_length = 256, pattern = r"^(arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:studio-lifecycle-config/.*|None)$"),
    )]
    pub lifecycle_config_arns: Prop<Vec<AnyArn>>,
}

/// An object within `AWS::SageMaker::Domain` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CodeRepository {
    /// `RepositoryUrl`, required: text, at most 256 characters, matching `^https://([.\-_a-zA-Z0-9]+/?){3,1016}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-coderepository.html#cfn-sagemaker-domain-coderepository-repositoryurl)
    #[formwork(
        name = "RepositoryUrl", required, max_length = 256,
        pattern = r"^https://([.\-_a-zA-Z0-9]+/?){3,1016}$",
    )]
    pub repository_url: Prop<String>,
}

/// An object within `AWS::SageMaker::Domain` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomFileSystemConfig {
    /// `EFSFileSystemConfig`: `EfsFileSystemConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-customfilesystemconfig.html#cfn-sagemaker-domain-customfilesystemconfig-efsfilesystemconfig)
    #[formwork(name = "EFSFileSystemConfig")]
    pub efs_file_system_config: Prop<EfsFileSystemConfig>,
    /// `FSxLustreFileSystemConfig`: `FsxLustreFileSystemConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-customfilesystemconfig.html#cfn-sagemaker-domain-customfilesystemconfig-fsxlustrefilesystemconfig)
    #[formwork(name = "FSxLustreFileSystemConfig")]
    pub fsx_lustre_file_system_config: Prop<FsxLustreFileSystemConfig>,
    /// `S3FileSystemConfig`: `S3FileSystemConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-customfilesystemconfig.html#cfn-sagemaker-domain-customfilesystemconfig-s3filesystemconfig)
    #[formwork(name = "S3FileSystemConfig")]
    pub s3_file_system_config: Prop<S3FileSystemConfig>,
}

/// An object within `AWS::SageMaker::Domain` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomImage {
    /// `AppImageConfigName`, required: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-customimage.html#cfn-sagemaker-domain-customimage-appimageconfigname)
    #[formwork(
        name = "AppImageConfigName", required, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}",
    )]
    pub app_image_config_name: Prop<String>,
    /// `ImageName`, required: text, at most 63 characters, matching `^[a-zA-Z0-9]([-.]?[a-zA-Z0-9]){0,62}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-customimage.html#cfn-sagemaker-domain-customimage-imagename)
    #[formwork(
        name = "ImageName", required, max_length = 63,
        pattern = "^[a-zA-Z0-9]([-.]?[a-zA-Z0-9]){0,62}$",
    )]
    pub image_name: Prop<String>,
    /// `ImageVersionNumber`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-customimage.html#cfn-sagemaker-domain-customimage-imageversionnumber)
    #[formwork(name = "ImageVersionNumber", min = 0)]
    pub image_version_number: Prop<i64>,
}

/// An object within `AWS::SageMaker::Domain` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomPosixUserConfig {
    /// `Gid`, required: an integer, 1001 to 4000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-customposixuserconfig.html#cfn-sagemaker-domain-customposixuserconfig-gid)
    #[formwork(name = "Gid", required, min = 1001, max = 4000000)]
    pub gid: Prop<i64>,
    /// `Uid`, required: an integer, 10000 to 4000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-customposixuserconfig.html#cfn-sagemaker-domain-customposixuserconfig-uid)
    #[formwork(name = "Uid", required, min = 10000, max = 4000000)]
    pub uid: Prop<i64>,
}

/// An object within `AWS::SageMaker::Domain` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultEbsStorageSettings {
    /// `DefaultEbsVolumeSizeInGb`, required: an integer, 5 to 16384, in GB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-defaultebsstoragesettings.html#cfn-sagemaker-domain-defaultebsstoragesettings-defaultebsvolumesizeingb)
    #[formwork(name = "DefaultEbsVolumeSizeInGb", required, min = 5, max = 16384)]
    pub default_ebs_volume_size_in_gb: Prop<i64>,
    /// `MaximumEbsVolumeSizeInGb`, required: an integer, 5 to 16384, in GB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-defaultebsstoragesettings.html#cfn-sagemaker-domain-defaultebsstoragesettings-maximumebsvolumesizeingb)
    #[formwork(name = "MaximumEbsVolumeSizeInGb", required, min = 5, max = 16384)]
    pub maximum_ebs_volume_size_in_gb: Prop<i64>,
}

/// An object within `AWS::SageMaker::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultSpaceSettings {
    /// `CustomFileSystemConfigs`: a list without repeats, at most 2 items; each `CustomFileSystemConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-defaultspacesettings.html#cfn-sagemaker-domain-defaultspacesettings-customfilesystemconfigs)
    #[formwork(name = "CustomFileSystemConfigs", max_items = 2, unique_items)]
    pub custom_file_system_configs: Prop<Vec<CustomFileSystemConfig>>,
    /// `CustomPosixUserConfig`: `CustomPosixUserConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-defaultspacesettings.html#cfn-sagemaker-domain-defaultspacesettings-customposixuserconfig)
    #[formwork(name = "CustomPosixUserConfig")]
    pub custom_posix_user_config: Prop<CustomPosixUserConfig>,
    /// `ExecutionRole`, required: an ARN, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-defaultspacesettings.html#cfn-sagemaker-domain-defaultspacesettings-executionrole)
    #[formwork(
        name = "ExecutionRole", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub execution_role: Prop<AnyArn>,
    /// `JupyterLabAppSettings`: `JupyterLabAppSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-defaultspacesettings.html#cfn-sagemaker-domain-defaultspacesettings-jupyterlabappsettings)
    #[formwork(name = "JupyterLabAppSettings")]
    pub jupyter_lab_app_settings: Prop<JupyterLabAppSettings>,
    /// `JupyterServerAppSettings`: `JupyterServerAppSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-defaultspacesettings.html#cfn-sagemaker-domain-defaultspacesettings-jupyterserverappsettings)
    #[formwork(name = "JupyterServerAppSettings")]
    pub jupyter_server_app_settings: Prop<JupyterServerAppSettings>,
    /// `KernelGatewayAppSettings`: `KernelGatewayAppSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-defaultspacesettings.html#cfn-sagemaker-domain-defaultspacesettings-kernelgatewayappsettings)
    #[formwork(name = "KernelGatewayAppSettings")]
    pub kernel_gateway_app_settings: Prop<KernelGatewayAppSettings>,
    /// `SecurityGroups`: a list, at most 5 items; each `SecurityGroupId`, at most 32 characters, matching `[-0-9a-zA-Z]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-defaultspacesettings.html#cfn-sagemaker-domain-defaultspacesettings-securitygroups)
    #[formwork(name = "SecurityGroups", max_items = 5, items(max_length = 32, pattern = "[-0-9a-zA-Z]+"))]
    pub security_groups: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SpaceStorageSettings`: `DefaultSpaceStorageSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-defaultspacesettings.html#cfn-sagemaker-domain-defaultspacesettings-spacestoragesettings)
    #[formwork(name = "SpaceStorageSettings")]
    pub space_storage_settings: Prop<DefaultSpaceStorageSettings>,
}

/// An object within `AWS::SageMaker::Domain` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultSpaceStorageSettings {
    /// `DefaultEbsStorageSettings`: `DefaultEbsStorageSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-defaultspacestoragesettings.html#cfn-sagemaker-domain-defaultspacestoragesettings-defaultebsstoragesettings)
    #[formwork(name = "DefaultEbsStorageSettings")]
    pub default_ebs_storage_settings: Prop<DefaultEbsStorageSettings>,
}

/// An object within `AWS::SageMaker::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct DockerSettings {
    /// `EnableDockerAccess`: `EnableDockerAccess`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-dockersettings.html#cfn-sagemaker-domain-dockersettings-enabledockeraccess)
    #[formwork(name = "EnableDockerAccess")]
    pub enable_docker_access: Prop<EnableDockerAccess>,
    /// `VpcOnlyTrustedAccounts`: a list, at most 20 items; each text, exactly 12 characters, matching `^\d+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-dockersettings.html#cfn-sagemaker-domain-dockersettings-vpconlytrustedaccounts)
    #[formwork(
        name = "VpcOnlyTrustedAccounts", max_items = 20,
        items(min_length = 12, max_length = 12, pattern = r"^\d+$"),
    )]
    pub vpc_only_trusted_accounts: Prop<Vec<String>>,
}

/// An object within `AWS::SageMaker::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct DomainSettings {
    /// `DockerSettings`: `DockerSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-domainsettings.html#cfn-sagemaker-domain-domainsettings-dockersettings)
    #[formwork(name = "DockerSettings")]
    pub docker_settings: Prop<DockerSettings>,
    /// `ExecutionRoleIdentityConfig`: `ExecutionRoleIdentityConfig`. Variants: `UserProfileName`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-domainsettings.html#cfn-sagemaker-domain-domainsettings-executionroleidentityconfig)
    #[formwork(name = "ExecutionRoleIdentityConfig")]
    pub execution_role_identity_config: Prop<ExecutionRoleIdentityConfig>,
    /// `IpAddressType`: `IpAddressType`. Variants: `Ipv4`, `Dualstack`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-domainsettings.html#cfn-sagemaker-domain-domainsettings-ipaddresstype)
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<IpAddressType>,
    /// `RStudioServerProDomainSettings`: `RStudioServerProDomainSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-domainsettings.html#cfn-sagemaker-domain-domainsettings-rstudioserverprodomainsettings)
    #[formwork(name = "RStudioServerProDomainSettings")]
    pub r_studio_server_pro_domain_settings: Prop<RStudioServerProDomainSettings>,
    /// `SecurityGroupIds`: a list, at most 3 items; each `SecurityGroupId`, at most 32 characters, matching `[-0-9a-zA-Z]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-domainsettings.html#cfn-sagemaker-domain-domainsettings-securitygroupids)
    #[formwork(name = "SecurityGroupIds", max_items = 3, items(max_length = 32, pattern = "[-0-9a-zA-Z]+"))]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `UnifiedStudioSettings`: `UnifiedStudioSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-domainsettings.html#cfn-sagemaker-domain-domainsettings-unifiedstudiosettings)
    #[formwork(name = "UnifiedStudioSettings")]
    pub unified_studio_settings: Prop<UnifiedStudioSettings>,
}

/// An object within `AWS::SageMaker::Domain` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct EfsFileSystemConfig {
    /// `FileSystemId`, required: text, 11 to 21 characters, matching `^(fs-[0-9a-f]{8,})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-efsfilesystemconfig.html#cfn-sagemaker-domain-efsfilesystemconfig-filesystemid)
    #[formwork(
        name = "FileSystemId", required, min_length = 11, max_length = 21,
        pattern = "^(fs-[0-9a-f]{8,})$",
    )]
    pub file_system_id: Prop<String>,
    /// `FileSystemPath`: text, 1 to 256 characters, matching `^\/\S*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-efsfilesystemconfig.html#cfn-sagemaker-domain-efsfilesystemconfig-filesystempath)
    #[formwork(name = "FileSystemPath", min_length = 1, max_length = 256, pattern = r"^\/\S*$")]
    pub file_system_path: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EnableDockerAccess {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::SageMaker::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ExecutionRoleIdentityConfig {
    /// `USER_PROFILE_NAME`
    #[formwork(name = "USER_PROFILE_NAME")]
    UserProfileName,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::SageMaker::Domain` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FsxLustreFileSystemConfig {
    /// `FileSystemId`, required: text, 11 to 21 characters, matching `^(fs-[0-9a-f]{8,})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-fsxlustrefilesystemconfig.html#cfn-sagemaker-domain-fsxlustrefilesystemconfig-filesystemid)
    #[formwork(
        name = "FileSystemId", required, min_length = 11, max_length = 21,
        pattern = "^(fs-[0-9a-f]{8,})$",
    )]
    pub file_system_id: Prop<String>,
    /// `FileSystemPath`: text, 1 to 256 characters, matching `^\/\S*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-fsxlustrefilesystemconfig.html#cfn-sagemaker-domain-fsxlustrefilesystemconfig-filesystempath)
    #[formwork(name = "FileSystemPath", min_length = 1, max_length = 256, pattern = r"^\/\S*$")]
    pub file_system_path: Prop<String>,
}

/// An object within `AWS::SageMaker::Domain` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HiddenSageMakerImage {
    /// `SageMakerImageName`: `SageMakerImageName`. Variants: `SagemakerDistribution`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-hiddensagemakerimage.html#cfn-sagemaker-domain-hiddensagemakerimage-sagemakerimagename)
    #[formwork(name = "SageMakerImageName")]
    pub sage_maker_image_name: Prop<SageMakerImageName>,
    /// `VersionAliases`: a list, at most 20 items; each text, 1 to 128 characters, matching `^(0|[1-9]\d*)\.(0|[1-9]\d*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-hiddensagemakerimage.html#cfn-sagemaker-domain-hiddensagemakerimage-versionaliases)
    #[formwork(
        name = "VersionAliases", max_items = 20,
        items(min_length = 1, max_length = 128, pattern = r"^(0|[1-9]\d*)\.(0|[1-9]\d*)$"),
    )]
    pub version_aliases: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::SageMaker::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HomeEfsFileSystemCreation {
    /// `Enabled`
    #[formwork(name = "Enabled")]
    Enabled,
    /// `Disabled`
    #[formwork(name = "Disabled")]
    Disabled,
}

/// An object within `AWS::SageMaker::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdleSettings {
    /// `IdleTimeoutInMinutes`: an integer, 60 to 525600, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-idlesettings.html#cfn-sagemaker-domain-idlesettings-idletimeoutinminutes)
    #[formwork(name = "IdleTimeoutInMinutes", min = 60, max = 525600)]
    pub idle_timeout_in_minutes: Prop<i64>,
    /// `LifecycleManagement`: `LifecycleManagement`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-idlesettings.html#cfn-sagemaker-domain-idlesettings-lifecyclemanagement)
    #[formwork(name = "LifecycleManagement")]
    pub lifecycle_management: Prop<LifecycleManagement>,
    /// `MaxIdleTimeoutInMinutes`: an integer, 60 to 525600, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-idlesettings.html#cfn-sagemaker-domain-idlesettings-maxidletimeoutinminutes)
    #[formwork(name = "MaxIdleTimeoutInMinutes", min = 60, max = 525600)]
    pub max_idle_timeout_in_minutes: Prop<i64>,
    /// `MinIdleTimeoutInMinutes`: an integer, 60 to 525600, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-idlesettings.html#cfn-sagemaker-domain-idlesettings-minidletimeoutinminutes)
    #[formwork(name = "MinIdleTimeoutInMinutes", min = 60, max = 525600)]
    pub min_idle_timeout_in_minutes: Prop<i64>,
}

/// The listed values of some text within `AWS::SageMaker::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IpAddressType {
    /// `IPV4`
    #[formwork(name = "IPV4")]
    Ipv4,
    /// `DUALSTACK`
    #[formwork(name = "DUALSTACK")]
    Dualstack,
}

/// An object within `AWS::SageMaker::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct JupyterLabAppSettings {
    /// `AppLifecycleManagement`: `AppLifecycleManagement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-jupyterlabappsettings.html#cfn-sagemaker-domain-jupyterlabappsettings-applifecyclemanagement)
    #[formwork(name = "AppLifecycleManagement")]
    pub app_lifecycle_management: Prop<AppLifecycleManagement>,
    /// `BuiltInLifecycleConfigArn`: an ARN, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-jupyterlabappsettings.html#cfn-sagemaker-domain-jupyterlabappsettings-builtinlifecycleconfigarn)
    #[formwork(
        name = "BuiltInLifecycleConfigArn", max_length = 256,
        pattern = r"^(arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:studio-lifecycle-config/.*|None)$",
    )]
    pub built_in_lifecycle_config_arn: Prop<AnyArn>,
    /// `CodeRepositories`: a list, at most 30 items; each `CodeRepository`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-jupyterlabappsettings.html#cfn-sagemaker-domain-jupyterlabappsettings-coderepositories)
    #[formwork(name = "CodeRepositories", max_items = 30)]
    pub code_repositories: Prop<Vec<CodeRepository>>,
    /// `CustomImages`: a list, at most 200 items; each `CustomImage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-jupyterlabappsettings.html#cfn-sagemaker-domain-jupyterlabappsettings-customimages)
    #[formwork(name = "CustomImages", max_items = 200)]
    pub custom_images: Prop<Vec<CustomImage>>,
    /// `DefaultResourceSpec`: `ResourceSpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-jupyterlabappsettings.html#cfn-sagemaker-domain-jupyterlabappsettings-defaultresourcespec)
    #[formwork(name = "DefaultResourceSpec")]
    pub default_resource_spec: Prop<ResourceSpec>,
    /// `LifecycleConfigArns`: a list, at most 30 items; each an ARN, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-jupyterlabappsettings.html#cfn-sagemaker-domain-jupyterlabappsettings-lifecycleconfigarns)
    #[formwork(
        name = "LifecycleConfigArns", max_items = 30,
        items(max_length = 256, pattern = r"^(arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:studio-lifecycle-config/.*|None)$"),
    )]
    pub lifecycle_config_arns: Prop<Vec<AnyArn>>,
}

/// An object within `AWS::SageMaker::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct JupyterServerAppSettings {
    /// `DefaultResourceSpec`: `ResourceSpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-jupyterserverappsettings.html#cfn-sagemaker-domain-jupyterserverappsettings-defaultresourcespec)
    #[formwork(name = "DefaultResourceSpec")]
    pub default_resource_spec: Prop<ResourceSpec>,
    /// `LifecycleConfigArns`: a list, at most 30 items; each an ARN, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-jupyterserverappsettings.html#cfn-sagemaker-domain-jupyterserverappsettings-lifecycleconfigarns)
    #[formwork(
        name = "LifecycleConfigArns", max_items = 30,
        items(max_length = 256, pattern = r"^(arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:studio-lifecycle-config/.*|None)$"),
    )]
    pub lifecycle_config_arns: Prop<Vec<AnyArn>>,
}

/// An object within `AWS::SageMaker::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct KernelGatewayAppSettings {
    /// `CustomImages`: a list, at most 200 items; each `CustomImage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-kernelgatewayappsettings.html#cfn-sagemaker-domain-kernelgatewayappsettings-customimages)
    #[formwork(name = "CustomImages", max_items = 200)]
    pub custom_images: Prop<Vec<CustomImage>>,
    /// `DefaultResourceSpec`: `ResourceSpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-kernelgatewayappsettings.html#cfn-sagemaker-domain-kernelgatewayappsettings-defaultresourcespec)
    #[formwork(name = "DefaultResourceSpec")]
    pub default_resource_spec: Prop<ResourceSpec>,
    /// `LifecycleConfigArns`: a list, at most 30 items; each an ARN, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-kernelgatewayappsettings.html#cfn-sagemaker-domain-kernelgatewayappsettings-lifecycleconfigarns)
    #[formwork(
        name = "LifecycleConfigArns", max_items = 30,
        items(max_length = 256, pattern = r"^(arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:studio-lifecycle-config/.*|None)$"),
    )]
    pub lifecycle_config_arns: Prop<Vec<AnyArn>>,
}

/// The listed values of some text within `AWS::SageMaker::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LifecycleManagement {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::SageMaker::Domain` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum MlTools {
    /// `DataWrangler`
    #[formwork(name = "DataWrangler")]
    DataWrangler,
    /// `FeatureStore`
    #[formwork(name = "FeatureStore")]
    FeatureStore,
    /// `EmrClusters`
    #[formwork(name = "EmrClusters")]
    EmrClusters,
    /// `AutoMl`
    #[formwork(name = "AutoMl")]
    AutoMl,
    /// `Experiments`
    #[formwork(name = "Experiments")]
    Experiments,
    /// `Training`
    #[formwork(name = "Training")]
    Training,
    /// `ModelEvaluation`
    #[formwork(name = "ModelEvaluation")]
    ModelEvaluation,
    /// `Pipelines`
    #[formwork(name = "Pipelines")]
    Pipelines,
    /// `Models`
    #[formwork(name = "Models")]
    Models,
    /// `JumpStart`
    #[formwork(name = "JumpStart")]
    JumpStart,
    /// `InferenceRecommender`
    #[formwork(name = "InferenceRecommender")]
    InferenceRecommender,
    /// `Endpoints`
    #[formwork(name = "Endpoints")]
    Endpoints,
    /// `Projects`
    #[formwork(name = "Projects")]
    Projects,
    /// `InferenceOptimization`
    #[formwork(name = "InferenceOptimization")]
    InferenceOptimization,
    /// `HyperPodClusters`
    #[formwork(name = "HyperPodClusters")]
    HyperPodClusters,
    /// `Comet`
    #[formwork(name = "Comet")]
    Comet,
    /// `DeepchecksLLMEvaluation`
    #[formwork(name = "DeepchecksLLMEvaluation")]
    DeepchecksLlmEvaluation,
    /// `Fiddler`
    #[formwork(name = "Fiddler")]
    Fiddler,
    /// `LakeraGuard`
    #[formwork(name = "LakeraGuard")]
    LakeraGuard,
    /// `PerformanceEvaluation`
    #[formwork(name = "PerformanceEvaluation")]
    PerformanceEvaluation,
}

/// The listed values of some text within `AWS::SageMaker::Domain` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum NotebookOutputOption {
    /// `Allowed`
    #[formwork(name = "Allowed")]
    Allowed,
    /// `Disabled`
    #[formwork(name = "Disabled")]
    Disabled,
}

/// An object within `AWS::SageMaker::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct RSessionAppSettings {
    /// `CustomImages`: a list, at most 200 items; each `CustomImage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-rsessionappsettings.html#cfn-sagemaker-domain-rsessionappsettings-customimages)
    #[formwork(name = "CustomImages", max_items = 200)]
    pub custom_images: Prop<Vec<CustomImage>>,
    /// `DefaultResourceSpec`: `ResourceSpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-rsessionappsettings.html#cfn-sagemaker-domain-rsessionappsettings-defaultresourcespec)
    #[formwork(name = "DefaultResourceSpec")]
    pub default_resource_spec: Prop<ResourceSpec>,
}

/// An object within `AWS::SageMaker::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct RStudioServerProAppSettings {
    /// `AccessStatus`: `AccessStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-rstudioserverproappsettings.html#cfn-sagemaker-domain-rstudioserverproappsettings-accessstatus)
    #[formwork(name = "AccessStatus")]
    pub access_status: Prop<AccessStatus>,
    /// `UserGroup`: `UserGroup`. Variants: `RStudioAdmin`, `RStudioUser`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-rstudioserverproappsettings.html#cfn-sagemaker-domain-rstudioserverproappsettings-usergroup)
    #[formwork(name = "UserGroup")]
    pub user_group: Prop<UserGroup>,
}

/// An object within `AWS::SageMaker::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct RStudioServerProDomainSettings {
    /// `DefaultResourceSpec`: `ResourceSpec`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-rstudioserverprodomainsettings.html#cfn-sagemaker-domain-rstudioserverprodomainsettings-defaultresourcespec)
    #[formwork(name = "DefaultResourceSpec")]
    pub default_resource_spec: Prop<ResourceSpec>,
    /// `DomainExecutionRoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-rstudioserverprodomainsettings.html#cfn-sagemaker-domain-rstudioserverprodomainsettings-domainexecutionrolearn)
    #[formwork(
        name = "DomainExecutionRoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub domain_execution_role_arn: Prop<accepts::RoleArn>,
    /// `RStudioConnectUrl`: text, matching `^(https:|http:|www\.)\S*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-rstudioserverprodomainsettings.html#cfn-sagemaker-domain-rstudioserverprodomainsettings-rstudioconnecturl)
    #[formwork(name = "RStudioConnectUrl", pattern = r"^(https:|http:|www\.)\S*")]
    pub r_studio_connect_url: Prop<String>,
    /// `RStudioPackageManagerUrl`: text, matching `^(https:|http:|www\.)\S*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-rstudioserverprodomainsettings.html#cfn-sagemaker-domain-rstudioserverprodomainsettings-rstudiopackagemanagerurl)
    #[formwork(name = "RStudioPackageManagerUrl", pattern = r"^(https:|http:|www\.)\S*")]
    pub r_studio_package_manager_url: Prop<String>,
}

/// An object within `AWS::SageMaker::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceSpec {
    /// `InstanceType`: `AppInstanceType`. Variants: `System`, `MlT3Micro`, `MlT3Small`, `MlT3Medium`, `MlT3Large`, `MlT3Xlarge`, `MlT3_2xlarge`, `MlM5Large`, `MlM5Xlarge`, `MlM5_2xlarge`, `MlM5_4xlarge`, `MlM5_8xlarge` and 165 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-resourcespec.html#cfn-sagemaker-domain-resourcespec-instancetype)
    #[formwork(name = "InstanceType")]
    pub instance_type: Prop<AppInstanceType>,
    /// `LifecycleConfigArn`: an ARN, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-resourcespec.html#cfn-sagemaker-domain-resourcespec-lifecycleconfigarn)
    #[formwork(
        name = "LifecycleConfigArn", max_length = 256,
        pattern = r"^(arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:studio-lifecycle-config/.*|None)$",
    )]
    pub lifecycle_config_arn: Prop<AnyArn>,
    /// `SageMakerImageArn`: `SageMakerImageArn` or `SageMakerImageVersionArn`, at most 256 characters, matching `^arn:aws(-[\w]+)*:sagemaker:.+:[0-9]{12}:image/[a-z0-9]([-.]?[a-z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-resourcespec.html#cfn-sagemaker-domain-resourcespec-sagemakerimagearn)
    #[formwork(
        name = "SageMakerImageArn", max_length = 256,
        pattern = r"^arn:aws(-[\w]+)*:sagemaker:.+:[0-9]{12}:image/[a-z0-9]([-.]?[a-z0-9])*$",
    )]
    pub sage_maker_image_arn: Prop<accepts::SageMakerImageArnOrSageMakerImageVersionArn>,
    /// `SageMakerImageVersionArn`: `SageMakerImageVersionArn`, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-resourcespec.html#cfn-sagemaker-domain-resourcespec-sagemakerimageversionarn)
    #[formwork(
        name = "SageMakerImageVersionArn", max_length = 256,
        pattern = r"^arn:aws(-[\w]+)*:sagemaker:.+:[0-9]{12}:image-version/[a-z0-9]([-.]?[a-z0-9])*/[0-9]+$",
    )]
    pub sage_maker_image_version_arn: Prop<accepts::SageMakerImageVersionArn>,
    /// `TrainingPlanArn`: an ARN, at most 2048 characters, matching `^(arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:training-plan/.*|None)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-resourcespec.html#cfn-sagemaker-domain-resourcespec-trainingplanarn)
    #[formwork(
        name = "TrainingPlanArn", max_length = 2048,
        pattern = r"^(arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:training-plan/.*|None)$",
    )]
    pub training_plan_arn: Prop<AnyArn>,
}

/// An object within `AWS::SageMaker::Domain` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct S3FileSystemConfig {
    /// `MountPath`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-s3filesystemconfig.html#cfn-sagemaker-domain-s3filesystemconfig-mountpath)
    #[formwork(name = "MountPath", max_length = 1024)]
    pub mount_path: Prop<String>,
    /// `S3Uri`: text, at most 1024 characters, matching `(s3)://([^/]+)/?(.*)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-s3filesystemconfig.html#cfn-sagemaker-domain-s3filesystemconfig-s3uri)
    #[formwork(name = "S3Uri", max_length = 1024, pattern = "(s3)://([^/]+)/?(.*)")]
    pub s3_uri: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::Domain` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SageMakerImageName {
    /// `sagemaker_distribution`
    #[formwork(name = "sagemaker_distribution")]
    SagemakerDistribution,
}

/// An object within `AWS::SageMaker::Domain` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SharingSettings {
    /// `NotebookOutputOption`: `NotebookOutputOption`. Variants: `Allowed`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-sharingsettings.html#cfn-sagemaker-domain-sharingsettings-notebookoutputoption)
    #[formwork(name = "NotebookOutputOption")]
    pub notebook_output_option: Prop<NotebookOutputOption>,
    /// `S3KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-sharingsettings.html#cfn-sagemaker-domain-sharingsettings-s3kmskeyid)
    #[formwork(name = "S3KmsKeyId", max_length = 2048)]
    pub s3_kms_key_id: Prop<accepts::KmsKey>,
    /// `S3OutputPath`: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-sharingsettings.html#cfn-sagemaker-domain-sharingsettings-s3outputpath)
    #[formwork(name = "S3OutputPath", max_length = 1024, pattern = "^(https|s3)://([^/]+)/?(.*)$")]
    pub s3_output_path: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::Domain` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum StudioWebPortal {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::SageMaker::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StudioWebPortalAccess {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::SageMaker::Domain` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct StudioWebPortalSettings {
    /// `HiddenAppTypes`: a list without repeats; each `AppType`. Variants: `JupyterServer`, `TensorBoard`, `RStudioServerPro`, `JupyterLab`, `CodeEditor`, `DetailedProfiler`, `Canvas`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-studiowebportalsettings.html#cfn-sagemaker-domain-studiowebportalsettings-hiddenapptypes)
    #[formwork(name = "HiddenAppTypes", unique_items)]
    pub hidden_app_types: Prop<Vec<AppType>>,
    /// `HiddenInstanceTypes`: a list without repeats; each `AppInstanceType`. Variants: `System`, `MlT3Micro`, `MlT3Small`, `MlT3Medium`, `MlT3Large`, `MlT3Xlarge`, `MlT3_2xlarge`, `MlM5Large`, `MlM5Xlarge`, `MlM5_2xlarge`, `MlM5_4xlarge`, `MlM5_8xlarge` and 165 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-studiowebportalsettings.html#cfn-sagemaker-domain-studiowebportalsettings-hiddeninstancetypes)
    #[formwork(name = "HiddenInstanceTypes", unique_items)]
    pub hidden_instance_types: Prop<Vec<AppInstanceType>>,
    /// `HiddenMlTools`: a list without repeats; each `MlTools`. Variants: `DataWrangler`, `FeatureStore`, `EmrClusters`, `AutoMl`, `Experiments`, `Training`, `ModelEvaluation`, `Pipelines`, `Models`, `JumpStart`, `InferenceRecommender`, `Endpoints` and 8 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-studiowebportalsettings.html#cfn-sagemaker-domain-studiowebportalsettings-hiddenmltools)
    #[formwork(name = "HiddenMlTools", unique_items)]
    pub hidden_ml_tools: Prop<Vec<MlTools>>,
    /// `HiddenSageMakerImageVersionAliases`: a list without repeats, at most 5 items; each `HiddenSageMakerImage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-studiowebportalsettings.html#cfn-sagemaker-domain-studiowebportalsettings-hiddensagemakerimageversionaliases)
    #[formwork(name = "HiddenSageMakerImageVersionAliases", max_items = 5, unique_items)]
    pub hidden_sage_maker_image_version_aliases: Prop<Vec<HiddenSageMakerImage>>,
}

/// The listed values of some text within `AWS::SageMaker::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TagPropagation {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::SageMaker::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct UnifiedStudioSettings {
    /// `DomainAccountId`: `AccountId`, exactly 12 characters, matching `^\d+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-unifiedstudiosettings.html#cfn-sagemaker-domain-unifiedstudiosettings-domainaccountid)
    #[formwork(name = "DomainAccountId", min_length = 12, max_length = 12, pattern = r"^\d+$")]
    pub domain_account_id: Prop<accepts::AccountId>,
    /// `DomainId`: text, 1 to 36 characters, matching `^dzd[-_][a-zA-Z0-9_-]{1,36}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-unifiedstudiosettings.html#cfn-sagemaker-domain-unifiedstudiosettings-domainid)
    #[formwork(
        name = "DomainId", min_length = 1, max_length = 36,
        pattern = "^dzd[-_][a-zA-Z0-9_-]{1,36}$",
    )]
    pub domain_id: Prop<String>,
    /// `DomainRegion`: text, 1 to 24 characters, matching `[a-zA-Z]{2}-[a-zA-Z\-]+-\d+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-unifiedstudiosettings.html#cfn-sagemaker-domain-unifiedstudiosettings-domainregion)
    #[formwork(
        name = "DomainRegion", min_length = 1, max_length = 24,
        pattern = r"[a-zA-Z]{2}-[a-zA-Z\-]+-\d+",
    )]
    pub domain_region: Prop<String>,
    /// `EnvironmentId`: text, 1 to 36 characters, matching `^[a-zA-Z0-9_-]{1,36}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-unifiedstudiosettings.html#cfn-sagemaker-domain-unifiedstudiosettings-environmentid)
    #[formwork(name = "EnvironmentId", min_length = 1, max_length = 36, pattern = "^[a-zA-Z0-9_-]{1,36}$")]
    pub environment_id: Prop<String>,
    /// `ProjectId`: text, matching `^[a-zA-Z0-9_-]{1,36}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-unifiedstudiosettings.html#cfn-sagemaker-domain-unifiedstudiosettings-projectid)
    #[formwork(name = "ProjectId", pattern = "^[a-zA-Z0-9_-]{1,36}$")]
    pub project_id: Prop<String>,
    /// `ProjectS3Path`: text, 1 to 100 characters, matching `[\w\.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-unifiedstudiosettings.html#cfn-sagemaker-domain-unifiedstudiosettings-projects3path)
    #[formwork(name = "ProjectS3Path", min_length = 1, max_length = 100, pattern = r"[\w\.-]+$")]
    pub project_s3_path: Prop<String>,
    /// `StudioWebPortalAccess`: `StudioWebPortalAccess`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-unifiedstudiosettings.html#cfn-sagemaker-domain-unifiedstudiosettings-studiowebportalaccess)
    #[formwork(name = "StudioWebPortalAccess")]
    pub studio_web_portal_access: Prop<StudioWebPortalAccess>,
}

/// The listed values of some text within `AWS::SageMaker::Domain` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum UserGroup {
    /// `R_STUDIO_ADMIN`
    #[formwork(name = "R_STUDIO_ADMIN")]
    RStudioAdmin,
    /// `R_STUDIO_USER`
    #[formwork(name = "R_STUDIO_USER")]
    RStudioUser,
}

/// An object within `AWS::SageMaker::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct UserSettings {
    /// `AutoMountHomeEFS`: `AutoMountHomeEfs`. Variants: `Enabled`, `Disabled`, `DefaultAsDomain`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-usersettings.html#cfn-sagemaker-domain-usersettings-automounthomeefs)
    #[formwork(name = "AutoMountHomeEFS")]
    pub auto_mount_home_efs: Prop<AutoMountHomeEfs>,
    /// `CodeEditorAppSettings`: `CodeEditorAppSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-usersettings.html#cfn-sagemaker-domain-usersettings-codeeditorappsettings)
    #[formwork(name = "CodeEditorAppSettings")]
    pub code_editor_app_settings: Prop<CodeEditorAppSettings>,
    /// `CustomFileSystemConfigs`: a list without repeats, at most 2 items; each `CustomFileSystemConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-usersettings.html#cfn-sagemaker-domain-usersettings-customfilesystemconfigs)
    #[formwork(name = "CustomFileSystemConfigs", max_items = 2, unique_items)]
    pub custom_file_system_configs: Prop<Vec<CustomFileSystemConfig>>,
    /// `CustomPosixUserConfig`: `CustomPosixUserConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-usersettings.html#cfn-sagemaker-domain-usersettings-customposixuserconfig)
    #[formwork(name = "CustomPosixUserConfig")]
    pub custom_posix_user_config: Prop<CustomPosixUserConfig>,
    /// `DefaultLandingUri`: text, at most 1023 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-usersettings.html#cfn-sagemaker-domain-usersettings-defaultlandinguri)
    #[formwork(name = "DefaultLandingUri", max_length = 1023)]
    pub default_landing_uri: Prop<String>,
    /// `ExecutionRole`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-usersettings.html#cfn-sagemaker-domain-usersettings-executionrole)
    #[formwork(
        name = "ExecutionRole", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub execution_role: Prop<accepts::RoleArn>,
    /// `JupyterLabAppSettings`: `JupyterLabAppSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-usersettings.html#cfn-sagemaker-domain-usersettings-jupyterlabappsettings)
    #[formwork(name = "JupyterLabAppSettings")]
    pub jupyter_lab_app_settings: Prop<JupyterLabAppSettings>,
    /// `JupyterServerAppSettings`: `JupyterServerAppSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-usersettings.html#cfn-sagemaker-domain-usersettings-jupyterserverappsettings)
    #[formwork(name = "JupyterServerAppSettings")]
    pub jupyter_server_app_settings: Prop<JupyterServerAppSettings>,
    /// `KernelGatewayAppSettings`: `KernelGatewayAppSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-usersettings.html#cfn-sagemaker-domain-usersettings-kernelgatewayappsettings)
    #[formwork(name = "KernelGatewayAppSettings")]
    pub kernel_gateway_app_settings: Prop<KernelGatewayAppSettings>,
    /// `RSessionAppSettings`: `RSessionAppSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-usersettings.html#cfn-sagemaker-domain-usersettings-rsessionappsettings)
    #[formwork(name = "RSessionAppSettings")]
    pub r_session_app_settings: Prop<RSessionAppSettings>,
    /// `RStudioServerProAppSettings`: `RStudioServerProAppSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-usersettings.html#cfn-sagemaker-domain-usersettings-rstudioserverproappsettings)
    #[formwork(name = "RStudioServerProAppSettings")]
    pub r_studio_server_pro_app_settings: Prop<RStudioServerProAppSettings>,
    /// `SecurityGroups`: a list, at most 5 items; each `SecurityGroupId`, at most 32 characters, matching `[-0-9a-zA-Z]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-usersettings.html#cfn-sagemaker-domain-usersettings-securitygroups)
    #[formwork(name = "SecurityGroups", max_items = 5, items(max_length = 32, pattern = "[-0-9a-zA-Z]+"))]
    pub security_groups: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SharingSettings`: `SharingSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-usersettings.html#cfn-sagemaker-domain-usersettings-sharingsettings)
    #[formwork(name = "SharingSettings")]
    pub sharing_settings: Prop<SharingSettings>,
    /// `SpaceStorageSettings`: `DefaultSpaceStorageSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-usersettings.html#cfn-sagemaker-domain-usersettings-spacestoragesettings)
    #[formwork(name = "SpaceStorageSettings")]
    pub space_storage_settings: Prop<DefaultSpaceStorageSettings>,
    /// `StudioWebPortal`: `StudioWebPortal`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-usersettings.html#cfn-sagemaker-domain-usersettings-studiowebportal)
    #[formwork(name = "StudioWebPortal")]
    pub studio_web_portal: Prop<StudioWebPortal>,
    /// `StudioWebPortalSettings`: `StudioWebPortalSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-domain-usersettings.html#cfn-sagemaker-domain-usersettings-studiowebportalsettings)
    #[formwork(name = "StudioWebPortalSettings")]
    pub studio_web_portal_settings: Prop<StudioWebPortalSettings>,
}
