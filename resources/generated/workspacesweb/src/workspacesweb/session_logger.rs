// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WorkSpacesWeb::SessionLogger` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource, Token};

pub use super::browser_settings::Tag;
pub use super::browser_settings::TagBuilder;

/// `AWS::WorkSpacesWeb::SessionLogger`.
///
/// `Ref` gives its `SessionLoggerArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-sessionlogger.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::WorkSpacesWeb::SessionLogger",
    reference = kinds::WorkSpacesWebSessionLoggerArn,
)]
#[formwork(attributes(
    associated_portal_arns: Vec<String> = "AssociatedPortalArns",
    creation_date: String = "CreationDate",
    session_logger_arn: kinds::WorkSpacesWebSessionLoggerArn = "SessionLoggerArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::WorkSpacesWebSessionLoggerArn = Ref,
    accepts::WorkSpacesWebSessionLoggerArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("SessionLoggerArn"),
    create_only("AdditionalEncryptionContext", "CustomerManagedKey"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "workspaces-web:GetSessionLogger", "workspaces-web:ListTagsForResource", "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct SessionLogger {
    /// `AdditionalEncryptionContext`: a map; each text, at most 131072 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-sessionlogger.html#cfn-workspacesweb-sessionlogger-additionalencryptioncontext)
    #[formwork(name = "AdditionalEncryptionContext", items(max_length = 131072))]
    pub additional_encryption_context: Prop<Map<String>>,
    /// `CustomerManagedKey`: `KeyArn`, 20 to 2048 characters, matching `^arn:[\w+=\/,.@-]+:kms:[a-zA-Z0-9\-]*:[a-zA-Z0-9]{1,12}:key\/[a-zA-Z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-sessionlogger.html#cfn-workspacesweb-sessionlogger-customermanagedkey)
    #[formwork(
        name = "CustomerManagedKey", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=\/,.@-]+:kms:[a-zA-Z0-9\-]*:[a-zA-Z0-9]{1,12}:key\/[a-zA-Z0-9-]+$",
    )]
    pub customer_managed_key: Prop<accepts::KeyArn>,
    /// `DisplayName`: text, 1 to 64 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-sessionlogger.html#cfn-workspacesweb-sessionlogger-displayname)
    #[formwork(name = "DisplayName", min_length = 1, max_length = 64, pattern = r"^[ _\-\d\w]+$")]
    pub display_name: Prop<String>,
    /// `EventFilter`, required: `EventFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-sessionlogger.html#cfn-workspacesweb-sessionlogger-eventfilter)
    #[formwork(name = "EventFilter", required)]
    pub event_filter: Prop<EventFilter>,
    /// `LogConfiguration`, required: `LogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-sessionlogger.html#cfn-workspacesweb-sessionlogger-logconfiguration)
    #[formwork(name = "LogConfiguration", required)]
    pub log_configuration: Prop<LogConfiguration>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-sessionlogger.html#cfn-workspacesweb-sessionlogger-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::WorkSpacesWeb::SessionLogger`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Event {
    /// `WebsiteInteract`
    #[formwork(name = "WebsiteInteract")]
    WebsiteInteract,
    /// `FileDownloadFromSecureBrowserToRemoteDisk`
    #[formwork(name = "FileDownloadFromSecureBrowserToRemoteDisk")]
    FileDownloadFromSecureBrowserToRemoteDisk,
    /// `FileTransferFromRemoteToLocalDisk`
    #[formwork(name = "FileTransferFromRemoteToLocalDisk")]
    FileTransferFromRemoteToLocalDisk,
    /// `FileTransferFromLocalToRemoteDisk`
    #[formwork(name = "FileTransferFromLocalToRemoteDisk")]
    FileTransferFromLocalToRemoteDisk,
    /// `FileUploadFromRemoteDiskToSecureBrowser`
    #[formwork(name = "FileUploadFromRemoteDiskToSecureBrowser")]
    FileUploadFromRemoteDiskToSecureBrowser,
    /// `ContentPasteToWebsite`
    #[formwork(name = "ContentPasteToWebsite")]
    ContentPasteToWebsite,
    /// `ContentTransferFromLocalToRemoteClipboard`
    #[formwork(name = "ContentTransferFromLocalToRemoteClipboard")]
    ContentTransferFromLocalToRemoteClipboard,
    /// `ContentCopyFromWebsite`
    #[formwork(name = "ContentCopyFromWebsite")]
    ContentCopyFromWebsite,
    /// `UrlLoad`
    #[formwork(name = "UrlLoad")]
    UrlLoad,
    /// `TabOpen`
    #[formwork(name = "TabOpen")]
    TabOpen,
    /// `TabClose`
    #[formwork(name = "TabClose")]
    TabClose,
    /// `PrintJobSubmit`
    #[formwork(name = "PrintJobSubmit")]
    PrintJobSubmit,
    /// `SessionConnect`
    #[formwork(name = "SessionConnect")]
    SessionConnect,
    /// `SessionStart`
    #[formwork(name = "SessionStart")]
    SessionStart,
    /// `SessionDisconnect`
    #[formwork(name = "SessionDisconnect")]
    SessionDisconnect,
    /// `SessionEnd`
    #[formwork(name = "SessionEnd")]
    SessionEnd,
    /// `UrlBlockByContentFilter`
    #[formwork(name = "UrlBlockByContentFilter")]
    UrlBlockByContentFilter,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum EventFilter {
    /// `All`: `Unit`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-sessionlogger-eventfilter.html#cfn-workspacesweb-sessionlogger-eventfilter-all)
    #[formwork(name = "All")]
    All(Token<Unit>),
    /// `Include`: a list without repeats, 1 to 100 items; each `Event`. Variants: `WebsiteInteract`, `FileDownloadFromSecureBrowserToRemoteDisk`, `FileTransferFromRemoteToLocalDisk`, `FileTransferFromLocalToRemoteDisk`, `FileUploadFromRemoteDiskToSecureBrowser`, `ContentPasteToWebsite`, `ContentTransferFromLocalToRemoteClipboard`, `ContentCopyFromWebsite`, `UrlLoad`, `TabOpen`, `TabClose`, `PrintJobSubmit` and 5 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-sessionlogger-eventfilter.html#cfn-workspacesweb-sessionlogger-eventfilter-include)
    #[formwork(name = "Include", min_items = 1, max_items = 100, unique_items)]
    Include(Token<Vec<Event>>),
}

