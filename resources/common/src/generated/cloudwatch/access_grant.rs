// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudWatch::AccessGrant` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::CloudWatch::AccessGrant`.
///
/// `Ref` gives its `Arn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-accessgrant.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudWatch::AccessGrant", reference = kinds::OtherArn)]
#[formwork(attributes(
    account_id: kinds::AccountId = "AccountId",
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    grant_id: kinds::OtherId = "GrantId",
    grant_type: String = "GrantType",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("Arn"),
    create_only(
        "DomainId", "Name", "Permission", "Principal", "ScopedActions", "SpaceId", "Tags",
    ),
    write_only("ScopedActions/*/ContextConditions"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("cloudwatch:GetAccessGrant", "cloudwatch:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AccessGrant {
    /// `DomainId`, required: `CloudWatchDomainId`, matching `^d-[0-9a-z]{1,25}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-accessgrant.html#cfn-cloudwatch-accessgrant-domainid)
    #[formwork(name = "DomainId", required, pattern = "^d-[0-9a-z]{1,25}$")]
    pub domain_id: Prop<accepts::CloudWatchDomainId>,
    /// `Name`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-accessgrant.html#cfn-cloudwatch-accessgrant-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9_-]+$")]
    pub name: Prop<String>,
    /// `Permission`, required: `Permission`. Variants: `SpaceAdmin`, `Read`, `ReadWriteDelete`, `Custom`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-accessgrant.html#cfn-cloudwatch-accessgrant-permission)
    #[formwork(name = "Permission", required)]
    pub permission: Prop<Permission>,
    /// `Principal`, required: `AccessGrantPrincipal`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-accessgrant.html#cfn-cloudwatch-accessgrant-principal)
    #[formwork(name = "Principal", required)]
    pub principal: Prop<AccessGrantPrincipal>,
    /// `ScopedActions`: a list, at most 20 items; each `ScopedActions`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-accessgrant.html#cfn-cloudwatch-accessgrant-scopedactions)
    #[formwork(name = "ScopedActions", max_items = 20)]
    pub scoped_actions: Prop<Vec<ScopedActions>>,
    /// `SpaceId`, required: `CloudWatchSpaceId`, matching `^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-accessgrant.html#cfn-cloudwatch-accessgrant-spaceid)
    #[formwork(
        name = "SpaceId", required,
        pattern = "^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub space_id: Prop<accepts::CloudWatchSpaceId>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-accessgrant.html#cfn-cloudwatch-accessgrant-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CloudWatch::AccessGrant`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessGrantPrincipal {
    /// `PrincipalAttributes`: a list, at most 10 items; each `AccessGrantPrincipalAttribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-accessgrant-accessgrantprincipal.html#cfn-cloudwatch-accessgrant-accessgrantprincipal-principalattributes)
    #[formwork(name = "PrincipalAttributes", max_items = 10)]
    pub principal_attributes: Prop<Vec<AccessGrantPrincipalAttribute>>,
    /// `PrincipalId`: text, 1 to 2048 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9:/_+=,.@-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-accessgrant-accessgrantprincipal.html#cfn-cloudwatch-accessgrant-accessgrantprincipal-principalid)
    #[formwork(
        name = "PrincipalId", min_length = 1, max_length = 2048,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9:/_+=,.@-]*$",
    )]
    pub principal_id: Prop<String>,
    /// `PrincipalType`, required: `PrincipalType`. Variants: `IdcUser`, `IdcGroup`, `IamUser`, `IamRole`, `IamRoot`, `AccessProfile`, `Alert`, `Agent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-accessgrant-accessgrantprincipal.html#cfn-cloudwatch-accessgrant-accessgrantprincipal-principaltype)
    #[formwork(name = "PrincipalType", required)]
    pub principal_type: Prop<PrincipalType>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct AccessGrantPrincipalAttribute {
    /// `Key`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-accessgrant-accessgrantprincipalattribute.html#cfn-cloudwatch-accessgrant-accessgrantprincipalattribute-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-accessgrant-accessgrantprincipalattribute.html#cfn-cloudwatch-accessgrant-accessgrantprincipalattribute-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 512)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::CloudWatch::AccessGrant`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Operator {
    /// `IN`
    #[formwork(name = "IN")]
    In,
}

/// The listed values of some text within `AWS::CloudWatch::AccessGrant`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Permission {
    /// `SPACE_ADMIN`
    #[formwork(name = "SPACE_ADMIN")]
    SpaceAdmin,
    /// `READ`
    #[formwork(name = "READ")]
    Read,
    /// `READ_WRITE_DELETE`
    #[formwork(name = "READ_WRITE_DELETE")]
    ReadWriteDelete,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
}

