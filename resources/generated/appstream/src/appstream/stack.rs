// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppStream::Stack` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

pub use super::app_block_builder::AccessEndpoint;
pub use super::app_block_builder::AccessEndpointBuilder;
pub use super::image_builder::AgentAccessSetting;
pub use super::image_builder::AgentAccessSettingBuilder;
pub use super::image_builder::AgentAction;
pub use super::app_block_builder::EndpointType;
pub use super::image_builder::Permission;
pub use super::image_builder::ScreenImageFormat;
pub use super::image_builder::ScreenResolution;
pub use super::app_block::Tag;
pub use super::app_block::TagBuilder;
pub use super::image_builder::UserControlMode;

/// `AWS::AppStream::Stack`.
///
/// `Ref` gives its `Name`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stack.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppStream::Stack", reference = kinds::AppStreamStackName)]
#[formwork(attributes(
    name: kinds::AppStreamStackName = Ref,
))]
#[formwork(stands_for(
    kinds::AppStreamStackName = Ref,
    accepts::AppStreamStackName = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    write_only("AttributesToDelete", "DeleteStorageConnectors"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "cn-north-1", "eu-north-1", "me-central-1", "mx-central-1",
    ),
    read_permissions("appstream:DescribeStacks", "appstream:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Stack {
    /// `AccessEndpoints`: a list, 1 to 4 items; each `AccessEndpoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stack.html#cfn-appstream-stack-accessendpoints)
    #[formwork(name = "AccessEndpoints", min_items = 1, max_items = 4)]
    pub access_endpoints: Prop<Vec<AccessEndpoint>>,
    /// `AgentAccessConfig`: `AgentAccessConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stack.html#cfn-appstream-stack-agentaccessconfig)
    #[formwork(name = "AgentAccessConfig")]
    pub agent_access_config: Prop<AgentAccessConfig>,
    /// `ApplicationSettings`: `ApplicationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stack.html#cfn-appstream-stack-applicationsettings)
    #[formwork(name = "ApplicationSettings")]
    pub application_settings: Prop<ApplicationSettings>,
    /// `AttributesToDelete`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stack.html#cfn-appstream-stack-attributestodelete)
    #[formwork(name = "AttributesToDelete")]
    pub attributes_to_delete: Prop<Vec<String>>,
    /// `ContentRedirection`: `ContentRedirection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stack.html#cfn-appstream-stack-contentredirection)
    #[formwork(name = "ContentRedirection")]
    pub content_redirection: Prop<ContentRedirection>,
    /// `DeleteStorageConnectors`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stack.html#cfn-appstream-stack-deletestorageconnectors)
    #[formwork(name = "DeleteStorageConnectors")]
    pub delete_storage_connectors: Prop<bool>,
    /// `Description`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stack.html#cfn-appstream-stack-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `DisplayName`: text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stack.html#cfn-appstream-stack-displayname)
    #[formwork(name = "DisplayName", max_length = 100)]
    pub display_name: Prop<String>,
    /// `EmbedHostDomains`: a list, 1 to 3000 items; each text, at most 128 characters, matching `^(?:[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?\.)+[a-z0-9][a-z0-9-]{0,61}[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stack.html#cfn-appstream-stack-embedhostdomains)
    #[formwork(
        name = "EmbedHostDomains", min_items = 1, max_items = 3000,
        items(max_length = 128, pattern = r"^(?:[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?\.)+[a-z0-9][a-z0-9-]{0,61}[a-z0-9]$"),
    )]
    pub embed_host_domains: Prop<Vec<String>>,
    /// `FeedbackURL`: text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stack.html#cfn-appstream-stack-feedbackurl)
    #[formwork(name = "FeedbackURL", max_length = 1000)]
    pub feedback_url: Prop<String>,
    /// `Name`: text, matching `^[a-zA-Z0-9][a-zA-Z0-9_.-]{0,100}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stack.html#cfn-appstream-stack-name)
    #[formwork(name = "Name", pattern = "^[a-zA-Z0-9][a-zA-Z0-9_.-]{0,100}$")]
    pub name: Prop<String>,
    /// `RedirectURL`: text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stack.html#cfn-appstream-stack-redirecturl)
    #[formwork(name = "RedirectURL", max_length = 1000)]
    pub redirect_url: Prop<String>,
    /// `StorageConnectorAuthentication`: `StorageConnectorAuthentication`. Variants: `ForceReauthentication`, `ReuseCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stack.html#cfn-appstream-stack-storageconnectorauthentication)
    #[formwork(name = "StorageConnectorAuthentication")]
    pub storage_connector_authentication: Prop<StorageConnectorAuthentication>,
    /// `StorageConnectors`: a list; each `StorageConnector`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stack.html#cfn-appstream-stack-storageconnectors)
    #[formwork(name = "StorageConnectors")]
    pub storage_connectors: Prop<Vec<StorageConnector>>,
    /// `StreamingExperienceSettings`: `StreamingExperienceSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stack.html#cfn-appstream-stack-streamingexperiencesettings)
    #[formwork(name = "StreamingExperienceSettings")]
    pub streaming_experience_settings: Prop<StreamingExperienceSettings>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stack.html#cfn-appstream-stack-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `UserSettings`: a list, at least 1 item; each `UserSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stack.html#cfn-appstream-stack-usersettings)
    #[formwork(name = "UserSettings", min_items = 1)]
    pub user_settings: Prop<Vec<UserSetting>>,
}

