// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::Folder` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::action_connector::Tag;
pub use super::action_connector::TagBuilder;

/// `AWS::QuickSight::Folder`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-folder.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::Folder")]
#[formwork(attributes(
    arn: kinds::QuickSightFolderArn = "Arn",
    created_time: String = "CreatedTime",
    last_updated_time: String = "LastUpdatedTime",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::QuickSightFolderArn = "Arn",
    accepts::QuickSightFolderArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("AwsAccountId", "FolderId"),
    physical_name("AwsAccountId", "FolderId"),
    create_only("AwsAccountId", "FolderId", "FolderType", "ParentFolderArn", "SharingModel"),
    write_only("ParentFolderArn"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-northwest-1", "mx-central-1", "us-west-1",
    ),
    read_permissions(
        "quicksight:DescribeFolder", "quicksight:DescribeFolderPermissions",
        "quicksight:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Folder {
    /// `AwsAccountId`: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-folder.html#cfn-quicksight-folder-awsaccountid)
    #[formwork(name = "AwsAccountId", min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub aws_account_id: Prop<accepts::AccountId>,
    /// `FolderId`: text, 1 to 2048 characters, matching `^[\w\-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-folder.html#cfn-quicksight-folder-folderid)
    #[formwork(name = "FolderId", min_length = 1, max_length = 2048, pattern = r"^[\w\-]+$")]
    pub folder_id: Prop<String>,
    /// `FolderType`: `FolderType`. Variants: `Shared`, `Restricted`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-folder.html#cfn-quicksight-folder-foldertype)
    #[formwork(name = "FolderType")]
    pub folder_type: Prop<FolderType>,
    /// `Name`: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-folder.html#cfn-quicksight-folder-name)
    #[formwork(name = "Name", min_length = 1, max_length = 200)]
    pub name: Prop<String>,
    /// `ParentFolderArn`: `QuickSightFolderArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-folder.html#cfn-quicksight-folder-parentfolderarn)
    #[formwork(name = "ParentFolderArn")]
    pub parent_folder_arn: Prop<accepts::QuickSightFolderArn>,
    /// `Permissions`: a list, 1 to 64 items; each `ResourcePermission`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-folder.html#cfn-quicksight-folder-permissions)
    #[formwork(name = "Permissions", min_items = 1, max_items = 64)]
    pub permissions: Prop<Vec<ResourcePermission>>,
    /// `SharingModel`: `SharingModel`. Variants: `Account`, `Namespace`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-folder.html#cfn-quicksight-folder-sharingmodel)
    #[formwork(name = "SharingModel")]
    pub sharing_model: Prop<SharingModel>,
    /// `Tags`: a list, 1 to 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-folder.html#cfn-quicksight-folder-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::QuickSight::Folder`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FolderType {
    /// `SHARED`
    #[formwork(name = "SHARED")]
    Shared,
    /// `RESTRICTED`
    #[formwork(name = "RESTRICTED")]
    Restricted,
}

/// An object within `AWS::QuickSight::Folder`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourcePermission {
    /// `Actions`, required: a list, 1 to 20 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-folder-resourcepermission.html#cfn-quicksight-folder-resourcepermission-actions)
    #[formwork(name = "Actions", required, min_items = 1, max_items = 20)]
    pub actions: Prop<Vec<String>>,
    /// `Principal`, required: an ARN, 1 to 256 characters, matching `^arn:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-folder-resourcepermission.html#cfn-quicksight-folder-resourcepermission-principal)
    #[formwork(name = "Principal", required, min_length = 1, max_length = 256, pattern = "^arn:.*")]
    pub principal: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::QuickSight::Folder`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SharingModel {
    /// `ACCOUNT`
    #[formwork(name = "ACCOUNT")]
    Account,
    /// `NAMESPACE`
    #[formwork(name = "NAMESPACE")]
    Namespace,
}
