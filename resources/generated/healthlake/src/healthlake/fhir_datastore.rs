// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::HealthLake::FHIRDatastore` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::HealthLake::FHIRDatastore`.
///
/// `Ref` gives its `DatastoreId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-healthlake-fhirdatastore.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::HealthLake::FHIRDatastore", reference = kinds::OtherId)]
#[formwork(attributes(
    created_at_nanos: i64 = "CreatedAt.Nanos",
    created_at_seconds: String = "CreatedAt.Seconds",
    datastore_arn: kinds::OtherArn = "DatastoreArn",
    datastore_endpoint: String = "DatastoreEndpoint",
    datastore_id: kinds::OtherId = "DatastoreId",
    datastore_status: String = "DatastoreStatus",
))]
#[formwork(stands_for(
    AnyArn = "DatastoreArn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("DatastoreId"),
    create_only("DatastoreTypeVersion", "PreloadDataConfig", "SseConfiguration"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("healthlake:DescribeFHIRDatastore", "healthlake:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct FhirDatastore {
    /// `AnalyticsConfiguration`: `AnalyticsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-healthlake-fhirdatastore.html#cfn-healthlake-fhirdatastore-analyticsconfiguration)
    #[formwork(name = "AnalyticsConfiguration")]
    pub analytics_configuration: Prop<AnalyticsConfiguration>,
    /// `DatastoreName`: text, 1 to 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-%@]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-healthlake-fhirdatastore.html#cfn-healthlake-fhirdatastore-datastorename)
    #[formwork(
        name = "DatastoreName", min_length = 1, max_length = 256,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-%@]*)$",
    )]
    pub datastore_name: Prop<String>,
    /// `DatastoreTypeVersion`, required: `DatastoreTypeVersion`. Variants: `R4`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-healthlake-fhirdatastore.html#cfn-healthlake-fhirdatastore-datastoretypeversion)
    #[formwork(name = "DatastoreTypeVersion", required)]
    pub datastore_type_version: Prop<DatastoreTypeVersion>,
    /// `IdentityProviderConfiguration`: `IdentityProviderConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-healthlake-fhirdatastore.html#cfn-healthlake-fhirdatastore-identityproviderconfiguration)
    #[formwork(name = "IdentityProviderConfiguration")]
    pub identity_provider_configuration: Prop<IdentityProviderConfiguration>,
    /// `NlpConfiguration`: `NlpConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-healthlake-fhirdatastore.html#cfn-healthlake-fhirdatastore-nlpconfiguration)
    #[formwork(name = "NlpConfiguration")]
    pub nlp_configuration: Prop<NlpConfiguration>,
    /// `PreloadDataConfig`: `PreloadDataConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-healthlake-fhirdatastore.html#cfn-healthlake-fhirdatastore-preloaddataconfig)
    #[formwork(name = "PreloadDataConfig")]
    pub preload_data_config: Prop<PreloadDataConfig>,
    /// `ProfileConfiguration`: `ProfileConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-healthlake-fhirdatastore.html#cfn-healthlake-fhirdatastore-profileconfiguration)
    #[formwork(name = "ProfileConfiguration")]
    pub profile_configuration: Prop<ProfileConfiguration>,
    /// `SseConfiguration`: `SseConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-healthlake-fhirdatastore.html#cfn-healthlake-fhirdatastore-sseconfiguration)
    #[formwork(name = "SseConfiguration")]
    pub sse_configuration: Prop<SseConfiguration>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-healthlake-fhirdatastore.html#cfn-healthlake-fhirdatastore-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::HealthLake::FHIRDatastore`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnalyticsConfiguration {
    /// `Status`, required: `AnalyticsConfigurationStatus`. Variants: `Enabled`, `Paused`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-healthlake-fhirdatastore-analyticsconfiguration.html#cfn-healthlake-fhirdatastore-analyticsconfiguration-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<AnalyticsConfigurationStatus>,
}

/// The listed values of some text within `AWS::HealthLake::FHIRDatastore`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AnalyticsConfigurationStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `PAUSED`
    #[formwork(name = "PAUSED")]
    Paused,
}

/// The listed values of some text within `AWS::HealthLake::FHIRDatastore`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthorizationStrategy {
    /// `SMART_ON_FHIR_V1`
    #[formwork(name = "SMART_ON_FHIR_V1")]
    SmartOnFhirV1,
    /// `AWS_AUTH`
    #[formwork(name = "AWS_AUTH")]
    AwsAuth,
    /// `SMART_ON_FHIR`
    #[formwork(name = "SMART_ON_FHIR")]
    SmartOnFhir,
}

/// The listed values of some text within `AWS::HealthLake::FHIRDatastore`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CmkType {
    /// `CUSTOMER_MANAGED_KMS_KEY`
    #[formwork(name = "CUSTOMER_MANAGED_KMS_KEY")]
    CustomerManagedKmsKey,
    /// `AWS_OWNED_KMS_KEY`
    #[formwork(name = "AWS_OWNED_KMS_KEY")]
    AwsOwnedKmsKey,
}

/// The listed values of some text within `AWS::HealthLake::FHIRDatastore`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DatastoreTypeVersion {
    /// `R4`
    #[formwork(name = "R4")]
    R4,
}

