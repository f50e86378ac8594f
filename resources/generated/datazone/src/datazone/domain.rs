// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataZone::Domain` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::DataZone::Domain`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-domain.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataZone::Domain", reference = kinds::DataZoneDomainId)]
#[formwork(attributes(
    arn: kinds::DataZoneDomainArn = "Arn",
    created_at: String = "CreatedAt",
    id: kinds::DataZoneDomainId = "Id",
    last_updated_at: String = "LastUpdatedAt",
    managed_account_id: kinds::AccountId = "ManagedAccountId",
    portal_url: String = "PortalUrl",
    root_domain_unit_id: String = "RootDomainUnitId",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::DataZoneDomainArn = "Arn",
    kinds::DataZoneDomainId = Ref,
    accepts::DataZoneDomainIdOrArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"), physical_name("Name"),
    create_only("DomainVersion", "KmsKeyIdentifier"), write_only("ServiceRole"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-south-1", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("datazone:GetDomain"),
)]
#[non_exhaustive]
pub struct Domain {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-domain.html#cfn-datazone-domain-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `DomainExecutionRole`: an ARN, matching `^arn:aws[^:]*:iam::\d{12}:role(/[a-zA-Z0-9+=,.@_-]+)*/[a-zA-Z0-9+=,.@_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-domain.html#cfn-datazone-domain-domainexecutionrole)
    #[formwork(
        name = "DomainExecutionRole",
        pattern = r"^arn:aws[^:]*:iam::\d{12}:role(/[a-zA-Z0-9+=,.@_-]+)*/[a-zA-Z0-9+=,.@_-]+$",
    )]
    pub domain_execution_role: Prop<AnyArn>,
    /// `DomainVersion`: `DomainVersion`. Variants: `V1`, `V2`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-domain.html#cfn-datazone-domain-domainversion)
    #[formwork(name = "DomainVersion")]
    pub domain_version: Prop<DomainVersion>,
    /// `KmsKeyIdentifier`: `KeyArn`, 1 to 1024 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-domain.html#cfn-datazone-domain-kmskeyidentifier)
    #[formwork(
        name = "KmsKeyIdentifier", min_length = 1, max_length = 1024,
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):kms:[a-zA-Z0-9-]*:[0-9]{12}:key/[a-zA-Z0-9-]{36}$",
    )]
    pub kms_key_identifier: Prop<accepts::KeyArn>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-domain.html#cfn-datazone-domain-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `ServiceRole`: an ARN, matching `^arn:aws[^:]*:iam::\d{12}:role(/[a-zA-Z0-9+=,.@_-]+)*/[a-zA-Z0-9+=,.@_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-domain.html#cfn-datazone-domain-servicerole)
    #[formwork(
        name = "ServiceRole",
        pattern = r"^arn:aws[^:]*:iam::\d{12}:role(/[a-zA-Z0-9+=,.@_-]+)*/[a-zA-Z0-9+=,.@_-]+$",
    )]
    pub service_role: Prop<AnyArn>,
    /// `SingleSignOn`: `SingleSignOn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-domain.html#cfn-datazone-domain-singlesignon)
    #[formwork(name = "SingleSignOn")]
    pub single_sign_on: Prop<SingleSignOn>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-domain.html#cfn-datazone-domain-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::DataZone::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthType {
    /// `IAM_IDC`
    #[formwork(name = "IAM_IDC")]
    IamIdc,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::DataZone::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DomainVersion {
    /// `V1`
    #[formwork(name = "V1")]
    V1,
    /// `V2`
    #[formwork(name = "V2")]
    V2,
}

/// An object within `AWS::DataZone::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct SingleSignOn {
    /// `IdcInstanceArn`: `SsoInstanceArn`, 10 to 1224 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-domain-singlesignon.html#cfn-datazone-domain-singlesignon-idcinstancearn)
    #[formwork(
        name = "IdcInstanceArn", min_length = 10, max_length = 1224,
        pattern = r"arn:(aws|aws-us-gov|aws-cn|aws-iso|aws-iso-b|aws[a-z\-]*):sso:::instance/(sso)?ins-[a-zA-Z0-9-.]{16}",
    )]
    pub idc_instance_arn: Prop<accepts::SsoInstanceArn>,
    /// `Type`: `AuthType`. Variants: `IamIdc`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-domain-singlesignon.html#cfn-datazone-domain-singlesignon-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<AuthType>,
    /// `UserAssignment`: `UserAssignment`. Variants: `Automatic`, `Manual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-domain-singlesignon.html#cfn-datazone-domain-singlesignon-userassignment)
    #[formwork(name = "UserAssignment")]
    pub user_assignment: Prop<UserAssignment>,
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

/// The listed values of some text within `AWS::DataZone::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UserAssignment {
    /// `AUTOMATIC`
    #[formwork(name = "AUTOMATIC")]
    Automatic,
    /// `MANUAL`
    #[formwork(name = "MANUAL")]
    Manual,
}
