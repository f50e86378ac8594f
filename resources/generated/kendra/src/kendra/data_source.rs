// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Kendra::DataSource` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::Kendra::DataSource`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-datasource.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Kendra::DataSource")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id", "IndexId"), create_only("IndexId", "Type"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("kendra:DescribeDataSource", "kendra:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DataSource {
    /// `CustomDocumentEnrichmentConfiguration`: `CustomDocumentEnrichmentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-datasource.html#cfn-kendra-datasource-customdocumentenrichmentconfiguration)
    #[formwork(name = "CustomDocumentEnrichmentConfiguration")]
    pub custom_document_enrichment_configuration: Prop<CustomDocumentEnrichmentConfiguration>,
    /// `DataSourceConfiguration`: `DataSourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-datasource.html#cfn-kendra-datasource-datasourceconfiguration)
    #[formwork(name = "DataSourceConfiguration")]
    pub data_source_configuration: Prop<DataSourceConfiguration>,
    /// `Description`: text, 1 to 1000 characters, matching `^\P{C}*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-datasource.html#cfn-kendra-datasource-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1000, pattern = r"^\P{C}*$")]
    pub description: Prop<String>,
    /// `IndexId`, required: `KendraIndexId`, exactly 36 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-datasource.html#cfn-kendra-datasource-indexid)
    #[formwork(
        name = "IndexId", required, min_length = 36, max_length = 36,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9-]*$",
    )]
    pub index_id: Prop<accepts::KendraIndexId>,
    /// `LanguageCode`: text, 2 to 10 characters, matching `[a-zA-Z-]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-datasource.html#cfn-kendra-datasource-languagecode)
    #[formwork(name = "LanguageCode", min_length = 2, max_length = 10, pattern = "[a-zA-Z-]*")]
    pub language_code: Prop<String>,
    /// `Name`, required: text, 1 to 1000 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-datasource.html#cfn-kendra-datasource-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 1000,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9_-]*$",
    )]
    pub name: Prop<String>,
    /// `RoleArn`: `RoleArn`, 1 to 1284 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-datasource.html#cfn-kendra-datasource-rolearn)
    #[formwork(
        name = "RoleArn", min_length = 1, max_length = 1284,
        pattern = r"arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Schedule`: text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-datasource.html#cfn-kendra-datasource-schedule)
    #[formwork(name = "Schedule", max_length = 1000)]
    pub schedule: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-datasource.html#cfn-kendra-datasource-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: `Type`. Variants: `S3`, `Sharepoint`, `Salesforce`, `Onedrive`, `Servicenow`, `Database`, `Custom`, `Confluence`, `Googledrive`, `Webcrawler`, `Workdocs`, `Template`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-datasource.html#cfn-kendra-datasource-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<Type>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessControlListConfiguration {
    /// `KeyPath`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-accesscontrollistconfiguration.html#cfn-kendra-datasource-accesscontrollistconfiguration-keypath)
    #[formwork(name = "KeyPath", min_length = 1, max_length = 1024)]
    pub key_path: Prop<String>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct AclConfiguration {
    /// `AllowedGroupsColumnName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-aclconfiguration.html#cfn-kendra-datasource-aclconfiguration-allowedgroupscolumnname)
    #[formwork(name = "AllowedGroupsColumnName", required, min_length = 1, max_length = 100)]
    pub allowed_groups_column_name: Prop<String>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnConfiguration {
    /// `ChangeDetectingColumns`, required: a list, 1 to 5 items; each text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-columnconfiguration.html#cfn-kendra-datasource-columnconfiguration-changedetectingcolumns)
    #[formwork(
        name = "ChangeDetectingColumns", required, min_items = 1, max_items = 5,
        items(min_length = 1, max_length = 100),
    )]
    pub change_detecting_columns: Prop<Vec<String>>,
    /// `DocumentDataColumnName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-columnconfiguration.html#cfn-kendra-datasource-columnconfiguration-documentdatacolumnname)
    #[formwork(name = "DocumentDataColumnName", required, min_length = 1, max_length = 100)]
    pub document_data_column_name: Prop<String>,
    /// `DocumentIdColumnName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-columnconfiguration.html#cfn-kendra-datasource-columnconfiguration-documentidcolumnname)
    #[formwork(name = "DocumentIdColumnName", required, min_length = 1, max_length = 100)]
    pub document_id_column_name: Prop<String>,
    /// `DocumentTitleColumnName`: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-columnconfiguration.html#cfn-kendra-datasource-columnconfiguration-documenttitlecolumnname)
    #[formwork(name = "DocumentTitleColumnName", min_length = 1, max_length = 100)]
    pub document_title_column_name: Prop<String>,
    /// `FieldMappings`: a list, at most 100 items; each `DataSourceToIndexFieldMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-columnconfiguration.html#cfn-kendra-datasource-columnconfiguration-fieldmappings)
    #[formwork(name = "FieldMappings", max_items = 100)]
    pub field_mappings: Prop<Vec<DataSourceToIndexFieldMapping>>,
}

/// The listed values of some text within `AWS::Kendra::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConditionOperator {
    /// `GreaterThan`
    #[formwork(name = "GreaterThan")]
    GreaterThan,
    /// `GreaterThanOrEquals`
    #[formwork(name = "GreaterThanOrEquals")]
    GreaterThanOrEquals,
    /// `LessThan`
    #[formwork(name = "LessThan")]
    LessThan,
    /// `LessThanOrEquals`
    #[formwork(name = "LessThanOrEquals")]
    LessThanOrEquals,
    /// `Equals`
    #[formwork(name = "Equals")]
    Equals,
    /// `NotEquals`
    #[formwork(name = "NotEquals")]
    NotEquals,
    /// `Contains`
    #[formwork(name = "Contains")]
    Contains,
    /// `NotContains`
    #[formwork(name = "NotContains")]
    NotContains,
    /// `Exists`
    #[formwork(name = "Exists")]
    Exists,
    /// `NotExists`
    #[formwork(name = "NotExists")]
    NotExists,
    /// `BeginsWith`
    #[formwork(name = "BeginsWith")]
    BeginsWith,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfluenceAttachmentConfiguration {
    /// `AttachmentFieldMappings`: a list, 1 to 11 items; each `ConfluenceAttachmentToIndexFieldMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluenceattachmentconfiguration.html#cfn-kendra-datasource-confluenceattachmentconfiguration-attachmentfieldmappings)
    #[formwork(name = "AttachmentFieldMappings", min_items = 1, max_items = 11)]
    pub attachment_field_mappings: Prop<Vec<ConfluenceAttachmentToIndexFieldMapping>>,
    /// `CrawlAttachments`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluenceattachmentconfiguration.html#cfn-kendra-datasource-confluenceattachmentconfiguration-crawlattachments)
    #[formwork(name = "CrawlAttachments")]
    pub crawl_attachments: Prop<bool>,
}

