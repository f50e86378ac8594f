// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IAM::AccessKey` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::IAM::AccessKey`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-accesskey.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IAM::AccessKey")]
#[formwork(attributes(
    id: String = "Id",
    secret_access_key: String = "SecretAccessKey",
))]
#[formwork(stateful, identifier("Id"), create_only("Serial", "UserName"))]
#[non_exhaustive]
pub struct AccessKey {
    /// `Serial`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-accesskey.html#cfn-iam-accesskey-serial)
    #[formwork(name = "Serial")]
    pub serial: Prop<i64>,
    /// `Status`: text. Known values: `Active`, `Inactive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-accesskey.html#cfn-iam-accesskey-status)
    #[formwork(name = "Status")]
    pub status: Prop<String>,
    /// `UserName`, required: `UserName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-accesskey.html#cfn-iam-accesskey-username)
    #[formwork(name = "UserName", required)]
    pub user_name: Prop<accepts::UserName>,
}
