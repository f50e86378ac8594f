// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::OpenSearch::DataSource` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::OpenSearch::DataSource`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearch-datasource.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::OpenSearch::DataSource", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), physical_name("DomainName", "Name"), create_only("DomainName", "Name"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("es:GetDataSource"),
)]
#[non_exhaustive]
pub struct DataSource {
    /// `DataSourceType`, required: `DataSourceType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearch-datasource.html#cfn-opensearch-datasource-datasourcetype)
    #[formwork(name = "DataSourceType", required)]
    pub data_source_type: Prop<DataSourceType>,
    /// `Description`: text, at most 1000 characters, matching `^([a-zA-Z0-9_])*[\\a-zA-Z0-9_@#%*+=:?./!\s-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearch-datasource.html#cfn-opensearch-datasource-description)
    #[formwork(
        name = "Description", max_length = 1000,
        pattern = r"^([a-zA-Z0-9_])*[\\a-zA-Z0-9_@#%*+=:?./!\s-]*$",
    )]
    pub description: Prop<String>,
    /// `DomainName`, required: text, 3 to 28 characters, matching `^[a-z][a-z0-9\-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearch-datasource.html#cfn-opensearch-datasource-domainname)
    #[formwork(
        name = "DomainName", required, min_length = 3, max_length = 28,
        pattern = r"^[a-z][a-z0-9\-]+$",
    )]
    pub domain_name: Prop<String>,
    /// `Name`, required: text, 3 to 80 characters, matching `^[a-z][a-z0-9_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearch-datasource.html#cfn-opensearch-datasource-name)
    #[formwork(name = "Name", required, min_length = 3, max_length = 80, pattern = "^[a-z][a-z0-9_]+$")]
    pub name: Prop<String>,
}

/// An object within `AWS::OpenSearch::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSourceType {
    /// `S3GlueDataCatalog`: `S3GlueDataCatalog`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearch-datasource-datasourcetype.html#cfn-opensearch-datasource-datasourcetype-s3gluedatacatalog)
    #[formwork(name = "S3GlueDataCatalog")]
    pub s3_glue_data_catalog: Prop<S3GlueDataCatalog>,
}

/// An object within `AWS::OpenSearch::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3GlueDataCatalog {
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:.*:iam::\d{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearch-datasource-s3gluedatacatalog.html#cfn-opensearch-datasource-s3gluedatacatalog-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:.*:iam::\d{12}:role/.+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
}
