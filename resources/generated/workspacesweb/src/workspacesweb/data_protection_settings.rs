// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WorkSpacesWeb::DataProtectionSettings` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::browser_settings::Tag;
pub use super::browser_settings::TagBuilder;

/// `AWS::WorkSpacesWeb::DataProtectionSettings`.
///
/// `Ref` gives its `DataProtectionSettingsArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-dataprotectionsettings.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::WorkSpacesWeb::DataProtectionSettings",
    reference = kinds::WorkSpacesWebDataProtectionSettingsArn,
)]
#[formwork(attributes(
    associated_portal_arns: Vec<String> = "AssociatedPortalArns",
    creation_date: String = "CreationDate",
    data_protection_settings_arn: kinds::WorkSpacesWebDataProtectionSettingsArn = "DataProtectionSettingsArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::WorkSpacesWebDataProtectionSettingsArn = Ref,
    accepts::WorkSpacesWebDataProtectionSettingsArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("DataProtectionSettingsArn"),
    create_only("AdditionalEncryptionContext", "CustomerManagedKey"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "workspaces-web:GetDataProtectionSettings", "workspaces-web:ListDataProtectionSettings",
        "workspaces-web:ListTagsForResource", "kms:DescribeKey", "kms:GenerateDataKey", "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct DataProtectionSettings {
    /// `AdditionalEncryptionContext`: a map; each text, at most 131072 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-dataprotectionsettings.html#cfn-workspacesweb-dataprotectionsettings-additionalencryptioncontext)
    #[formwork(name = "AdditionalEncryptionContext", items(max_length = 131072))]
    pub additional_encryption_context: Prop<Map<String>>,
    /// `CustomerManagedKey`: `KeyArn`, 20 to 2048 characters, matching `^arn:[\w+=\/,.@-]+:kms:[a-zA-Z0-9\-]*:[a-zA-Z0-9]{1,12}:key\/[a-zA-Z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-dataprotectionsettings.html#cfn-workspacesweb-dataprotectionsettings-customermanagedkey)
    #[formwork(
        name = "CustomerManagedKey", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=\/,.@-]+:kms:[a-zA-Z0-9\-]*:[a-zA-Z0-9]{1,12}:key\/[a-zA-Z0-9-]+$",
    )]
    pub customer_managed_key: Prop<accepts::KeyArn>,
    /// `Description`: text, 1 to 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-dataprotectionsettings.html#cfn-workspacesweb-dataprotectionsettings-description)
    #[formwork(name = "Description", min_length = 1, max_length = 256, pattern = r"^[ _\-\d\w]+$")]
    pub description: Prop<String>,
    /// `DisplayName`: text, 1 to 64 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-dataprotectionsettings.html#cfn-workspacesweb-dataprotectionsettings-displayname)
    #[formwork(name = "DisplayName", min_length = 1, max_length = 64, pattern = r"^[ _\-\d\w]+$")]
    pub display_name: Prop<String>,
    /// `InlineRedactionConfiguration`: `InlineRedactionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-dataprotectionsettings.html#cfn-workspacesweb-dataprotectionsettings-inlineredactionconfiguration)
    #[formwork(name = "InlineRedactionConfiguration")]
    pub inline_redaction_configuration: Prop<InlineRedactionConfiguration>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-dataprotectionsettings.html#cfn-workspacesweb-dataprotectionsettings-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::WorkSpacesWeb::DataProtectionSettings`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomPattern {
    /// `KeywordRegex`: text, at most 300 characters, matching `^\/((?:[^\n])+)\/([gimsuyvd]{0,8})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-dataprotectionsettings-custompattern.html#cfn-workspacesweb-dataprotectionsettings-custompattern-keywordregex)
    #[formwork(name = "KeywordRegex", max_length = 300, pattern = r"^\/((?:[^\n])+)\/([gimsuyvd]{0,8})$")]
    pub keyword_regex: Prop<String>,
    /// `PatternDescription`: text, 1 to 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-dataprotectionsettings-custompattern.html#cfn-workspacesweb-dataprotectionsettings-custompattern-patterndescription)
    #[formwork(name = "PatternDescription", min_length = 1, max_length = 256, pattern = r"^[ _\-\d\w]+$")]
    pub pattern_description: Prop<String>,
    /// `PatternName`, required: text, 1 to 20 characters, matching `^[_\-\d\w]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-dataprotectionsettings-custompattern.html#cfn-workspacesweb-dataprotectionsettings-custompattern-patternname)
    #[formwork(name = "PatternName", required, min_length = 1, max_length = 20, pattern = r"^[_\-\d\w]+$")]
    pub pattern_name: Prop<String>,
    /// `PatternRegex`, required: text, at most 300 characters, matching `^\/((?:[^\n])+)\/([gimsuyvd]{0,8})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-dataprotectionsettings-custompattern.html#cfn-workspacesweb-dataprotectionsettings-custompattern-patternregex)
    #[formwork(
        name = "PatternRegex", required, max_length = 300,
        pattern = r"^\/((?:[^\n])+)\/([gimsuyvd]{0,8})$",
    )]
    pub pattern_regex: Prop<String>,
}

