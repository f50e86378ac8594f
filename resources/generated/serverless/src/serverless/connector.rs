// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Serverless::Connector` and its property types.

use formwork::{Enum, Json, Prop, Property, Resource, Token};

/// `AWS::Serverless::Connector`.
///
/// Reference:
/// <https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-connector.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Serverless::Connector")]
#[non_exhaustive]
pub struct Connector {
    /// `Destination`, required: `Destination`.
    #[formwork(name = "Destination", required)]
    pub destination: Prop<Destination>,
    /// `Permissions`, required: a list; each `Permission`. Variants: `Read`, `Write`.
    #[formwork(name = "Permissions", required)]
    pub permissions: Prop<Vec<Permission>>,
    /// `Source`, required: `ResourceReference`.
    #[formwork(name = "Source", required)]
    pub source: Prop<ResourceReference>,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum Destination {
    /// `ResourceReference`: `ResourceReference`.
    ResourceReference(Token<ResourceReference>),
    /// `List`: a list; each `ResourceReference`.
    List(Token<Vec<ResourceReference>>),
}

/// The listed values of some text within `AWS::Serverless::Connector` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Permission {
    /// `Read`
    #[formwork(name = "Read")]
    Read,
    /// `Write`
    #[formwork(name = "Write")]
    Write,
}

/// An object within `AWS::Serverless::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceReference {
    /// `Arn`: JSON.
    #[formwork(name = "Arn")]
    pub arn: Prop<Json>,
    /// `Id`: text.
    #[formwork(name = "Id")]
    pub id: Prop<String>,
    /// `Name`: JSON.
    #[formwork(name = "Name")]
    pub name: Prop<Json>,
    /// `Qualifier`: JSON.
    #[formwork(name = "Qualifier")]
    pub qualifier: Prop<Json>,
    /// `QueueUrl`: JSON.
    #[formwork(name = "QueueUrl")]
    pub queue_url: Prop<Json>,
    /// `ResourceId`: JSON.
    #[formwork(name = "ResourceId")]
    pub resource_id: Prop<Json>,
    /// `RoleName`: JSON.
    #[formwork(name = "RoleName")]
    pub role_name: Prop<Json>,
    /// `Type`: text.
    #[formwork(name = "Type")]
    pub r#type: Prop<String>,
}
