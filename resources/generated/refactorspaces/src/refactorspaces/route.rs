// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RefactorSpaces::Route` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::application::Tag;
pub use super::application::TagBuilder;

/// `AWS::RefactorSpaces::Route`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-route.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RefactorSpaces::Route")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    path_resource_to_id: String = "PathResourceToId",
    route_identifier: kinds::OtherId = "RouteIdentifier",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("EnvironmentIdentifier", "ApplicationIdentifier", "RouteIdentifier"),
    create_only(
        "ApplicationIdentifier", "EnvironmentIdentifier", "RouteType", "ServiceIdentifier",
        "UriPathRoute/AppendSourcePath", "UriPathRoute/IncludeChildPaths", "UriPathRoute/Methods",
        "UriPathRoute/SourcePath",
    ),
    write_only("DefaultRoute", "RouteType", "ServiceIdentifier", "UriPathRoute"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("refactor-spaces:GetRoute", "refactor-spaces:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Route {
    /// `ApplicationIdentifier`, required: `RefactorSpacesApplicationId` or `RefactorSpacesApplicationArn`, exactly 14 characters, matching `^app-([0-9A-Za-z]{10}$)`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-route.html#cfn-refactorspaces-route-applicationidentifier)
    #[formwork(
        name = "ApplicationIdentifier", required, min_length = 14, max_length = 14,
        pattern = "^app-([0-9A-Za-z]{10}$)",
    )]
    pub application_identifier: Prop<accepts::RefactorSpacesApplicationIdOrArn>,
    /// `DefaultRoute`: `DefaultRouteInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-route.html#cfn-refactorspaces-route-defaultroute)
    #[formwork(name = "DefaultRoute")]
    pub default_route: Prop<DefaultRouteInput>,
    /// `EnvironmentIdentifier`, required: `RefactorSpacesEnvironmentId` or `RefactorSpacesEnvironmentArn`, exactly 14 characters, matching `^env-([0-9A-Za-z]{10}$)`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-route.html#cfn-refactorspaces-route-environmentidentifier)
    #[formwork(
        name = "EnvironmentIdentifier", required, min_length = 14, max_length = 14,
        pattern = "^env-([0-9A-Za-z]{10}$)",
    )]
    pub environment_identifier: Prop<accepts::RefactorSpacesEnvironmentIdOrArn>,
    /// `RouteType`, required: `RouteType`. Variants: `Default`, `UriPath`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-route.html#cfn-refactorspaces-route-routetype)
    #[formwork(name = "RouteType", required)]
    pub route_type: Prop<RouteType>,
    /// `ServiceIdentifier`, required: `RefactorSpacesServiceId` or `RefactorSpacesServiceArn`, exactly 14 characters, matching `^svc-([0-9A-Za-z]{10}$)`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-route.html#cfn-refactorspaces-route-serviceidentifier)
    #[formwork(
        name = "ServiceIdentifier", required, min_length = 14, max_length = 14,
        pattern = "^svc-([0-9A-Za-z]{10}$)",
    )]
    pub service_identifier: Prop<accepts::RefactorSpacesServiceIdOrArn>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-route.html#cfn-refactorspaces-route-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `UriPathRoute`: `UriPathRouteInput`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-route.html#cfn-refactorspaces-route-uripathroute)
    #[formwork(name = "UriPathRoute")]
    pub uri_path_route: Prop<UriPathRouteInput>,
}

/// An object within `AWS::RefactorSpaces::Route`.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultRouteInput {
    /// `ActivationState`, required: `RouteActivationState`. Variants: `Inactive`, `Active`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-refactorspaces-route-defaultrouteinput.html#cfn-refactorspaces-route-defaultrouteinput-activationstate)
    #[formwork(name = "ActivationState", required)]
    pub activation_state: Prop<RouteActivationState>,
}

/// The listed values of some text within `AWS::RefactorSpaces::Route`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Method {
    /// `DELETE`
    #[formwork(name = "DELETE")]
    Delete,
    /// `GET`
    #[formwork(name = "GET")]
    Get,
    /// `HEAD`
    #[formwork(name = "HEAD")]
    Head,
    /// `OPTIONS`
    #[formwork(name = "OPTIONS")]
    Options,
    /// `PATCH`
    #[formwork(name = "PATCH")]
    Patch,
    /// `POST`
    #[formwork(name = "POST")]
    Post,
    /// `PUT`
    #[formwork(name = "PUT")]
    Put,
}

/// The listed values of some text within `AWS::RefactorSpaces::Route`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RouteActivationState {
    /// `INACTIVE`
    #[formwork(name = "INACTIVE")]
    Inactive,
    /// `ACTIVE`
    #[formwork(name = "ACTIVE")]
    Active,
}

/// The listed values of some text within `AWS::RefactorSpaces::Route`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RouteType {
    /// `DEFAULT`
    #[formwork(name = "DEFAULT")]
    Default,
    /// `URI_PATH`
    #[formwork(name = "URI_PATH")]
    UriPath,
}

/// An object within `AWS::RefactorSpaces::Route`.
#[derive(Property)]
#[non_exhaustive]
pub struct UriPathRouteInput {
    /// `ActivationState`, required: `RouteActivationState`. Variants: `Inactive`, `Active`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-refactorspaces-route-uripathrouteinput.html#cfn-refactorspaces-route-uripathrouteinput-activationstate)
    #[formwork(name = "ActivationState", required)]
    pub activation_state: Prop<RouteActivationState>,
    /// `AppendSourcePath`: a boolean. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-refactorspaces-route-uripathrouteinput.html#cfn-refactorspaces-route-uripathrouteinput-appendsourcepath)
    #[formwork(name = "AppendSourcePath")]
    pub append_source_path: Prop<bool>,
    /// `IncludeChildPaths`: a boolean. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-refactorspaces-route-uripathrouteinput.html#cfn-refactorspaces-route-uripathrouteinput-includechildpaths)
    #[formwork(name = "IncludeChildPaths")]
    pub include_child_paths: Prop<bool>,
    /// `Methods`: a list; each `Method`. Variants: `Delete`, `Get`, `Head`, `Options`, `Patch`, `Post`, `Put`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-refactorspaces-route-uripathrouteinput.html#cfn-refactorspaces-route-uripathrouteinput-methods)
    #[formwork(name = "Methods")]
    pub methods: Prop<Vec<Method>>,
    /// `SourcePath`: text, 1 to 2048 characters, matching `^(/([a-zA-Z0-9._:-]+|\{[a-zA-Z0-9._:-]+\}))+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-refactorspaces-route-uripathrouteinput.html#cfn-refactorspaces-route-uripathrouteinput-sourcepath)
    #[formwork(
        name = "SourcePath", min_length = 1, max_length = 2048,
        pattern = r"^(/([a-zA-Z0-9._:-]+|\{[a-zA-Z0-9._:-]+\}))+$",
    )]
    pub source_path: Prop<String>,
}
