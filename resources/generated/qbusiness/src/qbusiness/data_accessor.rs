// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QBusiness::DataAccessor` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::application::Tag;
pub use super::application::TagBuilder;

/// `AWS::QBusiness::DataAccessor`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-dataaccessor.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QBusiness::DataAccessor")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    data_accessor_arn: kinds::OtherArn = "DataAccessorArn",
    data_accessor_id: kinds::OtherId = "DataAccessorId",
    idc_application_arn: String = "IdcApplicationArn",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "DataAccessorArn",
))]
#[formwork(
    tags = "Tags", identifier("ApplicationId", "DataAccessorId"),
    create_only("ApplicationId", "Principal"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("qbusiness:GetDataAccessor", "qbusiness:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DataAccessor {
    /// `ActionConfigurations`, required: a list, 1 to 10 items; each `ActionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-dataaccessor.html#cfn-qbusiness-dataaccessor-actionconfigurations)
    #[formwork(name = "ActionConfigurations", required, min_items = 1, max_items = 10)]
    pub action_configurations: Prop<Vec<ActionConfiguration>>,
    /// `ApplicationId`, required: `QBusinessApplicationId`, exactly 36 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9-]{35}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-dataaccessor.html#cfn-qbusiness-dataaccessor-applicationid)
    #[formwork(
        name = "ApplicationId", required, min_length = 36, max_length = 36,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9-]{35}$",
    )]
    pub application_id: Prop<accepts::QBusinessApplicationId>,
    /// `AuthenticationDetail`: `DataAccessorAuthenticationDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-dataaccessor.html#cfn-qbusiness-dataaccessor-authenticationdetail)
    #[formwork(name = "AuthenticationDetail")]
    pub authentication_detail: Prop<DataAccessorAuthenticationDetail>,
    /// `DisplayName`, required: text, 1 to 100 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-dataaccessor.html#cfn-qbusiness-dataaccessor-displayname)
    #[formwork(
        name = "DisplayName", required, min_length = 1, max_length = 100,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9_-]*$",
    )]
    pub display_name: Prop<String>,
    /// `Principal`, required: `RoleArn`, 1 to 1284 characters, matching `^arn:aws[a-z\-]*:iam::[0-9]{12}:role/[a-zA-Z0-9_/+=,.@-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-dataaccessor.html#cfn-qbusiness-dataaccessor-principal)
    #[formwork(
        name = "Principal", required, min_length = 1, max_length = 1284,
        pattern = r"^arn:aws[a-z\-]*:iam::[0-9]{12}:role/[a-zA-Z0-9_/+=,.@-]+$",
    )]
    pub principal: Prop<accepts::RoleArn>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-dataaccessor.html#cfn-qbusiness-dataaccessor-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::QBusiness::DataAccessor`.
#[derive(Property)]
#[non_exhaustive]
pub struct ActionConfiguration {
    /// `Action`, required: text, matching `^qbusiness:[a-zA-Z]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-dataaccessor-actionconfiguration.html#cfn-qbusiness-dataaccessor-actionconfiguration-action)
    #[formwork(name = "Action", required, pattern = "^qbusiness:[a-zA-Z]+$")]
    pub action: Prop<String>,
    /// `FilterConfiguration`: `ActionFilterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-dataaccessor-actionconfiguration.html#cfn-qbusiness-dataaccessor-actionconfiguration-filterconfiguration)
    #[formwork(name = "FilterConfiguration")]
    pub filter_configuration: Prop<ActionFilterConfiguration>,
}

/// An object within `AWS::QBusiness::DataAccessor`.
#[derive(Property)]
#[non_exhaustive]
pub struct ActionFilterConfiguration {
    /// `DocumentAttributeFilter`, required: `AttributeFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-dataaccessor-actionfilterconfiguration.html#cfn-qbusiness-dataaccessor-actionfilterconfiguration-documentattributefilter)
    #[formwork(name = "DocumentAttributeFilter", required)]
    pub document_attribute_filter: Prop<AttributeFilter>,
}

