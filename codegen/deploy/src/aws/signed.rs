//! The few calls to SSM, ECR, Cloud Control and EC2. Their SDK crates would more than double the build, so
//! these go through the SDK's signer, HTTP client and retries without them.

use std::fmt;
use std::time::SystemTime;

use anyhow::{Context, Result};
use aws_config::BehaviorVersion;
use aws_sigv4::http_request::{SignableBody, SignableRequest, SigningSettings, sign};
use aws_sigv4::sign::v4::SigningParams;
use aws_smithy_runtime::client::orchestrator::operation::Operation;
use aws_smithy_runtime::client::retries::classifiers::{HttpStatusCodeClassifier, TransientErrorClassifier};
use aws_smithy_runtime_api::box_error::BoxError;
use aws_smithy_runtime_api::client::identity::Identity;
use aws_smithy_runtime_api::client::orchestrator::{HttpRequest, HttpResponse, OrchestratorError};
use aws_smithy_types::error::metadata::{ErrorMetadata, ProvideErrorMetadata};
use aws_smithy_types::retry::RetryConfig;
use aws_types::service_config::ServiceConfigKey;
use serde_json::{Value, json};

use super::Session;
use super::retry::{AwsError, patiently};

/// What botocore's model of a service says of its wire format.
#[derive(Clone, Copy)]
pub struct Service {
    id: &'static str,
    host: &'static str,
    signing_name: &'static str,
    content_type: &'static str,
    target: &'static str,
}

impl Service {
    pub const SSM: Self = Self {
        id: "SSM",
        host: "ssm",
        signing_name: "ssm",
        content_type: "application/x-amz-json-1.1",
        target: "AmazonSSM",
    };
    pub const ECR: Self = Self {
        id: "ECR",
        host: "api.ecr",
        signing_name: "ecr",
        content_type: "application/x-amz-json-1.1",
        target: "AmazonEC2ContainerRegistry_V20150921",
    };
    pub const CLOUD_CONTROL: Self = Self {
        id: "CloudControl",
        host: "cloudcontrolapi",
        signing_name: "cloudcontrolapi",
        content_type: "application/x-amz-json-1.0",
        target: "CloudApiService",
    };
    const EC2: Self = Self {
        id: "EC2",
        host: "ec2",
        signing_name: "ec2",
        content_type: "application/x-www-form-urlencoded",
        target: "",
    };
}

impl Session {
    pub async fn call(&self, service: Service, operation: &'static str, input: Value) -> Result<Value> {
        let answer = self.send(service, operation, input.to_string()).await?;
        serde_json::from_str(&answer).with_context(|| format!("the answer to {operation} is not JSON"))
    }

    /// As [`call`](Self::call), with `None` where the service answers with the error `absent`.
    pub async fn find(
        &self,
        service: Service,
        operation: &'static str,
        input: Value,
        absent: &str,
    ) -> Result<Option<Value>> {
        match self.call(service, operation, input).await {
            Err(error) if error.downcast_ref::<AwsError>().is_some_and(|error| error.code == absent) => {
                Ok(None)
            }
            answer => answer.map(Some),
        }
    }

    pub async fn ssm_value(&self, name: &str) -> Result<Option<String>> {
        let answer =
            self.find(Service::SSM, "GetParameter", json!({"Name": name}), "ParameterNotFound").await?;
        Ok(answer.and_then(|answer| answer["Parameter"]["Value"].as_str().map(str::to_owned)))
    }

    pub async fn availability_zones(&self) -> Result<Vec<String>> {
        let query = "Action=DescribeAvailabilityZones&Version=2016-11-15".to_owned();
        let answer = self.send(Service::EC2, "DescribeAvailabilityZones", query).await?;
        let answer = roxmltree::Document::parse(&answer).context("the list of zones is not XML")?;
        let field = |zone: roxmltree::Node, name: &str| {
            zone.children().find(|child| child.tag_name().name() == name)?.text().map(str::to_owned)
        };
        let available =
            answer.descendants().filter(|zone| field(*zone, "zoneState").as_deref() == Some("available"));
        Ok(available.filter_map(|zone| field(zone, "zoneName")).collect())
    }

