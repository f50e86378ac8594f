// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WorkSpacesThinClient::Environment` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::WorkSpacesThinClient::Environment`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesthinclient-environment.html>
#[deprecated = "AWS has announced the end of this service (2027-03-31)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::WorkSpacesThinClient::Environment", reference = kinds::OtherId)]
#[formwork(attributes(
    activation_code: String = "ActivationCode",
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    desktop_type: String = "DesktopType",
    id: kinds::OtherId = "Id",
    pending_software_set_id: String = "PendingSoftwareSetId",
    pending_software_set_version: String = "PendingSoftwareSetVersion",
    registered_devices_count: i64 = "RegisteredDevicesCount",
    software_set_compliance_status: String = "SoftwareSetComplianceStatus",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"), create_only("DesktopArn", "KmsKeyArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions(
        "thinclient:GetEnvironment", "thinclient:ListTagsForResource", "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct Environment {
    /// `DesiredSoftwareSetId`: text, matching `^[0-9]{1,9}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesthinclient-environment.html#cfn-workspacesthinclient-environment-desiredsoftwaresetid)
    #[formwork(name = "DesiredSoftwareSetId", pattern = "^[0-9]{1,9}$")]
    pub desired_software_set_id: Prop<String>,
    /// `DesktopArn`, required: an ARN, 20 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesthinclient-environment.html#cfn-workspacesthinclient-environment-desktoparn)
    #[formwork(
        name = "DesktopArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=\/,.@-]+:[a-zA-Z0-9\-]+:[a-zA-Z0-9\-]*:[0-9]{0,12}:[a-zA-Z0-9\-\/\._]+$",
    )]
    pub desktop_arn: Prop<AnyArn>,
    /// `DesktopEndpoint`: text, 1 to 1024 characters, matching `^(https:\/\/)[a-z0-9]+([\-\.]{1}[a-z0-9]+)*\.[a-z]{2,32}(:[0-9]{1,5})?(\/.*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesthinclient-environment.html#cfn-workspacesthinclient-environment-desktopendpoint)
    #[formwork(
        name = "DesktopEndpoint", min_length = 1, max_length = 1024,
        pattern = r"^(https:\/\/)[a-z0-9]+([\-\.]{1}[a-z0-9]+)*\.[a-z]{2,32}(:[0-9]{1,5})?(\/.*)?$",
    )]
    pub desktop_endpoint: Prop<String>,
    /// `DeviceCreationTags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesthinclient-environment.html#cfn-workspacesthinclient-environment-devicecreationtags)
    #[formwork(name = "DeviceCreationTags", max_items = 50, unique_items)]
    pub device_creation_tags: Prop<Vec<Tag>>,
    /// `KmsKeyArn`: `KeyArn`, 20 to 2048 characters, matching `^arn:[\w+=\/,.@-]+:kms:[a-zA-Z0-9\-]*:[0-9]{0,12}:key\/[a-zA-Z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesthinclient-environment.html#cfn-workspacesthinclient-environment-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=\/,.@-]+:kms:[a-zA-Z0-9\-]*:[0-9]{0,12}:key\/[a-zA-Z0-9-]+$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `MaintenanceWindow`: `MaintenanceWindow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesthinclient-environment.html#cfn-workspacesthinclient-environment-maintenancewindow)
    #[formwork(name = "MaintenanceWindow")]
    pub maintenance_window: Prop<MaintenanceWindow>,
    /// `Name`: text, 1 to 64 characters, matching `^.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesthinclient-environment.html#cfn-workspacesthinclient-environment-name)
    #[formwork(name = "Name", min_length = 1, max_length = 64, pattern = "^.+$")]
    pub name: Prop<String>,
    /// `SoftwareSetUpdateMode`: `SoftwareSetUpdateMode`. Variants: `UseLatest`, `UseDesired`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesthinclient-environment.html#cfn-workspacesthinclient-environment-softwaresetupdatemode)
    #[formwork(name = "SoftwareSetUpdateMode")]
    pub software_set_update_mode: Prop<SoftwareSetUpdateMode>,
    /// `SoftwareSetUpdateSchedule`: `SoftwareSetUpdateSchedule`. Variants: `UseMaintenanceWindow`, `ApplyImmediately`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesthinclient-environment.html#cfn-workspacesthinclient-environment-softwaresetupdateschedule)
    #[formwork(name = "SoftwareSetUpdateSchedule")]
    pub software_set_update_schedule: Prop<SoftwareSetUpdateSchedule>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesthinclient-environment.html#cfn-workspacesthinclient-environment-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::WorkSpacesThinClient::Environment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApplyTimeOf {
    /// `UTC`
    #[formwork(name = "UTC")]
    Utc,
    /// `DEVICE`
    #[formwork(name = "DEVICE")]
    Device,
}

