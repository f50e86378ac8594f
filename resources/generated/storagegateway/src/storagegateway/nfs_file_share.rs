// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::StorageGateway::NFSFileShare` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::StorageGateway::NFSFileShare`.
///
/// `Ref` gives its `FileShareARN`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-nfsfileshare.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::StorageGateway::NFSFileShare", reference = kinds::OtherArn)]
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
    create_only("BucketRegion", "GatewayARN", "LocationARN", "Role", "VPCEndpointDNSName"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "storagegateway:DescribeNFSFileShares", "storagegateway:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct NfsFileShare {
    /// `AuditDestinationARN`: an ARN, at most 1024 characters, matching `^$|^arn:[a-z0-9-]+:logs:[a-z0-9-]+:[0-9]{12}:log-group:.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-nfsfileshare.html#cfn-storagegateway-nfsfileshare-auditdestinationarn)
    #[formwork(
        name = "AuditDestinationARN", max_length = 1024,
        pattern = "^$|^arn:[a-z0-9-]+:logs:[a-z0-9-]+:[0-9]{12}:log-group:.+$",
    )]
    pub audit_destination_arn: Prop<AnyArn>,
    /// `BucketRegion`: text, 1 to 25 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-nfsfileshare.html#cfn-storagegateway-nfsfileshare-bucketregion)
    #[formwork(name = "BucketRegion", min_length = 1, max_length = 25)]
    pub bucket_region: Prop<String>,
    /// `CacheAttributes`: `CacheAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-nfsfileshare.html#cfn-storagegateway-nfsfileshare-cacheattributes)
    #[formwork(name = "CacheAttributes")]
    pub cache_attributes: Prop<CacheAttributes>,
    /// `ClientList`: a list without repeats, 1 to 100 items; each text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-nfsfileshare.html#cfn-storagegateway-nfsfileshare-clientlist)
    #[formwork(
        name = "ClientList", min_items = 1, max_items = 100, unique_items,
        items(pattern = r"^(?:(?:[0-9]|[1-9][0-9]|1[0-9]{2}|2[0-4][0-9]|25[0-5])\.){3}(?:[0-9]|[1-9][0-9]|1[0-9]{2}|2[0-4][0-9]|25[0-5])(?:\/(?:[0-9]|[1-2][0-9]|3[0-2]))?$|^(?:(?:(?:[A-Fa-f0-9]{1,4}:){6}|(?=(?:[A-Fa-f0-9]{0,4}:){0,6}(?:[0-9]{1,3}\.){3}[0-9]{1,3}(?![:.\w]))(?:(?:[0-9A-Fa-f]{1,4}:){0,5}|:)(?:(?::[0-9A-Fa-f]{1,4}){1,5}:|:)|::(?:[A-Fa-f0-9]{1,4}:){5})(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|[01]?[0-9][0-9]?)|(?:[A-Fa-f0-9]{1,4}:){7}[A-Fa-f0-9]{1,4}|(?=(?:[A-Fa-f0-9]{0,4}:){0,7}[A-Fa-f0-9]{0,4}(?![:.\w]))(?:(?:[0-9A-Fa-f]{1,4}:){1,7}|:)(?:(:[0-9A-Fa-f]{1,4}){1,7}|:)|(?:[A-Fa-f0-9]{1,4}:){7}:|:(:[A-Fa-f0-9]{1,4}){7})(?:\/(?:12[0-8]|1[01][0-9]|[1-9]?[0-9]))?$"),
    )]
    pub client_list: Prop<Vec<String>>,
    /// `DefaultStorageClass`: text, 5 to 50 characters. Known values: `S3_INTELLIGENT_TIERING`, `S3_ONEZONE_IA`, `S3_STANDARD`, `S3_STANDARD_IA`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-nfsfileshare.html#cfn-storagegateway-nfsfileshare-defaultstorageclass)
    #[formwork(name = "DefaultStorageClass", min_length = 5, max_length = 50)]
    pub default_storage_class: Prop<String>,
    /// `EncryptionType`: `EncryptionType`. Variants: `SseS3`, `SseKms`, `DsseKms`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-nfsfileshare.html#cfn-storagegateway-nfsfileshare-encryptiontype)
    #[formwork(name = "EncryptionType")]
    pub encryption_type: Prop<EncryptionType>,
    /// `FileShareName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-nfsfileshare.html#cfn-storagegateway-nfsfileshare-filesharename)
    #[formwork(name = "FileShareName", min_length = 1, max_length = 255)]
    pub file_share_name: Prop<String>,
    /// `GatewayARN`, required: an ARN, 50 to 500 characters, matching `^arn:[a-z0-9-]+:storagegateway:[a-z0-9-]+:[0-9]{12}:gateway/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-nfsfileshare.html#cfn-storagegateway-nfsfileshare-gatewayarn)
    #[formwork(
        name = "GatewayARN", required, min_length = 50, max_length = 500,
        pattern = "^arn:[a-z0-9-]+:storagegateway:[a-z0-9-]+:[0-9]{12}:gateway/.+$",
    )]
    pub gateway_arn: Prop<AnyArn>,
    /// `GuessMIMETypeEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-nfsfileshare.html#cfn-storagegateway-nfsfileshare-guessmimetypeenabled)
    #[formwork(name = "GuessMIMETypeEnabled")]
    pub guess_mime_type_enabled: Prop<bool>,
    /// `KMSEncrypted`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-nfsfileshare.html#cfn-storagegateway-nfsfileshare-kmsencrypted)
    #[formwork(name = "KMSEncrypted")]
    pub kms_encrypted: Prop<bool>,
    /// `KMSKey`: text, 7 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-nfsfileshare.html#cfn-storagegateway-nfsfileshare-kmskey)
    #[formwork(
        name = "KMSKey", min_length = 7, max_length = 2048,
        pattern = r"^(^arn:(aws(|-cn|-us-gov|-iso[A-Za-z0-9_-]*|-eusc)):kms:([a-zA-Z0-9-]+):([0-9]+):(key|alias)/(\S+)$)|(^alias/(\S+)$)$",
    )]
    pub kms_key: Prop<String>,
    /// `LocationARN`, required: an ARN, 16 to 1400 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-nfsfileshare.html#cfn-storagegateway-nfsfileshare-locationarn)
    #[formwork(
        name = "LocationARN", required, min_length = 16, max_length = 1400,
        pattern = r"^(arn:[a-z0-9-]+:s3:[a-z0-9-]*:[0-9]*:.+|[0-9a-zA-Z][0-9a-zA-Z.\-]{1,61}-s3alias)$",
    )]
    pub location_arn: Prop<AnyArn>,
    /// `NFSFileShareDefaults`: `NfsFileShareDefaults`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-nfsfileshare.html#cfn-storagegateway-nfsfileshare-nfsfilesharedefaults)
    #[formwork(name = "NFSFileShareDefaults")]
    pub nfs_file_share_defaults: Prop<NfsFileShareDefaults>,
    /// `NotificationPolicy`: text, 2 to 100 characters, matching `^\{[\w\s:\{\}\[\]\"]*}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-nfsfileshare.html#cfn-storagegateway-nfsfileshare-notificationpolicy)
    #[formwork(
        name = "NotificationPolicy", min_length = 2, max_length = 100,
        pattern = "^\\{[\\w\\s:\\{\\}\\[\\]\\\"]*}$",
    )]
    pub notification_policy: Prop<String>,
    /// `ObjectACL`: `ObjectAcl`. Variants: `Private`, `PublicRead`, `PublicReadWrite`, `AuthenticatedRead`, `BucketOwnerRead`, `BucketOwnerFullControl`, `AwsExecRead`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-nfsfileshare.html#cfn-storagegateway-nfsfileshare-objectacl)
    #[formwork(name = "ObjectACL")]
    pub object_acl: Prop<ObjectAcl>,
    /// `ReadOnly`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-nfsfileshare.html#cfn-storagegateway-nfsfileshare-readonly)
    #[formwork(name = "ReadOnly")]
    pub read_only: Prop<bool>,
    /// `RequesterPays`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-nfsfileshare.html#cfn-storagegateway-nfsfileshare-requesterpays)
    #[formwork(name = "RequesterPays")]
    pub requester_pays: Prop<bool>,
    /// `Role`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:(aws(|-cn|-us-gov|-iso[A-Za-z0-9_-]*|-eusc)):iam::([0-9]+):role/(\S+)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-nfsfileshare.html#cfn-storagegateway-nfsfileshare-role)
    #[formwork(
        name = "Role", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:(aws(|-cn|-us-gov|-iso[A-Za-z0-9_-]*|-eusc)):iam::([0-9]+):role/(\S+)$",
    )]
    pub role: Prop<accepts::RoleArn>,
    /// `Squash`: text, 5 to 15 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-nfsfileshare.html#cfn-storagegateway-nfsfileshare-squash)
    #[formwork(name = "Squash", min_length = 5, max_length = 15)]
    pub squash: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-nfsfileshare.html#cfn-storagegateway-nfsfileshare-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VPCEndpointDNSName`: text, 1 to 255 characters, matching `^(([a-zA-Z0-9\-]*[a-zA-Z0-9])\.)*([A-Za-z0-9\-]*[A-Za-z0-9])$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-nfsfileshare.html#cfn-storagegateway-nfsfileshare-vpcendpointdnsname)
    #[formwork(
        name = "VPCEndpointDNSName", min_length = 1, max_length = 255,
        pattern = r"^(([a-zA-Z0-9\-]*[a-zA-Z0-9])\.)*([A-Za-z0-9\-]*[A-Za-z0-9])$",
    )]
    pub vpc_endpoint_dns_name: Prop<String>,
}

