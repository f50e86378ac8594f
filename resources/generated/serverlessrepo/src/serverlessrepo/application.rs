// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ServerlessRepo::Application` and its property types.

use formwork::{Prop, Resource};

/// `AWS::ServerlessRepo::Application`.
///
/// `Ref` gives its `ApplicationId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-serverlessrepo-application.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ServerlessRepo::Application")]
#[formwork(attributes(
    application_id: String = "ApplicationId",
    creation_time: String = "CreationTime",
    is_verified_author: bool = "IsVerifiedAuthor",
))]
#[formwork(
    stateful, identifier("ApplicationId"), physical_name("Name"),
    create_only(
        "LicenseBody", "Name", "SemanticVersion", "SourceCodeUrl", "SpdxLicenseId", "TemplateBody",
    ),
    write_only("LicenseBody", "ReadmeBody", "SemanticVersion", "SourceCodeUrl", "TemplateBody"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("serverlessrepo:GetApplication"),
)]
#[non_exhaustive]
pub struct Application {
    /// `Author`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-serverlessrepo-application.html#cfn-serverlessrepo-application-author)
    #[formwork(name = "Author", required, min_length = 1, max_length = 127)]
    pub author: Prop<String>,
    /// `Description`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-serverlessrepo-application.html#cfn-serverlessrepo-application-description)
    #[formwork(name = "Description", required, min_length = 1, max_length = 256)]
    pub description: Prop<String>,
    /// `HomePageUrl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-serverlessrepo-application.html#cfn-serverlessrepo-application-homepageurl)
    #[formwork(name = "HomePageUrl")]
    pub home_page_url: Prop<String>,
    /// `Labels`: a list, at most 10 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-serverlessrepo-application.html#cfn-serverlessrepo-application-labels)
    #[formwork(name = "Labels", max_items = 10)]
    pub labels: Prop<Vec<String>>,
    /// `LicenseBody`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-serverlessrepo-application.html#cfn-serverlessrepo-application-licensebody)
    #[formwork(name = "LicenseBody")]
    pub license_body: Prop<String>,
    /// `Name`, required: text, 1 to 140 characters, matching `[a-zA-Z0-9\-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-serverlessrepo-application.html#cfn-serverlessrepo-application-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 140, pattern = r"[a-zA-Z0-9\-]+")]
    pub name: Prop<String>,
    /// `ReadmeBody`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-serverlessrepo-application.html#cfn-serverlessrepo-application-readmebody)
    #[formwork(name = "ReadmeBody")]
    pub readme_body: Prop<String>,
    /// `SemanticVersion`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-serverlessrepo-application.html#cfn-serverlessrepo-application-semanticversion)
    #[formwork(name = "SemanticVersion")]
    pub semantic_version: Prop<String>,
    /// `SourceCodeUrl`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-serverlessrepo-application.html#cfn-serverlessrepo-application-sourcecodeurl)
    #[formwork(name = "SourceCodeUrl")]
    pub source_code_url: Prop<String>,
    /// `SpdxLicenseId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-serverlessrepo-application.html#cfn-serverlessrepo-application-spdxlicenseid)
    #[formwork(name = "SpdxLicenseId")]
    pub spdx_license_id: Prop<String>,
    /// `TemplateBody`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-serverlessrepo-application.html#cfn-serverlessrepo-application-templatebody)
    #[formwork(name = "TemplateBody")]
    pub template_body: Prop<String>,
}
