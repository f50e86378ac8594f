// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lambda::LayerVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::function::S3ObjectStorageMode;

/// `AWS::Lambda::LayerVersion`.
///
/// `Ref` gives its `LayerVersionArn`. Every change replaces it.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-layerversion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lambda::LayerVersion", reference = kinds::LayerVersionArn)]
#[formwork(attributes(
    layer_version_arn: kinds::LayerVersionArn = "LayerVersionArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::LayerVersionArn = Ref,
    accepts::FunctionNameOrArnOrSimilar = Ref,
    accepts::LayerVersionArn = Ref,
))]
#[formwork(
    immutable, identifier("LayerVersionArn"),
    create_only(
        "CompatibleArchitectures", "CompatibleRuntimes", "Content", "Description", "LayerName",
        "LicenseInfo",
    ),
    write_only("Content"), read_permissions("lambda:GetLayerVersion"),
)]
#[non_exhaustive]
pub struct LayerVersion {
    /// `CompatibleArchitectures`: a list, at most 2 items; each `CompatibleArchitecture`. Variants: `Arm64`, `X86_64`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-layerversion.html#cfn-lambda-layerversion-compatiblearchitectures)
    #[formwork(name = "CompatibleArchitectures", max_items = 2)]
    pub compatible_architectures: Prop<Vec<CompatibleArchitecture>>,
    /// `CompatibleRuntimes`: a list, at most 15 items; each `CompatibleRuntime`. Variants: `Custom`, `Dotnet10`, `Dotnet6`, `Dotnet8`, `Dotnetcore1_0`, `Dotnetcore2_0`, `Dotnetcore2_1`, `Dotnetcore3_1`, `Go1X`, `Java11`, `Java11Al2023`, `Java17` and 40 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-layerversion.html#cfn-lambda-layerversion-compatibleruntimes)
    #[formwork(name = "CompatibleRuntimes", max_items = 15)]
    pub compatible_runtimes: Prop<Vec<CompatibleRuntime>>,
    /// `Content`, required: `Content`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-layerversion.html#cfn-lambda-layerversion-content)
    #[formwork(name = "Content", required)]
    pub content: Prop<Content>,
    /// `Description`: text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-layerversion.html#cfn-lambda-layerversion-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `LayerName`: text, 1 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-layerversion.html#cfn-lambda-layerversion-layername)
    #[formwork(
        name = "LayerName", min_length = 1, max_length = 2048,
        pattern = r"^(arn:(aws[a-zA-Z-]*)?:lambda:(eusc-)?[a-z]{2}((-gov)|(-iso([a-z]?)))?-[a-z]+-\d{1}:\d{12}:layer:[a-zA-Z0-9-_]{1,140}|[a-zA-Z0-9-_]{1,140})$",
    )]
    pub layer_name: Prop<String>,
    /// `LicenseInfo`: text, at most 512 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-layerversion.html#cfn-lambda-layerversion-licenseinfo)
    #[formwork(name = "LicenseInfo", max_length = 512)]
    pub license_info: Prop<String>,
}

/// The listed values of some text within `AWS::Lambda::LayerVersion`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CompatibleArchitecture {
    /// `arm64`
    #[formwork(name = "arm64")]
    Arm64,
    /// `x86_64`
    #[formwork(name = "x86_64")]
    X86_64,
}