/// An object within `AWS::StorageGateway::NFSFileShare` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CacheAttributes {
    /// `CacheStaleTimeoutInSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-storagegateway-nfsfileshare-cacheattributes.html#cfn-storagegateway-nfsfileshare-cacheattributes-cachestaletimeoutinseconds)
    #[formwork(name = "CacheStaleTimeoutInSeconds")]
    pub cache_stale_timeout_in_seconds: Prop<i64>,
}

/// The listed values of some text within `AWS::StorageGateway::NFSFileShare` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionType {
    /// `SseS3`
    #[formwork(name = "SseS3")]
    SseS3,
    /// `SseKms`
    #[formwork(name = "SseKms")]
    SseKms,
    /// `DsseKms`
    #[formwork(name = "DsseKms")]
    DsseKms,
}

/// An object within `AWS::StorageGateway::NFSFileShare`.
#[derive(Property)]
#[non_exhaustive]
pub struct NfsFileShareDefaults {
    /// `DirectoryMode`: text, 1 to 4 characters, matching `^[0-7]{4}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-storagegateway-nfsfileshare-nfsfilesharedefaults.html#cfn-storagegateway-nfsfileshare-nfsfilesharedefaults-directorymode)
    #[formwork(name = "DirectoryMode", min_length = 1, max_length = 4, pattern = "^[0-7]{4}$")]
    pub directory_mode: Prop<String>,
    /// `FileMode`: text, 1 to 4 characters, matching `^[0-7]{4}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-storagegateway-nfsfileshare-nfsfilesharedefaults.html#cfn-storagegateway-nfsfileshare-nfsfilesharedefaults-filemode)
    #[formwork(name = "FileMode", min_length = 1, max_length = 4, pattern = "^[0-7]{4}$")]
    pub file_mode: Prop<String>,
    /// `GroupId`: an integer, 0 to 4294967294. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-storagegateway-nfsfileshare-nfsfilesharedefaults.html#cfn-storagegateway-nfsfileshare-nfsfilesharedefaults-groupid)
    #[formwork(name = "GroupId", min = 0, max = 4294967294)]
    pub group_id: Prop<i64>,
    /// `OwnerId`: an integer, 0 to 4294967294. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-storagegateway-nfsfileshare-nfsfilesharedefaults.html#cfn-storagegateway-nfsfileshare-nfsfilesharedefaults-ownerid)
    #[formwork(name = "OwnerId", min = 0, max = 4294967294)]
    pub owner_id: Prop<i64>,
}

/// The listed values of some text within `AWS::StorageGateway::NFSFileShare` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ObjectAcl {
    /// `private`
    #[formwork(name = "private")]
    Private,
    /// `public-read`
    #[formwork(name = "public-read")]
    PublicRead,
    /// `public-read-write`
    #[formwork(name = "public-read-write")]
    PublicReadWrite,
    /// `authenticated-read`
    #[formwork(name = "authenticated-read")]
    AuthenticatedRead,
    /// `bucket-owner-read`
    #[formwork(name = "bucket-owner-read")]
    BucketOwnerRead,
    /// `bucket-owner-full-control`
    #[formwork(name = "bucket-owner-full-control")]
    BucketOwnerFullControl,
    /// `aws-exec-read`
    #[formwork(name = "aws-exec-read")]
    AwsExecRead,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
