//! Follows access to a resource on to the key that encrypts it.

use formwork::{Deferred, Json, Token, json, pseudo, text};
use formwork_cfn::collecting::Collected;
use formwork_tables::{ITSELF, KeyUse};

use super::permit::{Permit, covers, members, values};
use super::resource_policy::{self, Admission, Who, names};
use super::tables::{dotted, target_type};
use super::{Any, OUT_OF_REACH, ServicePrincipal, account_of, region_of, sole_referent};

enum Key {
    /// A key with a handle, which may be that of an outside resource.
    InApp(Any),
    ManagedByAws,
    /// An id, an alias, or the ARN of either.
    Named(String),
    /// Known only at deployment.
    Unknown,
}

/// It has a key in each region.
const GLOBAL_TABLE: &str = "AWS::DynamoDB::GlobalTable";

/// The resource that a permit is about, and what the permit needs of its key.
fn needed(app: &Deferred<'_>, permit: &Permit) -> Option<(Any, &'static [&'static str])> {
    let owner = sole_referent(app, &permit.resource)?;
    let rows = KeyUse::of(
        target_type(app, &owner).filter(|ty| ty.key.is_some() || ty.type_name == GLOBAL_TABLE)?.kind,
    );
    let widest = rows.rev().find(|row| row.actions.iter().any(|action| permit.covers(action)))?;
    Some((owner, widest.grants))
}

fn key_of(app: &Deferred<'_>, owner: &Any) -> Option<Key> {
    let ty = target_type(app, owner)?;
    match app.property(owner, dotted(ty.key?)) {
        Some(value) => Some(key_in(app, &value)),
        None if app.is_outside(owner) => None,
        None => (ty.default_key_if == Some(ITSELF)).then_some(Key::ManagedByAws),
    }
}

fn tokens(actions: &[&'static str]) -> Vec<Token<Json>> {
    actions.iter().map(|&action| Token::new(action)).collected()
}

/// What the ARN of a key or an alias beside `owner` starts with.
fn kms_beside(app: &Deferred<'_>, owner: &Any) -> Token<String> {
    text!("arn:{}:kms:{}:{}:", pseudo::partition(), region_of(app, owner), account_of(app, owner))
}

/// Replaces a bucket's bare key id or alias with the ARN. S3 looks for a bare one in the caller's account,
/// which fails for another account or a service. From the S3 API Reference, `ServerSideEncryptionByDefault`.
fn qualify_key_of_bucket(app: &mut Deferred<'_>, bucket: &Any) {
    let ty = target_type(app, bucket).filter(|ty| ty.kind == "bucket" && !app.is_outside(bucket));
    let Some(path) = ty.and_then(|ty| ty.key).map(dotted) else { return };
    let Some(given) = app.property(bucket, path.as_str()) else { return };
    let given_as = |attribute: Token<String>| attribute.to_unresolved() == given.to_unresolved();
    let is_bare = |at: Any| given_as(at.reference()) || given_as(at.get_att("KeyId"));
    let arn = match key_in(app, &given) {
        Key::InApp(key) if sole_referent(app, &given).is_some_and(is_bare) => key.get_att::<String>("Arn"),
        Key::Named(name) if name.starts_with("alias/") => text!("{}{name}", kms_beside(app, bucket)),
        Key::Named(name) if !name.starts_with("arn:") && !name.contains("{{") => {
            text!("{}key/{name}", kms_beside(app, bucket))
        }
        _ => return,
    };
    app.set(bucket, path, arn);
}

/// EventBridge uses the key of a bus in its own name. The actions are those that aws-cdk-lib 2.278 gives it.
pub(crate) fn admit_to_key_of_bus(app: &mut Deferred<'_>, bus: &Any) {
    if app.type_name(bus) == Some("AWS::Events::EventBus")
        && let Some(Key::InApp(key)) = key_of(app, bus)
    {
        let actions = tokens(&["kms:Decrypt", "kms:DescribeKey", "kms:GenerateDataKey"]);
        let permit = Permit { actions, resource: Token::new("*"), condition: None };
        let service = ServicePrincipal::acting_for("events.amazonaws.com", bus.get_att::<String>("Arn"));
        resource_policy::admit(app, &key, Admission { who: Who::Service(service), permit, waiter: None });
    }
}

fn key_in(app: &Deferred<'_>, value: &Token<Json>) -> Key {
    let mut referent = sole_referent(app, value);
    if let Some(alias) = referent.take_if(|found| app.type_name(found) == Some("AWS::KMS::Alias")) {
        referent = app.property(&alias, "TargetKeyId").and_then(|target| sole_referent(app, &target));
    }
    match (referent, value.as_str()) {
        (Some(key), _) if app.type_name(&key) == Some("AWS::KMS::Key") => Key::InApp(key),
        (_, Some(name)) if name.contains("alias/aws/") => Key::ManagedByAws,
        (_, Some(name)) => Key::Named(name.to_owned()),
        _ => Key::Unknown,
    }
}

/// A dead letter stays encrypted with the key of the queue that it came from. So whoever receives it needs the keys
/// that receiving from those queues would take.
pub(super) fn on_sources_of_dead_letters(app: &mut Deferred<'_>, permit: &Permit) -> Vec<Permit> {
    const RECEIVE: &str = "sqs:ReceiveMessage";
    let Some(failed) = sole_referent(app, &permit.resource).filter(|_| permit.covers(RECEIVE)) else {
        return Vec::new();
    };
    let mut sources = app.users(&failed, "AWS::SQS::Queue");
    sources.retain(|source| names(app, source, "RedrivePolicy", &failed));
    let receiving = |source: &Any| Permit {
        actions: vec![Token::new(RECEIVE)],
        resource: source.reference().cast(),
        condition: None,
    };
    sources.iter().map(receiving).collected()
}

/// What an identity needs on the key, to make use of a permit.
pub(super) fn for_identity(app: &mut Deferred<'_>, identity: &Any, permit: &Permit) -> Option<Permit> {
    let (owner, actions) = needed(app, permit)?;
    admit_to_key_of_bus(app, &owner);
    if app.account(&owner) != app.account(identity) {
        qualify_key_of_bucket(app, &owner);
    }
    #[cfg(feature = "dynamodb")]
    if app.type_name(&owner) == Some(GLOBAL_TABLE) {
        let (key, region) = key_of_replica(app, &owner, &permit.resource)?;
        let keys = text!("arn:{}:kms:{region}:{}:key/", pseudo::partition(), account_of(app, &owner));
        return on_key(app, identity, &owner, (key, keys), actions);
    }
    on_key_of(app, identity, &owner, actions)
}

/// The key and the region of the replica that an ARN is of. An attribute is of the replica in the table's own stack.
#[cfg(feature = "dynamodb")]
fn key_of_replica(app: &Deferred<'_>, table: &Any, arn: &Token<Json>) -> Option<(Key, Token<String>)> {
    let spelt = |value: &Token<Json>| value.text_with(|pseudo| pseudo.unwrap_or("?").replace("::", ""));
    let here = spelt(&pseudo::region().cast());
    let written = spelt(arn).split(':').nth(3).map(str::to_owned);
    let region = written.or(app.region(table).map(str::to_owned)).unwrap_or(here.clone());
    let count = app.property(table, "Replicas").map(values)?.len();
    let of = |position: usize, path: &str| app.property(table, format!("Replicas.{position}.{path}"));
    let key = |position| of(position, "SSESpecification.KMSMasterKeyId");
    let is_there = |position: &usize| {
        let named = of(*position, "Region").as_ref().map(spelt).filter(|named| named != "?");
        let is_own = named.as_ref() == Some(&here) && app.region(table) == Some(&region);
        count == 1 || is_own || named.as_ref() == Some(&region)
    };
    match (0..count).find(is_there) {
        Some(position) => Some((key_in(app, &key(position)?), of(position, "Region")?.cast())),
        None => (0..count).find_map(key).map(|_| (Key::Unknown, pseudo::region())),
    }
}

/// The permit for an identity to do this with the key that encrypts `owner`, if it needs one.
pub(super) fn on_key_of(
    app: &mut Deferred<'_>,
    identity: &Any,
    owner: &Any,
    actions: &[&'static str],
) -> Option<Permit> {
    let key = (key_of(app, owner)?, text!("{}key/", kms_beside(app, owner)));
    on_key(app, identity, owner, key, actions)
}

/// `keys` is what the ARN of a key that is named by its id starts with.
fn on_key(
    app: &mut Deferred<'_>,
    identity: &Any,
    owner: &Any,
    (key, keys): (Key, Token<String>),
    actions: &[&'static str],
) -> Option<Permit> {
    let path = app.path(owner);
    let is_near = app.account(owner) == app.account(identity);
    let (resource, condition) = match key {
        Key::InApp(key) => (key.get_att::<String>("Arn"), None),
        Key::ManagedByAws if is_near => return None,
        Key::ManagedByAws => {
            let cause = format!("`{path}` has a key that AWS manages, which no other account can use");
            app.report(OUT_OF_REACH, cause, "encrypt it with a `kms::Key` of the app");
            return None;
        }
        // IAM does not take an alias as a statement's resource, so a condition tests the alias.
        Key::Named(name) => match name.split_once("alias/") {
            Some((arn_start, alias)) => {
                let keys = if arn_start.is_empty() { keys } else { text!("{arn_start}key/") };
                let test = json!({ "ForAnyValue:StringEquals": { "kms:ResourceAliases": format!("alias/{alias}") } });
                (text!("{keys}*"), Some(test))
            }
            None if name.starts_with("arn:") => (Token::new(name), None),
            None => (text!("{keys}{name}"), None),
        },
        Key::Unknown => {
            let cause =
                format!("the key of `{path}` is known only at deployment, so no access to it was given");
            app.report(
                OUT_OF_REACH,
                cause,
                format!("allow {actions:?} on the key's ARN, and acknowledge this"),
            );
            return None;
        }
    };
    Some(Permit { actions: tokens(actions), resource: resource.cast(), condition })
}

/// The key whose policy must admit a service for it to use a permit,
/// and the permit that it needs on that key.
pub(super) fn for_service(app: &mut Deferred<'_>, service: &str, permit: &Permit) -> Option<(Any, Permit)> {
    let (owner, actions) = needed(app, permit)?;
    admit_to_key_of_bus(app, &owner);
    qualify_key_of_bucket(app, &owner);
    let path = app.path(&owner);
    let (cause, help) = match key_of(app, &owner)? {
        Key::InApp(key) => {
            return Some((
                key,
                Permit { actions: tokens(actions), resource: Token::new("*"), condition: None },
            ));
        }
        Key::ManagedByAws => (
            format!("`{path}` has a key that AWS manages, which `{service}` cannot use"),
            "encrypt it with a `kms::Key` of the app".to_owned(),
        ),
        Key::Named(_) | Key::Unknown => (
            format!("the key of `{path}` is not in the app, so `{service}` was not added to its policy"),
            format!("allow it {actions:?} where the key is defined, and acknowledge this"),
        ),
    };
    app.report(OUT_OF_REACH, cause, help);
    None
}

/// Whether this is a key whose policy may not delegate every action to IAM, as the default policy does.
pub(super) fn is_closed(app: &Deferred<'_>, resource: &Any) -> bool {
    if app.type_name(resource) != Some("AWS::KMS::Key") || app.property(resource, "KeyPolicy").is_none() {
        return false;
    }
    let delegates = |statement: &Token<Json>| {
        let statement = members(statement)?;
        let allows_all = statement.get("Effect")?.as_str() == Some("Allow")
            && !statement.contains_key("Condition")
            && values(statement.get("Action")?.clone()).iter().any(allows_every_call);
        let principals = values(members(statement.get("Principal")?)?.remove("AWS")?);
        Some(allows_all && principals.iter().any(|principal| is_account_of(app, resource, principal)))
    };
    let statements = app.property(resource, "KeyPolicy.Statement").map(values).unwrap_or_default();
    !statements.iter().any(|statement| delegates(statement) == Some(true))
}

/// Whether the pattern covers every KMS action. Only one such as `kms:*` covers the made-up action `kms:0`.
fn allows_every_call(pattern: &Token<Json>) -> bool {
    covers(pattern, "kms:0")
}

/// Whether a principal is the account that holds `resource`, by its number or as its root.
fn is_account_of(app: &Deferred<'_>, resource: &Any, principal: &Token<Json>) -> bool {
    let account = app.account(resource).unwrap_or("account");
    let text =
        principal.text_with(|pseudo| if pseudo == Some("AWS::AccountId") { account } else { "?" }.to_owned());
    text == account || text.ends_with(&format!(":iam::{account}:root"))
}
