// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EntityResolution::IdNamespace` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::id_mapping_workflow::AttributeMatchingModel;
pub use super::id_mapping_workflow::IdMappingType;
pub use super::id_mapping_workflow::RecordMatchingModel;
pub use super::id_mapping_workflow::RuleDefinitionType;
pub use super::id_mapping_workflow::Tag;
pub use super::id_mapping_workflow::TagBuilder;

/// `AWS::EntityResolution::IdNamespace`.
///
/// `Ref` gives its `IdNamespaceName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-idnamespace.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EntityResolution::IdNamespace", reference = kinds::OtherId)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    id_namespace_arn: kinds::EntityResolutionIdNamespaceArn = "IdNamespaceArn",
    id_namespace_name: kinds::OtherId = Ref,
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "IdNamespaceArn",
    kinds::EntityResolutionIdNamespaceArn = "IdNamespaceArn",
    accepts::EntityResolutionIdNamespaceArn = "IdNamespaceArn",
))]
#[formwork(
    tags = "Tags", identifier("IdNamespaceName"), physical_name("IdNamespaceName"),
    create_only("IdNamespaceName"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("entityresolution:GetIdNamespace", "entityresolution:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct IdNamespace {
    /// `Description`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-idnamespace.html#cfn-entityresolution-idnamespace-description)
    #[formwork(name = "Description", max_length = 255)]
    pub description: Prop<String>,
    /// `IdMappingWorkflowProperties`: a list, exactly 1 item; each `IdNamespaceIdMappingWorkflowProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-idnamespace.html#cfn-entityresolution-idnamespace-idmappingworkflowproperties)
    #[formwork(name = "IdMappingWorkflowProperties", min_items = 1, max_items = 1)]
    pub id_mapping_workflow_properties: Prop<Vec<IdNamespaceIdMappingWorkflowProperties>>,
    /// `IdNamespaceName`, required: text, 1 to 255 characters, matching `^[a-zA-Z_0-9-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-idnamespace.html#cfn-entityresolution-idnamespace-idnamespacename)
    #[formwork(
        name = "IdNamespaceName", required, min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z_0-9-]*$",
    )]
    pub id_namespace_name: Prop<String>,
    /// `InputSourceConfig`: a list, at most 20 items; each `IdNamespaceInputSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-idnamespace.html#cfn-entityresolution-idnamespace-inputsourceconfig)
    #[formwork(name = "InputSourceConfig", max_items = 20)]
    pub input_source_config: Prop<Vec<IdNamespaceInputSource>>,
    /// `RoleArn`: `RoleArn`, 32 to 512 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-idnamespace.html#cfn-entityresolution-idnamespace-rolearn)
    #[formwork(
        name = "RoleArn", min_length = 32, max_length = 512,
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-idnamespace.html#cfn-entityresolution-idnamespace-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: `IdNamespaceType`. Variants: `Source`, `Target`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-idnamespace.html#cfn-entityresolution-idnamespace-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<IdNamespaceType>,
}

/// An object within `AWS::EntityResolution::IdNamespace`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdNamespaceIdMappingWorkflowProperties {
    /// `IdMappingType`, required: `IdMappingType`. Variants: `Provider`, `RuleBased`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idnamespace-idnamespaceidmappingworkflowproperties.html#cfn-entityresolution-idnamespace-idnamespaceidmappingworkflowproperties-idmappingtype)
    #[formwork(name = "IdMappingType", required)]
    pub id_mapping_type: Prop<IdMappingType>,
    /// `ProviderProperties`: `NamespaceProviderProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idnamespace-idnamespaceidmappingworkflowproperties.html#cfn-entityresolution-idnamespace-idnamespaceidmappingworkflowproperties-providerproperties)
    #[formwork(name = "ProviderProperties")]
    pub provider_properties: Prop<NamespaceProviderProperties>,
    /// `RuleBasedProperties`: `NamespaceRuleBasedProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idnamespace-idnamespaceidmappingworkflowproperties.html#cfn-entityresolution-idnamespace-idnamespaceidmappingworkflowproperties-rulebasedproperties)
    #[formwork(name = "RuleBasedProperties")]
    pub rule_based_properties: Prop<NamespaceRuleBasedProperties>,
}

