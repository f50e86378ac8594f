// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CUR::ReportDefinition` and its property types.

use crate::accepts;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::CUR::ReportDefinition`.
///
/// `Ref` gives its `ReportName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cur-reportdefinition.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CUR::ReportDefinition")]
#[formwork(attributes(
    report_name: String = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ReportName"), physical_name("ReportName"),
    create_only(
        "AdditionalSchemaElements", "BillingViewArn", "ReportName", "ReportVersioning", "TimeUnit",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("cur:DescribeReportDefinitions", "cur:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ReportDefinition {
    /// `AdditionalArtifacts`: a list; each `AdditionalArtifact`. Variants: `Redshift`, `Quicksight`, `Athena`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cur-reportdefinition.html#cfn-cur-reportdefinition-additionalartifacts)
    #[formwork(name = "AdditionalArtifacts")]
    pub additional_artifacts: Prop<Vec<AdditionalArtifact>>,
    /// `AdditionalSchemaElements`: a list; each `AdditionalSchemaElement`. Variants: `Resources`, `SplitCostAllocationData`, `ManualDiscountCompatibility`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cur-reportdefinition.html#cfn-cur-reportdefinition-additionalschemaelements)
    #[formwork(name = "AdditionalSchemaElements")]
    pub additional_schema_elements: Prop<Vec<AdditionalSchemaElement>>,
    /// `BillingViewArn`: an ARN, 1 to 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cur-reportdefinition.html#cfn-cur-reportdefinition-billingviewarn)
    #[formwork(
        name = "BillingViewArn", min_length = 1, max_length = 128,
        pattern = r"(arn:(?:aws(-cn)?|aws[a-z\-]*):billing::[0-9]{12}:billingview/)?[a-zA-Z0-9_\+=\.\-@].{1,30}",
    )]
    pub billing_view_arn: Prop<AnyArn>,
    /// `Compression`, required: `Compression`. Variants: `Zip`, `Gzip`, `Parquet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cur-reportdefinition.html#cfn-cur-reportdefinition-compression)
    #[formwork(name = "Compression", required)]
    pub compression: Prop<Compression>,
    /// `Format`, required: `Format`. Variants: `TextORcsv`, `Parquet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cur-reportdefinition.html#cfn-cur-reportdefinition-format)
    #[formwork(name = "Format", required)]
    pub format: Prop<Format>,
    /// `RefreshClosedReports`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cur-reportdefinition.html#cfn-cur-reportdefinition-refreshclosedreports)
    #[formwork(name = "RefreshClosedReports", required)]
    pub refresh_closed_reports: Prop<bool>,
    /// `ReportName`, required: text, 1 to 256 characters, matching `[0-9A-Za-z!\-_.*\'()]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cur-reportdefinition.html#cfn-cur-reportdefinition-reportname)
    #[formwork(
        name = "ReportName", required, min_length = 1, max_length = 256,
        pattern = r"[0-9A-Za-z!\-_.*\'()]+",
    )]
    pub report_name: Prop<String>,
    /// `ReportVersioning`, required: `ReportVersioning`. Variants: `CreateNewReport`, `OverwriteReport`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cur-reportdefinition.html#cfn-cur-reportdefinition-reportversioning)
    #[formwork(name = "ReportVersioning", required)]
    pub report_versioning: Prop<ReportVersioning>,
    /// `S3Bucket`, required: `BucketName`, 1 to 256 characters, matching `[A-Za-z0-9_\.\-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cur-reportdefinition.html#cfn-cur-reportdefinition-s3bucket)
    #[formwork(
        name = "S3Bucket", required, min_length = 1, max_length = 256,
        pattern = r"[A-Za-z0-9_\.\-]+",
    )]
    pub s3_bucket: Prop<accepts::BucketName>,
    /// `S3Prefix`, required: text, 1 to 256 characters, matching `[0-9A-Za-z!\-_.*\'()/]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cur-reportdefinition.html#cfn-cur-reportdefinition-s3prefix)
    #[formwork(
        name = "S3Prefix", required, min_length = 1, max_length = 256,
        pattern = r"[0-9A-Za-z!\-_.*\'()/]*",
    )]
    pub s3_prefix: Prop<String>,
    /// `S3Region`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cur-reportdefinition.html#cfn-cur-reportdefinition-s3region)
    #[formwork(name = "S3Region", required)]
    pub s3_region: Prop<String>,
    /// `Tags`: a list, at most 100 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cur-reportdefinition.html#cfn-cur-reportdefinition-tags)
    #[formwork(name = "Tags", max_items = 100)]
    pub tags: Prop<Vec<Tag>>,
    /// `TimeUnit`, required: `TimeUnit`. Variants: `Hourly`, `Daily`, `Monthly`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cur-reportdefinition.html#cfn-cur-reportdefinition-timeunit)
    #[formwork(name = "TimeUnit", required)]
    pub time_unit: Prop<TimeUnit>,
}

/// The listed values of some text within `AWS::CUR::ReportDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AdditionalArtifact {
    /// `REDSHIFT`
    #[formwork(name = "REDSHIFT")]
    Redshift,
    /// `QUICKSIGHT`
    #[formwork(name = "QUICKSIGHT")]
    Quicksight,
    /// `ATHENA`
    #[formwork(name = "ATHENA")]
    Athena,
}

/// The listed values of some text within `AWS::CUR::ReportDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AdditionalSchemaElement {
    /// `RESOURCES`
    #[formwork(name = "RESOURCES")]
    Resources,
    /// `SPLIT_COST_ALLOCATION_DATA`
    #[formwork(name = "SPLIT_COST_ALLOCATION_DATA")]
    SplitCostAllocationData,
    /// `MANUAL_DISCOUNT_COMPATIBILITY`
    #[formwork(name = "MANUAL_DISCOUNT_COMPATIBILITY")]
    ManualDiscountCompatibility,
}

/// The listed values of some text within `AWS::CUR::ReportDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Compression {
    /// `ZIP`
    #[formwork(name = "ZIP")]
    Zip,
    /// `GZIP`
    #[formwork(name = "GZIP")]
    Gzip,
    /// `Parquet`
    #[formwork(name = "Parquet")]
    Parquet,
}

/// The listed values of some text within `AWS::CUR::ReportDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Format {
    /// `textORcsv`
    #[formwork(name = "textORcsv")]
    TextORcsv,
    /// `Parquet`
    #[formwork(name = "Parquet")]
    Parquet,
}

/// The listed values of some text within `AWS::CUR::ReportDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReportVersioning {
    /// `CREATE_NEW_REPORT`
    #[formwork(name = "CREATE_NEW_REPORT")]
    CreateNewReport,
    /// `OVERWRITE_REPORT`
    #[formwork(name = "OVERWRITE_REPORT")]
    OverwriteReport,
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

/// The listed values of some text within `AWS::CUR::ReportDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TimeUnit {
    /// `HOURLY`
    #[formwork(name = "HOURLY")]
    Hourly,
    /// `DAILY`
    #[formwork(name = "DAILY")]
    Daily,
    /// `MONTHLY`
    #[formwork(name = "MONTHLY")]
    Monthly,
}
