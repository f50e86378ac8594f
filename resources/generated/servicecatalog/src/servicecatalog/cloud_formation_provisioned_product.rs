// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ServiceCatalog::CloudFormationProvisionedProduct` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::cloud_formation_product::Tag;
pub use super::cloud_formation_product::TagBuilder;

/// `AWS::ServiceCatalog::CloudFormationProvisionedProduct`.
///
/// `Ref` gives its `ProvisionedProductId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationprovisionedproduct.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::ServiceCatalog::CloudFormationProvisionedProduct",
    reference = kinds::ServiceCatalogCloudFormationProvisionedProductId,
)]
#[formwork(attributes(
    cloudformation_stack_arn: String = "CloudformationStackArn",
    outputs: Json = "Outputs",
    provisioned_product_id: kinds::ServiceCatalogCloudFormationProvisionedProductId = "ProvisionedProductId",
    record_id: String = "RecordId",
))]
#[formwork(stands_for(
    kinds::ServiceCatalogCloudFormationProvisionedProductId = Ref,
    accepts::ServiceCatalogCloudFormationProductIdOrSimilar = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ProvisionedProductId"),
    create_only("NotificationArns", "ProvisionedProductName"),
    absent_from("ap-east-2", "ap-southeast-5", "ap-southeast-7", "mx-central-1"),
    read_permissions(
        "servicecatalog:describeProvisionedProduct", "servicecatalog:describeRecord",
        "servicecatalog:DescribeProduct", "servicecatalog:ListTagsForResource",
        "cloudformation:ListStacks", "cloudformation:DescribeStacks",
    ),
)]
#[non_exhaustive]
pub struct CloudFormationProvisionedProduct {
    /// `AcceptLanguage`: `AcceptLanguage`. Variants: `En`, `Jp`, `Zh`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationprovisionedproduct.html#cfn-servicecatalog-cloudformationprovisionedproduct-acceptlanguage)
    #[formwork(name = "AcceptLanguage")]
    pub accept_language: Prop<AcceptLanguage>,
    /// `NotificationArns`: a list without repeats, at most 5 items; each an ARN, matching `^arn:aws[a-z\-]*:sns:[a-z0-9\-]+:[0-9]{12}:[a-zA-Z0-9\-_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationprovisionedproduct.html#cfn-servicecatalog-cloudformationprovisionedproduct-notificationarns)
    #[formwork(
        name = "NotificationArns", max_items = 5, unique_items,
        items(pattern = r"^arn:aws[a-z\-]*:sns:[a-z0-9\-]+:[0-9]{12}:[a-zA-Z0-9\-_]+$"),
    )]
    pub notification_arns: Prop<Vec<AnyArn>>,
    /// `PathId`: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationprovisionedproduct.html#cfn-servicecatalog-cloudformationprovisionedproduct-pathid)
    #[formwork(name = "PathId", min_length = 1, max_length = 100)]
    pub path_id: Prop<String>,
    /// `PathName`: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationprovisionedproduct.html#cfn-servicecatalog-cloudformationprovisionedproduct-pathname)
    #[formwork(name = "PathName", min_length = 1, max_length = 100)]
    pub path_name: Prop<String>,
    /// `ProductId`: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationprovisionedproduct.html#cfn-servicecatalog-cloudformationprovisionedproduct-productid)
    #[formwork(name = "ProductId", min_length = 1, max_length = 100)]
    pub product_id: Prop<String>,
    /// `ProductName`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationprovisionedproduct.html#cfn-servicecatalog-cloudformationprovisionedproduct-productname)
    #[formwork(name = "ProductName", min_length = 1, max_length = 128)]
    pub product_name: Prop<String>,
    /// `ProvisionedProductName`: text, 1 to 128 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationprovisionedproduct.html#cfn-servicecatalog-cloudformationprovisionedproduct-provisionedproductname)
    #[formwork(name = "ProvisionedProductName", min_length = 1, max_length = 128)]
    pub provisioned_product_name: Prop<String>,
    /// `ProvisioningArtifactId`: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationprovisionedproduct.html#cfn-servicecatalog-cloudformationprovisionedproduct-provisioningartifactid)
    #[formwork(name = "ProvisioningArtifactId", min_length = 1, max_length = 100)]
    pub provisioning_artifact_id: Prop<String>,
    /// `ProvisioningArtifactName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationprovisionedproduct.html#cfn-servicecatalog-cloudformationprovisionedproduct-provisioningartifactname)
    #[formwork(name = "ProvisioningArtifactName")]
    pub provisioning_artifact_name: Prop<String>,
    /// `ProvisioningParameters`: a list; each `ProvisioningParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationprovisionedproduct.html#cfn-servicecatalog-cloudformationprovisionedproduct-provisioningparameters)
    #[formwork(name = "ProvisioningParameters")]
    pub provisioning_parameters: Prop<Vec<ProvisioningParameter>>,
    /// `ProvisioningPreferences`: `ProvisioningPreferences`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationprovisionedproduct.html#cfn-servicecatalog-cloudformationprovisionedproduct-provisioningpreferences)
    #[formwork(name = "ProvisioningPreferences")]
    pub provisioning_preferences: Prop<ProvisioningPreferences>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationprovisionedproduct.html#cfn-servicecatalog-cloudformationprovisionedproduct-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::ServiceCatalog::CloudFormationProvisionedProduct` and
