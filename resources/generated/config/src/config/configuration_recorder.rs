// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Config::ConfigurationRecorder` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

/// `AWS::Config::ConfigurationRecorder`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-configurationrecorder.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Config::ConfigurationRecorder", reference = kinds::OtherId)]
#[formwork(attributes(
    name: kinds::OtherId = Ref,
    resource_arn: String = "ResourceARN",
))]
#[formwork(
    identifier("Name"), physical_name("Name"), create_only("Name", "StartedOnCreate"),
    write_only("StartedOnCreate"),
    read_permissions("config:DescribeConfigurationRecorders", "config:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ConfigurationRecorder {
    /// `Name`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-configurationrecorder.html#cfn-config-configurationrecorder-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `RecordingGroup`: `RecordingGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-configurationrecorder.html#cfn-config-configurationrecorder-recordinggroup)
    #[formwork(name = "RecordingGroup")]
    pub recording_group: Prop<RecordingGroup>,
    /// `RecordingMode`: `RecordingMode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-configurationrecorder.html#cfn-config-configurationrecorder-recordingmode)
    #[formwork(name = "RecordingMode")]
    pub recording_mode: Prop<RecordingMode>,
    /// `RoleARN`, required: `RoleArn`, matching `arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):iam::[0-9]*:(role)\/.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-configurationrecorder.html#cfn-config-configurationrecorder-rolearn)
    #[formwork(
        name = "RoleARN", required,
        pattern = r"arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):iam::[0-9]*:(role)\/.*",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `StartedOnCreate`: a boolean. Default: `true`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-configurationrecorder.html#cfn-config-configurationrecorder-startedoncreate)
    #[formwork(name = "StartedOnCreate")]
    pub started_on_create: Prop<bool>,
}

/// An object within `AWS::Config::ConfigurationRecorder`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExclusionByResourceTypes {
    /// `ResourceTypes`, required: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configurationrecorder-exclusionbyresourcetypes.html#cfn-config-configurationrecorder-exclusionbyresourcetypes-resourcetypes)
    #[formwork(name = "ResourceTypes", required, unique_items)]
    pub resource_types: Prop<Vec<String>>,
}

/// An object within `AWS::Config::ConfigurationRecorder`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecordingGroup {
    /// `AllSupported`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configurationrecorder-recordinggroup.html#cfn-config-configurationrecorder-recordinggroup-allsupported)
    #[formwork(name = "AllSupported")]
    pub all_supported: Prop<bool>,
    /// `ExclusionByResourceTypes`: `ExclusionByResourceTypes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configurationrecorder-recordinggroup.html#cfn-config-configurationrecorder-recordinggroup-exclusionbyresourcetypes)
    #[formwork(name = "ExclusionByResourceTypes")]
    pub exclusion_by_resource_types: Prop<ExclusionByResourceTypes>,
    /// `IncludeGlobalResourceTypes`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configurationrecorder-recordinggroup.html#cfn-config-configurationrecorder-recordinggroup-includeglobalresourcetypes)
    #[formwork(name = "IncludeGlobalResourceTypes")]
    pub include_global_resource_types: Prop<bool>,
    /// `RecordingStrategy`: `RecordingStrategy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configurationrecorder-recordinggroup.html#cfn-config-configurationrecorder-recordinggroup-recordingstrategy)
    #[formwork(name = "RecordingStrategy")]
    pub recording_strategy: Prop<RecordingStrategy>,
    /// `ResourceTypes`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configurationrecorder-recordinggroup.html#cfn-config-configurationrecorder-recordinggroup-resourcetypes)
    #[formwork(name = "ResourceTypes", unique_items)]
    pub resource_types: Prop<Vec<String>>,
}

/// An object within `AWS::Config::ConfigurationRecorder`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecordingMode {
    /// `RecordingFrequency`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configurationrecorder-recordingmode.html#cfn-config-configurationrecorder-recordingmode-recordingfrequency)
    #[formwork(name = "RecordingFrequency", required)]
    pub recording_frequency: Prop<String>,
    /// `RecordingModeOverrides`: a list without repeats; each `RecordingModeOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configurationrecorder-recordingmode.html#cfn-config-configurationrecorder-recordingmode-recordingmodeoverrides)
    #[formwork(name = "RecordingModeOverrides", unique_items)]
    pub recording_mode_overrides: Prop<Vec<RecordingModeOverride>>,
}

/// An object within `AWS::Config::ConfigurationRecorder`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecordingModeOverride {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configurationrecorder-recordingmodeoverride.html#cfn-config-configurationrecorder-recordingmodeoverride-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `RecordingFrequency`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configurationrecorder-recordingmodeoverride.html#cfn-config-configurationrecorder-recordingmodeoverride-recordingfrequency)
    #[formwork(name = "RecordingFrequency", required)]
    pub recording_frequency: Prop<String>,
    /// `ResourceTypes`, required: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configurationrecorder-recordingmodeoverride.html#cfn-config-configurationrecorder-recordingmodeoverride-resourcetypes)
    #[formwork(name = "ResourceTypes", required, unique_items)]
    pub resource_types: Prop<Vec<String>>,
}

/// An object within `AWS::Config::ConfigurationRecorder`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecordingStrategy {
    /// `UseOnly`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configurationrecorder-recordingstrategy.html#cfn-config-configurationrecorder-recordingstrategy-useonly)
    #[formwork(name = "UseOnly", required)]
    pub use_only: Prop<String>,
}
