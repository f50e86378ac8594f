// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTManagedIntegrations::AccountAssociation` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::IoTManagedIntegrations::AccountAssociation`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotmanagedintegrations-accountassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTManagedIntegrations::AccountAssociation", reference = kinds::OtherArn)]
#[formwork(attributes(
    account_association_id: kinds::OtherId = "AccountAssociationId",
    arn: kinds::OtherArn = "Arn",
    association_state: String = "AssociationState",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    create_only("ConnectorDestinationId", "GeneralAuthorization"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions(
        "iotmanagedintegrations:GetAccountAssociation", "iotmanagedintegrations:ListTagsForResource",
        "secretsmanager:GetSecretValue",
    ),
)]
#[non_exhaustive]
pub struct AccountAssociation {
    /// `ConnectorDestinationId`, required: text, 1 to 64 characters, matching `^[A-Za-z0-9-_]+$`. A change replaces the resource.
    #[formwork(
        name = "ConnectorDestinationId", required, min_length = 1, max_length = 64,
        pattern = "^[A-Za-z0-9-_]+$",
    )]
    pub connector_destination_id: Prop<String>,
    /// `Description`: text, 1 to 4096 characters, matching a pattern.
    #[formwork(name = "Description", min_length = 1, max_length = 4096, pattern = "^[A-Za-z0-9-_ ]+$")]
    pub description: Prop<String>,
    /// `GeneralAuthorization`: `GeneralAuthorization`. A change replaces the resource.
    #[formwork(name = "GeneralAuthorization")]
    pub general_authorization: Prop<GeneralAuthorization>,
    /// `Name`: text, 1 to 128 characters, matching a pattern.
    #[formwork(name = "Name", min_length = 1, max_length = 128, pattern = "^[A-Za-z0-9-_ ]+$")]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`.
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IoTManagedIntegrations::AccountAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct GeneralAuthorization {
    /// `AuthMaterialName`: text, 1 to 100 characters, matching `^[a-zA-Z0-9=_+/-]+$`.
    #[formwork(
        name = "AuthMaterialName", min_length = 1, max_length = 100,
        pattern = "^[a-zA-Z0-9=_+/-]+$",
    )]
    pub auth_material_name: Prop<String>,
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
