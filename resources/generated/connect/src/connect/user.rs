// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::User` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::routing_profile::Channel;
pub use super::agent_status::Tag;
pub use super::agent_status::TagBuilder;

/// `AWS::Connect::User`.
///
/// `Ref` gives its `UserArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-user.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::User", reference = kinds::ConnectUserArn)]
#[formwork(attributes(
    user_arn: kinds::ConnectUserArn = "UserArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ConnectUserArn = Ref,
    accepts::ConnectUserArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("UserArn"), write_only("Password"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("connect:DescribeUser", "connect:ListUserProficiencies"),
)]
#[non_exhaustive]
pub struct User {
    /// `AfterContactWorkConfigs`: a list; each `AfterContactWorkConfigPerChannel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-user.html#cfn-connect-user-aftercontactworkconfigs)
    #[formwork(name = "AfterContactWorkConfigs")]
    pub after_contact_work_configs: Prop<Vec<AfterContactWorkConfigPerChannel>>,
    /// `AutoAcceptConfigs`: a list; each `AutoAcceptConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-user.html#cfn-connect-user-autoacceptconfigs)
    #[formwork(name = "AutoAcceptConfigs")]
    pub auto_accept_configs: Prop<Vec<AutoAcceptConfig>>,
    /// `DirectoryUserId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-user.html#cfn-connect-user-directoryuserid)
    #[formwork(name = "DirectoryUserId")]
    pub directory_user_id: Prop<String>,
    /// `HierarchyGroupArn`: `ConnectUserHierarchyGroupArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-user.html#cfn-connect-user-hierarchygrouparn)
    #[formwork(
        name = "HierarchyGroupArn",
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/agent-group/[-a-zA-Z0-9]*$",
    )]
    pub hierarchy_group_arn: Prop<accepts::ConnectUserHierarchyGroupArn>,
    /// `IdentityInfo`: `UserIdentityInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-user.html#cfn-connect-user-identityinfo)
    #[formwork(name = "IdentityInfo")]
    pub identity_info: Prop<UserIdentityInfo>,
    /// `InstanceArn`, required: `ConnectInstanceArn`, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-user.html#cfn-connect-user-instancearn)
    #[formwork(
        name = "InstanceArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `Password`: text, matching `^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)[a-zA-Z\d\S]{8,64}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-user.html#cfn-connect-user-password)
    #[formwork(name = "Password", pattern = r"^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)[a-zA-Z\d\S]{8,64}$")]
    pub password: Prop<String>,
    /// `PersistentConnectionConfigs`: a list; each `PersistentConnectionConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-user.html#cfn-connect-user-persistentconnectionconfigs)
    #[formwork(name = "PersistentConnectionConfigs")]
    pub persistent_connection_configs: Prop<Vec<PersistentConnectionConfig>>,
    /// `PhoneConfig`: `UserPhoneConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-user.html#cfn-connect-user-phoneconfig)
    #[formwork(name = "PhoneConfig")]
    pub phone_config: Prop<UserPhoneConfig>,
    /// `PhoneNumberConfigs`: a list; each `PhoneNumberConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-user.html#cfn-connect-user-phonenumberconfigs)
    #[formwork(name = "PhoneNumberConfigs")]
    pub phone_number_configs: Prop<Vec<PhoneNumberConfig>>,
    /// `RoutingProfileArn`, required: `ConnectRoutingProfileArn` or `ConnectSecurityProfileArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-user.html#cfn-connect-user-routingprofilearn)
    #[formwork(
        name = "RoutingProfileArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/routing-profile/[-a-zA-Z0-9]*$",
    )]
    pub routing_profile_arn: Prop<accepts::ConnectRoutingProfileArnOrSimilar>,
    /// `SecurityProfileArns`, required: a list without repeats, 1 to 10 items; each `ConnectSecurityProfileArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-user.html#cfn-connect-user-securityprofilearns)
    #[formwork(
        name = "SecurityProfileArns", required, min_items = 1, max_items = 10, unique_items,
        items(pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:(?:[0-9]{12}:instance/[-a-zA-Z0-9]*/security-profile/[-a-zA-Z0-9]*|aws:security-profile/[a-zA-Z][a-zA-Z0-9_-]{0,127})$"),
    )]
    pub security_profile_arns: Prop<Vec<accepts::ConnectSecurityProfileArn>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-user.html#cfn-connect-user-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `UserProficiencies`: a list; each `UserProficiency`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-user.html#cfn-connect-user-userproficiencies)
    #[formwork(name = "UserProficiencies")]
    pub user_proficiencies: Prop<Vec<UserProficiency>>,
    /// `Username`, required: text, 1 to 64 characters, matching `[a-zA-Z0-9\_\-\.\@]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-user.html#cfn-connect-user-username)
    #[formwork(
        name = "Username", required, min_length = 1, max_length = 64,
        pattern = r"[a-zA-Z0-9\_\-\.\@]+",
    )]
    pub username: Prop<String>,
    /// `VoiceEnhancementConfigs`: a list; each `VoiceEnhancementConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-user.html#cfn-connect-user-voiceenhancementconfigs)
    #[formwork(name = "VoiceEnhancementConfigs")]
    pub voice_enhancement_configs: Prop<Vec<VoiceEnhancementConfig>>,
}