/// An object within `AWS::HealthLake::FHIRDatastore`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdentityProviderConfiguration {
    /// `AuthorizationStrategy`, required: `AuthorizationStrategy`. Variants: `SmartOnFhirV1`, `AwsAuth`, `SmartOnFhir`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-healthlake-fhirdatastore-identityproviderconfiguration.html#cfn-healthlake-fhirdatastore-identityproviderconfiguration-authorizationstrategy)
    #[formwork(name = "AuthorizationStrategy", required)]
    pub authorization_strategy: Prop<AuthorizationStrategy>,
    /// `FineGrainedAuthorizationEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-healthlake-fhirdatastore-identityproviderconfiguration.html#cfn-healthlake-fhirdatastore-identityproviderconfiguration-finegrainedauthorizationenabled)
    #[formwork(name = "FineGrainedAuthorizationEnabled")]
    pub fine_grained_authorization_enabled: Prop<bool>,
    /// `IdpLambdaArn`: `FunctionArn`, 49 to 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-healthlake-fhirdatastore-identityproviderconfiguration.html#cfn-healthlake-fhirdatastore-identityproviderconfiguration-idplambdaarn)
    #[formwork(
        name = "IdpLambdaArn", min_length = 49, max_length = 256,
        pattern = r"arn:aws[-a-z]*:lambda:[a-z]{2}-[a-z]+-\d{1}:\d{12}:function:[a-zA-Z0-9\-_\.]+(:(\$LATEST|[a-zA-Z0-9\-_]+))?",
    )]
    pub idp_lambda_arn: Prop<accepts::FunctionArn>,
    /// `Metadata`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-healthlake-fhirdatastore-identityproviderconfiguration.html#cfn-healthlake-fhirdatastore-identityproviderconfiguration-metadata)
    #[formwork(name = "Metadata")]
    pub metadata: Prop<String>,
}

/// An object within `AWS::HealthLake::FHIRDatastore`.
#[derive(Property)]
#[non_exhaustive]
pub struct KmsEncryptionConfig {
    /// `CmkType`, required: `CmkType`. Variants: `CustomerManagedKmsKey`, `AwsOwnedKmsKey`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-healthlake-fhirdatastore-kmsencryptionconfig.html#cfn-healthlake-fhirdatastore-kmsencryptionconfig-cmktype)
    #[formwork(name = "CmkType", required)]
    pub cmk_type: Prop<CmkType>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 400 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-healthlake-fhirdatastore-kmsencryptionconfig.html#cfn-healthlake-fhirdatastore-kmsencryptionconfig-kmskeyid)
    #[formwork(
        name = "KmsKeyId", min_length = 1, max_length = 400,
        pattern = r"(arn:(?:aws((-us-gov)|(-iso)|(-iso-b)|(-cn))?|aws[a-z\-]*):kms:)?([a-z]{2}-[a-z]+(-[a-z]+)?-\d:)?(\d{12}:)?(((key/)?[a-zA-Z0-9-_]+)|(alias/[a-zA-Z0-9:/_-]+))",
    )]
    pub kms_key_id: Prop<accepts::KmsKey>,
}

/// An object within `AWS::HealthLake::FHIRDatastore`.
#[derive(Property)]
#[non_exhaustive]
pub struct NlpConfiguration {
    /// `Status`, required: `NlpConfigurationStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-healthlake-fhirdatastore-nlpconfiguration.html#cfn-healthlake-fhirdatastore-nlpconfiguration-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<NlpConfigurationStatus>,
}

/// The listed values of some text within `AWS::HealthLake::FHIRDatastore`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NlpConfigurationStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::HealthLake::FHIRDatastore`.
#[derive(Property)]
#[non_exhaustive]
pub struct PreloadDataConfig {
    /// `PreloadDataType`, required: `PreloadDataType`. Variants: `Synthea`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-healthlake-fhirdatastore-preloaddataconfig.html#cfn-healthlake-fhirdatastore-preloaddataconfig-preloaddatatype)
    #[formwork(name = "PreloadDataType", required)]
    pub preload_data_type: Prop<PreloadDataType>,
}

/// The listed values of some text within `AWS::HealthLake::FHIRDatastore`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PreloadDataType {
    /// `SYNTHEA`
    #[formwork(name = "SYNTHEA")]
    Synthea,
}

/// An object within `AWS::HealthLake::FHIRDatastore`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProfileConfiguration {
    /// `DefaultProfiles`, required: a list without repeats; each text, at most 10000 characters, matching `^[\P{M}\p{M}]{0,10000}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-healthlake-fhirdatastore-profileconfiguration.html#cfn-healthlake-fhirdatastore-profileconfiguration-defaultprofiles)
    #[formwork(
        name = "DefaultProfiles", required, unique_items,
        items(max_length = 10000, pattern = r"^[\P{M}\p{M}]{0,10000}$"),
    )]
    pub default_profiles: Prop<Vec<String>>,
}

/// An object within `AWS::HealthLake::FHIRDatastore`.
#[derive(Property)]
#[non_exhaustive]
pub struct SseConfiguration {
    /// `KmsEncryptionConfig`, required: `KmsEncryptionConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-healthlake-fhirdatastore-sseconfiguration.html#cfn-healthlake-fhirdatastore-sseconfiguration-kmsencryptionconfig)
    #[formwork(name = "KmsEncryptionConfig", required)]
    pub kms_encryption_config: Prop<KmsEncryptionConfig>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}
