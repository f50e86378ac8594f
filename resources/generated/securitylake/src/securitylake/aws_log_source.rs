// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityLake::AwsLogSource` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::SecurityLake::AwsLogSource`.
///
/// A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securitylake-awslogsource.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityLake::AwsLogSource")]
#[formwork(
    delete_then_create, identifier("SourceName", "SourceVersion"),
    physical_name("SourceName", "SourceVersion"),
    create_only("DataLakeArn", "SourceName", "SourceVersion"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions("securitylake:ListLogSources"),
)]
#[non_exhaustive]
pub struct AwsLogSource {
    /// `Accounts`: a list without repeats; each text, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securitylake-awslogsource.html#cfn-securitylake-awslogsource-accounts)
    #[formwork(name = "Accounts", unique_items, items(pattern = "^[0-9]{12}$"))]
    pub accounts: Prop<Vec<String>>,
    /// `DataLakeArn`, required: `SecurityLakeDataLakeArn`, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securitylake-awslogsource.html#cfn-securitylake-awslogsource-datalakearn)
    #[formwork(name = "DataLakeArn", required, min_length = 1, max_length = 256)]
    pub data_lake_arn: Prop<accepts::SecurityLakeDataLakeArn>,
    /// `SourceName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securitylake-awslogsource.html#cfn-securitylake-awslogsource-sourcename)
    #[formwork(name = "SourceName", required)]
    pub source_name: Prop<String>,
    /// `SourceVersion`, required: text, matching `^(latest|[0-9]\.[0-9])$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securitylake-awslogsource.html#cfn-securitylake-awslogsource-sourceversion)
    #[formwork(name = "SourceVersion", required, pattern = r"^(latest|[0-9]\.[0-9])$")]
    pub source_version: Prop<String>,
}