/// An object within `AWS::Connect::User`.
#[derive(Property)]
#[non_exhaustive]
pub struct AfterContactWorkConfig {
    /// `AfterContactWorkMode`: `AfterContactWorkMode`. Variants: `On`, `Off`, `OnDemand`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-aftercontactworkconfig.html#cfn-connect-user-aftercontactworkconfig-aftercontactworkmode)
    #[formwork(name = "AfterContactWorkMode")]
    pub after_contact_work_mode: Prop<AfterContactWorkMode>,
    /// `AfterContactWorkTimeLimit`: an integer, at least 0, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-aftercontactworkconfig.html#cfn-connect-user-aftercontactworkconfig-aftercontactworktimelimit)
    #[formwork(name = "AfterContactWorkTimeLimit", min = 0)]
    pub after_contact_work_time_limit: Prop<i64>,
}

/// An object within `AWS::Connect::User`.
#[derive(Property)]
#[non_exhaustive]
pub struct AfterContactWorkConfigPerChannel {
    /// `AfterContactWorkConfig`, required: `AfterContactWorkConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-aftercontactworkconfigperchannel.html#cfn-connect-user-aftercontactworkconfigperchannel-aftercontactworkconfig)
    #[formwork(name = "AfterContactWorkConfig", required)]
    pub after_contact_work_config: Prop<AfterContactWorkConfig>,
    /// `AgentFirstCallbackAfterContactWorkConfig`: `AfterContactWorkConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-aftercontactworkconfigperchannel.html#cfn-connect-user-aftercontactworkconfigperchannel-agentfirstcallbackaftercontactworkconfig)
    #[formwork(name = "AgentFirstCallbackAfterContactWorkConfig")]
    pub agent_first_callback_after_contact_work_config: Prop<AfterContactWorkConfig>,
    /// `Channel`, required: `Channel`. Variants: `Voice`, `Chat`, `Task`, `Email`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-aftercontactworkconfigperchannel.html#cfn-connect-user-aftercontactworkconfigperchannel-channel)
    #[formwork(name = "Channel", required)]
    pub channel: Prop<Channel>,
}

/// The listed values of some text within `AWS::Connect::User`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AfterContactWorkMode {
    /// `ON`
    #[formwork(name = "ON")]
    On,
    /// `OFF`
    #[formwork(name = "OFF")]
    Off,
    /// `ON_DEMAND`
    #[formwork(name = "ON_DEMAND")]
    OnDemand,
}

