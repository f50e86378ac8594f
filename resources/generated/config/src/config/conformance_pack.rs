// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Config::ConformancePack` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::aggregation_authorization::Tag;
pub use super::aggregation_authorization::TagBuilder;

/// `AWS::Config::ConformancePack`.
///
/// `Ref` gives its `ConformancePackName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-conformancepack.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Config::ConformancePack", reference = kinds::OtherId)]
#[formwork(attributes(
    conformance_pack_arn: kinds::OtherArn = "ConformancePackArn",
    conformance_pack_name: kinds::OtherId = Ref,
    r#type: String = "Type",
))]
#[formwork(stands_for(
    AnyArn = "ConformancePackArn",
))]
#[formwork(
    tags = "Tags", identifier("ConformancePackName"), physical_name("ConformancePackName"),
    create_only("ConformancePackName", "Source"),
    write_only("TemplateBody", "TemplateS3Uri", "TemplateSSMDocumentDetails"),
    read_permissions("config:DescribeConformancePacks", "config:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ConformancePack {
    /// `ConformancePackInputParameters`: a list, at most 330 items; each `ConformancePackInputParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-conformancepack.html#cfn-config-conformancepack-conformancepackinputparameters)
    #[formwork(name = "ConformancePackInputParameters", max_items = 330)]
    pub conformance_pack_input_parameters: Prop<Vec<ConformancePackInputParameter>>,
    /// `ConformancePackName`, required: text, 1 to 256 characters, matching `[a-zA-Z][-a-zA-Z0-9]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-conformancepack.html#cfn-config-conformancepack-conformancepackname)
    #[formwork(
        name = "ConformancePackName", required, min_length = 1, max_length = 256,
        pattern = "[a-zA-Z][-a-zA-Z0-9]*",
    )]
    pub conformance_pack_name: Prop<String>,
    /// `DeliveryS3Bucket`: `BucketName`, at most 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-conformancepack.html#cfn-config-conformancepack-deliverys3bucket)
    #[formwork(name = "DeliveryS3Bucket", max_length = 63)]
    pub delivery_s3_bucket: Prop<accepts::BucketName>,
    /// `DeliveryS3KeyPrefix`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-conformancepack.html#cfn-config-conformancepack-deliverys3keyprefix)
    #[formwork(name = "DeliveryS3KeyPrefix", max_length = 1024)]
    pub delivery_s3_key_prefix: Prop<String>,
    /// `Scope`: `Scope`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-conformancepack.html#cfn-config-conformancepack-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<Scope>,
    /// `Source`: `Source`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-conformancepack.html#cfn-config-conformancepack-source)
    #[formwork(name = "Source")]
    pub source: Prop<Source>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-conformancepack.html#cfn-config-conformancepack-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TemplateBody`: text, 1 to 51200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-conformancepack.html#cfn-config-conformancepack-templatebody)
    #[formwork(name = "TemplateBody", min_length = 1, max_length = 51200)]
    pub template_body: Prop<String>,
    /// `TemplateS3Uri`: text, 1 to 1024 characters, matching `s3://.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-conformancepack.html#cfn-config-conformancepack-templates3uri)
    #[formwork(name = "TemplateS3Uri", min_length = 1, max_length = 1024, pattern = "s3://.*")]
    pub template_s3_uri: Prop<String>,
    /// `TemplateSSMDocumentDetails`: `TemplateSsmDocumentDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-conformancepack.html#cfn-config-conformancepack-templatessmdocumentdetails)
    #[formwork(name = "TemplateSSMDocumentDetails")]
    pub template_ssm_document_details: Prop<TemplateSsmDocumentDetails>,
}

/// An object within `AWS::Config::ConformancePack` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ConformancePackInputParameter {
    /// `ParameterName`, required: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-conformancepack-conformancepackinputparameter.html#cfn-config-conformancepack-conformancepackinputparameter-parametername)
    #[formwork(name = "ParameterName", required, max_length = 255)]
    pub parameter_name: Prop<String>,
    /// `ParameterValue`, required: text, at most 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-conformancepack-conformancepackinputparameter.html#cfn-config-conformancepack-conformancepackinputparameter-parametervalue)
    #[formwork(name = "ParameterValue", required, max_length = 4096)]
    pub parameter_value: Prop<String>,
}

/// An object within `AWS::Config::ConformancePack`.
#[derive(Property)]
#[non_exhaustive]
pub struct Scope {
    /// `TagKey`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-conformancepack-scope.html#cfn-config-conformancepack-scope-tagkey)
    #[formwork(name = "TagKey", required, min_length = 1, max_length = 128)]
    pub tag_key: Prop<String>,
    /// `TagValue`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-conformancepack-scope.html#cfn-config-conformancepack-scope-tagvalue)
    #[formwork(name = "TagValue", max_length = 256)]
    pub tag_value: Prop<String>,
}

/// An object within `AWS::Config::ConformancePack`.
#[derive(Property)]
#[non_exhaustive]
pub struct Source {
    /// `SourceIdentifier`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-conformancepack-source.html#cfn-config-conformancepack-source-sourceidentifier)
    #[formwork(name = "SourceIdentifier", required, min_length = 1, max_length = 256)]
    pub source_identifier: Prop<String>,
}

/// An object within `AWS::Config::ConformancePack`.
#[derive(Property)]
#[non_exhaustive]
pub struct TemplateSsmDocumentDetails {
    /// `DocumentName`: text, 3 to 128 characters, matching `^[a-zA-Z0-9_\-.:/]{3,200}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-conformancepack-templatessmdocumentdetails.html#cfn-config-conformancepack-templatessmdocumentdetails-documentname)
    #[formwork(
        name = "DocumentName", min_length = 3, max_length = 128,
        pattern = r"^[a-zA-Z0-9_\-.:/]{3,200}$",
    )]
    pub document_name: Prop<String>,
    /// `DocumentVersion`: text, 1 to 128 characters, matching `^([$]LATEST|[$]DEFAULT|^[1-9][0-9]*$)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-conformancepack-templatessmdocumentdetails.html#cfn-config-conformancepack-templatessmdocumentdetails-documentversion)
    #[formwork(
        name = "DocumentVersion", min_length = 1, max_length = 128,
        pattern = "^([$]LATEST|[$]DEFAULT|^[1-9][0-9]*$)$",
    )]
    pub document_version: Prop<String>,
}