/// The listed values of some text within `AWS::Kendra::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConfluenceAttachmentFieldName {
    /// `AUTHOR`
    #[formwork(name = "AUTHOR")]
    Author,
    /// `CONTENT_TYPE`
    #[formwork(name = "CONTENT_TYPE")]
    ContentType,
    /// `CREATED_DATE`
    #[formwork(name = "CREATED_DATE")]
    CreatedDate,
    /// `DISPLAY_URL`
    #[formwork(name = "DISPLAY_URL")]
    DisplayUrl,
    /// `FILE_SIZE`
    #[formwork(name = "FILE_SIZE")]
    FileSize,
    /// `ITEM_TYPE`
    #[formwork(name = "ITEM_TYPE")]
    ItemType,
    /// `PARENT_ID`
    #[formwork(name = "PARENT_ID")]
    ParentId,
    /// `SPACE_KEY`
    #[formwork(name = "SPACE_KEY")]
    SpaceKey,
    /// `SPACE_NAME`
    #[formwork(name = "SPACE_NAME")]
    SpaceName,
    /// `URL`
    #[formwork(name = "URL")]
    Url,
    /// `VERSION`
    #[formwork(name = "VERSION")]
    Version,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfluenceAttachmentToIndexFieldMapping {
    /// `DataSourceFieldName`, required: `ConfluenceAttachmentFieldName`. Variants: `Author`, `ContentType`, `CreatedDate`, `DisplayUrl`, `FileSize`, `ItemType`, `ParentId`, `SpaceKey`, `SpaceName`, `Url`, `Version`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluenceattachmenttoindexfieldmapping.html#cfn-kendra-datasource-confluenceattachmenttoindexfieldmapping-datasourcefieldname)
    #[formwork(name = "DataSourceFieldName", required)]
    pub data_source_field_name: Prop<ConfluenceAttachmentFieldName>,
    /// `DateFieldFormat`: text, 4 to 40 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluenceattachmenttoindexfieldmapping.html#cfn-kendra-datasource-confluenceattachmenttoindexfieldmapping-datefieldformat)
    #[formwork(name = "DateFieldFormat", min_length = 4, max_length = 40)]
    pub date_field_format: Prop<String>,
    /// `IndexFieldName`, required: text, 1 to 30 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluenceattachmenttoindexfieldmapping.html#cfn-kendra-datasource-confluenceattachmenttoindexfieldmapping-indexfieldname)
    #[formwork(name = "IndexFieldName", required, min_length = 1, max_length = 30)]
    pub index_field_name: Prop<String>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfluenceBlogConfiguration {
    /// `BlogFieldMappings`: a list, 1 to 9 items; each `ConfluenceBlogToIndexFieldMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluenceblogconfiguration.html#cfn-kendra-datasource-confluenceblogconfiguration-blogfieldmappings)
    #[formwork(name = "BlogFieldMappings", min_items = 1, max_items = 9)]
    pub blog_field_mappings: Prop<Vec<ConfluenceBlogToIndexFieldMapping>>,
}

/// The listed values of some text within `AWS::Kendra::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConfluenceBlogFieldName {
    /// `AUTHOR`
    #[formwork(name = "AUTHOR")]
    Author,
    /// `DISPLAY_URL`
    #[formwork(name = "DISPLAY_URL")]
    DisplayUrl,
    /// `ITEM_TYPE`
    #[formwork(name = "ITEM_TYPE")]
    ItemType,
    /// `LABELS`
    #[formwork(name = "LABELS")]
    Labels,
    /// `PUBLISH_DATE`
    #[formwork(name = "PUBLISH_DATE")]
    PublishDate,
    /// `SPACE_KEY`
    #[formwork(name = "SPACE_KEY")]
    SpaceKey,
    /// `SPACE_NAME`
    #[formwork(name = "SPACE_NAME")]
    SpaceName,
    /// `URL`
    #[formwork(name = "URL")]
    Url,
    /// `VERSION`
    #[formwork(name = "VERSION")]
    Version,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfluenceBlogToIndexFieldMapping {
    /// `DataSourceFieldName`, required: `ConfluenceBlogFieldName`. Variants: `Author`, `DisplayUrl`, `ItemType`, `Labels`, `PublishDate`, `SpaceKey`, `SpaceName`, `Url`, `Version`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluenceblogtoindexfieldmapping.html#cfn-kendra-datasource-confluenceblogtoindexfieldmapping-datasourcefieldname)
    #[formwork(name = "DataSourceFieldName", required)]
    pub data_source_field_name: Prop<ConfluenceBlogFieldName>,
    /// `DateFieldFormat`: text, 4 to 40 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluenceblogtoindexfieldmapping.html#cfn-kendra-datasource-confluenceblogtoindexfieldmapping-datefieldformat)
    #[formwork(name = "DateFieldFormat", min_length = 4, max_length = 40)]
    pub date_field_format: Prop<String>,
    /// `IndexFieldName`, required: text, 1 to 30 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluenceblogtoindexfieldmapping.html#cfn-kendra-datasource-confluenceblogtoindexfieldmapping-indexfieldname)
    #[formwork(name = "IndexFieldName", required, min_length = 1, max_length = 30)]
    pub index_field_name: Prop<String>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfluenceConfiguration {
    /// `AttachmentConfiguration`: `ConfluenceAttachmentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluenceconfiguration.html#cfn-kendra-datasource-confluenceconfiguration-attachmentconfiguration)
    #[formwork(name = "AttachmentConfiguration")]
    pub attachment_configuration: Prop<ConfluenceAttachmentConfiguration>,
    /// `BlogConfiguration`: `ConfluenceBlogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluenceconfiguration.html#cfn-kendra-datasource-confluenceconfiguration-blogconfiguration)
    #[formwork(name = "BlogConfiguration")]
    pub blog_configuration: Prop<ConfluenceBlogConfiguration>,
    /// `ExclusionPatterns`: a list, at most 100 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluenceconfiguration.html#cfn-kendra-datasource-confluenceconfiguration-exclusionpatterns)
    #[formwork(name = "ExclusionPatterns", max_items = 100, items(min_length = 1, max_length = 50))]
    pub exclusion_patterns: Prop<Vec<String>>,
    /// `InclusionPatterns`: a list, at most 100 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluenceconfiguration.html#cfn-kendra-datasource-confluenceconfiguration-inclusionpatterns)
    #[formwork(name = "InclusionPatterns", max_items = 100, items(min_length = 1, max_length = 50))]
    pub inclusion_patterns: Prop<Vec<String>>,
    /// `PageConfiguration`: `ConfluencePageConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluenceconfiguration.html#cfn-kendra-datasource-confluenceconfiguration-pageconfiguration)
    #[formwork(name = "PageConfiguration")]
    pub page_configuration: Prop<ConfluencePageConfiguration>,
    /// `SecretArn`, required: `SecretArn`, 1 to 1284 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluenceconfiguration.html#cfn-kendra-datasource-confluenceconfiguration-secretarn)
    #[formwork(
        name = "SecretArn", required, min_length = 1, max_length = 1284,
        pattern = r"arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}",
    )]
    pub secret_arn: Prop<accepts::SecretArn>,
    /// `ServerUrl`, required: text, 1 to 2048 characters, matching `^(https?|ftp|file)://([^\s]*)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluenceconfiguration.html#cfn-kendra-datasource-confluenceconfiguration-serverurl)
    #[formwork(
        name = "ServerUrl", required, min_length = 1, max_length = 2048,
        pattern = r"^(https?|ftp|file)://([^\s]*)",
    )]
    pub server_url: Prop<String>,
    /// `SpaceConfiguration`: `ConfluenceSpaceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluenceconfiguration.html#cfn-kendra-datasource-confluenceconfiguration-spaceconfiguration)
    #[formwork(name = "SpaceConfiguration")]
    pub space_configuration: Prop<ConfluenceSpaceConfiguration>,
    /// `Version`, required: `ConfluenceVersion`. Variants: `Cloud`, `Server`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluenceconfiguration.html#cfn-kendra-datasource-confluenceconfiguration-version)
    #[formwork(name = "Version", required)]
    pub version: Prop<ConfluenceVersion>,
    /// `VpcConfiguration`: `DataSourceVpcConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluenceconfiguration.html#cfn-kendra-datasource-confluenceconfiguration-vpcconfiguration)
    #[formwork(name = "VpcConfiguration")]
    pub vpc_configuration: Prop<DataSourceVpcConfiguration>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfluencePageConfiguration {
    /// `PageFieldMappings`: a list, 1 to 12 items; each `ConfluencePageToIndexFieldMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluencepageconfiguration.html#cfn-kendra-datasource-confluencepageconfiguration-pagefieldmappings)
    #[formwork(name = "PageFieldMappings", min_items = 1, max_items = 12)]
    pub page_field_mappings: Prop<Vec<ConfluencePageToIndexFieldMapping>>,
}

/// The listed values of some text within `AWS::Kendra::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConfluencePageFieldName {
    /// `AUTHOR`
    #[formwork(name = "AUTHOR")]
    Author,
    /// `CONTENT_STATUS`
    #[formwork(name = "CONTENT_STATUS")]
    ContentStatus,
    /// `CREATED_DATE`
    #[formwork(name = "CREATED_DATE")]
    CreatedDate,
    /// `DISPLAY_URL`
    #[formwork(name = "DISPLAY_URL")]
    DisplayUrl,
    /// `ITEM_TYPE`
    #[formwork(name = "ITEM_TYPE")]
    ItemType,
    /// `LABELS`
    #[formwork(name = "LABELS")]
    Labels,
    /// `MODIFIED_DATE`
    #[formwork(name = "MODIFIED_DATE")]
    ModifiedDate,
    /// `PARENT_ID`
    #[formwork(name = "PARENT_ID")]
    ParentId,
    /// `SPACE_KEY`
    #[formwork(name = "SPACE_KEY")]
    SpaceKey,
    /// `SPACE_NAME`
    #[formwork(name = "SPACE_NAME")]
    SpaceName,
    /// `URL`
    #[formwork(name = "URL")]
    Url,
    /// `VERSION`
    #[formwork(name = "VERSION")]
    Version,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfluencePageToIndexFieldMapping {
    /// `DataSourceFieldName`, required: `ConfluencePageFieldName`. Variants: `Author`, `ContentStatus`, `CreatedDate`, `DisplayUrl`, `ItemType`, `Labels`, `ModifiedDate`, `ParentId`, `SpaceKey`, `SpaceName`, `Url`, `Version`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluencepagetoindexfieldmapping.html#cfn-kendra-datasource-confluencepagetoindexfieldmapping-datasourcefieldname)
    #[formwork(name = "DataSourceFieldName", required)]
    pub data_source_field_name: Prop<ConfluencePageFieldName>,
    /// `DateFieldFormat`: text, 4 to 40 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluencepagetoindexfieldmapping.html#cfn-kendra-datasource-confluencepagetoindexfieldmapping-datefieldformat)
    #[formwork(name = "DateFieldFormat", min_length = 4, max_length = 40)]
    pub date_field_format: Prop<String>,
    /// `IndexFieldName`, required: text, 1 to 30 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluencepagetoindexfieldmapping.html#cfn-kendra-datasource-confluencepagetoindexfieldmapping-indexfieldname)
    #[formwork(name = "IndexFieldName", required, min_length = 1, max_length = 30)]
    pub index_field_name: Prop<String>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfluenceSpaceConfiguration {
    /// `CrawlArchivedSpaces`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluencespaceconfiguration.html#cfn-kendra-datasource-confluencespaceconfiguration-crawlarchivedspaces)
    #[formwork(name = "CrawlArchivedSpaces")]
    pub crawl_archived_spaces: Prop<bool>,
    /// `CrawlPersonalSpaces`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluencespaceconfiguration.html#cfn-kendra-datasource-confluencespaceconfiguration-crawlpersonalspaces)
    #[formwork(name = "CrawlPersonalSpaces")]
    pub crawl_personal_spaces: Prop<bool>,
    /// `ExcludeSpaces`: a list, at least 1 item; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluencespaceconfiguration.html#cfn-kendra-datasource-confluencespaceconfiguration-excludespaces)
    #[formwork(name = "ExcludeSpaces", min_items = 1, items(min_length = 1, max_length = 255))]
    pub exclude_spaces: Prop<Vec<String>>,
    /// `IncludeSpaces`: a list, at least 1 item; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluencespaceconfiguration.html#cfn-kendra-datasource-confluencespaceconfiguration-includespaces)
    #[formwork(name = "IncludeSpaces", min_items = 1, items(min_length = 1, max_length = 255))]
    pub include_spaces: Prop<Vec<String>>,
    /// `SpaceFieldMappings`: a list, 1 to 4 items; each `ConfluenceSpaceToIndexFieldMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluencespaceconfiguration.html#cfn-kendra-datasource-confluencespaceconfiguration-spacefieldmappings)
    #[formwork(name = "SpaceFieldMappings", min_items = 1, max_items = 4)]
    pub space_field_mappings: Prop<Vec<ConfluenceSpaceToIndexFieldMapping>>,
}

/// The listed values of some text within `AWS::Kendra::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConfluenceSpaceFieldName {
    /// `DISPLAY_URL`
    #[formwork(name = "DISPLAY_URL")]
    DisplayUrl,
    /// `ITEM_TYPE`
    #[formwork(name = "ITEM_TYPE")]
    ItemType,
    /// `SPACE_KEY`
    #[formwork(name = "SPACE_KEY")]
    SpaceKey,
    /// `URL`
    #[formwork(name = "URL")]
    Url,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfluenceSpaceToIndexFieldMapping {
    /// `DataSourceFieldName`, required: `ConfluenceSpaceFieldName`. Variants: `DisplayUrl`, `ItemType`, `SpaceKey`, `Url`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluencespacetoindexfieldmapping.html#cfn-kendra-datasource-confluencespacetoindexfieldmapping-datasourcefieldname)
    #[formwork(name = "DataSourceFieldName", required)]
    pub data_source_field_name: Prop<ConfluenceSpaceFieldName>,
    /// `DateFieldFormat`: text, 4 to 40 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluencespacetoindexfieldmapping.html#cfn-kendra-datasource-confluencespacetoindexfieldmapping-datefieldformat)
    #[formwork(name = "DateFieldFormat", min_length = 4, max_length = 40)]
    pub date_field_format: Prop<String>,
    /// `IndexFieldName`, required: text, 1 to 30 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-confluencespacetoindexfieldmapping.html#cfn-kendra-datasource-confluencespacetoindexfieldmapping-indexfieldname)
    #[formwork(name = "IndexFieldName", required, min_length = 1, max_length = 30)]
    pub index_field_name: Prop<String>,
}

/// The listed values of some text within `AWS::Kendra::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConfluenceVersion {
    /// `CLOUD`
    #[formwork(name = "CLOUD")]
    Cloud,
    /// `SERVER`
    #[formwork(name = "SERVER")]
    Server,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectionConfiguration {
    /// `DatabaseHost`, required: text, 1 to 253 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-connectionconfiguration.html#cfn-kendra-datasource-connectionconfiguration-databasehost)
    #[formwork(name = "DatabaseHost", required, min_length = 1, max_length = 253)]
    pub database_host: Prop<String>,
    /// `DatabaseName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-connectionconfiguration.html#cfn-kendra-datasource-connectionconfiguration-databasename)
    #[formwork(name = "DatabaseName", required, min_length = 1, max_length = 100)]
    pub database_name: Prop<String>,
    /// `DatabasePort`, required: an integer, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-connectionconfiguration.html#cfn-kendra-datasource-connectionconfiguration-databaseport)
    #[formwork(name = "DatabasePort", required, min = 1, max = 65535)]
    pub database_port: Prop<i64>,
    /// `SecretArn`, required: `SecretArn`, 1 to 1284 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-connectionconfiguration.html#cfn-kendra-datasource-connectionconfiguration-secretarn)
    #[formwork(
        name = "SecretArn", required, min_length = 1, max_length = 1284,
        pattern = r"arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}",
    )]
    pub secret_arn: Prop<accepts::SecretArn>,
    /// `TableName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-connectionconfiguration.html#cfn-kendra-datasource-connectionconfiguration-tablename)
    #[formwork(name = "TableName", required, min_length = 1, max_length = 100)]
    pub table_name: Prop<String>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomDocumentEnrichmentConfiguration {
    /// `InlineConfigurations`: a list, at most 100 items; each `InlineCustomDocumentEnrichmentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-customdocumentenrichmentconfiguration.html#cfn-kendra-datasource-customdocumentenrichmentconfiguration-inlineconfigurations)
    #[formwork(name = "InlineConfigurations", max_items = 100)]
    pub inline_configurations: Prop<Vec<InlineCustomDocumentEnrichmentConfiguration>>,
    /// `PostExtractionHookConfiguration`: `HookConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-customdocumentenrichmentconfiguration.html#cfn-kendra-datasource-customdocumentenrichmentconfiguration-postextractionhookconfiguration)
    #[formwork(name = "PostExtractionHookConfiguration")]
    pub post_extraction_hook_configuration: Prop<HookConfiguration>,
    /// `PreExtractionHookConfiguration`: `HookConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-customdocumentenrichmentconfiguration.html#cfn-kendra-datasource-customdocumentenrichmentconfiguration-preextractionhookconfiguration)
    #[formwork(name = "PreExtractionHookConfiguration")]
    pub pre_extraction_hook_configuration: Prop<HookConfiguration>,
    /// `RoleArn`: `RoleArn`, 1 to 1284 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-customdocumentenrichmentconfiguration.html#cfn-kendra-datasource-customdocumentenrichmentconfiguration-rolearn)
    #[formwork(
        name = "RoleArn", min_length = 1, max_length = 1284,
        pattern = r"arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::Kendra::DataSource`.
///
/// Set exactly one of `ConfluenceConfiguration`, `DatabaseConfiguration`, `GoogleDriveConfiguration`,
/// `OneDriveConfiguration`, `S3Configuration`, `SalesforceConfiguration`, `ServiceNowConfiguration`,
/// `SharePointConfiguration`, `TemplateConfiguration`, `WebCrawlerConfiguration`, `WorkDocsConfiguration`.
#[derive(Property)]
#[formwork(exactly_one_of(
        "ConfluenceConfiguration", "DatabaseConfiguration", "GoogleDriveConfiguration",
        "OneDriveConfiguration", "S3Configuration", "SalesforceConfiguration", "ServiceNowConfiguration",
        "SharePointConfiguration", "TemplateConfiguration", "WebCrawlerConfiguration",
        "WorkDocsConfiguration",
    ))]
