// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecretsManager::RotationSchedule` and its property types.

use crate::accepts;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::SecretsManager::RotationSchedule`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-rotationschedule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecretsManager::RotationSchedule")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    identifier("Id"), create_only("SecretId"),
    write_only(
        "HostedRotationLambda", "HostedRotationLambda/ExcludeCharacters", "HostedRotationLambda/KmsKeyArn",
        "HostedRotationLambda/MasterSecretArn", "HostedRotationLambda/MasterSecretKmsKeyArn",
        "HostedRotationLambda/PermissionsBoundaryArn", "HostedRotationLambda/RoleArn",
        "HostedRotationLambda/RotationLambdaName", "HostedRotationLambda/RotationType",
        "HostedRotationLambda/Runtime", "HostedRotationLambda/SuperuserSecretArn",
        "HostedRotationLambda/SuperuserSecretKmsKeyArn", "HostedRotationLambda/VpcSecurityGroupIds",
        "HostedRotationLambda/VpcSubnetIds", "RotateImmediatelyOnUpdate",
    ),
    read_permissions("secretsmanager:DescribeSecret"),
)]
#[non_exhaustive]
pub struct RotationSchedule {
    /// `ExternalSecretRotationMetadata`: a list; each `ExternalSecretRotationMetadataItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-rotationschedule.html#cfn-secretsmanager-rotationschedule-externalsecretrotationmetadata)
    #[formwork(name = "ExternalSecretRotationMetadata")]
    pub external_secret_rotation_metadata: Prop<Vec<ExternalSecretRotationMetadataItem>>,
    /// `ExternalSecretRotationRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-rotationschedule.html#cfn-secretsmanager-rotationschedule-externalsecretrotationrolearn)
    #[formwork(name = "ExternalSecretRotationRoleArn")]
    pub external_secret_rotation_role_arn: Prop<accepts::RoleArn>,
    /// `HostedRotationLambda`: `HostedRotationLambda`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-rotationschedule.html#cfn-secretsmanager-rotationschedule-hostedrotationlambda)
    #[formwork(name = "HostedRotationLambda")]
    pub hosted_rotation_lambda: Prop<HostedRotationLambda>,
    /// `RotateImmediatelyOnUpdate`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-rotationschedule.html#cfn-secretsmanager-rotationschedule-rotateimmediatelyonupdate)
    #[formwork(name = "RotateImmediatelyOnUpdate")]
    pub rotate_immediately_on_update: Prop<bool>,
    /// `RotationLambdaARN`: `FunctionArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-rotationschedule.html#cfn-secretsmanager-rotationschedule-rotationlambdaarn)
    #[formwork(name = "RotationLambdaARN")]
    pub rotation_lambda_arn: Prop<accepts::FunctionArn>,
    /// `RotationRules`: `RotationRules`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-rotationschedule.html#cfn-secretsmanager-rotationschedule-rotationrules)
    #[formwork(name = "RotationRules")]
    pub rotation_rules: Prop<RotationRules>,
    /// `SecretId`, required: `SecretArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-rotationschedule.html#cfn-secretsmanager-rotationschedule-secretid)
    #[formwork(name = "SecretId", required)]
    pub secret_id: Prop<accepts::SecretArn>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct ExternalSecretRotationMetadataItem {
    /// `Key`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-rotationschedule-externalsecretrotationmetadataitem.html#cfn-secretsmanager-rotationschedule-externalsecretrotationmetadataitem-key)
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-rotationschedule-externalsecretrotationmetadataitem.html#cfn-secretsmanager-rotationschedule-externalsecretrotationmetadataitem-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::SecretsManager::RotationSchedule`.
#[derive(Property)]
#[non_exhaustive]
pub struct HostedRotationLambda {
    /// `ExcludeCharacters`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-rotationschedule-hostedrotationlambda.html#cfn-secretsmanager-rotationschedule-hostedrotationlambda-excludecharacters)
    #[formwork(name = "ExcludeCharacters")]
    pub exclude_characters: Prop<String>,
    /// `KmsKeyArn`: `KeyArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-rotationschedule-hostedrotationlambda.html#cfn-secretsmanager-rotationschedule-hostedrotationlambda-kmskeyarn)
    #[formwork(name = "KmsKeyArn")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `MasterSecretArn`: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-rotationschedule-hostedrotationlambda.html#cfn-secretsmanager-rotationschedule-hostedrotationlambda-mastersecretarn)
    #[formwork(name = "MasterSecretArn")]
    pub master_secret_arn: Prop<accepts::SecretArn>,
    /// `MasterSecretKmsKeyArn`: `KeyArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-rotationschedule-hostedrotationlambda.html#cfn-secretsmanager-rotationschedule-hostedrotationlambda-mastersecretkmskeyarn)
    #[formwork(name = "MasterSecretKmsKeyArn")]
    pub master_secret_kms_key_arn: Prop<accepts::KeyArn>,
    /// `PermissionsBoundaryArn`: an ARN.
    #[formwork(name = "PermissionsBoundaryArn")]
    pub permissions_boundary_arn: Prop<AnyArn>,
    /// `RoleArn`: `RoleArn`.
    #[formwork(name = "RoleArn")]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `RotationLambdaName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-rotationschedule-hostedrotationlambda.html#cfn-secretsmanager-rotationschedule-hostedrotationlambda-rotationlambdaname)
    #[formwork(name = "RotationLambdaName")]
    pub rotation_lambda_name: Prop<String>,
    /// `RotationType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-rotationschedule-hostedrotationlambda.html#cfn-secretsmanager-rotationschedule-hostedrotationlambda-rotationtype)
    #[formwork(name = "RotationType", required)]
    pub rotation_type: Prop<String>,
    /// `Runtime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-rotationschedule-hostedrotationlambda.html#cfn-secretsmanager-rotationschedule-hostedrotationlambda-runtime)
    #[formwork(name = "Runtime")]
    pub runtime: Prop<String>,
    /// `SuperuserSecretArn`: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-rotationschedule-hostedrotationlambda.html#cfn-secretsmanager-rotationschedule-hostedrotationlambda-superusersecretarn)
    #[formwork(name = "SuperuserSecretArn")]
    pub superuser_secret_arn: Prop<accepts::SecretArn>,
    /// `SuperuserSecretKmsKeyArn`: `KeyArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-rotationschedule-hostedrotationlambda.html#cfn-secretsmanager-rotationschedule-hostedrotationlambda-superusersecretkmskeyarn)
    #[formwork(name = "SuperuserSecretKmsKeyArn")]
    pub superuser_secret_kms_key_arn: Prop<accepts::KeyArn>,
    /// `VpcSecurityGroupIds`: `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-rotationschedule-hostedrotationlambda.html#cfn-secretsmanager-rotationschedule-hostedrotationlambda-vpcsecuritygroupids)
    #[formwork(name = "VpcSecurityGroupIds")]
    pub vpc_security_group_ids: Prop<accepts::SecurityGroupId>,
    /// `VpcSubnetIds`: `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-rotationschedule-hostedrotationlambda.html#cfn-secretsmanager-rotationschedule-hostedrotationlambda-vpcsubnetids)
    #[formwork(name = "VpcSubnetIds")]
    pub vpc_subnet_ids: Prop<accepts::SubnetId>,
}

/// An object within `AWS::SecretsManager::RotationSchedule`.
#[derive(Property)]
#[non_exhaustive]
pub struct RotationRules {
    /// `AutomaticallyAfterDays`: an integer, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-rotationschedule-rotationrules.html#cfn-secretsmanager-rotationschedule-rotationrules-automaticallyafterdays)
    #[formwork(name = "AutomaticallyAfterDays")]
    pub automatically_after_days: Prop<i64>,
    /// `Duration`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-rotationschedule-rotationrules.html#cfn-secretsmanager-rotationschedule-rotationrules-duration)
    #[formwork(name = "Duration")]
    pub duration: Prop<String>,
    /// `ScheduleExpression`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-rotationschedule-rotationrules.html#cfn-secretsmanager-rotationschedule-rotationrules-scheduleexpression)
    #[formwork(name = "ScheduleExpression")]
    pub schedule_expression: Prop<String>,
}
