// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Rekognition::StreamProcessor` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Rekognition::StreamProcessor`.
///
/// Set at least one of `ConnectedHomeSettings`, `FaceSearchSettings`.
///
/// `Ref` gives its `Name`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rekognition-streamprocessor.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Rekognition::StreamProcessor", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    name: kinds::OtherId = Ref,
    status: String = "Status",
    status_message: String = "StatusMessage",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("Name"), physical_name("Name"),
    create_only(
        "BoundingBoxRegionsOfInterest", "ConnectedHomeSettings", "DataSharingPreference",
        "FaceSearchSettings", "KinesisDataStream", "KinesisVideoStream", "KmsKeyId", "Name",
        "NotificationChannel", "PolygonRegionsOfInterest", "RoleArn", "S3Destination",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("rekognition:DescribeStreamProcessor", "rekognition:ListTagsForResource"),
)]
#[formwork(at_least_one_of("ConnectedHomeSettings", "FaceSearchSettings"))]
#[non_exhaustive]
pub struct StreamProcessor {
    /// `BoundingBoxRegionsOfInterest`: a list without repeats; each `BoundingBox`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rekognition-streamprocessor.html#cfn-rekognition-streamprocessor-boundingboxregionsofinterest)
    #[formwork(name = "BoundingBoxRegionsOfInterest", unique_items)]
    pub bounding_box_regions_of_interest: Prop<Vec<BoundingBox>>,
    /// `ConnectedHomeSettings`: `ConnectedHomeSettings`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rekognition-streamprocessor.html#cfn-rekognition-streamprocessor-connectedhomesettings)
    #[formwork(name = "ConnectedHomeSettings")]
    pub connected_home_settings: Prop<ConnectedHomeSettings>,
    /// `DataSharingPreference`: `DataSharingPreference`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rekognition-streamprocessor.html#cfn-rekognition-streamprocessor-datasharingpreference)
    #[formwork(name = "DataSharingPreference")]
    pub data_sharing_preference: Prop<DataSharingPreference>,
    /// `FaceSearchSettings`: `FaceSearchSettings`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rekognition-streamprocessor.html#cfn-rekognition-streamprocessor-facesearchsettings)
    #[formwork(name = "FaceSearchSettings")]
    pub face_search_settings: Prop<FaceSearchSettings>,
    /// `KinesisDataStream`: `KinesisDataStream`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rekognition-streamprocessor.html#cfn-rekognition-streamprocessor-kinesisdatastream)
    #[formwork(name = "KinesisDataStream")]
    pub kinesis_data_stream: Prop<KinesisDataStream>,
    /// `KinesisVideoStream`, required: `KinesisVideoStream`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rekognition-streamprocessor.html#cfn-rekognition-streamprocessor-kinesisvideostream)
    #[formwork(name = "KinesisVideoStream", required)]
    pub kinesis_video_stream: Prop<KinesisVideoStream>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters, matching `^[A-Za-z0-9][A-Za-z0-9:_/+=,@.-]{0,2048}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rekognition-streamprocessor.html#cfn-rekognition-streamprocessor-kmskeyid)
    #[formwork(
        name = "KmsKeyId", min_length = 1, max_length = 2048,
        pattern = "^[A-Za-z0-9][A-Za-z0-9:_/+=,@.-]{0,2048}$",
    )]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `Name`: text, 1 to 128 characters, matching `[a-zA-Z0-9_.\-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rekognition-streamprocessor.html#cfn-rekognition-streamprocessor-name)
    #[formwork(name = "Name", min_length = 1, max_length = 128, pattern = r"[a-zA-Z0-9_.\-]+")]
    pub name: Prop<String>,
    /// `NotificationChannel`: `NotificationChannel`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rekognition-streamprocessor.html#cfn-rekognition-streamprocessor-notificationchannel)
    #[formwork(name = "NotificationChannel")]
    pub notification_channel: Prop<NotificationChannel>,
    /// `PolygonRegionsOfInterest`: a list without repeats; each a list without repeats, at least 3 items; each `Point`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rekognition-streamprocessor.html#cfn-rekognition-streamprocessor-polygonregionsofinterest)
    #[formwork(name = "PolygonRegionsOfInterest", unique_items, items(min_items = 3, unique_items))]
    pub polygon_regions_of_interest: Prop<Vec<Vec<Point>>>,
    /// `RoleArn`, required: `RoleArn`, at most 2048 characters, matching `arn:aws(-[\w]+)*:iam::[0-9]{12}:role/.*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rekognition-streamprocessor.html#cfn-rekognition-streamprocessor-rolearn)
    #[formwork(
        name = "RoleArn", required, max_length = 2048,
        pattern = r"arn:aws(-[\w]+)*:iam::[0-9]{12}:role/.*",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `S3Destination`: `S3Destination`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rekognition-streamprocessor.html#cfn-rekognition-streamprocessor-s3destination)
    #[formwork(name = "S3Destination")]
    pub s3_destination: Prop<S3Destination>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rekognition-streamprocessor.html#cfn-rekognition-streamprocessor-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Rekognition::StreamProcessor`.
#[derive(Property)]
#[non_exhaustive]
pub struct BoundingBox {
    /// `Height`, required: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rekognition-streamprocessor-boundingbox.html#cfn-rekognition-streamprocessor-boundingbox-height)
    #[formwork(name = "Height", required, min = 0, max = 100)]
    pub height: Prop<f64>,
    /// `Left`, required: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rekognition-streamprocessor-boundingbox.html#cfn-rekognition-streamprocessor-boundingbox-left)
    #[formwork(name = "Left", required, min = 0, max = 100)]
    pub left: Prop<f64>,
    /// `Top`, required: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rekognition-streamprocessor-boundingbox.html#cfn-rekognition-streamprocessor-boundingbox-top)
    #[formwork(name = "Top", required, min = 0, max = 100)]
    pub top: Prop<f64>,
    /// `Width`, required: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rekognition-streamprocessor-boundingbox.html#cfn-rekognition-streamprocessor-boundingbox-width)
    #[formwork(name = "Width", required, min = 0, max = 100)]
    pub width: Prop<f64>,
}

/// An object within `AWS::Rekognition::StreamProcessor`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectedHomeSettings {
    /// `Labels`, required: a list without repeats, at least 1 item; each text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rekognition-streamprocessor-connectedhomesettings.html#cfn-rekognition-streamprocessor-connectedhomesettings-labels)
    #[formwork(
        name = "Labels", required, min_items = 1, unique_items,
        items(min_length = 1, max_length = 128),
    )]
    pub labels: Prop<Vec<String>>,
    /// `MinConfidence`: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rekognition-streamprocessor-connectedhomesettings.html#cfn-rekognition-streamprocessor-connectedhomesettings-minconfidence)
    #[formwork(name = "MinConfidence", min = 0, max = 100)]
    pub min_confidence: Prop<f64>,
}