#[non_exhaustive]
pub struct DataSourceConfiguration {
    /// `ConfluenceConfiguration`: `ConfluenceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-datasourceconfiguration.html#cfn-kendra-datasource-datasourceconfiguration-confluenceconfiguration)
    #[formwork(name = "ConfluenceConfiguration")]
    pub confluence_configuration: Prop<ConfluenceConfiguration>,
    /// `DatabaseConfiguration`: `DatabaseConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-datasourceconfiguration.html#cfn-kendra-datasource-datasourceconfiguration-databaseconfiguration)
    #[formwork(name = "DatabaseConfiguration")]
    pub database_configuration: Prop<DatabaseConfiguration>,
    /// `GoogleDriveConfiguration`: `GoogleDriveConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-datasourceconfiguration.html#cfn-kendra-datasource-datasourceconfiguration-googledriveconfiguration)
    #[formwork(name = "GoogleDriveConfiguration")]
    pub google_drive_configuration: Prop<GoogleDriveConfiguration>,
    /// `OneDriveConfiguration`: `OneDriveConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-datasourceconfiguration.html#cfn-kendra-datasource-datasourceconfiguration-onedriveconfiguration)
    #[formwork(name = "OneDriveConfiguration")]
    pub one_drive_configuration: Prop<OneDriveConfiguration>,
    /// `S3Configuration`: `S3DataSourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-datasourceconfiguration.html#cfn-kendra-datasource-datasourceconfiguration-s3configuration)
    #[formwork(name = "S3Configuration")]
    pub s3_configuration: Prop<S3DataSourceConfiguration>,
    /// `SalesforceConfiguration`: `SalesforceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-datasourceconfiguration.html#cfn-kendra-datasource-datasourceconfiguration-salesforceconfiguration)
    #[formwork(name = "SalesforceConfiguration")]
    pub salesforce_configuration: Prop<SalesforceConfiguration>,
    /// `ServiceNowConfiguration`: `ServiceNowConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-datasourceconfiguration.html#cfn-kendra-datasource-datasourceconfiguration-servicenowconfiguration)
    #[formwork(name = "ServiceNowConfiguration")]
    pub service_now_configuration: Prop<ServiceNowConfiguration>,
    /// `SharePointConfiguration`: `SharePointConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-datasourceconfiguration.html#cfn-kendra-datasource-datasourceconfiguration-sharepointconfiguration)
    #[formwork(name = "SharePointConfiguration")]
    pub share_point_configuration: Prop<SharePointConfiguration>,
    /// `TemplateConfiguration`: `TemplateConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-datasourceconfiguration.html#cfn-kendra-datasource-datasourceconfiguration-templateconfiguration)
    #[formwork(name = "TemplateConfiguration")]
    pub template_configuration: Prop<TemplateConfiguration>,
    /// `WebCrawlerConfiguration`: `WebCrawlerConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-datasourceconfiguration.html#cfn-kendra-datasource-datasourceconfiguration-webcrawlerconfiguration)
    #[formwork(name = "WebCrawlerConfiguration")]
    pub web_crawler_configuration: Prop<WebCrawlerConfiguration>,
    /// `WorkDocsConfiguration`: `WorkDocsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-datasourceconfiguration.html#cfn-kendra-datasource-datasourceconfiguration-workdocsconfiguration)
    #[formwork(name = "WorkDocsConfiguration")]
    pub work_docs_configuration: Prop<WorkDocsConfiguration>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSourceToIndexFieldMapping {
    /// `DataSourceFieldName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-datasourcetoindexfieldmapping.html#cfn-kendra-datasource-datasourcetoindexfieldmapping-datasourcefieldname)
    #[formwork(name = "DataSourceFieldName", required, min_length = 1, max_length = 100)]
    pub data_source_field_name: Prop<String>,
    /// `DateFieldFormat`: text, 4 to 40 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-datasourcetoindexfieldmapping.html#cfn-kendra-datasource-datasourcetoindexfieldmapping-datefieldformat)
    #[formwork(name = "DateFieldFormat", min_length = 4, max_length = 40)]
    pub date_field_format: Prop<String>,
    /// `IndexFieldName`, required: text, 1 to 30 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-datasourcetoindexfieldmapping.html#cfn-kendra-datasource-datasourcetoindexfieldmapping-indexfieldname)
    #[formwork(name = "IndexFieldName", required, min_length = 1, max_length = 30)]
    pub index_field_name: Prop<String>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSourceVpcConfiguration {
    /// `SecurityGroupIds`, required: a list, at most 10 items; each `SecurityGroupId`, 1 to 200 characters, matching `[\-0-9a-zA-Z]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-datasourcevpcconfiguration.html#cfn-kendra-datasource-datasourcevpcconfiguration-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", required, max_items = 10,
        items(min_length = 1, max_length = 200, pattern = r"[\-0-9a-zA-Z]+"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list, at most 6 items; each `SubnetId`, 1 to 200 characters, matching `[\-0-9a-zA-Z]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-datasourcevpcconfiguration.html#cfn-kendra-datasource-datasourcevpcconfiguration-subnetids)
    #[formwork(
        name = "SubnetIds", required, max_items = 6,
        items(min_length = 1, max_length = 200, pattern = r"[\-0-9a-zA-Z]+"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatabaseConfiguration {
    /// `AclConfiguration`: `AclConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-databaseconfiguration.html#cfn-kendra-datasource-databaseconfiguration-aclconfiguration)
    #[formwork(name = "AclConfiguration")]
    pub acl_configuration: Prop<AclConfiguration>,
    /// `ColumnConfiguration`, required: `ColumnConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-databaseconfiguration.html#cfn-kendra-datasource-databaseconfiguration-columnconfiguration)
    #[formwork(name = "ColumnConfiguration", required)]
    pub column_configuration: Prop<ColumnConfiguration>,
    /// `ConnectionConfiguration`, required: `ConnectionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-databaseconfiguration.html#cfn-kendra-datasource-databaseconfiguration-connectionconfiguration)
    #[formwork(name = "ConnectionConfiguration", required)]
    pub connection_configuration: Prop<ConnectionConfiguration>,
    /// `DatabaseEngineType`, required: `DatabaseEngineType`. Variants: `RdsAuroraMysql`, `RdsAuroraPostgresql`, `RdsMysql`, `RdsPostgresql`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-databaseconfiguration.html#cfn-kendra-datasource-databaseconfiguration-databaseenginetype)
    #[formwork(name = "DatabaseEngineType", required)]
    pub database_engine_type: Prop<DatabaseEngineType>,
    /// `SqlConfiguration`: `SqlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-databaseconfiguration.html#cfn-kendra-datasource-databaseconfiguration-sqlconfiguration)
    #[formwork(name = "SqlConfiguration")]
    pub sql_configuration: Prop<SqlConfiguration>,
    /// `VpcConfiguration`: `DataSourceVpcConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-databaseconfiguration.html#cfn-kendra-datasource-databaseconfiguration-vpcconfiguration)
    #[formwork(name = "VpcConfiguration")]
    pub vpc_configuration: Prop<DataSourceVpcConfiguration>,
}

/// The listed values of some text within `AWS::Kendra::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DatabaseEngineType {
    /// `RDS_AURORA_MYSQL`
    #[formwork(name = "RDS_AURORA_MYSQL")]
    RdsAuroraMysql,
    /// `RDS_AURORA_POSTGRESQL`
    #[formwork(name = "RDS_AURORA_POSTGRESQL")]
    RdsAuroraPostgresql,
    /// `RDS_MYSQL`
    #[formwork(name = "RDS_MYSQL")]
    RdsMysql,
    /// `RDS_POSTGRESQL`
    #[formwork(name = "RDS_POSTGRESQL")]
    RdsPostgresql,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentAttributeCondition {
    /// `ConditionDocumentAttributeKey`, required: text, 1 to 200 characters, matching `[a-zA-Z0-9_][a-zA-Z0-9_-]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-documentattributecondition.html#cfn-kendra-datasource-documentattributecondition-conditiondocumentattributekey)
    #[formwork(
        name = "ConditionDocumentAttributeKey", required, min_length = 1, max_length = 200,
        pattern = "[a-zA-Z0-9_][a-zA-Z0-9_-]*",
    )]
    pub condition_document_attribute_key: Prop<String>,
    /// `ConditionOnValue`: `DocumentAttributeValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-documentattributecondition.html#cfn-kendra-datasource-documentattributecondition-conditiononvalue)
    #[formwork(name = "ConditionOnValue")]
    pub condition_on_value: Prop<DocumentAttributeValue>,
    /// `Operator`, required: `ConditionOperator`. Variants: `GreaterThan`, `GreaterThanOrEquals`, `LessThan`, `LessThanOrEquals`, `Equals`, `NotEquals`, `Contains`, `NotContains`, `Exists`, `NotExists`, `BeginsWith`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-documentattributecondition.html#cfn-kendra-datasource-documentattributecondition-operator)
    #[formwork(name = "Operator", required)]
    pub operator: Prop<ConditionOperator>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentAttributeTarget {
    /// `TargetDocumentAttributeKey`, required: text, 1 to 200 characters, matching `[a-zA-Z0-9_][a-zA-Z0-9_-]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-documentattributetarget.html#cfn-kendra-datasource-documentattributetarget-targetdocumentattributekey)
    #[formwork(
        name = "TargetDocumentAttributeKey", required, min_length = 1, max_length = 200,
        pattern = "[a-zA-Z0-9_][a-zA-Z0-9_-]*",
    )]
    pub target_document_attribute_key: Prop<String>,
    /// `TargetDocumentAttributeValue`: `DocumentAttributeValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-documentattributetarget.html#cfn-kendra-datasource-documentattributetarget-targetdocumentattributevalue)
    #[formwork(name = "TargetDocumentAttributeValue")]
    pub target_document_attribute_value: Prop<DocumentAttributeValue>,
    /// `TargetDocumentAttributeValueDeletion`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-documentattributetarget.html#cfn-kendra-datasource-documentattributetarget-targetdocumentattributevaluedeletion)
    #[formwork(name = "TargetDocumentAttributeValueDeletion")]
    pub target_document_attribute_value_deletion: Prop<bool>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentAttributeValue {
    /// `DateValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-documentattributevalue.html#cfn-kendra-datasource-documentattributevalue-datevalue)
    #[formwork(name = "DateValue")]
    pub date_value: Prop<String>,
    /// `LongValue`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-documentattributevalue.html#cfn-kendra-datasource-documentattributevalue-longvalue)
    #[formwork(name = "LongValue")]
    pub long_value: Prop<i64>,
    /// `StringListValue`: a list; each text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-documentattributevalue.html#cfn-kendra-datasource-documentattributevalue-stringlistvalue)
    #[formwork(name = "StringListValue", items(min_length = 1, max_length = 2048))]
    pub string_list_value: Prop<Vec<String>>,
    /// `StringValue`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-documentattributevalue.html#cfn-kendra-datasource-documentattributevalue-stringvalue)
    #[formwork(name = "StringValue", min_length = 1, max_length = 2048)]
    pub string_value: Prop<String>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentsMetadataConfiguration {
    /// `S3Prefix`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-documentsmetadataconfiguration.html#cfn-kendra-datasource-documentsmetadataconfiguration-s3prefix)
    #[formwork(name = "S3Prefix", min_length = 1, max_length = 1024)]
    pub s3_prefix: Prop<String>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct GoogleDriveConfiguration {
    /// `ExcludeMimeTypes`: a list, at most 30 items; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-googledriveconfiguration.html#cfn-kendra-datasource-googledriveconfiguration-excludemimetypes)
    #[formwork(name = "ExcludeMimeTypes", max_items = 30, items(min_length = 1, max_length = 256))]
    pub exclude_mime_types: Prop<Vec<String>>,
    /// `ExcludeSharedDrives`: a list, at most 100 items; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-googledriveconfiguration.html#cfn-kendra-datasource-googledriveconfiguration-excludeshareddrives)
    #[formwork(name = "ExcludeSharedDrives", max_items = 100, items(min_length = 1, max_length = 256))]
    pub exclude_shared_drives: Prop<Vec<String>>,
    /// `ExcludeUserAccounts`: a list, at most 100 items; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-googledriveconfiguration.html#cfn-kendra-datasource-googledriveconfiguration-excludeuseraccounts)
    #[formwork(name = "ExcludeUserAccounts", max_items = 100, items(min_length = 1, max_length = 256))]
    pub exclude_user_accounts: Prop<Vec<String>>,
    /// `ExclusionPatterns`: a list, at most 100 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-googledriveconfiguration.html#cfn-kendra-datasource-googledriveconfiguration-exclusionpatterns)
    #[formwork(name = "ExclusionPatterns", max_items = 100, items(min_length = 1, max_length = 50))]
    pub exclusion_patterns: Prop<Vec<String>>,
    /// `FieldMappings`: a list, at most 100 items; each `DataSourceToIndexFieldMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-googledriveconfiguration.html#cfn-kendra-datasource-googledriveconfiguration-fieldmappings)
    #[formwork(name = "FieldMappings", max_items = 100)]
    pub field_mappings: Prop<Vec<DataSourceToIndexFieldMapping>>,
    /// `InclusionPatterns`: a list, at most 100 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-googledriveconfiguration.html#cfn-kendra-datasource-googledriveconfiguration-inclusionpatterns)
    #[formwork(name = "InclusionPatterns", max_items = 100, items(min_length = 1, max_length = 50))]
    pub inclusion_patterns: Prop<Vec<String>>,
    /// `SecretArn`, required: `SecretArn`, 1 to 1284 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-googledriveconfiguration.html#cfn-kendra-datasource-googledriveconfiguration-secretarn)
    #[formwork(
        name = "SecretArn", required, min_length = 1, max_length = 1284,
        pattern = r"arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}",
    )]
    pub secret_arn: Prop<accepts::SecretArn>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct HookConfiguration {
    /// `InvocationCondition`: `DocumentAttributeCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-hookconfiguration.html#cfn-kendra-datasource-hookconfiguration-invocationcondition)
    #[formwork(name = "InvocationCondition")]
    pub invocation_condition: Prop<DocumentAttributeCondition>,
    /// `LambdaArn`, required: `FunctionArn`, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-hookconfiguration.html#cfn-kendra-datasource-hookconfiguration-lambdaarn)
    #[formwork(
        name = "LambdaArn", required, min_length = 1, max_length = 2048,
        pattern = r"^/arn:aws[a-zA-Z-]*:lambda:[a-z]+-[a-z]+-[0-9]:[0-9]{12}:function:[a-zA-Z0-9-_]+(\/[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12})?(:[a-zA-Z0-9-_]+)?/$",
    )]
    pub lambda_arn: Prop<accepts::FunctionArn>,
    /// `S3Bucket`, required: `BucketName`, 3 to 63 characters, matching `[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-hookconfiguration.html#cfn-kendra-datasource-hookconfiguration-s3bucket)
    #[formwork(
        name = "S3Bucket", required, min_length = 3, max_length = 63,
        pattern = r"[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]",
    )]
    pub s3_bucket: Prop<accepts::BucketName>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct InlineCustomDocumentEnrichmentConfiguration {
    /// `Condition`: `DocumentAttributeCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-inlinecustomdocumentenrichmentconfiguration.html#cfn-kendra-datasource-inlinecustomdocumentenrichmentconfiguration-condition)
    #[formwork(name = "Condition")]
    pub condition: Prop<DocumentAttributeCondition>,
    /// `DocumentContentDeletion`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-inlinecustomdocumentenrichmentconfiguration.html#cfn-kendra-datasource-inlinecustomdocumentenrichmentconfiguration-documentcontentdeletion)
    #[formwork(name = "DocumentContentDeletion")]
    pub document_content_deletion: Prop<bool>,
    /// `Target`: `DocumentAttributeTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-inlinecustomdocumentenrichmentconfiguration.html#cfn-kendra-datasource-inlinecustomdocumentenrichmentconfiguration-target)
    #[formwork(name = "Target")]
    pub target: Prop<DocumentAttributeTarget>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct OneDriveConfiguration {
    /// `DisableLocalGroups`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-onedriveconfiguration.html#cfn-kendra-datasource-onedriveconfiguration-disablelocalgroups)
    #[formwork(name = "DisableLocalGroups")]
    pub disable_local_groups: Prop<bool>,
    /// `ExclusionPatterns`: a list, at most 100 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-onedriveconfiguration.html#cfn-kendra-datasource-onedriveconfiguration-exclusionpatterns)
    #[formwork(name = "ExclusionPatterns", max_items = 100, items(min_length = 1, max_length = 50))]
    pub exclusion_patterns: Prop<Vec<String>>,
    /// `FieldMappings`: a list, at most 100 items; each `DataSourceToIndexFieldMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-onedriveconfiguration.html#cfn-kendra-datasource-onedriveconfiguration-fieldmappings)
    #[formwork(name = "FieldMappings", max_items = 100)]
    pub field_mappings: Prop<Vec<DataSourceToIndexFieldMapping>>,
    /// `InclusionPatterns`: a list, at most 100 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-onedriveconfiguration.html#cfn-kendra-datasource-onedriveconfiguration-inclusionpatterns)
    #[formwork(name = "InclusionPatterns", max_items = 100, items(min_length = 1, max_length = 50))]
    pub inclusion_patterns: Prop<Vec<String>>,
    /// `OneDriveUsers`, required: `OneDriveUsers`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-onedriveconfiguration.html#cfn-kendra-datasource-onedriveconfiguration-onedriveusers)
    #[formwork(name = "OneDriveUsers", required)]
    pub one_drive_users: Prop<OneDriveUsers>,
    /// `SecretArn`, required: `SecretArn`, 1 to 1284 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-onedriveconfiguration.html#cfn-kendra-datasource-onedriveconfiguration-secretarn)
    #[formwork(
        name = "SecretArn", required, min_length = 1, max_length = 1284,
        pattern = r"arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}",
    )]
    pub secret_arn: Prop<accepts::SecretArn>,
    /// `TenantDomain`, required: text, 1 to 256 characters, matching `^([a-zA-Z0-9]+(-[a-zA-Z0-9]+)*\.)+[a-z]{2,}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-onedriveconfiguration.html#cfn-kendra-datasource-onedriveconfiguration-tenantdomain)
    #[formwork(
        name = "TenantDomain", required, min_length = 1, max_length = 256,
        pattern = r"^([a-zA-Z0-9]+(-[a-zA-Z0-9]+)*\.)+[a-z]{2,}$",
    )]
    pub tenant_domain: Prop<String>,
}

