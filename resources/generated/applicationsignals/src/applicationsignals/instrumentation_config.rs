// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApplicationSignals::InstrumentationConfig` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::ApplicationSignals::InstrumentationConfig`.
///
/// A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationsignals-instrumentationconfig.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ApplicationSignals::InstrumentationConfig")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    location_hash: String = "LocationHash",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    delete_then_create, tags = "Tags",
    identifier("InstrumentationType", "Service", "Environment", "SignalType", "LocationHash"),
    create_only(
        "AttributeFilters", "CaptureConfiguration", "Description", "Environment", "ExpiresAt",
        "InstrumentationType", "Location", "Service", "SignalType",
    ),
    absent_from(
        "ap-east-2", "ca-west-1", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "application-signals:GetInstrumentationConfiguration", "application-signals:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct InstrumentationConfig {
    /// `AttributeFilters`: a list, 1 to 10 items; each a map, keys matching `^.{1,50}$`; each text, 1 to 100 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationsignals-instrumentationconfig.html#cfn-applicationsignals-instrumentationconfig-attributefilters)
    #[formwork(
        name = "AttributeFilters", min_items = 1, max_items = 10,
        items(key_pattern = "^.{1,50}$", items(min_length = 1, max_length = 100)),
    )]
    pub attribute_filters: Prop<Vec<Map<String>>>,
    /// `CaptureConfiguration`, required: `CaptureConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationsignals-instrumentationconfig.html#cfn-applicationsignals-instrumentationconfig-captureconfiguration)
    #[formwork(name = "CaptureConfiguration", required)]
    pub capture_configuration: Prop<CaptureConfiguration>,
    /// `Description`: text, 1 to 50 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationsignals-instrumentationconfig.html#cfn-applicationsignals-instrumentationconfig-description)
    #[formwork(name = "Description", min_length = 1, max_length = 50)]
    pub description: Prop<String>,
    /// `Environment`, required: text, 1 to 255 characters, matching `^[A-Za-z0-9:/+=,.@_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationsignals-instrumentationconfig.html#cfn-applicationsignals-instrumentationconfig-environment)
    #[formwork(
        name = "Environment", required, min_length = 1, max_length = 255,
        pattern = "^[A-Za-z0-9:/+=,.@_-]+$",
    )]
    pub environment: Prop<String>,
    /// `ExpiresAt`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationsignals-instrumentationconfig.html#cfn-applicationsignals-instrumentationconfig-expiresat)
    #[formwork(name = "ExpiresAt")]
    pub expires_at: Prop<String>,
    /// `InstrumentationType`, required: `InstrumentationType`. Variants: `Breakpoint`, `Probe`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationsignals-instrumentationconfig.html#cfn-applicationsignals-instrumentationconfig-instrumentationtype)
    #[formwork(name = "InstrumentationType", required)]
    pub instrumentation_type: Prop<InstrumentationType>,
    /// `Location`, required: `Location`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationsignals-instrumentationconfig.html#cfn-applicationsignals-instrumentationconfig-location)
    #[formwork(name = "Location", required)]
    pub location: Prop<Location>,
    /// `Service`, required: text, 1 to 255 characters, matching `^[A-Za-z0-9:/+=,.@_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationsignals-instrumentationconfig.html#cfn-applicationsignals-instrumentationconfig-service)
    #[formwork(
        name = "Service", required, min_length = 1, max_length = 255,
        pattern = "^[A-Za-z0-9:/+=,.@_-]+$",
    )]
    pub service: Prop<String>,
    /// `SignalType`, required: `SignalType`. Variants: `Snapshot`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationsignals-instrumentationconfig.html#cfn-applicationsignals-instrumentationconfig-signaltype)
    #[formwork(name = "SignalType", required)]
    pub signal_type: Prop<SignalType>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationsignals-instrumentationconfig.html#cfn-applicationsignals-instrumentationconfig-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::ApplicationSignals::InstrumentationConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct CaptureConfiguration {
    /// `CodeCapture`, required: `CodeCaptureConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-instrumentationconfig-captureconfiguration.html#cfn-applicationsignals-instrumentationconfig-captureconfiguration-codecapture)
    #[formwork(name = "CodeCapture", required)]
    pub code_capture: Prop<CodeCaptureConfiguration>,
}

