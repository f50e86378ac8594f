// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::APIPortal::ManagedApi` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::discovery_configuration::Tag;
pub use super::discovery_configuration::TagBuilder;

/// `AWS::APIPortal::ManagedApi`.
///
/// `Ref` gives its `ManagedApiArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-managedapi.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::APIPortal::ManagedApi", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    managed_api_arn: kinds::OtherArn = "ManagedApiArn",
    managed_api_id: kinds::ApiPortalManagedApiId = "ManagedApiId",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ApiPortalManagedApiId = "ManagedApiId",
    accepts::ApiPortalManagedApiId = "ManagedApiId",
))]
#[formwork(
    tags = "Tags", identifier("ManagedApiArn"), create_only("ApiSignature"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("apiportal:GetManagedApi"),
)]
#[non_exhaustive]
pub struct ManagedApi {
    /// `ApiSignature`, required: `ApiSignature`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-managedapi.html#cfn-apiportal-managedapi-apisignature)
    #[formwork(name = "ApiSignature", required)]
    pub api_signature: Prop<ApiSignature>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-managedapi.html#cfn-apiportal-managedapi-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::APIPortal::ManagedApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiSignature {
    /// `Hostname`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-managedapi-apisignature.html#cfn-apiportal-managedapi-apisignature-hostname)
    #[formwork(name = "Hostname", required, min_length = 1, max_length = 256)]
    pub hostname: Prop<String>,
    /// `Method`, required: `Method`. Variants: `Get`, `Post`, `Put`, `Delete`, `Patch`, `Any`, `Head`, `Options`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-managedapi-apisignature.html#cfn-apiportal-managedapi-apisignature-method)
    #[formwork(name = "Method", required)]
    pub method: Prop<Method>,
    /// `Path`, required: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-managedapi-apisignature.html#cfn-apiportal-managedapi-apisignature-path)
    #[formwork(name = "Path", required, min_length = 1, max_length = 4096)]
    pub path: Prop<String>,
    /// `Port`, required: an integer, 0 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-managedapi-apisignature.html#cfn-apiportal-managedapi-apisignature-port)
    #[formwork(name = "Port", required, min = 0, max = 65535)]
    pub port: Prop<i64>,
    /// `ResourceArn`, required: an ARN, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:[a-z0-9\-]+:[a-z0-9\-]*:([0-9]{12})?:.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-managedapi-apisignature.html#cfn-apiportal-managedapi-apisignature-resourcearn)
    #[formwork(
        name = "ResourceArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:[a-z0-9\-]+:[a-z0-9\-]*:([0-9]{12})?:.+$",
    )]
    pub resource_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::APIPortal::ManagedApi`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Method {
    /// `GET`
    #[formwork(name = "GET")]
    Get,
    /// `POST`
    #[formwork(name = "POST")]
    Post,
    /// `PUT`
    #[formwork(name = "PUT")]
    Put,
    /// `DELETE`
    #[formwork(name = "DELETE")]
    Delete,
    /// `PATCH`
    #[formwork(name = "PATCH")]
    Patch,
    /// `ANY`
    #[formwork(name = "ANY")]
    Any,
    /// `HEAD`
    #[formwork(name = "HEAD")]
    Head,
    /// `OPTIONS`
    #[formwork(name = "OPTIONS")]
    Options,
}