/// An object within `AWS::Kendra::DataSource`.
///
/// Set exactly one of `OneDriveUserList`, `OneDriveUserS3Path`.
#[derive(Property)]
#[formwork(exactly_one_of("OneDriveUserList", "OneDriveUserS3Path"))]
#[non_exhaustive]
pub struct OneDriveUsers {
    /// `OneDriveUserList`: a list, 1 to 100 items; each text, 1 to 256 characters, matching `^(?!\s).+@([a-zA-Z0-9_\-\.]+)\.([a-zA-Z]{2,5})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-onedriveusers.html#cfn-kendra-datasource-onedriveusers-onedriveuserlist)
    #[formwork(
        name = "OneDriveUserList", min_items = 1, max_items = 100,
        items(min_length = 1, max_length = 256, pattern = r"^(?!\s).+@([a-zA-Z0-9_\-\.]+)\.([a-zA-Z]{2,5})$"),
    )]
    pub one_drive_user_list: Prop<Vec<String>>,
    /// `OneDriveUserS3Path`: `S3Path`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-onedriveusers.html#cfn-kendra-datasource-onedriveusers-onedriveusers3path)
    #[formwork(name = "OneDriveUserS3Path")]
    pub one_drive_user_s3_path: Prop<S3Path>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProxyConfiguration {
    /// `Credentials`: an ARN, 1 to 1284 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-proxyconfiguration.html#cfn-kendra-datasource-proxyconfiguration-credentials)
    #[formwork(
        name = "Credentials", min_length = 1, max_length = 1284,
        pattern = r"arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}",
    )]
    pub credentials: Prop<AnyArn>,
    /// `Host`, required: text, 1 to 253 characters, matching `([^\s]*)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-proxyconfiguration.html#cfn-kendra-datasource-proxyconfiguration-host)
    #[formwork(name = "Host", required, min_length = 1, max_length = 253, pattern = r"([^\s]*)")]
    pub host: Prop<String>,
    /// `Port`, required: an integer, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-proxyconfiguration.html#cfn-kendra-datasource-proxyconfiguration-port)
    #[formwork(name = "Port", required, min = 1, max = 65535)]
    pub port: Prop<i64>,
}

