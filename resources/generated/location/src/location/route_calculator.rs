// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Location::RouteCalculator` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::geofence_collection::PricingPlan;
pub use super::api_key::Tag;
pub use super::api_key::TagBuilder;

/// `AWS::Location::RouteCalculator`.
///
/// `Ref` gives its `CalculatorName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-routecalculator.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Location::RouteCalculator", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    calculator_arn: kinds::OtherArn = "CalculatorArn",
    calculator_name: kinds::OtherId = Ref,
    create_time: String = "CreateTime",
    update_time: String = "UpdateTime",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("CalculatorName"), physical_name("CalculatorName"),
    create_only("CalculatorName", "DataSource"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("geo:DescribeRouteCalculator"),
)]
#[non_exhaustive]
pub struct RouteCalculator {
    /// `CalculatorName`, required: text, 1 to 100 characters, matching `^[-._\w]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-routecalculator.html#cfn-location-routecalculator-calculatorname)
    #[formwork(
        name = "CalculatorName", required, min_length = 1, max_length = 100,
        pattern = r"^[-._\w]+$",
    )]
    pub calculator_name: Prop<String>,
    /// `DataSource`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-routecalculator.html#cfn-location-routecalculator-datasource)
    #[formwork(name = "DataSource", required)]
    pub data_source: Prop<String>,
    /// `Description`: text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-routecalculator.html#cfn-location-routecalculator-description)
    #[formwork(name = "Description", max_length = 1000)]
    pub description: Prop<String>,
    /// `PricingPlan`: `PricingPlan`. Variants: `RequestBasedUsage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-routecalculator.html#cfn-location-routecalculator-pricingplan)
    #[formwork(name = "PricingPlan")]
    pub pricing_plan: Prop<PricingPlan>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-routecalculator.html#cfn-location-routecalculator-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
