// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::PCAConnectorSCEP::Challenge` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Resource};

/// `AWS::PCAConnectorSCEP::Challenge`.
///
/// `Ref` gives its `ChallengeArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorscep-challenge.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::PCAConnectorSCEP::Challenge", reference = kinds::OtherArn)]
#[formwork(attributes(
    challenge_arn: kinds::OtherArn = "ChallengeArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ChallengeArn"), create_only("ConnectorArn"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1"),
    read_permissions(
        "pca-connector-scep:ListTagsForResource", "pca-connector-scep:GetChallengeMetadata",
    ),
)]
#[non_exhaustive]
pub struct Challenge {
    /// `ConnectorArn`, required: `PcaConnectorScepConnectorArn`, 5 to 200 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorscep-challenge.html#cfn-pcaconnectorscep-challenge-connectorarn)
    #[formwork(
        name = "ConnectorArn", required, min_length = 5, max_length = 200,
        pattern = r"^arn:aws(-[a-z]+)*:pca-connector-scep:[a-z]+(-[a-z]+)+-[1-9]\d*:\d{12}:connector\/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$",
    )]
    pub connector_arn: Prop<accepts::PcaConnectorScepConnectorArn>,
    /// `Tags`: a map, keys matching `.+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorscep-challenge.html#cfn-pcaconnectorscep-challenge-tags)
    #[formwork(name = "Tags", key_pattern = ".+")]
    pub tags: Prop<Map<String>>,
}
