// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElementalInference::Feed` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource, Token};

/// `AWS::ElementalInference::Feed`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elementalinference-feed.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ElementalInference::Feed", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    data_endpoints: Vec<String> = "DataEndpoints",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("elemental-inference:GetFeed", "elemental-inference:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Feed {
    /// `AccessRoleArn`: `RoleArn`, 32 to 255 characters, matching `^arn:aws[a-z\-]*:iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elementalinference-feed.html#cfn-elementalinference-feed-accessrolearn)
    #[formwork(
        name = "AccessRoleArn", min_length = 32, max_length = 255,
        pattern = r"^arn:aws[a-z\-]*:iam::[0-9]{12}:role/.+$",
    )]
    pub access_role_arn: Prop<accepts::RoleArn>,
    /// `Name`, required: text, matching `^[a-zA-Z0-9]([a-zA-Z0-9-_]{0,126}[a-zA-Z0-9])?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elementalinference-feed.html#cfn-elementalinference-feed-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z0-9]([a-zA-Z0-9-_]{0,126}[a-zA-Z0-9])?$")]
    pub name: Prop<String>,
    /// `Outputs`, required: a list; each `GetOutput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elementalinference-feed.html#cfn-elementalinference-feed-outputs)
    #[formwork(name = "Outputs", required)]
    pub outputs: Prop<Vec<GetOutput>>,
    /// `Tags`: a map, keys matching `.+`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elementalinference-feed.html#cfn-elementalinference-feed-tags)
    #[formwork(name = "Tags", key_pattern = ".+", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::ElementalInference::Feed`.
#[derive(Property)]
#[non_exhaustive]
pub struct AspectRatio {
    /// `Height`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elementalinference-feed-aspectratio.html#cfn-elementalinference-feed-aspectratio-height)
    #[formwork(name = "Height", required)]
    pub height: Prop<i64>,
    /// `Width`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elementalinference-feed-aspectratio.html#cfn-elementalinference-feed-aspectratio-width)
    #[formwork(name = "Width", required)]
    pub width: Prop<i64>,
}

/// An object within `AWS::ElementalInference::Feed`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClippingConfig {
    /// `CallbackMetadata`: text, at most 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elementalinference-feed-clippingconfig.html#cfn-elementalinference-feed-clippingconfig-callbackmetadata)
    #[formwork(name = "CallbackMetadata", max_length = 1024, pattern = r"^[\w \-\.',@:;]*$")]
    pub callback_metadata: Prop<String>,
    /// `DataSourceConfiguration`: `DataSourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elementalinference-feed-clippingconfig.html#cfn-elementalinference-feed-clippingconfig-datasourceconfiguration)
    #[formwork(name = "DataSourceConfiguration")]
    pub data_source_configuration: Prop<DataSourceConfiguration>,
}

/// An object within `AWS::ElementalInference::Feed`.
#[derive(Property)]
#[non_exhaustive]
pub struct CroppingConfig {
    /// `TemplateGroups`: a list, 1 to 4 items; each `TemplateGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elementalinference-feed-croppingconfig.html#cfn-elementalinference-feed-croppingconfig-templategroups)
    #[formwork(name = "TemplateGroups", min_items = 1, max_items = 4)]
    pub template_groups: Prop<Vec<TemplateGroup>>,
}

/// An object within `AWS::ElementalInference::Feed`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSourceConfiguration {
    /// `FixtureId`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elementalinference-feed-datasourceconfiguration.html#cfn-elementalinference-feed-datasourceconfiguration-fixtureid)
    #[formwork(name = "FixtureId", required, min_length = 1, max_length = 128)]
    pub fixture_id: Prop<String>,
}

