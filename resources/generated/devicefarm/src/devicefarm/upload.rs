// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DeviceFarm::Upload` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::DeviceFarm::Upload`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-upload.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DeviceFarm::Upload", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    category: String = "Category",
    created: String = "Created",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, identifier("Arn"), create_only("ContentType", "Name", "ProjectArn", "Type"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("devicefarm:GetUpload"),
)]
#[non_exhaustive]
pub struct Upload {
    /// `ContentType`: text, at most 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-upload.html#cfn-devicefarm-upload-contenttype)
    #[formwork(name = "ContentType", max_length = 64)]
    pub content_type: Prop<String>,
    /// `Name`, required: text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-upload.html#cfn-devicefarm-upload-name)
    #[formwork(name = "Name", required, max_length = 256)]
    pub name: Prop<String>,
    /// `ProjectArn`, required: `DeviceFarmProjectArn` or `DeviceFarmTestGridProjectArn`, 32 to 1011 characters, matching `^arn:.+:devicefarm:.+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-upload.html#cfn-devicefarm-upload-projectarn)
    #[formwork(
        name = "ProjectArn", required, min_length = 32, max_length = 1011,
        pattern = "^arn:.+:devicefarm:.+",
    )]
    pub project_arn: Prop<accepts::DeviceFarmProjectArnOrSimilar>,
    /// `Type`, required: `UploadType`. Variants: `AndroidApp`, `IosApp`, `WebApp`, `ExternalData`, `AppiumJavaJunitTestPackage`, `AppiumJavaTestngTestPackage`, `AppiumPythonTestPackage`, `AppiumNodeTestPackage`, `AppiumRubyTestPackage`, `AppiumWebJavaJunitTestPackage`, `AppiumWebJavaTestngTestPackage`, `AppiumWebPythonTestPackage` and 20 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-upload.html#cfn-devicefarm-upload-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<UploadType>,
}

