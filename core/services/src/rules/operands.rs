//! The values of operands: counts, measures and arithmetic.

use std::collections::HashSet;

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::environment::Environment;
use formwork_cfn::term::Term;

use super::subject::RuleSubject;
use super::times::{self, Window};
use crate::certainty::Certainty;
use crate::notation::formula::{BinaryOperation, Formula, Measure, Operand};
use crate::notation::path::ValuePath;
use crate::notation::walk::{Focus, Located, PathValue, Visit};

/// The namespaces whose resources' ARNs are known to name one service, each with that service unless it is the
/// namespace in lower case.
const SERVICES: &str = "ApiGateway ApiGatewayV2=apigateway AppConfig AppSync Athena AutoScaling Backup Batch Bedrock \
    BedrockAgentCore=bedrock-agentcore CertificateManager=acm CloudFront CloudTrail CloudWatch CodeBuild CodeCommit \
    CodeDeploy CodePipeline DocDB=rds DocDBElastic=docdb-elastic DynamoDB EC2 ECR ECS EFS=elasticfilesystem EKS \
    ElastiCache ElasticLoadBalancingV2=elasticloadbalancing Elasticsearch=es Events Glue IAM KMS Kinesis \
    KinesisFirehose=firehose Lambda Logs MSK=kafka AmazonMQ=mq Neptune=rds OpenSearchServerless=aoss \
    OpenSearchService=es Pipes RDS Redshift RedshiftServerless=redshift-serverless S3 SNS SQS SSM \
    SSMIncidents=ssm-incidents SageMaker Scheduler SecretsManager StepFunctions=states WAFv2 Cognito=cognito-idp";