/// An object within `AWS::ElementalInference::Feed`.
#[derive(Property)]
#[non_exhaustive]
pub struct GetOutput {
    /// `Description`: text, at most 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elementalinference-feed-getoutput.html#cfn-elementalinference-feed-getoutput-description)
    #[formwork(name = "Description", max_length = 1024, pattern = r"^[\w \-\.',@:;]*$")]
    pub description: Prop<String>,
    /// `Name`, required: text, matching `^[a-zA-Z0-9]([a-zA-Z0-9-_]{0,126}[a-zA-Z0-9])?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elementalinference-feed-getoutput.html#cfn-elementalinference-feed-getoutput-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z0-9]([a-zA-Z0-9-_]{0,126}[a-zA-Z0-9])?$")]
    pub name: Prop<String>,
    /// `OutputConfig`, required: `OutputConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elementalinference-feed-getoutput.html#cfn-elementalinference-feed-getoutput-outputconfig)
    #[formwork(name = "OutputConfig", required)]
    pub output_config: Prop<OutputConfig>,
    /// `Status`, required: `OutputStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elementalinference-feed-getoutput.html#cfn-elementalinference-feed-getoutput-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<OutputStatus>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum OutputConfig {
    /// `Cropping`: `CroppingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elementalinference-feed-outputconfig.html#cfn-elementalinference-feed-outputconfig-cropping)
    #[formwork(name = "Cropping")]
    Cropping(Token<CroppingConfig>),
    /// `Clipping`: `ClippingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elementalinference-feed-outputconfig.html#cfn-elementalinference-feed-outputconfig-clipping)
    #[formwork(name = "Clipping")]
    Clipping(Token<ClippingConfig>),
    /// `Subtitling`: `SubtitlingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elementalinference-feed-outputconfig.html#cfn-elementalinference-feed-outputconfig-subtitling)
    #[formwork(name = "Subtitling")]
    Subtitling(Token<SubtitlingConfig>),
}

/// The listed values of some text within `AWS::ElementalInference::Feed`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OutputStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::ElementalInference::Feed`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProfanityFilterMode {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `CENSOR`
    #[formwork(name = "CENSOR")]
    Censor,
    /// `DROP`
    #[formwork(name = "DROP")]
    Drop,
}

/// An object within `AWS::ElementalInference::Feed`.
#[derive(Property)]
#[non_exhaustive]
pub struct SubtitlingConfig {
    /// `AspectRatio`: `AspectRatio`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elementalinference-feed-subtitlingconfig.html#cfn-elementalinference-feed-subtitlingconfig-aspectratio)
    #[formwork(name = "AspectRatio")]
    pub aspect_ratio: Prop<AspectRatio>,
    /// `Dictionary`: text, 1 to 19 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elementalinference-feed-subtitlingconfig.html#cfn-elementalinference-feed-subtitlingconfig-dictionary)
    #[formwork(name = "Dictionary", min_length = 1, max_length = 19, pattern = "^[a-zA-Z0-9]+$")]
    pub dictionary: Prop<String>,
    /// `Language`, required: `TranscriptionLanguage`. Variants: `Eng`, `EngAu`, `EngGb`, `EngUs`, `Fra`, `Ita`, `Deu`, `Spa`, `Por`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elementalinference-feed-subtitlingconfig.html#cfn-elementalinference-feed-subtitlingconfig-language)
    #[formwork(name = "Language", required)]
    pub language: Prop<TranscriptionLanguage>,
    /// `ProfanityFilter`: `ProfanityFilterMode`. Variants: `Disabled`, `Censor`, `Drop`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elementalinference-feed-subtitlingconfig.html#cfn-elementalinference-feed-subtitlingconfig-profanityfilter)
    #[formwork(name = "ProfanityFilter")]
    pub profanity_filter: Prop<ProfanityFilterMode>,
}

/// An object within `AWS::ElementalInference::Feed`.
#[derive(Property)]
#[non_exhaustive]
pub struct TemplateGroup {
    /// `Name`, required: text, matching `^[a-zA-Z0-9]([a-zA-Z0-9-_]{0,126}[a-zA-Z0-9])?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elementalinference-feed-templategroup.html#cfn-elementalinference-feed-templategroup-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z0-9]([a-zA-Z0-9-_]{0,126}[a-zA-Z0-9])?$")]
    pub name: Prop<String>,
    /// `TemplateUris`, required: a list, 1 to 2 items; each text, 10 to 255 characters, matching `^s3://[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elementalinference-feed-templategroup.html#cfn-elementalinference-feed-templategroup-templateuris)
    #[formwork(
        name = "TemplateUris", required, min_items = 1, max_items = 2,
        items(min_length = 10, max_length = 255, pattern = "^s3://[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]/.+$"),
    )]
    pub template_uris: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::ElementalInference::Feed`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TranscriptionLanguage {
    /// `eng`
    #[formwork(name = "eng")]
    Eng,
    /// `eng-au`
    #[formwork(name = "eng-au")]
    EngAu,
    /// `eng-gb`
    #[formwork(name = "eng-gb")]
    EngGb,
    /// `eng-us`
    #[formwork(name = "eng-us")]
    EngUs,
    /// `fra`
    #[formwork(name = "fra")]
    Fra,
    /// `ita`
    #[formwork(name = "ita")]
    Ita,
    /// `deu`
    #[formwork(name = "deu")]
    Deu,
    /// `spa`
    #[formwork(name = "spa")]
    Spa,
    /// `por`
    #[formwork(name = "por")]
    Por,
}