/// An object within `AWS::Connect::User`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoAcceptConfig {
    /// `AgentFirstCallbackAutoAccept`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-autoacceptconfig.html#cfn-connect-user-autoacceptconfig-agentfirstcallbackautoaccept)
    #[formwork(name = "AgentFirstCallbackAutoAccept")]
    pub agent_first_callback_auto_accept: Prop<bool>,
    /// `AutoAccept`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-autoacceptconfig.html#cfn-connect-user-autoacceptconfig-autoaccept)
    #[formwork(name = "AutoAccept", required)]
    pub auto_accept: Prop<bool>,
    /// `Channel`, required: `Channel`. Variants: `Voice`, `Chat`, `Task`, `Email`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-autoacceptconfig.html#cfn-connect-user-autoacceptconfig-channel)
    #[formwork(name = "Channel", required)]
    pub channel: Prop<Channel>,
}

/// An object within `AWS::Connect::User`.
#[derive(Property)]
#[non_exhaustive]
pub struct PersistentConnectionConfig {
    /// `Channel`, required: `Channel`. Variants: `Voice`, `Chat`, `Task`, `Email`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-persistentconnectionconfig.html#cfn-connect-user-persistentconnectionconfig-channel)
    #[formwork(name = "Channel", required)]
    pub channel: Prop<Channel>,
    /// `PersistentConnection`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-persistentconnectionconfig.html#cfn-connect-user-persistentconnectionconfig-persistentconnection)
    #[formwork(name = "PersistentConnection", required)]
    pub persistent_connection: Prop<bool>,
}

/// An object within `AWS::Connect::User`.
#[derive(Property)]
#[non_exhaustive]
pub struct PhoneNumberConfig {
    /// `Channel`, required: `Channel`. Variants: `Voice`, `Chat`, `Task`, `Email`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-phonenumberconfig.html#cfn-connect-user-phonenumberconfig-channel)
    #[formwork(name = "Channel", required)]
    pub channel: Prop<Channel>,
    /// `PhoneNumber`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-phonenumberconfig.html#cfn-connect-user-phonenumberconfig-phonenumber)
    #[formwork(name = "PhoneNumber")]
    pub phone_number: Prop<String>,
    /// `PhoneType`, required: `PhoneType`. Variants: `SoftPhone`, `DeskPhone`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-phonenumberconfig.html#cfn-connect-user-phonenumberconfig-phonetype)
    #[formwork(name = "PhoneType", required)]
    pub phone_type: Prop<PhoneType>,
}

/// The listed values of some text within `AWS::Connect::User`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PhoneType {
    /// `SOFT_PHONE`
    #[formwork(name = "SOFT_PHONE")]
    SoftPhone,
    /// `DESK_PHONE`
    #[formwork(name = "DESK_PHONE")]
    DeskPhone,
}

/// An object within `AWS::Connect::User`.
#[derive(Property)]
#[non_exhaustive]
pub struct UserIdentityInfo {
    /// `Email`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-useridentityinfo.html#cfn-connect-user-useridentityinfo-email)
    #[formwork(name = "Email")]
    pub email: Prop<String>,
    /// `FirstName`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-useridentityinfo.html#cfn-connect-user-useridentityinfo-firstname)
    #[formwork(name = "FirstName", max_length = 255)]
    pub first_name: Prop<String>,
    /// `LastName`: text, at most 300 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-useridentityinfo.html#cfn-connect-user-useridentityinfo-lastname)
    #[formwork(name = "LastName", max_length = 300)]
    pub last_name: Prop<String>,
    /// `Mobile`: text, matching `^\+[1-9]\d{1,14}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-useridentityinfo.html#cfn-connect-user-useridentityinfo-mobile)
    #[formwork(name = "Mobile", pattern = r"^\+[1-9]\d{1,14}$")]
    pub mobile: Prop<String>,
    /// `SecondaryEmail`: text, matching `(?=^.{0,265}$)[a-zA-Z0-9._%+-]+@[a-zA-Z0-9.-]+\.[a-zA-Z]{2,63}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-useridentityinfo.html#cfn-connect-user-useridentityinfo-secondaryemail)
    #[formwork(
        name = "SecondaryEmail",
        pattern = r"(?=^.{0,265}$)[a-zA-Z0-9._%+-]+@[a-zA-Z0-9.-]+\.[a-zA-Z]{2,63}",
    )]
    pub secondary_email: Prop<String>,
}

