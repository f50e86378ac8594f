// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Serverless::SimpleTable` and its property types.

use crate::accepts;
use formwork::{Map, Prop, Property, Resource};

/// `AWS::Serverless::SimpleTable`.
///
/// `Ref` gives its `TableName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-simpletable.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Serverless::SimpleTable")]
#[formwork(attributes(
    arn: String = "Arn",
    stream_arn: String = "StreamArn",
    table_name: String = Ref,
))]
#[formwork(stateful, tags = "Tags", identifier("TableName"), physical_name("TableName"))]
#[non_exhaustive]
pub struct SimpleTable {
    /// `PointInTimeRecoverySpecification`: `PointInTimeRecoverySpecification`.
    #[formwork(name = "PointInTimeRecoverySpecification")]
    pub point_in_time_recovery_specification: Prop<PointInTimeRecoverySpecification>,
    /// `PrimaryKey`: `PrimaryKey`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-simpletable.html)
    #[formwork(name = "PrimaryKey")]
    pub primary_key: Prop<PrimaryKey>,
    /// `ProvisionedThroughput`: `ProvisionedThroughput`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-simpletable.html)
    #[formwork(name = "ProvisionedThroughput")]
    pub provisioned_throughput: Prop<ProvisionedThroughput>,
    /// `SSESpecification`: `SseSpecification`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-simpletable.html)
    #[formwork(name = "SSESpecification")]
    pub sse_specification: Prop<SseSpecification>,
    /// `TableName`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-simpletable.html)
    #[formwork(name = "TableName")]
    pub table_name: Prop<String>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-simpletable.html)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::Serverless::SimpleTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct PointInTimeRecoverySpecification {
    /// `PointInTimeRecoveryEnabled`: a boolean.
    #[formwork(name = "PointInTimeRecoveryEnabled")]
    pub point_in_time_recovery_enabled: Prop<bool>,
    /// `RecoveryPeriodInDays`: a number, in days.
    #[formwork(name = "RecoveryPeriodInDays")]
    pub recovery_period_in_days: Prop<f64>,
}

/// An object within `AWS::Serverless::SimpleTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrimaryKey {
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-simpletable.html)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Type`, required: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-simpletable.html)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}

/// An object within `AWS::Serverless::SimpleTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProvisionedThroughput {
    /// `ReadCapacityUnits`, required: a number. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-simpletable.html)
    #[formwork(name = "ReadCapacityUnits", required)]
    pub read_capacity_units: Prop<f64>,
    /// `WriteCapacityUnits`, required: a number. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-simpletable.html)
    #[formwork(name = "WriteCapacityUnits", required)]
    pub write_capacity_units: Prop<f64>,
}

/// An object within `AWS::Serverless::SimpleTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct SseSpecification {
    /// `KMSMasterKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`.
    #[formwork(name = "KMSMasterKeyId")]
    pub kms_master_key_id: Prop<accepts::KmsKey>,
    /// `SSEEnabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-simpletable.html)
    #[formwork(name = "SSEEnabled", required)]
    pub sse_enabled: Prop<bool>,
    /// `SSEType`: text.
    #[formwork(name = "SSEType")]
    pub sse_type: Prop<String>,
}
