//! The answer that CloudFormation waits for.

use std::time::Duration;

use serde_json::{Map, Value, json};

use crate::host::Host;
use crate::model::{self, Table};
use crate::{Code, Error, Result, paths};

const LONGEST: usize = 4096;
const TRIES: u32 = 5;

fn envelope(event: &Value, status: &str, physical_id: &str) -> Value {
    json!({
        "Status": status,
        "PhysicalResourceId": physical_id,
        "StackId": event["StackId"],
        "RequestId": event["RequestId"],
        "LogicalResourceId": event["LogicalResourceId"],
    })
}

/// Fails if the attributes do not fit.
pub(super) fn success(event: &Value, physical_id: &str, table: &Table, model: &Value) -> Result<String> {
    let readable = table.readable(model);
    let member =
        |name: &&str| Some(((*name).to_owned(), paths::stringified(model::attribute(&readable, name)?)));
    let mut reply = envelope(event, "SUCCESS", physical_id);
    reply["Data"] = table.attributes.iter().filter_map(member).collect::<Map<_, _>>().into();
    reply["NoEcho"] = table.no_echo.into();
    let body = reply.to_string();
    if body.len() > LONGEST {
        let message = format!(
            "with its attributes the reply has {} bytes, and CloudFormation takes {LONGEST}",
            body.len()
        );
        return Err(Error::new(Code::InternalFailure, message));
    }
    Ok(body)
}

/// The reason is cut to fit.
pub(super) fn failure(event: &Value, physical_id: &str, reason: &str) -> String {
    const CUT: &str = "...";
    let mut reply = envelope(event, "FAILED", physical_id);
    reply["Reason"] = CUT.into();
    let mut room = LONGEST.saturating_sub(reply.to_string().len());
    let fits = |character: &char| {
        let escaped = Value::from(character.to_string()).to_string().len() - "\"\"".len();
        room.checked_sub(escaped).map(|left| room = left).is_some()
    };
    let kept: String = reason.chars().take_while(fits).collect();
    reply["Reason"] = if kept.len() < reason.len() { kept + CUT } else { kept }.into();
    reply.to_string()
}

pub(super) fn send(host: &dyn Host, url: &str, body: &str) -> Result<(), String> {
    let mut outcome = host.reply(url, body);
    for retry in 1..TRIES {
        if outcome.is_err() {
            host.sleep(Duration::from_millis(100 << retry));
            outcome = host.reply(url, body);
        }
    }
    outcome.map_err(|cause| format!("the reply to CloudFormation failed {TRIES} times: {cause}"))
}
