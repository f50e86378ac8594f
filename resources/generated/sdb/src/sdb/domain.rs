// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SDB::Domain` and its property types.

use crate::kinds;
use formwork::{Prop, Resource};

/// `AWS::SDB::Domain`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sdb-domain.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SDB::Domain", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(stateful, identifier("Id"), read_permissions("sdb:DomainMetadata"))]
#[non_exhaustive]
pub struct Domain {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sdb-domain.html#cfn-sdb-domain-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
}