/// An object within `AWS::QBusiness::DataAccessor`.
#[derive(Property)]
#[non_exhaustive]
pub struct AttributeFilter {
    /// `AndAllFilters`: a list; each `AttributeFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-dataaccessor-attributefilter.html#cfn-qbusiness-dataaccessor-attributefilter-andallfilters)
    #[formwork(name = "AndAllFilters")]
    pub and_all_filters: Prop<Vec<AttributeFilter>>,
    /// `ContainsAll`: `DocumentAttribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-dataaccessor-attributefilter.html#cfn-qbusiness-dataaccessor-attributefilter-containsall)
    #[formwork(name = "ContainsAll")]
    pub contains_all: Prop<DocumentAttribute>,
    /// `ContainsAny`: `DocumentAttribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-dataaccessor-attributefilter.html#cfn-qbusiness-dataaccessor-attributefilter-containsany)
    #[formwork(name = "ContainsAny")]
    pub contains_any: Prop<DocumentAttribute>,
    /// `EqualsTo`: `DocumentAttribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-dataaccessor-attributefilter.html#cfn-qbusiness-dataaccessor-attributefilter-equalsto)
    #[formwork(name = "EqualsTo")]
    pub equals_to: Prop<DocumentAttribute>,
    /// `GreaterThan`: `DocumentAttribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-dataaccessor-attributefilter.html#cfn-qbusiness-dataaccessor-attributefilter-greaterthan)
    #[formwork(name = "GreaterThan")]
    pub greater_than: Prop<DocumentAttribute>,
    /// `GreaterThanOrEquals`: `DocumentAttribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-dataaccessor-attributefilter.html#cfn-qbusiness-dataaccessor-attributefilter-greaterthanorequals)
    #[formwork(name = "GreaterThanOrEquals")]
    pub greater_than_or_equals: Prop<DocumentAttribute>,
    /// `LessThan`: `DocumentAttribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-dataaccessor-attributefilter.html#cfn-qbusiness-dataaccessor-attributefilter-lessthan)
    #[formwork(name = "LessThan")]
    pub less_than: Prop<DocumentAttribute>,
    /// `LessThanOrEquals`: `DocumentAttribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-dataaccessor-attributefilter.html#cfn-qbusiness-dataaccessor-attributefilter-lessthanorequals)
    #[formwork(name = "LessThanOrEquals")]
    pub less_than_or_equals: Prop<DocumentAttribute>,
    /// `NotFilter`: `AttributeFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-dataaccessor-attributefilter.html#cfn-qbusiness-dataaccessor-attributefilter-notfilter)
    #[formwork(name = "NotFilter")]
    pub not_filter: Prop<AttributeFilter>,
    /// `OrAllFilters`: a list; each `AttributeFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-dataaccessor-attributefilter.html#cfn-qbusiness-dataaccessor-attributefilter-orallfilters)
    #[formwork(name = "OrAllFilters")]
    pub or_all_filters: Prop<Vec<AttributeFilter>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum DataAccessorAuthenticationConfiguration {
    /// `IdcTrustedTokenIssuerConfiguration`: `DataAccessorIdcTrustedTokenIssuerConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-dataaccessor-dataaccessorauthenticationconfiguration.html#cfn-qbusiness-dataaccessor-dataaccessorauthenticationconfiguration-idctrustedtokenissuerconfiguration)
    #[formwork(name = "IdcTrustedTokenIssuerConfiguration")]
    IdcTrustedTokenIssuerConfiguration(Token<DataAccessorIdcTrustedTokenIssuerConfiguration>),
}

/// An object within `AWS::QBusiness::DataAccessor`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataAccessorAuthenticationDetail {
    /// `AuthenticationConfiguration`: `DataAccessorAuthenticationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-dataaccessor-dataaccessorauthenticationdetail.html#cfn-qbusiness-dataaccessor-dataaccessorauthenticationdetail-authenticationconfiguration)
    #[formwork(name = "AuthenticationConfiguration")]
    pub authentication_configuration: Prop<DataAccessorAuthenticationConfiguration>,
    /// `AuthenticationType`, required: `DataAccessorAuthenticationType`. Variants: `AwsIamIdcTti`, `AwsIamIdcAuthCode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-dataaccessor-dataaccessorauthenticationdetail.html#cfn-qbusiness-dataaccessor-dataaccessorauthenticationdetail-authenticationtype)
    #[formwork(name = "AuthenticationType", required)]
    pub authentication_type: Prop<DataAccessorAuthenticationType>,
    /// `ExternalIds`: a list, exactly 1 item; each text, 1 to 1000 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-dataaccessor-dataaccessorauthenticationdetail.html#cfn-qbusiness-dataaccessor-dataaccessorauthenticationdetail-externalids)
    #[formwork(
        name = "ExternalIds", min_items = 1, max_items = 1,
        items(min_length = 1, max_length = 1000, pattern = "^[a-zA-Z0-9][a-zA-Z0-9_-]*$"),
    )]
    pub external_ids: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::QBusiness::DataAccessor`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataAccessorAuthenticationType {
    /// `AWS_IAM_IDC_TTI`
    #[formwork(name = "AWS_IAM_IDC_TTI")]
    AwsIamIdcTti,
    /// `AWS_IAM_IDC_AUTH_CODE`
    #[formwork(name = "AWS_IAM_IDC_AUTH_CODE")]
    AwsIamIdcAuthCode,
}

/// An object within `AWS::QBusiness::DataAccessor`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataAccessorIdcTrustedTokenIssuerConfiguration {
    /// `IdcTrustedTokenIssuerArn`, required: `SsoTrustedTokenIssuerArn`, at most 1284 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-dataaccessor-dataaccessoridctrustedtokenissuerconfiguration.html#cfn-qbusiness-dataaccessor-dataaccessoridctrustedtokenissuerconfiguration-idctrustedtokenissuerarn)
    #[formwork(
        name = "IdcTrustedTokenIssuerArn", required, max_length = 1284,
        pattern = r"^arn:aws[a-z\-]*:sso::[0-9]{12}:trustedTokenIssuer/(sso)?ins-[a-zA-Z0-9-.]{16}/tti-[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub idc_trusted_token_issuer_arn: Prop<accepts::SsoTrustedTokenIssuerArn>,
}

/// An object within `AWS::QBusiness::DataAccessor`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentAttribute {
    /// `Name`, required: text, 1 to 200 characters, matching `^[a-zA-Z0-9_][a-zA-Z0-9_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-dataaccessor-documentattribute.html#cfn-qbusiness-dataaccessor-documentattribute-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 200,
        pattern = "^[a-zA-Z0-9_][a-zA-Z0-9_-]*$",
    )]
    pub name: Prop<String>,
    /// `Value`, required: `DocumentAttributeValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-dataaccessor-documentattribute.html#cfn-qbusiness-dataaccessor-documentattribute-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<DocumentAttributeValue>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum DocumentAttributeValue {
    /// `StringValue`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-dataaccessor-documentattributevalue.html#cfn-qbusiness-dataaccessor-documentattributevalue-stringvalue)
    #[formwork(name = "StringValue", max_length = 2048)]
    StringValue(Token<String>),
    /// `StringListValue`: a list; each text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-dataaccessor-documentattributevalue.html#cfn-qbusiness-dataaccessor-documentattributevalue-stringlistvalue)
    #[formwork(name = "StringListValue", items(min_length = 1, max_length = 2048))]
    StringListValue(Token<Vec<String>>),
    /// `LongValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-dataaccessor-documentattributevalue.html#cfn-qbusiness-dataaccessor-documentattributevalue-longvalue)
    #[formwork(name = "LongValue")]
    LongValue(Token<f64>),
    /// `DateValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-dataaccessor-documentattributevalue.html#cfn-qbusiness-dataaccessor-documentattributevalue-datevalue)
    #[formwork(name = "DateValue")]
    DateValue(Token<String>),
}
