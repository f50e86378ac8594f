// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Invoicing::ProcurementPortalPreference` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Invoicing::ProcurementPortalPreference`.
///
/// `Ref` gives its `ProcurementPortalPreferenceArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-invoicing-procurementportalpreference.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Invoicing::ProcurementPortalPreference", reference = kinds::OtherArn)]
#[formwork(attributes(
    aws_account_id: kinds::AccountId = "AwsAccountId",
    create_date: String = "CreateDate",
    einvoice_delivery_preference_status: String = "EinvoiceDeliveryPreferenceStatus",
    last_update_date: String = "LastUpdateDate",
    procurement_portal_preference_arn: kinds::OtherArn = "ProcurementPortalPreferenceArn",
    purchase_order_retrieval_endpoint: String = "PurchaseOrderRetrievalEndpoint",
    purchase_order_retrieval_preference_status: String = "PurchaseOrderRetrievalPreferenceStatus",
    version: i64 = "Version",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ProcurementPortalPreferenceArn"),
    create_only(
        "BuyerDomain", "BuyerIdentifier", "ProcurementPortalName", "SupplierDomain", "SupplierIdentifier",
    ),
    write_only("ProcurementPortalSharedSecret"),
    absent_from(
        "ap-east-2", "ca-west-1", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("invoicing:GetProcurementPortalPreference", "invoicing:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ProcurementPortalPreference {
    /// `BuyerDomain`, required: `BuyerDomain`. Variants: `NetworkId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-invoicing-procurementportalpreference.html#cfn-invoicing-procurementportalpreference-buyerdomain)
    #[formwork(name = "BuyerDomain", required)]
    pub buyer_domain: Prop<BuyerDomain>,
    /// `BuyerIdentifier`, required: text, at most 1024 characters, matching `^\S+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-invoicing-procurementportalpreference.html#cfn-invoicing-procurementportalpreference-buyeridentifier)
    #[formwork(name = "BuyerIdentifier", required, max_length = 1024, pattern = r"^\S+$")]
    pub buyer_identifier: Prop<String>,
    /// `Contacts`, required: a list, exactly 1 item; each `Contact`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-invoicing-procurementportalpreference.html#cfn-invoicing-procurementportalpreference-contacts)
    #[formwork(name = "Contacts", required, min_items = 1, max_items = 1)]
    pub contacts: Prop<Vec<Contact>>,
    /// `EinvoiceDeliveryEnabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-invoicing-procurementportalpreference.html#cfn-invoicing-procurementportalpreference-einvoicedeliveryenabled)
    #[formwork(name = "EinvoiceDeliveryEnabled", required)]
    pub einvoice_delivery_enabled: Prop<bool>,
    /// `EinvoiceDeliveryPreference`: `EinvoiceDeliveryPreference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-invoicing-procurementportalpreference.html#cfn-invoicing-procurementportalpreference-einvoicedeliverypreference)
    #[formwork(name = "EinvoiceDeliveryPreference")]
    pub einvoice_delivery_preference: Prop<EinvoiceDeliveryPreference>,
    /// `ProcurementPortalInstanceEndpoint`: text, at most 1024 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-invoicing-procurementportalpreference.html#cfn-invoicing-procurementportalpreference-procurementportalinstanceendpoint)
    #[formwork(name = "ProcurementPortalInstanceEndpoint", max_length = 1024, pattern = r"^\S+$")]
    pub procurement_portal_instance_endpoint: Prop<String>,
    /// `ProcurementPortalName`, required: `ProcurementPortalName`. Variants: `SapBusinessNetwork`, `Coupa`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-invoicing-procurementportalpreference.html#cfn-invoicing-procurementportalpreference-procurementportalname)
    #[formwork(name = "ProcurementPortalName", required)]
    pub procurement_portal_name: Prop<ProcurementPortalName>,
    /// `ProcurementPortalSharedSecret`: text, at most 1024 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-invoicing-procurementportalpreference.html#cfn-invoicing-procurementportalpreference-procurementportalsharedsecret)
    #[formwork(name = "ProcurementPortalSharedSecret", max_length = 1024, pattern = r"^\S+$")]
    pub procurement_portal_shared_secret: Prop<String>,
    /// `PurchaseOrderRetrievalEnabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-invoicing-procurementportalpreference.html#cfn-invoicing-procurementportalpreference-purchaseorderretrievalenabled)
    #[formwork(name = "PurchaseOrderRetrievalEnabled", required)]
    pub purchase_order_retrieval_enabled: Prop<bool>,
    /// `Selector`: `ProcurementPortalPreferenceSelector`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-invoicing-procurementportalpreference.html#cfn-invoicing-procurementportalpreference-selector)
    #[formwork(name = "Selector")]
    pub selector: Prop<ProcurementPortalPreferenceSelector>,
    /// `SupplierDomain`, required: `SupplierDomain`. Variants: `NetworkId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-invoicing-procurementportalpreference.html#cfn-invoicing-procurementportalpreference-supplierdomain)
    #[formwork(name = "SupplierDomain", required)]
    pub supplier_domain: Prop<SupplierDomain>,
    /// `SupplierIdentifier`, required: text, at most 1024 characters, matching `^\S+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-invoicing-procurementportalpreference.html#cfn-invoicing-procurementportalpreference-supplieridentifier)
    #[formwork(name = "SupplierIdentifier", required, max_length = 1024, pattern = r"^\S+$")]
    pub supplier_identifier: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-invoicing-procurementportalpreference.html#cfn-invoicing-procurementportalpreference-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `TestEnvPreference`: `TestEnvPreference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-invoicing-procurementportalpreference.html#cfn-invoicing-procurementportalpreference-testenvpreference)
    #[formwork(name = "TestEnvPreference")]
    pub test_env_preference: Prop<TestEnvPreference>,
}

/// The listed values of some text within `AWS::Invoicing::ProcurementPortalPreference`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BuyerDomain {
    /// `NetworkID`
    #[formwork(name = "NetworkID")]
    NetworkId,
}

