// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataSync::LocationObjectStorage` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::location_azure_blob::CmkSecretConfig;
pub use super::location_azure_blob::CustomSecretConfig;
pub use super::location_azure_blob::CustomSecretConfigBuilder;
pub use super::agent::Tag;
pub use super::agent::TagBuilder;

/// `AWS::DataSync::LocationObjectStorage`.
///
/// `Ref` gives its `LocationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationobjectstorage.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::DataSync::LocationObjectStorage",
    reference = kinds::DataSyncLocationObjectStorageArn,
)]
#[formwork(attributes(
    cmk_secret_config_secret_arn: kinds::SecretArn = "CmkSecretConfig.SecretArn",
    location_arn: kinds::DataSyncLocationObjectStorageArn = "LocationArn",
    location_uri: String = "LocationUri",
    managed_secret_config: Json = "ManagedSecretConfig",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DataSyncLocationObjectStorageArn = Ref,
    accepts::DataSyncLocationEfsArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("LocationArn"), create_only("BucketName"),
    write_only("BucketName", "SecretKey", "ServerHostname", "Subdirectory"),
    read_permissions("datasync:DescribeLocationObjectStorage", "datasync:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct LocationObjectStorage {
    /// `AccessKey`: text, 1 to 200 characters, matching `^.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationobjectstorage.html#cfn-datasync-locationobjectstorage-accesskey)
    #[formwork(name = "AccessKey", min_length = 1, max_length = 200, pattern = "^.+$")]
    pub access_key: Prop<String>,
    /// `AgentArns`: a list, 1 to 8 items; each `DataSyncAgentArn`, at most 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationobjectstorage.html#cfn-datasync-locationobjectstorage-agentarns)
    #[formwork(
        name = "AgentArns", min_items = 1, max_items = 8,
        items(max_length = 128, pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):datasync:[a-z\-0-9]+:[0-9]{12}:agent/agent-[0-9a-z]{17}$"),
    )]
    pub agent_arns: Prop<Vec<accepts::DataSyncAgentArn>>,
    /// `BucketName`: text, 3 to 63 characters, matching `^[a-zA-Z0-9_\-\+\./\(\)\$\p{Zs}]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationobjectstorage.html#cfn-datasync-locationobjectstorage-bucketname)
    #[formwork(
        name = "BucketName", min_length = 3, max_length = 63,
        pattern = r"^[a-zA-Z0-9_\-\+\./\(\)\$\p{Zs}]+$",
    )]
    pub bucket_name: Prop<String>,
    /// `CmkSecretConfig`: `CmkSecretConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationobjectstorage.html#cfn-datasync-locationobjectstorage-cmksecretconfig)
    #[formwork(name = "CmkSecretConfig")]
    pub cmk_secret_config: Prop<CmkSecretConfig>,
    /// `CustomSecretConfig`: `CustomSecretConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationobjectstorage.html#cfn-datasync-locationobjectstorage-customsecretconfig)
    #[formwork(name = "CustomSecretConfig")]
    pub custom_secret_config: Prop<CustomSecretConfig>,
    /// `FederatedIdentity`: `ObjectStorageFederatedIdentityConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationobjectstorage.html#cfn-datasync-locationobjectstorage-federatedidentity)
    #[formwork(name = "FederatedIdentity")]
    pub federated_identity: Prop<ObjectStorageFederatedIdentityConfig>,
    /// `SecretKey`: text, 8 to 200 characters, matching `^.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationobjectstorage.html#cfn-datasync-locationobjectstorage-secretkey)
    #[formwork(name = "SecretKey", min_length = 8, max_length = 200, pattern = "^.+$")]
    pub secret_key: Prop<String>,
    /// `ServerCertificate`: text, at most 32768 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationobjectstorage.html#cfn-datasync-locationobjectstorage-servercertificate)
    #[formwork(name = "ServerCertificate", max_length = 32768)]
    pub server_certificate: Prop<String>,
    /// `ServerHostname`: text, at most 255 characters, matching `^(([a-zA-Z0-9\-]*[a-zA-Z0-9])\.)*([A-Za-z0-9\-]*[A-Za-z0-9])$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationobjectstorage.html#cfn-datasync-locationobjectstorage-serverhostname)
    #[formwork(
        name = "ServerHostname", max_length = 255,
        pattern = r"^(([a-zA-Z0-9\-]*[a-zA-Z0-9])\.)*([A-Za-z0-9\-]*[A-Za-z0-9])$",
    )]
    pub server_hostname: Prop<String>,
    /// `ServerPort`: an integer, 1 to 65536. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationobjectstorage.html#cfn-datasync-locationobjectstorage-serverport)
    #[formwork(name = "ServerPort", min = 1, max = 65536)]
    pub server_port: Prop<i64>,
    /// `ServerProtocol`: `ServerProtocol`. Variants: `Https`, `Http`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationobjectstorage.html#cfn-datasync-locationobjectstorage-serverprotocol)
    #[formwork(name = "ServerProtocol")]
    pub server_protocol: Prop<ServerProtocol>,
    /// `Subdirectory`: text, at most 4096 characters, matching `^[a-zA-Z0-9_\-\+\./\(\)\p{Zs}]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationobjectstorage.html#cfn-datasync-locationobjectstorage-subdirectory)
    #[formwork(name = "Subdirectory", max_length = 4096, pattern = r"^[a-zA-Z0-9_\-\+\./\(\)\p{Zs}]*$")]
    pub subdirectory: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationobjectstorage.html#cfn-datasync-locationobjectstorage-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::DataSync::LocationObjectStorage`.
