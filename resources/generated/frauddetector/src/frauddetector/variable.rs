// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::FraudDetector::Variable` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::detector::DataType;
pub use super::detector::Tag;
pub use super::detector::TagBuilder;
pub use super::detector::VariableType;

/// `AWS::FraudDetector::Variable`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-frauddetector-variable.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::FraudDetector::Variable", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_time: String = "CreatedTime",
    last_updated_time: String = "LastUpdatedTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("frauddetector:GetVariables", "frauddetector:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Variable {
    /// `DataSource`, required: `DataSource`. Variants: `Event`, `ExternalModelScore`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-frauddetector-variable.html#cfn-frauddetector-variable-datasource)
    #[formwork(name = "DataSource", required)]
    pub data_source: Prop<DataSource>,
    /// `DataType`, required: `DataType`. Variants: `String`, `Integer`, `Float`, `Boolean`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-frauddetector-variable.html#cfn-frauddetector-variable-datatype)
    #[formwork(name = "DataType", required)]
    pub data_type: Prop<DataType>,
    /// `DefaultValue`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-frauddetector-variable.html#cfn-frauddetector-variable-defaultvalue)
    #[formwork(name = "DefaultValue", required)]
    pub default_value: Prop<String>,
    /// `Description`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-frauddetector-variable.html#cfn-frauddetector-variable-description)
    #[formwork(name = "Description", min_length = 1, max_length = 256)]
    pub description: Prop<String>,
    /// `Name`, required: text, matching `^[a-z_][a-z0-9_]{0,99}?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-frauddetector-variable.html#cfn-frauddetector-variable-name)
    #[formwork(name = "Name", required, pattern = "^[a-z_][a-z0-9_]{0,99}?$")]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-frauddetector-variable.html#cfn-frauddetector-variable-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `VariableType`: `VariableType`. Variants: `AuthCode`, `Avs`, `BillingAddressL1`, `BillingAddressL2`, `BillingCity`, `BillingCountry`, `BillingName`, `BillingPhone`, `BillingState`, `BillingZip`, `CardBin`, `Categorical` and 21 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-frauddetector-variable.html#cfn-frauddetector-variable-variabletype)
    #[formwork(name = "VariableType")]
    pub variable_type: Prop<VariableType>,
}

/// The listed values of some text within `AWS::FraudDetector::Variable`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataSource {
    /// `EVENT`
    #[formwork(name = "EVENT")]
    Event,
    /// `EXTERNAL_MODEL_SCORE`
    #[formwork(name = "EXTERNAL_MODEL_SCORE")]
    ExternalModelScore,
}
