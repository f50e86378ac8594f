// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ServiceCatalog::CloudFormationProduct` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::ServiceCatalog::CloudFormationProduct`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationproduct.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::ServiceCatalog::CloudFormationProduct",
    reference = kinds::ServiceCatalogCloudFormationProductId,
)]
#[formwork(attributes(
    id: kinds::ServiceCatalogCloudFormationProductId = "Id",
    product_name: kinds::OtherId = "ProductName",
    provisioning_artifact_ids: String = "ProvisioningArtifactIds",
    provisioning_artifact_names: String = "ProvisioningArtifactNames",
))]
#[formwork(stands_for(
    kinds::ServiceCatalogCloudFormationProductId = Ref,
    accepts::ServiceCatalogCloudFormationProductIdOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    write_only(
        "AcceptLanguage", "ProvisioningArtifactParameters/*/DisableTemplateValidation",
        "ReplaceProvisioningArtifacts",
    ),
    absent_from("ap-east-2", "ap-southeast-5", "ap-southeast-7", "mx-central-1"),
    read_permissions(
        "servicecatalog:DescribeProductAsAdmin", "servicecatalog:DescribeProvisioningArtifact",
        "servicecatalog:ListTagsForResource", "servicecatalog:ListProvisioningArtifacts", "s3:GetObject",
    ),
)]
#[non_exhaustive]
pub struct CloudFormationProduct {
    /// `AcceptLanguage`: text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationproduct.html#cfn-servicecatalog-cloudformationproduct-acceptlanguage)
    #[formwork(name = "AcceptLanguage", max_length = 100)]
    pub accept_language: Prop<String>,
    /// `Description`: text, at most 8191 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationproduct.html#cfn-servicecatalog-cloudformationproduct-description)
    #[formwork(name = "Description", max_length = 8191)]
    pub description: Prop<String>,
    /// `Distributor`: text, at most 8191 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationproduct.html#cfn-servicecatalog-cloudformationproduct-distributor)
    #[formwork(name = "Distributor", max_length = 8191)]
    pub distributor: Prop<String>,
    /// `Name`, required: text, at most 8191 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationproduct.html#cfn-servicecatalog-cloudformationproduct-name)
    #[formwork(name = "Name", required, max_length = 8191)]
    pub name: Prop<String>,
    /// `Owner`, required: text, at most 8191 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationproduct.html#cfn-servicecatalog-cloudformationproduct-owner)
    #[formwork(name = "Owner", required, max_length = 8191)]
    pub owner: Prop<String>,
    /// `ProductType`: `ProductType`. Variants: `CloudFormationTemplate`, `MarketplaceAmi`, `MarketplaceCar`, `TerraformOpenSource`, `TerraformCloud`, `External`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationproduct.html#cfn-servicecatalog-cloudformationproduct-producttype)
    #[formwork(name = "ProductType")]
    pub product_type: Prop<ProductType>,
    /// `ProvisioningArtifactParameters`: a list; each `ProvisioningArtifactProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationproduct.html#cfn-servicecatalog-cloudformationproduct-provisioningartifactparameters)
    #[formwork(name = "ProvisioningArtifactParameters")]
    pub provisioning_artifact_parameters: Prop<Vec<ProvisioningArtifactProperties>>,
    /// `ReplaceProvisioningArtifacts`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationproduct.html#cfn-servicecatalog-cloudformationproduct-replaceprovisioningartifacts)
    #[formwork(name = "ReplaceProvisioningArtifacts")]
    pub replace_provisioning_artifacts: Prop<bool>,
    /// `SourceConnection`: `SourceConnection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationproduct.html#cfn-servicecatalog-cloudformationproduct-sourceconnection)
    #[formwork(name = "SourceConnection")]
    pub source_connection: Prop<SourceConnection>,
    /// `SupportDescription`: text, at most 8191 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationproduct.html#cfn-servicecatalog-cloudformationproduct-supportdescription)
    #[formwork(name = "SupportDescription", max_length = 8191)]
    pub support_description: Prop<String>,
    /// `SupportEmail`: text, at most 254 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationproduct.html#cfn-servicecatalog-cloudformationproduct-supportemail)
    #[formwork(name = "SupportEmail", max_length = 254)]
    pub support_email: Prop<String>,
    /// `SupportUrl`: text, at most 2083 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationproduct.html#cfn-servicecatalog-cloudformationproduct-supporturl)
    #[formwork(name = "SupportUrl", max_length = 2083)]
    pub support_url: Prop<String>,
    /// `Tags`: a list, at most 20 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-cloudformationproduct.html#cfn-servicecatalog-cloudformationproduct-tags)
    #[formwork(name = "Tags", max_items = 20)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::ServiceCatalog::CloudFormationProduct`.
#[derive(Property)]
#[non_exhaustive]
pub struct CodeStarParameters {
    /// `ArtifactPath`, required: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicecatalog-cloudformationproduct-codestarparameters.html#cfn-servicecatalog-cloudformationproduct-codestarparameters-artifactpath)
    #[formwork(name = "ArtifactPath", required, min_length = 1, max_length = 4096)]
    pub artifact_path: Prop<String>,
    /// `Branch`, required: text, 1 to 250 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicecatalog-cloudformationproduct-codestarparameters.html#cfn-servicecatalog-cloudformationproduct-codestarparameters-branch)
    #[formwork(name = "Branch", required, min_length = 1, max_length = 250)]
    pub branch: Prop<String>,
    /// `ConnectionArn`, required: an ARN, 1 to 1224 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicecatalog-cloudformationproduct-codestarparameters.html#cfn-servicecatalog-cloudformationproduct-codestarparameters-connectionarn)
    #[formwork(
        name = "ConnectionArn", required, min_length = 1, max_length = 1224,
        pattern = "^arn:[a-z0-9][-.a-z0-9]{0,62}:codestar-connections:([a-z0-9][-.a-z0-9]{0,62})?:([a-z0-9][-.a-z0-9]{0,62})?:[^/].{0,1023}$",
    )]
    pub connection_arn: Prop<AnyArn>,
    /// `Repository`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicecatalog-cloudformationproduct-codestarparameters.html#cfn-servicecatalog-cloudformationproduct-codestarparameters-repository)
    #[formwork(name = "Repository", required, min_length = 1, max_length = 100)]
    pub repository: Prop<String>,
}

