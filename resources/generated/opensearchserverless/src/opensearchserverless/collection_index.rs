// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::OpenSearchServerless::CollectionIndex` and its property types.

use formwork::{Prop, Resource};

/// `AWS::OpenSearchServerless::CollectionIndex`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-collectionindex.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::OpenSearchServerless::CollectionIndex")]
#[formwork(
    stateful, identifier("Id", "IndexName"), physical_name("Id", "IndexName"),
    create_only("Id", "IndexName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("aoss:GetIndex", "aoss:APIAccessAll"),
)]
#[non_exhaustive]
pub struct CollectionIndex {
    /// `Id`, required: text, 3 to 40 characters, matching `^[a-z0-9]{3,40}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-collectionindex.html#cfn-opensearchserverless-collectionindex-id)
    #[formwork(name = "Id", required, min_length = 3, max_length = 40, pattern = "^[a-z0-9]{3,40}$")]
    pub id: Prop<String>,
    /// `IndexName`, required: text, 1 to 255 characters, matching `^(?![_-])[a-z][a-z0-9_-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-collectionindex.html#cfn-opensearchserverless-collectionindex-indexname)
    #[formwork(
        name = "IndexName", required, min_length = 1, max_length = 255,
        pattern = "^(?![_-])[a-z][a-z0-9_-]*$",
    )]
    pub index_name: Prop<String>,
    /// `IndexSchema`: text, 1 to 2480 characters, matching `[\u0009\u000A\u000D\u0020-\u007E\u00A1-\u00FF]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-collectionindex.html#cfn-opensearchserverless-collectionindex-indexschema)
    #[formwork(
        name = "IndexSchema", min_length = 1, max_length = 2480,
        pattern = r"[\u0009\u000A\u000D\u0020-\u007E\u00A1-\u00FF]+",
    )]
    pub index_schema: Prop<String>,
}