/// The listed values of some text within `AWS::Kendra::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum QueryIdentifiersEnclosingOption {
    /// `DOUBLE_QUOTES`
    #[formwork(name = "DOUBLE_QUOTES")]
    DoubleQuotes,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3DataSourceConfiguration {
    /// `AccessControlListConfiguration`: `AccessControlListConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-s3datasourceconfiguration.html#cfn-kendra-datasource-s3datasourceconfiguration-accesscontrollistconfiguration)
    #[formwork(name = "AccessControlListConfiguration")]
    pub access_control_list_configuration: Prop<AccessControlListConfiguration>,
    /// `BucketName`, required: `BucketName`, 3 to 63 characters, matching `[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-s3datasourceconfiguration.html#cfn-kendra-datasource-s3datasourceconfiguration-bucketname)
    #[formwork(
        name = "BucketName", required, min_length = 3, max_length = 63,
        pattern = r"[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]",
    )]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `DocumentsMetadataConfiguration`: `DocumentsMetadataConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-s3datasourceconfiguration.html#cfn-kendra-datasource-s3datasourceconfiguration-documentsmetadataconfiguration)
    #[formwork(name = "DocumentsMetadataConfiguration")]
    pub documents_metadata_configuration: Prop<DocumentsMetadataConfiguration>,
    /// `ExclusionPatterns`: a list, at most 100 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-s3datasourceconfiguration.html#cfn-kendra-datasource-s3datasourceconfiguration-exclusionpatterns)
    #[formwork(name = "ExclusionPatterns", max_items = 100, items(min_length = 1, max_length = 50))]
    pub exclusion_patterns: Prop<Vec<String>>,
    /// `InclusionPatterns`: a list, at most 100 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-s3datasourceconfiguration.html#cfn-kendra-datasource-s3datasourceconfiguration-inclusionpatterns)
    #[formwork(name = "InclusionPatterns", max_items = 100, items(min_length = 1, max_length = 50))]
    pub inclusion_patterns: Prop<Vec<String>>,
    /// `InclusionPrefixes`: a list, at most 100 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-s3datasourceconfiguration.html#cfn-kendra-datasource-s3datasourceconfiguration-inclusionprefixes)
    #[formwork(name = "InclusionPrefixes", max_items = 100, items(min_length = 1, max_length = 50))]
    pub inclusion_prefixes: Prop<Vec<String>>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Path {
    /// `Bucket`, required: `BucketName`, 3 to 63 characters, matching `[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-s3path.html#cfn-kendra-datasource-s3path-bucket)
    #[formwork(
        name = "Bucket", required, min_length = 3, max_length = 63,
        pattern = r"[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]",
    )]
    pub bucket: Prop<accepts::BucketName>,
    /// `Key`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-s3path.html#cfn-kendra-datasource-s3path-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 1024)]
    pub key: Prop<String>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SalesforceChatterFeedConfiguration {
    /// `DocumentDataFieldName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforcechatterfeedconfiguration.html#cfn-kendra-datasource-salesforcechatterfeedconfiguration-documentdatafieldname)
    #[formwork(name = "DocumentDataFieldName", required, min_length = 1, max_length = 100)]
    pub document_data_field_name: Prop<String>,
    /// `DocumentTitleFieldName`: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforcechatterfeedconfiguration.html#cfn-kendra-datasource-salesforcechatterfeedconfiguration-documenttitlefieldname)
    #[formwork(name = "DocumentTitleFieldName", min_length = 1, max_length = 100)]
    pub document_title_field_name: Prop<String>,
    /// `FieldMappings`: a list, at most 100 items; each `DataSourceToIndexFieldMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforcechatterfeedconfiguration.html#cfn-kendra-datasource-salesforcechatterfeedconfiguration-fieldmappings)
    #[formwork(name = "FieldMappings", max_items = 100)]
    pub field_mappings: Prop<Vec<DataSourceToIndexFieldMapping>>,
    /// `IncludeFilterTypes`: a list, 1 to 2 items; each `SalesforceChatterFeedIncludeFilterType`. Variants: `ActiveUser`, `StandardUser`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforcechatterfeedconfiguration.html#cfn-kendra-datasource-salesforcechatterfeedconfiguration-includefiltertypes)
    #[formwork(name = "IncludeFilterTypes", min_items = 1, max_items = 2)]
    pub include_filter_types: Prop<Vec<SalesforceChatterFeedIncludeFilterType>>,
}

