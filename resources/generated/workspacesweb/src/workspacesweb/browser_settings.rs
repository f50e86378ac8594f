// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WorkSpacesWeb::BrowserSettings` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::WorkSpacesWeb::BrowserSettings`.
///
/// `Ref` gives its `BrowserSettingsArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-browsersettings.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::WorkSpacesWeb::BrowserSettings",
    reference = kinds::WorkSpacesWebBrowserSettingsArn,
)]
#[formwork(attributes(
    associated_portal_arns: Vec<String> = "AssociatedPortalArns",
    browser_settings_arn: kinds::WorkSpacesWebBrowserSettingsArn = "BrowserSettingsArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::WorkSpacesWebBrowserSettingsArn = Ref,
    accepts::WorkSpacesWebBrowserSettingsArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("BrowserSettingsArn"),
    create_only("AdditionalEncryptionContext", "CustomerManagedKey"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "workspaces-web:GetBrowserSettings", "workspaces-web:ListBrowserSettings",
        "workspaces-web:ListTagsForResource", "kms:CreateGrant", "kms:DescribeKey", "kms:GenerateDataKey",
        "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct BrowserSettings {
    /// `AdditionalEncryptionContext`: a map; each text, at most 131072 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-browsersettings.html#cfn-workspacesweb-browsersettings-additionalencryptioncontext)
    #[formwork(name = "AdditionalEncryptionContext", items(max_length = 131072))]
    pub additional_encryption_context: Prop<Map<String>>,
    /// `BrowserPolicy`: text, 2 to 131072 characters, matching `^\{[\S\s]*\}\s*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-browsersettings.html#cfn-workspacesweb-browsersettings-browserpolicy)
    #[formwork(name = "BrowserPolicy", min_length = 2, max_length = 131072, pattern = r"^\{[\S\s]*\}\s*$")]
    pub browser_policy: Prop<String>,
    /// `CustomerManagedKey`: `KeyArn`, 20 to 2048 characters, matching `^arn:[\w+=\/,.@-]+:kms:[a-zA-Z0-9\-]*:[a-zA-Z0-9]{1,12}:key\/[a-zA-Z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-browsersettings.html#cfn-workspacesweb-browsersettings-customermanagedkey)
    #[formwork(
        name = "CustomerManagedKey", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=\/,.@-]+:kms:[a-zA-Z0-9\-]*:[a-zA-Z0-9]{1,12}:key\/[a-zA-Z0-9-]+$",
    )]
    pub customer_managed_key: Prop<accepts::KeyArn>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-browsersettings.html#cfn-workspacesweb-browsersettings-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `WebContentFilteringPolicy`: `WebContentFilteringPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-browsersettings.html#cfn-workspacesweb-browsersettings-webcontentfilteringpolicy)
    #[formwork(name = "WebContentFilteringPolicy")]
    pub web_content_filtering_policy: Prop<WebContentFilteringPolicy>,
}

