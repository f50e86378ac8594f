// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AmplifyUIBuilder::Form` and its property types.

use crate::kinds;
use formwork::{Enum, Map, Prop, Property, Resource, Token};

/// `AWS::AmplifyUIBuilder::Form`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-form.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AmplifyUIBuilder::Form")]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(
    tags = "Tags", identifier("AppId", "EnvironmentName", "Id"),
    create_only("AppId", "EnvironmentName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("amplify:GetApp", "amplifyuibuilder:GetForm"),
)]
#[non_exhaustive]
pub struct Form {
    /// `AppId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-form.html#cfn-amplifyuibuilder-form-appid)
    #[formwork(name = "AppId")]
    pub app_id: Prop<String>,
    /// `Cta`: `FormCta`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-form.html#cfn-amplifyuibuilder-form-cta)
    #[formwork(name = "Cta")]
    pub cta: Prop<FormCta>,
    /// `DataType`: `FormDataTypeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-form.html#cfn-amplifyuibuilder-form-datatype)
    #[formwork(name = "DataType")]
    pub data_type: Prop<FormDataTypeConfig>,
    /// `EnvironmentName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-form.html#cfn-amplifyuibuilder-form-environmentname)
    #[formwork(name = "EnvironmentName")]
    pub environment_name: Prop<String>,
    /// `Fields`: a map, keys matching `.+`; each `FieldConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-form.html#cfn-amplifyuibuilder-form-fields)
    #[formwork(name = "Fields", key_pattern = ".+")]
    pub fields: Prop<Map<FieldConfig>>,
    /// `FormActionType`: `FormActionType`. Variants: `Create`, `Update`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-form.html#cfn-amplifyuibuilder-form-formactiontype)
    #[formwork(name = "FormActionType")]
    pub form_action_type: Prop<FormActionType>,
    /// `LabelDecorator`: `LabelDecorator`. Variants: `Required`, `Optional`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-form.html#cfn-amplifyuibuilder-form-labeldecorator)
    #[formwork(name = "LabelDecorator")]
    pub label_decorator: Prop<LabelDecorator>,
    /// `Name`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-form.html#cfn-amplifyuibuilder-form-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `SchemaVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-form.html#cfn-amplifyuibuilder-form-schemaversion)
    #[formwork(name = "SchemaVersion")]
    pub schema_version: Prop<String>,
    /// `SectionalElements`: a map, keys matching `.+`; each `SectionalElement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-form.html#cfn-amplifyuibuilder-form-sectionalelements)
    #[formwork(name = "SectionalElements", key_pattern = ".+")]
    pub sectional_elements: Prop<Map<SectionalElement>>,
    /// `Style`: `FormStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-form.html#cfn-amplifyuibuilder-form-style)
    #[formwork(name = "Style")]
    pub style: Prop<FormStyle>,
    /// `Tags`: a map, keys matching `^(?!aws:)[a-zA-Z+-=._:/]+$`; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-form.html#cfn-amplifyuibuilder-form-tags)
    #[formwork(
        name = "Tags", key_pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$",
        items(min_length = 1, max_length = 256),
    )]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::AmplifyUIBuilder::Form`.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldConfig {
    /// `Excluded`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldconfig.html#cfn-amplifyuibuilder-form-fieldconfig-excluded)
    #[formwork(name = "Excluded")]
    pub excluded: Prop<bool>,
    /// `InputType`: `FieldInputConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldconfig.html#cfn-amplifyuibuilder-form-fieldconfig-inputtype)
    #[formwork(name = "InputType")]
    pub input_type: Prop<FieldInputConfig>,
    /// `Label`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldconfig.html#cfn-amplifyuibuilder-form-fieldconfig-label)
    #[formwork(name = "Label")]
    pub label: Prop<String>,
    /// `Position`: `FieldPosition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldconfig.html#cfn-amplifyuibuilder-form-fieldconfig-position)
    #[formwork(name = "Position")]
    pub position: Prop<FieldPosition>,
    /// `Validations`: a list; each `FieldValidationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldconfig.html#cfn-amplifyuibuilder-form-fieldconfig-validations)
    #[formwork(name = "Validations")]
    pub validations: Prop<Vec<FieldValidationConfiguration>>,
}

