// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Redshift::RedshiftIdcApplication` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::cluster_parameter_group::Tag;
pub use super::cluster_parameter_group::TagBuilder;

/// `AWS::Redshift::RedshiftIdcApplication`.
///
/// `Ref` gives its `RedshiftIdcApplicationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-redshiftidcapplication.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Redshift::RedshiftIdcApplication", reference = kinds::OtherArn)]
#[formwork(attributes(
    idc_managed_application_arn: String = "IdcManagedApplicationArn",
    idc_onboard_status: String = "IdcOnboardStatus",
    redshift_idc_application_arn: kinds::OtherArn = "RedshiftIdcApplicationArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("RedshiftIdcApplicationArn"),
    create_only("ApplicationType", "IdcInstanceArn", "RedshiftIdcApplicationName", "SsoTagKeys"),
    write_only("ServiceIntegrations", "SsoTagKeys"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions(
        "redshift:DescribeRedshiftIdcApplications", "sso:GetApplicationGrant",
        "sso:ListApplicationAccessScopes", "sso:GetApplicationAuthenticationMethod",
        "sso:ListApplicationAuthenticationMethods",
    ),
)]
#[non_exhaustive]
pub struct RedshiftIdcApplication {
    /// `ApplicationType`: `ApplicationType`. Variants: `None`, `Lakehouse`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-redshiftidcapplication.html#cfn-redshift-redshiftidcapplication-applicationtype)
    #[formwork(name = "ApplicationType")]
    pub application_type: Prop<ApplicationType>,
    /// `AuthorizedTokenIssuerList`: a list; each `AuthorizedTokenIssuer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-redshiftidcapplication.html#cfn-redshift-redshiftidcapplication-authorizedtokenissuerlist)
    #[formwork(name = "AuthorizedTokenIssuerList")]
    pub authorized_token_issuer_list: Prop<Vec<AuthorizedTokenIssuer>>,
    /// `IamRoleArn`, required: `RoleArn`, matching `^arn:aws[a-zA-Z-]*:[a-zA-Z0-9-]+:[a-z0-9-]*:[0-9]*:.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-redshiftidcapplication.html#cfn-redshift-redshiftidcapplication-iamrolearn)
    #[formwork(
        name = "IamRoleArn", required,
        pattern = "^arn:aws[a-zA-Z-]*:[a-zA-Z0-9-]+:[a-z0-9-]*:[0-9]*:.+$",
    )]
    pub iam_role_arn: Prop<accepts::RoleArn>,
    /// `IdcDisplayName`, required: text, 1 to 127 characters, matching `^[\w+=,.@-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-redshiftidcapplication.html#cfn-redshift-redshiftidcapplication-idcdisplayname)
    #[formwork(
        name = "IdcDisplayName", required, min_length = 1, max_length = 127,
        pattern = r"^[\w+=,.@-]+$",
    )]
    pub idc_display_name: Prop<String>,
    /// `IdcInstanceArn`, required: an ARN, matching `^arn:aws[a-zA-Z-]*:[a-zA-Z0-9-]+:[a-z0-9-]*:[0-9]*:.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-redshiftidcapplication.html#cfn-redshift-redshiftidcapplication-idcinstancearn)
    #[formwork(
        name = "IdcInstanceArn", required,
        pattern = "^arn:aws[a-zA-Z-]*:[a-zA-Z0-9-]+:[a-z0-9-]*:[0-9]*:.+$",
    )]
    pub idc_instance_arn: Prop<AnyArn>,
    /// `IdentityNamespace`: text, 1 to 127 characters, matching `^[a-zA-Z0-9_+.#@$-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-redshiftidcapplication.html#cfn-redshift-redshiftidcapplication-identitynamespace)
    #[formwork(
        name = "IdentityNamespace", min_length = 1, max_length = 127,
        pattern = "^[a-zA-Z0-9_+.#@$-]+$",
    )]
    pub identity_namespace: Prop<String>,
    /// `RedshiftIdcApplicationName`, required: text, 1 to 63 characters, matching `^[a-z][a-z0-9]*(-[a-z0-9]+)*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-redshiftidcapplication.html#cfn-redshift-redshiftidcapplication-redshiftidcapplicationname)
    #[formwork(
        name = "RedshiftIdcApplicationName", required, min_length = 1, max_length = 63,
        pattern = "^[a-z][a-z0-9]*(-[a-z0-9]+)*$",
    )]
    pub redshift_idc_application_name: Prop<String>,
    /// `ServiceIntegrations`: a list; each `ServiceIntegrationsUnion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-redshiftidcapplication.html#cfn-redshift-redshiftidcapplication-serviceintegrations)
    #[formwork(name = "ServiceIntegrations")]
    pub service_integrations: Prop<Vec<ServiceIntegrationsUnion>>,
    /// `SsoTagKeys`: a list; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-redshiftidcapplication.html#cfn-redshift-redshiftidcapplication-ssotagkeys)
    #[formwork(name = "SsoTagKeys")]
    pub sso_tag_keys: Prop<Vec<String>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-redshiftidcapplication.html#cfn-redshift-redshiftidcapplication-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Redshift::RedshiftIdcApplication`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApplicationType {
    /// `None`
    #[formwork(name = "None")]
    None,
    /// `Lakehouse`
    #[formwork(name = "Lakehouse")]
    Lakehouse,
}