/// The listed values of some text within `AWS::WorkSpacesThinClient::Environment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DayOfWeek {
    /// `MONDAY`
    #[formwork(name = "MONDAY")]
    Monday,
    /// `TUESDAY`
    #[formwork(name = "TUESDAY")]
    Tuesday,
    /// `WEDNESDAY`
    #[formwork(name = "WEDNESDAY")]
    Wednesday,
    /// `THURSDAY`
    #[formwork(name = "THURSDAY")]
    Thursday,
    /// `FRIDAY`
    #[formwork(name = "FRIDAY")]
    Friday,
    /// `SATURDAY`
    #[formwork(name = "SATURDAY")]
    Saturday,
    /// `SUNDAY`
    #[formwork(name = "SUNDAY")]
    Sunday,
}

/// An object within `AWS::WorkSpacesThinClient::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct MaintenanceWindow {
    /// `ApplyTimeOf`: `ApplyTimeOf`. Variants: `Utc`, `Device`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesthinclient-environment-maintenancewindow.html#cfn-workspacesthinclient-environment-maintenancewindow-applytimeof)
    #[formwork(name = "ApplyTimeOf")]
    pub apply_time_of: Prop<ApplyTimeOf>,
    /// `DaysOfTheWeek`: a list without repeats, 1 to 7 items; each `DayOfWeek`. Variants: `Monday`, `Tuesday`, `Wednesday`, `Thursday`, `Friday`, `Saturday`, `Sunday`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesthinclient-environment-maintenancewindow.html#cfn-workspacesthinclient-environment-maintenancewindow-daysoftheweek)
    #[formwork(name = "DaysOfTheWeek", min_items = 1, max_items = 7, unique_items)]
    pub days_of_the_week: Prop<Vec<DayOfWeek>>,
    /// `EndTimeHour`: an integer, 0 to 23. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesthinclient-environment-maintenancewindow.html#cfn-workspacesthinclient-environment-maintenancewindow-endtimehour)
    #[formwork(name = "EndTimeHour", min = 0, max = 23)]
    pub end_time_hour: Prop<i64>,
    /// `EndTimeMinute`: an integer, 0 to 59. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesthinclient-environment-maintenancewindow.html#cfn-workspacesthinclient-environment-maintenancewindow-endtimeminute)
    #[formwork(name = "EndTimeMinute", min = 0, max = 59)]
    pub end_time_minute: Prop<i64>,
    /// `StartTimeHour`: an integer, 0 to 23. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesthinclient-environment-maintenancewindow.html#cfn-workspacesthinclient-environment-maintenancewindow-starttimehour)
    #[formwork(name = "StartTimeHour", min = 0, max = 23)]
    pub start_time_hour: Prop<i64>,
    /// `StartTimeMinute`: an integer, 0 to 59. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesthinclient-environment-maintenancewindow.html#cfn-workspacesthinclient-environment-maintenancewindow-starttimeminute)
    #[formwork(name = "StartTimeMinute", min = 0, max = 59)]
    pub start_time_minute: Prop<i64>,
    /// `Type`, required: `MaintenanceWindowType`. Variants: `System`, `Custom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesthinclient-environment-maintenancewindow.html#cfn-workspacesthinclient-environment-maintenancewindow-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<MaintenanceWindowType>,
}

/// The listed values of some text within `AWS::WorkSpacesThinClient::Environment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MaintenanceWindowType {
    /// `SYSTEM`
    #[formwork(name = "SYSTEM")]
    System,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
}

/// The listed values of some text within `AWS::WorkSpacesThinClient::Environment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SoftwareSetUpdateMode {
    /// `USE_LATEST`
    #[formwork(name = "USE_LATEST")]
    UseLatest,
    /// `USE_DESIRED`
    #[formwork(name = "USE_DESIRED")]
    UseDesired,
}

/// The listed values of some text within `AWS::WorkSpacesThinClient::Environment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SoftwareSetUpdateSchedule {
    /// `USE_MAINTENANCE_WINDOW`
    #[formwork(name = "USE_MAINTENANCE_WINDOW")]
    UseMaintenanceWindow,
    /// `APPLY_IMMEDIATELY`
    #[formwork(name = "APPLY_IMMEDIATELY")]
    ApplyImmediately,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:)[a-zA-Z+-=._:/]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
