// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppStream::StackUserAssociation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::AppStream::StackUserAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stackuserassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppStream::StackUserAssociation")]
#[formwork(
    identifier("StackName", "UserName", "AuthenticationType"),
    physical_name("StackName", "UserName", "AuthenticationType"),
    create_only("AuthenticationType", "SendEmailNotification", "StackName", "UserName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "cn-north-1", "eu-north-1", "me-central-1", "mx-central-1",
        "us-gov-east-1",
    ),
    ref_properties(), read_permissions("appstream:DescribeUserStackAssociations"),
)]
#[non_exhaustive]
pub struct StackUserAssociation {
    /// `AuthenticationType`, required: text. Known values: `API`, `AWS_AD`, `SAML`, `USERPOOL`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stackuserassociation.html#cfn-appstream-stackuserassociation-authenticationtype)
    #[formwork(name = "AuthenticationType", required)]
    pub authentication_type: Prop<String>,
    /// `SendEmailNotification`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stackuserassociation.html#cfn-appstream-stackuserassociation-sendemailnotification)
    #[formwork(name = "SendEmailNotification")]
    pub send_email_notification: Prop<bool>,
    /// `StackName`, required: `AppStreamStackName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stackuserassociation.html#cfn-appstream-stackuserassociation-stackname)
    #[formwork(name = "StackName", required)]
    pub stack_name: Prop<accepts::AppStreamStackName>,
    /// `UserName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stackuserassociation.html#cfn-appstream-stackuserassociation-username)
    #[formwork(name = "UserName", required)]
    pub user_name: Prop<String>,
}