impl<'a> RuleSubject<'_, 'a> {
    pub fn values(&self, operand: &Operand, focus: &Focus<'_, 'a>, visit: Visit<'_, 'a>) {
        let total = match operand {
            Operand::Path(path) => return self.select(path, focus, visit),
            Operand::Measure(measure, path) => {
                return self.select_kind(path, focus, &mut |found| self.measure(*measure, found, visit));
            }
            Operand::Arithmetic(operation, sides) => {
                return self.values(&sides[0], focus, &mut |left| {
                    self.values(&sides[1], focus, &mut |right| {
                        let place = if sides[0].first_path().is_some() { left } else { right };
                        visit(place.with(combined(*operation, as_number(left), as_number(right))));
                    });
                });
            }
            Operand::Number(number) => PathValue::Number(*number),
            Operand::Count(path, filter) => self.count(path, filter.as_deref(), focus),
            Operand::Distinct(path) => self.distinct(path, focus),
            Operand::Fold(operation, of_none, inner) => self
                .fold(*operation, inner, focus)
                .or(of_none.map(PathValue::Number))
                .unwrap_or(PathValue::Unknown),
        };
        match operand.first_path() {
            Some(path) => self.at_list(path, focus, &mut |list| visit(list.with(total))),
            None => visit(focus.here.with(total)),
        }
    }

    fn count(&self, path: &ValuePath, filter: Option<&Formula>, focus: &Focus<'_, 'a>) -> PathValue<'a, 'a> {
        let mut total = PathValue::Number(0.0);
        let mut add = |certainty| {
            total = match (total, certainty) {
                (PathValue::Number(count), Certainty::Yes) => PathValue::Number(count + 1.0),
                (_, Certainty::No) => total,
                _ => PathValue::Unknown,
            }
        };
        match filter {
            Some(filter) => self.each(path, filter, focus, &mut |_, certainty| add(certainty)),
            None => self.select(path, focus, &mut |found| {
                add(match found.value {
                    PathValue::Unknown => Certainty::Maybe,
                    PathValue::Term(term) if term.branches().is_some() => Certainty::Maybe,
                    _ => (!found.is_absent()).into(),
                });
            }),
        }
        total
    }

    /// Counts the distinct values. Two are known to differ only if both are known texts,
    /// or both refer to whole resources.
    fn distinct(&self, path: &ValuePath, focus: &Focus<'_, 'a>) -> PathValue<'a, 'a> {
        let mut texts = HashSet::new();
        let mut resources = HashSet::new();
        let mut other = None;
        self.select(path, focus, &mut |found| match found.value {
            PathValue::Term(Term::Absent) => {}
            PathValue::Term(term) if term.known_text().is_some() => _ = texts.insert(term.clone()),
            PathValue::Term(&Term::Attribute(id, "Ref" | "Arn")) => _ = resources.insert(id),
            PathValue::Resource(_) => _ = resources.insert(self.get(found.owner).id),
            _ => other = Some(PathValue::Unknown),
        });
        let is_mixed = !texts.is_empty() && !resources.is_empty();
        other.unwrap_or(if is_mixed {
            PathValue::Unknown
        } else {
            PathValue::Number((texts.len() + resources.len()) as f64)
        })
    }

    /// `None` if no value is set.
    fn fold(
        &self,
        operation: BinaryOperation,
        operand: &Operand,
        focus: &Focus<'_, 'a>,
    ) -> Option<PathValue<'a, 'a>> {
        let mut total = None;
        let mut add = |found: Located<'_, 'a>| {
            if !found.is_absent() {
                total = Some(
                    total.map_or(as_number(found), |total| combined(operation, total, as_number(found))),
                );
            }
        };
        match operand {
            Operand::Measure(measure, path) => self.select(path, focus, &mut |found| {
                if !found.is_absent() {
                    self.measure(*measure, found, &mut add);
                }
            }),
            _ => self.values(operand, focus, &mut add),
        }
        total
    }

    fn measure(&self, measure: Measure, found: Located<'_, 'a>, visit: Visit<'_, 'a>) {
        let term = match found.value {
            PathValue::Term(term) => term,
            _ => &Term::Absent,
        };
        let mut visit_text = |text: Option<String>| match text {
            Some(text) => visit(found.with(PathValue::Term(&Term::Text(text.into())))),
            None => visit(found.with(PathValue::Unknown)),
        };
        let text = term.known_text();
        let number = match measure {
            Measure::Region => return visit_text(self.region(found)),
            Measure::Account => return visit_text(self.account(found)),
            Measure::Partition => return visit_text(self.partition(found)),
            Measure::Service => return visit_text(self.service(term)),
            Measure::Length => text.map(|text| text.chars().count() as f64),
            Measure::Bytes => text.map(|text| text.len() as f64),
            Measure::Size => matches!(term, Term::Map(_)).then(|| {
                let known = |value: &Term| known_pieces(value).map(str::len).sum::<usize>();
                term.entries().iter().map(|(key, value)| key.len() + known(value)).sum::<usize>() as f64
            }),
            Measure::JsonLength => self.json(term).map(|json| json_length(&json) as f64),
            Measure::PrefixLength => text.and_then(prefix_length).map(f64::from),
            Measure::Minutes => text.and_then(Window::parse).map(|window| window.length.into()),
            Measure::Time => text.and_then(times::timestamp),
        };
        visit(found.with(number.map_or(PathValue::Unknown, PathValue::Number)));
    }

    /// The environment of a resource, or of the one whose ARN the value is.
    fn environment_of(&self, found: Located<'_, 'a>) -> Option<&Environment> {
        match found.value {
            PathValue::Resource(_) => Some(self.context.resources.get(found.owner).environment()),
            PathValue::Term(&Term::Attribute(id, attribute)) if self.is_arn(id, attribute) == Some(true) => {
                Some(self.get(id).environment())
            }
            _ => None,
        }
    }

    /// The region of a resource, an ARN or an availability zone. The rules speak only of the commercial partition.
    fn region(&self, found: Located<'_, 'a>) -> Option<String> {
        let region = match (self.environment_of(found), found.value) {
            (Some(environment), _) => environment.region.clone()?,
            (_, PathValue::Term(term)) => {
                let text = spelled(term);
                let named = match text.strip_prefix("arn:") {
                    Some(rest) => rest.split(':').nth(2),
                    None if text.contains(".dkr.ecr.") => text.split('.').nth(3),
                    None => text.strip_suffix(|last: char| last.is_ascii_lowercase()),
                };
                let is_region = |name: &&str| {
                    name.split('-').count() == 3 && name.ends_with(|last: char| last.is_ascii_digit())
                };
                named.filter(is_region).filter(|name| !name.contains('?'))?.to_owned()
            }
            _ => return None,
        };
        let environment = Environment { account: None, region: Some(region) };
        if environment.partition_mark().is_none() { environment.region } else { None }
    }

    fn account(&self, found: Located<'_, 'a>) -> Option<String> {
        match (self.environment_of(found), found.value) {
            (Some(environment), _) => environment.account.clone(),
            (_, PathValue::Term(term)) => arn_field(term, 4).filter(|account| account.parse::<u64>().is_ok()),
            _ => None,
        }
    }

    fn partition(&self, found: Located<'_, 'a>) -> Option<String> {
        match (self.environment_of(found), found.value) {
            (Some(environment), _) => match environment.partition_mark() {
                None => environment.region.as_ref().map(|_| "aws".to_owned()),
                Some(mark @ ("cn-" | "us-gov-")) => Some(format!("aws-{}", mark.trim_end_matches('-'))),
                Some(_) => None,
            },
            (_, PathValue::Term(term)) => arn_field(term, 1),
            _ => None,
        }
    }

    fn service(&self, term: &Term<'a>) -> Option<String> {
        match *term {
            Term::Attribute(id, attribute) => {
                let mut known = self.context.services.borrow_mut();
                let key = (self.get(id).type_name(), attribute);
                known.entry(key).or_insert_with(|| self.service_of_attribute(id, attribute)).clone()
            }
            _ => arn_field(term, 2),
        }
    }

    fn service_of_attribute(&self, id: ElementId, attribute: &str) -> Option<String> {
        let (namespace, name) = self.get(id).type_name().strip_prefix("AWS::")?.split_once("::")?;
        // An attribute with one of these words, such as a database's `MasterUserSecret.SecretArn`,
        // is the ARN of something else.
        let is_foreign = |word: &&str| attribute.contains(word) && !name.contains(word);
        let is_arn = self.is_arn(id, attribute).unwrap_or(attribute.ends_with("Arn"));
        if !is_arn || ["Role", "Secret", "Key", "Certificate", "Log", "."].iter().any(is_foreign) {
            return None;
        }
        let mut services = SERVICES.split(' ').map(|entry| entry.split_once('=').unwrap_or((entry, entry)));
        services.find(|(known, _)| *known == namespace).map(|(_, service)| service.to_ascii_lowercase())
    }
}

