//! Dynamic references, which CloudFormation replaces with a stored value as it deploys a resource.
//!
//! CloudFormation does not notice when the stored value changes. A token in the name orders the reader after
//! that resource.

use formwork_cfn::dynamic::{CLOSING, OPENING, Store};
use formwork_cfn::expr::Expr;
use formwork_cfn::join::concat;

use crate::{IntoValue, Token};

fn resolve(store: Store, mut parts: Vec<Expr>) -> Token<String> {
    while parts.last().is_some_and(Expr::is_absent) {
        parts.pop();
    }
    let mut pieces = vec![Expr::text(OPENING), Expr::text(store.key())];
    for part in parts {
        pieces.push(Expr::text(":"));
        pieces.push(part);
    }
    pieces.push(Expr::text(CLOSING));
    Token::wrap(concat(pieces))
}

fn versioned(store: Store, name: Token<String>, version: Option<u32>) -> Token<String> {
    resolve(store, vec![name.0, version.map_or(Expr::Absent, |version| Expr::Integer(version.into()))])
}

/// The value of a plain SSM parameter, at a version or the latest.
pub fn ssm(name: impl IntoValue<String>, version: Option<u32>) -> Token<String> {
    versioned(Store::Ssm, name.into_token(), version)
}

/// The value of a `SecureString` parameter. Only some properties take one.
pub fn ssm_secure(name: impl IntoValue<String>, version: Option<u32>) -> Token<String> {
    versioned(Store::SsmSecure, name.into_token(), version)
}

/// The value of a secret in Secrets Manager, by its name or ARN.
///
/// ```
/// # use formwork::prelude::*;
/// let password: Token<String> = Token::new(formwork::dynamic::secret("db").json_key("password"));
/// assert_eq!(password.as_str(), Some("{{resolve:secretsmanager:db:SecretString:password}}"));
/// ```
pub fn secret(id: impl IntoValue<String>) -> Secret {
    Secret { id: id.into_token().0, key: Expr::Absent, stage: Expr::Absent, version: Expr::Absent }
}

/// A dynamic reference to a secret, which any string property takes.
#[derive(Clone, Debug)]
#[must_use]
pub struct Secret {
    id: Expr,
    key: Expr,
    stage: Expr,
    version: Expr,
}

impl Secret {
    /// Reads one key of a secret that is a JSON object.
    pub fn json_key(self, key: &str) -> Self {
        Self { key: Expr::text(key.to_owned()), ..self }
    }

    /// Reads the version with this staging label.
    pub fn version_stage(self, stage: &str) -> Self {
        Self { stage: Expr::text(stage.to_owned()), version: Expr::Absent, ..self }
    }

    /// Reads the version with this id.
    pub fn version_id(self, id: &str) -> Self {
        Self { version: Expr::text(id.to_owned()), stage: Expr::Absent, ..self }
    }
}

impl<T: crate::Accepts<String>> IntoValue<T> for Secret {
    fn into_token(self) -> Token<T> {
        resolve(
            Store::SecretsManager,
            vec![self.id, Expr::text("SecretString"), self.key, self.stage, self.version],
        )
        .cast()
    }
}