/// An object within `AWS::EntityResolution::IdNamespace`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdNamespaceInputSource {
    /// `InputSourceARN`, required: an ARN, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idnamespace-idnamespaceinputsource.html#cfn-entityresolution-idnamespace-idnamespaceinputsource-inputsourcearn)
    #[formwork(
        name = "InputSourceARN", required,
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):entityresolution:[a-z]{2}-[a-z]{1,10}-[0-9]:[0-9]{12}:(matchingworkflow/[a-zA-Z_0-9-]{1,255})$|^arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):glue:[a-z]{2}-[a-z]{1,10}-[0-9]:[0-9]{12}:(table/[a-zA-Z_0-9-]{1,255}/[a-zA-Z_0-9-]{1,255})$",
    )]
    pub input_source_arn: Prop<AnyArn>,
    /// `SchemaName`: text, 1 to 255 characters, matching `^[a-zA-Z_0-9-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idnamespace-idnamespaceinputsource.html#cfn-entityresolution-idnamespace-idnamespaceinputsource-schemaname)
    #[formwork(name = "SchemaName", min_length = 1, max_length = 255, pattern = "^[a-zA-Z_0-9-]*$")]
    pub schema_name: Prop<String>,
}

/// The listed values of some text within `AWS::EntityResolution::IdNamespace`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IdNamespaceType {
    /// `SOURCE`
    #[formwork(name = "SOURCE")]
    Source,
    /// `TARGET`
    #[formwork(name = "TARGET")]
    Target,
}

/// An object within `AWS::EntityResolution::IdNamespace`.
#[derive(Property)]
#[non_exhaustive]
pub struct NamespaceProviderProperties {
    /// `ProviderConfiguration`: a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idnamespace-namespaceproviderproperties.html#cfn-entityresolution-idnamespace-namespaceproviderproperties-providerconfiguration)
    #[formwork(name = "ProviderConfiguration", key_pattern = "^.+$")]
    pub provider_configuration: Prop<Map<String>>,
    /// `ProviderServiceArn`, required: an ARN, 20 to 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idnamespace-namespaceproviderproperties.html#cfn-entityresolution-idnamespace-namespaceproviderproperties-providerservicearn)
    #[formwork(
        name = "ProviderServiceArn", required, min_length = 20, max_length = 255,
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):(entityresolution):([a-z]{2}-[a-z]{1,10}-[0-9])::providerservice/([a-zA-Z0-9_-]{1,255})/([a-zA-Z0-9_-]{1,255})$",
    )]
    pub provider_service_arn: Prop<AnyArn>,
}

/// An object within `AWS::EntityResolution::IdNamespace`.
#[derive(Property)]
#[non_exhaustive]
pub struct NamespaceRuleBasedProperties {
    /// `AttributeMatchingModel`: `AttributeMatchingModel`. Variants: `OneToOne`, `ManyToMany`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idnamespace-namespacerulebasedproperties.html#cfn-entityresolution-idnamespace-namespacerulebasedproperties-attributematchingmodel)
    #[formwork(name = "AttributeMatchingModel")]
    pub attribute_matching_model: Prop<AttributeMatchingModel>,
    /// `RecordMatchingModels`: a list; each `RecordMatchingModel`. Variants: `OneSourceToOneTarget`, `ManySourceToOneTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idnamespace-namespacerulebasedproperties.html#cfn-entityresolution-idnamespace-namespacerulebasedproperties-recordmatchingmodels)
    #[formwork(name = "RecordMatchingModels")]
    pub record_matching_models: Prop<Vec<RecordMatchingModel>>,
    /// `RuleDefinitionTypes`: a list; each `RuleDefinitionType`. Variants: `Source`, `Target`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idnamespace-namespacerulebasedproperties.html#cfn-entityresolution-idnamespace-namespacerulebasedproperties-ruledefinitiontypes)
    #[formwork(name = "RuleDefinitionTypes")]
    pub rule_definition_types: Prop<Vec<RuleDefinitionType>>,
    /// `Rules`: a list, 1 to 25 items; each `Rule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idnamespace-namespacerulebasedproperties.html#cfn-entityresolution-idnamespace-namespacerulebasedproperties-rules)
    #[formwork(name = "Rules", min_items = 1, max_items = 25)]
    pub rules: Prop<Vec<Rule>>,
}

/// An object within `AWS::EntityResolution::IdNamespace`.
#[derive(Property)]
#[non_exhaustive]
pub struct Rule {
    /// `MatchingKeys`, required: a list, 1 to 25 items; each text, at most 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idnamespace-rule.html#cfn-entityresolution-idnamespace-rule-matchingkeys)
    #[formwork(
        name = "MatchingKeys", required, min_items = 1, max_items = 25,
        items(max_length = 255, pattern = r"^[a-zA-Z_0-9- \t]*$"),
    )]
    pub matching_keys: Prop<Vec<String>>,
    /// `RuleName`, required: text, at most 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idnamespace-rule.html#cfn-entityresolution-idnamespace-rule-rulename)
    #[formwork(name = "RuleName", required, max_length = 255, pattern = r"^[a-zA-Z_0-9- \t]*$")]
    pub rule_name: Prop<String>,
}
