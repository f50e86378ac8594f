//! The resource types of `AWS::Logs`.

use formwork::Token;

pub use crate::generated::logs::*;
use crate::kinds::LogGroupArn;

impl log_group::LogGroupAttributes {
    /// The ARN without the `:*` that [`arn`](Self::arn) ends in.
    ///
    /// IAM policies need that ending; WAF and Cognito refuse it.
    pub fn arn_without_wildcard(&self) -> Token<LogGroupArn> {
        self.arn().cast::<String>().split(":*").select(0).cast()
    }
}