/// The listed values of some text within `AWS::WorkSpacesWeb::SessionLogger`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FolderStructure {
    /// `Flat`
    #[formwork(name = "Flat")]
    Flat,
    /// `NestedByDate`
    #[formwork(name = "NestedByDate")]
    NestedByDate,
}

/// An object within `AWS::WorkSpacesWeb::SessionLogger`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogConfiguration {
    /// `S3`: `S3LogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-sessionlogger-logconfiguration.html#cfn-workspacesweb-sessionlogger-logconfiguration-s3)
    #[formwork(name = "S3")]
    pub s3: Prop<S3LogConfiguration>,
}

/// The listed values of some text within `AWS::WorkSpacesWeb::SessionLogger`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LogFileFormat {
    /// `JSONLines`
    #[formwork(name = "JSONLines")]
    JsonLines,
    /// `Json`
    #[formwork(name = "Json")]
    Json,
}

/// An object within `AWS::WorkSpacesWeb::SessionLogger`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3LogConfiguration {
    /// `Bucket`, required: text, 1 to 256 characters, matching `^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-sessionlogger-s3logconfiguration.html#cfn-workspacesweb-sessionlogger-s3logconfiguration-bucket)
    #[formwork(
        name = "Bucket", required, min_length = 1, max_length = 256,
        pattern = r"^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$",
    )]
    pub bucket: Prop<String>,
    /// `BucketOwner`: text, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-sessionlogger-s3logconfiguration.html#cfn-workspacesweb-sessionlogger-s3logconfiguration-bucketowner)
    #[formwork(name = "BucketOwner", pattern = "^[0-9]{12}$")]
    pub bucket_owner: Prop<String>,
    /// `FolderStructure`, required: `FolderStructure`. Variants: `Flat`, `NestedByDate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-sessionlogger-s3logconfiguration.html#cfn-workspacesweb-sessionlogger-s3logconfiguration-folderstructure)
    #[formwork(name = "FolderStructure", required)]
    pub folder_structure: Prop<FolderStructure>,
    /// `KeyPrefix`: text, 1 to 256 characters, matching `^[\d\w\-_/!().*']+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-sessionlogger-s3logconfiguration.html#cfn-workspacesweb-sessionlogger-s3logconfiguration-keyprefix)
    #[formwork(name = "KeyPrefix", min_length = 1, max_length = 256, pattern = r"^[\d\w\-_/!().*']+$")]
    pub key_prefix: Prop<String>,
    /// `LogFileFormat`, required: `LogFileFormat`. Variants: `JsonLines`, `Json`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-sessionlogger-s3logconfiguration.html#cfn-workspacesweb-sessionlogger-s3logconfiguration-logfileformat)
    #[formwork(name = "LogFileFormat", required)]
    pub log_file_format: Prop<LogFileFormat>,
}

/// An object within `AWS::WorkSpacesWeb::SessionLogger`.
#[derive(Property)]
#[non_exhaustive]
pub struct Unit {}