/// The listed values of some text within `AWS::Invoicing::ProcurementPortalPreference`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConnectionTestingMethod {
    /// `PROD_ENV_DOLLAR_TEST`
    #[formwork(name = "PROD_ENV_DOLLAR_TEST")]
    ProdEnvDollarTest,
    /// `TEST_ENV_REPLAY_TEST`
    #[formwork(name = "TEST_ENV_REPLAY_TEST")]
    TestEnvReplayTest,
}

/// An object within `AWS::Invoicing::ProcurementPortalPreference`.
#[derive(Property)]
#[non_exhaustive]
pub struct Contact {
    /// `Email`: text, 1 to 1024 characters, matching `^[a-zA-Z0-9._%+\-]+@[a-zA-Z0-9.\-]+\.[a-zA-Z]{2,}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-invoicing-procurementportalpreference-contact.html#cfn-invoicing-procurementportalpreference-contact-email)
    #[formwork(
        name = "Email", min_length = 1, max_length = 1024,
        pattern = r"^[a-zA-Z0-9._%+\-]+@[a-zA-Z0-9.\-]+\.[a-zA-Z]{2,}$",
    )]
    pub email: Prop<String>,
    /// `Name`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-invoicing-procurementportalpreference-contact.html#cfn-invoicing-procurementportalpreference-contact-name)
    #[formwork(name = "Name", max_length = 1024)]
    pub name: Prop<String>,
}

/// The listed values of some text within `AWS::Invoicing::ProcurementPortalPreference`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EinvoiceDeliveryAttachmentType {
    /// `INVOICE_PDF`
    #[formwork(name = "INVOICE_PDF")]
    InvoicePdf,
    /// `RFP_PDF`
    #[formwork(name = "RFP_PDF")]
    RfpPdf,
}

/// The listed values of some text within `AWS::Invoicing::ProcurementPortalPreference`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EinvoiceDeliveryDocumentType {
    /// `AWS_CLOUD_INVOICE`
    #[formwork(name = "AWS_CLOUD_INVOICE")]
    AwsCloudInvoice,
    /// `AWS_CLOUD_CREDIT_MEMO`
    #[formwork(name = "AWS_CLOUD_CREDIT_MEMO")]
    AwsCloudCreditMemo,
    /// `AWS_MARKETPLACE_INVOICE`
    #[formwork(name = "AWS_MARKETPLACE_INVOICE")]
    AwsMarketplaceInvoice,
    /// `AWS_MARKETPLACE_CREDIT_MEMO`
    #[formwork(name = "AWS_MARKETPLACE_CREDIT_MEMO")]
    AwsMarketplaceCreditMemo,
    /// `AWS_REQUEST_FOR_PAYMENT`
    #[formwork(name = "AWS_REQUEST_FOR_PAYMENT")]
    AwsRequestForPayment,
}