#[derive(Property)]
#[non_exhaustive]
pub struct GoogleOidcConfig {
    /// `IdentityPoolName`, required: text, 4 to 32 characters, matching `^(?!gcp-)[a-z][a-z0-9-]{2,30}[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationobjectstorage-googleoidcconfig.html#cfn-datasync-locationobjectstorage-googleoidcconfig-identitypoolname)
    #[formwork(
        name = "IdentityPoolName", required, min_length = 4, max_length = 32,
        pattern = "^(?!gcp-)[a-z][a-z0-9-]{2,30}[a-z0-9]$",
    )]
    pub identity_pool_name: Prop<String>,
    /// `IdentityProviderName`, required: text, 4 to 32 characters, matching `^(?!gcp-)[a-z][a-z0-9-]{2,30}[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationobjectstorage-googleoidcconfig.html#cfn-datasync-locationobjectstorage-googleoidcconfig-identityprovidername)
    #[formwork(
        name = "IdentityProviderName", required, min_length = 4, max_length = 32,
        pattern = "^(?!gcp-)[a-z][a-z0-9-]{2,30}[a-z0-9]$",
    )]
    pub identity_provider_name: Prop<String>,
    /// `ProjectName`, required: text, 6 to 30 characters, matching `^[a-z][a-z0-9-]{4,28}[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationobjectstorage-googleoidcconfig.html#cfn-datasync-locationobjectstorage-googleoidcconfig-projectname)
    #[formwork(
        name = "ProjectName", required, min_length = 6, max_length = 30,
        pattern = "^[a-z][a-z0-9-]{4,28}[a-z0-9]$",
    )]
    pub project_name: Prop<String>,
    /// `ProjectNumber`, required: text, 1 to 20 characters, matching `^[0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationobjectstorage-googleoidcconfig.html#cfn-datasync-locationobjectstorage-googleoidcconfig-projectnumber)
    #[formwork(name = "ProjectNumber", required, min_length = 1, max_length = 20, pattern = "^[0-9]+$")]
    pub project_number: Prop<String>,
}

/// An object within `AWS::DataSync::LocationObjectStorage`.
#[derive(Property)]
#[non_exhaustive]
pub struct ObjectStorageExternalIdentityConfig {
    /// `GoogleOidc`: `GoogleOidcConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationobjectstorage-objectstorageexternalidentityconfig.html#cfn-datasync-locationobjectstorage-objectstorageexternalidentityconfig-googleoidc)
    #[formwork(name = "GoogleOidc")]
    pub google_oidc: Prop<GoogleOidcConfig>,
}

/// An object within `AWS::DataSync::LocationObjectStorage`.
#[derive(Property)]
#[non_exhaustive]
pub struct ObjectStorageFederatedIdentityConfig {
    /// `AwsIamRole`: an ARN, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationobjectstorage-objectstoragefederatedidentityconfig.html#cfn-datasync-locationobjectstorage-objectstoragefederatedidentityconfig-awsiamrole)
    #[formwork(
        name = "AwsIamRole", max_length = 2048,
        pattern = r"^(arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):iam::[0-9]{12}:role/.*|)$",
    )]
    pub aws_iam_role: Prop<AnyArn>,
    /// `ExternalIdentity`: `ObjectStorageExternalIdentityConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationobjectstorage-objectstoragefederatedidentityconfig.html#cfn-datasync-locationobjectstorage-objectstoragefederatedidentityconfig-externalidentity)
    #[formwork(name = "ExternalIdentity")]
    pub external_identity: Prop<ObjectStorageExternalIdentityConfig>,
}

/// The listed values of some text within `AWS::DataSync::LocationObjectStorage`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ServerProtocol {
    /// `HTTPS`
    #[formwork(name = "HTTPS")]
    Https,
    /// `HTTP`
    #[formwork(name = "HTTP")]
    Http,
}
