// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::VpcLattice::AuthPolicy` and its property types.

use formwork::{Json, Prop, Resource};

/// `AWS::VpcLattice::AuthPolicy`.
///
/// `Ref` gives its `ResourceIdentifier`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-authpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::VpcLattice::AuthPolicy")]
#[formwork(attributes(
    resource_identifier: String = Ref,
    state: String = "State",
))]
#[formwork(
    identifier("ResourceIdentifier"), physical_name("ResourceIdentifier"),
    create_only("ResourceIdentifier"),
    absent_from(
        "ap-east-2", "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("vpc-lattice:GetAuthPolicy"),
)]
#[non_exhaustive]
pub struct AuthPolicy {
    /// `Policy`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-authpolicy.html#cfn-vpclattice-authpolicy-policy)
    #[formwork(name = "Policy", required)]
    pub policy: Prop<Json>,
    /// `ResourceIdentifier`, required: text, 17 to 200 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-authpolicy.html#cfn-vpclattice-authpolicy-resourceidentifier)
    #[formwork(
        name = "ResourceIdentifier", required, min_length = 17, max_length = 200,
        pattern = "^((((sn)|(svc))-[0-9a-z]{17})|(arn(:[a-z0-9]+([.-][a-z0-9]+)*){2}(:([a-z0-9]+([.-][a-z0-9]+)*)?){2}:((servicenetwork/sn)|(service/svc))-[0-9a-z]{17}))$",
    )]
    pub resource_identifier: Prop<String>,
}
