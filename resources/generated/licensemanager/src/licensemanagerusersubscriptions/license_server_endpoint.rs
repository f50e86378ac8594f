// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::LicenseManagerUserSubscriptions::LicenseServerEndpoint` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::LicenseManagerUserSubscriptions::LicenseServerEndpoint`.
///
/// A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanagerusersubscriptions-licenseserverendpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::LicenseManagerUserSubscriptions::LicenseServerEndpoint")]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    license_server_endpoint_arn: kinds::OtherArn = "LicenseServerEndpointArn",
    license_server_endpoint_id: kinds::OtherId = "LicenseServerEndpointId",
    license_server_endpoint_provisioning_status: String = "LicenseServerEndpointProvisioningStatus",
    license_servers: Json = "LicenseServers",
    server_endpoint: Json = "ServerEndpoint",
    server_type: String = "ServerType",
))]
#[formwork(stands_for(
    AnyArn = "LicenseServerEndpointArn",
))]
#[formwork(
    delete_then_create, tags = "Tags",
    identifier("IdentityProviderArn", "LicenseServerEndpointArn"),
    create_only("IdentityProviderArn", "LicenseServerSettings"),
    write_only("LicenseServerSettings"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "license-manager-user-subscriptions:ListLicenseServerEndpoints",
        "license-manager-user-subscriptions:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct LicenseServerEndpoint {
    /// `IdentityProviderArn`, required: an ARN, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanagerusersubscriptions-licenseserverendpoint.html#cfn-licensemanagerusersubscriptions-licenseserverendpoint-identityproviderarn)
    #[formwork(
        name = "IdentityProviderArn", required,
        pattern = r"^arn:[a-z0-9-\.]{1,63}:license-manager-user-subscriptions:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{1,63}:[a-zA-Z0-9-\.]{1,510}/[a-zA-Z0-9-\.]{1,510}$",
    )]
    pub identity_provider_arn: Prop<AnyArn>,
    /// `LicenseServerSettings`: `LicenseServerSettings`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanagerusersubscriptions-licenseserverendpoint.html#cfn-licensemanagerusersubscriptions-licenseserverendpoint-licenseserversettings)
    #[formwork(name = "LicenseServerSettings")]
    pub license_server_settings: Prop<LicenseServerSettings>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanagerusersubscriptions-licenseserverendpoint.html#cfn-licensemanagerusersubscriptions-licenseserverendpoint-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::LicenseManagerUserSubscriptions::LicenseServerEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct CredentialsProvider {
    /// `SecretsManagerCredentialsProvider`, required: `SecretsManagerCredentialsProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanagerusersubscriptions-licenseserverendpoint-credentialsprovider.html#cfn-licensemanagerusersubscriptions-licenseserverendpoint-credentialsprovider-secretsmanagercredentialsprovider)
    #[formwork(name = "SecretsManagerCredentialsProvider", required)]
    pub secrets_manager_credentials_provider: Prop<SecretsManagerCredentialsProvider>,
}

/// An object within `AWS::LicenseManagerUserSubscriptions::LicenseServerEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct LicenseServerSettings {
    /// `ServerSettings`, required: `ServerSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanagerusersubscriptions-licenseserverendpoint-licenseserversettings.html#cfn-licensemanagerusersubscriptions-licenseserverendpoint-licenseserversettings-serversettings)
    #[formwork(name = "ServerSettings", required)]
    pub server_settings: Prop<ServerSettings>,
    /// `ServerType`, required: `ServerType`. Variants: `RdsSal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanagerusersubscriptions-licenseserverendpoint-licenseserversettings.html#cfn-licensemanagerusersubscriptions-licenseserverendpoint-licenseserversettings-servertype)
    #[formwork(name = "ServerType", required)]
    pub server_type: Prop<ServerType>,
}

/// An object within `AWS::LicenseManagerUserSubscriptions::LicenseServerEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct RdsSalSettings {
    /// `RdsSalCredentialsProvider`, required: `CredentialsProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanagerusersubscriptions-licenseserverendpoint-rdssalsettings.html#cfn-licensemanagerusersubscriptions-licenseserverendpoint-rdssalsettings-rdssalcredentialsprovider)
    #[formwork(name = "RdsSalCredentialsProvider", required)]
    pub rds_sal_credentials_provider: Prop<CredentialsProvider>,
}

/// An object within `AWS::LicenseManagerUserSubscriptions::LicenseServerEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct SecretsManagerCredentialsProvider {
    /// `SecretId`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanagerusersubscriptions-licenseserverendpoint-secretsmanagercredentialsprovider.html#cfn-licensemanagerusersubscriptions-licenseserverendpoint-secretsmanagercredentialsprovider-secretid)
    #[formwork(name = "SecretId", required, min_length = 1)]
    pub secret_id: Prop<String>,
}

/// An object within `AWS::LicenseManagerUserSubscriptions::LicenseServerEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServerSettings {
    /// `RdsSalSettings`, required: `RdsSalSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanagerusersubscriptions-licenseserverendpoint-serversettings.html#cfn-licensemanagerusersubscriptions-licenseserverendpoint-serversettings-rdssalsettings)
    #[formwork(name = "RdsSalSettings", required)]
    pub rds_sal_settings: Prop<RdsSalSettings>,
}

/// The listed values of some text within `AWS::LicenseManagerUserSubscriptions::LicenseServerEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ServerType {
    /// `RDS_SAL`
    #[formwork(name = "RDS_SAL")]
    RdsSal,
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
