// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Logs::Transformer` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::Logs::Transformer`.
///
/// `Ref` gives its `LogGroupIdentifier`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-transformer.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Logs::Transformer")]
#[formwork(attributes(
    log_group_identifier: String = Ref,
))]
#[formwork(
    identifier("LogGroupIdentifier"), physical_name("LogGroupIdentifier"),
    create_only("LogGroupIdentifier"), read_permissions("logs:GetTransformer"),
)]
#[non_exhaustive]
pub struct Transformer {
    /// `LogGroupIdentifier`, required: `LogGroupName` or `LogGroupArn`, 1 to 2048 characters, matching `[\w#+=/:,.@-]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-transformer.html#cfn-logs-transformer-loggroupidentifier)
    #[formwork(
        name = "LogGroupIdentifier", required, min_length = 1, max_length = 2048,
        pattern = r"[\w#+=/:,.@-]*",
    )]
    pub log_group_identifier: Prop<accepts::LogGroupNameOrArn>,
    /// `TransformerConfig`, required: a list, 1 to 20 items; each `Processor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-transformer.html#cfn-logs-transformer-transformerconfig)
    #[formwork(name = "TransformerConfig", required, min_items = 1, max_items = 20)]
    pub transformer_config: Prop<Vec<Processor>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct AddKeyEntry {
    /// `Key`, required: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-addkeyentry.html#cfn-logs-transformer-addkeyentry-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub key: Prop<String>,
    /// `OverwriteIfExists`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-addkeyentry.html#cfn-logs-transformer-addkeyentry-overwriteifexists)
    #[formwork(name = "OverwriteIfExists")]
    pub overwrite_if_exists: Prop<bool>,
    /// `Value`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-addkeyentry.html#cfn-logs-transformer-addkeyentry-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct AddKeys {
    /// `Entries`, required: a list without repeats, 1 to 5 items; each `AddKeyEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-addkeys.html#cfn-logs-transformer-addkeys-entries)
    #[formwork(name = "Entries", required, min_items = 1, max_items = 5, unique_items)]
    pub entries: Prop<Vec<AddKeyEntry>>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct CopyValue {
    /// `Entries`, required: a list, 1 to 5 items; each `CopyValueEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-copyvalue.html#cfn-logs-transformer-copyvalue-entries)
    #[formwork(name = "Entries", required, min_items = 1, max_items = 5)]
    pub entries: Prop<Vec<CopyValueEntry>>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct CopyValueEntry {
    /// `OverwriteIfExists`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-copyvalueentry.html#cfn-logs-transformer-copyvalueentry-overwriteifexists)
    #[formwork(name = "OverwriteIfExists")]
    pub overwrite_if_exists: Prop<bool>,
    /// `Source`, required: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-copyvalueentry.html#cfn-logs-transformer-copyvalueentry-source)
    #[formwork(name = "Source", required, min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub source: Prop<String>,
    /// `Target`, required: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-copyvalueentry.html#cfn-logs-transformer-copyvalueentry-target)
    #[formwork(name = "Target", required, min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub target: Prop<String>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct Csv {
    /// `Columns`: a list, 1 to 100 items; each text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-csv.html#cfn-logs-transformer-csv-columns)
    #[formwork(
        name = "Columns", min_items = 1, max_items = 100,
        items(min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$"),
    )]
    pub columns: Prop<Vec<String>>,
    /// `Delimiter`: text, 1 to 2 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-csv.html#cfn-logs-transformer-csv-delimiter)
    #[formwork(name = "Delimiter", min_length = 1, max_length = 2)]
    pub delimiter: Prop<String>,
    /// `QuoteCharacter`: text, exactly 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-csv.html#cfn-logs-transformer-csv-quotecharacter)
    #[formwork(name = "QuoteCharacter", min_length = 1, max_length = 1)]
    pub quote_character: Prop<String>,
    /// `Source`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-csv.html#cfn-logs-transformer-csv-source)
    #[formwork(name = "Source", min_length = 1, max_length = 128)]
    pub source: Prop<String>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct DateTimeConverter {
    /// `Locale`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-datetimeconverter.html#cfn-logs-transformer-datetimeconverter-locale)
    #[formwork(name = "Locale", min_length = 1)]
    pub locale: Prop<String>,
    /// `MatchPatterns`, required: a list without repeats, 1 to 5 items; each text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-datetimeconverter.html#cfn-logs-transformer-datetimeconverter-matchpatterns)
    #[formwork(
        name = "MatchPatterns", required, min_items = 1, max_items = 5, unique_items,
        items(min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$"),
    )]
    pub match_patterns: Prop<Vec<String>>,
    /// `Source`, required: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-datetimeconverter.html#cfn-logs-transformer-datetimeconverter-source)
    #[formwork(name = "Source", required, min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub source: Prop<String>,
    /// `SourceTimezone`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-datetimeconverter.html#cfn-logs-transformer-datetimeconverter-sourcetimezone)
    #[formwork(name = "SourceTimezone", min_length = 1)]
    pub source_timezone: Prop<String>,
    /// `Target`, required: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-datetimeconverter.html#cfn-logs-transformer-datetimeconverter-target)
    #[formwork(name = "Target", required, min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub target: Prop<String>,
    /// `TargetFormat`: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-datetimeconverter.html#cfn-logs-transformer-datetimeconverter-targetformat)
    #[formwork(name = "TargetFormat", min_length = 1, max_length = 64)]
    pub target_format: Prop<String>,
    /// `TargetTimezone`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-datetimeconverter.html#cfn-logs-transformer-datetimeconverter-targettimezone)
    #[formwork(name = "TargetTimezone", min_length = 1)]
    pub target_timezone: Prop<String>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeleteKeys {
    /// `WithKeys`, required: a list without repeats, 1 to 5 items; each text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-deletekeys.html#cfn-logs-transformer-deletekeys-withkeys)
    #[formwork(
        name = "WithKeys", required, min_items = 1, max_items = 5, unique_items,
        items(min_length = 1, max_length = 128),
    )]
    pub with_keys: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::Logs::Transformer`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EventSource {
    /// `CloudTrail`
    #[formwork(name = "CloudTrail")]
    CloudTrail,
    /// `Route53Resolver`
    #[formwork(name = "Route53Resolver")]
    Route53Resolver,
    /// `VPCFlow`
    #[formwork(name = "VPCFlow")]
    VpcFlow,
    /// `EKSAudit`
    #[formwork(name = "EKSAudit")]
    EksAudit,
    /// `AWSWAF`
    #[formwork(name = "AWSWAF")]
    Awswaf,
}

/// The listed values of some text within `AWS::Logs::Transformer`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FlattenedElement {
    /// `first`
    #[formwork(name = "first")]
    First,
    /// `last`
    #[formwork(name = "last")]
    Last,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct Grok {
    /// `Match`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-grok.html#cfn-logs-transformer-grok-match)
    #[formwork(name = "Match", required, min_length = 1, max_length = 512)]
    pub r#match: Prop<String>,
    /// `Source`: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-grok.html#cfn-logs-transformer-grok-source)
    #[formwork(name = "Source", min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub source: Prop<String>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct ListToMap {
    /// `Flatten`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-listtomap.html#cfn-logs-transformer-listtomap-flatten)
    #[formwork(name = "Flatten")]
    pub flatten: Prop<bool>,
    /// `FlattenedElement`: `FlattenedElement`. Variants: `First`, `Last`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-listtomap.html#cfn-logs-transformer-listtomap-flattenedelement)
    #[formwork(name = "FlattenedElement")]
    pub flattened_element: Prop<FlattenedElement>,
    /// `Key`, required: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-listtomap.html#cfn-logs-transformer-listtomap-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub key: Prop<String>,
    /// `Source`, required: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-listtomap.html#cfn-logs-transformer-listtomap-source)
    #[formwork(name = "Source", required, min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub source: Prop<String>,
    /// `Target`: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-listtomap.html#cfn-logs-transformer-listtomap-target)
    #[formwork(name = "Target", min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub target: Prop<String>,
    /// `ValueKey`: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-listtomap.html#cfn-logs-transformer-listtomap-valuekey)
    #[formwork(name = "ValueKey", min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub value_key: Prop<String>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct LowerCaseString {
    /// `WithKeys`, required: a list without repeats, 1 to 10 items; each text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-lowercasestring.html#cfn-logs-transformer-lowercasestring-withkeys)
    #[formwork(
        name = "WithKeys", required, min_items = 1, max_items = 10, unique_items,
        items(min_length = 1, max_length = 128),
    )]
    pub with_keys: Prop<Vec<String>>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct MoveKeyEntry {
    /// `OverwriteIfExists`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-movekeyentry.html#cfn-logs-transformer-movekeyentry-overwriteifexists)
    #[formwork(name = "OverwriteIfExists")]
    pub overwrite_if_exists: Prop<bool>,
    /// `Source`, required: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-movekeyentry.html#cfn-logs-transformer-movekeyentry-source)
    #[formwork(name = "Source", required, min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub source: Prop<String>,
    /// `Target`, required: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-movekeyentry.html#cfn-logs-transformer-movekeyentry-target)
    #[formwork(name = "Target", required, min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub target: Prop<String>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct MoveKeys {
    /// `Entries`, required: a list, 1 to 5 items; each `MoveKeyEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-movekeys.html#cfn-logs-transformer-movekeys-entries)
    #[formwork(name = "Entries", required, min_items = 1, max_items = 5)]
    pub entries: Prop<Vec<MoveKeyEntry>>,
}

