// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTSiteWise::Portal` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::asset::Tag;
pub use super::asset::TagBuilder;

/// `AWS::IoTSiteWise::Portal`.
///
/// `Ref` gives its `PortalId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-portal.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTSiteWise::Portal", reference = kinds::IotSiteWisePortalId)]
#[formwork(attributes(
    portal_arn: kinds::OtherArn = "PortalArn",
    portal_client_id: String = "PortalClientId",
    portal_id: kinds::IotSiteWisePortalId = "PortalId",
    portal_start_url: String = "PortalStartUrl",
))]
#[formwork(stands_for(
    AnyArn = "PortalArn",
    kinds::IotSiteWisePortalId = Ref,
    accepts::IotSiteWisePortalId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("PortalId"), create_only("PortalAuthMode", "PortalType"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-west-1",
    ),
    read_permissions("iotsitewise:DescribePortal", "iotsitewise:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Portal {
    /// `Alarms`: `Alarms`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-portal.html#cfn-iotsitewise-portal-alarms)
    #[formwork(name = "Alarms")]
    pub alarms: Prop<Alarms>,
    /// `NotificationSenderEmail`: text, 1 to 255 characters, matching `^[a-zA-Z0-9_\-\.\+]+@[a-zA-Z0-9_\-\.\+]+\.[a-zA-Z]{2,}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-portal.html#cfn-iotsitewise-portal-notificationsenderemail)
    #[formwork(
        name = "NotificationSenderEmail", min_length = 1, max_length = 255,
        pattern = r"^[a-zA-Z0-9_\-\.\+]+@[a-zA-Z0-9_\-\.\+]+\.[a-zA-Z]{2,}$",
    )]
    pub notification_sender_email: Prop<String>,
    /// `PortalAuthMode`: `PortalAuthMode`. Variants: `Iam`, `Sso`. Default: `SSO`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-portal.html#cfn-iotsitewise-portal-portalauthmode)
    #[formwork(name = "PortalAuthMode")]
    pub portal_auth_mode: Prop<PortalAuthMode>,
    /// `PortalContactEmail`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9_\-\.\+]+@[a-zA-Z0-9_\-\.\+]+\.[a-zA-Z]{2,}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-portal.html#cfn-iotsitewise-portal-portalcontactemail)
    #[formwork(
        name = "PortalContactEmail", required, min_length = 1, max_length = 255,
        pattern = r"^[a-zA-Z0-9_\-\.\+]+@[a-zA-Z0-9_\-\.\+]+\.[a-zA-Z]{2,}$",
    )]
    pub portal_contact_email: Prop<String>,
    /// `PortalDescription`: text, 1 to 2048 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-portal.html#cfn-iotsitewise-portal-portaldescription)
    #[formwork(
        name = "PortalDescription", min_length = 1, max_length = 2048,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub portal_description: Prop<String>,
    /// `PortalName`, required: text, 1 to 256 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-portal.html#cfn-iotsitewise-portal-portalname)
    #[formwork(
        name = "PortalName", required, min_length = 1, max_length = 256,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub portal_name: Prop<String>,
    /// `PortalType`: `PortalType`. Variants: `SitewisePortalV1`, `SitewisePortalV2`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-portal.html#cfn-iotsitewise-portal-portaltype)
    #[formwork(name = "PortalType")]
    pub portal_type: Prop<PortalType>,
    /// `PortalTypeConfiguration`: a map, keys matching `^[a-z][a-zA-Z0-9_]*$`; each `PortalTypeEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-portal.html#cfn-iotsitewise-portal-portaltypeconfiguration)
    #[formwork(name = "PortalTypeConfiguration", key_pattern = "^[a-z][a-zA-Z0-9_]*$")]
    pub portal_type_configuration: Prop<Map<PortalTypeEntry>>,
    /// `RoleArn`, required: `RoleArn`, 1 to 1600 characters, matching `^arn:(?:aws(-cn|-us-gov)?|aws[a-z\-]*):[a-zA-Z0-9-:\/_\.\+=,@]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-portal.html#cfn-iotsitewise-portal-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 1, max_length = 1600,
        pattern = r"^arn:(?:aws(-cn|-us-gov)?|aws[a-z\-]*):[a-zA-Z0-9-:\/_\.\+=,@]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-portal.html#cfn-iotsitewise-portal-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IoTSiteWise::Portal`.
#[derive(Property)]
#[non_exhaustive]
pub struct Alarms {
    /// `AlarmRoleArn`: `RoleArn`, 1 to 1600 characters, matching `^arn:(?:aws(-cn|-us-gov)?|aws[a-z\-]*):[a-zA-Z0-9-:\/_\.\+=,@]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-portal-alarms.html#cfn-iotsitewise-portal-alarms-alarmrolearn)
    #[formwork(
        name = "AlarmRoleArn", min_length = 1, max_length = 1600,
        pattern = r"^arn:(?:aws(-cn|-us-gov)?|aws[a-z\-]*):[a-zA-Z0-9-:\/_\.\+=,@]+$",
    )]
    pub alarm_role_arn: Prop<accepts::RoleArn>,
    /// `NotificationLambdaArn`: `FunctionArn`, 1 to 1600 characters, matching `^arn:(?:aws(-cn|-us-gov)?|aws[a-z\-]*):[a-zA-Z0-9-:\/_\.]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-portal-alarms.html#cfn-iotsitewise-portal-alarms-notificationlambdaarn)
    #[formwork(
        name = "NotificationLambdaArn", min_length = 1, max_length = 1600,
        pattern = r"^arn:(?:aws(-cn|-us-gov)?|aws[a-z\-]*):[a-zA-Z0-9-:\/_\.]+$",
    )]
    pub notification_lambda_arn: Prop<accepts::FunctionArn>,
}

/// The listed values of some text within `AWS::IoTSiteWise::Portal`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PortalAuthMode {
    /// `IAM`
    #[formwork(name = "IAM")]
    Iam,
    /// `SSO`
    #[formwork(name = "SSO")]
    Sso,
}

/// The listed values of some text within `AWS::IoTSiteWise::Portal`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PortalType {
    /// `SITEWISE_PORTAL_V1`
    #[formwork(name = "SITEWISE_PORTAL_V1")]
    SitewisePortalV1,
    /// `SITEWISE_PORTAL_V2`
    #[formwork(name = "SITEWISE_PORTAL_V2")]
    SitewisePortalV2,
}

/// An object within `AWS::IoTSiteWise::Portal`.
#[derive(Property)]
#[non_exhaustive]
pub struct PortalTypeEntry {
    /// `PortalTools`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-portal-portaltypeentry.html#cfn-iotsitewise-portal-portaltypeentry-portaltools)
    #[formwork(name = "PortalTools", required)]
    pub portal_tools: Prop<Vec<String>>,
}
