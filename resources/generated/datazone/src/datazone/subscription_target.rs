// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataZone::SubscriptionTarget` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::DataZone::SubscriptionTarget`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-subscriptiontarget.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataZone::SubscriptionTarget")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    domain_id: String = "DomainId",
    environment_id: String = "EnvironmentId",
    id: kinds::OtherId = "Id",
    project_id: String = "ProjectId",
    updated_at: String = "UpdatedAt",
    updated_by: String = "UpdatedBy",
))]
#[formwork(
    identifier("DomainId", "EnvironmentId", "Id"),
    create_only("DomainIdentifier", "EnvironmentIdentifier", "Type"),
    write_only("DomainIdentifier", "EnvironmentIdentifier"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-south-1", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("datazone:GetSubscriptionTarget"),
)]
#[non_exhaustive]
pub struct SubscriptionTarget {
    /// `ApplicableAssetTypes`, required: a list; each text, 1 to 256 characters, matching `^[^\.]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-subscriptiontarget.html#cfn-datazone-subscriptiontarget-applicableassettypes)
    #[formwork(
        name = "ApplicableAssetTypes", required,
        items(min_length = 1, max_length = 256, pattern = r"^[^\.]*"),
    )]
    pub applicable_asset_types: Prop<Vec<String>>,
    /// `AuthorizedPrincipals`, required: a list, 1 to 10 items; each text, matching `^[a-zA-Z0-9:/_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-subscriptiontarget.html#cfn-datazone-subscriptiontarget-authorizedprincipals)
    #[formwork(
        name = "AuthorizedPrincipals", required, min_items = 1, max_items = 10,
        items(pattern = "^[a-zA-Z0-9:/_-]*$"),
    )]
    pub authorized_principals: Prop<Vec<String>>,
    /// `DomainIdentifier`, required: `DataZoneDomainId` or `DataZoneDomainArn`, matching `^dzd[-_][a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-subscriptiontarget.html#cfn-datazone-subscriptiontarget-domainidentifier)
    #[formwork(name = "DomainIdentifier", required, pattern = "^dzd[-_][a-zA-Z0-9_-]{1,36}$")]
    pub domain_identifier: Prop<accepts::DataZoneDomainIdOrArn>,
    /// `EnvironmentIdentifier`, required: `DataZoneEnvironmentId`, matching `^[a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-subscriptiontarget.html#cfn-datazone-subscriptiontarget-environmentidentifier)
    #[formwork(name = "EnvironmentIdentifier", required, pattern = "^[a-zA-Z0-9_-]{1,36}$")]
    pub environment_identifier: Prop<accepts::DataZoneEnvironmentId>,
    /// `ManageAccessRole`: an ARN, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-subscriptiontarget.html#cfn-datazone-subscriptiontarget-manageaccessrole)
    #[formwork(
        name = "ManageAccessRole",
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):iam::\d{12}:(role|role/service-role)/[\w+=,.@-]*$",
    )]
    pub manage_access_role: Prop<AnyArn>,
    /// `Name`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-subscriptiontarget.html#cfn-datazone-subscriptiontarget-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256)]
    pub name: Prop<String>,
    /// `Provider`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-subscriptiontarget.html#cfn-datazone-subscriptiontarget-provider)
    #[formwork(name = "Provider")]
    pub provider: Prop<String>,
    /// `SubscriptionTargetConfig`, required: a list; each `SubscriptionTargetForm`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-subscriptiontarget.html#cfn-datazone-subscriptiontarget-subscriptiontargetconfig)
    #[formwork(name = "SubscriptionTargetConfig", required)]
    pub subscription_target_config: Prop<Vec<SubscriptionTargetForm>>,
    /// `Type`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-subscriptiontarget.html#cfn-datazone-subscriptiontarget-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}

/// An object within `AWS::DataZone::SubscriptionTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct SubscriptionTargetForm {
    /// `Content`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-subscriptiontarget-subscriptiontargetform.html#cfn-datazone-subscriptiontarget-subscriptiontargetform-content)
    #[formwork(name = "Content", required)]
    pub content: Prop<String>,
    /// `FormName`, required: text, 1 to 128 characters, matching `^(?![0-9_])\w+$|^_\w*[a-zA-Z0-9]\w*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-subscriptiontarget-subscriptiontargetform.html#cfn-datazone-subscriptiontarget-subscriptiontargetform-formname)
    #[formwork(
        name = "FormName", required, min_length = 1, max_length = 128,
        pattern = r"^(?![0-9_])\w+$|^_\w*[a-zA-Z0-9]\w*$",
    )]
    pub form_name: Prop<String>,
}
