// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::PaymentCryptography::Alias` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

/// `AWS::PaymentCryptography::Alias`.
///
/// `Ref` gives its `AliasName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-paymentcryptography-alias.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::PaymentCryptography::Alias", reference = kinds::OtherId)]
#[formwork(attributes(
    alias_name: kinds::OtherId = Ref,
))]
#[formwork(
    identifier("AliasName"), physical_name("AliasName"), create_only("AliasName"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("payment-cryptography:GetAlias"),
)]
#[non_exhaustive]
pub struct Alias {
    /// `AliasName`, required: text, 7 to 256 characters, matching `^alias/[a-zA-Z0-9/_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-paymentcryptography-alias.html#cfn-paymentcryptography-alias-aliasname)
    #[formwork(
        name = "AliasName", required, min_length = 7, max_length = 256,
        pattern = "^alias/[a-zA-Z0-9/_-]+$",
    )]
    pub alias_name: Prop<String>,
    /// `KeyArn`: an ARN, 70 to 150 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-paymentcryptography-alias.html#cfn-paymentcryptography-alias-keyarn)
    #[formwork(
        name = "KeyArn", min_length = 70, max_length = 150,
        pattern = r"^arn:aws[a-z\-]*:payment-cryptography:[a-z]{2}-[a-z]{1,16}-[0-9]+:[0-9]{12}:key/[0-9a-zA-Z]{16,64}$",
    )]
    pub key_arn: Prop<AnyArn>,
}
