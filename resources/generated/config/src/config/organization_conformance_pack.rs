// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Config::OrganizationConformancePack` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::conformance_pack::ConformancePackInputParameter;
pub use super::conformance_pack::ConformancePackInputParameterBuilder;
pub use super::aggregation_authorization::Tag;
pub use super::aggregation_authorization::TagBuilder;

/// `AWS::Config::OrganizationConformancePack`.
///
/// `Ref` gives its `OrganizationConformancePackName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-organizationconformancepack.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Config::OrganizationConformancePack", reference = kinds::OtherId)]
#[formwork(attributes(
    organization_conformance_pack_arn: kinds::OtherArn = "OrganizationConformancePackArn",
    organization_conformance_pack_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "OrganizationConformancePackArn",
))]
#[formwork(
    tags = "Tags", identifier("OrganizationConformancePackName"),
    physical_name("OrganizationConformancePackName"),
    create_only("OrganizationConformancePackName"), write_only("TemplateBody", "TemplateS3Uri"),
    read_permissions("config:DescribeOrganizationConformancePacks", "config:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct OrganizationConformancePack {
    /// `ConformancePackInputParameters`: a list, at most 60 items; each `ConformancePackInputParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-organizationconformancepack.html#cfn-config-organizationconformancepack-conformancepackinputparameters)
    #[formwork(name = "ConformancePackInputParameters", max_items = 60)]
    pub conformance_pack_input_parameters: Prop<Vec<ConformancePackInputParameter>>,
    /// `DeliveryS3Bucket`: text, at most 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-organizationconformancepack.html#cfn-config-organizationconformancepack-deliverys3bucket)
    #[formwork(name = "DeliveryS3Bucket", max_length = 63)]
    pub delivery_s3_bucket: Prop<String>,
    /// `DeliveryS3KeyPrefix`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-organizationconformancepack.html#cfn-config-organizationconformancepack-deliverys3keyprefix)
    #[formwork(name = "DeliveryS3KeyPrefix", max_length = 1024)]
    pub delivery_s3_key_prefix: Prop<String>,
    /// `ExcludedAccounts`: a list, at most 1000 items; each text, matching `^\d{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-organizationconformancepack.html#cfn-config-organizationconformancepack-excludedaccounts)
    #[formwork(name = "ExcludedAccounts", max_items = 1000, items(pattern = r"^\d{12}$"))]
    pub excluded_accounts: Prop<Vec<String>>,
    /// `OrganizationConformancePackName`, required: text, 1 to 128 characters, matching `[a-zA-Z][-a-zA-Z0-9]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-organizationconformancepack.html#cfn-config-organizationconformancepack-organizationconformancepackname)
    #[formwork(
        name = "OrganizationConformancePackName", required, min_length = 1, max_length = 128,
        pattern = "[a-zA-Z][-a-zA-Z0-9]*",
    )]
    pub organization_conformance_pack_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-organizationconformancepack.html#cfn-config-organizationconformancepack-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TemplateBody`: text, 1 to 51200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-organizationconformancepack.html#cfn-config-organizationconformancepack-templatebody)
    #[formwork(name = "TemplateBody", min_length = 1, max_length = 51200)]
    pub template_body: Prop<String>,
    /// `TemplateS3Uri`: text, 1 to 1024 characters, matching `s3://.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-organizationconformancepack.html#cfn-config-organizationconformancepack-templates3uri)
    #[formwork(name = "TemplateS3Uri", min_length = 1, max_length = 1024, pattern = "s3://.*")]
    pub template_s3_uri: Prop<String>,
}
