// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SES::ReceiptFilter` and its property types.

use formwork::{Enum, Prop, Property, Resource};

/// `AWS::SES::ReceiptFilter`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-receiptfilter.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SES::ReceiptFilter")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    identifier("Id"), create_only("Filter"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-2",
        "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("ses:ListReceiptFilters"),
)]
#[non_exhaustive]
pub struct ReceiptFilter {
    /// `Filter`, required: `Filter`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-receiptfilter.html#cfn-ses-receiptfilter-filter)
    #[formwork(name = "Filter", required)]
    pub filter: Prop<Filter>,
}

/// An object within `AWS::SES::ReceiptFilter`.
#[derive(Property)]
#[non_exhaustive]
pub struct Filter {
    /// `IpFilter`, required: `IpFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptfilter-filter.html#cfn-ses-receiptfilter-filter-ipfilter)
    #[formwork(name = "IpFilter", required)]
    pub ip_filter: Prop<IpFilter>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptfilter-filter.html#cfn-ses-receiptfilter-filter-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}

/// An object within `AWS::SES::ReceiptFilter`.
#[derive(Property)]
#[non_exhaustive]
pub struct IpFilter {
    /// `Cidr`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptfilter-ipfilter.html#cfn-ses-receiptfilter-ipfilter-cidr)
    #[formwork(name = "Cidr", required)]
    pub cidr: Prop<String>,
    /// `Policy`, required: `Policy`. Variants: `Allow`, `Block`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptfilter-ipfilter.html#cfn-ses-receiptfilter-ipfilter-policy)
    #[formwork(name = "Policy", required)]
    pub policy: Prop<Policy>,
}

/// The listed values of some text within `AWS::SES::ReceiptFilter`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Policy {
    /// `Allow`
    #[formwork(name = "Allow")]
    Allow,
    /// `Block`
    #[formwork(name = "Block")]
    Block,
}
