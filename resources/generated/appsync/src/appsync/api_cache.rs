// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppSync::ApiCache` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Resource};

/// `AWS::AppSync::ApiCache`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-apicache.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppSync::ApiCache", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(
    identifier("Id"), physical_name("ApiId"),
    create_only("ApiId", "AtRestEncryptionEnabled", "TransitEncryptionEnabled"),
    absent_from("ap-east-2", "ap-southeast-6", "mx-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("appsync:GetApiCache"),
)]
#[non_exhaustive]
pub struct ApiCache {
    /// `ApiCachingBehavior`, required: `ApiCachingBehavior`. Variants: `FullRequestCaching`, `OperationLevelCaching`, `PerResolverCaching`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-apicache.html#cfn-appsync-apicache-apicachingbehavior)
    #[formwork(name = "ApiCachingBehavior", required)]
    pub api_caching_behavior: Prop<ApiCachingBehavior>,
    /// `ApiId`, required: `AppSyncApiId` or `AppSyncGraphqlApiId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-apicache.html#cfn-appsync-apicache-apiid)
    #[formwork(name = "ApiId", required)]
    pub api_id: Prop<accepts::AppSyncApiIdOrAppSyncGraphqlApiId>,
    /// `AtRestEncryptionEnabled`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-apicache.html#cfn-appsync-apicache-atrestencryptionenabled)
    #[formwork(name = "AtRestEncryptionEnabled")]
    pub at_rest_encryption_enabled: Prop<bool>,
    /// `HealthMetricsConfig`: `HealthMetricsConfig`. Variants: `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-apicache.html#cfn-appsync-apicache-healthmetricsconfig)
    #[formwork(name = "HealthMetricsConfig")]
    pub health_metrics_config: Prop<HealthMetricsConfig>,
    /// `TransitEncryptionEnabled`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-apicache.html#cfn-appsync-apicache-transitencryptionenabled)
    #[formwork(name = "TransitEncryptionEnabled")]
    pub transit_encryption_enabled: Prop<bool>,
    /// `Ttl`, required: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-apicache.html#cfn-appsync-apicache-ttl)
    #[formwork(name = "Ttl", required)]
    pub ttl: Prop<i64>,
    /// `Type`, required: `ApiCacheType`. Variants: `Large`, `Large12X`, `Large2X`, `Large4X`, `Large8X`, `Medium`, `R4_2Xlarge`, `R4_4Xlarge`, `R4_8Xlarge`, `R4Large`, `R4Xlarge`, `Small` and 3 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-apicache.html#cfn-appsync-apicache-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ApiCacheType>,
}

/// The listed values of some text within `AWS::AppSync::ApiCache`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApiCacheType {
    /// `LARGE`
    #[formwork(name = "LARGE")]
    Large,
    /// `LARGE_12X`
    #[formwork(name = "LARGE_12X")]
    Large12X,
    /// `LARGE_2X`
    #[formwork(name = "LARGE_2X")]
    Large2X,
    /// `LARGE_4X`
    #[formwork(name = "LARGE_4X")]
    Large4X,
    /// `LARGE_8X`
    #[formwork(name = "LARGE_8X")]
    Large8X,
    /// `MEDIUM`
    #[formwork(name = "MEDIUM")]
    Medium,
    /// `R4_2XLARGE`
    #[formwork(name = "R4_2XLARGE")]
    R4_2Xlarge,
    /// `R4_4XLARGE`
    #[formwork(name = "R4_4XLARGE")]
    R4_4Xlarge,
    /// `R4_8XLARGE`
    #[formwork(name = "R4_8XLARGE")]
    R4_8Xlarge,
    /// `R4_LARGE`
    #[formwork(name = "R4_LARGE")]
    R4Large,
    /// `R4_XLARGE`
    #[formwork(name = "R4_XLARGE")]
    R4Xlarge,
    /// `SMALL`
    #[formwork(name = "SMALL")]
    Small,
    /// `T2_MEDIUM`
    #[formwork(name = "T2_MEDIUM")]
    T2Medium,
    /// `T2_SMALL`
    #[formwork(name = "T2_SMALL")]
    T2Small,
    /// `XLARGE`
    #[formwork(name = "XLARGE")]
    Xlarge,
}

/// The listed values of some text within `AWS::AppSync::ApiCache`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApiCachingBehavior {
    /// `FULL_REQUEST_CACHING`
    #[formwork(name = "FULL_REQUEST_CACHING")]
    FullRequestCaching,
    /// `OPERATION_LEVEL_CACHING`
    #[formwork(name = "OPERATION_LEVEL_CACHING")]
    OperationLevelCaching,
    /// `PER_RESOLVER_CACHING`
    #[formwork(name = "PER_RESOLVER_CACHING")]
    PerResolverCaching,
}

/// The listed values of some text within `AWS::AppSync::ApiCache`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HealthMetricsConfig {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
}
