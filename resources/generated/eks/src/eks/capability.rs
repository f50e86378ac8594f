// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EKS::Capability` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::access_entry::Tag;
pub use super::access_entry::TagBuilder;

/// `AWS::EKS::Capability`.
///
/// `Ref` gives its `Arn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-capability.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EKS::Capability", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    configuration_argo_cd_aws_idc_idc_managed_application_arn: String = "Configuration.ArgoCd.AwsIdc.IdcManagedApplicationArn",
    configuration_argo_cd_server_url: String = "Configuration.ArgoCd.ServerUrl",
    created_at: String = "CreatedAt",
    modified_at: String = "ModifiedAt",
    status: String = "Status",
    version: String = "Version",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("Arn"),
    create_only(
        "CapabilityName", "ClusterName", "Configuration/ArgoCd/AwsIdc",
        "Configuration/ArgoCd/EndpointPrefix", "Configuration/ArgoCd/Namespace", "Type",
    ),
    read_permissions("eks:DescribeCapability"),
)]
#[non_exhaustive]
pub struct Capability {
    /// `CapabilityName`, required: text, 1 to 100 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-capability.html#cfn-eks-capability-capabilityname)
    #[formwork(name = "CapabilityName", required, min_length = 1, max_length = 100)]
    pub capability_name: Prop<String>,
    /// `ClusterName`, required: `EksClusterName`, 1 to 100 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-capability.html#cfn-eks-capability-clustername)
    #[formwork(name = "ClusterName", required, min_length = 1, max_length = 100)]
    pub cluster_name: Prop<accepts::EksClusterName>,
    /// `Configuration`: `CapabilityConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-capability.html#cfn-eks-capability-configuration)
    #[formwork(name = "Configuration")]
    pub configuration: Prop<CapabilityConfiguration>,
    /// `DeletePropagationPolicy`, required: `DeletePropagationPolicy`. Variants: `Retain`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-capability.html#cfn-eks-capability-deletepropagationpolicy)
    #[formwork(name = "DeletePropagationPolicy", required)]
    pub delete_propagation_policy: Prop<DeletePropagationPolicy>,
    /// `RoleArn`, required: `RoleArn`, matching `^arn:aws[a-z-]*:iam::[0-9]+:role/[a-zA-Z0-9+=,.@_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-capability.html#cfn-eks-capability-rolearn)
    #[formwork(
        name = "RoleArn", required,
        pattern = "^arn:aws[a-z-]*:iam::[0-9]+:role/[a-zA-Z0-9+=,.@_-]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-capability.html#cfn-eks-capability-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: `CapabilityType`. Variants: `Argocd`, `Ack`, `Kro`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-capability.html#cfn-eks-capability-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<CapabilityType>,
}

/// An object within `AWS::EKS::Capability`.
#[derive(Property)]
#[non_exhaustive]
pub struct Ack {
    /// `DisabledServices`: a list, at most 200 items; each text, 1 to 63 characters, matching `^[a-z][a-z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-capability-ack.html#cfn-eks-capability-ack-disabledservices)
    #[formwork(
        name = "DisabledServices", max_items = 200,
        items(min_length = 1, max_length = 63, pattern = "^[a-z][a-z0-9]*$"),
    )]
    pub disabled_services: Prop<Vec<String>>,
    /// `EnableCrossNamespace`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-capability-ack.html#cfn-eks-capability-ack-enablecrossnamespace)
    #[formwork(name = "EnableCrossNamespace")]
    pub enable_cross_namespace: Prop<bool>,
}

/// An object within `AWS::EKS::Capability`.
#[derive(Property)]
#[non_exhaustive]
pub struct ArgoCd {
    /// `AwsIdc`, required: `AwsIdc`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-capability-argocd.html#cfn-eks-capability-argocd-awsidc)
    #[formwork(name = "AwsIdc", required)]
    pub aws_idc: Prop<AwsIdc>,
    /// `EndpointPrefix`: text, 1 to 50 characters, matching `^[a-z0-9]([a-z0-9-]*[a-z0-9])?$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-capability-argocd.html#cfn-eks-capability-argocd-endpointprefix)
    #[formwork(
        name = "EndpointPrefix", min_length = 1, max_length = 50,
        pattern = "^[a-z0-9]([a-z0-9-]*[a-z0-9])?$",
    )]
    pub endpoint_prefix: Prop<String>,
    /// `Namespace`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-capability-argocd.html#cfn-eks-capability-argocd-namespace)
    #[formwork(name = "Namespace")]
    pub namespace: Prop<String>,
    /// `NetworkAccess`: `NetworkAccess`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-capability-argocd.html#cfn-eks-capability-argocd-networkaccess)
    #[formwork(name = "NetworkAccess")]
    pub network_access: Prop<NetworkAccess>,
    /// `RbacRoleMappings`: a list; each `ArgoCdRoleMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-capability-argocd.html#cfn-eks-capability-argocd-rbacrolemappings)
    #[formwork(name = "RbacRoleMappings")]
    pub rbac_role_mappings: Prop<Vec<ArgoCdRoleMapping>>,
}

