// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::B2BI::Capability` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

/// `AWS::B2BI::Capability`.
///
/// `Ref` gives its `CapabilityId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-capability.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::B2BI::Capability", reference = kinds::OtherId)]
#[formwork(attributes(
    capability_arn: kinds::OtherArn = "CapabilityArn",
    capability_id: kinds::OtherId = "CapabilityId",
    created_at: String = "CreatedAt",
    modified_at: String = "ModifiedAt",
))]
#[formwork(stands_for(
    AnyArn = "CapabilityArn",
))]
#[formwork(
    tags = "Tags", identifier("CapabilityId"), create_only("Type"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("b2bi:GetCapability", "b2bi:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Capability {
    /// `Configuration`, required: `CapabilityConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-capability.html#cfn-b2bi-capability-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<CapabilityConfiguration>,
    /// `InstructionsDocuments`: a list, at most 5 items; each `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-capability.html#cfn-b2bi-capability-instructionsdocuments)
    #[formwork(name = "InstructionsDocuments", max_items = 5)]
    pub instructions_documents: Prop<Vec<S3Location>>,
    /// `Name`, required: text, 1 to 254 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-capability.html#cfn-b2bi-capability-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 254)]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-capability.html#cfn-b2bi-capability-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: `CapabilityType`. Variants: `Edi`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-capability.html#cfn-b2bi-capability-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<CapabilityType>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum CapabilityConfiguration {
    /// `Edi`: `EdiConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-capability-capabilityconfiguration.html#cfn-b2bi-capability-capabilityconfiguration-edi)
    #[formwork(name = "Edi")]
    Edi(Token<EdiConfiguration>),
}

/// The listed values of some text within `AWS::B2BI::Capability`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CapabilityDirection {
    /// `INBOUND`
    #[formwork(name = "INBOUND")]
    Inbound,
    /// `OUTBOUND`
    #[formwork(name = "OUTBOUND")]
    Outbound,
}

/// The listed values of some text within `AWS::B2BI::Capability`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CapabilityType {
    /// `edi`
    #[formwork(name = "edi")]
    Edi,
}

/// An object within `AWS::B2BI::Capability`.
#[derive(Property)]
#[non_exhaustive]
pub struct EdiConfiguration {
    /// `CapabilityDirection`: `CapabilityDirection`. Variants: `Inbound`, `Outbound`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-capability-ediconfiguration.html#cfn-b2bi-capability-ediconfiguration-capabilitydirection)
    #[formwork(name = "CapabilityDirection")]
    pub capability_direction: Prop<CapabilityDirection>,
    /// `InputLocation`, required: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-capability-ediconfiguration.html#cfn-b2bi-capability-ediconfiguration-inputlocation)
    #[formwork(name = "InputLocation", required)]
    pub input_location: Prop<S3Location>,
    /// `OutputLocation`, required: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-capability-ediconfiguration.html#cfn-b2bi-capability-ediconfiguration-outputlocation)
    #[formwork(name = "OutputLocation", required)]
    pub output_location: Prop<S3Location>,
    /// `TransformerId`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-capability-ediconfiguration.html#cfn-b2bi-capability-ediconfiguration-transformerid)
    #[formwork(
        name = "TransformerId", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub transformer_id: Prop<String>,
    /// `Type`, required: `EdiType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-capability-ediconfiguration.html#cfn-b2bi-capability-ediconfiguration-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<EdiType>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum EdiType {
    /// `X12Details`: `X12Details`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-capability-editype.html#cfn-b2bi-capability-editype-x12details)
    #[formwork(name = "X12Details")]
    X12Details(Token<X12Details>),
}

/// An object within `AWS::B2BI::Capability`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Location {
    /// `BucketName`: `BucketName`, 3 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-capability-s3location.html#cfn-b2bi-capability-s3location-bucketname)
    #[formwork(name = "BucketName", min_length = 3, max_length = 63)]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `Key`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-capability-s3location.html#cfn-b2bi-capability-s3location-key)
    #[formwork(name = "Key", max_length = 1024)]
    pub key: Prop<String>,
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

