// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::FcaPolicy` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::FcaPolicy`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-fcapolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::FcaPolicy", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    fca_policy_id: kinds::Ec2FcaPolicyId = "FcaPolicyId",
    latest_version: i64 = "LatestVersion",
    owner_account: String = "OwnerAccount",
    policy_created_at: String = "PolicyCreatedAt",
    version_expected_effective_at: String = "VersionExpectedEffectiveAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::Ec2FcaPolicyId = "FcaPolicyId",
    accepts::Ec2FcaPolicyId = "FcaPolicyId",
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("NetworkResourceType"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("ec2:DescribeNetworkingFlexCostAllocationPolicies"),
)]
#[non_exhaustive]
pub struct FcaPolicy {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-fcapolicy.html#cfn-ec2-fcapolicy-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `InstanceFcaPolicyDocument`: `InstanceFcaPolicyDocument`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-fcapolicy.html#cfn-ec2-fcapolicy-instancefcapolicydocument)
    #[formwork(name = "InstanceFcaPolicyDocument")]
    pub instance_fca_policy_document: Prop<InstanceFcaPolicyDocument>,
    /// `NatFcaPolicyDocument`: `NatFcaPolicyDocument`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-fcapolicy.html#cfn-ec2-fcapolicy-natfcapolicydocument)
    #[formwork(name = "NatFcaPolicyDocument")]
    pub nat_fca_policy_document: Prop<NatFcaPolicyDocument>,
    /// `NetworkResourceType`, required: `NetworkResourceType`. Variants: `Natgw`, `Pcx`, `Ec2`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-fcapolicy.html#cfn-ec2-fcapolicy-networkresourcetype)
    #[formwork(name = "NetworkResourceType", required)]
    pub network_resource_type: Prop<NetworkResourceType>,
    /// `PcxFcaPolicyDocument`: `PcxFcaPolicyDocument`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-fcapolicy.html#cfn-ec2-fcapolicy-pcxfcapolicydocument)
    #[formwork(name = "PcxFcaPolicyDocument")]
    pub pcx_fca_policy_document: Prop<PcxFcaPolicyDocument>,
    /// `ShowBackEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-fcapolicy.html#cfn-ec2-fcapolicy-showbackenabled)
    #[formwork(name = "ShowBackEnabled")]
    pub show_back_enabled: Prop<bool>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-fcapolicy.html#cfn-ec2-fcapolicy-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::EC2::FcaPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct CidrMapping {
    /// `CidrLabel`, required: text, matching `^[a-zA-Z0-9][a-zA-Z0-9_\-]{0,63}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-fcapolicy-cidrmapping.html#cfn-ec2-fcapolicy-cidrmapping-cidrlabel)
    #[formwork(name = "CidrLabel", required, pattern = r"^[a-zA-Z0-9][a-zA-Z0-9_\-]{0,63}$")]
    pub cidr_label: Prop<String>,
    /// `CidrRange`, required: text, 1 to 43 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-fcapolicy-cidrmapping.html#cfn-ec2-fcapolicy-cidrmapping-cidrrange)
    #[formwork(name = "CidrRange", required, min_length = 1, max_length = 43)]
    pub cidr_range: Prop<String>,
}

/// An object within `AWS::EC2::FcaPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct CidrRangeSpecifications {
    /// `Prefixes`, required: a list, 1 to 100 items; each `CidrMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-fcapolicy-cidrrangespecifications.html#cfn-ec2-fcapolicy-cidrrangespecifications-prefixes)
    #[formwork(name = "Prefixes", required, min_items = 1, max_items = 100)]
    pub prefixes: Prop<Vec<CidrMapping>>,
    /// `PrefixesType`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-fcapolicy-cidrrangespecifications.html#cfn-ec2-fcapolicy-cidrrangespecifications-prefixestype)
    #[formwork(name = "PrefixesType", required, min_length = 1, max_length = 64)]
    pub prefixes_type: Prop<String>,
}

/// The listed values of some text within `AWS::EC2::FcaPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DimensionList {
    /// `data-transfer`
    #[formwork(name = "data-transfer")]
    DataTransfer,
    /// `data-processing`
    #[formwork(name = "data-processing")]
    DataProcessing,
}

