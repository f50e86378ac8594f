// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::Project` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::Project`.
///
/// Set exactly one of `ServiceCatalogProvisioningDetails`, `TemplateProviderDetails`.
///
/// `Ref` gives its `ProjectArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-project.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::Project", reference = kinds::OtherArn)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    project_arn: kinds::OtherArn = "ProjectArn",
    project_id: kinds::OtherId = "ProjectId",
    project_status: String = "ProjectStatus",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ProjectArn"), physical_name("ProjectName"),
    create_only(
        "ProjectDescription", "ProjectName", "ServiceCatalogProvisioningDetails", "Tags",
        "TemplateProviderDetails",
    ),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "eu-central-2", "mx-central-1", "us-gov-east-1",
    ),
    read_permissions("sagemaker:DescribeProject", "sagemaker:ListTags"),
)]
#[formwork(exactly_one_of("ServiceCatalogProvisioningDetails", "TemplateProviderDetails"))]
#[non_exhaustive]
pub struct Project {
    /// `ProjectDescription`: text, at most 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-project.html#cfn-sagemaker-project-projectdescription)
    #[formwork(name = "ProjectDescription", max_length = 1024)]
    pub project_description: Prop<String>,
    /// `ProjectName`, required: text, 1 to 32 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-project.html#cfn-sagemaker-project-projectname)
    #[formwork(
        name = "ProjectName", required, min_length = 1, max_length = 32,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub project_name: Prop<String>,
    /// `ServiceCatalogProvisionedProductDetails`: `ServiceCatalogProvisionedProductDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-project.html#cfn-sagemaker-project-servicecatalogprovisionedproductdetails)
    #[formwork(name = "ServiceCatalogProvisionedProductDetails")]
    pub service_catalog_provisioned_product_details: Prop<ServiceCatalogProvisionedProductDetails>,
    /// `ServiceCatalogProvisioningDetails`: `ServiceCatalogProvisioningDetails`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-project.html#cfn-sagemaker-project-servicecatalogprovisioningdetails)
    #[formwork(name = "ServiceCatalogProvisioningDetails")]
    pub service_catalog_provisioning_details: Prop<ServiceCatalogProvisioningDetails>,
    /// `Tags`: a list, at most 40 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-project.html#cfn-sagemaker-project-tags)
    #[formwork(name = "Tags", max_items = 40)]
    pub tags: Prop<Vec<Tag>>,
    /// `TemplateProviderDetails`: a list, exactly 1 item; each `TemplateProviderDetail`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-project.html#cfn-sagemaker-project-templateproviderdetails)
    #[formwork(name = "TemplateProviderDetails", min_items = 1, max_items = 1)]
    pub template_provider_details: Prop<Vec<TemplateProviderDetail>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct CfnStackParameter {
    /// `Key`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-project-cfnstackparameter.html#cfn-sagemaker-project-cfnstackparameter-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 255)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-project-cfnstackparameter.html#cfn-sagemaker-project-cfnstackparameter-value)
    #[formwork(name = "Value", required, max_length = 4096)]
    pub value: Prop<String>,
}

/// An object within `AWS::SageMaker::Project`.
#[derive(Property)]
#[non_exhaustive]
pub struct CfnTemplateProviderDetail {
    /// `Parameters`: a list, at most 180 items; each `CfnStackParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-project-cfntemplateproviderdetail.html#cfn-sagemaker-project-cfntemplateproviderdetail-parameters)
    #[formwork(name = "Parameters", max_items = 180)]
    pub parameters: Prop<Vec<CfnStackParameter>>,
    /// `RoleARN`: `RoleArn`, 20 to 2048 characters, matching `arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-project-cfntemplateproviderdetail.html#cfn-sagemaker-project-cfntemplateproviderdetail-rolearn)
    #[formwork(
        name = "RoleARN", min_length = 20, max_length = 2048,
        pattern = r"arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `TemplateName`, required: text, 1 to 32 characters, matching `(?=.{1,32}$)[a-zA-Z0-9](-*[a-zA-Z0-9])*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-project-cfntemplateproviderdetail.html#cfn-sagemaker-project-cfntemplateproviderdetail-templatename)
    #[formwork(
        name = "TemplateName", required, min_length = 1, max_length = 32,
        pattern = "(?=.{1,32}$)[a-zA-Z0-9](-*[a-zA-Z0-9])*",
    )]
    pub template_name: Prop<String>,
    /// `TemplateURL`, required: text, 1 to 1024 characters, matching `(?=.{1,1024}$)(https)://([^/]+)/(.+)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-project-cfntemplateproviderdetail.html#cfn-sagemaker-project-cfntemplateproviderdetail-templateurl)
    #[formwork(
        name = "TemplateURL", required, min_length = 1, max_length = 1024,
        pattern = "(?=.{1,1024}$)(https)://([^/]+)/(.+)",
    )]
    pub template_url: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct ProvisioningParameter {
    /// `Key`, required: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-project-provisioningparameter.html#cfn-sagemaker-project-provisioningparameter-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 1000)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-project-provisioningparameter.html#cfn-sagemaker-project-provisioningparameter-value)
    #[formwork(name = "Value", required, max_length = 4096)]
    pub value: Prop<String>,
}