/// An object within `AWS::ApplicationSignals::InstrumentationConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct CaptureLimitsConfig {
    /// `MaxCollectionDepth`: an integer, 1 to 5. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-instrumentationconfig-capturelimitsconfig.html#cfn-applicationsignals-instrumentationconfig-capturelimitsconfig-maxcollectiondepth)
    #[formwork(name = "MaxCollectionDepth", min = 1, max = 5)]
    pub max_collection_depth: Prop<i64>,
    /// `MaxCollectionWidth`: an integer, 1 to 20. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-instrumentationconfig-capturelimitsconfig.html#cfn-applicationsignals-instrumentationconfig-capturelimitsconfig-maxcollectionwidth)
    #[formwork(name = "MaxCollectionWidth", min = 1, max = 20)]
    pub max_collection_width: Prop<i64>,
    /// `MaxFieldsPerObject`: an integer, 1 to 20. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-instrumentationconfig-capturelimitsconfig.html#cfn-applicationsignals-instrumentationconfig-capturelimitsconfig-maxfieldsperobject)
    #[formwork(name = "MaxFieldsPerObject", min = 1, max = 20)]
    pub max_fields_per_object: Prop<i64>,
    /// `MaxHits`: an integer, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-instrumentationconfig-capturelimitsconfig.html#cfn-applicationsignals-instrumentationconfig-capturelimitsconfig-maxhits)
    #[formwork(name = "MaxHits", min = 1, max = 1000)]
    pub max_hits: Prop<i64>,
    /// `MaxObjectDepth`: an integer, 1 to 5. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-instrumentationconfig-capturelimitsconfig.html#cfn-applicationsignals-instrumentationconfig-capturelimitsconfig-maxobjectdepth)
    #[formwork(name = "MaxObjectDepth", min = 1, max = 5)]
    pub max_object_depth: Prop<i64>,
    /// `MaxStackFrames`: an integer, 1 to 20. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-instrumentationconfig-capturelimitsconfig.html#cfn-applicationsignals-instrumentationconfig-capturelimitsconfig-maxstackframes)
    #[formwork(name = "MaxStackFrames", min = 1, max = 20)]
    pub max_stack_frames: Prop<i64>,
    /// `MaxStackTraceSize`: an integer, 1 to 1000, in bytes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-instrumentationconfig-capturelimitsconfig.html#cfn-applicationsignals-instrumentationconfig-capturelimitsconfig-maxstacktracesize)
    #[formwork(name = "MaxStackTraceSize", min = 1, max = 1000)]
    pub max_stack_trace_size: Prop<i64>,
    /// `MaxStringLength`: an integer, 1 to 255. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-instrumentationconfig-capturelimitsconfig.html#cfn-applicationsignals-instrumentationconfig-capturelimitsconfig-maxstringlength)
    #[formwork(name = "MaxStringLength", min = 1, max = 255)]
    pub max_string_length: Prop<i64>,
}

