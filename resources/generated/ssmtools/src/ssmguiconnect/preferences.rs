// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSMGuiConnect::Preferences` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

/// `AWS::SSMGuiConnect::Preferences`.
///
/// `Ref` gives its `AccountId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmguiconnect-preferences.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSMGuiConnect::Preferences", reference = kinds::AccountId)]
#[formwork(attributes(
    account_id: kinds::AccountId = "AccountId",
))]
#[formwork(
    identifier("AccountId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1",
    ),
    read_permissions("ssm-guiconnect:GetConnectionRecordingPreferences"),
)]
#[non_exhaustive]
pub struct Preferences {
    /// `ConnectionRecordingPreferences`: `ConnectionRecordingPreferences`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmguiconnect-preferences.html#cfn-ssmguiconnect-preferences-connectionrecordingpreferences)
    #[formwork(name = "ConnectionRecordingPreferences")]
    pub connection_recording_preferences: Prop<ConnectionRecordingPreferences>,
}

/// An object within `AWS::SSMGuiConnect::Preferences`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectionRecordingPreferences {
    /// `KMSKeyArn`, required: `KeyArn`, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmguiconnect-preferences-connectionrecordingpreferences.html#cfn-ssmguiconnect-preferences-connectionrecordingpreferences-kmskeyarn)
    #[formwork(name = "KMSKeyArn", required, min_length = 1, max_length = 2048)]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `RecordingDestinations`, required: `RecordingDestinations`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmguiconnect-preferences-connectionrecordingpreferences.html#cfn-ssmguiconnect-preferences-connectionrecordingpreferences-recordingdestinations)
    #[formwork(name = "RecordingDestinations", required)]
    pub recording_destinations: Prop<RecordingDestinations>,
}

/// An object within `AWS::SSMGuiConnect::Preferences`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecordingDestinations {
    /// `S3Buckets`, required: a list without repeats, exactly 1 item; each `S3Bucket`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmguiconnect-preferences-recordingdestinations.html#cfn-ssmguiconnect-preferences-recordingdestinations-s3buckets)
    #[formwork(name = "S3Buckets", required, min_items = 1, max_items = 1, unique_items)]
    pub s3_buckets: Prop<Vec<S3Bucket>>,
}

/// An object within `AWS::SSMGuiConnect::Preferences`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Bucket {
    /// `BucketName`, required: `BucketName`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmguiconnect-preferences-s3bucket.html#cfn-ssmguiconnect-preferences-s3bucket-bucketname)
    #[formwork(
        name = "BucketName", required,
        pattern = r"(?=^.{3,63}$)(?!^(\d+\.)+\d+$)(^(([a-z0-9]|[a-z0-9][a-z0-9\-]*[a-z0-9])\.)*([a-z0-9]|[a-z0-9][a-z0-9\-]*[a-z0-9])$)",
    )]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `BucketOwner`, required: text, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmguiconnect-preferences-s3bucket.html#cfn-ssmguiconnect-preferences-s3bucket-bucketowner)
    #[formwork(name = "BucketOwner", required, pattern = "^[0-9]{12}$")]
    pub bucket_owner: Prop<String>,
}