/// The listed values of some text within `AWS::AppStream::Stack`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Action {
    /// `AUTO_TIME_ZONE_REDIRECTION`
    #[formwork(name = "AUTO_TIME_ZONE_REDIRECTION")]
    AutoTimeZoneRedirection,
    /// `CLIPBOARD_COPY_FROM_LOCAL_DEVICE`
    #[formwork(name = "CLIPBOARD_COPY_FROM_LOCAL_DEVICE")]
    ClipboardCopyFromLocalDevice,
    /// `CLIPBOARD_COPY_TO_LOCAL_DEVICE`
    #[formwork(name = "CLIPBOARD_COPY_TO_LOCAL_DEVICE")]
    ClipboardCopyToLocalDevice,
    /// `DOMAIN_PASSWORD_SIGNIN`
    #[formwork(name = "DOMAIN_PASSWORD_SIGNIN")]
    DomainPasswordSignin,
    /// `DOMAIN_SMART_CARD_SIGNIN`
    #[formwork(name = "DOMAIN_SMART_CARD_SIGNIN")]
    DomainSmartCardSignin,
    /// `FILE_DOWNLOAD`
    #[formwork(name = "FILE_DOWNLOAD")]
    FileDownload,
    /// `FILE_UPLOAD`
    #[formwork(name = "FILE_UPLOAD")]
    FileUpload,
    /// `PRINTING_TO_LOCAL_DEVICE`
    #[formwork(name = "PRINTING_TO_LOCAL_DEVICE")]
    PrintingToLocalDevice,
    /// `SMART_CARD_REDIRECTION`
    #[formwork(name = "SMART_CARD_REDIRECTION")]
    SmartCardRedirection,
}

/// An object within `AWS::AppStream::Stack`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentAccessConfig {
    /// `KmsKeyArn`: `KeyArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-stack-agentaccessconfig.html#cfn-appstream-stack-agentaccessconfig-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn",
        pattern = r"^arn:(?:aws(?:\-cn|\-iso\-b|\-iso|\-us\-gov)?|aws[a-z\-]*):kms:[a-z0-9\-]+:\d{12}:key/[A-Za-z0-9\-]+$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `ReplaySessionEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-stack-agentaccessconfig.html#cfn-appstream-stack-agentaccessconfig-replaysessionenabled)
    #[formwork(name = "ReplaySessionEnabled")]
    pub replay_session_enabled: Prop<bool>,
    /// `S3BucketArn`: `BucketArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-stack-agentaccessconfig.html#cfn-appstream-stack-agentaccessconfig-s3bucketarn)
    #[formwork(
        name = "S3BucketArn",
        pattern = r"^arn:(?:aws(?:\-cn|\-iso\-b|\-iso|\-us\-gov)?|aws[a-z\-]*):s3:::[a-z0-9][a-z0-9.\-]{1,61}[a-z0-9]$",
    )]
    pub s3_bucket_arn: Prop<accepts::BucketArn>,
    /// `ScreenImageFormat`, required: `ScreenImageFormat`. Variants: `Jpeg`, `Png`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-stack-agentaccessconfig.html#cfn-appstream-stack-agentaccessconfig-screenimageformat)
    #[formwork(name = "ScreenImageFormat", required)]
    pub screen_image_format: Prop<ScreenImageFormat>,
    /// `ScreenResolution`, required: `ScreenResolution`. Variants: `W1280xH720`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-stack-agentaccessconfig.html#cfn-appstream-stack-agentaccessconfig-screenresolution)
    #[formwork(name = "ScreenResolution", required)]
    pub screen_resolution: Prop<ScreenResolution>,
    /// `ScreenshotsUploadEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-stack-agentaccessconfig.html#cfn-appstream-stack-agentaccessconfig-screenshotsuploadenabled)
    #[formwork(name = "ScreenshotsUploadEnabled")]
    pub screenshots_upload_enabled: Prop<bool>,
    /// `Settings`, required: a list, at least 1 item; each `AgentAccessSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-stack-agentaccessconfig.html#cfn-appstream-stack-agentaccessconfig-settings)
    #[formwork(name = "Settings", required, min_items = 1)]
    pub settings: Prop<Vec<AgentAccessSetting>>,
    /// `UserControlMode`: `UserControlMode`. Variants: `Disabled`, `ViewOnly`, `ViewStop`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-stack-agentaccessconfig.html#cfn-appstream-stack-agentaccessconfig-usercontrolmode)
    #[formwork(name = "UserControlMode")]
    pub user_control_mode: Prop<UserControlMode>,
}

/// An object within `AWS::AppStream::Stack`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApplicationSettings {
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-stack-applicationsettings.html#cfn-appstream-stack-applicationsettings-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `SettingsGroup`: text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-stack-applicationsettings.html#cfn-appstream-stack-applicationsettings-settingsgroup)
    #[formwork(name = "SettingsGroup", max_length = 100)]
    pub settings_group: Prop<String>,
}

