// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::OpsWorks::App` and its property types.

use formwork::{AnyArn, Map, Prop, Property, Resource};

/// `AWS::OpsWorks::App`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-app.html>
#[deprecated = "AWS has shut this service down (2024-05-01)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::OpsWorks::App")]
#[formwork(attributes(
    id: String = Ref,
))]
#[formwork(
    identifier("Id"), create_only("Shortname", "StackId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "mx-central-1", "sa-east-1", "us-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
)]
#[non_exhaustive]
pub struct App {
    /// `AppSource`: `Source`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-app.html#cfn-opsworks-app-appsource)
    #[formwork(name = "AppSource")]
    pub app_source: Prop<Source>,
    /// `Attributes`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-app.html#cfn-opsworks-app-attributes)
    #[formwork(name = "Attributes")]
    pub attributes: Prop<Map<String>>,
    /// `DataSources`: a list without repeats; each `DataSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-app.html#cfn-opsworks-app-datasources)
    #[formwork(name = "DataSources", unique_items)]
    pub data_sources: Prop<Vec<DataSource>>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-app.html#cfn-opsworks-app-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Domains`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-app.html#cfn-opsworks-app-domains)
    #[formwork(name = "Domains")]
    pub domains: Prop<Vec<String>>,
    /// `EnableSsl`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-app.html#cfn-opsworks-app-enablessl)
    #[formwork(name = "EnableSsl")]
    pub enable_ssl: Prop<bool>,
    /// `Environment`: a list; each `EnvironmentVariable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-app.html#cfn-opsworks-app-environment)
    #[formwork(name = "Environment")]
    pub environment: Prop<Vec<EnvironmentVariable>>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-app.html#cfn-opsworks-app-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Shortname`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-app.html#cfn-opsworks-app-shortname)
    #[formwork(name = "Shortname")]
    pub shortname: Prop<String>,
    /// `SslConfiguration`: `SslConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-app.html#cfn-opsworks-app-sslconfiguration)
    #[formwork(name = "SslConfiguration")]
    pub ssl_configuration: Prop<SslConfiguration>,
    /// `StackId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-app.html#cfn-opsworks-app-stackid)
    #[formwork(name = "StackId", required)]
    pub stack_id: Prop<String>,
    /// `Type`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-app.html#cfn-opsworks-app-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}

/// An object within `AWS::OpsWorks::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSource {
    /// `Arn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-app-datasource.html#cfn-opsworks-app-datasource-arn)
    #[formwork(name = "Arn")]
    pub arn: Prop<AnyArn>,
    /// `DatabaseName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-app-datasource.html#cfn-opsworks-app-datasource-databasename)
    #[formwork(name = "DatabaseName")]
    pub database_name: Prop<String>,
    /// `Type`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-app-datasource.html#cfn-opsworks-app-datasource-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct EnvironmentVariable {
    /// `Key`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-app-environmentvariable.html#cfn-opsworks-app-environmentvariable-key)
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Secure`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-app-environmentvariable.html#cfn-opsworks-app-environmentvariable-secure)
    #[formwork(name = "Secure")]
    pub secure: Prop<bool>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-app-environmentvariable.html#cfn-opsworks-app-environmentvariable-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::OpsWorks::App` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Source {
    /// `Password`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-app-source.html#cfn-opsworks-app-source-password)
    #[formwork(name = "Password")]
    pub password: Prop<String>,
    /// `Revision`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-app-source.html#cfn-opsworks-app-source-revision)
    #[formwork(name = "Revision")]
    pub revision: Prop<String>,
    /// `SshKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-app-source.html#cfn-opsworks-app-source-sshkey)
    #[formwork(name = "SshKey")]
    pub ssh_key: Prop<String>,
    /// `Type`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-app-source.html#cfn-opsworks-app-source-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<String>,
    /// `Url`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-app-source.html#cfn-opsworks-app-source-url)
    #[formwork(name = "Url")]
    pub url: Prop<String>,
    /// `Username`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-app-source.html#cfn-opsworks-app-source-username)
    #[formwork(name = "Username")]
    pub username: Prop<String>,
}

/// An object within `AWS::OpsWorks::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct SslConfiguration {
    /// `Certificate`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-app-sslconfiguration.html#cfn-opsworks-app-sslconfiguration-certificate)
    #[formwork(name = "Certificate")]
    pub certificate: Prop<String>,
    /// `Chain`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-app-sslconfiguration.html#cfn-opsworks-app-sslconfiguration-chain)
    #[formwork(name = "Chain")]
    pub chain: Prop<String>,
    /// `PrivateKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-app-sslconfiguration.html#cfn-opsworks-app-sslconfiguration-privatekey)
    #[formwork(name = "PrivateKey")]
    pub private_key: Prop<String>,
}
