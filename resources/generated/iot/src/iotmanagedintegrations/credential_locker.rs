// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTManagedIntegrations::CredentialLocker` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Resource};

/// `AWS::IoTManagedIntegrations::CredentialLocker`.
///
/// `Ref` gives its `Identifier`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotmanagedintegrations-credentiallocker.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::IoTManagedIntegrations::CredentialLocker",
    reference = kinds::IotManagedIntegrationsCredentialLockerId,
)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    id: kinds::IotManagedIntegrationsCredentialLockerId = "Id",
    identifier: kinds::IotManagedIntegrationsCredentialLockerId = "Identifier",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::IotManagedIntegrationsCredentialLockerId = Ref,
    accepts::IotManagedIntegrationsCredentialLockerId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Identifier"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3",
        "il-central-1", "mx-central-1", "sa-east-1", "us-east-1", "us-east-2", "us-gov-east-1",
        "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions(
        "iotmanagedintegrations:GetCredentialLocker", "iotmanagedintegrations:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct CredentialLocker {
    /// `Name`: text, 1 to 128 characters, matching a pattern. A change replaces the resource.
    #[formwork(name = "Name", min_length = 1, max_length = 128, pattern = "^[A-Za-z0-9-_ ]+$")]
    pub name: Prop<String>,
    /// `Tags`: a map, at most 50 items, keys matching `.+`; each text, at most 256 characters.
    #[formwork(name = "Tags", max_items = 50, key_pattern = ".+", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}