/// The listed values of some text within `AWS::AppStream::Stack`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConnectorType {
    /// `GOOGLE_DRIVE`
    #[formwork(name = "GOOGLE_DRIVE")]
    GoogleDrive,
    /// `HOMEFOLDERS`
    #[formwork(name = "HOMEFOLDERS")]
    Homefolders,
    /// `ONE_DRIVE`
    #[formwork(name = "ONE_DRIVE")]
    OneDrive,
}

/// An object within `AWS::AppStream::Stack`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContentRedirection {
    /// `HostToClient`: `UrlRedirectionConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-stack-contentredirection.html#cfn-appstream-stack-contentredirection-hosttoclient)
    #[formwork(name = "HostToClient")]
    pub host_to_client: Prop<UrlRedirectionConfig>,
}

/// The listed values of some text within `AWS::AppStream::Stack`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PreferredProtocol {
    /// `TCP`
    #[formwork(name = "TCP")]
    Tcp,
    /// `UDP`
    #[formwork(name = "UDP")]
    Udp,
}

/// An object within `AWS::AppStream::Stack`.
#[derive(Property)]
#[non_exhaustive]
pub struct StorageConnector {
    /// `ConnectorType`, required: `ConnectorType`. Variants: `GoogleDrive`, `Homefolders`, `OneDrive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-stack-storageconnector.html#cfn-appstream-stack-storageconnector-connectortype)
    #[formwork(name = "ConnectorType", required)]
    pub connector_type: Prop<ConnectorType>,
    /// `Domains`: a list, at most 50 items; each text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-stack-storageconnector.html#cfn-appstream-stack-storageconnector-domains)
    #[formwork(name = "Domains", max_items = 50, items(min_length = 1, max_length = 64))]
    pub domains: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::AppStream::Stack`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StorageConnectorAuthentication {
    /// `FORCE_REAUTHENTICATION`
    #[formwork(name = "FORCE_REAUTHENTICATION")]
    ForceReauthentication,
    /// `REUSE_CREDENTIALS`
    #[formwork(name = "REUSE_CREDENTIALS")]
    ReuseCredentials,
}

/// An object within `AWS::AppStream::Stack`.
#[derive(Property)]
#[non_exhaustive]
pub struct StreamingExperienceSettings {
    /// `PreferredProtocol`: `PreferredProtocol`. Variants: `Tcp`, `Udp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-stack-streamingexperiencesettings.html#cfn-appstream-stack-streamingexperiencesettings-preferredprotocol)
    #[formwork(name = "PreferredProtocol")]
    pub preferred_protocol: Prop<PreferredProtocol>,
}

/// An object within `AWS::AppStream::Stack`.
#[derive(Property)]
#[non_exhaustive]
pub struct UrlRedirectionConfig {
    /// `AllowedUrls`: a list, at most 100 items; each text, 1 to 2048 characters, matching `^((https?|ftp|sftp)://|mailto:)[^\s,;<>]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-stack-urlredirectionconfig.html#cfn-appstream-stack-urlredirectionconfig-allowedurls)
    #[formwork(
        name = "AllowedUrls", max_items = 100,
        items(min_length = 1, max_length = 2048, pattern = r"^((https?|ftp|sftp)://|mailto:)[^\s,;<>]+$"),
    )]
    pub allowed_urls: Prop<Vec<String>>,
    /// `DeniedUrls`: a list, at most 100 items; each text, 1 to 2048 characters, matching `^((https?|ftp|sftp)://|mailto:)[^\s,;<>]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-stack-urlredirectionconfig.html#cfn-appstream-stack-urlredirectionconfig-deniedurls)
    #[formwork(
        name = "DeniedUrls", max_items = 100,
        items(min_length = 1, max_length = 2048, pattern = r"^((https?|ftp|sftp)://|mailto:)[^\s,;<>]+$"),
    )]
    pub denied_urls: Prop<Vec<String>>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-stack-urlredirectionconfig.html#cfn-appstream-stack-urlredirectionconfig-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::AppStream::Stack`.
#[derive(Property)]
#[non_exhaustive]
pub struct UserSetting {
    /// `Action`, required: `Action`. Variants: `AutoTimeZoneRedirection`, `ClipboardCopyFromLocalDevice`, `ClipboardCopyToLocalDevice`, `DomainPasswordSignin`, `DomainSmartCardSignin`, `FileDownload`, `FileUpload`, `PrintingToLocalDevice`, `SmartCardRedirection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-stack-usersetting.html#cfn-appstream-stack-usersetting-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<Action>,
    /// `MaximumLength`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-stack-usersetting.html#cfn-appstream-stack-usersetting-maximumlength)
    #[formwork(name = "MaximumLength")]
    pub maximum_length: Prop<i64>,
    /// `Permission`, required: `Permission`. Variants: `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-stack-usersetting.html#cfn-appstream-stack-usersetting-permission)
    #[formwork(name = "Permission", required)]
    pub permission: Prop<Permission>,
}