/// The listed values of some text within `AWS::DeviceFarm::Upload`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UploadType {
    /// `ANDROID_APP`
    #[formwork(name = "ANDROID_APP")]
    AndroidApp,
    /// `IOS_APP`
    #[formwork(name = "IOS_APP")]
    IosApp,
    /// `WEB_APP`
    #[formwork(name = "WEB_APP")]
    WebApp,
    /// `EXTERNAL_DATA`
    #[formwork(name = "EXTERNAL_DATA")]
    ExternalData,
    /// `APPIUM_JAVA_JUNIT_TEST_PACKAGE`
    #[formwork(name = "APPIUM_JAVA_JUNIT_TEST_PACKAGE")]
    AppiumJavaJunitTestPackage,
    /// `APPIUM_JAVA_TESTNG_TEST_PACKAGE`
    #[formwork(name = "APPIUM_JAVA_TESTNG_TEST_PACKAGE")]
    AppiumJavaTestngTestPackage,
    /// `APPIUM_PYTHON_TEST_PACKAGE`
    #[formwork(name = "APPIUM_PYTHON_TEST_PACKAGE")]
    AppiumPythonTestPackage,
    /// `APPIUM_NODE_TEST_PACKAGE`
    #[formwork(name = "APPIUM_NODE_TEST_PACKAGE")]
    AppiumNodeTestPackage,
    /// `APPIUM_RUBY_TEST_PACKAGE`
    #[formwork(name = "APPIUM_RUBY_TEST_PACKAGE")]
    AppiumRubyTestPackage,
    /// `APPIUM_WEB_JAVA_JUNIT_TEST_PACKAGE`
    #[formwork(name = "APPIUM_WEB_JAVA_JUNIT_TEST_PACKAGE")]
    AppiumWebJavaJunitTestPackage,
    /// `APPIUM_WEB_JAVA_TESTNG_TEST_PACKAGE`
    #[formwork(name = "APPIUM_WEB_JAVA_TESTNG_TEST_PACKAGE")]
    AppiumWebJavaTestngTestPackage,
    /// `APPIUM_WEB_PYTHON_TEST_PACKAGE`
    #[formwork(name = "APPIUM_WEB_PYTHON_TEST_PACKAGE")]
    AppiumWebPythonTestPackage,
    /// `APPIUM_WEB_NODE_TEST_PACKAGE`
    #[formwork(name = "APPIUM_WEB_NODE_TEST_PACKAGE")]
    AppiumWebNodeTestPackage,
    /// `APPIUM_WEB_RUBY_TEST_PACKAGE`
    #[formwork(name = "APPIUM_WEB_RUBY_TEST_PACKAGE")]
    AppiumWebRubyTestPackage,
    /// `CALABASH_TEST_PACKAGE`
    #[formwork(name = "CALABASH_TEST_PACKAGE")]
    CalabashTestPackage,
    /// `INSTRUMENTATION_TEST_PACKAGE`
    #[formwork(name = "INSTRUMENTATION_TEST_PACKAGE")]
    InstrumentationTestPackage,
    /// `UIAUTOMATION_TEST_PACKAGE`
    #[formwork(name = "UIAUTOMATION_TEST_PACKAGE")]
    UiautomationTestPackage,
    /// `UIAUTOMATOR_TEST_PACKAGE`
    #[formwork(name = "UIAUTOMATOR_TEST_PACKAGE")]
    UiautomatorTestPackage,
    /// `XCTEST_TEST_PACKAGE`
    #[formwork(name = "XCTEST_TEST_PACKAGE")]
    XctestTestPackage,
    /// `XCTEST_UI_TEST_PACKAGE`
    #[formwork(name = "XCTEST_UI_TEST_PACKAGE")]
    XctestUiTestPackage,
    /// `APPIUM_JAVA_JUNIT_TEST_SPEC`
    #[formwork(name = "APPIUM_JAVA_JUNIT_TEST_SPEC")]
    AppiumJavaJunitTestSpec,
    /// `APPIUM_JAVA_TESTNG_TEST_SPEC`
    #[formwork(name = "APPIUM_JAVA_TESTNG_TEST_SPEC")]
    AppiumJavaTestngTestSpec,
    /// `APPIUM_PYTHON_TEST_SPEC`
    #[formwork(name = "APPIUM_PYTHON_TEST_SPEC")]
    AppiumPythonTestSpec,
    /// `APPIUM_NODE_TEST_SPEC`
    #[formwork(name = "APPIUM_NODE_TEST_SPEC")]
    AppiumNodeTestSpec,
    /// `APPIUM_RUBY_TEST_SPEC`
    #[formwork(name = "APPIUM_RUBY_TEST_SPEC")]
    AppiumRubyTestSpec,
    /// `APPIUM_WEB_JAVA_JUNIT_TEST_SPEC`
    #[formwork(name = "APPIUM_WEB_JAVA_JUNIT_TEST_SPEC")]
    AppiumWebJavaJunitTestSpec,
    /// `APPIUM_WEB_JAVA_TESTNG_TEST_SPEC`
    #[formwork(name = "APPIUM_WEB_JAVA_TESTNG_TEST_SPEC")]
    AppiumWebJavaTestngTestSpec,
    /// `APPIUM_WEB_PYTHON_TEST_SPEC`
    #[formwork(name = "APPIUM_WEB_PYTHON_TEST_SPEC")]
    AppiumWebPythonTestSpec,
    /// `APPIUM_WEB_NODE_TEST_SPEC`
    #[formwork(name = "APPIUM_WEB_NODE_TEST_SPEC")]
    AppiumWebNodeTestSpec,
    /// `APPIUM_WEB_RUBY_TEST_SPEC`
    #[formwork(name = "APPIUM_WEB_RUBY_TEST_SPEC")]
    AppiumWebRubyTestSpec,
    /// `INSTRUMENTATION_TEST_SPEC`
    #[formwork(name = "INSTRUMENTATION_TEST_SPEC")]
    InstrumentationTestSpec,
    /// `XCTEST_UI_TEST_SPEC`
    #[formwork(name = "XCTEST_UI_TEST_SPEC")]
    XctestUiTestSpec,
}
