// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MSK::BatchScramSecret` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::MSK::BatchScramSecret`.
///
/// `Ref` gives its `ClusterArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-batchscramsecret.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MSK::BatchScramSecret")]
#[formwork(attributes(
    cluster_arn: String = Ref,
))]
#[formwork(
    identifier("ClusterArn"), physical_name("ClusterArn"), create_only("ClusterArn"),
    read_permissions(
        "kafka:ListScramSecrets", "kms:CreateGrant", "kms:DescribeKey", "secretsmanager:GetSecretValue",
    ),
)]
#[non_exhaustive]
pub struct BatchScramSecret {
    /// `ClusterArn`, required: `MskClusterArn` or `MskServerlessClusterArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-batchscramsecret.html#cfn-msk-batchscramsecret-clusterarn)
    #[formwork(name = "ClusterArn", required)]
    pub cluster_arn: Prop<accepts::MskClusterArnOrMskServerlessClusterArn>,
    /// `SecretArnList`: a list; each `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-batchscramsecret.html#cfn-msk-batchscramsecret-secretarnlist)
    #[formwork(name = "SecretArnList")]
    pub secret_arn_list: Prop<Vec<accepts::SecretArn>>,
}