/// The listed values of some text within `AWS::Kendra::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SalesforceChatterFeedIncludeFilterType {
    /// `ACTIVE_USER`
    #[formwork(name = "ACTIVE_USER")]
    ActiveUser,
    /// `STANDARD_USER`
    #[formwork(name = "STANDARD_USER")]
    StandardUser,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SalesforceConfiguration {
    /// `ChatterFeedConfiguration`: `SalesforceChatterFeedConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforceconfiguration.html#cfn-kendra-datasource-salesforceconfiguration-chatterfeedconfiguration)
    #[formwork(name = "ChatterFeedConfiguration")]
    pub chatter_feed_configuration: Prop<SalesforceChatterFeedConfiguration>,
    /// `CrawlAttachments`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforceconfiguration.html#cfn-kendra-datasource-salesforceconfiguration-crawlattachments)
    #[formwork(name = "CrawlAttachments")]
    pub crawl_attachments: Prop<bool>,
    /// `ExcludeAttachmentFilePatterns`: a list, at most 100 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforceconfiguration.html#cfn-kendra-datasource-salesforceconfiguration-excludeattachmentfilepatterns)
    #[formwork(
        name = "ExcludeAttachmentFilePatterns", max_items = 100,
        items(min_length = 1, max_length = 50),
    )]
    pub exclude_attachment_file_patterns: Prop<Vec<String>>,
    /// `IncludeAttachmentFilePatterns`: a list, at most 100 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforceconfiguration.html#cfn-kendra-datasource-salesforceconfiguration-includeattachmentfilepatterns)
    #[formwork(
        name = "IncludeAttachmentFilePatterns", max_items = 100,
        items(min_length = 1, max_length = 50),
    )]
    pub include_attachment_file_patterns: Prop<Vec<String>>,
    /// `KnowledgeArticleConfiguration`: `SalesforceKnowledgeArticleConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforceconfiguration.html#cfn-kendra-datasource-salesforceconfiguration-knowledgearticleconfiguration)
    #[formwork(name = "KnowledgeArticleConfiguration")]
    pub knowledge_article_configuration: Prop<SalesforceKnowledgeArticleConfiguration>,
    /// `SecretArn`, required: `SecretArn`, 1 to 1284 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforceconfiguration.html#cfn-kendra-datasource-salesforceconfiguration-secretarn)
    #[formwork(
        name = "SecretArn", required, min_length = 1, max_length = 1284,
        pattern = r"arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}",
    )]
    pub secret_arn: Prop<accepts::SecretArn>,
    /// `ServerUrl`, required: text, 1 to 2048 characters, matching `^(https?|ftp|file)://([^\s]*)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforceconfiguration.html#cfn-kendra-datasource-salesforceconfiguration-serverurl)
    #[formwork(
        name = "ServerUrl", required, min_length = 1, max_length = 2048,
        pattern = r"^(https?|ftp|file)://([^\s]*)",
    )]
    pub server_url: Prop<String>,
    /// `StandardObjectAttachmentConfiguration`: `SalesforceStandardObjectAttachmentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforceconfiguration.html#cfn-kendra-datasource-salesforceconfiguration-standardobjectattachmentconfiguration)
    #[formwork(name = "StandardObjectAttachmentConfiguration")]
    pub standard_object_attachment_configuration: Prop<SalesforceStandardObjectAttachmentConfiguration>,
    /// `StandardObjectConfigurations`: a list, 1 to 17 items; each `SalesforceStandardObjectConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforceconfiguration.html#cfn-kendra-datasource-salesforceconfiguration-standardobjectconfigurations)
    #[formwork(name = "StandardObjectConfigurations", min_items = 1, max_items = 17)]
    pub standard_object_configurations: Prop<Vec<SalesforceStandardObjectConfiguration>>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SalesforceCustomKnowledgeArticleTypeConfiguration {
    /// `DocumentDataFieldName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforcecustomknowledgearticletypeconfiguration.html#cfn-kendra-datasource-salesforcecustomknowledgearticletypeconfiguration-documentdatafieldname)
    #[formwork(name = "DocumentDataFieldName", required, min_length = 1, max_length = 100)]
    pub document_data_field_name: Prop<String>,
    /// `DocumentTitleFieldName`: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforcecustomknowledgearticletypeconfiguration.html#cfn-kendra-datasource-salesforcecustomknowledgearticletypeconfiguration-documenttitlefieldname)
    #[formwork(name = "DocumentTitleFieldName", min_length = 1, max_length = 100)]
    pub document_title_field_name: Prop<String>,
    /// `FieldMappings`: a list, at most 100 items; each `DataSourceToIndexFieldMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforcecustomknowledgearticletypeconfiguration.html#cfn-kendra-datasource-salesforcecustomknowledgearticletypeconfiguration-fieldmappings)
    #[formwork(name = "FieldMappings", max_items = 100)]
    pub field_mappings: Prop<Vec<DataSourceToIndexFieldMapping>>,
    /// `Name`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforcecustomknowledgearticletypeconfiguration.html#cfn-kendra-datasource-salesforcecustomknowledgearticletypeconfiguration-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100)]
    pub name: Prop<String>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SalesforceKnowledgeArticleConfiguration {
    /// `CustomKnowledgeArticleTypeConfigurations`: a list, 1 to 10 items; each `SalesforceCustomKnowledgeArticleTypeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforceknowledgearticleconfiguration.html#cfn-kendra-datasource-salesforceknowledgearticleconfiguration-customknowledgearticletypeconfigurations)
    #[formwork(name = "CustomKnowledgeArticleTypeConfigurations", min_items = 1, max_items = 10)]
    pub custom_knowledge_article_type_configurations: Prop<Vec<SalesforceCustomKnowledgeArticleTypeConfiguration>>,
    /// `IncludedStates`, required: a list, 1 to 3 items; each `SalesforceKnowledgeArticleState`. Variants: `Draft`, `Published`, `Archived`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforceknowledgearticleconfiguration.html#cfn-kendra-datasource-salesforceknowledgearticleconfiguration-includedstates)
    #[formwork(name = "IncludedStates", required, min_items = 1, max_items = 3)]
    pub included_states: Prop<Vec<SalesforceKnowledgeArticleState>>,
    /// `StandardKnowledgeArticleTypeConfiguration`: `SalesforceStandardKnowledgeArticleTypeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforceknowledgearticleconfiguration.html#cfn-kendra-datasource-salesforceknowledgearticleconfiguration-standardknowledgearticletypeconfiguration)
    #[formwork(name = "StandardKnowledgeArticleTypeConfiguration")]
    pub standard_knowledge_article_type_configuration: Prop<SalesforceStandardKnowledgeArticleTypeConfiguration>,
}

/// The listed values of some text within `AWS::Kendra::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SalesforceKnowledgeArticleState {
    /// `DRAFT`
    #[formwork(name = "DRAFT")]
    Draft,
    /// `PUBLISHED`
    #[formwork(name = "PUBLISHED")]
    Published,
    /// `ARCHIVED`
    #[formwork(name = "ARCHIVED")]
    Archived,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SalesforceStandardKnowledgeArticleTypeConfiguration {
    /// `DocumentDataFieldName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforcestandardknowledgearticletypeconfiguration.html#cfn-kendra-datasource-salesforcestandardknowledgearticletypeconfiguration-documentdatafieldname)
    #[formwork(name = "DocumentDataFieldName", required, min_length = 1, max_length = 100)]
    pub document_data_field_name: Prop<String>,
    /// `DocumentTitleFieldName`: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforcestandardknowledgearticletypeconfiguration.html#cfn-kendra-datasource-salesforcestandardknowledgearticletypeconfiguration-documenttitlefieldname)
    #[formwork(name = "DocumentTitleFieldName", min_length = 1, max_length = 100)]
    pub document_title_field_name: Prop<String>,
    /// `FieldMappings`: a list, at most 100 items; each `DataSourceToIndexFieldMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforcestandardknowledgearticletypeconfiguration.html#cfn-kendra-datasource-salesforcestandardknowledgearticletypeconfiguration-fieldmappings)
    #[formwork(name = "FieldMappings", max_items = 100)]
    pub field_mappings: Prop<Vec<DataSourceToIndexFieldMapping>>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SalesforceStandardObjectAttachmentConfiguration {
    /// `DocumentTitleFieldName`: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforcestandardobjectattachmentconfiguration.html#cfn-kendra-datasource-salesforcestandardobjectattachmentconfiguration-documenttitlefieldname)
    #[formwork(name = "DocumentTitleFieldName", min_length = 1, max_length = 100)]
    pub document_title_field_name: Prop<String>,
    /// `FieldMappings`: a list, at most 100 items; each `DataSourceToIndexFieldMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforcestandardobjectattachmentconfiguration.html#cfn-kendra-datasource-salesforcestandardobjectattachmentconfiguration-fieldmappings)
    #[formwork(name = "FieldMappings", max_items = 100)]
    pub field_mappings: Prop<Vec<DataSourceToIndexFieldMapping>>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SalesforceStandardObjectConfiguration {
    /// `DocumentDataFieldName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforcestandardobjectconfiguration.html#cfn-kendra-datasource-salesforcestandardobjectconfiguration-documentdatafieldname)
    #[formwork(name = "DocumentDataFieldName", required, min_length = 1, max_length = 100)]
    pub document_data_field_name: Prop<String>,
    /// `DocumentTitleFieldName`: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforcestandardobjectconfiguration.html#cfn-kendra-datasource-salesforcestandardobjectconfiguration-documenttitlefieldname)
    #[formwork(name = "DocumentTitleFieldName", min_length = 1, max_length = 100)]
    pub document_title_field_name: Prop<String>,
    /// `FieldMappings`: a list, at most 100 items; each `DataSourceToIndexFieldMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforcestandardobjectconfiguration.html#cfn-kendra-datasource-salesforcestandardobjectconfiguration-fieldmappings)
    #[formwork(name = "FieldMappings", max_items = 100)]
    pub field_mappings: Prop<Vec<DataSourceToIndexFieldMapping>>,
    /// `Name`, required: `SalesforceStandardObjectName`. Variants: `Account`, `Campaign`, `Case`, `Contact`, `Contract`, `Document`, `Group`, `Idea`, `Lead`, `Opportunity`, `Partner`, `Pricebook` and 5 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-salesforcestandardobjectconfiguration.html#cfn-kendra-datasource-salesforcestandardobjectconfiguration-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<SalesforceStandardObjectName>,
}

/// The listed values of some text within `AWS::Kendra::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SalesforceStandardObjectName {
    /// `ACCOUNT`
    #[formwork(name = "ACCOUNT")]
    Account,
    /// `CAMPAIGN`
    #[formwork(name = "CAMPAIGN")]
    Campaign,
    /// `CASE`
    #[formwork(name = "CASE")]
    Case,
    /// `CONTACT`
    #[formwork(name = "CONTACT")]
    Contact,
    /// `CONTRACT`
    #[formwork(name = "CONTRACT")]
    Contract,
    /// `DOCUMENT`
    #[formwork(name = "DOCUMENT")]
    Document,
    /// `GROUP`
    #[formwork(name = "GROUP")]
    Group,
    /// `IDEA`
    #[formwork(name = "IDEA")]
    Idea,
    /// `LEAD`
    #[formwork(name = "LEAD")]
    Lead,
    /// `OPPORTUNITY`
    #[formwork(name = "OPPORTUNITY")]
    Opportunity,
    /// `PARTNER`
    #[formwork(name = "PARTNER")]
    Partner,
    /// `PRICEBOOK`
    #[formwork(name = "PRICEBOOK")]
    Pricebook,
    /// `PRODUCT`
    #[formwork(name = "PRODUCT")]
    Product,
    /// `PROFILE`
    #[formwork(name = "PROFILE")]
    Profile,
    /// `SOLUTION`
    #[formwork(name = "SOLUTION")]
    Solution,
    /// `TASK`
    #[formwork(name = "TASK")]
    Task,
    /// `USER`
    #[formwork(name = "USER")]
    User,
}

/// The listed values of some text within `AWS::Kendra::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ServiceNowAuthenticationType {
    /// `HTTP_BASIC`
    #[formwork(name = "HTTP_BASIC")]
    HttpBasic,
    /// `OAUTH2`
    #[formwork(name = "OAUTH2")]
    Oauth2,
}

/// The listed values of some text within `AWS::Kendra::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ServiceNowBuildVersionType {
    /// `LONDON`
    #[formwork(name = "LONDON")]
    London,
    /// `OTHERS`
    #[formwork(name = "OTHERS")]
    Others,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceNowConfiguration {
    /// `AuthenticationType`: `ServiceNowAuthenticationType`. Variants: `HttpBasic`, `Oauth2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-servicenowconfiguration.html#cfn-kendra-datasource-servicenowconfiguration-authenticationtype)
    #[formwork(name = "AuthenticationType")]
    pub authentication_type: Prop<ServiceNowAuthenticationType>,
    /// `HostUrl`, required: text, 1 to 2048 characters, matching `^(?!(^(https?|ftp|file):\/\/))[a-z0-9-]+(\.service-now\.com)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-servicenowconfiguration.html#cfn-kendra-datasource-servicenowconfiguration-hosturl)
    #[formwork(
        name = "HostUrl", required, min_length = 1, max_length = 2048,
        pattern = r"^(?!(^(https?|ftp|file):\/\/))[a-z0-9-]+(\.service-now\.com)$",
    )]
    pub host_url: Prop<String>,
    /// `KnowledgeArticleConfiguration`: `ServiceNowKnowledgeArticleConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-servicenowconfiguration.html#cfn-kendra-datasource-servicenowconfiguration-knowledgearticleconfiguration)
    #[formwork(name = "KnowledgeArticleConfiguration")]
    pub knowledge_article_configuration: Prop<ServiceNowKnowledgeArticleConfiguration>,
    /// `SecretArn`, required: `SecretArn`, 1 to 1284 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-servicenowconfiguration.html#cfn-kendra-datasource-servicenowconfiguration-secretarn)
    #[formwork(
        name = "SecretArn", required, min_length = 1, max_length = 1284,
        pattern = r"arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}",
    )]
    pub secret_arn: Prop<accepts::SecretArn>,
    /// `ServiceCatalogConfiguration`: `ServiceNowServiceCatalogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-servicenowconfiguration.html#cfn-kendra-datasource-servicenowconfiguration-servicecatalogconfiguration)
    #[formwork(name = "ServiceCatalogConfiguration")]
    pub service_catalog_configuration: Prop<ServiceNowServiceCatalogConfiguration>,
    /// `ServiceNowBuildVersion`, required: `ServiceNowBuildVersionType`. Variants: `London`, `Others`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-servicenowconfiguration.html#cfn-kendra-datasource-servicenowconfiguration-servicenowbuildversion)
    #[formwork(name = "ServiceNowBuildVersion", required)]
    pub service_now_build_version: Prop<ServiceNowBuildVersionType>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceNowKnowledgeArticleConfiguration {
    /// `CrawlAttachments`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-servicenowknowledgearticleconfiguration.html#cfn-kendra-datasource-servicenowknowledgearticleconfiguration-crawlattachments)
    #[formwork(name = "CrawlAttachments")]
    pub crawl_attachments: Prop<bool>,
    /// `DocumentDataFieldName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-servicenowknowledgearticleconfiguration.html#cfn-kendra-datasource-servicenowknowledgearticleconfiguration-documentdatafieldname)
    #[formwork(name = "DocumentDataFieldName", required, min_length = 1, max_length = 100)]
    pub document_data_field_name: Prop<String>,
    /// `DocumentTitleFieldName`: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-servicenowknowledgearticleconfiguration.html#cfn-kendra-datasource-servicenowknowledgearticleconfiguration-documenttitlefieldname)
    #[formwork(name = "DocumentTitleFieldName", min_length = 1, max_length = 100)]
    pub document_title_field_name: Prop<String>,
    /// `ExcludeAttachmentFilePatterns`: a list, at most 100 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-servicenowknowledgearticleconfiguration.html#cfn-kendra-datasource-servicenowknowledgearticleconfiguration-excludeattachmentfilepatterns)
    #[formwork(
        name = "ExcludeAttachmentFilePatterns", max_items = 100,
        items(min_length = 1, max_length = 50),
    )]
    pub exclude_attachment_file_patterns: Prop<Vec<String>>,
    /// `FieldMappings`: a list, at most 100 items; each `DataSourceToIndexFieldMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-servicenowknowledgearticleconfiguration.html#cfn-kendra-datasource-servicenowknowledgearticleconfiguration-fieldmappings)
    #[formwork(name = "FieldMappings", max_items = 100)]
    pub field_mappings: Prop<Vec<DataSourceToIndexFieldMapping>>,
    /// `FilterQuery`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-servicenowknowledgearticleconfiguration.html#cfn-kendra-datasource-servicenowknowledgearticleconfiguration-filterquery)
    #[formwork(name = "FilterQuery", min_length = 1, max_length = 2048)]
    pub filter_query: Prop<String>,
    /// `IncludeAttachmentFilePatterns`: a list, at most 100 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-servicenowknowledgearticleconfiguration.html#cfn-kendra-datasource-servicenowknowledgearticleconfiguration-includeattachmentfilepatterns)
    #[formwork(
        name = "IncludeAttachmentFilePatterns", max_items = 100,
        items(min_length = 1, max_length = 50),
    )]
    pub include_attachment_file_patterns: Prop<Vec<String>>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceNowServiceCatalogConfiguration {
    /// `CrawlAttachments`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-servicenowservicecatalogconfiguration.html#cfn-kendra-datasource-servicenowservicecatalogconfiguration-crawlattachments)
    #[formwork(name = "CrawlAttachments")]
    pub crawl_attachments: Prop<bool>,
    /// `DocumentDataFieldName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-servicenowservicecatalogconfiguration.html#cfn-kendra-datasource-servicenowservicecatalogconfiguration-documentdatafieldname)
    #[formwork(name = "DocumentDataFieldName", required, min_length = 1, max_length = 100)]
    pub document_data_field_name: Prop<String>,
    /// `DocumentTitleFieldName`: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-servicenowservicecatalogconfiguration.html#cfn-kendra-datasource-servicenowservicecatalogconfiguration-documenttitlefieldname)
    #[formwork(name = "DocumentTitleFieldName", min_length = 1, max_length = 100)]
    pub document_title_field_name: Prop<String>,
    /// `ExcludeAttachmentFilePatterns`: a list, at most 100 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-servicenowservicecatalogconfiguration.html#cfn-kendra-datasource-servicenowservicecatalogconfiguration-excludeattachmentfilepatterns)
    #[formwork(
        name = "ExcludeAttachmentFilePatterns", max_items = 100,
        items(min_length = 1, max_length = 50),
    )]
    pub exclude_attachment_file_patterns: Prop<Vec<String>>,
    /// `FieldMappings`: a list, at most 100 items; each `DataSourceToIndexFieldMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-servicenowservicecatalogconfiguration.html#cfn-kendra-datasource-servicenowservicecatalogconfiguration-fieldmappings)
    #[formwork(name = "FieldMappings", max_items = 100)]
    pub field_mappings: Prop<Vec<DataSourceToIndexFieldMapping>>,
    /// `IncludeAttachmentFilePatterns`: a list, at most 100 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-servicenowservicecatalogconfiguration.html#cfn-kendra-datasource-servicenowservicecatalogconfiguration-includeattachmentfilepatterns)
    #[formwork(
        name = "IncludeAttachmentFilePatterns", max_items = 100,
        items(min_length = 1, max_length = 50),
    )]
    pub include_attachment_file_patterns: Prop<Vec<String>>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SharePointConfiguration {
    /// `CrawlAttachments`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-sharepointconfiguration.html#cfn-kendra-datasource-sharepointconfiguration-crawlattachments)
    #[formwork(name = "CrawlAttachments")]
    pub crawl_attachments: Prop<bool>,
    /// `DisableLocalGroups`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-sharepointconfiguration.html#cfn-kendra-datasource-sharepointconfiguration-disablelocalgroups)
    #[formwork(name = "DisableLocalGroups")]
    pub disable_local_groups: Prop<bool>,
    /// `DocumentTitleFieldName`: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-sharepointconfiguration.html#cfn-kendra-datasource-sharepointconfiguration-documenttitlefieldname)
    #[formwork(name = "DocumentTitleFieldName", min_length = 1, max_length = 100)]
    pub document_title_field_name: Prop<String>,
    /// `ExclusionPatterns`: a list, at most 100 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-sharepointconfiguration.html#cfn-kendra-datasource-sharepointconfiguration-exclusionpatterns)
    #[formwork(name = "ExclusionPatterns", max_items = 100, items(min_length = 1, max_length = 50))]
    pub exclusion_patterns: Prop<Vec<String>>,
    /// `FieldMappings`: a list, at most 100 items; each `DataSourceToIndexFieldMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-sharepointconfiguration.html#cfn-kendra-datasource-sharepointconfiguration-fieldmappings)
    #[formwork(name = "FieldMappings", max_items = 100)]
    pub field_mappings: Prop<Vec<DataSourceToIndexFieldMapping>>,
    /// `InclusionPatterns`: a list, at most 100 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-sharepointconfiguration.html#cfn-kendra-datasource-sharepointconfiguration-inclusionpatterns)
    #[formwork(name = "InclusionPatterns", max_items = 100, items(min_length = 1, max_length = 50))]
    pub inclusion_patterns: Prop<Vec<String>>,
    /// `SecretArn`, required: `SecretArn`, 1 to 1284 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-sharepointconfiguration.html#cfn-kendra-datasource-sharepointconfiguration-secretarn)
    #[formwork(
        name = "SecretArn", required, min_length = 1, max_length = 1284,
        pattern = r"arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}",
    )]
    pub secret_arn: Prop<accepts::SecretArn>,
    /// `SharePointVersion`, required: `SharePointVersion`. Variants: `SharepointOnline`, `Sharepoint2013`, `Sharepoint2016`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-sharepointconfiguration.html#cfn-kendra-datasource-sharepointconfiguration-sharepointversion)
    #[formwork(name = "SharePointVersion", required)]
    pub share_point_version: Prop<SharePointVersion>,
    /// `SslCertificateS3Path`: `S3Path`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-sharepointconfiguration.html#cfn-kendra-datasource-sharepointconfiguration-sslcertificates3path)
    #[formwork(name = "SslCertificateS3Path")]
    pub ssl_certificate_s3_path: Prop<S3Path>,
    /// `Urls`, required: a list, at most 100 items; each text, 1 to 2048 characters, matching `^(https?|ftp|file)://([^\s]*)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-sharepointconfiguration.html#cfn-kendra-datasource-sharepointconfiguration-urls)
    #[formwork(
        name = "Urls", required, max_items = 100,
        items(min_length = 1, max_length = 2048, pattern = r"^(https?|ftp|file)://([^\s]*)"),
    )]
    pub urls: Prop<Vec<String>>,
    /// `UseChangeLog`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-sharepointconfiguration.html#cfn-kendra-datasource-sharepointconfiguration-usechangelog)
    #[formwork(name = "UseChangeLog")]
    pub use_change_log: Prop<bool>,
    /// `VpcConfiguration`: `DataSourceVpcConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-sharepointconfiguration.html#cfn-kendra-datasource-sharepointconfiguration-vpcconfiguration)
    #[formwork(name = "VpcConfiguration")]
    pub vpc_configuration: Prop<DataSourceVpcConfiguration>,
}

