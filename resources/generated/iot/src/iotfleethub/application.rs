// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTFleetHub::Application` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::IoTFleetHub::Application`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleethub-application.html>
#[deprecated = "no region offers this type any more"]
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTFleetHub::Application")]
#[formwork(attributes(
    application_arn: kinds::OtherArn = "ApplicationArn",
    application_creation_date: i64 = "ApplicationCreationDate",
    application_id: kinds::OtherId = "ApplicationId",
    application_last_update_date: i64 = "ApplicationLastUpdateDate",
    application_state: String = "ApplicationState",
    application_url: String = "ApplicationUrl",
    error_message: String = "ErrorMessage",
    sso_client_id: String = "SsoClientId",
))]
#[formwork(stands_for(
    AnyArn = "ApplicationArn",
))]
#[formwork(tags = "Tags")]
#[non_exhaustive]
pub struct Application {
    /// `ApplicationDescription`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleethub-application.html#cfn-iotfleethub-application-applicationdescription)
    #[formwork(name = "ApplicationDescription")]
    pub application_description: Prop<String>,
    /// `ApplicationName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleethub-application.html#cfn-iotfleethub-application-applicationname)
    #[formwork(name = "ApplicationName", required)]
    pub application_name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleethub-application.html#cfn-iotfleethub-application-rolearn)
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleethub-application.html#cfn-iotfleethub-application-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
