// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::LookoutVision::Project` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

/// `AWS::LookoutVision::Project`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lookoutvision-project.html>
#[deprecated = "no region offers this type any more"]
#[derive(Resource)]
#[formwork(type_name = "AWS::LookoutVision::Project")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(stateful, create_only("ProjectName"))]
#[non_exhaustive]
pub struct Project {
    /// `ProjectName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lookoutvision-project.html#cfn-lookoutvision-project-projectname)
    #[formwork(name = "ProjectName", required)]
    pub project_name: Prop<String>,
}
