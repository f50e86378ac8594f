// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Redshift::EndpointAuthorization` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::Redshift::EndpointAuthorization`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-endpointauthorization.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Redshift::EndpointAuthorization")]
#[formwork(attributes(
    allowed_all_vpcs: bool = "AllowedAllVPCs",
    allowed_vpcs: Vec<String> = "AllowedVPCs",
    authorize_time: String = "AuthorizeTime",
    cluster_status: String = "ClusterStatus",
    endpoint_count: i64 = "EndpointCount",
    grantee: String = "Grantee",
    grantor: String = "Grantor",
    status: String = "Status",
))]
#[formwork(
    identifier("ClusterIdentifier", "Account"), physical_name("ClusterIdentifier", "Account"),
    create_only("Account", "ClusterIdentifier"), write_only("Force"),
    read_permissions("redshift:DescribeEndpointAuthorization"),
)]
#[non_exhaustive]
pub struct EndpointAuthorization {
    /// `Account`, required: text, matching `^\d{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-endpointauthorization.html#cfn-redshift-endpointauthorization-account)
    #[formwork(name = "Account", required, pattern = r"^\d{12}$")]
    pub account: Prop<String>,
    /// `ClusterIdentifier`, required: `RedshiftClusterId`, matching `^(?=^[a-z][a-z0-9]*(-[a-z0-9]+)*$).{1,63}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-endpointauthorization.html#cfn-redshift-endpointauthorization-clusteridentifier)
    #[formwork(
        name = "ClusterIdentifier", required,
        pattern = "^(?=^[a-z][a-z0-9]*(-[a-z0-9]+)*$).{1,63}$",
    )]
    pub cluster_identifier: Prop<accepts::RedshiftClusterId>,
    /// `Force`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-endpointauthorization.html#cfn-redshift-endpointauthorization-force)
    #[formwork(name = "Force")]
    pub force: Prop<bool>,
    /// `VpcIds`: a list; each `VpcId`, matching `^vpc-[A-Za-z0-9]{1,17}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-endpointauthorization.html#cfn-redshift-endpointauthorization-vpcids)
    #[formwork(name = "VpcIds", items(pattern = "^vpc-[A-Za-z0-9]{1,17}$"))]
    pub vpc_ids: Prop<Vec<accepts::VpcId>>,
}