/// The listed values of some text within `AWS::Kendra::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SharePointVersion {
    /// `SHAREPOINT_ONLINE`
    #[formwork(name = "SHAREPOINT_ONLINE")]
    SharepointOnline,
    /// `SHAREPOINT_2013`
    #[formwork(name = "SHAREPOINT_2013")]
    Sharepoint2013,
    /// `SHAREPOINT_2016`
    #[formwork(name = "SHAREPOINT_2016")]
    Sharepoint2016,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SqlConfiguration {
    /// `QueryIdentifiersEnclosingOption`: `QueryIdentifiersEnclosingOption`. Variants: `DoubleQuotes`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-sqlconfiguration.html#cfn-kendra-datasource-sqlconfiguration-queryidentifiersenclosingoption)
    #[formwork(name = "QueryIdentifiersEnclosingOption")]
    pub query_identifiers_enclosing_option: Prop<QueryIdentifiersEnclosingOption>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct TemplateConfiguration {
    /// `Template`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-templateconfiguration.html#cfn-kendra-datasource-templateconfiguration-template)
    #[formwork(name = "Template", required)]
    pub template: Prop<Json>,
}

/// The listed values of some text within `AWS::Kendra::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Type {
    /// `S3`
    #[formwork(name = "S3")]
    S3,
    /// `SHAREPOINT`
    #[formwork(name = "SHAREPOINT")]
    Sharepoint,
    /// `SALESFORCE`
    #[formwork(name = "SALESFORCE")]
    Salesforce,
    /// `ONEDRIVE`
    #[formwork(name = "ONEDRIVE")]
    Onedrive,
    /// `SERVICENOW`
    #[formwork(name = "SERVICENOW")]
    Servicenow,
    /// `DATABASE`
    #[formwork(name = "DATABASE")]
    Database,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
    /// `CONFLUENCE`
    #[formwork(name = "CONFLUENCE")]
    Confluence,
    /// `GOOGLEDRIVE`
    #[formwork(name = "GOOGLEDRIVE")]
    Googledrive,
    /// `WEBCRAWLER`
    #[formwork(name = "WEBCRAWLER")]
    Webcrawler,
    /// `WORKDOCS`
    #[formwork(name = "WORKDOCS")]
    Workdocs,
    /// `TEMPLATE`
    #[formwork(name = "TEMPLATE")]
    Template,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct WebCrawlerAuthenticationConfiguration {
    /// `BasicAuthentication`: a list, at most 10 items; each `WebCrawlerBasicAuthentication`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-webcrawlerauthenticationconfiguration.html#cfn-kendra-datasource-webcrawlerauthenticationconfiguration-basicauthentication)
    #[formwork(name = "BasicAuthentication", max_items = 10)]
    pub basic_authentication: Prop<Vec<WebCrawlerBasicAuthentication>>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct WebCrawlerBasicAuthentication {
    /// `Credentials`, required: an ARN, 1 to 1284 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-webcrawlerbasicauthentication.html#cfn-kendra-datasource-webcrawlerbasicauthentication-credentials)
    #[formwork(
        name = "Credentials", required, min_length = 1, max_length = 1284,
        pattern = r"arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}",
    )]
    pub credentials: Prop<AnyArn>,
    /// `Host`, required: text, 1 to 253 characters, matching `([^\s]*)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-webcrawlerbasicauthentication.html#cfn-kendra-datasource-webcrawlerbasicauthentication-host)
    #[formwork(name = "Host", required, min_length = 1, max_length = 253, pattern = r"([^\s]*)")]
    pub host: Prop<String>,
    /// `Port`, required: an integer, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-webcrawlerbasicauthentication.html#cfn-kendra-datasource-webcrawlerbasicauthentication-port)
    #[formwork(name = "Port", required, min = 1, max = 65535)]
    pub port: Prop<i64>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct WebCrawlerConfiguration {
    /// `AuthenticationConfiguration`: `WebCrawlerAuthenticationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-webcrawlerconfiguration.html#cfn-kendra-datasource-webcrawlerconfiguration-authenticationconfiguration)
    #[formwork(name = "AuthenticationConfiguration")]
    pub authentication_configuration: Prop<WebCrawlerAuthenticationConfiguration>,
    /// `CrawlDepth`: an integer, 1 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-webcrawlerconfiguration.html#cfn-kendra-datasource-webcrawlerconfiguration-crawldepth)
    #[formwork(name = "CrawlDepth", min = 1, max = 10)]
    pub crawl_depth: Prop<i64>,
    /// `MaxContentSizePerPageInMegaBytes`: a number, 0 to 50, in bytes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-webcrawlerconfiguration.html#cfn-kendra-datasource-webcrawlerconfiguration-maxcontentsizeperpageinmegabytes)
    #[formwork(name = "MaxContentSizePerPageInMegaBytes", min = 0, max = 50)]
    pub max_content_size_per_page_in_mega_bytes: Prop<f64>,
    /// `MaxLinksPerPage`: an integer, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-webcrawlerconfiguration.html#cfn-kendra-datasource-webcrawlerconfiguration-maxlinksperpage)
    #[formwork(name = "MaxLinksPerPage", min = 1, max = 1000)]
    pub max_links_per_page: Prop<i64>,
    /// `MaxUrlsPerMinuteCrawlRate`: an integer, 1 to 300. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-webcrawlerconfiguration.html#cfn-kendra-datasource-webcrawlerconfiguration-maxurlsperminutecrawlrate)
    #[formwork(name = "MaxUrlsPerMinuteCrawlRate", min = 1, max = 300)]
    pub max_urls_per_minute_crawl_rate: Prop<i64>,
    /// `ProxyConfiguration`: `ProxyConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-webcrawlerconfiguration.html#cfn-kendra-datasource-webcrawlerconfiguration-proxyconfiguration)
    #[formwork(name = "ProxyConfiguration")]
    pub proxy_configuration: Prop<ProxyConfiguration>,
    /// `UrlExclusionPatterns`: a list, at most 100 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-webcrawlerconfiguration.html#cfn-kendra-datasource-webcrawlerconfiguration-urlexclusionpatterns)
    #[formwork(name = "UrlExclusionPatterns", max_items = 100, items(min_length = 1, max_length = 50))]
    pub url_exclusion_patterns: Prop<Vec<String>>,
    /// `UrlInclusionPatterns`: a list, at most 100 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-webcrawlerconfiguration.html#cfn-kendra-datasource-webcrawlerconfiguration-urlinclusionpatterns)
    #[formwork(name = "UrlInclusionPatterns", max_items = 100, items(min_length = 1, max_length = 50))]
    pub url_inclusion_patterns: Prop<Vec<String>>,
    /// `Urls`, required: `WebCrawlerUrls`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-webcrawlerconfiguration.html#cfn-kendra-datasource-webcrawlerconfiguration-urls)
    #[formwork(name = "Urls", required)]
    pub urls: Prop<WebCrawlerUrls>,
}

/// The listed values of some text within `AWS::Kendra::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WebCrawlerMode {
    /// `HOST_ONLY`
    #[formwork(name = "HOST_ONLY")]
    HostOnly,
    /// `SUBDOMAINS`
    #[formwork(name = "SUBDOMAINS")]
    Subdomains,
    /// `EVERYTHING`
    #[formwork(name = "EVERYTHING")]
    Everything,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct WebCrawlerSeedUrlConfiguration {
    /// `SeedUrls`, required: a list, at most 100 items; each text, 1 to 2048 characters, matching `^(https?)://([^\s]*)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-webcrawlerseedurlconfiguration.html#cfn-kendra-datasource-webcrawlerseedurlconfiguration-seedurls)
    #[formwork(
        name = "SeedUrls", required, max_items = 100,
        items(min_length = 1, max_length = 2048, pattern = r"^(https?)://([^\s]*)"),
    )]
    pub seed_urls: Prop<Vec<String>>,
    /// `WebCrawlerMode`: `WebCrawlerMode`. Variants: `HostOnly`, `Subdomains`, `Everything`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-webcrawlerseedurlconfiguration.html#cfn-kendra-datasource-webcrawlerseedurlconfiguration-webcrawlermode)
    #[formwork(name = "WebCrawlerMode")]
    pub web_crawler_mode: Prop<WebCrawlerMode>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct WebCrawlerSiteMapsConfiguration {
    /// `SiteMaps`, required: a list, at most 3 items; each text, 1 to 2048 characters, matching `^(https?):\/\/([^\s]*)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-webcrawlersitemapsconfiguration.html#cfn-kendra-datasource-webcrawlersitemapsconfiguration-sitemaps)
    #[formwork(
        name = "SiteMaps", required, max_items = 3,
        items(min_length = 1, max_length = 2048, pattern = r"^(https?):\/\/([^\s]*)"),
    )]
    pub site_maps: Prop<Vec<String>>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct WebCrawlerUrls {
    /// `SeedUrlConfiguration`: `WebCrawlerSeedUrlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-webcrawlerurls.html#cfn-kendra-datasource-webcrawlerurls-seedurlconfiguration)
    #[formwork(name = "SeedUrlConfiguration")]
    pub seed_url_configuration: Prop<WebCrawlerSeedUrlConfiguration>,
    /// `SiteMapsConfiguration`: `WebCrawlerSiteMapsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-webcrawlerurls.html#cfn-kendra-datasource-webcrawlerurls-sitemapsconfiguration)
    #[formwork(name = "SiteMapsConfiguration")]
    pub site_maps_configuration: Prop<WebCrawlerSiteMapsConfiguration>,
}