fn as_number<'a>(found: Located<'_, 'a>) -> PathValue<'a, 'a> {
    found.number().map_or(PathValue::Unknown, PathValue::Number)
}

fn combined<'a>(
    operation: BinaryOperation,
    left: PathValue<'a, 'a>,
    right: PathValue<'a, 'a>,
) -> PathValue<'a, 'a> {
    match (left, right) {
        (PathValue::Number(left), PathValue::Number(right)) => Some(operation(left, right))
            .filter(|result| result.is_finite())
            .map_or(PathValue::Unknown, PathValue::Number),
        _ => PathValue::Unknown,
    }
}

fn known_pieces<'t>(term: &'t Term) -> impl Iterator<Item = &'t str> {
    term.pieces().iter().filter_map(Term::known_text)
}

/// The text, with `?` for each piece that only a deployment knows.
fn spelled(term: &Term) -> String {
    term.pieces().iter().map(|piece| piece.known_text().unwrap_or("?")).collected()
}

/// A field of an ARN, counted from 0, if it is known and not empty.
fn arn_field(term: &Term, index: usize) -> Option<String> {
    let text = Some(spelled(term)).filter(|text| text.starts_with("arn:"))?;
    text.split(':')
        .nth(index)
        .filter(|field| !field.is_empty() && !field.contains(['?', '$']))
        .map(str::to_owned)
}

fn prefix_length(range: &str) -> Option<u8> {
    let (address, length) = range.split_once('/')?;
    let most = if address.parse::<std::net::IpAddr>().ok()?.is_ipv4() { 32 } else { 128 };
    length.parse().ok().filter(|length| *length <= most)
}

/// The least length of a value as JSON.
/// What only a deployment knows counts as nothing, and so do quotes that a scalar may not need.
fn json_length(term: &Term) -> usize {
    let enclosed = |members: usize| members.max(1) + 1;
    match term {
        Term::Map(entries) => {
            enclosed(entries.iter().map(|(key, value)| key.len() + 4 + json_length(value)).sum())
        }
        Term::List(items) => {
            let certain = items.iter().filter(|item| item.branches().is_none());
            enclosed(certain.map(|item| json_length(item) + 1).sum())
        }
        Term::Text(text) if matches!(&**text, "true" | "false") || text.parse::<f64>().is_ok() => text.len(),
        Term::Text(_) | Term::Concat(_) => {
            2 + known_pieces(term).map(|text| text.chars().count()).sum::<usize>()
        }
        _ => 0,
    }
}
