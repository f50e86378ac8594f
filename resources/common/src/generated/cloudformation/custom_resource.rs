// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFormation::CustomResource` and its property types.

use formwork::{Json, Map, Prop, Resource};

/// `AWS::CloudFormation::CustomResource`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-customresource.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFormation::CustomResource")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(identifier("Id"), create_only("ServiceToken"))]
#[formwork(open)]
#[non_exhaustive]
pub struct CustomResource {
    /// `ServiceTimeout`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-customresource.html#cfn-cloudformation-customresource-servicetimeout)
    #[formwork(name = "ServiceTimeout")]
    pub service_timeout: Prop<i64>,
    /// `ServiceToken`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-customresource.html#cfn-cloudformation-customresource-servicetoken)
    #[formwork(name = "ServiceToken", required)]
    pub service_token: Prop<String>,
    /// Any further keys.
    #[formwork(rest)]
    pub rest: Prop<Map<Json>>,
}
