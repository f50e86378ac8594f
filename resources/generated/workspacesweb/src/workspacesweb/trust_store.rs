// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WorkSpacesWeb::TrustStore` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::browser_settings::Tag;
pub use super::browser_settings::TagBuilder;

/// `AWS::WorkSpacesWeb::TrustStore`.
///
/// `Ref` gives its `TrustStoreArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-truststore.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::WorkSpacesWeb::TrustStore", reference = kinds::WorkSpacesWebTrustStoreArn)]
#[formwork(attributes(
    associated_portal_arns: Vec<String> = "AssociatedPortalArns",
    trust_store_arn: kinds::WorkSpacesWebTrustStoreArn = "TrustStoreArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::WorkSpacesWebTrustStoreArn = Ref,
    accepts::WorkSpacesWebTrustStoreArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("TrustStoreArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "workspaces-web:GetTrustStore", "workspaces-web:GetTrustStoreCertificate",
        "workspaces-web:ListTagsForResource", "workspaces-web:ListTrustStoreCertificates",
    ),
)]
#[non_exhaustive]
pub struct TrustStore {
    /// `CertificateList`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-truststore.html#cfn-workspacesweb-truststore-certificatelist)
    #[formwork(name = "CertificateList", required)]
    pub certificate_list: Prop<Vec<String>>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-truststore.html#cfn-workspacesweb-truststore-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}