/// The listed values of some text within `AWS::WorkSpacesWeb::BrowserSettings`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Category {
    /// `Cults`
    #[formwork(name = "Cults")]
    Cults,
    /// `Gambling`
    #[formwork(name = "Gambling")]
    Gambling,
    /// `Nudity`
    #[formwork(name = "Nudity")]
    Nudity,
    /// `Pornography`
    #[formwork(name = "Pornography")]
    Pornography,
    /// `SexEducation`
    #[formwork(name = "SexEducation")]
    SexEducation,
    /// `Tasteless`
    #[formwork(name = "Tasteless")]
    Tasteless,
    /// `Violence`
    #[formwork(name = "Violence")]
    Violence,
    /// `DownloadSites`
    #[formwork(name = "DownloadSites")]
    DownloadSites,
    /// `ImageSharing`
    #[formwork(name = "ImageSharing")]
    ImageSharing,
    /// `PeerToPeer`
    #[formwork(name = "PeerToPeer")]
    PeerToPeer,
    /// `StreamingMediaAndDownloads`
    #[formwork(name = "StreamingMediaAndDownloads")]
    StreamingMediaAndDownloads,
    /// `GenerativeAI`
    #[formwork(name = "GenerativeAI")]
    GenerativeAi,
    /// `CriminalActivity`
    #[formwork(name = "CriminalActivity")]
    CriminalActivity,
    /// `Hacking`
    #[formwork(name = "Hacking")]
    Hacking,
    /// `HateAndIntolerance`
    #[formwork(name = "HateAndIntolerance")]
    HateAndIntolerance,
    /// `IllegalDrug`
    #[formwork(name = "IllegalDrug")]
    IllegalDrug,
    /// `IllegalSoftware`
    #[formwork(name = "IllegalSoftware")]
    IllegalSoftware,
    /// `SchoolCheating`
    #[formwork(name = "SchoolCheating")]
    SchoolCheating,
    /// `SelfHarm`
    #[formwork(name = "SelfHarm")]
    SelfHarm,
    /// `Weapons`
    #[formwork(name = "Weapons")]
    Weapons,
    /// `Chat`
    #[formwork(name = "Chat")]
    Chat,
    /// `Games`
    #[formwork(name = "Games")]
    Games,
    /// `InstantMessaging`
    #[formwork(name = "InstantMessaging")]
    InstantMessaging,
    /// `ProfessionalNetwork`
    #[formwork(name = "ProfessionalNetwork")]
    ProfessionalNetwork,
    /// `SocialNetworking`
    #[formwork(name = "SocialNetworking")]
    SocialNetworking,
    /// `WebBasedEmail`
    #[formwork(name = "WebBasedEmail")]
    WebBasedEmail,
    /// `ParkedDomains`
    #[formwork(name = "ParkedDomains")]
    ParkedDomains,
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
    /// `Value`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}

/// An object within `AWS::WorkSpacesWeb::BrowserSettings`.
#[derive(Property)]
#[non_exhaustive]
pub struct WebContentFilteringPolicy {
    /// `AllowedUrls`: a list, 1 to 1000 items; each text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-browsersettings-webcontentfilteringpolicy.html#cfn-workspacesweb-browsersettings-webcontentfilteringpolicy-allowedurls)
    #[formwork(
        name = "AllowedUrls", min_items = 1, max_items = 1000,
        items(pattern = r"^((([a-zA-Z][a-zA-Z0-9+.-]*):\/\/(\*|[\w%._\-\+~#=@]+)?(\/[^@\s]*)?(?:\?([^*\s]+(?:\*?)))?)|(\*|[\w%._\-\+~#=@]+\.[\w%._\-\+~#=@]+)(?::(\d{1,5}))?(\/[^@\s]*)?(?:\?([^*\s]+(?:\*?)))?|(([a-zA-Z][a-zA-Z0-9+.-]*):(\/\/)?\*))$"),
    )]
    pub allowed_urls: Prop<Vec<String>>,
    /// `BlockedCategories`: a list without repeats, 1 to 100 items; each `Category`. Variants: `Cults`, `Gambling`, `Nudity`, `Pornography`, `SexEducation`, `Tasteless`, `Violence`, `DownloadSites`, `ImageSharing`, `PeerToPeer`, `StreamingMediaAndDownloads`, `GenerativeAi` and 15 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-browsersettings-webcontentfilteringpolicy.html#cfn-workspacesweb-browsersettings-webcontentfilteringpolicy-blockedcategories)
    #[formwork(name = "BlockedCategories", min_items = 1, max_items = 100, unique_items)]
    pub blocked_categories: Prop<Vec<Category>>,
    /// `BlockedUrls`: a list, 1 to 1000 items; each text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-browsersettings-webcontentfilteringpolicy.html#cfn-workspacesweb-browsersettings-webcontentfilteringpolicy-blockedurls)
    #[formwork(
        name = "BlockedUrls", min_items = 1, max_items = 1000,
        items(pattern = r"^((([a-zA-Z][a-zA-Z0-9+.-]*):\/\/(\*|[\w%._\-\+~#=@]+)?(\/[^@\s]*)?(?:\?([^*\s]+(?:\*?)))?)|(\*|[\w%._\-\+~#=@]+\.[\w%._\-\+~#=@]+)(?::(\d{1,5}))?(\/[^@\s]*)?(?:\?([^*\s]+(?:\*?)))?|(([a-zA-Z][a-zA-Z0-9+.-]*):(\/\/)?\*))$"),
    )]
    pub blocked_urls: Prop<Vec<String>>,
}