/// An object within `AWS::Rekognition::StreamProcessor`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSharingPreference {
    /// `OptIn`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rekognition-streamprocessor-datasharingpreference.html#cfn-rekognition-streamprocessor-datasharingpreference-optin)
    #[formwork(name = "OptIn", required)]
    pub opt_in: Prop<bool>,
}

/// An object within `AWS::Rekognition::StreamProcessor`.
#[derive(Property)]
#[non_exhaustive]
pub struct FaceSearchSettings {
    /// `CollectionId`, required: text, at most 255 characters, matching `\A[a-zA-Z0-9_\.\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rekognition-streamprocessor-facesearchsettings.html#cfn-rekognition-streamprocessor-facesearchsettings-collectionid)
    #[formwork(name = "CollectionId", required, max_length = 255, pattern = r"\A[a-zA-Z0-9_\.\-]+$")]
    pub collection_id: Prop<String>,
    /// `FaceMatchThreshold`: a number, 0 to 100. Default: `80`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rekognition-streamprocessor-facesearchsettings.html#cfn-rekognition-streamprocessor-facesearchsettings-facematchthreshold)
    #[formwork(name = "FaceMatchThreshold", min = 0, max = 100)]
    pub face_match_threshold: Prop<f64>,
}

/// An object within `AWS::Rekognition::StreamProcessor`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisDataStream {
    /// `Arn`, required: an ARN, at most 2048 characters, matching `(^arn:([a-z\d-]+):kinesis:([a-z\d-]+):\d{12}:.+$)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rekognition-streamprocessor-kinesisdatastream.html#cfn-rekognition-streamprocessor-kinesisdatastream-arn)
    #[formwork(
        name = "Arn", required, max_length = 2048,
        pattern = r"(^arn:([a-z\d-]+):kinesis:([a-z\d-]+):\d{12}:.+$)",
    )]
    pub arn: Prop<AnyArn>,
}

/// An object within `AWS::Rekognition::StreamProcessor`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisVideoStream {
    /// `Arn`, required: an ARN, at most 2048 characters, matching `(^arn:([a-z\d-]+):kinesisvideo:([a-z\d-]+):\d{12}:.+$)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rekognition-streamprocessor-kinesisvideostream.html#cfn-rekognition-streamprocessor-kinesisvideostream-arn)
    #[formwork(
        name = "Arn", required, max_length = 2048,
        pattern = r"(^arn:([a-z\d-]+):kinesisvideo:([a-z\d-]+):\d{12}:.+$)",
    )]
    pub arn: Prop<AnyArn>,
}

/// An object within `AWS::Rekognition::StreamProcessor`.
#[derive(Property)]
#[non_exhaustive]
pub struct NotificationChannel {
    /// `Arn`, required: an ARN, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rekognition-streamprocessor-notificationchannel.html#cfn-rekognition-streamprocessor-notificationchannel-arn)
    #[formwork(name = "Arn", required, max_length = 2048)]
    pub arn: Prop<AnyArn>,
}

/// An object within `AWS::Rekognition::StreamProcessor`.
#[derive(Property)]
#[non_exhaustive]
pub struct Point {
    /// `X`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rekognition-streamprocessor-point.html#cfn-rekognition-streamprocessor-point-x)
    #[formwork(name = "X", required)]
    pub x: Prop<f64>,
    /// `Y`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rekognition-streamprocessor-point.html#cfn-rekognition-streamprocessor-point-y)
    #[formwork(name = "Y", required)]
    pub y: Prop<f64>,
}

/// An object within `AWS::Rekognition::StreamProcessor`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Destination {
    /// `BucketName`, required: `BucketName`, at most 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rekognition-streamprocessor-s3destination.html#cfn-rekognition-streamprocessor-s3destination-bucketname)
    #[formwork(name = "BucketName", required, max_length = 63)]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `ObjectKeyPrefix`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rekognition-streamprocessor-s3destination.html#cfn-rekognition-streamprocessor-s3destination-objectkeyprefix)
    #[formwork(name = "ObjectKeyPrefix", max_length = 256)]
    pub object_key_prefix: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `\A(?!aws:)[a-zA-Z0-9+\-=\._\:\/@]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"\A(?!aws:)[a-zA-Z0-9+\-=\._\:\/@]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `\A[a-zA-Z0-9+\-=\._\:\/@]+$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"\A[a-zA-Z0-9+\-=\._\:\/@]+$")]
    pub value: Prop<String>,
}
