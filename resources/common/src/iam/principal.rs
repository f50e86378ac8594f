use formwork::{AnyArn, Handle, IntoValue, Json, Token, pseudo, text};

use super::{Role, User, grouped, object, one_or_many};

/// Whom a statement of a trust policy or a resource's policy is about.
///
/// The handle of a role or a user converts to one. So does a string: an ARN, an account, `*`, or else a service.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Principal {
    kind: &'static str,
    id: Token<Json>,
    /// The action with which this principal takes on a role.
    pub(super) assume_action: &'static str,
}

impl Principal {
    fn new<T>(kind: &'static str, id: Token<T>) -> Self {
        Self { kind, id: id.cast(), assume_action: "sts:AssumeRole" }
    }

    /// An AWS service, such as `lambda.amazonaws.com`.
    pub fn service(name: impl IntoValue<String>) -> Self {
        Self::new("Service", name.into_token())
    }

    /// A role, a user or an account's root, by its ARN.
    pub fn aws(arn: impl IntoValue<AnyArn>) -> Self {
        Self::new("AWS", arn.into_token())
    }

    /// Whoever an account allows in turn.
    pub fn account(id: impl IntoValue<String>) -> Self {
        Self::aws(text!("arn:{}:iam::{}:root", pseudo::partition(), id.into_token()))
    }

    /// The users of an OpenID Connect provider, by its ARN or a name such as `cognito-identity.amazonaws.com`.
    pub fn web_identity(provider: impl IntoValue<AnyArn>) -> Self {
        Self {
            assume_action: "sts:AssumeRoleWithWebIdentity",
            ..Self::new("Federated", provider.into_token())
        }
    }

    /// The users of a SAML provider.
    pub fn saml(provider: impl IntoValue<AnyArn>) -> Self {
        Self { assume_action: "sts:AssumeRoleWithSAML", ..Self::new("Federated", provider.into_token()) }
    }

    /// An S3 canonical user.
    pub fn canonical_user(id: impl IntoValue<String>) -> Self {
        Self::new("CanonicalUser", id.into_token())
    }

    /// Everyone, anonymous callers too.
    pub fn anyone() -> Self {
        Self::aws("*")
    }

    pub(super) fn lower(principals: Vec<Self>) -> Option<Token<Json>> {
        let groups = grouped(principals.into_iter().map(|principal| (principal.kind, principal.id)));
        (!groups.is_empty()).then(|| object(groups.into_iter().map(|(kind, ids)| (kind, one_or_many(ids)))))
    }
}

impl From<&str> for Principal {
    fn from(name: &str) -> Self {
        let is_aws =
            name == "*" || name.starts_with("arn:") || name.bytes().all(|byte| byte.is_ascii_digit());
        if is_aws { Self::aws(name) } else { Self::service(name) }
    }
}

impl From<&Handle<Role>> for Principal {
    fn from(role: &Handle<Role>) -> Self {
        Self::aws(role)
    }
}

impl From<&Handle<User>> for Principal {
    fn from(user: &Handle<User>) -> Self {
        Self::aws(user)
    }
}