/// others.
#[derive(Enum)]
#[non_exhaustive]
pub enum AcceptLanguage {
    /// `en`
    #[formwork(name = "en")]
    En,
    /// `jp`
    #[formwork(name = "jp")]
    Jp,
    /// `zh`
    #[formwork(name = "zh")]
    Zh,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct ProvisioningParameter {
    /// `Key`, required: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicecatalog-cloudformationprovisionedproduct-provisioningparameter.html#cfn-servicecatalog-cloudformationprovisionedproduct-provisioningparameter-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 1000)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicecatalog-cloudformationprovisionedproduct-provisioningparameter.html#cfn-servicecatalog-cloudformationprovisionedproduct-provisioningparameter-value)
    #[formwork(name = "Value", required, max_length = 4096)]
    pub value: Prop<String>,
}

/// An object within `AWS::ServiceCatalog::CloudFormationProvisionedProduct`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProvisioningPreferences {
    /// `StackSetAccounts`: a list without repeats; each text, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicecatalog-cloudformationprovisionedproduct-provisioningpreferences.html#cfn-servicecatalog-cloudformationprovisionedproduct-provisioningpreferences-stacksetaccounts)
    #[formwork(name = "StackSetAccounts", unique_items, items(pattern = "^[0-9]{12}$"))]
    pub stack_set_accounts: Prop<Vec<String>>,
    /// `StackSetFailureToleranceCount`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicecatalog-cloudformationprovisionedproduct-provisioningpreferences.html#cfn-servicecatalog-cloudformationprovisionedproduct-provisioningpreferences-stacksetfailuretolerancecount)
    #[formwork(name = "StackSetFailureToleranceCount", min = 0)]
    pub stack_set_failure_tolerance_count: Prop<i64>,
    /// `StackSetFailureTolerancePercentage`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicecatalog-cloudformationprovisionedproduct-provisioningpreferences.html#cfn-servicecatalog-cloudformationprovisionedproduct-provisioningpreferences-stacksetfailuretolerancepercentage)
    #[formwork(name = "StackSetFailureTolerancePercentage", min = 0, max = 100)]
    pub stack_set_failure_tolerance_percentage: Prop<i64>,
    /// `StackSetMaxConcurrencyCount`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicecatalog-cloudformationprovisionedproduct-provisioningpreferences.html#cfn-servicecatalog-cloudformationprovisionedproduct-provisioningpreferences-stacksetmaxconcurrencycount)
    #[formwork(name = "StackSetMaxConcurrencyCount", min = 1)]
    pub stack_set_max_concurrency_count: Prop<i64>,
    /// `StackSetMaxConcurrencyPercentage`: an integer, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicecatalog-cloudformationprovisionedproduct-provisioningpreferences.html#cfn-servicecatalog-cloudformationprovisionedproduct-provisioningpreferences-stacksetmaxconcurrencypercentage)
    #[formwork(name = "StackSetMaxConcurrencyPercentage", min = 1, max = 100)]
    pub stack_set_max_concurrency_percentage: Prop<i64>,
    /// `StackSetOperationType`: `StackSetOperationType`. Variants: `Create`, `Update`, `Delete`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicecatalog-cloudformationprovisionedproduct-provisioningpreferences.html#cfn-servicecatalog-cloudformationprovisionedproduct-provisioningpreferences-stacksetoperationtype)
    #[formwork(name = "StackSetOperationType")]
    pub stack_set_operation_type: Prop<StackSetOperationType>,
    /// `StackSetRegions`: a list without repeats; each text, matching `^[a-z]{2}-([a-z]+-)+[1-9]`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicecatalog-cloudformationprovisionedproduct-provisioningpreferences.html#cfn-servicecatalog-cloudformationprovisionedproduct-provisioningpreferences-stacksetregions)
    #[formwork(name = "StackSetRegions", unique_items, items(pattern = "^[a-z]{2}-([a-z]+-)+[1-9]"))]
    pub stack_set_regions: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::ServiceCatalog::CloudFormationProvisionedProduct`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StackSetOperationType {
    /// `CREATE`
    #[formwork(name = "CREATE")]
    Create,
    /// `UPDATE`
    #[formwork(name = "UPDATE")]
    Update,
    /// `DELETE`
    #[formwork(name = "DELETE")]
    Delete,
}