/// The listed values of some text within `AWS::Logs::Transformer`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OcsfVersion {
    /// `V1.1`
    #[formwork(name = "V1.1")]
    V1_1,
    /// `V1.5`
    #[formwork(name = "V1.5")]
    V1_5,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParseCloudfront {
    /// `Source`: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-parsecloudfront.html#cfn-logs-transformer-parsecloudfront-source)
    #[formwork(name = "Source", min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub source: Prop<String>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParseJson {
    /// `Destination`: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-parsejson.html#cfn-logs-transformer-parsejson-destination)
    #[formwork(name = "Destination", min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub destination: Prop<String>,
    /// `Source`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-parsejson.html#cfn-logs-transformer-parsejson-source)
    #[formwork(name = "Source", min_length = 1, max_length = 128)]
    pub source: Prop<String>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParseKeyValue {
    /// `Destination`: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-parsekeyvalue.html#cfn-logs-transformer-parsekeyvalue-destination)
    #[formwork(name = "Destination", min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub destination: Prop<String>,
    /// `FieldDelimiter`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-parsekeyvalue.html#cfn-logs-transformer-parsekeyvalue-fielddelimiter)
    #[formwork(name = "FieldDelimiter", min_length = 1, max_length = 128)]
    pub field_delimiter: Prop<String>,
    /// `KeyPrefix`: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-parsekeyvalue.html#cfn-logs-transformer-parsekeyvalue-keyprefix)
    #[formwork(name = "KeyPrefix", min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub key_prefix: Prop<String>,
    /// `KeyValueDelimiter`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-parsekeyvalue.html#cfn-logs-transformer-parsekeyvalue-keyvaluedelimiter)
    #[formwork(name = "KeyValueDelimiter", min_length = 1, max_length = 128)]
    pub key_value_delimiter: Prop<String>,
    /// `NonMatchValue`: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-parsekeyvalue.html#cfn-logs-transformer-parsekeyvalue-nonmatchvalue)
    #[formwork(name = "NonMatchValue", min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub non_match_value: Prop<String>,
    /// `OverwriteIfExists`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-parsekeyvalue.html#cfn-logs-transformer-parsekeyvalue-overwriteifexists)
    #[formwork(name = "OverwriteIfExists")]
    pub overwrite_if_exists: Prop<bool>,
    /// `Source`: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-parsekeyvalue.html#cfn-logs-transformer-parsekeyvalue-source)
    #[formwork(name = "Source", min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub source: Prop<String>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParsePostgres {
    /// `Source`: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-parsepostgres.html#cfn-logs-transformer-parsepostgres-source)
    #[formwork(name = "Source", min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub source: Prop<String>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParseRoute53 {
    /// `Source`: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-parseroute53.html#cfn-logs-transformer-parseroute53-source)
    #[formwork(name = "Source", min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub source: Prop<String>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParseToOcsf {
    /// `EventSource`, required: `EventSource`. Variants: `CloudTrail`, `Route53Resolver`, `VpcFlow`, `EksAudit`, `Awswaf`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-parsetoocsf.html#cfn-logs-transformer-parsetoocsf-eventsource)
    #[formwork(name = "EventSource", required)]
    pub event_source: Prop<EventSource>,
    /// `MappingVersion`: text, 1 to 10 characters, matching `^v\d+\.\d+(\.\d+)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-parsetoocsf.html#cfn-logs-transformer-parsetoocsf-mappingversion)
    #[formwork(name = "MappingVersion", min_length = 1, max_length = 10, pattern = r"^v\d+\.\d+(\.\d+)?$")]
    pub mapping_version: Prop<String>,
    /// `OcsfVersion`, required: `OcsfVersion`. Variants: `V1_1`, `V1_5`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-parsetoocsf.html#cfn-logs-transformer-parsetoocsf-ocsfversion)
    #[formwork(name = "OcsfVersion", required)]
    pub ocsf_version: Prop<OcsfVersion>,
    /// `Source`: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-parsetoocsf.html#cfn-logs-transformer-parsetoocsf-source)
    #[formwork(name = "Source", min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub source: Prop<String>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParseVpc {
    /// `Source`: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-parsevpc.html#cfn-logs-transformer-parsevpc-source)
    #[formwork(name = "Source", min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub source: Prop<String>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParseWaf {
    /// `Source`: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-parsewaf.html#cfn-logs-transformer-parsewaf-source)
    #[formwork(name = "Source", min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub source: Prop<String>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct Processor {
    /// `AddKeys`: `AddKeys`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-processor.html#cfn-logs-transformer-processor-addkeys)
    #[formwork(name = "AddKeys")]
    pub add_keys: Prop<AddKeys>,
    /// `CopyValue`: `CopyValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-processor.html#cfn-logs-transformer-processor-copyvalue)
    #[formwork(name = "CopyValue")]
    pub copy_value: Prop<CopyValue>,
    /// `Csv`: `Csv`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-processor.html#cfn-logs-transformer-processor-csv)
    #[formwork(name = "Csv")]
    pub csv: Prop<Csv>,
    /// `DateTimeConverter`: `DateTimeConverter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-processor.html#cfn-logs-transformer-processor-datetimeconverter)
    #[formwork(name = "DateTimeConverter")]
    pub date_time_converter: Prop<DateTimeConverter>,
    /// `DeleteKeys`: `DeleteKeys`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-processor.html#cfn-logs-transformer-processor-deletekeys)
    #[formwork(name = "DeleteKeys")]
    pub delete_keys: Prop<DeleteKeys>,
    /// `Grok`: `Grok`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-processor.html#cfn-logs-transformer-processor-grok)
    #[formwork(name = "Grok")]
    pub grok: Prop<Grok>,
    /// `ListToMap`: `ListToMap`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-processor.html#cfn-logs-transformer-processor-listtomap)
    #[formwork(name = "ListToMap")]
    pub list_to_map: Prop<ListToMap>,
    /// `LowerCaseString`: `LowerCaseString`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-processor.html#cfn-logs-transformer-processor-lowercasestring)
    #[formwork(name = "LowerCaseString")]
    pub lower_case_string: Prop<LowerCaseString>,
    /// `MoveKeys`: `MoveKeys`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-processor.html#cfn-logs-transformer-processor-movekeys)
    #[formwork(name = "MoveKeys")]
    pub move_keys: Prop<MoveKeys>,
    /// `ParseCloudfront`: `ParseCloudfront`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-processor.html#cfn-logs-transformer-processor-parsecloudfront)
    #[formwork(name = "ParseCloudfront")]
    pub parse_cloudfront: Prop<ParseCloudfront>,
    /// `ParseJSON`: `ParseJson`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-processor.html#cfn-logs-transformer-processor-parsejson)
    #[formwork(name = "ParseJSON")]
    pub parse_json: Prop<ParseJson>,
    /// `ParseKeyValue`: `ParseKeyValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-processor.html#cfn-logs-transformer-processor-parsekeyvalue)
    #[formwork(name = "ParseKeyValue")]
    pub parse_key_value: Prop<ParseKeyValue>,
    /// `ParsePostgres`: `ParsePostgres`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-processor.html#cfn-logs-transformer-processor-parsepostgres)
    #[formwork(name = "ParsePostgres")]
    pub parse_postgres: Prop<ParsePostgres>,
    /// `ParseRoute53`: `ParseRoute53`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-processor.html#cfn-logs-transformer-processor-parseroute53)
    #[formwork(name = "ParseRoute53")]
    pub parse_route53: Prop<ParseRoute53>,
    /// `ParseToOCSF`: `ParseToOcsf`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-processor.html#cfn-logs-transformer-processor-parsetoocsf)
    #[formwork(name = "ParseToOCSF")]
    pub parse_to_ocsf: Prop<ParseToOcsf>,
    /// `ParseVPC`: `ParseVpc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-processor.html#cfn-logs-transformer-processor-parsevpc)
    #[formwork(name = "ParseVPC")]
    pub parse_vpc: Prop<ParseVpc>,
    /// `ParseWAF`: `ParseWaf`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-processor.html#cfn-logs-transformer-processor-parsewaf)
    #[formwork(name = "ParseWAF")]
    pub parse_waf: Prop<ParseWaf>,
    /// `RenameKeys`: `RenameKeys`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-processor.html#cfn-logs-transformer-processor-renamekeys)
    #[formwork(name = "RenameKeys")]
    pub rename_keys: Prop<RenameKeys>,
    /// `SplitString`: `SplitString`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-processor.html#cfn-logs-transformer-processor-splitstring)
    #[formwork(name = "SplitString")]
    pub split_string: Prop<SplitString>,
    /// `SubstituteString`: `SubstituteString`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-processor.html#cfn-logs-transformer-processor-substitutestring)
    #[formwork(name = "SubstituteString")]
    pub substitute_string: Prop<SubstituteString>,
    /// `TrimString`: `TrimString`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-processor.html#cfn-logs-transformer-processor-trimstring)
    #[formwork(name = "TrimString")]
    pub trim_string: Prop<TrimString>,
    /// `TypeConverter`: `TypeConverter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-processor.html#cfn-logs-transformer-processor-typeconverter)
    #[formwork(name = "TypeConverter")]
    pub type_converter: Prop<TypeConverter>,
    /// `UpperCaseString`: `UpperCaseString`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-processor.html#cfn-logs-transformer-processor-uppercasestring)
    #[formwork(name = "UpperCaseString")]
    pub upper_case_string: Prop<UpperCaseString>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct RenameKeyEntry {
    /// `Key`, required: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-renamekeyentry.html#cfn-logs-transformer-renamekeyentry-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub key: Prop<String>,
    /// `OverwriteIfExists`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-renamekeyentry.html#cfn-logs-transformer-renamekeyentry-overwriteifexists)
    #[formwork(name = "OverwriteIfExists")]
    pub overwrite_if_exists: Prop<bool>,
    /// `RenameTo`, required: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-renamekeyentry.html#cfn-logs-transformer-renamekeyentry-renameto)
    #[formwork(
        name = "RenameTo", required, min_length = 1, max_length = 128,
        pattern = "^.*[a-zA-Z0-9]+.*$",
    )]
    pub rename_to: Prop<String>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct RenameKeys {
    /// `Entries`, required: a list, 1 to 5 items; each `RenameKeyEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-renamekeys.html#cfn-logs-transformer-renamekeys-entries)
    #[formwork(name = "Entries", required, min_items = 1, max_items = 5)]
    pub entries: Prop<Vec<RenameKeyEntry>>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct SplitString {
    /// `Entries`, required: a list, 1 to 10 items; each `SplitStringEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-splitstring.html#cfn-logs-transformer-splitstring-entries)
    #[formwork(name = "Entries", required, min_items = 1, max_items = 10)]
    pub entries: Prop<Vec<SplitStringEntry>>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct SplitStringEntry {
    /// `Delimiter`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-splitstringentry.html#cfn-logs-transformer-splitstringentry-delimiter)
    #[formwork(name = "Delimiter", required, min_length = 1, max_length = 128)]
    pub delimiter: Prop<String>,
    /// `Source`, required: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-splitstringentry.html#cfn-logs-transformer-splitstringentry-source)
    #[formwork(name = "Source", required, min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub source: Prop<String>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct SubstituteString {
    /// `Entries`, required: a list, 1 to 10 items; each `SubstituteStringEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-substitutestring.html#cfn-logs-transformer-substitutestring-entries)
    #[formwork(name = "Entries", required, min_items = 1, max_items = 10)]
    pub entries: Prop<Vec<SubstituteStringEntry>>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct SubstituteStringEntry {
    /// `From`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-substitutestringentry.html#cfn-logs-transformer-substitutestringentry-from)
    #[formwork(name = "From", required, min_length = 1, max_length = 128)]
    pub from: Prop<String>,
    /// `Source`, required: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-substitutestringentry.html#cfn-logs-transformer-substitutestringentry-source)
    #[formwork(name = "Source", required, min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub source: Prop<String>,
    /// `To`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-substitutestringentry.html#cfn-logs-transformer-substitutestringentry-to)
    #[formwork(name = "To", required, min_length = 1, max_length = 128)]
    pub to: Prop<String>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrimString {
    /// `WithKeys`, required: a list without repeats, 1 to 10 items; each text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-trimstring.html#cfn-logs-transformer-trimstring-withkeys)
    #[formwork(
        name = "WithKeys", required, min_items = 1, max_items = 10, unique_items,
        items(min_length = 1, max_length = 128),
    )]
    pub with_keys: Prop<Vec<String>>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct TypeConverter {
    /// `Entries`, required: a list, 1 to 5 items; each `TypeConverterEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-typeconverter.html#cfn-logs-transformer-typeconverter-entries)
    #[formwork(name = "Entries", required, min_items = 1, max_items = 5)]
    pub entries: Prop<Vec<TypeConverterEntry>>,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct TypeConverterEntry {
    /// `Key`, required: text, 1 to 128 characters, matching `^.*[a-zA-Z0-9]+.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-typeconverterentry.html#cfn-logs-transformer-typeconverterentry-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = "^.*[a-zA-Z0-9]+.*$")]
    pub key: Prop<String>,
    /// `Type`, required: `TypeConverterEntryType`. Variants: `Boolean`, `Integer`, `Double`, `String`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-typeconverterentry.html#cfn-logs-transformer-typeconverterentry-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<TypeConverterEntryType>,
}

/// The listed values of some text within `AWS::Logs::Transformer`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TypeConverterEntryType {
    /// `boolean`
    #[formwork(name = "boolean")]
    Boolean,
    /// `integer`
    #[formwork(name = "integer")]
    Integer,
    /// `double`
    #[formwork(name = "double")]
    Double,
    /// `string`
    #[formwork(name = "string")]
    String,
}

/// An object within `AWS::Logs::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct UpperCaseString {
    /// `WithKeys`, required: a list without repeats, 1 to 10 items; each text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-transformer-uppercasestring.html#cfn-logs-transformer-uppercasestring-withkeys)
    #[formwork(
        name = "WithKeys", required, min_items = 1, max_items = 10, unique_items,
        items(min_length = 1, max_length = 128),
    )]
    pub with_keys: Prop<Vec<String>>,
}
