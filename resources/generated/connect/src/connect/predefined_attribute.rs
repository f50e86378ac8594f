// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::PredefinedAttribute` and its property types.

use crate::accepts;
use formwork::{Prop, Property, Resource};

/// `AWS::Connect::PredefinedAttribute`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-predefinedattribute.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::PredefinedAttribute")]
#[formwork(attributes(
    last_modified_region: String = "LastModifiedRegion",
    last_modified_time: f64 = "LastModifiedTime",
))]
#[formwork(
    identifier("InstanceArn", "Name"), physical_name("InstanceArn", "Name"),
    create_only("InstanceArn", "Name"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("connect:DescribePredefinedAttribute"),
)]
#[non_exhaustive]
pub struct PredefinedAttribute {
    /// `AttributeConfiguration`: `AttributeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-predefinedattribute.html#cfn-connect-predefinedattribute-attributeconfiguration)
    #[formwork(name = "AttributeConfiguration")]
    pub attribute_configuration: Prop<AttributeConfiguration>,
    /// `InstanceArn`, required: `ConnectInstanceArn`, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-predefinedattribute.html#cfn-connect-predefinedattribute-instancearn)
    #[formwork(
        name = "InstanceArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `Name`, required: text, 1 to 100 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-predefinedattribute.html#cfn-connect-predefinedattribute-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100)]
    pub name: Prop<String>,
    /// `Purposes`: a list, 1 to 10 items; each text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-predefinedattribute.html#cfn-connect-predefinedattribute-purposes)
    #[formwork(name = "Purposes", min_items = 1, max_items = 10, items(min_length = 1, max_length = 100))]
    pub purposes: Prop<Vec<String>>,
    /// `Values`: `Values`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-predefinedattribute.html#cfn-connect-predefinedattribute-values)
    #[formwork(name = "Values")]
    pub values: Prop<Values>,
}

/// An object within `AWS::Connect::PredefinedAttribute`.
#[derive(Property)]
#[non_exhaustive]
pub struct AttributeConfiguration {
    /// `EnableValueValidationOnAssociation`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-predefinedattribute-attributeconfiguration.html#cfn-connect-predefinedattribute-attributeconfiguration-enablevaluevalidationonassociation)
    #[formwork(name = "EnableValueValidationOnAssociation")]
    pub enable_value_validation_on_association: Prop<bool>,
    /// `IsReadOnly`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-predefinedattribute-attributeconfiguration.html#cfn-connect-predefinedattribute-attributeconfiguration-isreadonly)
    #[formwork(name = "IsReadOnly")]
    pub is_read_only: Prop<bool>,
}

/// An object within `AWS::Connect::PredefinedAttribute`.
#[derive(Property)]
#[non_exhaustive]
pub struct Values {
    /// `StringList`: a list, 1 to 500 items; each text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-predefinedattribute-values.html#cfn-connect-predefinedattribute-values-stringlist)
    #[formwork(
        name = "StringList", min_items = 1, max_items = 500,
        items(min_length = 1, max_length = 100),
    )]
    pub string_list: Prop<Vec<String>>,
}