/// An object within `AWS::ApplicationSignals::InstrumentationConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct CodeCaptureConfiguration {
    /// `CaptureArguments`: a list, at most 10 items; each text, 1 to 80 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-instrumentationconfig-codecaptureconfiguration.html#cfn-applicationsignals-instrumentationconfig-codecaptureconfiguration-capturearguments)
    #[formwork(name = "CaptureArguments", max_items = 10, items(min_length = 1, max_length = 80))]
    pub capture_arguments: Prop<Vec<String>>,
    /// `CaptureLimits`, required: `CaptureLimitsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-instrumentationconfig-codecaptureconfiguration.html#cfn-applicationsignals-instrumentationconfig-codecaptureconfiguration-capturelimits)
    #[formwork(name = "CaptureLimits", required)]
    pub capture_limits: Prop<CaptureLimitsConfig>,
    /// `CaptureLocals`: a list, at most 20 items; each text, 1 to 80 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-instrumentationconfig-codecaptureconfiguration.html#cfn-applicationsignals-instrumentationconfig-codecaptureconfiguration-capturelocals)
    #[formwork(name = "CaptureLocals", max_items = 20, items(min_length = 1, max_length = 80))]
    pub capture_locals: Prop<Vec<String>>,
    /// `CaptureReturn`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-instrumentationconfig-codecaptureconfiguration.html#cfn-applicationsignals-instrumentationconfig-codecaptureconfiguration-capturereturn)
    #[formwork(name = "CaptureReturn")]
    pub capture_return: Prop<bool>,
    /// `CaptureStackTrace`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-instrumentationconfig-codecaptureconfiguration.html#cfn-applicationsignals-instrumentationconfig-codecaptureconfiguration-capturestacktrace)
    #[formwork(name = "CaptureStackTrace")]
    pub capture_stack_trace: Prop<bool>,
}

/// An object within `AWS::ApplicationSignals::InstrumentationConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct CodeLocation {
    /// `ClassName`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-instrumentationconfig-codelocation.html#cfn-applicationsignals-instrumentationconfig-codelocation-classname)
    #[formwork(name = "ClassName", min_length = 1, max_length = 128)]
    pub class_name: Prop<String>,
    /// `CodeUnit`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-instrumentationconfig-codelocation.html#cfn-applicationsignals-instrumentationconfig-codelocation-codeunit)
    #[formwork(name = "CodeUnit", min_length = 1, max_length = 128)]
    pub code_unit: Prop<String>,
    /// `FilePath`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-instrumentationconfig-codelocation.html#cfn-applicationsignals-instrumentationconfig-codelocation-filepath)
    #[formwork(name = "FilePath", required, min_length = 1, max_length = 1024)]
    pub file_path: Prop<String>,
    /// `Language`, required: `Language`. Variants: `Java`, `Python`, `Javascript`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-instrumentationconfig-codelocation.html#cfn-applicationsignals-instrumentationconfig-codelocation-language)
    #[formwork(name = "Language", required)]
    pub language: Prop<Language>,
    /// `LineNumber`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-instrumentationconfig-codelocation.html#cfn-applicationsignals-instrumentationconfig-codelocation-linenumber)
    #[formwork(name = "LineNumber", min = 1)]
    pub line_number: Prop<i64>,
    /// `MethodName`: text, 1 to 80 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-instrumentationconfig-codelocation.html#cfn-applicationsignals-instrumentationconfig-codelocation-methodname)
    #[formwork(name = "MethodName", min_length = 1, max_length = 80)]
    pub method_name: Prop<String>,
}

/// The listed values of some text within `AWS::ApplicationSignals::InstrumentationConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InstrumentationType {
    /// `BREAKPOINT`
    #[formwork(name = "BREAKPOINT")]
    Breakpoint,
    /// `PROBE`
    #[formwork(name = "PROBE")]
    Probe,
}

/// The listed values of some text within `AWS::ApplicationSignals::InstrumentationConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Language {
    /// `Java`
    #[formwork(name = "Java")]
    Java,
    /// `Python`
    #[formwork(name = "Python")]
    Python,
    /// `Javascript`
    #[formwork(name = "Javascript")]
    Javascript,
}

/// An object within `AWS::ApplicationSignals::InstrumentationConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct Location {
    /// `CodeLocation`, required: `CodeLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-instrumentationconfig-location.html#cfn-applicationsignals-instrumentationconfig-location-codelocation)
    #[formwork(name = "CodeLocation", required)]
    pub code_location: Prop<CodeLocation>,
}

/// The listed values of some text within `AWS::ApplicationSignals::InstrumentationConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SignalType {
    /// `SNAPSHOT`
    #[formwork(name = "SNAPSHOT")]
    Snapshot,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