/// The listed values of some text within `AWS::CloudWatch::AccessGrant`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PrincipalType {
    /// `IDC_USER`
    #[formwork(name = "IDC_USER")]
    IdcUser,
    /// `IDC_GROUP`
    #[formwork(name = "IDC_GROUP")]
    IdcGroup,
    /// `IAM_USER`
    #[formwork(name = "IAM_USER")]
    IamUser,
    /// `IAM_ROLE`
    #[formwork(name = "IAM_ROLE")]
    IamRole,
    /// `IAM_ROOT`
    #[formwork(name = "IAM_ROOT")]
    IamRoot,
    /// `ACCESS_PROFILE`
    #[formwork(name = "ACCESS_PROFILE")]
    AccessProfile,
    /// `ALERT`
    #[formwork(name = "ALERT")]
    Alert,
    /// `AGENT`
    #[formwork(name = "AGENT")]
    Agent,
}

/// An object within `AWS::CloudWatch::AccessGrant`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceScope {
    /// `ResourceArns`: a list, at most 5 items; each an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-accessgrant-resourcescope.html#cfn-cloudwatch-accessgrant-resourcescope-resourcearns)
    #[formwork(name = "ResourceArns", max_items = 5)]
    pub resource_arns: Prop<Vec<AnyArn>>,
    /// `ResourceType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-accessgrant-resourcescope.html#cfn-cloudwatch-accessgrant-resourcescope-resourcetype)
    #[formwork(name = "ResourceType", required)]
    pub resource_type: Prop<String>,
    /// `RowScopeGroups`: a list, 1 to 20 items; each a list, 1 to 20 items; each `RowScope`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-accessgrant-resourcescope.html#cfn-cloudwatch-accessgrant-resourcescope-rowscopegroups)
    #[formwork(
        name = "RowScopeGroups", min_items = 1, max_items = 20,
        items(min_items = 1, max_items = 20),
    )]
    pub row_scope_groups: Prop<Vec<Vec<RowScope>>>,
    /// `SignalTypes`: a list without repeats, 1 to 3 items; each `SignalType`. Variants: `Logs`, `Traces`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-accessgrant-resourcescope.html#cfn-cloudwatch-accessgrant-resourcescope-signaltypes)
    #[formwork(name = "SignalTypes", min_items = 1, max_items = 3, unique_items)]
    pub signal_types: Prop<Vec<SignalType>>,
    /// `Tags`: a map, at most 3 items, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-accessgrant-resourcescope.html#cfn-cloudwatch-accessgrant-resourcescope-tags)
    #[formwork(name = "Tags", max_items = 3, key_pattern = "^.+$")]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::CloudWatch::AccessGrant`.
#[derive(Property)]
#[non_exhaustive]
pub struct RowScope {
    /// `Field`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-accessgrant-rowscope.html#cfn-cloudwatch-accessgrant-rowscope-field)
    #[formwork(name = "Field", required, min_length = 1, max_length = 256)]
    pub field: Prop<String>,
    /// `Operator`, required: `Operator`. Variants: `In`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-accessgrant-rowscope.html#cfn-cloudwatch-accessgrant-rowscope-operator)
    #[formwork(name = "Operator", required)]
    pub operator: Prop<Operator>,
    /// `Values`, required: a list without repeats, 1 to 100 items; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-accessgrant-rowscope.html#cfn-cloudwatch-accessgrant-rowscope-values)
    #[formwork(
        name = "Values", required, min_items = 1, max_items = 100, unique_items,
        items(min_length = 1, max_length = 256),
    )]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::CloudWatch::AccessGrant`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScopedActions {
    /// `Actions`, required: a list, 1 to 50 items; each text, 3 to 256 characters, matching `^[a-z0-9][a-z0-9-]*:[A-Za-z][A-Za-z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-accessgrant-scopedactions.html#cfn-cloudwatch-accessgrant-scopedactions-actions)
    #[formwork(
        name = "Actions", required, min_items = 1, max_items = 50,
        items(min_length = 3, max_length = 256, pattern = "^[a-z0-9][a-z0-9-]*:[A-Za-z][A-Za-z0-9]*$"),
    )]
    pub actions: Prop<Vec<String>>,
    /// `ContextConditions`: a map, at most 10 items, keys matching `^.+$`; each a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-accessgrant-scopedactions.html#cfn-cloudwatch-accessgrant-scopedactions-contextconditions)
    #[formwork(name = "ContextConditions", max_items = 10, key_pattern = "^.+$")]
    pub context_conditions: Prop<Map<Vec<String>>>,
    /// `Resources`: a list, at most 10 items; each `ResourceScope`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-accessgrant-scopedactions.html#cfn-cloudwatch-accessgrant-scopedactions-resources)
    #[formwork(name = "Resources", max_items = 10)]
    pub resources: Prop<Vec<ResourceScope>>,
}

/// The listed values of some text within `AWS::CloudWatch::AccessGrant`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SignalType {
    /// `LOGS`
    #[formwork(name = "LOGS")]
    Logs,
    /// `TRACES`
    #[formwork(name = "TRACES")]
    Traces,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
