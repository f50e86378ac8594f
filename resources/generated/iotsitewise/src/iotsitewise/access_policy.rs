// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTSiteWise::AccessPolicy` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::IoTSiteWise::AccessPolicy`.
///
/// `Ref` gives its `AccessPolicyId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-accesspolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTSiteWise::AccessPolicy", reference = kinds::OtherId)]
#[formwork(attributes(
    access_policy_arn: kinds::OtherArn = "AccessPolicyArn",
    access_policy_id: kinds::OtherId = "AccessPolicyId",
))]
#[formwork(stands_for(
    AnyArn = "AccessPolicyArn",
))]
#[formwork(
    identifier("AccessPolicyId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-west-1",
    ),
    read_permissions("iotsitewise:DescribeAccessPolicy"),
)]
#[non_exhaustive]
pub struct AccessPolicy {
    /// `AccessPolicyIdentity`, required: `AccessPolicyIdentity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-accesspolicy.html#cfn-iotsitewise-accesspolicy-accesspolicyidentity)
    #[formwork(name = "AccessPolicyIdentity", required)]
    pub access_policy_identity: Prop<AccessPolicyIdentity>,
    /// `AccessPolicyPermission`, required: `AccessPolicyPermission`. Variants: `Administrator`, `Viewer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-accesspolicy.html#cfn-iotsitewise-accesspolicy-accesspolicypermission)
    #[formwork(name = "AccessPolicyPermission", required)]
    pub access_policy_permission: Prop<AccessPolicyPermission>,
    /// `AccessPolicyResource`, required: `AccessPolicyResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-accesspolicy.html#cfn-iotsitewise-accesspolicy-accesspolicyresource)
    #[formwork(name = "AccessPolicyResource", required)]
    pub access_policy_resource: Prop<AccessPolicyResource>,
}

/// An object within `AWS::IoTSiteWise::AccessPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessPolicyIdentity {
    /// `IamRole`: `IamRole`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-accesspolicy-accesspolicyidentity.html#cfn-iotsitewise-accesspolicy-accesspolicyidentity-iamrole)
    #[formwork(name = "IamRole")]
    pub iam_role: Prop<IamRole>,
    /// `IamUser`: `IamUser`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-accesspolicy-accesspolicyidentity.html#cfn-iotsitewise-accesspolicy-accesspolicyidentity-iamuser)
    #[formwork(name = "IamUser")]
    pub iam_user: Prop<IamUser>,
    /// `User`: `User`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-accesspolicy-accesspolicyidentity.html#cfn-iotsitewise-accesspolicy-accesspolicyidentity-user)
    #[formwork(name = "User")]
    pub user: Prop<User>,
}

/// The listed values of some text within `AWS::IoTSiteWise::AccessPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccessPolicyPermission {
    /// `ADMINISTRATOR`
    #[formwork(name = "ADMINISTRATOR")]
    Administrator,
    /// `VIEWER`
    #[formwork(name = "VIEWER")]
    Viewer,
}

/// An object within `AWS::IoTSiteWise::AccessPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessPolicyResource {
    /// `Portal`: `Portal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-accesspolicy-accesspolicyresource.html#cfn-iotsitewise-accesspolicy-accesspolicyresource-portal)
    #[formwork(name = "Portal")]
    pub portal: Prop<Portal>,
    /// `Project`: `Project`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-accesspolicy-accesspolicyresource.html#cfn-iotsitewise-accesspolicy-accesspolicyresource-project)
    #[formwork(name = "Project")]
    pub project: Prop<Project>,
}

/// An object within `AWS::IoTSiteWise::AccessPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct IamRole {
    /// `arn`: an ARN, 1 to 1600 characters, matching `^arn:(?:aws(-cn|-us-gov)?|aws[a-z\-]*):[a-zA-Z0-9-:\/_\.\+=,@]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-accesspolicy-iamrole.html#cfn-iotsitewise-accesspolicy-iamrole-arn)
    #[formwork(
        name = "arn", min_length = 1, max_length = 1600,
        pattern = r"^arn:(?:aws(-cn|-us-gov)?|aws[a-z\-]*):[a-zA-Z0-9-:\/_\.\+=,@]+$",
    )]
    pub arn: Prop<AnyArn>,
}

/// An object within `AWS::IoTSiteWise::AccessPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct IamUser {
    /// `arn`: an ARN, 1 to 1600 characters, matching `^arn:(?:aws(-cn|-us-gov)?|aws[a-z\-]*):[a-zA-Z0-9-:\/_\.\+=,@]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-accesspolicy-iamuser.html#cfn-iotsitewise-accesspolicy-iamuser-arn)
    #[formwork(
        name = "arn", min_length = 1, max_length = 1600,
        pattern = r"^arn:(?:aws(-cn|-us-gov)?|aws[a-z\-]*):[a-zA-Z0-9-:\/_\.\+=,@]+$",
    )]
    pub arn: Prop<AnyArn>,
}

/// An object within `AWS::IoTSiteWise::AccessPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct Portal {
    /// `id`: text, exactly 36 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-accesspolicy-portal.html#cfn-iotsitewise-accesspolicy-portal-id)
    #[formwork(
        name = "id", min_length = 36, max_length = 36,
        pattern = "^(?!00000000-0000-0000-0000-000000000000)[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub id: Prop<String>,
}

/// An object within `AWS::IoTSiteWise::AccessPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct Project {
    /// `id`: text, exactly 36 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-accesspolicy-project.html#cfn-iotsitewise-accesspolicy-project-id)
    #[formwork(
        name = "id", min_length = 36, max_length = 36,
        pattern = "^(?!00000000-0000-0000-0000-000000000000)[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub id: Prop<String>,
}

/// An object within `AWS::IoTSiteWise::AccessPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct User {
    /// `id`: text, 1 to 256 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-accesspolicy-user.html#cfn-iotsitewise-accesspolicy-user-id)
    #[formwork(name = "id", min_length = 1, max_length = 256, pattern = r"^\S+$")]
    pub id: Prop<String>,
}
