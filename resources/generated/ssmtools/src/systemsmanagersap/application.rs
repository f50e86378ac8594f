// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SystemsManagerSAP::Application` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::SystemsManagerSAP::Application`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-systemsmanagersap-application.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SystemsManagerSAP::Application", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only(
        "ComponentsInfo", "Credentials", "DatabaseArn", "Instances", "SapInstanceNumber", "Sid",
    ),
    write_only(
        "ComponentsInfo", "Credentials", "DatabaseArn", "Instances", "SapInstanceNumber", "Sid",
    ),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("ssm-sap:GetApplication", "ssm-sap:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Application {
    /// `ApplicationId`, required: text, matching `[\w\d\.-]{1,60}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-systemsmanagersap-application.html#cfn-systemsmanagersap-application-applicationid)
    #[formwork(name = "ApplicationId", required, pattern = r"[\w\d\.-]{1,60}")]
    pub application_id: Prop<String>,
    /// `ApplicationType`, required: `ApplicationType`. Variants: `Hana`, `SapAbap`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-systemsmanagersap-application.html#cfn-systemsmanagersap-application-applicationtype)
    #[formwork(name = "ApplicationType", required)]
    pub application_type: Prop<ApplicationType>,
    /// `ComponentsInfo`: a list, at least 1 item; each `ComponentInfo`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-systemsmanagersap-application.html#cfn-systemsmanagersap-application-componentsinfo)
    #[formwork(name = "ComponentsInfo", min_items = 1)]
    pub components_info: Prop<Vec<ComponentInfo>>,
    /// `Credentials`: a list, at least 1 item; each `Credential`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-systemsmanagersap-application.html#cfn-systemsmanagersap-application-credentials)
    #[formwork(name = "Credentials", min_items = 1)]
    pub credentials: Prop<Vec<Credential>>,
    /// `DatabaseArn`: an ARN, matching `^arn:(.+:){2,4}.+$|^arn:(.+:){1,3}.+\/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-systemsmanagersap-application.html#cfn-systemsmanagersap-application-databasearn)
    #[formwork(name = "DatabaseArn", pattern = r"^arn:(.+:){2,4}.+$|^arn:(.+:){1,3}.+\/.+$")]
    pub database_arn: Prop<AnyArn>,
    /// `Instances`: a list, at least 1 item; each text, matching `^i-[\w\d]{8}$|^i-[\w\d]{17}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-systemsmanagersap-application.html#cfn-systemsmanagersap-application-instances)
    #[formwork(name = "Instances", min_items = 1, items(pattern = r"^i-[\w\d]{8}$|^i-[\w\d]{17}$"))]
    pub instances: Prop<Vec<String>>,
    /// `SapInstanceNumber`: text, matching `[0-9]{2}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-systemsmanagersap-application.html#cfn-systemsmanagersap-application-sapinstancenumber)
    #[formwork(name = "SapInstanceNumber", pattern = "[0-9]{2}")]
    pub sap_instance_number: Prop<String>,
    /// `Sid`: text, matching `[A-Z][A-Z0-9]{2}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-systemsmanagersap-application.html#cfn-systemsmanagersap-application-sid)
    #[formwork(name = "Sid", pattern = "[A-Z][A-Z0-9]{2}")]
    pub sid: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-systemsmanagersap-application.html#cfn-systemsmanagersap-application-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::SystemsManagerSAP::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApplicationType {
    /// `HANA`
    #[formwork(name = "HANA")]
    Hana,
    /// `SAP_ABAP`
    #[formwork(name = "SAP_ABAP")]
    SapAbap,
}

/// An object within `AWS::SystemsManagerSAP::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComponentInfo {
    /// `ComponentType`: `ComponentType`. Variants: `Hana`, `HanaNode`, `Abap`, `Ascs`, `Dialog`, `Webdisp`, `Wd`, `Ers`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-systemsmanagersap-application-componentinfo.html#cfn-systemsmanagersap-application-componentinfo-componenttype)
    #[formwork(name = "ComponentType")]
    pub component_type: Prop<ComponentType>,
    /// `Ec2InstanceId`: text, matching `^i-[\w\d]{8}$|^i-[\w\d]{17}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-systemsmanagersap-application-componentinfo.html#cfn-systemsmanagersap-application-componentinfo-ec2instanceid)
    #[formwork(name = "Ec2InstanceId", pattern = r"^i-[\w\d]{8}$|^i-[\w\d]{17}$")]
    pub ec2_instance_id: Prop<String>,
    /// `Sid`: text, matching `[A-Z][A-Z0-9]{2}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-systemsmanagersap-application-componentinfo.html#cfn-systemsmanagersap-application-componentinfo-sid)
    #[formwork(name = "Sid", pattern = "[A-Z][A-Z0-9]{2}")]
    pub sid: Prop<String>,
}

/// The listed values of some text within `AWS::SystemsManagerSAP::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ComponentType {
    /// `HANA`
    #[formwork(name = "HANA")]
    Hana,
    /// `HANA_NODE`
    #[formwork(name = "HANA_NODE")]
    HanaNode,
    /// `ABAP`
    #[formwork(name = "ABAP")]
    Abap,
    /// `ASCS`
    #[formwork(name = "ASCS")]
    Ascs,
    /// `DIALOG`
    #[formwork(name = "DIALOG")]
    Dialog,
    /// `WEBDISP`
    #[formwork(name = "WEBDISP")]
    Webdisp,
    /// `WD`
    #[formwork(name = "WD")]
    Wd,
    /// `ERS`
    #[formwork(name = "ERS")]
    Ers,
}

/// An object within `AWS::SystemsManagerSAP::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct Credential {
    /// `CredentialType`: `CredentialType`. Variants: `Admin`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-systemsmanagersap-application-credential.html#cfn-systemsmanagersap-application-credential-credentialtype)
    #[formwork(name = "CredentialType")]
    pub credential_type: Prop<CredentialType>,
    /// `DatabaseName`: text, matching `^(?=.{1,100}$).*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-systemsmanagersap-application-credential.html#cfn-systemsmanagersap-application-credential-databasename)
    #[formwork(name = "DatabaseName", pattern = "^(?=.{1,100}$).*")]
    pub database_name: Prop<String>,
    /// `SecretId`: text, matching `^(?=.{1,100}$).*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-systemsmanagersap-application-credential.html#cfn-systemsmanagersap-application-credential-secretid)
    #[formwork(name = "SecretId", pattern = "^(?=.{1,100}$).*")]
    pub secret_id: Prop<String>,
}

/// The listed values of some text within `AWS::SystemsManagerSAP::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CredentialType {
    /// `ADMIN`
    #[formwork(name = "ADMIN")]
    Admin,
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