/// The listed values of some text within `AWS::Redshift::RedshiftIdcApplication`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Authorization {
    /// `Enabled`
    #[formwork(name = "Enabled")]
    Enabled,
    /// `Disabled`
    #[formwork(name = "Disabled")]
    Disabled,
}

/// An object within `AWS::Redshift::RedshiftIdcApplication`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthorizedTokenIssuer {
    /// `AuthorizedAudiencesList`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-redshiftidcapplication-authorizedtokenissuer.html#cfn-redshift-redshiftidcapplication-authorizedtokenissuer-authorizedaudienceslist)
    #[formwork(name = "AuthorizedAudiencesList")]
    pub authorized_audiences_list: Prop<Vec<String>>,
    /// `TrustedTokenIssuerArn`: an ARN, matching `^arn:aws[a-zA-Z-]*:[a-zA-Z0-9-]+:[a-z0-9-]*:[0-9]*:.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-redshiftidcapplication-authorizedtokenissuer.html#cfn-redshift-redshiftidcapplication-authorizedtokenissuer-trustedtokenissuerarn)
    #[formwork(
        name = "TrustedTokenIssuerArn",
        pattern = "^arn:aws[a-zA-Z-]*:[a-zA-Z0-9-]+:[a-z0-9-]*:[0-9]*:.+$",
    )]
    pub trusted_token_issuer_arn: Prop<AnyArn>,
}

/// An object within `AWS::Redshift::RedshiftIdcApplication`.
#[derive(Property)]
#[non_exhaustive]
pub struct Connect {
    /// `Authorization`, required: `Authorization`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-redshiftidcapplication-connect.html#cfn-redshift-redshiftidcapplication-connect-authorization)
    #[formwork(name = "Authorization", required)]
    pub authorization: Prop<Authorization>,
}

/// An object within `AWS::Redshift::RedshiftIdcApplication`.
#[derive(Property)]
#[non_exhaustive]
pub struct LakeFormationQuery {
    /// `Authorization`, required: `Authorization`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-redshiftidcapplication-lakeformationquery.html#cfn-redshift-redshiftidcapplication-lakeformationquery-authorization)
    #[formwork(name = "Authorization", required)]
    pub authorization: Prop<Authorization>,
}

/// An object within `AWS::Redshift::RedshiftIdcApplication`.
#[derive(Property)]
#[non_exhaustive]
pub struct LakeFormationScopeUnion {
    /// `LakeFormationQuery`: `LakeFormationQuery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-redshiftidcapplication-lakeformationscopeunion.html#cfn-redshift-redshiftidcapplication-lakeformationscopeunion-lakeformationquery)
    #[formwork(name = "LakeFormationQuery")]
    pub lake_formation_query: Prop<LakeFormationQuery>,
}

/// An object within `AWS::Redshift::RedshiftIdcApplication`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReadWriteAccess {
    /// `Authorization`, required: `Authorization`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-redshiftidcapplication-readwriteaccess.html#cfn-redshift-redshiftidcapplication-readwriteaccess-authorization)
    #[formwork(name = "Authorization", required)]
    pub authorization: Prop<Authorization>,
}

/// An object within `AWS::Redshift::RedshiftIdcApplication`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftScopeUnion {
    /// `Connect`: `Connect`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-redshiftidcapplication-redshiftscopeunion.html#cfn-redshift-redshiftidcapplication-redshiftscopeunion-connect)
    #[formwork(name = "Connect")]
    pub connect: Prop<Connect>,
}

/// An object within `AWS::Redshift::RedshiftIdcApplication`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3AccessGrantsScopeUnion {
    /// `ReadWriteAccess`: `ReadWriteAccess`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-redshiftidcapplication-s3accessgrantsscopeunion.html#cfn-redshift-redshiftidcapplication-s3accessgrantsscopeunion-readwriteaccess)
    #[formwork(name = "ReadWriteAccess")]
    pub read_write_access: Prop<ReadWriteAccess>,
}

/// An object within `AWS::Redshift::RedshiftIdcApplication`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceIntegrationsUnion {
    /// `LakeFormation`: a list; each `LakeFormationScopeUnion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-redshiftidcapplication-serviceintegrationsunion.html#cfn-redshift-redshiftidcapplication-serviceintegrationsunion-lakeformation)
    #[formwork(name = "LakeFormation")]
    pub lake_formation: Prop<Vec<LakeFormationScopeUnion>>,
    /// `Redshift`: a list; each `RedshiftScopeUnion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-redshiftidcapplication-serviceintegrationsunion.html#cfn-redshift-redshiftidcapplication-serviceintegrationsunion-redshift)
    #[formwork(name = "Redshift")]
    pub redshift: Prop<Vec<RedshiftScopeUnion>>,
    /// `S3AccessGrants`: a list; each `S3AccessGrantsScopeUnion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-redshiftidcapplication-serviceintegrationsunion.html#cfn-redshift-redshiftidcapplication-serviceintegrationsunion-s3accessgrants)
    #[formwork(name = "S3AccessGrants")]
    pub s3_access_grants: Prop<Vec<S3AccessGrantsScopeUnion>>,
}
