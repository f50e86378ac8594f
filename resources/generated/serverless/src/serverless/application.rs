// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Serverless::Application` and its property types.

use formwork::{AnyArn, Map, Prop, Property, Resource, Token};

/// `AWS::Serverless::Application`.
///
/// `Ref` gives its `StackId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-application.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Serverless::Application")]
#[formwork(attributes(
    stack_id: String = "StackId",
))]
#[formwork(stateful, tags = "Tags", identifier("StackId"))]
#[non_exhaustive]
pub struct Application {
    /// `Location`, required: `ApplicationLocation`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-application.html)
    #[formwork(name = "Location", required)]
    pub location: Prop<ApplicationLocation>,
    /// `NotificationARNs`: a list; each an ARN.
    #[formwork(name = "NotificationARNs")]
    pub notification_arns: Prop<Vec<AnyArn>>,
    /// `Parameters`: a map; each text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-application.html)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Map<String>>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-application.html)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `TimeoutInMinutes`: a number, in minutes. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-application.html)
    #[formwork(name = "TimeoutInMinutes")]
    pub timeout_in_minutes: Prop<f64>,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum ApplicationLocation {
    /// `Text`: text.
    Text(Token<String>),
    /// `Location`: `Location`.
    Location(Token<Location>),
}

/// An object within `AWS::Serverless::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct Location {
    /// `ApplicationId`, required: text.
    #[formwork(name = "ApplicationId", required)]
    pub application_id: Prop<String>,
    /// `SemanticVersion`, required: text.
    #[formwork(name = "SemanticVersion", required)]
    pub semantic_version: Prop<String>,
}
