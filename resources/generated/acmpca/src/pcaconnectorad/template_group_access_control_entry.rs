// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::PCAConnectorAD::TemplateGroupAccessControlEntry` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::PCAConnectorAD::TemplateGroupAccessControlEntry`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorad-templategroupaccesscontrolentry.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::PCAConnectorAD::TemplateGroupAccessControlEntry")]
#[formwork(
    identifier("GroupSecurityIdentifier", "TemplateArn"),
    physical_name("GroupSecurityIdentifier", "TemplateArn"),
    create_only("GroupSecurityIdentifier", "TemplateArn"),
    write_only("AccessRights", "GroupDisplayName"), absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions("pca-connector-ad:GetTemplateGroupAccessControlEntry"),
)]
#[non_exhaustive]
pub struct TemplateGroupAccessControlEntry {
    /// `AccessRights`, required: `AccessRights`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorad-templategroupaccesscontrolentry.html#cfn-pcaconnectorad-templategroupaccesscontrolentry-accessrights)
    #[formwork(name = "AccessRights", required)]
    pub access_rights: Prop<AccessRights>,
    /// `GroupDisplayName`, required: text, at most 256 characters, matching `^[\x20-\x7E]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorad-templategroupaccesscontrolentry.html#cfn-pcaconnectorad-templategroupaccesscontrolentry-groupdisplayname)
    #[formwork(name = "GroupDisplayName", required, max_length = 256, pattern = r"^[\x20-\x7E]+$")]
    pub group_display_name: Prop<String>,
    /// `GroupSecurityIdentifier`, required: text, 7 to 256 characters, matching `^S-[0-9]-([0-9]+-){1,14}[0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorad-templategroupaccesscontrolentry.html#cfn-pcaconnectorad-templategroupaccesscontrolentry-groupsecurityidentifier)
    #[formwork(
        name = "GroupSecurityIdentifier", required, min_length = 7, max_length = 256,
        pattern = "^S-[0-9]-([0-9]+-){1,14}[0-9]+$",
    )]
    pub group_security_identifier: Prop<String>,
    /// `TemplateArn`, required: `PcaConnectorAdTemplateArn`, 5 to 200 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorad-templategroupaccesscontrolentry.html#cfn-pcaconnectorad-templategroupaccesscontrolentry-templatearn)
    #[formwork(
        name = "TemplateArn", required, min_length = 5, max_length = 200,
        pattern = r"^arn:[\w-]+:pca-connector-ad:[\w-]+:[0-9]+:connector(\/[\w-]+)\/template(\/[\w-]+)$",
    )]
    pub template_arn: Prop<accepts::PcaConnectorAdTemplateArn>,
}

/// The listed values of some text within `AWS::PCAConnectorAD::TemplateGroupAccessControlEntry`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccessRight {
    /// `ALLOW`
    #[formwork(name = "ALLOW")]
    Allow,
    /// `DENY`
    #[formwork(name = "DENY")]
    Deny,
}

/// An object within `AWS::PCAConnectorAD::TemplateGroupAccessControlEntry`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessRights {
    /// `AutoEnroll`: `AccessRight`. Variants: `Allow`, `Deny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-templategroupaccesscontrolentry-accessrights.html#cfn-pcaconnectorad-templategroupaccesscontrolentry-accessrights-autoenroll)
    #[formwork(name = "AutoEnroll")]
    pub auto_enroll: Prop<AccessRight>,
    /// `Enroll`: `AccessRight`. Variants: `Allow`, `Deny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-templategroupaccesscontrolentry-accessrights.html#cfn-pcaconnectorad-templategroupaccesscontrolentry-accessrights-enroll)
    #[formwork(name = "Enroll")]
    pub enroll: Prop<AccessRight>,
}