/// An object within `AWS::EC2::FcaPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceFcaPolicyDocument {
    /// `CidrRangeSpecifications`: `CidrRangeSpecifications`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-fcapolicy-instancefcapolicydocument.html#cfn-ec2-fcapolicy-instancefcapolicydocument-cidrrangespecifications)
    #[formwork(name = "CidrRangeSpecifications")]
    pub cidr_range_specifications: Prop<CidrRangeSpecifications>,
    /// `Dimensions`, required: a list, 1 to 2 items; each `DimensionList`. Variants: `DataTransfer`, `DataProcessing`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-fcapolicy-instancefcapolicydocument.html#cfn-ec2-fcapolicy-instancefcapolicydocument-dimensions)
    #[formwork(name = "Dimensions", required, min_items = 1, max_items = 2)]
    pub dimensions: Prop<Vec<DimensionList>>,
    /// `ReportingGranularity`, required: a list, exactly 1 item; each `ReportingGranularityList`. Variants: `Eni`, `Ec2`, `Subnet`, `Vpc`, `Account`, `PeeringId`, `Cidr`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-fcapolicy-instancefcapolicydocument.html#cfn-ec2-fcapolicy-instancefcapolicydocument-reportinggranularity)
    #[formwork(name = "ReportingGranularity", required, min_items = 1, max_items = 1)]
    pub reporting_granularity: Prop<Vec<ReportingGranularityList>>,
}

/// An object within `AWS::EC2::FcaPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct NatFcaPolicyDocument {
    /// `CidrRangeSpecifications`: `CidrRangeSpecifications`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-fcapolicy-natfcapolicydocument.html#cfn-ec2-fcapolicy-natfcapolicydocument-cidrrangespecifications)
    #[formwork(name = "CidrRangeSpecifications")]
    pub cidr_range_specifications: Prop<CidrRangeSpecifications>,
    /// `Dimensions`, required: a list, 1 to 2 items; each `DimensionList`. Variants: `DataTransfer`, `DataProcessing`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-fcapolicy-natfcapolicydocument.html#cfn-ec2-fcapolicy-natfcapolicydocument-dimensions)
    #[formwork(name = "Dimensions", required, min_items = 1, max_items = 2)]
    pub dimensions: Prop<Vec<DimensionList>>,
    /// `ReportingGranularity`, required: a list, exactly 1 item; each `ReportingGranularityList`. Variants: `Eni`, `Ec2`, `Subnet`, `Vpc`, `Account`, `PeeringId`, `Cidr`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-fcapolicy-natfcapolicydocument.html#cfn-ec2-fcapolicy-natfcapolicydocument-reportinggranularity)
    #[formwork(name = "ReportingGranularity", required, min_items = 1, max_items = 1)]
    pub reporting_granularity: Prop<Vec<ReportingGranularityList>>,
}

/// The listed values of some text within `AWS::EC2::FcaPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NetworkResourceType {
    /// `natgw`
    #[formwork(name = "natgw")]
    Natgw,
    /// `pcx`
    #[formwork(name = "pcx")]
    Pcx,
    /// `ec2`
    #[formwork(name = "ec2")]
    Ec2,
}

/// An object within `AWS::EC2::FcaPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PcxFcaPolicyDocument {
    /// `CidrRangeSpecifications`: `CidrRangeSpecifications`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-fcapolicy-pcxfcapolicydocument.html#cfn-ec2-fcapolicy-pcxfcapolicydocument-cidrrangespecifications)
    #[formwork(name = "CidrRangeSpecifications")]
    pub cidr_range_specifications: Prop<CidrRangeSpecifications>,
    /// `Dimensions`, required: a list, 1 to 2 items; each `DimensionList`. Variants: `DataTransfer`, `DataProcessing`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-fcapolicy-pcxfcapolicydocument.html#cfn-ec2-fcapolicy-pcxfcapolicydocument-dimensions)
    #[formwork(name = "Dimensions", required, min_items = 1, max_items = 2)]
    pub dimensions: Prop<Vec<DimensionList>>,
    /// `ReportingGranularity`, required: a list, exactly 1 item; each `ReportingGranularityList`. Variants: `Eni`, `Ec2`, `Subnet`, `Vpc`, `Account`, `PeeringId`, `Cidr`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-fcapolicy-pcxfcapolicydocument.html#cfn-ec2-fcapolicy-pcxfcapolicydocument-reportinggranularity)
    #[formwork(name = "ReportingGranularity", required, min_items = 1, max_items = 1)]
    pub reporting_granularity: Prop<Vec<ReportingGranularityList>>,
}

/// The listed values of some text within `AWS::EC2::FcaPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReportingGranularityList {
    /// `eni`
    #[formwork(name = "eni")]
    Eni,
    /// `ec2`
    #[formwork(name = "ec2")]
    Ec2,
    /// `subnet`
    #[formwork(name = "subnet")]
    Subnet,
    /// `vpc`
    #[formwork(name = "vpc")]
    Vpc,
    /// `account`
    #[formwork(name = "account")]
    Account,
    /// `peering-id`
    #[formwork(name = "peering-id")]
    PeeringId,
    /// `cidr`
    #[formwork(name = "cidr")]
    Cidr,
}
