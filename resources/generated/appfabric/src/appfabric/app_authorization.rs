// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppFabric::AppAuthorization` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::AppFabric::AppAuthorization`.
///
/// `Ref` gives its `AppAuthorizationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appfabric-appauthorization.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppFabric::AppAuthorization", reference = kinds::OtherArn)]
#[formwork(attributes(
    app_authorization_arn: kinds::OtherArn = "AppAuthorizationArn",
    app_authorization_identifier: kinds::OtherId = "AppAuthorizationIdentifier",
    app_bundle_arn: String = "AppBundleArn",
    created_at: String = "CreatedAt",
    persona: String = "Persona",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("AppAuthorizationArn"),
    create_only("App", "AppBundleIdentifier", "AuthType"), write_only("Credential"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("appfabric:GetAppAuthorization", "appfabric:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AppAuthorization {
    /// `App`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appfabric-appauthorization.html#cfn-appfabric-appauthorization-app)
    #[formwork(name = "App", required, min_length = 1, max_length = 255)]
    pub app: Prop<String>,
    /// `AppBundleIdentifier`, required: `AppFabricAppBundleArn`, 1 to 1011 characters, matching `^arn:.+$|^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appfabric-appauthorization.html#cfn-appfabric-appauthorization-appbundleidentifier)
    #[formwork(
        name = "AppBundleIdentifier", required, min_length = 1, max_length = 1011,
        pattern = "^arn:.+$|^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub app_bundle_identifier: Prop<accepts::AppFabricAppBundleArn>,
    /// `AuthType`, required: `AuthType`. Variants: `Oauth2`, `ApiKey`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appfabric-appauthorization.html#cfn-appfabric-appauthorization-authtype)
    #[formwork(name = "AuthType", required)]
    pub auth_type: Prop<AuthType>,
    /// `Credential`: `Credential`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appfabric-appauthorization.html#cfn-appfabric-appauthorization-credential)
    #[formwork(name = "Credential")]
    pub credential: Prop<Credential>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appfabric-appauthorization.html#cfn-appfabric-appauthorization-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Tenant`, required: `Tenant`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appfabric-appauthorization.html#cfn-appfabric-appauthorization-tenant)
    #[formwork(name = "Tenant", required)]
    pub tenant: Prop<Tenant>,
}

/// An object within `AWS::AppFabric::AppAuthorization`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiKeyCredential {
    /// `ApiKey`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appfabric-appauthorization-apikeycredential.html#cfn-appfabric-appauthorization-apikeycredential-apikey)
    #[formwork(name = "ApiKey", required, min_length = 1, max_length = 2048)]
    pub api_key: Prop<String>,
}

/// The listed values of some text within `AWS::AppFabric::AppAuthorization`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthType {
    /// `oauth2`
    #[formwork(name = "oauth2")]
    Oauth2,
    /// `apiKey`
    #[formwork(name = "apiKey")]
    ApiKey,
}

/// An object within `AWS::AppFabric::AppAuthorization`.
#[derive(Property)]
#[non_exhaustive]
pub struct Credential {
    /// `ApiKeyCredential`: `ApiKeyCredential`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appfabric-appauthorization-credential.html#cfn-appfabric-appauthorization-credential-apikeycredential)
    #[formwork(name = "ApiKeyCredential")]
    pub api_key_credential: Prop<ApiKeyCredential>,
    /// `Oauth2Credential`: `Oauth2Credential`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appfabric-appauthorization-credential.html#cfn-appfabric-appauthorization-credential-oauth2credential)
    #[formwork(name = "Oauth2Credential")]
    pub oauth2_credential: Prop<Oauth2Credential>,
}

/// An object within `AWS::AppFabric::AppAuthorization`.
#[derive(Property)]
#[non_exhaustive]
pub struct Oauth2Credential {
    /// `ClientId`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appfabric-appauthorization-oauth2credential.html#cfn-appfabric-appauthorization-oauth2credential-clientid)
    #[formwork(name = "ClientId", required, min_length = 1, max_length = 2048)]
    pub client_id: Prop<String>,
    /// `ClientSecret`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appfabric-appauthorization-oauth2credential.html#cfn-appfabric-appauthorization-oauth2credential-clientsecret)
    #[formwork(name = "ClientSecret", required, min_length = 1, max_length = 2048)]
    pub client_secret: Prop<String>,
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

/// An object within `AWS::AppFabric::AppAuthorization`.
#[derive(Property)]
#[non_exhaustive]
pub struct Tenant {
    /// `TenantDisplayName`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appfabric-appauthorization-tenant.html#cfn-appfabric-appauthorization-tenant-tenantdisplayname)
    #[formwork(name = "TenantDisplayName", required, min_length = 1, max_length = 2048)]
    pub tenant_display_name: Prop<String>,
    /// `TenantIdentifier`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appfabric-appauthorization-tenant.html#cfn-appfabric-appauthorization-tenant-tenantidentifier)
    #[formwork(name = "TenantIdentifier", required, min_length = 1, max_length = 1024)]
    pub tenant_identifier: Prop<String>,
}
