// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Invoicing::InvoiceUnit` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Invoicing::InvoiceUnit`.
///
/// `Ref` gives its `InvoiceUnitArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-invoicing-invoiceunit.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Invoicing::InvoiceUnit", reference = kinds::InvoicingInvoiceUnitArn)]
#[formwork(attributes(
    invoice_unit_arn: kinds::InvoicingInvoiceUnitArn = "InvoiceUnitArn",
    last_modified: f64 = "LastModified",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::InvoicingInvoiceUnitArn = Ref,
    accepts::InvoicingInvoiceUnitArn = Ref,
))]
#[formwork(
    tags = "ResourceTags", identifier("InvoiceUnitArn"), create_only("InvoiceReceiver", "Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("invoicing:GetInvoiceUnit", "invoicing:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct InvoiceUnit {
    /// `Description`: text, at most 500 characters, matching `^[\S\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-invoicing-invoiceunit.html#cfn-invoicing-invoiceunit-description)
    #[formwork(name = "Description", max_length = 500, pattern = r"^[\S\s]*$")]
    pub description: Prop<String>,
    /// `InvoiceReceiver`, required: text, exactly 12 characters, matching `^\d{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-invoicing-invoiceunit.html#cfn-invoicing-invoiceunit-invoicereceiver)
    #[formwork(name = "InvoiceReceiver", required, min_length = 12, max_length = 12, pattern = r"^\d{12}$")]
    pub invoice_receiver: Prop<String>,
    /// `Name`, required: text, 1 to 50 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-invoicing-invoiceunit.html#cfn-invoicing-invoiceunit-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 50,
        pattern = r"^(?! )[\p{L}\p{N}\p{Z}-_]*(?<! )$",
    )]
    pub name: Prop<String>,
    /// `ResourceTags`: a list, at most 200 items; each `ResourceTag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-invoicing-invoiceunit.html#cfn-invoicing-invoiceunit-resourcetags)
    #[formwork(name = "ResourceTags", max_items = 200)]
    pub resource_tags: Prop<Vec<ResourceTag>>,
    /// `Rule`, required: `Rule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-invoicing-invoiceunit.html#cfn-invoicing-invoiceunit-rule)
    #[formwork(name = "Rule", required)]
    pub rule: Prop<Rule>,
    /// `TaxInheritanceDisabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-invoicing-invoiceunit.html#cfn-invoicing-invoiceunit-taxinheritancedisabled)
    #[formwork(name = "TaxInheritanceDisabled")]
    pub tax_inheritance_disabled: Prop<bool>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct ResourceTag {
    /// `Key`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-invoicing-invoiceunit-resourcetag.html#cfn-invoicing-invoiceunit-resourcetag-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 256)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-invoicing-invoiceunit-resourcetag.html#cfn-invoicing-invoiceunit-resourcetag-value)
    #[formwork(name = "Value", required, max_length = 200)]
    pub value: Prop<String>,
}

/// An object within `AWS::Invoicing::InvoiceUnit`.
#[derive(Property)]
#[non_exhaustive]
pub struct Rule {
    /// `LinkedAccounts`, required: a list, at most 1000 items; each text, exactly 12 characters, matching `^\d{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-invoicing-invoiceunit-rule.html#cfn-invoicing-invoiceunit-rule-linkedaccounts)
    #[formwork(
        name = "LinkedAccounts", required, max_items = 1000,
        items(min_length = 12, max_length = 12, pattern = r"^\d{12}$"),
    )]
    pub linked_accounts: Prop<Vec<String>>,
}
