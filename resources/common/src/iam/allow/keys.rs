//! Follows access to a resource on to the key that encrypts it.

use formwork::{Deferred, Json, Token, json, pseudo, text};

use super::permit::{Permit, members, values};
use super::resource_policy::names;
use super::{Any, OUT_OF_REACH, account_of, region_of, sole_referent};

const READ: &[&str] = &["kms:Decrypt"];
const WRITE: &[&str] = &["kms:Decrypt", "kms:GenerateDataKey"];
/// The Amazon SNS Developer Guide asks this of services, and CDK of every publisher.
const PUBLISH: &[&str] = &["kms:Decrypt", "kms:GenerateDataKey*"];

/// A type whose callers need its key.
struct Encrypted {
    type_name: &'static str,
    key: &'static str,
    /// The calls that use the key, and for what.
    calls: &'static [(&'static [&'static str], &'static [&'static str])],
}

/// From each service's guide to key management, and the grants of aws-cdk-lib 2.278. The others with a key, such as a
/// log group or a repository, use it in their own name.
const ENCRYPTED: &[Encrypted] = &[
    Encrypted {
        type_name: "AWS::DynamoDB::Table",
        key: "SSESpecification.KMSMasterKeyId",
        calls: &[(
            &[
                "dynamodb:BatchGetItem",
                "dynamodb:BatchWriteItem",
                "dynamodb:DeleteItem",
                "dynamodb:GetItem",
                "dynamodb:GetRecords",
                "dynamodb:PutItem",
                "dynamodb:Query",
                "dynamodb:Scan",
                "dynamodb:UpdateItem",
            ],
            READ,
        )],
    },
    Encrypted {
        type_name: "AWS::Events::EventBus",
        key: "KmsKeyIdentifier",
        calls: &[(&["events:PutEvents"], READ)],
    },
    Encrypted {
        type_name: "AWS::Kinesis::Stream",
        key: "StreamEncryption.KeyId",
        calls: &[(&["kinesis:GetRecords"], READ), (&["kinesis:PutRecord", "kinesis:PutRecords"], WRITE)],
    },
    Encrypted {
        type_name: "AWS::S3::Bucket",
        key: "BucketEncryption.ServerSideEncryptionConfiguration.0.ServerSideEncryptionByDefault.KMSMasterKeyID",
        calls: &[(&["s3:GetObject", "s3:GetObjectVersion"], READ), (&["s3:PutObject"], WRITE)],
    },
    Encrypted { type_name: "AWS::SNS::Topic", key: "KmsMasterKeyId", calls: &[(&["sns:Publish"], PUBLISH)] },
    Encrypted {
        type_name: "AWS::SQS::Queue",
        key: "KmsMasterKeyId",
        calls: &[(&["sqs:ReceiveMessage"], READ), (&["sqs:SendMessage"], WRITE)],
    },
    Encrypted {
        type_name: "AWS::SecretsManager::Secret",
        key: "KmsKeyId",
        calls: &[(&["secretsmanager:GetSecretValue"], READ), (&["secretsmanager:PutSecretValue"], WRITE)],
    },
    Encrypted {
        type_name: "AWS::StepFunctions::StateMachine",
        key: "EncryptionConfiguration.KmsKeyId",
        calls: &[(&["states:StartSyncExecution"], READ)],
    },
];

enum Key {
    InApp(Any),
    ManagedByAws,
    /// An id, an alias, or the ARN of either.
    Named(String),
    /// Known only at deployment.
    Unknown,
}

/// The resource that a permit is about, its key, and what the permit needs of that.
fn needed(app: &Deferred<'_>, permit: &Permit) -> Option<(Any, Key, Vec<Token<Json>>)> {
    let owner = sole_referent(app, &permit.resource)?;
    let encrypted = ENCRYPTED.iter().find(|known| app.type_name(&owner) == Some(known.type_name))?;
    let used = encrypted.calls.iter().filter(|(calls, _)| calls.iter().any(|call| permit.covers(call)));
    // A later row asks for all that an earlier one does.
    let actions =
        used.map(|(_, actions)| actions).next_back()?.iter().map(|&action| Token::new(action)).collect();
    let key = match app.property(&owner, encrypted.key) {
        Some(value) => key_in(app, &value),
        None if encrypted.type_name == "AWS::SecretsManager::Secret" => Key::ManagedByAws,
        None => return None,
    };
    Some((owner, key, actions))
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
    sources.iter().map(receiving).collect()
}

/// What an identity needs on the key, to make use of a permit.
pub(super) fn for_identity(app: &mut Deferred<'_>, identity: &Any, permit: &Permit) -> Option<Permit> {
    let (owner, key, actions) = needed(app, permit)?;
    let (path, is_near) = (app.path(&owner), app.account(&owner) == app.account(identity));
    let keys =
        text!("arn:{}:kms:{}:{}:key/", pseudo::partition(), region_of(app, &owner), account_of(app, &owner));
    let (resource, condition) = match key {
        Key::InApp(key) => (key.get_att::<String>("Arn"), None),
        Key::ManagedByAws if is_near => return None,
        Key::ManagedByAws => {
            let cause = format!("`{path}` has a key that AWS manages, which no other account can use");
            app.report(OUT_OF_REACH, cause, "encrypt it with a `kms::Key` of the app");
            return None;
        }
        // IAM takes no alias for a resource.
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
    Some(Permit { actions, resource: resource.cast(), condition })
}

/// The key that a service must be admitted to, to make use of a permit, and for what.
pub(super) fn for_service(app: &mut Deferred<'_>, service: &str, permit: &Permit) -> Option<(Any, Permit)> {
    let (owner, key, actions) = needed(app, permit)?;
    let path = app.path(&owner);
    let (cause, help) = match key {
        Key::InApp(key) => {
            return Some((key, Permit { actions, resource: Token::new("*"), condition: None }));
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

/// Whether this is a key whose policy may not leave it to IAM to allow everything, as the default policy does.
pub(super) fn is_closed(app: &Deferred<'_>, resource: &Any) -> bool {
    if app.type_name(resource) != Some("AWS::KMS::Key") || app.property(resource, "KeyPolicy").is_none() {
        return false;
    }
    let delegates = |statement: &Token<Json>| {
        let statement = members(statement)?;
        let allows_all = statement.get("Effect")?.as_str() == Some("Allow")
            && !statement.contains_key("Condition")
            && values(statement.get("Action")?.clone()).iter().any(|action| action.as_str() == Some("kms:*"));
        let principals = format!("{:?}", statement.get("Principal")?);
        let own_account = app.account(resource).is_some_and(|account| principals.contains(account));
        Some(
            allows_all
                && principals.contains(":root")
                && (own_account || principals.contains("AWS::AccountId")),
        )
    };
    let statements = app.property(resource, "KeyPolicy.Statement").map(values).unwrap_or_default();
    !statements.iter().any(|statement| delegates(statement) == Some(true))
}
