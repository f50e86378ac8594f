// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ServiceCatalog::ServiceActionAssociation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::ServiceCatalog::ServiceActionAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-serviceactionassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ServiceCatalog::ServiceActionAssociation")]
#[formwork(
    identifier("ProductId", "ProvisioningArtifactId", "ServiceActionId"),
    physical_name("ProductId", "ProvisioningArtifactId", "ServiceActionId"),
    create_only("ProductId", "ProvisioningArtifactId", "ServiceActionId"),
    absent_from("ap-east-2", "ap-southeast-5", "ap-southeast-7", "mx-central-1"),
    read_permissions("servicecatalog:ListServiceActionsForProvisioningArtifact"),
)]
#[non_exhaustive]
pub struct ServiceActionAssociation {
    /// `ProductId`, required: `ServiceCatalogCloudFormationProductId` or `ServiceCatalogCloudFormationProvisionedProductId`, 1 to 100 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9_-]{1,99}\Z`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-serviceactionassociation.html#cfn-servicecatalog-serviceactionassociation-productid)
    #[formwork(
        name = "ProductId", required, min_length = 1, max_length = 100,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9_-]{1,99}\Z",
    )]
    pub product_id: Prop<accepts::ServiceCatalogCloudFormationProductIdOrSimilar>,
    /// `ProvisioningArtifactId`, required: text, 1 to 100 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9_-]{1,99}\Z`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-serviceactionassociation.html#cfn-servicecatalog-serviceactionassociation-provisioningartifactid)
    #[formwork(
        name = "ProvisioningArtifactId", required, min_length = 1, max_length = 100,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9_-]{1,99}\Z",
    )]
    pub provisioning_artifact_id: Prop<String>,
    /// `ServiceActionId`, required: `ServiceCatalogServiceActionId`, 1 to 100 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9_-]{1,99}\Z`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-serviceactionassociation.html#cfn-servicecatalog-serviceactionassociation-serviceactionid)
    #[formwork(
        name = "ServiceActionId", required, min_length = 1, max_length = 100,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9_-]{1,99}\Z",
    )]
    pub service_action_id: Prop<accepts::ServiceCatalogServiceActionId>,
}