/// An object within `AWS::SageMaker::Project`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceCatalogProvisionedProductDetails {
    /// `ProvisionedProductId`: text, 1 to 100 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-project-servicecatalogprovisionedproductdetails.html#cfn-sagemaker-project-servicecatalogprovisionedproductdetails-provisionedproductid)
    #[formwork(
        name = "ProvisionedProductId", min_length = 1, max_length = 100,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub provisioned_product_id: Prop<String>,
    /// `ProvisionedProductStatusMessage`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-project-servicecatalogprovisionedproductdetails.html#cfn-sagemaker-project-servicecatalogprovisionedproductdetails-provisionedproductstatusmessage)
    #[formwork(name = "ProvisionedProductStatusMessage")]
    pub provisioned_product_status_message: Prop<String>,
}

/// An object within `AWS::SageMaker::Project`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceCatalogProvisioningDetails {
    /// `PathId`: text, 1 to 100 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-project-servicecatalogprovisioningdetails.html#cfn-sagemaker-project-servicecatalogprovisioningdetails-pathid)
    #[formwork(
        name = "PathId", min_length = 1, max_length = 100,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub path_id: Prop<String>,
    /// `ProductId`, required: text, 1 to 100 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-project-servicecatalogprovisioningdetails.html#cfn-sagemaker-project-servicecatalogprovisioningdetails-productid)
    #[formwork(
        name = "ProductId", required, min_length = 1, max_length = 100,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub product_id: Prop<String>,
    /// `ProvisioningArtifactId`: text, 1 to 100 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-project-servicecatalogprovisioningdetails.html#cfn-sagemaker-project-servicecatalogprovisioningdetails-provisioningartifactid)
    #[formwork(
        name = "ProvisioningArtifactId", min_length = 1, max_length = 100,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub provisioning_artifact_id: Prop<String>,
    /// `ProvisioningParameters`: a list; each `ProvisioningParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-project-servicecatalogprovisioningdetails.html#cfn-sagemaker-project-servicecatalogprovisioningdetails-provisioningparameters)
    #[formwork(name = "ProvisioningParameters")]
    pub provisioning_parameters: Prop<Vec<ProvisioningParameter>>,
}

/// An object within `AWS::SageMaker::Project`.
#[derive(Property)]
#[non_exhaustive]
pub struct TemplateProviderDetail {
    /// `CfnTemplateProviderDetail`, required: `CfnTemplateProviderDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-project-templateproviderdetail.html#cfn-sagemaker-project-templateproviderdetail-cfntemplateproviderdetail)
    #[formwork(name = "CfnTemplateProviderDetail", required)]
    pub cfn_template_provider_detail: Prop<CfnTemplateProviderDetail>,
}
