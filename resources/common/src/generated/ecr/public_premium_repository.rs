// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ECR::PublicPremiumRepository` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::ECR::PublicPremiumRepository`.
///
/// `Ref` gives its `RepositoryName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-publicpremiumrepository.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::ECR::PublicPremiumRepository",
    reference = kinds::EcrPublicPremiumRepositoryName,
)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    repository_name: kinds::EcrPublicPremiumRepositoryName = Ref,
    repository_uri: String = "RepositoryUri",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::EcrPublicPremiumRepositoryName = Ref,
    accepts::EcrRepositoryNameOrSimilar = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("RepositoryName"), physical_name("RepositoryName"),
    create_only("RepositoryName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions(
        "ecr-public:DescribePremiumRepositories", "ecr-public:GetPremiumRepositoryPolicy",
        "ecr-public:GetPremiumRepositoryCatalogData", "ecr-public:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct PublicPremiumRepository {
    /// `MarketplaceProducts`, required: a list without repeats, 1 to 5 items; each text, 1 to 255 characters, matching `^[A-Za-z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-publicpremiumrepository.html#cfn-ecr-publicpremiumrepository-marketplaceproducts)
    #[formwork(
        name = "MarketplaceProducts", required, min_items = 1, max_items = 5, unique_items,
        items(min_length = 1, max_length = 255, pattern = "^[A-Za-z0-9_-]+$"),
    )]
    pub marketplace_products: Prop<Vec<String>>,
    /// `RepositoryCatalogData`: `RepositoryCatalogData`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-publicpremiumrepository.html#cfn-ecr-publicpremiumrepository-repositorycatalogdata)
    #[formwork(name = "RepositoryCatalogData")]
    pub repository_catalog_data: Prop<RepositoryCatalogData>,
    /// `RepositoryName`, required: text, 2 to 205 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-publicpremiumrepository.html#cfn-ecr-publicpremiumrepository-repositoryname)
    #[formwork(
        name = "RepositoryName", required, min_length = 2, max_length = 205,
        pattern = r"^(?=.{2,205}$)[a-z0-9]+((\.|_|__|-+)[a-z0-9]+)*(/[a-z0-9]+((\.|_|__|-+)[a-z0-9]+)*)*$",
    )]
    pub repository_name: Prop<String>,
    /// `RepositoryPolicyText`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-publicpremiumrepository.html#cfn-ecr-publicpremiumrepository-repositorypolicytext)
    #[formwork(name = "RepositoryPolicyText")]
    pub repository_policy_text: Prop<Json>,
    /// `State`: `PublicPremiumRepositoryState`. Variants: `Draft`, `Available`, `Hidden`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-publicpremiumrepository.html#cfn-ecr-publicpremiumrepository-state)
    #[formwork(name = "State")]
    pub state: Prop<PublicPremiumRepositoryState>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-publicpremiumrepository.html#cfn-ecr-publicpremiumrepository-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::ECR::PublicPremiumRepository`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Category {
    /// `BASE_IMAGES`
    #[formwork(name = "BASE_IMAGES")]
    BaseImages,
    /// `APPLICATION_RUNTIMES`
    #[formwork(name = "APPLICATION_RUNTIMES")]
    ApplicationRuntimes,
    /// `DATABASES`
    #[formwork(name = "DATABASES")]
    Databases,
    /// `AI_ML`
    #[formwork(name = "AI_ML")]
    AiMl,
    /// `NETWORKING`
    #[formwork(name = "NETWORKING")]
    Networking,
    /// `SECURITY`
    #[formwork(name = "SECURITY")]
    Security,
    /// `MONITORING`
    #[formwork(name = "MONITORING")]
    Monitoring,
    /// `CI_CD_TOOLS`
    #[formwork(name = "CI_CD_TOOLS")]
    CiCdTools,
    /// `KUBERNETES_EXTENSIONS`
    #[formwork(name = "KUBERNETES_EXTENSIONS")]
    KubernetesExtensions,
    /// `WEB_SERVERS`
    #[formwork(name = "WEB_SERVERS")]
    WebServers,
    /// `STREAMING`
    #[formwork(name = "STREAMING")]
    Streaming,
}

/// The listed values of some text within `AWS::ECR::PublicPremiumRepository`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PublicPremiumRepositoryState {
    /// `DRAFT`
    #[formwork(name = "DRAFT")]
    Draft,
    /// `AVAILABLE`
    #[formwork(name = "AVAILABLE")]
    Available,
    /// `HIDDEN`
    #[formwork(name = "HIDDEN")]
    Hidden,
}

/// An object within `AWS::ECR::PublicPremiumRepository`.
#[derive(Property)]
#[non_exhaustive]
pub struct RepositoryCatalogData {
    /// `AboutText`: text, at most 25600 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-publicpremiumrepository-repositorycatalogdata.html#cfn-ecr-publicpremiumrepository-repositorycatalogdata-abouttext)
    #[formwork(name = "AboutText", max_length = 25600)]
    pub about_text: Prop<String>,
    /// `Architectures`: a list without repeats, at most 50 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-publicpremiumrepository-repositorycatalogdata.html#cfn-ecr-publicpremiumrepository-repositorycatalogdata-architectures)
    #[formwork(
        name = "Architectures", max_items = 50, unique_items,
        items(min_length = 1, max_length = 50),
    )]
    pub architectures: Prop<Vec<String>>,
    /// `Categories`: a list without repeats, at most 3 items; each `Category`. Variants: `BaseImages`, `ApplicationRuntimes`, `Databases`, `AiMl`, `Networking`, `Security`, `Monitoring`, `CiCdTools`, `KubernetesExtensions`, `WebServers`, `Streaming`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-publicpremiumrepository-repositorycatalogdata.html#cfn-ecr-publicpremiumrepository-repositorycatalogdata-categories)
    #[formwork(name = "Categories", max_items = 3, unique_items)]
    pub categories: Prop<Vec<Category>>,
    /// `OperatingSystems`: a list without repeats, at most 50 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-publicpremiumrepository-repositorycatalogdata.html#cfn-ecr-publicpremiumrepository-repositorycatalogdata-operatingsystems)
    #[formwork(
        name = "OperatingSystems", max_items = 50, unique_items,
        items(min_length = 1, max_length = 50),
    )]
    pub operating_systems: Prop<Vec<String>>,
    /// `RepositoryDescription`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-publicpremiumrepository-repositorycatalogdata.html#cfn-ecr-publicpremiumrepository-repositorycatalogdata-repositorydescription)
    #[formwork(name = "RepositoryDescription", max_length = 1024)]
    pub repository_description: Prop<String>,
    /// `UsageText`: text, at most 25600 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-publicpremiumrepository-repositorycatalogdata.html#cfn-ecr-publicpremiumrepository-repositorycatalogdata-usagetext)
    #[formwork(name = "UsageText", max_length = 25600)]
    pub usage_text: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 127 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 127)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 255 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 255)]
    pub value: Prop<String>,
}
