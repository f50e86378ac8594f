// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::VerifiedPermissions::Policy` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource, Token};

/// `AWS::VerifiedPermissions::Policy`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-verifiedpermissions-policy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::VerifiedPermissions::Policy")]
#[formwork(attributes(
    policy_id: kinds::OtherId = "PolicyId",
    policy_type: String = "PolicyType",
))]
#[formwork(
    identifier("PolicyId", "PolicyStoreId"), create_only("PolicyStoreId"), ref_properties(),
    read_permissions("verifiedpermissions:GetPolicy"),
)]
#[non_exhaustive]
pub struct Policy {
    /// `Definition`, required: `PolicyDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-verifiedpermissions-policy.html#cfn-verifiedpermissions-policy-definition)
    #[formwork(name = "Definition", required)]
    pub definition: Prop<PolicyDefinition>,
    /// `Name`: text, at most 150 characters, matching `^[a-zA-Z0-9-/_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-verifiedpermissions-policy.html#cfn-verifiedpermissions-policy-name)
    #[formwork(name = "Name", max_length = 150, pattern = "^[a-zA-Z0-9-/_]*$")]
    pub name: Prop<String>,
    /// `PolicyStoreId`, required: `VerifiedPermissionsPolicyStoreId` or `VerifiedPermissionsPolicyStoreAliasName`, 1 to 200 characters, matching `^[a-zA-Z0-9-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-verifiedpermissions-policy.html#cfn-verifiedpermissions-policy-policystoreid)
    #[formwork(
        name = "PolicyStoreId", required, min_length = 1, max_length = 200,
        pattern = "^[a-zA-Z0-9-]*$",
    )]
    pub policy_store_id: Prop<accepts::VerifiedPermissionsPolicyStoreIdOrSimilar>,
}

/// An object within `AWS::VerifiedPermissions::Policy`.
#[derive(Property)]
#[non_exhaustive]
pub struct EntityIdentifier {
    /// `EntityId`, required: text, 1 to 200 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-policy-entityidentifier.html#cfn-verifiedpermissions-policy-entityidentifier-entityid)
    #[formwork(name = "EntityId", required, min_length = 1, max_length = 200, pattern = "^.*$")]
    pub entity_id: Prop<String>,
    /// `EntityType`, required: text, 1 to 200 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-policy-entityidentifier.html#cfn-verifiedpermissions-policy-entityidentifier-entitytype)
    #[formwork(name = "EntityType", required, min_length = 1, max_length = 200, pattern = "^.*$")]
    pub entity_type: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum PolicyDefinition {
    /// `Static`: `StaticPolicyDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-policy-policydefinition.html#cfn-verifiedpermissions-policy-policydefinition-static)
    #[formwork(name = "Static")]
    Static(Token<StaticPolicyDefinition>),
    /// `TemplateLinked`: `TemplateLinkedPolicyDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-policy-policydefinition.html#cfn-verifiedpermissions-policy-policydefinition-templatelinked)
    #[formwork(name = "TemplateLinked")]
    TemplateLinked(Token<TemplateLinkedPolicyDefinition>),
}

/// An object within `AWS::VerifiedPermissions::Policy`.
#[derive(Property)]
#[non_exhaustive]
pub struct StaticPolicyDefinition {
    /// `Description`: text, at most 150 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-policy-staticpolicydefinition.html#cfn-verifiedpermissions-policy-staticpolicydefinition-description)
    #[formwork(name = "Description", max_length = 150)]
    pub description: Prop<String>,
    /// `Statement`, required: text, 1 to 10000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-policy-staticpolicydefinition.html#cfn-verifiedpermissions-policy-staticpolicydefinition-statement)
    #[formwork(name = "Statement", required, min_length = 1, max_length = 10000)]
    pub statement: Prop<String>,
}

/// An object within `AWS::VerifiedPermissions::Policy`.
#[derive(Property)]
#[non_exhaustive]
pub struct TemplateLinkedPolicyDefinition {
    /// `PolicyTemplateId`, required: `VerifiedPermissionsPolicyTemplateId`, 1 to 200 characters, matching `^[a-zA-Z0-9-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-policy-templatelinkedpolicydefinition.html#cfn-verifiedpermissions-policy-templatelinkedpolicydefinition-policytemplateid)
    #[formwork(
        name = "PolicyTemplateId", required, min_length = 1, max_length = 200,
        pattern = "^[a-zA-Z0-9-]*$",
    )]
    pub policy_template_id: Prop<accepts::VerifiedPermissionsPolicyTemplateId>,
    /// `Principal`: `EntityIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-policy-templatelinkedpolicydefinition.html#cfn-verifiedpermissions-policy-templatelinkedpolicydefinition-principal)
    #[formwork(name = "Principal")]
    pub principal: Prop<EntityIdentifier>,
    /// `Resource`: `EntityIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-policy-templatelinkedpolicydefinition.html#cfn-verifiedpermissions-policy-templatelinkedpolicydefinition-resource)
    #[formwork(name = "Resource")]
    pub resource: Prop<EntityIdentifier>,
}
