// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NimbleStudio::StreamingImage` and its property types.

use crate::{accepts, kinds};
use formwork::{Map, Prop, Resource};

/// `AWS::NimbleStudio::StreamingImage`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-streamingimage.html>
#[deprecated = "no region offers this type any more"]
#[derive(Resource)]
#[formwork(type_name = "AWS::NimbleStudio::StreamingImage")]
#[formwork(attributes(
    encryption_configuration_key_arn: String = "EncryptionConfiguration.KeyArn",
    encryption_configuration_key_type: String = "EncryptionConfiguration.KeyType",
    eula_ids: Vec<String> = "EulaIds",
    owner: String = "Owner",
    platform: String = "Platform",
    streaming_image_id: kinds::NimbleStudioStreamingImageId = "StreamingImageId",
))]
#[formwork(stands_for(
    kinds::NimbleStudioStreamingImageId = "StreamingImageId",
    accepts::NimbleStudioStreamingImageId = "StreamingImageId",
))]
#[formwork(tags = "Tags", create_only("Ec2ImageId", "StudioId", "Tags"))]
#[non_exhaustive]
pub struct StreamingImage {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-streamingimage.html#cfn-nimblestudio-streamingimage-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Ec2ImageId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-streamingimage.html#cfn-nimblestudio-streamingimage-ec2imageid)
    #[formwork(name = "Ec2ImageId", required)]
    pub ec2_image_id: Prop<String>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-streamingimage.html#cfn-nimblestudio-streamingimage-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `StudioId`, required: `NimbleStudioStudioId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-streamingimage.html#cfn-nimblestudio-streamingimage-studioid)
    #[formwork(name = "StudioId", required)]
    pub studio_id: Prop<accepts::NimbleStudioStudioId>,
    /// `Tags`: a map; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-streamingimage.html#cfn-nimblestudio-streamingimage-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
}