/// An object within `AWS::Connect::User`.
#[derive(Property)]
#[non_exhaustive]
pub struct UserPhoneConfig {
    /// `AfterContactWorkTimeLimit`: an integer, at least 0, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-userphoneconfig.html#cfn-connect-user-userphoneconfig-aftercontactworktimelimit)
    #[formwork(name = "AfterContactWorkTimeLimit", min = 0)]
    pub after_contact_work_time_limit: Prop<i64>,
    /// `AutoAccept`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-userphoneconfig.html#cfn-connect-user-userphoneconfig-autoaccept)
    #[formwork(name = "AutoAccept")]
    pub auto_accept: Prop<bool>,
    /// `DeskPhoneNumber`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-userphoneconfig.html#cfn-connect-user-userphoneconfig-deskphonenumber)
    #[formwork(name = "DeskPhoneNumber")]
    pub desk_phone_number: Prop<String>,
    /// `PersistentConnection`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-userphoneconfig.html#cfn-connect-user-userphoneconfig-persistentconnection)
    #[formwork(name = "PersistentConnection")]
    pub persistent_connection: Prop<bool>,
    /// `PhoneType`: `PhoneType`. Variants: `SoftPhone`, `DeskPhone`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-userphoneconfig.html#cfn-connect-user-userphoneconfig-phonetype)
    #[formwork(name = "PhoneType")]
    pub phone_type: Prop<PhoneType>,
}

/// An object within `AWS::Connect::User`.
#[derive(Property)]
#[non_exhaustive]
pub struct UserProficiency {
    /// `AttributeName`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-userproficiency.html#cfn-connect-user-userproficiency-attributename)
    #[formwork(name = "AttributeName", required, min_length = 1, max_length = 64)]
    pub attribute_name: Prop<String>,
    /// `AttributeValue`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-userproficiency.html#cfn-connect-user-userproficiency-attributevalue)
    #[formwork(name = "AttributeValue", required, min_length = 1, max_length = 64)]
    pub attribute_value: Prop<String>,
    /// `Level`, required: a number, 0 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-userproficiency.html#cfn-connect-user-userproficiency-level)
    #[formwork(name = "Level", required, min = 0, max = 10)]
    pub level: Prop<f64>,
}

/// An object within `AWS::Connect::User`.
#[derive(Property)]
#[non_exhaustive]
pub struct VoiceEnhancementConfig {
    /// `Channel`, required: `Channel`. Variants: `Voice`, `Chat`, `Task`, `Email`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-voiceenhancementconfig.html#cfn-connect-user-voiceenhancementconfig-channel)
    #[formwork(name = "Channel", required)]
    pub channel: Prop<Channel>,
    /// `VoiceEnhancementMode`, required: `VoiceEnhancementMode`. Variants: `None`, `VoiceIsolation`, `NoiseSuppression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-user-voiceenhancementconfig.html#cfn-connect-user-voiceenhancementconfig-voiceenhancementmode)
    #[formwork(name = "VoiceEnhancementMode", required)]
    pub voice_enhancement_mode: Prop<VoiceEnhancementMode>,
}

/// The listed values of some text within `AWS::Connect::User`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VoiceEnhancementMode {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `VOICE_ISOLATION`
    #[formwork(name = "VOICE_ISOLATION")]
    VoiceIsolation,
    /// `NOISE_SUPPRESSION`
    #[formwork(name = "NOISE_SUPPRESSION")]
    NoiseSuppression,
}
