// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::SecurityKey` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::Connect::SecurityKey`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-securitykey.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::SecurityKey")]
#[formwork(attributes(
    association_id: String = "AssociationId",
))]
#[formwork(
    identifier("InstanceId", "AssociationId"), create_only("InstanceId", "Key"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("connect:ListSecurityKeys"),
)]
#[non_exhaustive]
pub struct SecurityKey {
    /// `InstanceId`, required: `ConnectInstanceArn`, 1 to 100 characters, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-securitykey.html#cfn-connect-securitykey-instanceid)
    #[formwork(
        name = "InstanceId", required, min_length = 1, max_length = 100,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_id: Prop<accepts::ConnectInstanceArn>,
    /// `Key`, required: text, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-securitykey.html#cfn-connect-securitykey-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 1024)]
    pub key: Prop<String>,
}