/// An object within `AWS::Invoicing::ProcurementPortalPreference`.
#[derive(Property)]
#[non_exhaustive]
pub struct EinvoiceDeliveryPreference {
    /// `ConnectionTestingMethod`: `ConnectionTestingMethod`. Variants: `ProdEnvDollarTest`, `TestEnvReplayTest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-invoicing-procurementportalpreference-einvoicedeliverypreference.html#cfn-invoicing-procurementportalpreference-einvoicedeliverypreference-connectiontestingmethod)
    #[formwork(name = "ConnectionTestingMethod")]
    pub connection_testing_method: Prop<ConnectionTestingMethod>,
    /// `EinvoiceDeliveryActivationDate`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-invoicing-procurementportalpreference-einvoicedeliverypreference.html#cfn-invoicing-procurementportalpreference-einvoicedeliverypreference-einvoicedeliveryactivationdate)
    #[formwork(name = "EinvoiceDeliveryActivationDate")]
    pub einvoice_delivery_activation_date: Prop<String>,
    /// `EinvoiceDeliveryAttachmentTypes`: a list; each `EinvoiceDeliveryAttachmentType`. Variants: `InvoicePdf`, `RfpPdf`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-invoicing-procurementportalpreference-einvoicedeliverypreference.html#cfn-invoicing-procurementportalpreference-einvoicedeliverypreference-einvoicedeliveryattachmenttypes)
    #[formwork(name = "EinvoiceDeliveryAttachmentTypes")]
    pub einvoice_delivery_attachment_types: Prop<Vec<EinvoiceDeliveryAttachmentType>>,
    /// `EinvoiceDeliveryDocumentTypes`: a list, at most 10 items; each `EinvoiceDeliveryDocumentType`. Variants: `AwsCloudInvoice`, `AwsCloudCreditMemo`, `AwsMarketplaceInvoice`, `AwsMarketplaceCreditMemo`, `AwsRequestForPayment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-invoicing-procurementportalpreference-einvoicedeliverypreference.html#cfn-invoicing-procurementportalpreference-einvoicedeliverypreference-einvoicedeliverydocumenttypes)
    #[formwork(name = "EinvoiceDeliveryDocumentTypes", max_items = 10)]
    pub einvoice_delivery_document_types: Prop<Vec<EinvoiceDeliveryDocumentType>>,
    /// `Protocol`: `Protocol`. Variants: `Cxml`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-invoicing-procurementportalpreference-einvoicedeliverypreference.html#cfn-invoicing-procurementportalpreference-einvoicedeliverypreference-protocol)
    #[formwork(name = "Protocol")]
    pub protocol: Prop<Protocol>,
    /// `PurchaseOrderDataSources`: a list; each `PurchaseOrderDataSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-invoicing-procurementportalpreference-einvoicedeliverypreference.html#cfn-invoicing-procurementportalpreference-einvoicedeliverypreference-purchaseorderdatasources)
    #[formwork(name = "PurchaseOrderDataSources")]
    pub purchase_order_data_sources: Prop<Vec<PurchaseOrderDataSource>>,
}

/// The listed values of some text within `AWS::Invoicing::ProcurementPortalPreference`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProcurementPortalName {
    /// `SAP_BUSINESS_NETWORK`
    #[formwork(name = "SAP_BUSINESS_NETWORK")]
    SapBusinessNetwork,
    /// `COUPA`
    #[formwork(name = "COUPA")]
    Coupa,
}

/// An object within `AWS::Invoicing::ProcurementPortalPreference`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProcurementPortalPreferenceSelector {
    /// `InvoiceUnitArns`: a list, at most 500 items; each `InvoicingInvoiceUnitArn`, 1 to 256 characters, matching `^arn:aws[-a-z0-9]*:[a-z0-9]+:[-a-z0-9]*:[0-9]{12}:[-a-zA-Z0-9/:_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-invoicing-procurementportalpreference-procurementportalpreferenceselector.html#cfn-invoicing-procurementportalpreference-procurementportalpreferenceselector-invoiceunitarns)
    #[formwork(
        name = "InvoiceUnitArns", max_items = 500,
        items(min_length = 1, max_length = 256, pattern = "^arn:aws[-a-z0-9]*:[a-z0-9]+:[-a-z0-9]*:[0-9]{12}:[-a-zA-Z0-9/:_]+$"),
    )]
    pub invoice_unit_arns: Prop<Vec<accepts::InvoicingInvoiceUnitArn>>,
}

/// The listed values of some text within `AWS::Invoicing::ProcurementPortalPreference`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Protocol {
    /// `CXML`
    #[formwork(name = "CXML")]
    Cxml,
}

