// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Greengrass::FunctionDefinitionVersion` and its property types.

use formwork::{Prop, Resource};

pub use super::function_definition::DefaultConfig;
pub use super::function_definition::DefaultConfigBuilder;
pub use super::function_definition::Environment;
pub use super::function_definition::Execution;
pub use super::function_definition::Function;
pub use super::function_definition::FunctionBuilder;
pub use super::function_definition::FunctionConfiguration;
pub use super::function_definition::ResourceAccessPolicy;
pub use super::function_definition::ResourceAccessPolicyBuilder;
pub use super::function_definition::RunAs;

/// `AWS::Greengrass::FunctionDefinitionVersion`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-functiondefinitionversion.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Greengrass::FunctionDefinitionVersion")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    identifier("Id"), create_only("DefaultConfig", "FunctionDefinitionId", "Functions"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
    ),
)]
#[non_exhaustive]
pub struct FunctionDefinitionVersion {
    /// `DefaultConfig`: `DefaultConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-functiondefinitionversion.html#cfn-greengrass-functiondefinitionversion-defaultconfig)
    #[formwork(name = "DefaultConfig")]
    pub default_config: Prop<DefaultConfig>,
    /// `FunctionDefinitionId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-functiondefinitionversion.html#cfn-greengrass-functiondefinitionversion-functiondefinitionid)
    #[formwork(name = "FunctionDefinitionId", required)]
    pub function_definition_id: Prop<String>,
    /// `Functions`, required: a list; each `Function`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-functiondefinitionversion.html#cfn-greengrass-functiondefinitionversion-functions)
    #[formwork(name = "Functions", required)]
    pub functions: Prop<Vec<Function>>,
}