    async fn send(&self, service: Service, operation: &'static str, body: String) -> Result<String> {
        let (endpoint, region) = (self.endpoint(service), self.environment.region.clone());
        let url = format!("{}/", endpoint.trim_end_matches('/'));
        let call = Operation::builder()
            .service_name(service.id)
            .operation_name(operation)
            .behavior_version(BehaviorVersion::latest())
            .http_client(self.config.http_client().expect("`Aws::connect` sets it"))
            .endpoint_url(&endpoint)
            .no_auth()
            .standard_retry(self.config.retry_config().unwrap_or(&RetryConfig::standard()))
            .retry_classifier(HttpStatusCodeClassifier::default())
            .retry_classifier(TransientErrorClassifier::<Refusal>::new())
            .timeout_config(self.config.timeout_config().cloned().expect("`Aws::connect` sets it"))
            .serializer(move |identity: Identity| signed(service, operation, &url, &region, &body, &identity))
            .deserializer(read_answer)
            .build();
        let identity = Identity::from(self.credentials.get().await?);
        Ok(patiently(operation, || call.invoke(identity.clone())).await?)
    }

    /// In the SDK's order: the setting for this service, the one for all services, and then AWS's own host.
    fn endpoint(&self, service: Service) -> String {
        let key = ServiceConfigKey::builder()
            .service_id(service.id)
            .env("AWS_ENDPOINT_URL")
            .profile("endpoint_url");
        let key = key.build().expect("all three fields are set");
        let configured = self.config.service_config().and_then(|settings| settings.load_config(key));
        configured.or_else(|| self.config.endpoint_url().map(str::to_owned)).unwrap_or_else(|| {
            let fips = if self.config.use_fips() == Some(true) { "-fips" } else { "" };
            format!(
                "https://{}{fips}.{}.{}",
                service.host,
                self.environment.region,
                self.environment.domain()
            )
        })
    }
}

fn signed(
    service: Service,
    operation: &str,
    url: &str,
    region: &str,
    body: &str,
    identity: &Identity,
) -> Result<HttpRequest, BoxError> {
    let mut request = HttpRequest::new(body.into());
    request.set_method("POST")?;
    request.headers_mut().insert("content-type", service.content_type);
    request.headers_mut().insert("content-length", body.len().to_string());
    if !service.target.is_empty() {
        request.headers_mut().insert("x-amz-target", format!("{}.{operation}", service.target));
    }
    let parameters = SigningParams::builder().identity(identity).region(region).name(service.signing_name);
    let parameters = parameters.time(SystemTime::now()).settings(SigningSettings::default()).build()?.into();
    let signable =
        SignableRequest::new("POST", url, request.headers().iter(), SignableBody::Bytes(body.as_bytes()))?;
    let (signature, _) = sign(signable, &parameters)?.into_parts();
    for (name, value) in signature.headers() {
        request.headers_mut().insert(name.to_owned(), value.to_owned());
    }
    Ok(request)
}

fn read_answer(response: &HttpResponse) -> Result<String, OrchestratorError<Refusal>> {
    let body = String::from_utf8_lossy(response.body().bytes().unwrap_or_default()).into_owned();
    if response.status().is_success() {
        Ok(body)
    } else {
        Err(OrchestratorError::operation(Refusal::read(&body)))
    }
}

#[derive(Debug)]
struct Refusal(ErrorMetadata);

impl Refusal {
    /// EC2 refuses in XML, and the others in JSON.
    fn read(body: &str) -> Self {
        let (json, xml) =
            (serde_json::from_str::<Value>(body).unwrap_or_default(), roxmltree::Document::parse(body));
        let field = |name: &str| {
            let element =
                || xml.as_ref().ok()?.descendants().find(|node| node.tag_name().name() == name)?.text();
            json[name].as_str().or_else(element).map(str::to_owned)
        };
        let code = field("__type").or_else(|| field("Code")).unwrap_or_default();
        let mut details = ErrorMetadata::builder().code(code.rsplit('#').next().unwrap_or_default());
        if let Some(message) = field("message").or_else(|| field("Message")) {
            details = details.message(message);
        }
        Self(details.build())
    }
}

impl ProvideErrorMetadata for Refusal {
    fn meta(&self) -> &ErrorMetadata {
        &self.0
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl std::error::Error for Refusal {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_is_read_from_json_and_from_xml() {
        let json = Refusal::read(r#"{"__type": "com.amazonaws.ssm#ParameterNotFound", "message": "no"}"#);
        assert_eq!((json.code(), json.message()), (Some("ParameterNotFound"), Some("no")));
        let xml = "<Response><Errors><Error><Code>RequestLimitExceeded</Code><Message>slow</Message></Error>\
                   </Errors></Response>";
        let xml = Refusal::read(xml);
        assert_eq!((xml.code(), xml.message()), (Some("RequestLimitExceeded"), Some("slow")));
    }
}
