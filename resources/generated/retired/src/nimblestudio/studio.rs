// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NimbleStudio::Studio` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::NimbleStudio::Studio`.
///
/// `Ref` gives its `StudioId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-studio.html>
#[deprecated = "AWS has shut this service down (2024-06-30)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::NimbleStudio::Studio", reference = kinds::NimbleStudioStudioId)]
#[formwork(attributes(
    home_region: String = "HomeRegion",
    sso_client_id: String = "SsoClientId",
    studio_id: kinds::NimbleStudioStudioId = "StudioId",
    studio_url: String = "StudioUrl",
))]
#[formwork(stands_for(
    kinds::NimbleStudioStudioId = Ref,
    accepts::NimbleStudioStudioId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("StudioId"), create_only("StudioName", "Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1", "us-west-2",
    ),
    read_permissions(
        "nimble:GetStudio", "kms:Encrypt", "kms:Decrypt", "kms:ListGrants", "kms:GenerateDataKey",
    ),
)]
#[non_exhaustive]
pub struct Studio {
    /// `AdminRoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-studio.html#cfn-nimblestudio-studio-adminrolearn)
    #[formwork(name = "AdminRoleArn", required)]
    pub admin_role_arn: Prop<accepts::RoleArn>,
    /// `DisplayName`, required: text, at most 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-studio.html#cfn-nimblestudio-studio-displayname)
    #[formwork(name = "DisplayName", required, max_length = 64)]
    pub display_name: Prop<String>,
    /// `StudioEncryptionConfiguration`: `StudioEncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-studio.html#cfn-nimblestudio-studio-studioencryptionconfiguration)
    #[formwork(name = "StudioEncryptionConfiguration")]
    pub studio_encryption_configuration: Prop<StudioEncryptionConfiguration>,
    /// `StudioName`, required: text, 3 to 64 characters, matching `^[a-z0-9]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-studio.html#cfn-nimblestudio-studio-studioname)
    #[formwork(name = "StudioName", required, min_length = 3, max_length = 64, pattern = "^[a-z0-9]*$")]
    pub studio_name: Prop<String>,
    /// `Tags`: a map, keys matching `.+`; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-studio.html#cfn-nimblestudio-studio-tags)
    #[formwork(name = "Tags", key_pattern = ".+")]
    pub tags: Prop<Map<String>>,
    /// `UserRoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-studio.html#cfn-nimblestudio-studio-userrolearn)
    #[formwork(name = "UserRoleArn", required)]
    pub user_role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::NimbleStudio::Studio`.
#[derive(Property)]
#[non_exhaustive]
pub struct StudioEncryptionConfiguration {
    /// `KeyArn`: an ARN, at least 4 characters, matching `^arn:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studio-studioencryptionconfiguration.html#cfn-nimblestudio-studio-studioencryptionconfiguration-keyarn)
    #[formwork(name = "KeyArn", min_length = 4, pattern = "^arn:.*")]
    pub key_arn: Prop<AnyArn>,
    /// `KeyType`, required: `StudioEncryptionConfigurationKeyType`. Variants: `AwsOwnedKey`, `CustomerManagedKey`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studio-studioencryptionconfiguration.html#cfn-nimblestudio-studio-studioencryptionconfiguration-keytype)
    #[formwork(name = "KeyType", required)]
    pub key_type: Prop<StudioEncryptionConfigurationKeyType>,
}

/// The listed values of some text within `AWS::NimbleStudio::Studio`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StudioEncryptionConfigurationKeyType {
    /// `AWS_OWNED_KEY`
    #[formwork(name = "AWS_OWNED_KEY")]
    AwsOwnedKey,
    /// `CUSTOMER_MANAGED_KEY`
    #[formwork(name = "CUSTOMER_MANAGED_KEY")]
    CustomerManagedKey,
}
