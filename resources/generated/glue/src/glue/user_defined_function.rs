// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::UserDefinedFunction` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Glue::UserDefinedFunction`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-userdefinedfunction.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::UserDefinedFunction", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), physical_name("DatabaseName", "FunctionName"),
    create_only("DatabaseName", "FunctionName", "FunctionType", "GovernanceMode"),
    absent_from(
        "ap-east-2", "ca-west-1", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("glue:GetUserDefinedFunction"),
)]
#[non_exhaustive]
pub struct UserDefinedFunction {
    /// `ArtifactLocation`: text, 1 to 1024 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDC00-\uDBFF\uDFFF\r\n\t]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-userdefinedfunction.html#cfn-glue-userdefinedfunction-artifactlocation)
    #[formwork(
        name = "ArtifactLocation", min_length = 1, max_length = 1024,
        pattern = r"^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDC00-\uDBFF\uDFFF\r\n\t]*$",
    )]
    pub artifact_location: Prop<String>,
    /// `ClassName`: text, 1 to 255 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDC00-\uDBFF\uDFFF\t]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-userdefinedfunction.html#cfn-glue-userdefinedfunction-classname)
    #[formwork(
        name = "ClassName", min_length = 1, max_length = 255,
        pattern = r"^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDC00-\uDBFF\uDFFF\t]*$",
    )]
    pub class_name: Prop<String>,
    /// `DatabaseName`, required: `GlueDatabaseName`, 1 to 255 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDC00-\uDBFF\uDFFF\t]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-userdefinedfunction.html#cfn-glue-userdefinedfunction-databasename)
    #[formwork(
        name = "DatabaseName", required, min_length = 1, max_length = 255,
        pattern = r"^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDC00-\uDBFF\uDFFF\t]*$",
    )]
    pub database_name: Prop<accepts::GlueDatabaseName>,
    /// `FunctionName`, required: text, 1 to 255 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDC00-\uDBFF\uDFFF\t]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-userdefinedfunction.html#cfn-glue-userdefinedfunction-functionname)
    #[formwork(
        name = "FunctionName", required, min_length = 1, max_length = 255,
        pattern = r"^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDC00-\uDBFF\uDFFF\t]*$",
    )]
    pub function_name: Prop<String>,
    /// `FunctionType`: `FunctionType`. Variants: `RegularFunction`, `AggregateFunction`, `StoredProcedure`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-userdefinedfunction.html#cfn-glue-userdefinedfunction-functiontype)
    #[formwork(name = "FunctionType")]
    pub function_type: Prop<FunctionType>,
    /// `GovernanceMode`: `GovernanceMode`. Variants: `IamOnly`, `LakeFormation`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-userdefinedfunction.html#cfn-glue-userdefinedfunction-governancemode)
    #[formwork(name = "GovernanceMode")]
    pub governance_mode: Prop<GovernanceMode>,
    /// `OwnerName`: text, 1 to 255 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDC00-\uDBFF\uDFFF\t]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-userdefinedfunction.html#cfn-glue-userdefinedfunction-ownername)
    #[formwork(
        name = "OwnerName", min_length = 1, max_length = 255,
        pattern = r"^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDC00-\uDBFF\uDFFF\t]*$",
    )]
    pub owner_name: Prop<String>,
    /// `OwnerType`: `OwnerType`. Variants: `User`, `Role`, `Group`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-userdefinedfunction.html#cfn-glue-userdefinedfunction-ownertype)
    #[formwork(name = "OwnerType")]
    pub owner_type: Prop<OwnerType>,
    /// `ResourceUris`: a list, at most 1000 items; each `ResourceUri`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-userdefinedfunction.html#cfn-glue-userdefinedfunction-resourceuris)
    #[formwork(name = "ResourceUris", max_items = 1000)]
    pub resource_uris: Prop<Vec<ResourceUri>>,
}

/// The listed values of some text within `AWS::Glue::UserDefinedFunction`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FunctionType {
    /// `REGULAR_FUNCTION`
    #[formwork(name = "REGULAR_FUNCTION")]
    RegularFunction,
    /// `AGGREGATE_FUNCTION`
    #[formwork(name = "AGGREGATE_FUNCTION")]
    AggregateFunction,
    /// `STORED_PROCEDURE`
    #[formwork(name = "STORED_PROCEDURE")]
    StoredProcedure,
}

/// The listed values of some text within `AWS::Glue::UserDefinedFunction`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GovernanceMode {
    /// `IAM_ONLY`
    #[formwork(name = "IAM_ONLY")]
    IamOnly,
    /// `LAKE_FORMATION`
    #[formwork(name = "LAKE_FORMATION")]
    LakeFormation,
}

/// The listed values of some text within `AWS::Glue::UserDefinedFunction`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OwnerType {
    /// `USER`
    #[formwork(name = "USER")]
    User,
    /// `ROLE`
    #[formwork(name = "ROLE")]
    Role,
    /// `GROUP`
    #[formwork(name = "GROUP")]
    Group,
}

/// The listed values of some text within `AWS::Glue::UserDefinedFunction`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceType {
    /// `JAR`
    #[formwork(name = "JAR")]
    Jar,
    /// `FILE`
    #[formwork(name = "FILE")]
    File,
    /// `ARCHIVE`
    #[formwork(name = "ARCHIVE")]
    Archive,
}

/// An object within `AWS::Glue::UserDefinedFunction`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceUri {
    /// `ResourceType`: `ResourceType`. Variants: `Jar`, `File`, `Archive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-userdefinedfunction-resourceuri.html#cfn-glue-userdefinedfunction-resourceuri-resourcetype)
    #[formwork(name = "ResourceType")]
    pub resource_type: Prop<ResourceType>,
    /// `Uri`: text, 1 to 1024 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDC00-\uDBFF\uDFFF\r\n\t]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-userdefinedfunction-resourceuri.html#cfn-glue-userdefinedfunction-resourceuri-uri)
    #[formwork(
        name = "Uri", min_length = 1, max_length = 1024,
        pattern = r"^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDC00-\uDBFF\uDFFF\r\n\t]*$",
    )]
    pub uri: Prop<String>,
}
