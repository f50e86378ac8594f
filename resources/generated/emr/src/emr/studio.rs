// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EMR::Studio` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::EMR::Studio`.
///
/// `Ref` gives its `StudioId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-studio.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EMR::Studio", reference = kinds::EmrStudioId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    studio_id: kinds::EmrStudioId = "StudioId",
    url: String = "Url",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::EmrStudioId = Ref,
    accepts::EmrStudioId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("StudioId"),
    create_only(
        "AuthMode", "EncryptionKeyArn", "EngineSecurityGroupId", "IdcInstanceArn", "IdcUserAssignment",
        "ServiceRole", "TrustedIdentityPropagationEnabled", "UserRole", "VpcId",
        "WorkspaceSecurityGroupId",
    ),
    absent_from("ap-south-2"),
    read_permissions("elasticmapreduce:DescribeStudio", "sso:GetManagedApplicationInstance"),
)]
#[non_exhaustive]
pub struct Studio {
    /// `AuthMode`, required: `AuthMode`. Variants: `Sso`, `Iam`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-studio.html#cfn-emr-studio-authmode)
    #[formwork(name = "AuthMode", required)]
    pub auth_mode: Prop<AuthMode>,
    /// `DefaultS3Location`, required: text, 6 to 10280 characters, matching `^s3://.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-studio.html#cfn-emr-studio-defaults3location)
    #[formwork(
        name = "DefaultS3Location", required, min_length = 6, max_length = 10280,
        pattern = "^s3://.*",
    )]
    pub default_s3_location: Prop<String>,
    /// `Description`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-studio.html#cfn-emr-studio-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `EncryptionKeyArn`: `KeyArn`, at most 10280 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-studio.html#cfn-emr-studio-encryptionkeyarn)
    #[formwork(
        name = "EncryptionKeyArn", max_length = 10280,
        pattern = r"^arn:(?:aws(-(cn|us-gov|iso-f|iso-e))?|aws[a-z\-]*):[a-z-]+:(([a-z]+-)+[0-9])?:([0-9]{12})?:[^.]+$",
    )]
    pub encryption_key_arn: Prop<accepts::KeyArn>,
    /// `EngineSecurityGroupId`, required: `SecurityGroupId`, 4 to 256 characters, matching `^sg-[a-zA-Z0-9\-._]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-studio.html#cfn-emr-studio-enginesecuritygroupid)
    #[formwork(
        name = "EngineSecurityGroupId", required, min_length = 4, max_length = 256,
        pattern = r"^sg-[a-zA-Z0-9\-._]+$",
    )]
    pub engine_security_group_id: Prop<accepts::SecurityGroupId>,
    /// `IdcInstanceArn`: an ARN, 20 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-studio.html#cfn-emr-studio-idcinstancearn)
    #[formwork(name = "IdcInstanceArn", min_length = 20, max_length = 2048)]
    pub idc_instance_arn: Prop<AnyArn>,
    /// `IdcUserAssignment`: `IdcUserAssignment`. Variants: `Required`, `Optional`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-studio.html#cfn-emr-studio-idcuserassignment)
    #[formwork(name = "IdcUserAssignment")]
    pub idc_user_assignment: Prop<IdcUserAssignment>,
    /// `IdpAuthUrl`: text, at most 4096 characters, matching `^https://[0-9a-zA-Z]([-.\w]*[0-9a-zA-Z])(:[0-9]*)*([?/#].*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-studio.html#cfn-emr-studio-idpauthurl)
    #[formwork(
        name = "IdpAuthUrl", max_length = 4096,
        pattern = r"^https://[0-9a-zA-Z]([-.\w]*[0-9a-zA-Z])(:[0-9]*)*([?/#].*)?$",
    )]
    pub idp_auth_url: Prop<String>,
    /// `IdpRelayStateParameterName`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-studio.html#cfn-emr-studio-idprelaystateparametername)
    #[formwork(name = "IdpRelayStateParameterName", max_length = 256)]
    pub idp_relay_state_parameter_name: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters, matching `[a-zA-Z0-9_-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-studio.html#cfn-emr-studio-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256, pattern = "[a-zA-Z0-9_-]+")]
    pub name: Prop<String>,
    /// `ServiceRole`, required: `RoleArn`, at most 10280 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-studio.html#cfn-emr-studio-servicerole)
    #[formwork(
        name = "ServiceRole", required, max_length = 10280,
        pattern = r"^arn:(?:aws(-(cn|us-gov|iso-f|iso-e))?|aws[a-z\-]*):[a-z-]+:(([a-z]+-)+[0-9])?:([0-9]{12})?:[^.]+$",
    )]
    pub service_role: Prop<accepts::RoleArn>,
    /// `SubnetIds`, required: a list, at least 1 item; each `SubnetId`, matching `^(subnet-[a-f0-9]{13})|(subnet-[a-f0-9]{8})\Z`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-studio.html#cfn-emr-studio-subnetids)
    #[formwork(
        name = "SubnetIds", required, min_items = 1,
        items(pattern = r"^(subnet-[a-f0-9]{13})|(subnet-[a-f0-9]{8})\Z"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-studio.html#cfn-emr-studio-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TrustedIdentityPropagationEnabled`: a boolean. Default: `false`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-studio.html#cfn-emr-studio-trustedidentitypropagationenabled)
    #[formwork(name = "TrustedIdentityPropagationEnabled")]
    pub trusted_identity_propagation_enabled: Prop<bool>,
    /// `UserRole`: `RoleArn`, at most 10280 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-studio.html#cfn-emr-studio-userrole)
    #[formwork(
        name = "UserRole", max_length = 10280,
        pattern = r"^arn:(?:aws(-(cn|us-gov|iso-f|iso-e))?|aws[a-z\-]*):[a-z-]+:(([a-z]+-)+[0-9])?:([0-9]{12})?:[^.]+$",
    )]
    pub user_role: Prop<accepts::RoleArn>,
    /// `VpcId`, required: `VpcId`, at most 256 characters, matching `^(vpc-[0-9a-f]{8}|vpc-[0-9a-f]{17})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-studio.html#cfn-emr-studio-vpcid)
    #[formwork(
        name = "VpcId", required, max_length = 256,
        pattern = "^(vpc-[0-9a-f]{8}|vpc-[0-9a-f]{17})$",
    )]
    pub vpc_id: Prop<accepts::VpcId>,
    /// `WorkspaceSecurityGroupId`, required: `SecurityGroupId`, at most 256 characters, matching `^sg-[a-zA-Z0-9\-._]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-studio.html#cfn-emr-studio-workspacesecuritygroupid)
    #[formwork(
        name = "WorkspaceSecurityGroupId", required, max_length = 256,
        pattern = r"^sg-[a-zA-Z0-9\-._]+$",
    )]
    pub workspace_security_group_id: Prop<accepts::SecurityGroupId>,
}

/// The listed values of some text within `AWS::EMR::Studio`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthMode {
    /// `SSO`
    #[formwork(name = "SSO")]
    Sso,
    /// `IAM`
    #[formwork(name = "IAM")]
    Iam,
}

/// The listed values of some text within `AWS::EMR::Studio`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IdcUserAssignment {
    /// `REQUIRED`
    #[formwork(name = "REQUIRED")]
    Required,
    /// `OPTIONAL`
    #[formwork(name = "OPTIONAL")]
    Optional,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:)[a-zA-Z+-=._:/]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `[a-zA-Z+-=._:/]+$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = "[a-zA-Z+-=._:/]+$")]
    pub value: Prop<String>,
}