/// An object within `AWS::B2BI::Capability` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct X12Details {
    /// `TransactionSet`: `X12TransactionSet`. Variants: `X12_100`, `X12_101`, `X12_102`, `X12_103`, `X12_104`, `X12_105`, `X12_106`, `X12_107`, `X12_108`, `X12_109`, `X12_110`, `X12_111` and 330 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-capability-x12details.html#cfn-b2bi-capability-x12details-transactionset)
    #[formwork(name = "TransactionSet")]
    pub transaction_set: Prop<X12TransactionSet>,
    /// `Version`: `X12Version`. Variants: `Version4010`, `Version4030`, `Version4050`, `Version4060`, `Version5010`, `Version5010Hipaa`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-capability-x12details.html#cfn-b2bi-capability-x12details-version)
    #[formwork(name = "Version")]
    pub version: Prop<X12Version>,
}

/// The listed values of some text within `AWS::B2BI::Capability` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum X12TransactionSet {
    /// `X12_100`
    #[formwork(name = "X12_100")]
    X12_100,
    /// `X12_101`
    #[formwork(name = "X12_101")]
    X12_101,
    /// `X12_102`
    #[formwork(name = "X12_102")]
    X12_102,
    /// `X12_103`
    #[formwork(name = "X12_103")]
    X12_103,
    /// `X12_104`
    #[formwork(name = "X12_104")]
    X12_104,
    /// `X12_105`
    #[formwork(name = "X12_105")]
    X12_105,
    /// `X12_106`
    #[formwork(name = "X12_106")]
    X12_106,
    /// `X12_107`
    #[formwork(name = "X12_107")]
    X12_107,
    /// `X12_108`
    #[formwork(name = "X12_108")]
    X12_108,
    /// `X12_109`
    #[formwork(name = "X12_109")]
    X12_109,
    /// `X12_110`
    #[formwork(name = "X12_110")]
    X12_110,
    /// `X12_111`
    #[formwork(name = "X12_111")]
    X12_111,
    /// `X12_112`
    #[formwork(name = "X12_112")]
    X12_112,
    /// `X12_113`
    #[formwork(name = "X12_113")]
    X12_113,
    /// `X12_120`
    #[formwork(name = "X12_120")]
    X12_120,
    /// `X12_121`
    #[formwork(name = "X12_121")]
    X12_121,
    /// `X12_124`
    #[formwork(name = "X12_124")]
    X12_124,
    /// `X12_125`
    #[formwork(name = "X12_125")]
    X12_125,
    /// `X12_126`
    #[formwork(name = "X12_126")]
    X12_126,
    /// `X12_127`
    #[formwork(name = "X12_127")]
    X12_127,
    /// `X12_128`
    #[formwork(name = "X12_128")]
    X12_128,
    /// `X12_129`
    #[formwork(name = "X12_129")]
    X12_129,
    /// `X12_130`
    #[formwork(name = "X12_130")]
    X12_130,
    /// `X12_131`
    #[formwork(name = "X12_131")]
    X12_131,
    /// `X12_132`
    #[formwork(name = "X12_132")]
    X12_132,
    /// `X12_133`
    #[formwork(name = "X12_133")]
    X12_133,
    /// `X12_135`
    #[formwork(name = "X12_135")]
    X12_135,
    /// `X12_138`
    #[formwork(name = "X12_138")]
    X12_138,
    /// `X12_139`
    #[formwork(name = "X12_139")]
    X12_139,
    /// `X12_140`
    #[formwork(name = "X12_140")]
    X12_140,
    /// `X12_141`
    #[formwork(name = "X12_141")]
    X12_141,
    /// `X12_142`
    #[formwork(name = "X12_142")]
    X12_142,
    /// `X12_143`
    #[formwork(name = "X12_143")]
    X12_143,
    /// `X12_144`
    #[formwork(name = "X12_144")]
    X12_144,
    /// `X12_146`
    #[formwork(name = "X12_146")]
    X12_146,
    /// `X12_147`
    #[formwork(name = "X12_147")]
    X12_147,
    /// `X12_148`
    #[formwork(name = "X12_148")]
    X12_148,
    /// `X12_149`
    #[formwork(name = "X12_149")]
    X12_149,
    /// `X12_150`
    #[formwork(name = "X12_150")]
    X12_150,
    /// `X12_151`
    #[formwork(name = "X12_151")]
    X12_151,
    /// `X12_152`
    #[formwork(name = "X12_152")]
    X12_152,
    /// `X12_153`
    #[formwork(name = "X12_153")]
    X12_153,
    /// `X12_154`
    #[formwork(name = "X12_154")]
    X12_154,
    /// `X12_155`
    #[formwork(name = "X12_155")]
    X12_155,
    /// `X12_157`
    #[formwork(name = "X12_157")]
    X12_157,
    /// `X12_158`
    #[formwork(name = "X12_158")]
    X12_158,
    /// `X12_159`
    #[formwork(name = "X12_159")]
    X12_159,
    /// `X12_160`
    #[formwork(name = "X12_160")]
    X12_160,
    /// `X12_161`
    #[formwork(name = "X12_161")]
    X12_161,
    /// `X12_163`
    #[formwork(name = "X12_163")]
    X12_163,
    /// `X12_170`
    #[formwork(name = "X12_170")]
    X12_170,
    /// `X12_175`
    #[formwork(name = "X12_175")]
    X12_175,
    /// `X12_176`
    #[formwork(name = "X12_176")]
    X12_176,
    /// `X12_179`
    #[formwork(name = "X12_179")]
    X12_179,
    /// `X12_180`
    #[formwork(name = "X12_180")]
    X12_180,
    /// `X12_185`
    #[formwork(name = "X12_185")]
    X12_185,
    /// `X12_186`
    #[formwork(name = "X12_186")]
    X12_186,
    /// `X12_187`
    #[formwork(name = "X12_187")]
    X12_187,
    /// `X12_188`
    #[formwork(name = "X12_188")]
    X12_188,
    /// `X12_189`
    #[formwork(name = "X12_189")]
    X12_189,
    /// `X12_190`
    #[formwork(name = "X12_190")]
    X12_190,
    /// `X12_191`
    #[formwork(name = "X12_191")]
    X12_191,
    /// `X12_194`
    #[formwork(name = "X12_194")]
    X12_194,
    /// `X12_195`
    #[formwork(name = "X12_195")]
    X12_195,
    /// `X12_196`
    #[formwork(name = "X12_196")]
    X12_196,
    /// `X12_197`
    #[formwork(name = "X12_197")]
    X12_197,
    /// `X12_198`
    #[formwork(name = "X12_198")]
    X12_198,
    /// `X12_199`
    #[formwork(name = "X12_199")]
    X12_199,
    /// `X12_200`
    #[formwork(name = "X12_200")]
    X12_200,
    /// `X12_201`
    #[formwork(name = "X12_201")]
    X12_201,
    /// `X12_202`
    #[formwork(name = "X12_202")]
    X12_202,
    /// `X12_203`
    #[formwork(name = "X12_203")]
    X12_203,
    /// `X12_204`
    #[formwork(name = "X12_204")]
    X12_204,
    /// `X12_205`
    #[formwork(name = "X12_205")]
    X12_205,
    /// `X12_206`
    #[formwork(name = "X12_206")]
    X12_206,
    /// `X12_210`
    #[formwork(name = "X12_210")]
    X12_210,
    /// `X12_211`
    #[formwork(name = "X12_211")]
    X12_211,
    /// `X12_212`
    #[formwork(name = "X12_212")]
    X12_212,
    /// `X12_213`
    #[formwork(name = "X12_213")]
    X12_213,
    /// `X12_214`
    #[formwork(name = "X12_214")]
    X12_214,
    /// `X12_215`
    #[formwork(name = "X12_215")]
    X12_215,
    /// `X12_216`
    #[formwork(name = "X12_216")]
    X12_216,
    /// `X12_217`
    #[formwork(name = "X12_217")]
    X12_217,
    /// `X12_218`
    #[formwork(name = "X12_218")]
    X12_218,
    /// `X12_219`
    #[formwork(name = "X12_219")]
    X12_219,
    /// `X12_220`
    #[formwork(name = "X12_220")]
    X12_220,
    /// `X12_222`
    #[formwork(name = "X12_222")]
    X12_222,
    /// `X12_223`
    #[formwork(name = "X12_223")]
    X12_223,
    /// `X12_224`
    #[formwork(name = "X12_224")]
    X12_224,
    /// `X12_225`
    #[formwork(name = "X12_225")]
    X12_225,
    /// `X12_227`
    #[formwork(name = "X12_227")]
    X12_227,
    /// `X12_228`
    #[formwork(name = "X12_228")]
    X12_228,
    /// `X12_240`
    #[formwork(name = "X12_240")]
    X12_240,
    /// `X12_242`
    #[formwork(name = "X12_242")]
    X12_242,
    /// `X12_244`
    #[formwork(name = "X12_244")]
    X12_244,
    /// `X12_245`
    #[formwork(name = "X12_245")]
    X12_245,
    /// `X12_248`
    #[formwork(name = "X12_248")]
    X12_248,
    /// `X12_249`
    #[formwork(name = "X12_249")]
    X12_249,
    /// `X12_250`
    #[formwork(name = "X12_250")]
    X12_250,
    /// `X12_251`
    #[formwork(name = "X12_251")]
    X12_251,
    /// `X12_252`
    #[formwork(name = "X12_252")]
    X12_252,
    /// `X12_255`
    #[formwork(name = "X12_255")]
    X12_255,
    /// `X12_256`
    #[formwork(name = "X12_256")]
    X12_256,
    /// `X12_259`
    #[formwork(name = "X12_259")]
    X12_259,
    /// `X12_260`
    #[formwork(name = "X12_260")]
    X12_260,
    /// `X12_261`
    #[formwork(name = "X12_261")]
    X12_261,
    /// `X12_262`
    #[formwork(name = "X12_262")]
    X12_262,
    /// `X12_263`
    #[formwork(name = "X12_263")]
    X12_263,
    /// `X12_264`
    #[formwork(name = "X12_264")]
    X12_264,
    /// `X12_265`
    #[formwork(name = "X12_265")]
    X12_265,
    /// `X12_266`
    #[formwork(name = "X12_266")]
    X12_266,
    /// `X12_267`
    #[formwork(name = "X12_267")]
    X12_267,
    /// `X12_268`
    #[formwork(name = "X12_268")]
    X12_268,
    /// `X12_269`
    #[formwork(name = "X12_269")]
    X12_269,
    /// `X12_270`
    #[formwork(name = "X12_270")]
    X12_270,
    /// `X12_271`
    #[formwork(name = "X12_271")]
    X12_271,
    /// `X12_272`
    #[formwork(name = "X12_272")]
    X12_272,
    /// `X12_273`
    #[formwork(name = "X12_273")]
    X12_273,
    /// `X12_274`
    #[formwork(name = "X12_274")]
    X12_274,
    /// `X12_275`
    #[formwork(name = "X12_275")]
    X12_275,
    /// `X12_276`
    #[formwork(name = "X12_276")]
    X12_276,
    /// `X12_277`
    #[formwork(name = "X12_277")]
    X12_277,
    /// `X12_278`
    #[formwork(name = "X12_278")]
    X12_278,
    /// `X12_280`
    #[formwork(name = "X12_280")]
    X12_280,
    /// `X12_283`
    #[formwork(name = "X12_283")]
    X12_283,
    /// `X12_284`
    #[formwork(name = "X12_284")]
    X12_284,
    /// `X12_285`
    #[formwork(name = "X12_285")]
    X12_285,
    /// `X12_286`
    #[formwork(name = "X12_286")]
    X12_286,
    /// `X12_288`
    #[formwork(name = "X12_288")]
    X12_288,
    /// `X12_290`
    #[formwork(name = "X12_290")]
    X12_290,
    /// `X12_300`
    #[formwork(name = "X12_300")]
    X12_300,
    /// `X12_301`
    #[formwork(name = "X12_301")]
    X12_301,
    /// `X12_303`
    #[formwork(name = "X12_303")]
    X12_303,
    /// `X12_304`
    #[formwork(name = "X12_304")]
    X12_304,
    /// `X12_309`
    #[formwork(name = "X12_309")]
    X12_309,
    /// `X12_310`
    #[formwork(name = "X12_310")]
    X12_310,
    /// `X12_311`
    #[formwork(name = "X12_311")]
    X12_311,
    /// `X12_312`
    #[formwork(name = "X12_312")]
    X12_312,
    /// `X12_313`
    #[formwork(name = "X12_313")]
    X12_313,
    /// `X12_315`
    #[formwork(name = "X12_315")]
    X12_315,
    /// `X12_317`
    #[formwork(name = "X12_317")]
    X12_317,
    /// `X12_319`
    #[formwork(name = "X12_319")]
    X12_319,
    /// `X12_322`
    #[formwork(name = "X12_322")]
    X12_322,
    /// `X12_323`
    #[formwork(name = "X12_323")]
    X12_323,
    /// `X12_324`
    #[formwork(name = "X12_324")]
    X12_324,
    /// `X12_325`
    #[formwork(name = "X12_325")]
    X12_325,
    /// `X12_326`
    #[formwork(name = "X12_326")]
    X12_326,
    /// `X12_350`
    #[formwork(name = "X12_350")]
    X12_350,
    /// `X12_352`
    #[formwork(name = "X12_352")]
    X12_352,
    /// `X12_353`
    #[formwork(name = "X12_353")]
    X12_353,
    /// `X12_354`
    #[formwork(name = "X12_354")]
    X12_354,
    /// `X12_355`
    #[formwork(name = "X12_355")]
    X12_355,
    /// `X12_356`
    #[formwork(name = "X12_356")]
    X12_356,
    /// `X12_357`
    #[formwork(name = "X12_357")]
    X12_357,
    /// `X12_358`
    #[formwork(name = "X12_358")]
    X12_358,
    /// `X12_361`
    #[formwork(name = "X12_361")]
    X12_361,
    /// `X12_362`
    #[formwork(name = "X12_362")]
    X12_362,
    /// `X12_404`
    #[formwork(name = "X12_404")]
    X12_404,
    /// `X12_410`
    #[formwork(name = "X12_410")]
    X12_410,
    /// `X12_412`
    #[formwork(name = "X12_412")]
    X12_412,
    /// `X12_414`
    #[formwork(name = "X12_414")]
    X12_414,
    /// `X12_417`
    #[formwork(name = "X12_417")]
    X12_417,
    /// `X12_418`
    #[formwork(name = "X12_418")]
    X12_418,
    /// `X12_419`
    #[formwork(name = "X12_419")]
    X12_419,
    /// `X12_420`
    #[formwork(name = "X12_420")]
    X12_420,
    /// `X12_421`
    #[formwork(name = "X12_421")]
    X12_421,
    /// `X12_422`
    #[formwork(name = "X12_422")]
    X12_422,
    /// `X12_423`
    #[formwork(name = "X12_423")]
    X12_423,
    /// `X12_424`
    #[formwork(name = "X12_424")]
    X12_424,
    /// `X12_425`
    #[formwork(name = "X12_425")]
    X12_425,
    /// `X12_426`
    #[formwork(name = "X12_426")]
    X12_426,
    /// `X12_429`
    #[formwork(name = "X12_429")]
    X12_429,
    /// `X12_431`
    #[formwork(name = "X12_431")]
    X12_431,
    /// `X12_432`
    #[formwork(name = "X12_432")]
    X12_432,
    /// `X12_433`
    #[formwork(name = "X12_433")]
    X12_433,
    /// `X12_434`
    #[formwork(name = "X12_434")]
    X12_434,
    /// `X12_435`
    #[formwork(name = "X12_435")]
    X12_435,
    /// `X12_436`
    #[formwork(name = "X12_436")]
    X12_436,
    /// `X12_437`
    #[formwork(name = "X12_437")]
    X12_437,
    /// `X12_440`
    #[formwork(name = "X12_440")]
    X12_440,
    /// `X12_451`
    #[formwork(name = "X12_451")]
    X12_451,
    /// `X12_452`
    #[formwork(name = "X12_452")]
    X12_452,
    /// `X12_453`
    #[formwork(name = "X12_453")]
    X12_453,
    /// `X12_455`
    #[formwork(name = "X12_455")]
    X12_455,
    /// `X12_456`
    #[formwork(name = "X12_456")]
    X12_456,
    /// `X12_460`
    #[formwork(name = "X12_460")]
    X12_460,
    /// `X12_463`
    #[formwork(name = "X12_463")]
    X12_463,
    /// `X12_466`
    #[formwork(name = "X12_466")]
    X12_466,
    /// `X12_468`
    #[formwork(name = "X12_468")]
    X12_468,
    /// `X12_470`
    #[formwork(name = "X12_470")]
    X12_470,
    /// `X12_475`
    #[formwork(name = "X12_475")]
    X12_475,
    /// `X12_485`
    #[formwork(name = "X12_485")]
    X12_485,
    /// `X12_486`
    #[formwork(name = "X12_486")]
    X12_486,
    /// `X12_490`
    #[formwork(name = "X12_490")]
    X12_490,
    /// `X12_492`
    #[formwork(name = "X12_492")]
    X12_492,
    /// `X12_494`
    #[formwork(name = "X12_494")]
    X12_494,
    /// `X12_500`
    #[formwork(name = "X12_500")]
    X12_500,
    /// `X12_501`
    #[formwork(name = "X12_501")]
    X12_501,
    /// `X12_503`
    #[formwork(name = "X12_503")]
    X12_503,
    /// `X12_504`
    #[formwork(name = "X12_504")]
    X12_504,
    /// `X12_511`
    #[formwork(name = "X12_511")]
    X12_511,
    /// `X12_517`
    #[formwork(name = "X12_517")]
    X12_517,
    /// `X12_521`
    #[formwork(name = "X12_521")]
    X12_521,
    /// `X12_527`
    #[formwork(name = "X12_527")]
    X12_527,
    /// `X12_536`
    #[formwork(name = "X12_536")]
    X12_536,
    /// `X12_540`
    #[formwork(name = "X12_540")]
    X12_540,
    /// `X12_561`
    #[formwork(name = "X12_561")]
    X12_561,
    /// `X12_567`
    #[formwork(name = "X12_567")]
    X12_567,
    /// `X12_568`
    #[formwork(name = "X12_568")]
    X12_568,
    /// `X12_601`
    #[formwork(name = "X12_601")]
    X12_601,
    /// `X12_602`
    #[formwork(name = "X12_602")]
    X12_602,
    /// `X12_620`
    #[formwork(name = "X12_620")]
    X12_620,
    /// `X12_625`
    #[formwork(name = "X12_625")]
    X12_625,
    /// `X12_650`
    #[formwork(name = "X12_650")]
    X12_650,
    /// `X12_715`
    #[formwork(name = "X12_715")]
    X12_715,
    /// `X12_753`
    #[formwork(name = "X12_753")]
    X12_753,
    /// `X12_754`
    #[formwork(name = "X12_754")]
    X12_754,
    /// `X12_805`
    #[formwork(name = "X12_805")]
    X12_805,
    /// `X12_806`
    #[formwork(name = "X12_806")]
    X12_806,
    /// `X12_810`
    #[formwork(name = "X12_810")]
    X12_810,
    /// `X12_811`
    #[formwork(name = "X12_811")]
    X12_811,
    /// `X12_812`
    #[formwork(name = "X12_812")]
    X12_812,
    /// `X12_813`
    #[formwork(name = "X12_813")]
    X12_813,
    /// `X12_814`
    #[formwork(name = "X12_814")]
    X12_814,
    /// `X12_815`
    #[formwork(name = "X12_815")]
    X12_815,
    /// `X12_816`
    #[formwork(name = "X12_816")]
    X12_816,
    /// `X12_818`
    #[formwork(name = "X12_818")]
    X12_818,
    /// `X12_819`
    #[formwork(name = "X12_819")]
    X12_819,
    /// `X12_820`
    #[formwork(name = "X12_820")]
    X12_820,
    /// `X12_821`
    #[formwork(name = "X12_821")]
    X12_821,
    /// `X12_822`
    #[formwork(name = "X12_822")]
    X12_822,
    /// `X12_823`
    #[formwork(name = "X12_823")]
    X12_823,
    /// `X12_824`
    #[formwork(name = "X12_824")]
    X12_824,
    /// `X12_826`
    #[formwork(name = "X12_826")]
    X12_826,
    /// `X12_827`
    #[formwork(name = "X12_827")]
    X12_827,
    /// `X12_828`
    #[formwork(name = "X12_828")]
    X12_828,
    /// `X12_829`
    #[formwork(name = "X12_829")]
    X12_829,
    /// `X12_830`
    #[formwork(name = "X12_830")]
    X12_830,
    /// `X12_831`
    #[formwork(name = "X12_831")]
    X12_831,
    /// `X12_832`
    #[formwork(name = "X12_832")]
    X12_832,
    /// `X12_833`
    #[formwork(name = "X12_833")]
    X12_833,
    /// `X12_834`
    #[formwork(name = "X12_834")]
    X12_834,
    /// `X12_835`
    #[formwork(name = "X12_835")]
    X12_835,
    /// `X12_836`
    #[formwork(name = "X12_836")]
    X12_836,
    /// `X12_837`
    #[formwork(name = "X12_837")]
    X12_837,
    /// `X12_838`
    #[formwork(name = "X12_838")]
    X12_838,
    /// `X12_839`
    #[formwork(name = "X12_839")]
    X12_839,
    /// `X12_840`
    #[formwork(name = "X12_840")]
    X12_840,
    /// `X12_841`
    #[formwork(name = "X12_841")]
    X12_841,
    /// `X12_842`
    #[formwork(name = "X12_842")]
    X12_842,
    /// `X12_843`
    #[formwork(name = "X12_843")]
    X12_843,
    /// `X12_844`
    #[formwork(name = "X12_844")]
    X12_844,
    /// `X12_845`
    #[formwork(name = "X12_845")]
    X12_845,
    /// `X12_846`
    #[formwork(name = "X12_846")]
    X12_846,
    /// `X12_847`
    #[formwork(name = "X12_847")]
    X12_847,
    /// `X12_848`
    #[formwork(name = "X12_848")]
    X12_848,
    /// `X12_849`
    #[formwork(name = "X12_849")]
    X12_849,
    /// `X12_850`
    #[formwork(name = "X12_850")]
    X12_850,
    /// `X12_851`
    #[formwork(name = "X12_851")]
    X12_851,
    /// `X12_852`
    #[formwork(name = "X12_852")]
    X12_852,
    /// `X12_853`
    #[formwork(name = "X12_853")]
    X12_853,
    /// `X12_854`
    #[formwork(name = "X12_854")]
    X12_854,
    /// `X12_855`
    #[formwork(name = "X12_855")]
    X12_855,
    /// `X12_856`
    #[formwork(name = "X12_856")]
    X12_856,
    /// `X12_857`
    #[formwork(name = "X12_857")]
    X12_857,
    /// `X12_858`
    #[formwork(name = "X12_858")]
    X12_858,
    /// `X12_859`
    #[formwork(name = "X12_859")]
    X12_859,
    /// `X12_860`
    #[formwork(name = "X12_860")]
    X12_860,
    /// `X12_861`
    #[formwork(name = "X12_861")]
    X12_861,
    /// `X12_862`
    #[formwork(name = "X12_862")]
    X12_862,
    /// `X12_863`
    #[formwork(name = "X12_863")]
    X12_863,
    /// `X12_864`
    #[formwork(name = "X12_864")]
    X12_864,
    /// `X12_865`
    #[formwork(name = "X12_865")]
    X12_865,
    /// `X12_866`
    #[formwork(name = "X12_866")]
    X12_866,
    /// `X12_867`
    #[formwork(name = "X12_867")]
    X12_867,
    /// `X12_868`
    #[formwork(name = "X12_868")]
    X12_868,
    /// `X12_869`
    #[formwork(name = "X12_869")]
    X12_869,
    /// `X12_870`
    #[formwork(name = "X12_870")]
    X12_870,
    /// `X12_871`
    #[formwork(name = "X12_871")]
    X12_871,
    /// `X12_872`
    #[formwork(name = "X12_872")]
    X12_872,
    /// `X12_873`
    #[formwork(name = "X12_873")]
    X12_873,
    /// `X12_874`
    #[formwork(name = "X12_874")]
    X12_874,
    /// `X12_875`
    #[formwork(name = "X12_875")]
    X12_875,
    /// `X12_876`
    #[formwork(name = "X12_876")]
    X12_876,
    /// `X12_877`
    #[formwork(name = "X12_877")]
    X12_877,
    /// `X12_878`
    #[formwork(name = "X12_878")]
    X12_878,
    /// `X12_879`
    #[formwork(name = "X12_879")]
    X12_879,
    /// `X12_880`
    #[formwork(name = "X12_880")]
    X12_880,
    /// `X12_881`
    #[formwork(name = "X12_881")]
    X12_881,
    /// `X12_882`
    #[formwork(name = "X12_882")]
    X12_882,
    /// `X12_883`
    #[formwork(name = "X12_883")]
    X12_883,
    /// `X12_884`
    #[formwork(name = "X12_884")]
    X12_884,
    /// `X12_885`
    #[formwork(name = "X12_885")]
    X12_885,
    /// `X12_886`
    #[formwork(name = "X12_886")]
    X12_886,
    /// `X12_887`
    #[formwork(name = "X12_887")]
    X12_887,
    /// `X12_888`
    #[formwork(name = "X12_888")]
    X12_888,
    /// `X12_889`
    #[formwork(name = "X12_889")]
    X12_889,
    /// `X12_891`
    #[formwork(name = "X12_891")]
    X12_891,
    /// `X12_893`
    #[formwork(name = "X12_893")]
    X12_893,
    /// `X12_894`
    #[formwork(name = "X12_894")]
    X12_894,
    /// `X12_895`
    #[formwork(name = "X12_895")]
    X12_895,
    /// `X12_896`
    #[formwork(name = "X12_896")]
    X12_896,
    /// `X12_920`
    #[formwork(name = "X12_920")]
    X12_920,
    /// `X12_924`
    #[formwork(name = "X12_924")]
    X12_924,
    /// `X12_925`
    #[formwork(name = "X12_925")]
    X12_925,
    /// `X12_926`
    #[formwork(name = "X12_926")]
    X12_926,
    /// `X12_928`
    #[formwork(name = "X12_928")]
    X12_928,
    /// `X12_940`
    #[formwork(name = "X12_940")]
    X12_940,
    /// `X12_943`
    #[formwork(name = "X12_943")]
    X12_943,
    /// `X12_944`
    #[formwork(name = "X12_944")]
    X12_944,
    /// `X12_945`
    #[formwork(name = "X12_945")]
    X12_945,
    /// `X12_947`
    #[formwork(name = "X12_947")]
    X12_947,
    /// `X12_980`
    #[formwork(name = "X12_980")]
    X12_980,
    /// `X12_990`
    #[formwork(name = "X12_990")]
    X12_990,
    /// `X12_993`
    #[formwork(name = "X12_993")]
    X12_993,
    /// `X12_996`
    #[formwork(name = "X12_996")]
    X12_996,
    /// `X12_997`
    #[formwork(name = "X12_997")]
    X12_997,
    /// `X12_998`
    #[formwork(name = "X12_998")]
    X12_998,
    /// `X12_999`
    #[formwork(name = "X12_999")]
    X12_999,
    /// `X12_270_X279`
    #[formwork(name = "X12_270_X279")]
    X12_270X279,
    /// `X12_271_X279`
    #[formwork(name = "X12_271_X279")]
    X12_271X279,
    /// `X12_275_X210`
    #[formwork(name = "X12_275_X210")]
    X12_275X210,
    /// `X12_275_X211`
    #[formwork(name = "X12_275_X211")]
    X12_275X211,
    /// `X12_276_X212`
    #[formwork(name = "X12_276_X212")]
    X12_276X212,
    /// `X12_277_X212`
    #[formwork(name = "X12_277_X212")]
    X12_277X212,
    /// `X12_277_X214`
    #[formwork(name = "X12_277_X214")]
    X12_277X214,
    /// `X12_277_X364`
    #[formwork(name = "X12_277_X364")]
    X12_277X364,
    /// `X12_278_X217`
    #[formwork(name = "X12_278_X217")]
    X12_278X217,
    /// `X12_820_X218`
    #[formwork(name = "X12_820_X218")]
    X12_820X218,
    /// `X12_820_X306`
    #[formwork(name = "X12_820_X306")]
    X12_820X306,
    /// `X12_824_X186`
    #[formwork(name = "X12_824_X186")]
    X12_824X186,
    /// `X12_834_X220`
    #[formwork(name = "X12_834_X220")]
    X12_834X220,
    /// `X12_834_X307`
    #[formwork(name = "X12_834_X307")]
    X12_834X307,
    /// `X12_834_X318`
    #[formwork(name = "X12_834_X318")]
    X12_834X318,
    /// `X12_835_X221`
    #[formwork(name = "X12_835_X221")]
    X12_835X221,
    /// `X12_837_X222`
    #[formwork(name = "X12_837_X222")]
    X12_837X222,
    /// `X12_837_X223`
    #[formwork(name = "X12_837_X223")]
    X12_837X223,
    /// `X12_837_X224`
    #[formwork(name = "X12_837_X224")]
    X12_837X224,
    /// `X12_837_X291`
    #[formwork(name = "X12_837_X291")]
    X12_837X291,
    /// `X12_837_X292`
    #[formwork(name = "X12_837_X292")]
    X12_837X292,
    /// `X12_837_X298`
    #[formwork(name = "X12_837_X298")]
    X12_837X298,
    /// `X12_999_X231`
    #[formwork(name = "X12_999_X231")]
    X12_999X231,
}

/// The listed values of some text within `AWS::B2BI::Capability` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum X12Version {
    /// `VERSION_4010`
    #[formwork(name = "VERSION_4010")]
    Version4010,
    /// `VERSION_4030`
    #[formwork(name = "VERSION_4030")]
    Version4030,
    /// `VERSION_4050`
    #[formwork(name = "VERSION_4050")]
    Version4050,
    /// `VERSION_4060`
    #[formwork(name = "VERSION_4060")]
    Version4060,
    /// `VERSION_5010`
    #[formwork(name = "VERSION_5010")]
    Version5010,
    /// `VERSION_5010_HIPAA`
    #[formwork(name = "VERSION_5010_HIPAA")]
    Version5010Hipaa,
}