/// An object within `AWS::AmplifyUIBuilder::Form`.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldInputConfig {
    /// `DefaultChecked`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldinputconfig.html#cfn-amplifyuibuilder-form-fieldinputconfig-defaultchecked)
    #[formwork(name = "DefaultChecked")]
    pub default_checked: Prop<bool>,
    /// `DefaultCountryCode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldinputconfig.html#cfn-amplifyuibuilder-form-fieldinputconfig-defaultcountrycode)
    #[formwork(name = "DefaultCountryCode")]
    pub default_country_code: Prop<String>,
    /// `DefaultValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldinputconfig.html#cfn-amplifyuibuilder-form-fieldinputconfig-defaultvalue)
    #[formwork(name = "DefaultValue")]
    pub default_value: Prop<String>,
    /// `DescriptiveText`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldinputconfig.html#cfn-amplifyuibuilder-form-fieldinputconfig-descriptivetext)
    #[formwork(name = "DescriptiveText")]
    pub descriptive_text: Prop<String>,
    /// `FileUploaderConfig`: `FileUploaderFieldConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldinputconfig.html#cfn-amplifyuibuilder-form-fieldinputconfig-fileuploaderconfig)
    #[formwork(name = "FileUploaderConfig")]
    pub file_uploader_config: Prop<FileUploaderFieldConfig>,
    /// `IsArray`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldinputconfig.html#cfn-amplifyuibuilder-form-fieldinputconfig-isarray)
    #[formwork(name = "IsArray")]
    pub is_array: Prop<bool>,
    /// `MaxValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldinputconfig.html#cfn-amplifyuibuilder-form-fieldinputconfig-maxvalue)
    #[formwork(name = "MaxValue")]
    pub max_value: Prop<f64>,
    /// `MinValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldinputconfig.html#cfn-amplifyuibuilder-form-fieldinputconfig-minvalue)
    #[formwork(name = "MinValue")]
    pub min_value: Prop<f64>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldinputconfig.html#cfn-amplifyuibuilder-form-fieldinputconfig-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Placeholder`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldinputconfig.html#cfn-amplifyuibuilder-form-fieldinputconfig-placeholder)
    #[formwork(name = "Placeholder")]
    pub placeholder: Prop<String>,
    /// `ReadOnly`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldinputconfig.html#cfn-amplifyuibuilder-form-fieldinputconfig-readonly)
    #[formwork(name = "ReadOnly")]
    pub read_only: Prop<bool>,
    /// `Required`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldinputconfig.html#cfn-amplifyuibuilder-form-fieldinputconfig-required)
    #[formwork(name = "Required")]
    pub required: Prop<bool>,
    /// `Step`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldinputconfig.html#cfn-amplifyuibuilder-form-fieldinputconfig-step)
    #[formwork(name = "Step")]
    pub step: Prop<f64>,
    /// `Type`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldinputconfig.html#cfn-amplifyuibuilder-form-fieldinputconfig-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldinputconfig.html#cfn-amplifyuibuilder-form-fieldinputconfig-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
    /// `ValueMappings`: `ValueMappings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldinputconfig.html#cfn-amplifyuibuilder-form-fieldinputconfig-valuemappings)
    #[formwork(name = "ValueMappings")]
    pub value_mappings: Prop<ValueMappings>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum FieldPosition {
    /// `Fixed`: `FixedPosition`. Variants: `First`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldposition.html#cfn-amplifyuibuilder-form-fieldposition-fixed)
    #[formwork(name = "Fixed")]
    Fixed(Token<FixedPosition>),
    /// `RightOf`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldposition.html#cfn-amplifyuibuilder-form-fieldposition-rightof)
    #[formwork(name = "RightOf")]
    RightOf(Token<String>),
    /// `Below`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldposition.html#cfn-amplifyuibuilder-form-fieldposition-below)
    #[formwork(name = "Below")]
    Below(Token<String>),
}

