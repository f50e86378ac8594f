// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SupportAuthZ::SupportPermit` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::SupportAuthZ::SupportPermit`.
///
/// `Ref` gives its `Arn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-supportauthz-supportpermit.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SupportAuthZ::SupportPermit", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    permit_id: kinds::OtherId = "PermitId",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("Arn"),
    create_only("Description", "Name", "Permit", "SigningKeyInfo", "SupportCaseDisplayId"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("supportauthz:GetSupportPermit", "supportauthz:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct SupportPermit {
    /// `Description`: text, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-supportauthz-supportpermit.html#cfn-supportauthz-supportpermit-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9]{1,256}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-supportauthz-supportpermit.html#cfn-supportauthz-supportpermit-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256, pattern = "^[a-zA-Z0-9]{1,256}$")]
    pub name: Prop<String>,
    /// `Permit`, required: `Permit`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-supportauthz-supportpermit.html#cfn-supportauthz-supportpermit-permit)
    #[formwork(name = "Permit", required)]
    pub permit: Prop<Permit>,
    /// `SigningKeyInfo`, required: `SigningKeyInfo`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-supportauthz-supportpermit.html#cfn-supportauthz-supportpermit-signingkeyinfo)
    #[formwork(name = "SigningKeyInfo", required)]
    pub signing_key_info: Prop<SigningKeyInfo>,
    /// `SupportCaseDisplayId`: text, 1 to 512 characters, matching `^[a-zA-Z0-9:/-]{1,512}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-supportauthz-supportpermit.html#cfn-supportauthz-supportpermit-supportcasedisplayid)
    #[formwork(
        name = "SupportCaseDisplayId", min_length = 1, max_length = 512,
        pattern = "^[a-zA-Z0-9:/-]{1,512}$",
    )]
    pub support_case_display_id: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-supportauthz-supportpermit.html#cfn-supportauthz-supportpermit-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SupportAuthZ::SupportPermit`.
#[derive(Property)]
#[non_exhaustive]
pub struct ActionSet {
    /// `Actions`: a list, 1 to 10 items; each text, 3 to 255 characters, matching `^[a-z][a-z0-9-]*:[A-Za-z0-9_.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-supportauthz-supportpermit-actionset.html#cfn-supportauthz-supportpermit-actionset-actions)
    #[formwork(
        name = "Actions", min_items = 1, max_items = 10,
        items(min_length = 3, max_length = 255, pattern = "^[a-z][a-z0-9-]*:[A-Za-z0-9_.-]+$"),
    )]
    pub actions: Prop<Vec<String>>,
    /// `AllActions`: `AllActions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-supportauthz-supportpermit-actionset.html#cfn-supportauthz-supportpermit-actionset-allactions)
    #[formwork(name = "AllActions")]
    pub all_actions: Prop<AllActions>,
}

/// An object within `AWS::SupportAuthZ::SupportPermit`.
#[derive(Property)]
#[non_exhaustive]
pub struct AllActions {}

/// An object within `AWS::SupportAuthZ::SupportPermit`.
#[derive(Property)]
#[non_exhaustive]
pub struct AllResourcesInRegion {}

/// An object within `AWS::SupportAuthZ::SupportPermit`.
#[derive(Property)]
#[non_exhaustive]
pub struct Condition {
    /// `AllowAfter`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-supportauthz-supportpermit-condition.html#cfn-supportauthz-supportpermit-condition-allowafter)
    #[formwork(name = "AllowAfter")]
    pub allow_after: Prop<String>,
    /// `AllowBefore`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-supportauthz-supportpermit-condition.html#cfn-supportauthz-supportpermit-condition-allowbefore)
    #[formwork(name = "AllowBefore")]
    pub allow_before: Prop<String>,
}

/// An object within `AWS::SupportAuthZ::SupportPermit`.
#[derive(Property)]
#[non_exhaustive]
pub struct Permit {
    /// `Actions`, required: `ActionSet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-supportauthz-supportpermit-permit.html#cfn-supportauthz-supportpermit-permit-actions)
    #[formwork(name = "Actions", required)]
    pub actions: Prop<ActionSet>,
    /// `Conditions`: a list, at most 2 items; each `Condition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-supportauthz-supportpermit-permit.html#cfn-supportauthz-supportpermit-permit-conditions)
    #[formwork(name = "Conditions", max_items = 2)]
    pub conditions: Prop<Vec<Condition>>,
    /// `Resources`, required: `ResourceSet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-supportauthz-supportpermit-permit.html#cfn-supportauthz-supportpermit-permit-resources)
    #[formwork(name = "Resources", required)]
    pub resources: Prop<ResourceSet>,
}

/// An object within `AWS::SupportAuthZ::SupportPermit`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceSet {
    /// `AllResourcesInRegion`: `AllResourcesInRegion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-supportauthz-supportpermit-resourceset.html#cfn-supportauthz-supportpermit-resourceset-allresourcesinregion)
    #[formwork(name = "AllResourcesInRegion")]
    pub all_resources_in_region: Prop<AllResourcesInRegion>,
    /// `Resources`: a list, 1 to 5 items; each text, 1 to 512 characters, matching `^[a-zA-Z0-9:/_.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-supportauthz-supportpermit-resourceset.html#cfn-supportauthz-supportpermit-resourceset-resources)
    #[formwork(
        name = "Resources", min_items = 1, max_items = 5,
        items(min_length = 1, max_length = 512, pattern = "^[a-zA-Z0-9:/_.-]+$"),
    )]
    pub resources: Prop<Vec<String>>,
}

/// An object within `AWS::SupportAuthZ::SupportPermit`.
#[derive(Property)]
#[non_exhaustive]
pub struct SigningKeyInfo {
    /// `KmsKey`, required: text, 1 to 512 characters, matching `^[a-zA-Z0-9/:_-]{1,512}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-supportauthz-supportpermit-signingkeyinfo.html#cfn-supportauthz-supportpermit-signingkeyinfo-kmskey)
    #[formwork(
        name = "KmsKey", required, min_length = 1, max_length = 512,
        pattern = "^[a-zA-Z0-9/:_-]{1,512}$",
    )]
    pub kms_key: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^[\p{L}\p{Z}\p{N}_.:/=+\-@]*$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^[\p{L}\p{Z}\p{N}_.:/=+\-@]*$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^[\p{L}\p{Z}\p{N}_.:/=+\-@]*$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^[\p{L}\p{Z}\p{N}_.:/=+\-@]*$")]
    pub value: Prop<String>,
}
