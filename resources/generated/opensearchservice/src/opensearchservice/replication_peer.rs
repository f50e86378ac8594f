// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::OpenSearchService::ReplicationPeer` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::OpenSearchService::ReplicationPeer`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-replicationpeer.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::OpenSearchService::ReplicationPeer")]
#[formwork(attributes(
    domain_arn: String = "DomainArn",
    peer_role: String = "PeerRole",
    role: String = "Role",
    status: String = "Status",
))]
#[formwork(
    identifier("DomainName", "PeerDomainArn"), physical_name("DomainName", "PeerDomainArn"),
    create_only("DomainName", "PeerDomainArn"),
    absent_from(
        "ap-east-2", "ap-northeast-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("es:DescribeDomainReplication"),
)]
#[non_exhaustive]
pub struct ReplicationPeer {
    /// `DomainName`, required: `OpenSearchServiceDomainName` or `ElasticsearchDomainName`, 3 to 28 characters, matching `^[a-z][a-z0-9\-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-replicationpeer.html#cfn-opensearchservice-replicationpeer-domainname)
    #[formwork(
        name = "DomainName", required, min_length = 3, max_length = 28,
        pattern = r"^[a-z][a-z0-9\-]+$",
    )]
    pub domain_name: Prop<accepts::OpenSearchServiceDomainNameOrSimilar>,
    /// `PeerDomainArn`, required: `ElasticsearchDomainArn` or `OpenSearchServiceDomainArn`, 1 to 512 characters, matching `^arn:aws[a-z\-]*:[a-z]+:[a-z0-9\-]+:[0-9]+:domain/[a-z0-9\-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-replicationpeer.html#cfn-opensearchservice-replicationpeer-peerdomainarn)
    #[formwork(
        name = "PeerDomainArn", required, min_length = 1, max_length = 512,
        pattern = r"^arn:aws[a-z\-]*:[a-z]+:[a-z0-9\-]+:[0-9]+:domain/[a-z0-9\-]+$",
    )]
    pub peer_domain_arn: Prop<accepts::ElasticsearchDomainArnOrSimilar>,
}