/// An object within `AWS::WorkSpacesWeb::DataProtectionSettings`.
#[derive(Property)]
#[non_exhaustive]
pub struct InlineRedactionConfiguration {
    /// `GlobalConfidenceLevel`: a number, 1 to 3. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-dataprotectionsettings-inlineredactionconfiguration.html#cfn-workspacesweb-dataprotectionsettings-inlineredactionconfiguration-globalconfidencelevel)
    #[formwork(name = "GlobalConfidenceLevel", min = 1, max = 3)]
    pub global_confidence_level: Prop<f64>,
    /// `GlobalEnforcedUrls`: a list, 1 to 100 items; each text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-dataprotectionsettings-inlineredactionconfiguration.html#cfn-workspacesweb-dataprotectionsettings-inlineredactionconfiguration-globalenforcedurls)
    #[formwork(
        name = "GlobalEnforcedUrls", min_items = 1, max_items = 100,
        items(pattern = r"^((([a-zA-Z][a-zA-Z0-9+.-]*):\/\/(\*|[\w%._\-\+~#=@]+)?(\/[^@\s]*)?(?:\?([^*\s]+(?:\*?)))?)|(\*|[\w%._\-\+~#=@]+\.[\w%._\-\+~#=@]+)(?::(\d{1,5}))?(\/[^@\s]*)?(?:\?([^*\s]+(?:\*?)))?|(([a-zA-Z][a-zA-Z0-9+.-]*):(\/\/)?\*))$"),
    )]
    pub global_enforced_urls: Prop<Vec<String>>,
    /// `GlobalExemptUrls`: a list, 1 to 100 items; each text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-dataprotectionsettings-inlineredactionconfiguration.html#cfn-workspacesweb-dataprotectionsettings-inlineredactionconfiguration-globalexempturls)
    #[formwork(
        name = "GlobalExemptUrls", min_items = 1, max_items = 100,
        items(pattern = r"^((([a-zA-Z][a-zA-Z0-9+.-]*):\/\/(\*|[\w%._\-\+~#=@]+)?(\/[^@\s]*)?(?:\?([^*\s]+(?:\*?)))?)|(\*|[\w%._\-\+~#=@]+\.[\w%._\-\+~#=@]+)(?::(\d{1,5}))?(\/[^@\s]*)?(?:\?([^*\s]+(?:\*?)))?|(([a-zA-Z][a-zA-Z0-9+.-]*):(\/\/)?\*))$"),
    )]
    pub global_exempt_urls: Prop<Vec<String>>,
    /// `InlineRedactionPatterns`, required: a list, at most 150 items; each `InlineRedactionPattern`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-dataprotectionsettings-inlineredactionconfiguration.html#cfn-workspacesweb-dataprotectionsettings-inlineredactionconfiguration-inlineredactionpatterns)
    #[formwork(name = "InlineRedactionPatterns", required, max_items = 150)]
    pub inline_redaction_patterns: Prop<Vec<InlineRedactionPattern>>,
}

