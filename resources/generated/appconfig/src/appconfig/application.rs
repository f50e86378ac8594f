// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppConfig::Application` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

/// `AWS::AppConfig::Application`.
///
/// `Ref` gives its `ApplicationId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-application.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppConfig::Application", reference = kinds::AppConfigApplicationId)]
#[formwork(attributes(
    application_id: kinds::AppConfigApplicationId = "ApplicationId",
))]
#[formwork(stands_for(
    kinds::AppConfigApplicationId = Ref,
    accepts::AppConfigApplicationId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ApplicationId"), physical_name("Name"),
    read_permissions("appconfig:GetApplication", "appconfig:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Application {
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-application.html#cfn-appconfig-application-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-application.html#cfn-appconfig-application-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64)]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tags`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-application.html#cfn-appconfig-application-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tags>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tags {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