/// An object within `AWS::AmplifyUIBuilder::Form`.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldValidationConfiguration {
    /// `NumValues`: a list; each a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldvalidationconfiguration.html#cfn-amplifyuibuilder-form-fieldvalidationconfiguration-numvalues)
    #[formwork(name = "NumValues")]
    pub num_values: Prop<Vec<f64>>,
    /// `StrValues`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldvalidationconfiguration.html#cfn-amplifyuibuilder-form-fieldvalidationconfiguration-strvalues)
    #[formwork(name = "StrValues")]
    pub str_values: Prop<Vec<String>>,
    /// `Type`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldvalidationconfiguration.html#cfn-amplifyuibuilder-form-fieldvalidationconfiguration-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
    /// `ValidationMessage`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fieldvalidationconfiguration.html#cfn-amplifyuibuilder-form-fieldvalidationconfiguration-validationmessage)
    #[formwork(name = "ValidationMessage")]
    pub validation_message: Prop<String>,
}

/// An object within `AWS::AmplifyUIBuilder::Form`.
#[derive(Property)]
#[non_exhaustive]
pub struct FileUploaderFieldConfig {
    /// `AcceptedFileTypes`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fileuploaderfieldconfig.html#cfn-amplifyuibuilder-form-fileuploaderfieldconfig-acceptedfiletypes)
    #[formwork(name = "AcceptedFileTypes", required)]
    pub accepted_file_types: Prop<Vec<String>>,
    /// `AccessLevel`, required: `StorageAccessLevel`. Variants: `Public`, `Protected`, `Private`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fileuploaderfieldconfig.html#cfn-amplifyuibuilder-form-fileuploaderfieldconfig-accesslevel)
    #[formwork(name = "AccessLevel", required)]
    pub access_level: Prop<StorageAccessLevel>,
    /// `IsResumable`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fileuploaderfieldconfig.html#cfn-amplifyuibuilder-form-fileuploaderfieldconfig-isresumable)
    #[formwork(name = "IsResumable")]
    pub is_resumable: Prop<bool>,
    /// `MaxFileCount`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fileuploaderfieldconfig.html#cfn-amplifyuibuilder-form-fileuploaderfieldconfig-maxfilecount)
    #[formwork(name = "MaxFileCount")]
    pub max_file_count: Prop<f64>,
    /// `MaxSize`: a number, in bytes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fileuploaderfieldconfig.html#cfn-amplifyuibuilder-form-fileuploaderfieldconfig-maxsize)
    #[formwork(name = "MaxSize")]
    pub max_size: Prop<f64>,
    /// `ShowThumbnails`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-fileuploaderfieldconfig.html#cfn-amplifyuibuilder-form-fileuploaderfieldconfig-showthumbnails)
    #[formwork(name = "ShowThumbnails")]
    pub show_thumbnails: Prop<bool>,
}

/// The listed values of some text within `AWS::AmplifyUIBuilder::Form`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FixedPosition {
    /// `first`
    #[formwork(name = "first")]
    First,
}

/// The listed values of some text within `AWS::AmplifyUIBuilder::Form`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FormActionType {
    /// `create`
    #[formwork(name = "create")]
    Create,
    /// `update`
    #[formwork(name = "update")]
    Update,
}

/// An object within `AWS::AmplifyUIBuilder::Form`.
#[derive(Property)]
#[non_exhaustive]
pub struct FormButton {
    /// `Children`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-formbutton.html#cfn-amplifyuibuilder-form-formbutton-children)
    #[formwork(name = "Children")]
    pub children: Prop<String>,
    /// `Excluded`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-formbutton.html#cfn-amplifyuibuilder-form-formbutton-excluded)
    #[formwork(name = "Excluded")]
    pub excluded: Prop<bool>,
    /// `Position`: `FieldPosition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-formbutton.html#cfn-amplifyuibuilder-form-formbutton-position)
    #[formwork(name = "Position")]
    pub position: Prop<FieldPosition>,
}

/// The listed values of some text within `AWS::AmplifyUIBuilder::Form`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FormButtonsPosition {
    /// `top`
    #[formwork(name = "top")]
    Top,
    /// `bottom`
    #[formwork(name = "bottom")]
    Bottom,
    /// `top_and_bottom`
    #[formwork(name = "top_and_bottom")]
    TopAndBottom,
}

