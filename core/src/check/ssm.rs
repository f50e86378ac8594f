//! The rules of Parameter Store, which its schema does not state.

use super::{Checker, known_property};
use crate::cfn::expr::Expr;
use crate::construct::ids::ElementId;
use crate::diagnostic::wording::abridged;
use crate::{Check, Problem};

const LONGEST_ARN: usize = 1011;
const MOST_LEVELS: usize = 15;

pub(super) fn resource(checker: &mut Checker, element: ElementId) {
    let (model, evaluator) = (checker.model, checker.evaluator);
    let placed = &model[element];
    if placed.type_name() != Some("AWS::SSM::Parameter") {
        return;
    }
    let mut refuse = |key, cause: String, help| {
        checker.report(element, key, Problem::found(Check::SSM_PARAMETER, cause).help(help))
    };
    if let Some(name) = known_property(model, evaluator, element, "Name") {
        let region = model[model.stack_of(element)].environment.region.as_deref();
        if let Some(rule) = broken_rule(&name, region) {
            refuse("Name", format!("{} cannot name an SSM parameter", abridged(&name)), rule);
        }
    }
    if placed.property("Type").and_then(Expr::as_str) == Some("SecureString") {
        refuse(
            "Type",
            "CloudFormation cannot create a SecureString".to_owned(),
            "use a secret in Secrets Manager",
        );
    }
    if let Some(value) = known_property(model, evaluator, element, "Value") {
        let is_standard = placed.property("Tier").is_none_or(|tier| tier.as_str() == Some("Standard"));
        let (longest, help) =
            if is_standard { (4096, "set `Tier` to `Advanced`") } else { (8192, "keep it in S3") };
        if value.len() > longest {
            refuse("Value", format!("an SSM parameter of this tier holds at most {longest} bytes"), help);
        } else if value.split_once("{{").is_some_and(|(_, rest)| rest.contains("}}")) {
            refuse(
                "Value",
                "an SSM parameter cannot hold `{{...}}`".to_owned(),
                "use other marks, or encode the value",
            );
        }
    }
}

fn broken_rule(name: &str, region: Option<&str>) -> Option<&'static str> {
    let relative = name.strip_prefix('/').unwrap_or(name);
    let arn_prefix = "arn:aws:ssm::111111111111:parameter/".len() + region.unwrap_or("us-east-1").len();
    if relative.is_empty()
        || !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.-/".contains(&byte))
    {
        Some("a name has only letters, digits and `_.-/`")
    } else if relative
        .get(..3)
        .is_some_and(|start| ["aws", "ssm"].iter().any(|word| start.eq_ignore_ascii_case(word)))
    {
        Some("names that begin with `aws` or `ssm` are reserved")
    } else if name.contains('/') && !name.starts_with('/') {
        Some("a name with a `/` in it starts with one")
    } else if relative.split('/').count() > MOST_LEVELS {
        Some("a name has at most 15 levels")
    } else if arn_prefix + relative.len() > LONGEST_ARN {
        Some("a parameter's ARN has at most 1,011 characters")
    } else {
        None
    }
}
