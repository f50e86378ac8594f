//! Which pages of other origins may call a function URL or an API.

use std::time::Duration;

use formwork::{IntoValue, Token};
use formwork_cfn::collecting::{Collected, Grow};

use crate::INVALID_PART;
use crate::lambda::url;

const METHODS: [&str; 6] = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"];
/// What a browser must ask for to send JSON with a token, an API key or AWS's signature.
const HEADERS: [&str; 6] = [
    "authorization",
    "content-type",
    "x-amz-content-sha256",
    "x-amz-date",
    "x-amz-security-token",
    "x-api-key",
];

/// The pages that a browser lets call a function URL, an HTTP API or a REST API.
///
/// They may use every method, and send a content type, a token, an API key or AWS's signature, but no cookies.
///
/// ```
/// let cors = formwork_aws::Cors::for_origins(["https://shop.example"]).headers(["x-tenant"]);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Cors {
    pub(crate) origins: Vec<Token<String>>,
    pub(crate) methods: Vec<String>,
    pub(crate) headers: Vec<String>,
    pub(crate) exposed: Vec<String>,
    pub(crate) takes_cookies: bool,
    pub(crate) max_age: Duration,
}

impl Cors {
    /// Admits the pages of these origins, such as `https://shop.example`, or of any with `*`.
    #[track_caller]
    pub fn for_origins(origins: impl IntoIterator<Item = impl IntoValue<String>>) -> Self {
        let mut checked = Vec::new();
        for origin in origins {
            let mut origin = origin.into_token();
            if let Some(text) = origin.as_str().filter(|text| !is_origin(text)).map(str::to_owned) {
                let help =
                    "write a scheme and a host with no path or final slash, as in `https://shop.example`";
                origin = origin.flag(INVALID_PART, format!("no browser sends `{text}` as its origin"), help);
            }
            checked.push(origin);
        }
        if checked.is_empty() {
            checked.push(Token::new("*").flag(
                INVALID_PART,
                "CORS admits no origin",
                "name one, or leave CORS out",
            ));
        }
        Self {
            origins: checked,
            methods: METHODS.map(str::to_owned).into(),
            headers: HEADERS.map(str::to_owned).into(),
            exposed: Vec::new(),
            takes_cookies: false,
            max_age: Duration::from_secs(600),
        }
    }

    /// Admits only these methods.
    pub fn methods(self, methods: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { methods: methods.into_iter().map(Into::into).collected(), ..self }
    }

    /// Also lets a page send these headers.
    pub fn headers(mut self, headers: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.headers.add_all(headers.into_iter().map(Into::into));
        self
    }

    /// Lets a page read these headers of a response.
    pub fn exposing(mut self, headers: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.exposed.add_all(headers.into_iter().map(Into::into));
        self
    }

    /// Lets a page send cookies. Browsers refuse that for the origin `*`.
    #[inline]
    #[track_caller]
    pub fn with_cookies(mut self) -> Self {
        for origin in &mut self.origins {
            if origin.as_str() == Some("*") {
                *origin =
                    origin.clone().flag(INVALID_PART, "browsers send no cookies for `*`", "name the origins");
            }
        }
        Self { takes_cookies: true, ..self }
    }

    /// Sets how long a browser keeps the answer, in place of ten minutes.
    #[inline]
    pub fn max_age(self, max_age: Duration) -> Self {
        Self { max_age, ..self }
    }
}

#[inline]
fn is_origin(text: &str) -> bool {
    let is_host = |host: &str| !host.is_empty() && !host.contains(['/', ' ', '\'', '"']);
    matches!(text, "*" | "null") || text.split_once("://").is_some_and(|(_, host)| is_host(host))
}

macro_rules! stands_for {
    ($($feature:literal $property:ty;)+) => {$(
        #[cfg(feature = $feature)]
        impl IntoValue<$property> for &Cors {
            #[inline]
            fn into_token(self) -> Token<$property> {
                let cors = <$property>::new()
                    .allow_origins(&self.origins)
                    .allow_methods(Token::<Vec<String>>::new(&self.methods))
                    .allow_headers(&self.headers)
                    .expose_headers((!self.exposed.is_empty()).then_some(&self.exposed))
                    .allow_credentials(self.takes_cookies.then_some(true));
                Token::new(cors.max_age(self.max_age.as_secs()))
            }
        }
    )+};
}

stands_for! {
    "lambda" url::Cors;
    "apigatewayv2" crate::apigatewayv2::api::Cors;
}
