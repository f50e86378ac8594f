// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ECR::PullThroughCacheRule` and its property types.

use crate::accepts;
use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::ECR::PullThroughCacheRule`.
///
/// `Ref` gives its `EcrRepositoryPrefix`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-pullthroughcacherule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ECR::PullThroughCacheRule")]
#[formwork(attributes(
    ecr_repository_prefix: String = Ref,
))]
#[formwork(
    identifier("EcrRepositoryPrefix"), physical_name("EcrRepositoryPrefix"),
    create_only(
        "CredentialArn", "CustomRoleArn", "EcrRepositoryPrefix", "UpstreamRegistry", "UpstreamRegistryUrl",
        "UpstreamRepositoryPrefix", "UpstreamRoleArn",
    ),
    write_only("CredentialArn", "CustomRoleArn", "UpstreamRegistry", "UpstreamRoleArn"),
    read_permissions("ecr:DescribePullThroughCacheRules"),
)]
#[non_exhaustive]
pub struct PullThroughCacheRule {
    /// `CredentialArn`: an ARN, 50 to 612 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-pullthroughcacherule.html#cfn-ecr-pullthroughcacherule-credentialarn)
    #[formwork(
        name = "CredentialArn", min_length = 50, max_length = 612,
        pattern = r"^arn:[a-zA-Z-]+:secretsmanager:[a-zA-Z0-9-:]+:secret:ecr\-pullthroughcache\/[a-zA-Z0-9\/_+=.@-]+$",
    )]
    pub credential_arn: Prop<AnyArn>,
    /// `CustomRoleArn`: `RoleArn`, at most 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-pullthroughcacherule.html#cfn-ecr-pullthroughcacherule-customrolearn)
    #[formwork(name = "CustomRoleArn", max_length = 2048)]
    pub custom_role_arn: Prop<accepts::RoleArn>,
    /// `EcrRepositoryPrefix`: text, 2 to 30 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-pullthroughcacherule.html#cfn-ecr-pullthroughcacherule-ecrrepositoryprefix)
    #[formwork(
        name = "EcrRepositoryPrefix", min_length = 2, max_length = 30,
        pattern = r"^([a-z0-9]+((\.|_|__|-+)[a-z0-9]+)*(\/[a-z0-9]+((\.|_|__|-+)[a-z0-9]+)*)*\/?|ROOT)$",
    )]
    pub ecr_repository_prefix: Prop<String>,
    /// `UpstreamRegistry`: `UpstreamRegistry`. Variants: `AzureContainerRegistry`, `Chainguard`, `DockerHub`, `Ecr`, `EcrPublic`, `EcrPublicPremium`, `GithubContainerRegistry`, `GitlabContainerRegistry`, `K8s`, `Quay`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-pullthroughcacherule.html#cfn-ecr-pullthroughcacherule-upstreamregistry)
    #[formwork(name = "UpstreamRegistry")]
    pub upstream_registry: Prop<UpstreamRegistry>,
    /// `UpstreamRegistryUrl`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-pullthroughcacherule.html#cfn-ecr-pullthroughcacherule-upstreamregistryurl)
    #[formwork(name = "UpstreamRegistryUrl")]
    pub upstream_registry_url: Prop<String>,
    /// `UpstreamRepositoryPrefix`: text, 2 to 30 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-pullthroughcacherule.html#cfn-ecr-pullthroughcacherule-upstreamrepositoryprefix)
    #[formwork(
        name = "UpstreamRepositoryPrefix", min_length = 2, max_length = 30,
        pattern = r"^([a-z0-9]+((\.|_|__|-+)[a-z0-9]+)*(\/[a-z0-9]+((\.|_|__|-+)[a-z0-9]+)*)*\/?|ROOT)$",
    )]
    pub upstream_repository_prefix: Prop<String>,
    /// `UpstreamRoleArn`: `RoleArn`, at most 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-pullthroughcacherule.html#cfn-ecr-pullthroughcacherule-upstreamrolearn)
    #[formwork(name = "UpstreamRoleArn", max_length = 2048)]
    pub upstream_role_arn: Prop<accepts::RoleArn>,
}

/// The listed values of some text within `AWS::ECR::PullThroughCacheRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UpstreamRegistry {
    /// `azure-container-registry`
    #[formwork(name = "azure-container-registry")]
    AzureContainerRegistry,
    /// `chainguard`
    #[formwork(name = "chainguard")]
    Chainguard,
    /// `docker-hub`
    #[formwork(name = "docker-hub")]
    DockerHub,
    /// `ecr`
    #[formwork(name = "ecr")]
    Ecr,
    /// `ecr-public`
    #[formwork(name = "ecr-public")]
    EcrPublic,
    /// `ecr-public-premium`
    #[formwork(name = "ecr-public-premium")]
    EcrPublicPremium,
    /// `github-container-registry`
    #[formwork(name = "github-container-registry")]
    GithubContainerRegistry,
    /// `gitlab-container-registry`
    #[formwork(name = "gitlab-container-registry")]
    GitlabContainerRegistry,
    /// `k8s`
    #[formwork(name = "k8s")]
    K8s,
    /// `quay`
    #[formwork(name = "quay")]
    Quay,
}