/// An object within `AWS::AmplifyUIBuilder::Form`.
#[derive(Property)]
#[non_exhaustive]
pub struct FormCta {
    /// `Cancel`: `FormButton`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-formcta.html#cfn-amplifyuibuilder-form-formcta-cancel)
    #[formwork(name = "Cancel")]
    pub cancel: Prop<FormButton>,
    /// `Clear`: `FormButton`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-formcta.html#cfn-amplifyuibuilder-form-formcta-clear)
    #[formwork(name = "Clear")]
    pub clear: Prop<FormButton>,
    /// `Position`: `FormButtonsPosition`. Variants: `Top`, `Bottom`, `TopAndBottom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-formcta.html#cfn-amplifyuibuilder-form-formcta-position)
    #[formwork(name = "Position")]
    pub position: Prop<FormButtonsPosition>,
    /// `Submit`: `FormButton`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-formcta.html#cfn-amplifyuibuilder-form-formcta-submit)
    #[formwork(name = "Submit")]
    pub submit: Prop<FormButton>,
}

/// The listed values of some text within `AWS::AmplifyUIBuilder::Form`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FormDataSourceType {
    /// `DataStore`
    #[formwork(name = "DataStore")]
    DataStore,
    /// `Custom`
    #[formwork(name = "Custom")]
    Custom,
}

/// An object within `AWS::AmplifyUIBuilder::Form`.
#[derive(Property)]
#[non_exhaustive]
pub struct FormDataTypeConfig {
    /// `DataSourceType`, required: `FormDataSourceType`. Variants: `DataStore`, `Custom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-formdatatypeconfig.html#cfn-amplifyuibuilder-form-formdatatypeconfig-datasourcetype)
    #[formwork(name = "DataSourceType", required)]
    pub data_source_type: Prop<FormDataSourceType>,
    /// `DataTypeName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-formdatatypeconfig.html#cfn-amplifyuibuilder-form-formdatatypeconfig-datatypename)
    #[formwork(name = "DataTypeName", required)]
    pub data_type_name: Prop<String>,
}

/// An object within `AWS::AmplifyUIBuilder::Form`.
#[derive(Property)]
#[non_exhaustive]
pub struct FormInputBindingPropertiesValue {
    /// `BindingProperties`: `FormInputBindingPropertiesValueProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-forminputbindingpropertiesvalue.html#cfn-amplifyuibuilder-form-forminputbindingpropertiesvalue-bindingproperties)
    #[formwork(name = "BindingProperties")]
    pub binding_properties: Prop<FormInputBindingPropertiesValueProperties>,
    /// `Type`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-forminputbindingpropertiesvalue.html#cfn-amplifyuibuilder-form-forminputbindingpropertiesvalue-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<String>,
}

/// An object within `AWS::AmplifyUIBuilder::Form`.
#[derive(Property)]
#[non_exhaustive]
pub struct FormInputBindingPropertiesValueProperties {
    /// `Model`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-forminputbindingpropertiesvalueproperties.html#cfn-amplifyuibuilder-form-forminputbindingpropertiesvalueproperties-model)
    #[formwork(name = "Model")]
    pub model: Prop<String>,
}