/// An object within `AWS::Kendra::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkDocsConfiguration {
    /// `CrawlComments`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-workdocsconfiguration.html#cfn-kendra-datasource-workdocsconfiguration-crawlcomments)
    #[formwork(name = "CrawlComments")]
    pub crawl_comments: Prop<bool>,
    /// `ExclusionPatterns`: a list, at most 100 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-workdocsconfiguration.html#cfn-kendra-datasource-workdocsconfiguration-exclusionpatterns)
    #[formwork(name = "ExclusionPatterns", max_items = 100, items(min_length = 1, max_length = 50))]
    pub exclusion_patterns: Prop<Vec<String>>,
    /// `FieldMappings`: a list, at most 100 items; each `DataSourceToIndexFieldMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-workdocsconfiguration.html#cfn-kendra-datasource-workdocsconfiguration-fieldmappings)
    #[formwork(name = "FieldMappings", max_items = 100)]
    pub field_mappings: Prop<Vec<DataSourceToIndexFieldMapping>>,
    /// `InclusionPatterns`: a list, at most 100 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-workdocsconfiguration.html#cfn-kendra-datasource-workdocsconfiguration-inclusionpatterns)
    #[formwork(name = "InclusionPatterns", max_items = 100, items(min_length = 1, max_length = 50))]
    pub inclusion_patterns: Prop<Vec<String>>,
    /// `OrganizationId`, required: text, exactly 12 characters, matching `d-[0-9a-fA-F]{10}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-workdocsconfiguration.html#cfn-kendra-datasource-workdocsconfiguration-organizationid)
    #[formwork(
        name = "OrganizationId", required, min_length = 12, max_length = 12,
        pattern = "d-[0-9a-fA-F]{10}",
    )]
    pub organization_id: Prop<String>,
    /// `UseChangeLog`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-datasource-workdocsconfiguration.html#cfn-kendra-datasource-workdocsconfiguration-usechangelog)
    #[formwork(name = "UseChangeLog")]
    pub use_change_log: Prop<bool>,
}
