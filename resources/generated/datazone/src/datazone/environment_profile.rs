// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataZone::EnvironmentProfile` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::environment::EnvironmentParameter;

/// `AWS::DataZone::EnvironmentProfile`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataZone::EnvironmentProfile")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    domain_id: String = "DomainId",
    environment_blueprint_id: String = "EnvironmentBlueprintId",
    id: kinds::DataZoneEnvironmentProfileId = "Id",
    project_id: String = "ProjectId",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    kinds::DataZoneEnvironmentProfileId = "Id",
    accepts::DataZoneEnvironmentProfileId = "Id",
))]
#[formwork(
    identifier("DomainId", "Id"), physical_name("DomainIdentifier"),
    create_only("DomainIdentifier", "EnvironmentBlueprintIdentifier", "ProjectIdentifier"),
    write_only("DomainIdentifier", "EnvironmentBlueprintIdentifier", "ProjectIdentifier"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-south-1", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("datazone:GetEnvironmentProfile"),
)]
#[non_exhaustive]
pub struct EnvironmentProfile {
    /// `AwsAccountId`, required: `AccountId`, matching `^\d{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentprofile.html#cfn-datazone-environmentprofile-awsaccountid)
    #[formwork(name = "AwsAccountId", required, pattern = r"^\d{12}$")]
    pub aws_account_id: Prop<accepts::AccountId>,
    /// `AwsAccountRegion`, required: text, matching `^[a-z]{2}-[a-z]{4,10}-\d$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentprofile.html#cfn-datazone-environmentprofile-awsaccountregion)
    #[formwork(name = "AwsAccountRegion", required, pattern = r"^[a-z]{2}-[a-z]{4,10}-\d$")]
    pub aws_account_region: Prop<String>,
    /// `Description`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentprofile.html#cfn-datazone-environmentprofile-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `DomainIdentifier`, required: `DataZoneDomainId` or `DataZoneDomainArn`, matching `^dzd[-_][a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentprofile.html#cfn-datazone-environmentprofile-domainidentifier)
    #[formwork(name = "DomainIdentifier", required, pattern = "^dzd[-_][a-zA-Z0-9_-]{1,36}$")]
    pub domain_identifier: Prop<accepts::DataZoneDomainIdOrArn>,
    /// `EnvironmentBlueprintIdentifier`, required: text, matching `^[a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentprofile.html#cfn-datazone-environmentprofile-environmentblueprintidentifier)
    #[formwork(name = "EnvironmentBlueprintIdentifier", required, pattern = "^[a-zA-Z0-9_-]{1,36}$")]
    pub environment_blueprint_identifier: Prop<String>,
    /// `Name`, required: text, 1 to 64 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentprofile.html#cfn-datazone-environmentprofile-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = r"^[\w -]+$")]
    pub name: Prop<String>,
    /// `ProjectIdentifier`, required: `DataZoneProjectId`, matching `^[a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentprofile.html#cfn-datazone-environmentprofile-projectidentifier)
    #[formwork(name = "ProjectIdentifier", required, pattern = "^[a-zA-Z0-9_-]{1,36}$")]
    pub project_identifier: Prop<accepts::DataZoneProjectId>,
    /// `UserParameters`: a list; each `EnvironmentParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentprofile.html#cfn-datazone-environmentprofile-userparameters)
    #[formwork(name = "UserParameters")]
    pub user_parameters: Prop<Vec<EnvironmentParameter>>,
}
