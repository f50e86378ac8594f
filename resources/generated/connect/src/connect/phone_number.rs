// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::PhoneNumber` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::agent_status::Tag;
pub use super::agent_status::TagBuilder;

/// `AWS::Connect::PhoneNumber`.
///
/// `Ref` gives its `PhoneNumberArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-phonenumber.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::PhoneNumber", reference = kinds::ConnectPhoneNumberArn)]
#[formwork(attributes(
    address: String = "Address",
    phone_number_arn: kinds::ConnectPhoneNumberArn = "PhoneNumberArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ConnectPhoneNumberArn = Ref,
    accepts::ConnectPhoneNumberArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("PhoneNumberArn"),
    create_only("CountryCode", "Prefix", "SourcePhoneNumberArn", "Type"), write_only("Prefix"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("connect:DescribePhoneNumber"),
)]
#[non_exhaustive]
pub struct PhoneNumber {
    /// `CountryCode`: text, matching `^[A-Z]{2}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-phonenumber.html#cfn-connect-phonenumber-countrycode)
    #[formwork(name = "CountryCode", pattern = "^[A-Z]{2}")]
    pub country_code: Prop<String>,
    /// `Description`: text, 1 to 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-phonenumber.html#cfn-connect-phonenumber-description)
    #[formwork(name = "Description", min_length = 1, max_length = 500)]
    pub description: Prop<String>,
    /// `Prefix`: text, matching `^\+[0-9]{1,15}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-phonenumber.html#cfn-connect-phonenumber-prefix)
    #[formwork(name = "Prefix", pattern = r"^\+[0-9]{1,15}")]
    pub prefix: Prop<String>,
    /// `SourcePhoneNumberArn`: `ConnectPhoneNumberArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-phonenumber.html#cfn-connect-phonenumber-sourcephonenumberarn)
    #[formwork(name = "SourcePhoneNumberArn")]
    pub source_phone_number_arn: Prop<accepts::ConnectPhoneNumberArn>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-phonenumber.html#cfn-connect-phonenumber-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetArn`, required: an ARN, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-phonenumber.html#cfn-connect-phonenumber-targetarn)
    #[formwork(
        name = "TargetArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:(instance|traffic-distribution-group)/[-a-zA-Z0-9]*$",
    )]
    pub target_arn: Prop<AnyArn>,
    /// `Type`: text, matching `TOLL_FREE|DID|UIFN|SHARED|THIRD_PARTY_DID|THIRD_PARTY_TF|SHORT_CODE`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-phonenumber.html#cfn-connect-phonenumber-type)
    #[formwork(
        name = "Type",
        pattern = "TOLL_FREE|DID|UIFN|SHARED|THIRD_PARTY_DID|THIRD_PARTY_TF|SHORT_CODE",
    )]
    pub r#type: Prop<String>,
}
