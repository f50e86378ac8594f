// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::StorageGateway::SMBFileShare` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::nfs_file_share::CacheAttributes;
pub use super::nfs_file_share::EncryptionType;
pub use super::nfs_file_share::ObjectAcl;
pub use super::nfs_file_share::Tag;
pub use super::nfs_file_share::TagBuilder;

/// `AWS::StorageGateway::SMBFileShare`.
///
/// `Ref` gives its `FileShareARN`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::StorageGateway::SMBFileShare", reference = kinds::OtherArn)]
#[formwork(attributes(
    file_share_arn: kinds::OtherArn = "FileShareARN",
    file_share_id: kinds::OtherId = "FileShareId",
    file_share_status: String = "FileShareStatus",
    path: String = "Path",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("FileShareARN"),
    create_only(
        "Authentication", "BucketRegion", "GatewayARN", "LocationARN", "Role", "VPCEndpointDNSName",
    ),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "storagegateway:DescribeSMBFileShares", "storagegateway:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct SmbFileShare {
    /// `AccessBasedEnumeration`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-accessbasedenumeration)
    #[formwork(name = "AccessBasedEnumeration")]
    pub access_based_enumeration: Prop<bool>,
    /// `AdminUserList`: a list without repeats, at most 100 items; each text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-adminuserlist)
    #[formwork(
        name = "AdminUserList", max_items = 100, unique_items,
        items(min_length = 1, max_length = 64),
    )]
    pub admin_user_list: Prop<Vec<String>>,
    /// `AuditDestinationARN`: an ARN, at most 1024 characters, matching `^$|^arn:[a-z0-9-]+:logs:[a-z0-9-]+:[0-9]{12}:log-group:.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-auditdestinationarn)
    #[formwork(
        name = "AuditDestinationARN", max_length = 1024,
        pattern = "^$|^arn:[a-z0-9-]+:logs:[a-z0-9-]+:[0-9]{12}:log-group:.+$",
    )]
    pub audit_destination_arn: Prop<AnyArn>,
    /// `Authentication`: text, 5 to 15 characters. Known values: `ActiveDirectory`, `GuestAccess`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-authentication)
    #[formwork(name = "Authentication", min_length = 5, max_length = 15)]
    pub authentication: Prop<String>,
    /// `BucketRegion`: text, 1 to 25 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-bucketregion)
    #[formwork(name = "BucketRegion", min_length = 1, max_length = 25)]
    pub bucket_region: Prop<String>,
    /// `CacheAttributes`: `CacheAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-cacheattributes)
    #[formwork(name = "CacheAttributes")]
    pub cache_attributes: Prop<CacheAttributes>,
    /// `CaseSensitivity`: `CaseSensitivity`. Variants: `ClientSpecified`, `CaseSensitive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-casesensitivity)
    #[formwork(name = "CaseSensitivity")]
    pub case_sensitivity: Prop<CaseSensitivity>,
    /// `DefaultStorageClass`: text, 5 to 50 characters. Known values: `S3_INTELLIGENT_TIERING`, `S3_ONEZONE_IA`, `S3_STANDARD`, `S3_STANDARD_IA`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-defaultstorageclass)
    #[formwork(name = "DefaultStorageClass", min_length = 5, max_length = 50)]
    pub default_storage_class: Prop<String>,
    /// `EncryptionType`: `EncryptionType`. Variants: `SseS3`, `SseKms`, `DsseKms`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-encryptiontype)
    #[formwork(name = "EncryptionType")]
    pub encryption_type: Prop<EncryptionType>,
    /// `FileShareName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-filesharename)
    #[formwork(name = "FileShareName", min_length = 1, max_length = 255)]
    pub file_share_name: Prop<String>,
    /// `GatewayARN`, required: an ARN, 50 to 500 characters, matching `^arn:[a-z0-9-]+:storagegateway:[a-z0-9-]+:[0-9]{12}:gateway/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-gatewayarn)
    #[formwork(
        name = "GatewayARN", required, min_length = 50, max_length = 500,
        pattern = "^arn:[a-z0-9-]+:storagegateway:[a-z0-9-]+:[0-9]{12}:gateway/.+$",
    )]
    pub gateway_arn: Prop<AnyArn>,
    /// `GuessMIMETypeEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-guessmimetypeenabled)
    #[formwork(name = "GuessMIMETypeEnabled")]
    pub guess_mime_type_enabled: Prop<bool>,
    /// `InvalidUserList`: a list without repeats, at most 100 items; each text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-invaliduserlist)
    #[formwork(
        name = "InvalidUserList", max_items = 100, unique_items,
        items(min_length = 1, max_length = 64),
    )]
    pub invalid_user_list: Prop<Vec<String>>,
    /// `KMSEncrypted`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-kmsencrypted)
    #[formwork(name = "KMSEncrypted")]
    pub kms_encrypted: Prop<bool>,
    /// `KMSKey`: text, 7 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-kmskey)
    #[formwork(
        name = "KMSKey", min_length = 7, max_length = 2048,
        pattern = r"^(^arn:(aws(|-cn|-us-gov|-iso[A-Za-z0-9_-]*|-eusc)):kms:([a-zA-Z0-9-]+):([0-9]+):(key|alias)/(\S+)$)|(^alias/(\S+)$)$",
    )]
    pub kms_key: Prop<String>,
    /// `LocationARN`, required: an ARN, 16 to 1400 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-locationarn)
    #[formwork(
        name = "LocationARN", required, min_length = 16, max_length = 1400,
        pattern = r"^(arn:[a-z0-9-]+:s3:[a-z0-9-]*:[0-9]*:.+|[0-9a-zA-Z][0-9a-zA-Z.\-]{1,61}-s3alias)$",
    )]
    pub location_arn: Prop<AnyArn>,
    /// `NotificationPolicy`: text, 2 to 100 characters, matching `^\{[\w\s:\{\}\[\]\"]*}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-notificationpolicy)
    #[formwork(
        name = "NotificationPolicy", min_length = 2, max_length = 100,
        pattern = "^\\{[\\w\\s:\\{\\}\\[\\]\\\"]*}$",
    )]
    pub notification_policy: Prop<String>,
    /// `ObjectACL`: `ObjectAcl`. Variants: `Private`, `PublicRead`, `PublicReadWrite`, `AuthenticatedRead`, `BucketOwnerRead`, `BucketOwnerFullControl`, `AwsExecRead`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-objectacl)
    #[formwork(name = "ObjectACL")]
    pub object_acl: Prop<ObjectAcl>,
    /// `OplocksEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-oplocksenabled)
    #[formwork(name = "OplocksEnabled")]
    pub oplocks_enabled: Prop<bool>,
    /// `ReadOnly`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-readonly)
    #[formwork(name = "ReadOnly")]
    pub read_only: Prop<bool>,
    /// `RequesterPays`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-requesterpays)
    #[formwork(name = "RequesterPays")]
    pub requester_pays: Prop<bool>,
    /// `Role`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:(aws(|-cn|-us-gov|-iso[A-Za-z0-9_-]*|-eusc)):iam::([0-9]+):role/(\S+)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-role)
    #[formwork(
        name = "Role", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:(aws(|-cn|-us-gov|-iso[A-Za-z0-9_-]*|-eusc)):iam::([0-9]+):role/(\S+)$",
    )]
    pub role: Prop<accepts::RoleArn>,
    /// `SMBACLEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-smbaclenabled)
    #[formwork(name = "SMBACLEnabled")]
    pub smbacl_enabled: Prop<bool>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VPCEndpointDNSName`: text, 1 to 255 characters, matching `^(([a-zA-Z0-9\-]*[a-zA-Z0-9])\.)*([A-Za-z0-9\-]*[A-Za-z0-9])$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-vpcendpointdnsname)
    #[formwork(
        name = "VPCEndpointDNSName", min_length = 1, max_length = 255,
        pattern = r"^(([a-zA-Z0-9\-]*[a-zA-Z0-9])\.)*([A-Za-z0-9\-]*[A-Za-z0-9])$",
    )]
    pub vpc_endpoint_dns_name: Prop<String>,
    /// `ValidUserList`: a list without repeats, at most 100 items; each text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-smbfileshare.html#cfn-storagegateway-smbfileshare-validuserlist)
    #[formwork(
        name = "ValidUserList", max_items = 100, unique_items,
        items(min_length = 1, max_length = 64),
    )]
    pub valid_user_list: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::StorageGateway::SMBFileShare`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CaseSensitivity {
    /// `ClientSpecified`
    #[formwork(name = "ClientSpecified")]
    ClientSpecified,
    /// `CaseSensitive`
    #[formwork(name = "CaseSensitive")]
    CaseSensitive,
}
