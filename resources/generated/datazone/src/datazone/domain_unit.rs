// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataZone::DomainUnit` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::DataZone::DomainUnit`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-domainunit.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataZone::DomainUnit")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    domain_id: String = "DomainId",
    id: kinds::DataZoneDomainUnitId = "Id",
    identifier: kinds::DataZoneDomainUnitId = "Identifier",
    last_updated_at: String = "LastUpdatedAt",
    parent_domain_unit_id: String = "ParentDomainUnitId",
))]
#[formwork(stands_for(
    kinds::DataZoneDomainUnitId = "Id",
    accepts::DataZoneDomainUnitId = "Id",
))]
#[formwork(
    identifier("DomainId", "Id"), create_only("DomainIdentifier", "ParentDomainUnitIdentifier"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-south-1", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("datazone:GetDomainUnit"),
)]
#[non_exhaustive]
pub struct DomainUnit {
    /// `Description`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-domainunit.html#cfn-datazone-domainunit-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `DomainIdentifier`, required: `DataZoneDomainId` or `DataZoneDomainArn`, matching `^dzd[-_][a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-domainunit.html#cfn-datazone-domainunit-domainidentifier)
    #[formwork(name = "DomainIdentifier", required, pattern = "^dzd[-_][a-zA-Z0-9_-]{1,36}$")]
    pub domain_identifier: Prop<accepts::DataZoneDomainIdOrArn>,
    /// `Name`, required: text, 1 to 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-domainunit.html#cfn-datazone-domainunit-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128, pattern = r"^[\w -]+$")]
    pub name: Prop<String>,
    /// `ParentDomainUnitIdentifier`, required: `DataZoneDomainUnitId`, 1 to 256 characters, matching `^[a-z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-domainunit.html#cfn-datazone-domainunit-parentdomainunitidentifier)
    #[formwork(
        name = "ParentDomainUnitIdentifier", required, min_length = 1, max_length = 256,
        pattern = "^[a-z0-9_-]+$",
    )]
    pub parent_domain_unit_identifier: Prop<accepts::DataZoneDomainUnitId>,
}