/// The listed values of some text within `AWS::Lambda::LayerVersion`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CompatibleRuntime {
    /// `custom`
    #[formwork(name = "custom")]
    Custom,
    /// `dotnet10`
    #[formwork(name = "dotnet10")]
    Dotnet10,
    /// `dotnet6`
    #[formwork(name = "dotnet6")]
    Dotnet6,
    /// `dotnet8`
    #[formwork(name = "dotnet8")]
    Dotnet8,
    /// `dotnetcore1.0`
    #[formwork(name = "dotnetcore1.0")]
    Dotnetcore1_0,
    /// `dotnetcore2.0`
    #[formwork(name = "dotnetcore2.0")]
    Dotnetcore2_0,
    /// `dotnetcore2.1`
    #[formwork(name = "dotnetcore2.1")]
    Dotnetcore2_1,
    /// `dotnetcore3.1`
    #[formwork(name = "dotnetcore3.1")]
    Dotnetcore3_1,
    /// `go1.x`
    #[formwork(name = "go1.x")]
    Go1X,
    /// `java11`
    #[formwork(name = "java11")]
    Java11,
    /// `java11.al2023`
    #[formwork(name = "java11.al2023")]
    Java11Al2023,
    /// `java17`
    #[formwork(name = "java17")]
    Java17,
    /// `java17.al2023`
    #[formwork(name = "java17.al2023")]
    Java17Al2023,
    /// `java21`
    #[formwork(name = "java21")]
    Java21,
    /// `java25`
    #[formwork(name = "java25")]
    Java25,
    /// `java8`
    #[formwork(name = "java8")]
    Java8,
    /// `java8.al2`
    #[formwork(name = "java8.al2")]
    Java8Al2,
    /// `java8.al2023`
    #[formwork(name = "java8.al2023")]
    Java8Al2023,
    /// `nodejs`
    #[formwork(name = "nodejs")]
    Nodejs,
    /// `nodejs10.x`
    #[formwork(name = "nodejs10.x")]
    Nodejs10X,
    /// `nodejs12.x`
    #[formwork(name = "nodejs12.x")]
    Nodejs12X,
    /// `nodejs14.x`
    #[formwork(name = "nodejs14.x")]
    Nodejs14X,
    /// `nodejs16.x`
    #[formwork(name = "nodejs16.x")]
    Nodejs16X,
    /// `nodejs18.x`
    #[formwork(name = "nodejs18.x")]
    Nodejs18X,
    /// `nodejs20.x`
    #[formwork(name = "nodejs20.x")]
    Nodejs20X,
    /// `nodejs22.x`
    #[formwork(name = "nodejs22.x")]
    Nodejs22X,
    /// `nodejs24.x`
    #[formwork(name = "nodejs24.x")]
    Nodejs24X,
    /// `nodejs26.x`
    #[formwork(name = "nodejs26.x")]
    Nodejs26X,
    /// `nodejs4.3`
    #[formwork(name = "nodejs4.3")]
    Nodejs4_3,
    /// `nodejs4.3-edge`
    #[formwork(name = "nodejs4.3-edge")]
    Nodejs4_3Edge,
    /// `nodejs6.10`
    #[formwork(name = "nodejs6.10")]
    Nodejs6_10,
    /// `nodejs8.10`
    #[formwork(name = "nodejs8.10")]
    Nodejs8_10,
    /// `provided`
    #[formwork(name = "provided")]
    Provided,
    /// `provided.al2`
    #[formwork(name = "provided.al2")]
    ProvidedAl2,
    /// `provided.al2023`
    #[formwork(name = "provided.al2023")]
    ProvidedAl2023,
    /// `python2.7`
    #[formwork(name = "python2.7")]
    Python2_7,
    /// `python3.10`
    #[formwork(name = "python3.10")]
    Python3_10,
    /// `python3.11`
    #[formwork(name = "python3.11")]
    Python3_11,
    /// `python3.12`
    #[formwork(name = "python3.12")]
    Python3_12,
    /// `python3.13`
    #[formwork(name = "python3.13")]
    Python3_13,
    /// `python3.14`
    #[formwork(name = "python3.14")]
    Python3_14,
    /// `python3.15`
    #[formwork(name = "python3.15")]
    Python3_15,
    /// `python3.6`
    #[formwork(name = "python3.6")]
    Python3_6,
    /// `python3.7`
    #[formwork(name = "python3.7")]
    Python3_7,
    /// `python3.8`
    #[formwork(name = "python3.8")]
    Python3_8,
    /// `python3.9`
    #[formwork(name = "python3.9")]
    Python3_9,
    /// `ruby2.5`
    #[formwork(name = "ruby2.5")]
    Ruby2_5,
    /// `ruby2.7`
    #[formwork(name = "ruby2.7")]
    Ruby2_7,
    /// `ruby3.2`
    #[formwork(name = "ruby3.2")]
    Ruby3_2,
    /// `ruby3.3`
    #[formwork(name = "ruby3.3")]
    Ruby3_3,
    /// `ruby3.4`
    #[formwork(name = "ruby3.4")]
    Ruby3_4,
    /// `ruby4.0`
    #[formwork(name = "ruby4.0")]
    Ruby4_0,
}

/// An object within `AWS::Lambda::LayerVersion`.
#[derive(Property)]
#[non_exhaustive]
pub struct Content {
    /// `S3Bucket`, required: `BucketName`, 3 to 63 characters, matching `^[0-9A-Za-z\.\-_]*(?<!\.)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-layerversion-content.html#cfn-lambda-layerversion-content-s3bucket)
    #[formwork(
        name = "S3Bucket", required, min_length = 3, max_length = 63,
        pattern = r"^[0-9A-Za-z\.\-_]*(?<!\.)$",
    )]
    pub s3_bucket: Prop<accepts::BucketName>,
    /// `S3Key`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-layerversion-content.html#cfn-lambda-layerversion-content-s3key)
    #[formwork(name = "S3Key", required, min_length = 1, max_length = 1024)]
    pub s3_key: Prop<String>,
    /// `S3ObjectStorageMode`: `S3ObjectStorageMode`. Variants: `Copy`, `Reference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-layerversion-content.html#cfn-lambda-layerversion-content-s3objectstoragemode)
    #[formwork(name = "S3ObjectStorageMode")]
    pub s3_object_storage_mode: Prop<S3ObjectStorageMode>,
    /// `S3ObjectVersion`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-layerversion-content.html#cfn-lambda-layerversion-content-s3objectversion)
    #[formwork(name = "S3ObjectVersion", min_length = 1, max_length = 1024)]
    pub s3_object_version: Prop<String>,
}