/// An object within `AWS::WorkSpacesWeb::DataProtectionSettings`.
#[derive(Property)]
#[non_exhaustive]
pub struct InlineRedactionPattern {
    /// `BuiltInPatternId`: text, 1 to 50 characters, matching `^[_\-\d\w]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-dataprotectionsettings-inlineredactionpattern.html#cfn-workspacesweb-dataprotectionsettings-inlineredactionpattern-builtinpatternid)
    #[formwork(name = "BuiltInPatternId", min_length = 1, max_length = 50, pattern = r"^[_\-\d\w]+$")]
    pub built_in_pattern_id: Prop<String>,
    /// `ConfidenceLevel`: a number, 1 to 3. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-dataprotectionsettings-inlineredactionpattern.html#cfn-workspacesweb-dataprotectionsettings-inlineredactionpattern-confidencelevel)
    #[formwork(name = "ConfidenceLevel", min = 1, max = 3)]
    pub confidence_level: Prop<f64>,
    /// `CustomPattern`: `CustomPattern`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-dataprotectionsettings-inlineredactionpattern.html#cfn-workspacesweb-dataprotectionsettings-inlineredactionpattern-custompattern)
    #[formwork(name = "CustomPattern")]
    pub custom_pattern: Prop<CustomPattern>,
    /// `EnforcedUrls`: a list, 1 to 20 items; each text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-dataprotectionsettings-inlineredactionpattern.html#cfn-workspacesweb-dataprotectionsettings-inlineredactionpattern-enforcedurls)
    #[formwork(
        name = "EnforcedUrls", min_items = 1, max_items = 20,
        items(pattern = r"^((([a-zA-Z][a-zA-Z0-9+.-]*):\/\/(\*|[\w%._\-\+~#=@]+)?(\/[^@\s]*)?(?:\?([^*\s]+(?:\*?)))?)|(\*|[\w%._\-\+~#=@]+\.[\w%._\-\+~#=@]+)(?::(\d{1,5}))?(\/[^@\s]*)?(?:\?([^*\s]+(?:\*?)))?|(([a-zA-Z][a-zA-Z0-9+.-]*):(\/\/)?\*))$"),
    )]
    pub enforced_urls: Prop<Vec<String>>,
    /// `ExemptUrls`: a list, 1 to 20 items; each text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-dataprotectionsettings-inlineredactionpattern.html#cfn-workspacesweb-dataprotectionsettings-inlineredactionpattern-exempturls)
    #[formwork(
        name = "ExemptUrls", min_items = 1, max_items = 20,
        items(pattern = r"^((([a-zA-Z][a-zA-Z0-9+.-]*):\/\/(\*|[\w%._\-\+~#=@]+)?(\/[^@\s]*)?(?:\?([^*\s]+(?:\*?)))?)|(\*|[\w%._\-\+~#=@]+\.[\w%._\-\+~#=@]+)(?::(\d{1,5}))?(\/[^@\s]*)?(?:\?([^*\s]+(?:\*?)))?|(([a-zA-Z][a-zA-Z0-9+.-]*):(\/\/)?\*))$"),
    )]
    pub exempt_urls: Prop<Vec<String>>,
    /// `RedactionPlaceHolder`, required: `RedactionPlaceHolder`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-dataprotectionsettings-inlineredactionpattern.html#cfn-workspacesweb-dataprotectionsettings-inlineredactionpattern-redactionplaceholder)
    #[formwork(name = "RedactionPlaceHolder", required)]
    pub redaction_place_holder: Prop<RedactionPlaceHolder>,
}

/// An object within `AWS::WorkSpacesWeb::DataProtectionSettings`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedactionPlaceHolder {
    /// `RedactionPlaceHolderText`: text, 1 to 20 characters, matching `^[*_\-\d\w]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-dataprotectionsettings-redactionplaceholder.html#cfn-workspacesweb-dataprotectionsettings-redactionplaceholder-redactionplaceholdertext)
    #[formwork(
        name = "RedactionPlaceHolderText", min_length = 1, max_length = 20,
        pattern = r"^[*_\-\d\w]+$",
    )]
    pub redaction_place_holder_text: Prop<String>,
    /// `RedactionPlaceHolderType`, required: `RedactionPlaceHolderType`. Variants: `CustomText`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-dataprotectionsettings-redactionplaceholder.html#cfn-workspacesweb-dataprotectionsettings-redactionplaceholder-redactionplaceholdertype)
    #[formwork(name = "RedactionPlaceHolderType", required)]
    pub redaction_place_holder_type: Prop<RedactionPlaceHolderType>,
}

/// The listed values of some text within `AWS::WorkSpacesWeb::DataProtectionSettings`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RedactionPlaceHolderType {
    /// `CustomText`
    #[formwork(name = "CustomText")]
    CustomText,
}
