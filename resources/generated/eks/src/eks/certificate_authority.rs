// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EKS::CertificateAuthority` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::EKS::CertificateAuthority`.
///
/// Deleting it loses data or an identity. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-certificateauthority.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EKS::CertificateAuthority")]
#[formwork(attributes(
    activated_at: String = "ActivatedAt",
    activated_by: String = "ActivatedBy",
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    data: String = "Data",
    distribution_status: String = "DistributionStatus",
    id: kinds::OtherId = "Id",
    rollback_available: bool = "RollbackAvailable",
    scheduled_events_final_auto_activation: String = "ScheduledEvents.FinalAutoActivation",
    scheduled_events_first_auto_activation: String = "ScheduledEvents.FirstAutoActivation",
    signing_status: String = "SigningStatus",
    validity_not_after: String = "Validity.NotAfter",
    validity_not_before: String = "Validity.NotBefore",
))]
#[formwork(
    stateful, delete_then_create, identifier("ClusterName", "Id"), create_only("ClusterName"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("eks:DescribeCertificateAuthority"),
)]
#[non_exhaustive]
pub struct CertificateAuthority {
    /// `ClusterName`, required: `EksClusterName`, 1 to 100 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-certificateauthority.html#cfn-eks-certificateauthority-clustername)
    #[formwork(name = "ClusterName", required, min_length = 1, max_length = 100)]
    pub cluster_name: Prop<accepts::EksClusterName>,
}
