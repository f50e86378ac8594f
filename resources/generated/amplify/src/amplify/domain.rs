// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Amplify::Domain` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::Amplify::Domain`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-domain.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Amplify::Domain", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    auto_sub_domain_creation_patterns: Vec<String> = "AutoSubDomainCreationPatterns",
    auto_sub_domain_iam_role: String = "AutoSubDomainIAMRole",
    certificate: Json = "Certificate",
    certificate_record: String = "CertificateRecord",
    domain_name: kinds::OtherId = "DomainName",
    domain_status: String = "DomainStatus",
    enable_auto_sub_domain: bool = "EnableAutoSubDomain",
    status_reason: String = "StatusReason",
    update_status: String = "UpdateStatus",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), create_only("AppId", "DomainName"), write_only("CertificateSettings"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "amplify:GetDomainAssociation", "route53:ListHostedZones", "iam:PassRole",
        "amplify:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Domain {
    /// `AppId`, required: `AmplifyAppId`, 1 to 20 characters, matching `d[a-z0-9]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-domain.html#cfn-amplify-domain-appid)
    #[formwork(name = "AppId", required, min_length = 1, max_length = 20, pattern = "d[a-z0-9]+")]
    pub app_id: Prop<accepts::AmplifyAppId>,
    /// `AutoSubDomainCreationPatterns`: a list; each text, 1 to 2048 characters, matching `(?s).+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-domain.html#cfn-amplify-domain-autosubdomaincreationpatterns)
    #[formwork(
        name = "AutoSubDomainCreationPatterns",
        items(min_length = 1, max_length = 2048, pattern = "(?s).+"),
    )]
    pub auto_sub_domain_creation_patterns: Prop<Vec<String>>,
    /// `AutoSubDomainIAMRole`: `RoleArn`, at most 1000 characters, matching `^$|^arn:.+:iam::\d{12}:role.+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-domain.html#cfn-amplify-domain-autosubdomainiamrole)
    #[formwork(
        name = "AutoSubDomainIAMRole", max_length = 1000,
        pattern = r"^$|^arn:.+:iam::\d{12}:role.+",
    )]
    pub auto_sub_domain_iam_role: Prop<accepts::RoleArn>,
    /// `CertificateSettings`: `CertificateSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-domain.html#cfn-amplify-domain-certificatesettings)
    #[formwork(name = "CertificateSettings")]
    pub certificate_settings: Prop<CertificateSettings>,
    /// `DomainName`, required: text, at most 255 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-domain.html#cfn-amplify-domain-domainname)
    #[formwork(
        name = "DomainName", required, max_length = 255,
        pattern = r"^(((?!-)[A-Za-z0-9-]{0,62}[A-Za-z0-9])\.)+((?!-)[A-Za-z0-9-]{1,62}[A-Za-z0-9])(\.)?$",
    )]
    pub domain_name: Prop<String>,
    /// `EnableAutoSubDomain`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-domain.html#cfn-amplify-domain-enableautosubdomain)
    #[formwork(name = "EnableAutoSubDomain")]
    pub enable_auto_sub_domain: Prop<bool>,
    /// `SubDomainSettings`, required: a list, at most 255 items; each `SubDomainSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-domain.html#cfn-amplify-domain-subdomainsettings)
    #[formwork(name = "SubDomainSettings", required, max_items = 255)]
    pub sub_domain_settings: Prop<Vec<SubDomainSetting>>,
}

/// An object within `AWS::Amplify::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct CertificateSettings {
    /// `CertificateType`: `CertificateType`. Variants: `AmplifyManaged`, `Custom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-domain-certificatesettings.html#cfn-amplify-domain-certificatesettings-certificatetype)
    #[formwork(name = "CertificateType")]
    pub certificate_type: Prop<CertificateType>,
    /// `CustomCertificateArn`: `CertificateArn`, at most 1000 characters, matching `^arn:aws[a-z\-]*:acm:[a-z0-9-]+:\d{12}:certificate\/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-domain-certificatesettings.html#cfn-amplify-domain-certificatesettings-customcertificatearn)
    #[formwork(
        name = "CustomCertificateArn", max_length = 1000,
        pattern = r"^arn:aws[a-z\-]*:acm:[a-z0-9-]+:\d{12}:certificate\/.+$",
    )]
    pub custom_certificate_arn: Prop<accepts::CertificateArn>,
}

/// The listed values of some text within `AWS::Amplify::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CertificateType {
    /// `AMPLIFY_MANAGED`
    #[formwork(name = "AMPLIFY_MANAGED")]
    AmplifyManaged,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
}

/// An object within `AWS::Amplify::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct SubDomainSetting {
    /// `BranchName`, required: `AmplifyBranchName`, 1 to 255 characters, matching `(?s).+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-domain-subdomainsetting.html#cfn-amplify-domain-subdomainsetting-branchname)
    #[formwork(name = "BranchName", required, min_length = 1, max_length = 255, pattern = "(?s).+")]
    pub branch_name: Prop<accepts::AmplifyBranchName>,
    /// `Prefix`, required: text, at most 255 characters, matching `(?s).*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-domain-subdomainsetting.html#cfn-amplify-domain-subdomainsetting-prefix)
    #[formwork(name = "Prefix", required, max_length = 255, pattern = "(?s).*")]
    pub prefix: Prop<String>,
}
