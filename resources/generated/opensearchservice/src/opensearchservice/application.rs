// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::OpenSearchService::Application` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::OpenSearchService::Application`.
///
/// `Ref` gives its `Name`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-application.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::OpenSearchService::Application", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
    name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Name"), physical_name("Name"),
    create_only("KmsKeyArn", "Name"), write_only("KmsKeyArn"),
    absent_from(
        "ap-east-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "il-central-1", "me-central-1",
        "mx-central-1",
    ),
    read_permissions("es:GetApplication", "es:ListTags"),
)]
#[non_exhaustive]
pub struct Application {
    /// `AppConfigs`: a list; each `AppConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-application.html#cfn-opensearchservice-application-appconfigs)
    #[formwork(name = "AppConfigs")]
    pub app_configs: Prop<Vec<AppConfig>>,
    /// `DataSources`: a list; each `DataSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-application.html#cfn-opensearchservice-application-datasources)
    #[formwork(name = "DataSources")]
    pub data_sources: Prop<Vec<DataSource>>,
    /// `Endpoint`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-application.html#cfn-opensearchservice-application-endpoint)
    #[formwork(name = "Endpoint")]
    pub endpoint: Prop<String>,
    /// `IamIdentityCenterOptions`: `IamIdentityCenterOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-application.html#cfn-opensearchservice-application-iamidentitycenteroptions)
    #[formwork(name = "IamIdentityCenterOptions")]
    pub iam_identity_center_options: Prop<IamIdentityCenterOptions>,
    /// `KmsKeyArn`: `KeyArn`, 20 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-application.html#cfn-opensearchservice-application-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:aws(-[a-z]+)*:kms:[a-z0-9-]+:\d{12}:key/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `Name`, required: text, 3 to 40 characters, matching `[a-z][a-z0-9\-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-application.html#cfn-opensearchservice-application-name)
    #[formwork(name = "Name", required, min_length = 3, max_length = 40, pattern = r"[a-z][a-z0-9\-]+")]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-application.html#cfn-opensearchservice-application-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::OpenSearchService::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct AppConfig {
    /// `Key`, required: `AppConfigType`. Variants: `OpensearchDashboardsDashboardAdminUsers`, `OpensearchDashboardsDashboardAdminGroups`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-application-appconfig.html#cfn-opensearchservice-application-appconfig-key)
    #[formwork(name = "Key", required)]
    pub key: Prop<AppConfigType>,
    /// `Value`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-application-appconfig.html#cfn-opensearchservice-application-appconfig-value)
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::OpenSearchService::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AppConfigType {
    /// `opensearchDashboards.dashboardAdmin.users`
    #[formwork(name = "opensearchDashboards.dashboardAdmin.users")]
    OpensearchDashboardsDashboardAdminUsers,
    /// `opensearchDashboards.dashboardAdmin.groups`
    #[formwork(name = "opensearchDashboards.dashboardAdmin.groups")]
    OpensearchDashboardsDashboardAdminGroups,
}

/// An object within `AWS::OpenSearchService::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSource {
    /// `DataSourceArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-application-datasource.html#cfn-opensearchservice-application-datasource-datasourcearn)
    #[formwork(name = "DataSourceArn", required)]
    pub data_source_arn: Prop<AnyArn>,
    /// `DataSourceDescription`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-application-datasource.html#cfn-opensearchservice-application-datasource-datasourcedescription)
    #[formwork(name = "DataSourceDescription")]
    pub data_source_description: Prop<String>,
}

/// An object within `AWS::OpenSearchService::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct IamIdentityCenterOptions {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-application-iamidentitycenteroptions.html#cfn-opensearchservice-application-iamidentitycenteroptions-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `IamIdentityCenterInstanceArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-application-iamidentitycenteroptions.html#cfn-opensearchservice-application-iamidentitycenteroptions-iamidentitycenterinstancearn)
    #[formwork(name = "IamIdentityCenterInstanceArn")]
    pub iam_identity_center_instance_arn: Prop<AnyArn>,
    /// `IamRoleForIdentityCenterApplicationArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-application-iamidentitycenteroptions.html#cfn-opensearchservice-application-iamidentitycenteroptions-iamroleforidentitycenterapplicationarn)
    #[formwork(name = "IamRoleForIdentityCenterApplicationArn")]
    pub iam_role_for_identity_center_application_arn: Prop<AnyArn>,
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