/// An object within `AWS::EKS::Capability`.
#[derive(Property)]
#[non_exhaustive]
pub struct ArgoCdRoleMapping {
    /// `Identities`, required: a list; each `SsoIdentity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-capability-argocdrolemapping.html#cfn-eks-capability-argocdrolemapping-identities)
    #[formwork(name = "Identities", required)]
    pub identities: Prop<Vec<SsoIdentity>>,
    /// `Role`, required: `Role`. Variants: `Admin`, `Editor`, `Viewer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-capability-argocdrolemapping.html#cfn-eks-capability-argocdrolemapping-role)
    #[formwork(name = "Role", required)]
    pub role: Prop<Role>,
}

/// An object within `AWS::EKS::Capability`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsIdc {
    /// `IdcInstanceArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-capability-awsidc.html#cfn-eks-capability-awsidc-idcinstancearn)
    #[formwork(name = "IdcInstanceArn", required)]
    pub idc_instance_arn: Prop<AnyArn>,
    /// `IdcRegion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-capability-awsidc.html#cfn-eks-capability-awsidc-idcregion)
    #[formwork(name = "IdcRegion")]
    pub idc_region: Prop<String>,
}

/// An object within `AWS::EKS::Capability`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapabilityConfiguration {
    /// `Ack`: `Ack`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-capability-capabilityconfiguration.html#cfn-eks-capability-capabilityconfiguration-ack)
    #[formwork(name = "Ack")]
    pub ack: Prop<Ack>,
    /// `ArgoCd`: `ArgoCd`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-capability-capabilityconfiguration.html#cfn-eks-capability-capabilityconfiguration-argocd)
    #[formwork(name = "ArgoCd")]
    pub argo_cd: Prop<ArgoCd>,
}

/// The listed values of some text within `AWS::EKS::Capability`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CapabilityType {
    /// `ARGOCD`
    #[formwork(name = "ARGOCD")]
    Argocd,
    /// `ACK`
    #[formwork(name = "ACK")]
    Ack,
    /// `KRO`
    #[formwork(name = "KRO")]
    Kro,
}

/// The listed values of some text within `AWS::EKS::Capability`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeletePropagationPolicy {
    /// `RETAIN`
    #[formwork(name = "RETAIN")]
    Retain,
}

/// An object within `AWS::EKS::Capability`.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkAccess {
    /// `VpceIds`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-capability-networkaccess.html#cfn-eks-capability-networkaccess-vpceids)
    #[formwork(name = "VpceIds")]
    pub vpce_ids: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::EKS::Capability`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Role {
    /// `ADMIN`
    #[formwork(name = "ADMIN")]
    Admin,
    /// `EDITOR`
    #[formwork(name = "EDITOR")]
    Editor,
    /// `VIEWER`
    #[formwork(name = "VIEWER")]
    Viewer,
}

/// An object within `AWS::EKS::Capability`.
#[derive(Property)]
#[non_exhaustive]
pub struct SsoIdentity {
    /// `Id`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-capability-ssoidentity.html#cfn-eks-capability-ssoidentity-id)
    #[formwork(name = "Id", required)]
    pub id: Prop<String>,
    /// `Type`, required: `SsoIdentityType`. Variants: `SsoUser`, `SsoGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-capability-ssoidentity.html#cfn-eks-capability-ssoidentity-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<SsoIdentityType>,
}

/// The listed values of some text within `AWS::EKS::Capability`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SsoIdentityType {
    /// `SSO_USER`
    #[formwork(name = "SSO_USER")]
    SsoUser,
    /// `SSO_GROUP`
    #[formwork(name = "SSO_GROUP")]
    SsoGroup,
}
