// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Shield::DRTAccess` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::Shield::DRTAccess`.
///
/// `Ref` gives its `AccountId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-shield-drtaccess.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Shield::DRTAccess", reference = kinds::AccountId)]
#[formwork(attributes(
    account_id: kinds::AccountId = "AccountId",
))]
#[formwork(
    identifier("AccountId"),
    absent_from("ap-east-2", "cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("shield:DescribeDRTAccess"),
)]
#[non_exhaustive]
pub struct DrtAccess {
    /// `LogBucketList`: a list, at most 10 items; each text, 3 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-shield-drtaccess.html#cfn-shield-drtaccess-logbucketlist)
    #[formwork(name = "LogBucketList", max_items = 10, items(min_length = 3, max_length = 63))]
    pub log_bucket_list: Prop<Vec<String>>,
    /// `RoleArn`, required: `RoleArn`, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-shield-drtaccess.html#cfn-shield-drtaccess-rolearn)
    #[formwork(name = "RoleArn", required, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
}
