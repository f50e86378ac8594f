// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppSync::SourceApiAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::AppSync::SourceApiAssociation`.
///
/// `Ref` gives its `AssociationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-sourceapiassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppSync::SourceApiAssociation", reference = kinds::OtherArn)]
#[formwork(attributes(
    association_arn: kinds::OtherArn = "AssociationArn",
    association_id: kinds::OtherId = "AssociationId",
    last_successful_merge_date: String = "LastSuccessfulMergeDate",
    merged_api_arn: String = "MergedApiArn",
    merged_api_id: String = "MergedApiId",
    source_api_arn: String = "SourceApiArn",
    source_api_association_status: String = "SourceApiAssociationStatus",
    source_api_association_status_detail: String = "SourceApiAssociationStatusDetail",
    source_api_id: String = "SourceApiId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("AssociationArn"), physical_name("SourceApiIdentifier", "MergedApiIdentifier"),
    create_only("MergedApiIdentifier", "SourceApiIdentifier"),
    write_only("MergedApiIdentifier", "SourceApiIdentifier"),
    absent_from("ap-east-2", "ap-southeast-6", "mx-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("appsync:GetSourceApiAssociation", "appsync:ListSourceApiAssociations"),
)]
#[non_exhaustive]
pub struct SourceApiAssociation {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-sourceapiassociation.html#cfn-appsync-sourceapiassociation-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `MergedApiIdentifier`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-sourceapiassociation.html#cfn-appsync-sourceapiassociation-mergedapiidentifier)
    #[formwork(name = "MergedApiIdentifier")]
    pub merged_api_identifier: Prop<String>,
    /// `SourceApiAssociationConfig`: `SourceApiAssociationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-sourceapiassociation.html#cfn-appsync-sourceapiassociation-sourceapiassociationconfig)
    #[formwork(name = "SourceApiAssociationConfig")]
    pub source_api_association_config: Prop<SourceApiAssociationConfig>,
    /// `SourceApiIdentifier`: `AppSyncApiId` or `AppSyncApiArn` or `AppSyncGraphqlApiId` or `AppSyncGraphqlApiArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-sourceapiassociation.html#cfn-appsync-sourceapiassociation-sourceapiidentifier)
    #[formwork(name = "SourceApiIdentifier")]
    pub source_api_identifier: Prop<accepts::AppSyncApiIdOrArnOrAppSyncGraphqlApiIdOrArn>,
}

/// The listed values of some text within `AWS::AppSync::SourceApiAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MergeType {
    /// `AUTO_MERGE`
    #[formwork(name = "AUTO_MERGE")]
    AutoMerge,
    /// `MANUAL_MERGE`
    #[formwork(name = "MANUAL_MERGE")]
    ManualMerge,
}

/// An object within `AWS::AppSync::SourceApiAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceApiAssociationConfig {
    /// `MergeType`: `MergeType`. Variants: `AutoMerge`, `ManualMerge`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-sourceapiassociation-sourceapiassociationconfig.html#cfn-appsync-sourceapiassociation-sourceapiassociationconfig-mergetype)
    #[formwork(name = "MergeType")]
    pub merge_type: Prop<MergeType>,
}
