// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppFabric::Ingestion` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::app_authorization::Tag;
pub use super::app_authorization::TagBuilder;

/// `AWS::AppFabric::Ingestion`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appfabric-ingestion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppFabric::Ingestion", reference = kinds::AppFabricIngestionArn)]
#[formwork(attributes(
    arn: kinds::AppFabricIngestionArn = "Arn",
    created_at: String = "CreatedAt",
    state: String = "State",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::AppFabricIngestionArn = Ref,
    accepts::AppFabricIngestionArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("AppBundleArn", "App", "TenantId"),
    create_only("App", "AppBundleArn", "IngestionType", "TenantId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("appfabric:GetIngestion", "appfabric:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Ingestion {
    /// `App`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appfabric-ingestion.html#cfn-appfabric-ingestion-app)
    #[formwork(name = "App", required, min_length = 1, max_length = 255)]
    pub app: Prop<String>,
    /// `AppBundleArn`, required: `AppFabricAppBundleArn`, 1 to 1011 characters, matching `^arn:.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appfabric-ingestion.html#cfn-appfabric-ingestion-appbundlearn)
    #[formwork(name = "AppBundleArn", required, min_length = 1, max_length = 1011, pattern = "^arn:.+$")]
    pub app_bundle_arn: Prop<accepts::AppFabricAppBundleArn>,
    /// `IngestionType`, required: `IngestionType`. Variants: `AuditLog`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appfabric-ingestion.html#cfn-appfabric-ingestion-ingestiontype)
    #[formwork(name = "IngestionType", required)]
    pub ingestion_type: Prop<IngestionType>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appfabric-ingestion.html#cfn-appfabric-ingestion-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `TenantId`, required: text, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appfabric-ingestion.html#cfn-appfabric-ingestion-tenantid)
    #[formwork(name = "TenantId", required, min_length = 1, max_length = 1024)]
    pub tenant_id: Prop<String>,
}

/// The listed values of some text within `AWS::AppFabric::Ingestion`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IngestionType {
    /// `auditLog`
    #[formwork(name = "auditLog")]
    AuditLog,
}
