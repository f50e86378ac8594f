// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppSync::DomainNameApiAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::AppSync::DomainNameApiAssociation`.
///
/// `Ref` gives its `ApiAssociationIdentifier`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-domainnameapiassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppSync::DomainNameApiAssociation", reference = kinds::OtherId)]
#[formwork(attributes(
    api_association_identifier: kinds::OtherId = "ApiAssociationIdentifier",
))]
#[formwork(
    identifier("ApiAssociationIdentifier"), create_only("DomainName"),
    absent_from(
        "ap-east-2", "ap-southeast-6", "cn-north-1", "cn-northwest-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("appsync:GetApiAssociation"),
)]
#[non_exhaustive]
pub struct DomainNameApiAssociation {
    /// `ApiId`, required: `AppSyncApiId` or `AppSyncGraphqlApiId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-domainnameapiassociation.html#cfn-appsync-domainnameapiassociation-apiid)
    #[formwork(name = "ApiId", required)]
    pub api_id: Prop<accepts::AppSyncApiIdOrAppSyncGraphqlApiId>,
    /// `DomainName`, required: text, 1 to 253 characters, matching `^(\*[a-z\d-]*\.)?([a-z\d-]+\.)+[a-z\d-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-domainnameapiassociation.html#cfn-appsync-domainnameapiassociation-domainname)
    #[formwork(
        name = "DomainName", required, min_length = 1, max_length = 253,
        pattern = r"^(\*[a-z\d-]*\.)?([a-z\d-]+\.)+[a-z\d-]+$",
    )]
    pub domain_name: Prop<String>,
}
