// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Serverless::LayerVersion` and its property types.

use formwork::{Json, Prop, Property, Resource, Token};

/// `AWS::Serverless::LayerVersion`.
///
/// `Ref` gives its `LayerVersionArn`. Every change replaces it.
///
/// Reference:
/// <https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-layerversion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Serverless::LayerVersion")]
#[formwork(attributes(
    layer_version_arn: String = "LayerVersionArn",
))]
#[formwork(immutable, identifier("LayerVersionArn"))]
#[non_exhaustive]
pub struct LayerVersion {
    /// `CompatibleArchitectures`: a list; each text.
    #[formwork(name = "CompatibleArchitectures")]
    pub compatible_architectures: Prop<Vec<String>>,
    /// `CompatibleRuntimes`: a list; each text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-layerversion.html)
    #[formwork(name = "CompatibleRuntimes")]
    pub compatible_runtimes: Prop<Vec<String>>,
    /// `ContentUri`, required: `LayerVersionContentUri`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-layerversion.html)
    #[formwork(name = "ContentUri", required)]
    pub content_uri: Prop<LayerVersionContentUri>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-layerversion.html)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `LayerName`: JSON. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-layerversion.html)
    #[formwork(name = "LayerName")]
    pub layer_name: Prop<Json>,
    /// `LicenseInfo`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-layerversion.html)
    #[formwork(name = "LicenseInfo")]
    pub license_info: Prop<String>,
    /// `PublishLambdaVersion`: a boolean.
    #[formwork(name = "PublishLambdaVersion")]
    pub publish_lambda_version: Prop<bool>,
    /// `RetentionPolicy`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-layerversion.html)
    #[formwork(name = "RetentionPolicy")]
    pub retention_policy: Prop<String>,
}

/// An object within `AWS::Serverless::LayerVersion`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContentUri {
    /// `Bucket`, required: text.
    #[formwork(name = "Bucket", required)]
    pub bucket: Prop<String>,
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `StorageMode`: text.
    #[formwork(name = "StorageMode")]
    pub storage_mode: Prop<String>,
    /// `Version`: text.
    #[formwork(name = "Version")]
    pub version: Prop<String>,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum LayerVersionContentUri {
    /// `Text`: text.
    Text(Token<String>),
    /// `ContentUri`: `ContentUri`.
    ContentUri(Token<ContentUri>),
}