/// An object within `AWS::Invoicing::ProcurementPortalPreference`.
#[derive(Property)]
#[non_exhaustive]
pub struct PurchaseOrderDataSource {
    /// `EinvoiceDeliveryDocumentType`: `EinvoiceDeliveryDocumentType`. Variants: `AwsCloudInvoice`, `AwsCloudCreditMemo`, `AwsMarketplaceInvoice`, `AwsMarketplaceCreditMemo`, `AwsRequestForPayment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-invoicing-procurementportalpreference-purchaseorderdatasource.html#cfn-invoicing-procurementportalpreference-purchaseorderdatasource-einvoicedeliverydocumenttype)
    #[formwork(name = "EinvoiceDeliveryDocumentType")]
    pub einvoice_delivery_document_type: Prop<EinvoiceDeliveryDocumentType>,
    /// `PurchaseOrderDataSourceType`: `PurchaseOrderDataSourceType`. Variants: `AssociatedPurchaseOrderRequired`, `PurchaseOrderNotRequired`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-invoicing-procurementportalpreference-purchaseorderdatasource.html#cfn-invoicing-procurementportalpreference-purchaseorderdatasource-purchaseorderdatasourcetype)
    #[formwork(name = "PurchaseOrderDataSourceType")]
    pub purchase_order_data_source_type: Prop<PurchaseOrderDataSourceType>,
}

/// The listed values of some text within `AWS::Invoicing::ProcurementPortalPreference`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PurchaseOrderDataSourceType {
    /// `ASSOCIATED_PURCHASE_ORDER_REQUIRED`
    #[formwork(name = "ASSOCIATED_PURCHASE_ORDER_REQUIRED")]
    AssociatedPurchaseOrderRequired,
    /// `PURCHASE_ORDER_NOT_REQUIRED`
    #[formwork(name = "PURCHASE_ORDER_NOT_REQUIRED")]
    PurchaseOrderNotRequired,
}

/// The listed values of some text within `AWS::Invoicing::ProcurementPortalPreference`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SupplierDomain {
    /// `NetworkID`
    #[formwork(name = "NetworkID")]
    NetworkId,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::Invoicing::ProcurementPortalPreference`.
#[derive(Property)]
#[non_exhaustive]
pub struct TestEnvPreference {
    /// `BuyerDomain`: `BuyerDomain`. Variants: `NetworkId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-invoicing-procurementportalpreference-testenvpreference.html#cfn-invoicing-procurementportalpreference-testenvpreference-buyerdomain)
    #[formwork(name = "BuyerDomain")]
    pub buyer_domain: Prop<BuyerDomain>,
    /// `BuyerIdentifier`: text, at most 1024 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-invoicing-procurementportalpreference-testenvpreference.html#cfn-invoicing-procurementportalpreference-testenvpreference-buyeridentifier)
    #[formwork(name = "BuyerIdentifier", max_length = 1024, pattern = r"^\S+$")]
    pub buyer_identifier: Prop<String>,
    /// `ProcurementPortalInstanceEndpoint`: text, at most 1024 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-invoicing-procurementportalpreference-testenvpreference.html#cfn-invoicing-procurementportalpreference-testenvpreference-procurementportalinstanceendpoint)
    #[formwork(name = "ProcurementPortalInstanceEndpoint", max_length = 1024, pattern = r"^\S+$")]
    pub procurement_portal_instance_endpoint: Prop<String>,
    /// `ProcurementPortalSharedSecret`: text, at most 1024 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-invoicing-procurementportalpreference-testenvpreference.html#cfn-invoicing-procurementportalpreference-testenvpreference-procurementportalsharedsecret)
    #[formwork(name = "ProcurementPortalSharedSecret", max_length = 1024, pattern = r"^\S+$")]
    pub procurement_portal_shared_secret: Prop<String>,
    /// `SupplierDomain`: `SupplierDomain`. Variants: `NetworkId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-invoicing-procurementportalpreference-testenvpreference.html#cfn-invoicing-procurementportalpreference-testenvpreference-supplierdomain)
    #[formwork(name = "SupplierDomain")]
    pub supplier_domain: Prop<SupplierDomain>,
    /// `SupplierIdentifier`: text, at most 1024 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-invoicing-procurementportalpreference-testenvpreference.html#cfn-invoicing-procurementportalpreference-testenvpreference-supplieridentifier)
    #[formwork(name = "SupplierIdentifier", max_length = 1024, pattern = r"^\S+$")]
    pub supplier_identifier: Prop<String>,
}
