// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::APIPortal::ProductApiPage` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::portal::NoneValue;
pub use super::discovery_configuration::Tag;
pub use super::discovery_configuration::TagBuilder;

/// `AWS::APIPortal::ProductApiPage`.
///
/// `Ref` gives its `ProductApiPageArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-productapipage.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::APIPortal::ProductApiPage", reference = kinds::ApiPortalProductApiPageArn)]
#[formwork(attributes(
    api_id: Json = "ApiId",
    display_content_api_url: String = "DisplayContent.ApiUrl",
    display_content_body: String = "DisplayContent.Body",
    display_content_operation_name: String = "DisplayContent.OperationName",
    product_api_page_arn: kinds::ApiPortalProductApiPageArn = "ProductApiPageArn",
    product_api_page_id: kinds::OtherId = "ProductApiPageId",
    status: String = "Status",
    status_exception_exception: String = "StatusException.Exception",
    status_exception_message: String = "StatusException.Message",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ApiPortalProductApiPageArn = Ref,
    accepts::ApiPortalProductApiPageArn = Ref,
    accepts::ApiPortalProductPageArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ProductApiPageArn"), create_only("ManagedApiId", "ProductId"),
    write_only("DisplayContent/None", "DisplayContent/Overrides", "ManagedApiId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("apiportal:GetProductApiPage"),
)]
#[non_exhaustive]
pub struct ProductApiPage {
    /// `DisplayContent`: `DisplayContent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-productapipage.html#cfn-apiportal-productapipage-displaycontent)
    #[formwork(name = "DisplayContent")]
    pub display_content: Prop<DisplayContent>,
    /// `ManagedApiId`: `ApiPortalManagedApiId`, 10 to 30 characters, matching `^[a-z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-productapipage.html#cfn-apiportal-productapipage-managedapiid)
    #[formwork(name = "ManagedApiId", min_length = 10, max_length = 30, pattern = "^[a-z0-9]+$")]
    pub managed_api_id: Prop<accepts::ApiPortalManagedApiId>,
    /// `ProductId`, required: `ApiPortalProductId`, 10 to 30 characters, matching `^[a-z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-productapipage.html#cfn-apiportal-productapipage-productid)
    #[formwork(name = "ProductId", required, min_length = 10, max_length = 30, pattern = "^[a-z0-9]+$")]
    pub product_id: Prop<accepts::ApiPortalProductId>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-productapipage.html#cfn-apiportal-productapipage-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TryItState`: `TryItState`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-productapipage.html#cfn-apiportal-productapipage-tryitstate)
    #[formwork(name = "TryItState")]
    pub try_it_state: Prop<TryItState>,
}

/// An object within `AWS::APIPortal::ProductApiPage`.
#[derive(Property)]
#[non_exhaustive]
pub struct DisplayContent {
    /// `None`: `NoneValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-productapipage-displaycontent.html#cfn-apiportal-productapipage-displaycontent-none)
    #[formwork(name = "None")]
    pub none: Prop<NoneValue>,
    /// `Overrides`: `DisplayContentOverrides`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-productapipage-displaycontent.html#cfn-apiportal-productapipage-displaycontent-overrides)
    #[formwork(name = "Overrides")]
    pub overrides: Prop<DisplayContentOverrides>,
}

/// An object within `AWS::APIPortal::ProductApiPage`.
#[derive(Property)]
#[non_exhaustive]
pub struct DisplayContentOverrides {
    /// `ApiUrl`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-productapipage-displaycontentoverrides.html#cfn-apiportal-productapipage-displaycontentoverrides-apiurl)
    #[formwork(name = "ApiUrl", min_length = 1, max_length = 1024)]
    pub api_url: Prop<String>,
    /// `Body`: text, 1 to 32768 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-productapipage-displaycontentoverrides.html#cfn-apiportal-productapipage-displaycontentoverrides-body)
    #[formwork(name = "Body", min_length = 1, max_length = 32768)]
    pub body: Prop<String>,
    /// `OperationName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-productapipage-displaycontentoverrides.html#cfn-apiportal-productapipage-displaycontentoverrides-operationname)
    #[formwork(name = "OperationName", min_length = 1, max_length = 255)]
    pub operation_name: Prop<String>,
}

/// The listed values of some text within `AWS::APIPortal::ProductApiPage`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TryItState {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}
