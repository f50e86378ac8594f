// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFormation::Publisher` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::CloudFormation::Publisher`.
///
/// `Ref` gives its `PublisherId`.
///
/// It outlives its deletion: the account stays registered as a publisher.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-publisher.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFormation::Publisher", reference = kinds::CloudFormationPublisherId)]
#[formwork(attributes(
    identity_provider: String = "IdentityProvider",
    publisher_id: kinds::CloudFormationPublisherId = "PublisherId",
    publisher_profile: String = "PublisherProfile",
    publisher_status: String = "PublisherStatus",
))]
#[formwork(stands_for(
    kinds::CloudFormationPublisherId = Ref,
    accepts::CloudFormationPublisherId = Ref,
))]
#[formwork(
    survives_deletion = "the account stays registered as a publisher", identifier("PublisherId"),
    create_only("AcceptTermsAndConditions", "ConnectionArn"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("cloudformation:DescribePublisher"),
)]
#[non_exhaustive]
pub struct Publisher {
    /// `AcceptTermsAndConditions`, required: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-publisher.html#cfn-cloudformation-publisher-accepttermsandconditions)
    #[formwork(name = "AcceptTermsAndConditions", required)]
    pub accept_terms_and_conditions: Prop<bool>,
    /// `ConnectionArn`: an ARN, 1 to 256 characters, matching `arn:(?:aws(-[w]+)*|aws[a-z\-]*):.+:.+:[0-9]{12}:.+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-publisher.html#cfn-cloudformation-publisher-connectionarn)
    #[formwork(
        name = "ConnectionArn", min_length = 1, max_length = 256,
        pattern = r"arn:(?:aws(-[w]+)*|aws[a-z\-]*):.+:.+:[0-9]{12}:.+",
    )]
    pub connection_arn: Prop<AnyArn>,
}
