//! A role that a GitHub workflow takes on in order to deploy, with no stored key.

use formwork::{AnyArn, IntoValue, Token, pseudo, text};

use super::role::RoleBuilder;
use super::{Condition, OidcProvider, PolicyDocument, Principal, Role, Statement};
use crate::INVALID_PART;

const ISSUER: &str = "token.actions.githubusercontent.com";
const AUDIENCE: &str = "sts.amazonaws.com";

/// The jobs of a repository that may take on a [role](Role::for_github).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum GitHubJobs<'a> {
    /// Those that run in this environment, and so have passed its rules.
    InEnvironment(&'a str),
    /// Those that run for this branch, and name no environment.
    OnBranch(&'a str),
}

impl OidcProvider {
    /// GitHub Actions as an identity provider. An account can have only one.
    pub fn github() -> Self {
        Self::new().url(format!("https://{ISSUER}")).client_id_list([AUDIENCE])
    }
}

impl Role {
    /// A role for some jobs of one repository, which is named as in `owner/name`. It has no access yet.
    ///
    /// ```
    /// use formwork::prelude::*;
    /// use formwork_aws::iam::{self, GitHubJobs, OidcProvider, Role};
    ///
    /// let mut stack = Stack::new("Ci");
    /// let github = stack.add("GitHub", OidcProvider::github());
    /// let role = Role::for_github(&github, "acme/shop", GitHubJobs::OnBranch("main"));
    /// stack.add("Deploy", role.policies([iam::allow_deploy(None).named("Deploy")]));
    /// ```
    #[track_caller]
    pub fn for_github(
        provider: impl IntoValue<AnyArn>,
        repository: &str,
        jobs: GitHubJobs<'_>,
    ) -> RoleBuilder {
        let mut subject = Token::<String>::new(match jobs {
            GitHubJobs::InEnvironment(name) => {
                format!("repo:{repository}:environment:{}", name.replace(':', "%3A"))
            }
            GitHubJobs::OnBranch(name) => format!("repo:{repository}:ref:refs/heads/{name}"),
        });
        let is_name = |part: &str| !part.is_empty() && !part.contains(['/', ':', '*']);
        if !repository.split_once('/').is_some_and(|(owner, name)| is_name(owner) && is_name(name)) {
            subject = subject.flag(
                INVALID_PART,
                format!("`{repository}` is no repository"),
                "name one, as in `owner/name`",
            );
        }
        let trust = Statement::trust(Principal::web_identity(provider))
            .when(Condition::string_equals(format!("{ISSUER}:aud"), AUDIENCE))
            .when(Condition::string_equals(format!("{ISSUER}:sub"), subject));
        Self::new().assume_role_policy_document(PolicyDocument::from(trust))
    }
}

/// Access to deploy to every region of this account, through the roles of `cdk bootstrap` with this `--qualifier`.
///
/// That is as much as CloudFormation's role there may do: by default, everything.
#[track_caller]
pub fn allow_deploy(qualifier: Option<&str>) -> PolicyDocument {
    let (qualifier, partition, account) =
        (qualifier.unwrap_or("hnb659fds"), pseudo::partition(), pseudo::account_id());
    let roles = ["deploy", "file-publishing", "image-publishing", "lookup"].map(|purpose| {
        text!("arn:{partition}:iam::{account}:role/cdk-{qualifier}-{purpose}-role-{account}-*")
    });
    roles.into_iter().fold(Statement::allow(["sts:AssumeRole", "sts:TagSession"]), Statement::on).into()
}