/// The listed values of some text within `AWS::ServiceCatalog::CloudFormationProduct`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProductType {
    /// `CLOUD_FORMATION_TEMPLATE`
    #[formwork(name = "CLOUD_FORMATION_TEMPLATE")]
    CloudFormationTemplate,
    /// `MARKETPLACE_AMI`
    #[formwork(name = "MARKETPLACE_AMI")]
    MarketplaceAmi,
    /// `MARKETPLACE_CAR`
    #[formwork(name = "MARKETPLACE_CAR")]
    MarketplaceCar,
    /// `TERRAFORM_OPEN_SOURCE`
    #[formwork(name = "TERRAFORM_OPEN_SOURCE")]
    TerraformOpenSource,
    /// `TERRAFORM_CLOUD`
    #[formwork(name = "TERRAFORM_CLOUD")]
    TerraformCloud,
    /// `EXTERNAL`
    #[formwork(name = "EXTERNAL")]
    External,
}

/// An object within `AWS::ServiceCatalog::CloudFormationProduct`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProvisioningArtifactProperties {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicecatalog-cloudformationproduct-provisioningartifactproperties.html#cfn-servicecatalog-cloudformationproduct-provisioningartifactproperties-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `DisableTemplateValidation`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicecatalog-cloudformationproduct-provisioningartifactproperties.html#cfn-servicecatalog-cloudformationproduct-provisioningartifactproperties-disabletemplatevalidation)
    #[formwork(name = "DisableTemplateValidation")]
    pub disable_template_validation: Prop<bool>,
    /// `Info`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicecatalog-cloudformationproduct-provisioningartifactproperties.html#cfn-servicecatalog-cloudformationproduct-provisioningartifactproperties-info)
    #[formwork(name = "Info", required)]
    pub info: Prop<Json>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicecatalog-cloudformationproduct-provisioningartifactproperties.html#cfn-servicecatalog-cloudformationproduct-provisioningartifactproperties-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Type`: `ProvisioningArtifactPropertiesType`. Variants: `CloudFormationTemplate`, `MarketplaceAmi`, `MarketplaceCar`, `TerraformOpenSource`, `TerraformCloud`, `External`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicecatalog-cloudformationproduct-provisioningartifactproperties.html#cfn-servicecatalog-cloudformationproduct-provisioningartifactproperties-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<ProvisioningArtifactPropertiesType>,
}

/// The listed values of some text within `AWS::ServiceCatalog::CloudFormationProduct`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProvisioningArtifactPropertiesType {
    /// `CLOUD_FORMATION_TEMPLATE`
    #[formwork(name = "CLOUD_FORMATION_TEMPLATE")]
    CloudFormationTemplate,
    /// `MARKETPLACE_AMI`
    #[formwork(name = "MARKETPLACE_AMI")]
    MarketplaceAmi,
    /// `MARKETPLACE_CAR`
    #[formwork(name = "MARKETPLACE_CAR")]
    MarketplaceCar,
    /// `TERRAFORM_OPEN_SOURCE`
    #[formwork(name = "TERRAFORM_OPEN_SOURCE")]
    TerraformOpenSource,
    /// `TERRAFORM_CLOUD`
    #[formwork(name = "TERRAFORM_CLOUD")]
    TerraformCloud,
    /// `EXTERNAL`
    #[formwork(name = "EXTERNAL")]
    External,
}

/// An object within `AWS::ServiceCatalog::CloudFormationProduct`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceConnection {
    /// `ConnectionParameters`, required: `SourceConnectionConnectionParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicecatalog-cloudformationproduct-sourceconnection.html#cfn-servicecatalog-cloudformationproduct-sourceconnection-connectionparameters)
    #[formwork(name = "ConnectionParameters", required)]
    pub connection_parameters: Prop<SourceConnectionConnectionParameters>,
    /// `Type`, required: `SourceConnectionType`. Variants: `Codestar`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicecatalog-cloudformationproduct-sourceconnection.html#cfn-servicecatalog-cloudformationproduct-sourceconnection-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<SourceConnectionType>,
}

/// An object within `AWS::ServiceCatalog::CloudFormationProduct`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceConnectionConnectionParameters {
    /// `CodeStar`: `CodeStarParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicecatalog-cloudformationproduct-connectionparameters.html#cfn-servicecatalog-cloudformationproduct-connectionparameters-codestar)
    #[formwork(name = "CodeStar")]
    pub code_star: Prop<CodeStarParameters>,
}

/// The listed values of some text within `AWS::ServiceCatalog::CloudFormationProduct`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SourceConnectionType {
    /// `CODESTAR`
    #[formwork(name = "CODESTAR")]
    Codestar,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Value", required, min_length = 1, max_length = 256,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub value: Prop<String>,
}
