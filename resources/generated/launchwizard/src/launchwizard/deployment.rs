// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::LaunchWizard::Deployment` and its property types.

use crate::kinds;
use formwork::{AnyArn, Map, Prop, Property, Resource};

/// `AWS::LaunchWizard::Deployment`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-launchwizard-deployment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::LaunchWizard::Deployment", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    deleted_at: String = "DeletedAt",
    deployment_id: kinds::OtherId = "DeploymentId",
    resource_group: String = "ResourceGroup",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    create_only("DeploymentPatternName", "Name", "WorkloadName"), write_only("Specifications"),
    absent_from("ap-southeast-6"),
    read_permissions(
        "launchwizard:GetDeployment", "launchwizard:ListDeploymentEvents",
        "launchwizard:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Deployment {
    /// `DeploymentPatternName`, required: text, 1 to 256 characters, matching `^[A-Za-z0-9][a-zA-Z0-9-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-launchwizard-deployment.html#cfn-launchwizard-deployment-deploymentpatternname)
    #[formwork(
        name = "DeploymentPatternName", required, min_length = 1, max_length = 256,
        pattern = "^[A-Za-z0-9][a-zA-Z0-9-]*$",
    )]
    pub deployment_pattern_name: Prop<String>,
    /// `Name`, required: text, 1 to 50 characters, matching `^[A-Za-z0-9_\s\.-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-launchwizard-deployment.html#cfn-launchwizard-deployment-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 50, pattern = r"^[A-Za-z0-9_\s\.-]+$")]
    pub name: Prop<String>,
    /// `Specifications`: a map, 1 to 100 items, keys matching `^[a-zA-Z0-9-:]{3,256}$`; each text, 1 to 1500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-launchwizard-deployment.html#cfn-launchwizard-deployment-specifications)
    #[formwork(
        name = "Specifications", min_items = 1, max_items = 100,
        key_pattern = "^[a-zA-Z0-9-:]{3,256}$", items(min_length = 1, max_length = 1500),
    )]
    pub specifications: Prop<Map<String>>,
    /// `Tags`: a list; each `Tags`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-launchwizard-deployment.html#cfn-launchwizard-deployment-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tags>>,
    /// `WorkloadName`, required: text, 1 to 100 characters, matching `^[A-Za-z][a-zA-Z0-9-_]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-launchwizard-deployment.html#cfn-launchwizard-deployment-workloadname)
    #[formwork(
        name = "WorkloadName", required, min_length = 1, max_length = 100,
        pattern = "^[A-Za-z][a-zA-Z0-9-_]*$",
    )]
    pub workload_name: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tags {
    /// `Key`, required: text, 1 to 128 characters, matching `^[a-zA-Z+-=._:/]+$`.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = "^[a-zA-Z+-=._:/]+$")]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters.
    #[formwork(name = "Value", max_length = 256)]
    pub value: Prop<String>,
}
