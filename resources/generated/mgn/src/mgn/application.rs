// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MGN::Application` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::MGN::Application`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-application.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MGN::Application", reference = kinds::OtherArn)]
#[formwork(attributes(
    application_id: kinds::OtherId = "ApplicationID",
    arn: kinds::OtherArn = "Arn",
    creation_date_time: String = "CreationDateTime",
    is_archived: bool = "IsArchived",
    last_modified_date_time: String = "LastModifiedDateTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    absent_from(
        "ap-east-2", "ca-west-1", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("mgn:ListApplications", "mgn:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Application {
    /// `Description`: text, at most 600 characters, matching `^[^\x00]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-application.html#cfn-mgn-application-description)
    #[formwork(name = "Description", max_length = 600, pattern = r"^[^\x00]*$")]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-application.html#cfn-mgn-application-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 256,
        pattern = r"^[^\s\x00]( *[^\s\x00])*$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-application.html#cfn-mgn-application-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, at most 256 characters.
    #[formwork(name = "Key", required, max_length = 256)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
