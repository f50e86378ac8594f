// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Athena::DataCatalog` and its property types.

use crate::kinds;
use formwork::{Enum, Map, Prop, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::Athena::DataCatalog`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-datacatalog.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Athena::DataCatalog", reference = kinds::OtherId)]
#[formwork(attributes(
    name: kinds::OtherId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    read_permissions("athena:GetDataCatalog", "athena:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DataCatalog {
    /// `ConnectionType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-datacatalog.html#cfn-athena-datacatalog-connectiontype)
    #[formwork(name = "ConnectionType")]
    pub connection_type: Prop<String>,
    /// `Description`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-datacatalog.html#cfn-athena-datacatalog-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `Error`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-datacatalog.html#cfn-athena-datacatalog-error)
    #[formwork(name = "Error")]
    pub error: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-datacatalog.html#cfn-athena-datacatalog-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256)]
    pub name: Prop<String>,
    /// `Parameters`: a map; each text, at most 51200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-datacatalog.html#cfn-athena-datacatalog-parameters)
    #[formwork(name = "Parameters", items(max_length = 51200))]
    pub parameters: Prop<Map<String>>,
    /// `Status`: `DataCatalogStatus`. Variants: `CreateInProgress`, `CreateComplete`, `CreateFailed`, `CreateFailedCleanupInProgress`, `CreateFailedCleanupComplete`, `CreateFailedCleanupFailed`, `DeleteInProgress`, `DeleteComplete`, `DeleteFailed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-datacatalog.html#cfn-athena-datacatalog-status)
    #[formwork(name = "Status")]
    pub status: Prop<DataCatalogStatus>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-datacatalog.html#cfn-athena-datacatalog-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: `DataCatalogType`. Variants: `Lambda`, `Glue`, `Hive`, `Federated`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-datacatalog.html#cfn-athena-datacatalog-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<DataCatalogType>,
}

/// The listed values of some text within `AWS::Athena::DataCatalog`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataCatalogStatus {
    /// `CREATE_IN_PROGRESS`
    #[formwork(name = "CREATE_IN_PROGRESS")]
    CreateInProgress,
    /// `CREATE_COMPLETE`
    #[formwork(name = "CREATE_COMPLETE")]
    CreateComplete,
    /// `CREATE_FAILED`
    #[formwork(name = "CREATE_FAILED")]
    CreateFailed,
    /// `CREATE_FAILED_CLEANUP_IN_PROGRESS`
    #[formwork(name = "CREATE_FAILED_CLEANUP_IN_PROGRESS")]
    CreateFailedCleanupInProgress,
    /// `CREATE_FAILED_CLEANUP_COMPLETE`
    #[formwork(name = "CREATE_FAILED_CLEANUP_COMPLETE")]
    CreateFailedCleanupComplete,
    /// `CREATE_FAILED_CLEANUP_FAILED`
    #[formwork(name = "CREATE_FAILED_CLEANUP_FAILED")]
    CreateFailedCleanupFailed,
    /// `DELETE_IN_PROGRESS`
    #[formwork(name = "DELETE_IN_PROGRESS")]
    DeleteInProgress,
    /// `DELETE_COMPLETE`
    #[formwork(name = "DELETE_COMPLETE")]
    DeleteComplete,
    /// `DELETE_FAILED`
    #[formwork(name = "DELETE_FAILED")]
    DeleteFailed,
}

/// The listed values of some text within `AWS::Athena::DataCatalog`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataCatalogType {
    /// `LAMBDA`
    #[formwork(name = "LAMBDA")]
    Lambda,
    /// `GLUE`
    #[formwork(name = "GLUE")]
    Glue,
    /// `HIVE`
    #[formwork(name = "HIVE")]
    Hive,
    /// `FEDERATED`
    #[formwork(name = "FEDERATED")]
    Federated,
}