/// An object within `AWS::AmplifyUIBuilder::Form`.
#[derive(Property)]
#[non_exhaustive]
pub struct FormInputValueProperty {
    /// `BindingProperties`: `FormInputValuePropertyBindingProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-forminputvalueproperty.html#cfn-amplifyuibuilder-form-forminputvalueproperty-bindingproperties)
    #[formwork(name = "BindingProperties")]
    pub binding_properties: Prop<FormInputValuePropertyBindingProperties>,
    /// `Concat`: a list; each `FormInputValueProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-forminputvalueproperty.html#cfn-amplifyuibuilder-form-forminputvalueproperty-concat)
    #[formwork(name = "Concat")]
    pub concat: Prop<Vec<FormInputValueProperty>>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-forminputvalueproperty.html#cfn-amplifyuibuilder-form-forminputvalueproperty-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::AmplifyUIBuilder::Form`.
#[derive(Property)]
#[non_exhaustive]
pub struct FormInputValuePropertyBindingProperties {
    /// `Field`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-forminputvaluepropertybindingproperties.html#cfn-amplifyuibuilder-form-forminputvaluepropertybindingproperties-field)
    #[formwork(name = "Field")]
    pub field: Prop<String>,
    /// `Property`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-forminputvaluepropertybindingproperties.html#cfn-amplifyuibuilder-form-forminputvaluepropertybindingproperties-property)
    #[formwork(name = "Property", required)]
    pub property: Prop<String>,
}

/// An object within `AWS::AmplifyUIBuilder::Form`.
#[derive(Property)]
#[non_exhaustive]
pub struct FormStyle {
    /// `HorizontalGap`: `FormStyleConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-formstyle.html#cfn-amplifyuibuilder-form-formstyle-horizontalgap)
    #[formwork(name = "HorizontalGap")]
    pub horizontal_gap: Prop<FormStyleConfig>,
    /// `OuterPadding`: `FormStyleConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-formstyle.html#cfn-amplifyuibuilder-form-formstyle-outerpadding)
    #[formwork(name = "OuterPadding")]
    pub outer_padding: Prop<FormStyleConfig>,
    /// `VerticalGap`: `FormStyleConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-formstyle.html#cfn-amplifyuibuilder-form-formstyle-verticalgap)
    #[formwork(name = "VerticalGap")]
    pub vertical_gap: Prop<FormStyleConfig>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum FormStyleConfig {
    /// `TokenReference`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-formstyleconfig.html#cfn-amplifyuibuilder-form-formstyleconfig-tokenreference)
    #[formwork(name = "TokenReference")]
    TokenReference(Token<String>),
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-formstyleconfig.html#cfn-amplifyuibuilder-form-formstyleconfig-value)
    #[formwork(name = "Value")]
    Value(Token<String>),
}

/// The listed values of some text within `AWS::AmplifyUIBuilder::Form`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LabelDecorator {
    /// `required`
    #[formwork(name = "required")]
    Required,
    /// `optional`
    #[formwork(name = "optional")]
    Optional,
    /// `none`
    #[formwork(name = "none")]
    None,
}

/// An object within `AWS::AmplifyUIBuilder::Form`.
#[derive(Property)]
#[non_exhaustive]
pub struct SectionalElement {
    /// `Excluded`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-sectionalelement.html#cfn-amplifyuibuilder-form-sectionalelement-excluded)
    #[formwork(name = "Excluded")]
    pub excluded: Prop<bool>,
    /// `Level`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-sectionalelement.html#cfn-amplifyuibuilder-form-sectionalelement-level)
    #[formwork(name = "Level")]
    pub level: Prop<f64>,
    /// `Orientation`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-sectionalelement.html#cfn-amplifyuibuilder-form-sectionalelement-orientation)
    #[formwork(name = "Orientation")]
    pub orientation: Prop<String>,
    /// `Position`: `FieldPosition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-sectionalelement.html#cfn-amplifyuibuilder-form-sectionalelement-position)
    #[formwork(name = "Position")]
    pub position: Prop<FieldPosition>,
    /// `Text`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-sectionalelement.html#cfn-amplifyuibuilder-form-sectionalelement-text)
    #[formwork(name = "Text")]
    pub text: Prop<String>,
    /// `Type`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-sectionalelement.html#cfn-amplifyuibuilder-form-sectionalelement-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}

/// The listed values of some text within `AWS::AmplifyUIBuilder::Form`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StorageAccessLevel {
    /// `public`
    #[formwork(name = "public")]
    Public,
    /// `protected`
    #[formwork(name = "protected")]
    Protected,
    /// `private`
    #[formwork(name = "private")]
    Private,
}

/// An object within `AWS::AmplifyUIBuilder::Form`.
#[derive(Property)]
#[non_exhaustive]
pub struct ValueMapping {
    /// `DisplayValue`: `FormInputValueProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-valuemapping.html#cfn-amplifyuibuilder-form-valuemapping-displayvalue)
    #[formwork(name = "DisplayValue")]
    pub display_value: Prop<FormInputValueProperty>,
    /// `Value`, required: `FormInputValueProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-valuemapping.html#cfn-amplifyuibuilder-form-valuemapping-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<FormInputValueProperty>,
}

/// An object within `AWS::AmplifyUIBuilder::Form`.
#[derive(Property)]
#[non_exhaustive]
pub struct ValueMappings {
    /// `BindingProperties`: a map, keys matching `.+`; each `FormInputBindingPropertiesValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-valuemappings.html#cfn-amplifyuibuilder-form-valuemappings-bindingproperties)
    #[formwork(name = "BindingProperties", key_pattern = ".+")]
    pub binding_properties: Prop<Map<FormInputBindingPropertiesValue>>,
    /// `Values`, required: a list; each `ValueMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-form-valuemappings.html#cfn-amplifyuibuilder-form-valuemappings-values)
    #[formwork(name = "Values", required)]
    pub values: Prop<Vec<ValueMapping>>,
}
