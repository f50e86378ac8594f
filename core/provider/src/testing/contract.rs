//! The registry's contract: what each handler must do.

use serde_json::Value;

use super::cloud::{Answer, Cloud};
use super::compare::shortfall;
use super::{Rule, Samples, Scenario, Violation};
use crate::model::attribute;
use crate::paths;

pub(super) const SCENARIOS: &[Scenario] = &[
    ("create, read and list", create),
    ("update", update),
    ("delete, and then each handler again", delete),
    ("delete with a snapshot", snapshot),
];

pub(super) fn succeeded(what: &str, answer: Answer) -> Result<Answer, Violation> {
    Rule::Succeeds.require(answer.is_success(), || format!("{what} {}", answer.told()))?;
    Ok(answer)
}

fn create(cloud: &Cloud, samples: &Samples) -> Result<(), Violation> {
    let created = succeeded("create", cloud.create(&samples.first))?;
    check_result(cloud, samples, "create", &samples.first, created.model())?;
    check_list(cloud, created.model(), true)
}

fn update(cloud: &Cloud, samples: &Samples) -> Result<(), Violation> {
    let Some(desired) = &samples.updated else { return Ok(()) };
    let created = succeeded("create", cloud.create(&samples.first))?;
    let updated =
        succeeded("update", cloud.operate(&cloud.update_event(created.model(), &samples.first, desired)))?;
    check_result(cloud, samples, "update", desired, updated.model())?;
    check_list(cloud, created.model(), true)
}

fn delete(cloud: &Cloud, samples: &Samples) -> Result<(), Violation> {
    let first = &samples.first;
    let created = succeeded("create", cloud.create(first))?;
    let model = created.model();
    succeeded("delete", cloud.delete(model))?;
    let is_not_found = |handler: &str, answer: Answer| {
        Rule::NotFound.require(answer.failed_with("NotFound"), || format!("{handler} {}", answer.told()))
    };
    let read = cloud.read(model);
    Rule::Deletes.require(!read.is_success(), || "read still finds it".to_owned())?;
    is_not_found("read", read)?;
    check_list(cloud, model, false)?;
    if let Some(desired) = &samples.updated {
        is_not_found("update", cloud.operate(&cloud.update_event(model, first, desired)))?;
    }
    is_not_found("delete", cloud.delete(model))?;
    succeeded("create after delete", cloud.create(first)).map(drop)
}

fn snapshot(cloud: &Cloud, samples: &Samples) -> Result<(), Violation> {
    if !cloud.table.has_snapshots {
        return Ok(());
    }
    let created = succeeded("create", cloud.create(&samples.first))?;
    let mut event = cloud.delete_event(created.model());
    event["snapshotRequested"] = true.into();
    succeeded("the snapshot and the delete", cloud.operate(&event))?;
    Rule::Deletes.require(!cloud.read(created.model()).is_success(), || "read still finds it".to_owned())
}

/// Checks what create or update returned, and that read agrees.
fn check_result(
    cloud: &Cloud,
    samples: &Samples,
    handler: &str,
    desired: &Value,
    model: &Value,
) -> Result<(), Violation> {
    let table = &cloud.table;
    let read = succeeded(&format!("read after {handler}"), cloud.read(model))?;
    let wanted = paths::without(&table.readable(desired), table.read_only);
    let secrets =
        table.write_only.iter().flat_map(|path| paths::all(desired, path)).filter_map(Value::as_str);
    let is_public = |secret: &str| paths::scalars(&wanted).iter().any(|text| text.contains(secret));
    let secrets: Vec<_> =
        secrets.filter(|secret| secret.len() >= 8 && !is_public(secret) && !table.no_echo).collect();

    for (handler, model) in [(handler, model), ("read", read.model())] {
        if let Some(shortfall) = shortfall(&wanted, model) {
            return Err(Rule::AppliesProperties.broken(format!("in what {handler} returned, {shortfall}")));
        }
        let has_secret =
            paths::scalars(model).iter().any(|text| secrets.iter().any(|secret| text.contains(secret)));
        Rule::KeepsSecrets.require(!has_secret, || format!("what {handler} returned holds one"))?;
        for name in
            table.attributes.iter().filter(|name| !samples.optional_attributes.iter().any(|n| n == *name))
        {
            let is_given = attribute(model, name).is_some_and(|value| value != "");
            Rule::GivesAttributes.require(is_given, || format!("{handler} did not return `{name}`"))?;
        }
    }
    for name in table.attributes {
        let [returned, read] =
            [model, read.model()].map(|model| attribute(model, name).unwrap_or(&Value::Null));
        Rule::GivesAttributes.require(returned == read, || {
            format!("`{name}` is {returned} from {handler}, and {read} from read")
        })?;
    }
    Ok(())
}

fn check_list(cloud: &Cloud, model: &Value, exists: bool) -> Result<(), Violation> {
    let Some(ids) = cloud.list().map_err(|detail| Rule::Lists.broken(detail))? else { return Ok(()) };
    let count = ids.iter().filter(|id| cloud.table.is_same_resource(id, model)).count();
    let state = if exists { "exists" } else { "was deleted" };
    Rule::Lists.require(count == usize::from(exists), || {
        format!("{} {state}, and is listed {count} times", cloud.identifier(model))
    })
}
