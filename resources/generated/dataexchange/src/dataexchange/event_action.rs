// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataExchange::EventAction` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::data_set::Tag;
pub use super::data_set::TagBuilder;

/// `AWS::DataExchange::EventAction`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dataexchange-eventaction.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataExchange::EventAction", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    event_action_id: kinds::OtherId = "EventActionId",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("Event"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("dataexchange:GetEventAction", "dataexchange:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct EventAction {
    /// `Action`, required: `Action`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dataexchange-eventaction.html#cfn-dataexchange-eventaction-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<Action>,
    /// `Event`, required: `Event`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dataexchange-eventaction.html#cfn-dataexchange-eventaction-event)
    #[formwork(name = "Event", required)]
    pub event: Prop<Event>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dataexchange-eventaction.html#cfn-dataexchange-eventaction-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::DataExchange::EventAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct Action {
    /// `ExportRevisionToS3`: `AutoExportRevisionToS3RequestDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dataexchange-eventaction-action.html#cfn-dataexchange-eventaction-action-exportrevisiontos3)
    #[formwork(name = "ExportRevisionToS3")]
    pub export_revision_to_s3: Prop<AutoExportRevisionToS3RequestDetails>,
}

/// An object within `AWS::DataExchange::EventAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoExportRevisionDestinationEntry {
    /// `Bucket`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dataexchange-eventaction-autoexportrevisiondestinationentry.html#cfn-dataexchange-eventaction-autoexportrevisiondestinationentry-bucket)
    #[formwork(name = "Bucket", required)]
    pub bucket: Prop<String>,
    /// `KeyPattern`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dataexchange-eventaction-autoexportrevisiondestinationentry.html#cfn-dataexchange-eventaction-autoexportrevisiondestinationentry-keypattern)
    #[formwork(name = "KeyPattern")]
    pub key_pattern: Prop<String>,
}

/// An object within `AWS::DataExchange::EventAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoExportRevisionToS3RequestDetails {
    /// `Encryption`: `ExportServerSideEncryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dataexchange-eventaction-autoexportrevisiontos3requestdetails.html#cfn-dataexchange-eventaction-autoexportrevisiontos3requestdetails-encryption)
    #[formwork(name = "Encryption")]
    pub encryption: Prop<ExportServerSideEncryption>,
    /// `RevisionDestination`, required: `AutoExportRevisionDestinationEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dataexchange-eventaction-autoexportrevisiontos3requestdetails.html#cfn-dataexchange-eventaction-autoexportrevisiontos3requestdetails-revisiondestination)
    #[formwork(name = "RevisionDestination", required)]
    pub revision_destination: Prop<AutoExportRevisionDestinationEntry>,
}

/// An object within `AWS::DataExchange::EventAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct Event {
    /// `RevisionPublished`: `RevisionPublished`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dataexchange-eventaction-event.html#cfn-dataexchange-eventaction-event-revisionpublished)
    #[formwork(name = "RevisionPublished")]
    pub revision_published: Prop<RevisionPublished>,
}

/// An object within `AWS::DataExchange::EventAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExportServerSideEncryption {
    /// `KmsKeyArn`: `KeyArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dataexchange-eventaction-exportserversideencryption.html#cfn-dataexchange-eventaction-exportserversideencryption-kmskeyarn)
    #[formwork(name = "KmsKeyArn")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `Type`, required: `ExportServerSideEncryptionType`. Variants: `AwsKms`, `Aes256`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dataexchange-eventaction-exportserversideencryption.html#cfn-dataexchange-eventaction-exportserversideencryption-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ExportServerSideEncryptionType>,
}

/// The listed values of some text within `AWS::DataExchange::EventAction`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ExportServerSideEncryptionType {
    /// `aws:kms`
    #[formwork(name = "aws:kms")]
    AwsKms,
    /// `AES256`
    #[formwork(name = "AES256")]
    Aes256,
}

/// An object within `AWS::DataExchange::EventAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct RevisionPublished {
    /// `DataSetId`, required: `DataExchangeDataSetId`, matching `^[a-zA-Z0-9]{30,40}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dataexchange-eventaction-revisionpublished.html#cfn-dataexchange-eventaction-revisionpublished-datasetid)
    #[formwork(name = "DataSetId", required, pattern = "^[a-zA-Z0-9]{30,40}$")]
    pub data_set_id: Prop<accepts::DataExchangeDataSetId>,
}
