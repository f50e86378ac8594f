//! What an outline says of resources: what connects them, what they grant, and what they hold and keep.

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::facts::Lifecycle;
use formwork_cfn::term::Term;
use formwork_tables::{ALL, ITSELF, PolicyKind, PolicySite};

use crate::answer::{Naming, worded};
use crate::group_rules::{INBOUND, first_given, peer};
use crate::iam::directory::Directory;
use crate::iam::document::items;
use crate::reach::port_in;
use crate::updates::{ContentsOfType, HeldContents, Revision};
use crate::view::{AppResources, ResourceView};

/// A type, the path of the source, a verb, and the path of the target. `$` is the resource itself.
#[rustfmt::skip]
const CONNECTIONS: [[&str; 4]; 21] = [
    ["AWS::ApiGateway::Method", "RestApiId", "calls", "Integration/Uri"],
    ["AWS::ApiGatewayV2::Integration", "ApiId", "calls", "IntegrationUri"],
    ["AWS::CloudWatch::Alarm", "$", "alerts", "AlarmActions"],
    ["AWS::Events::Rule", "$", "triggers", "Targets/Arn"],
    ["AWS::Events::Rule", "$", "runs", "Targets/EcsParameters/TaskDefinitionArn"],
    ["AWS::Lambda::EventInvokeConfig", "FunctionName", "reports to", "DestinationConfig"],
    ["AWS::Lambda::EventSourceMapping", "EventSourceArn", "feeds", "FunctionName"],
    ["AWS::Lambda::EventSourceMapping", "FunctionName", "gives up to", "DestinationConfig"],
    ["AWS::Lambda::Function", "$", "gives up to", "DeadLetterConfig/TargetArn"],
    ["AWS::Logs::SubscriptionFilter", "LogGroupName", "streams to", "DestinationArn"],
    ["AWS::Pipes::Pipe", "Source", "is piped to", "Target"],
    ["AWS::S3::Bucket", "$", "notifies", "NotificationConfiguration"],
    ["AWS::SNS::Subscription", "TopicArn", "delivers to", "Endpoint"],
    ["AWS::SNS::Subscription", "TopicArn", "gives up to", "RedrivePolicy"],
    ["AWS::SQS::Queue", "$", "gives up to", "RedrivePolicy"],
    ["AWS::Scheduler::Schedule", "$", "triggers", "Target/Arn"],
    ["AWS::Scheduler::Schedule", "$", "runs", "Target/EcsParameters/TaskDefinitionArn"],
    ["Custom::BucketNotifications", "Bucket", "notifies", "LambdaFunctionConfigurations"],
    ["Custom::BucketNotifications", "Bucket", "notifies", "QueueConfigurations"],
    ["Custom::BucketNotifications", "Bucket", "notifies", "TopicConfigurations"],
    ["Custom::S3BucketNotifications", "BucketName", "notifies", "NotificationConfiguration"],
];

const REACHES: &str = "reaches";

/// A connection, a rule of a security group, or a statement of a policy.
pub struct Relation<'a> {
    /// The resource that declares it.
    pub by: ElementId,
    /// That resource is nothing but such relations.
    pub is_all_it_does: bool,
    pub from: Term<'a>,
    pub verb: &'static str,
    pub to: Term<'a>,
    /// The statement or the rule.
    body: Term<'a>,
}

pub fn relations<'a>(resources: &AppResources<'_, 'a>) -> Vec<Relation<'a>> {
    let at = |resource: ResourceView<'_, 'a>, path| match path {
        ITSELF => Term::Attribute(resource.id, "Ref"),
        _ => resource.property(path),
    };
    let mut all = Vec::new();
    for [type_name, from, verb, to] in CONNECTIONS {
        for resource in resources.of_type(type_name).filter(|it| !it.property(to).is_absent()) {
            let (by, is_all_it_does, body) = (resource.id, from != ITSELF, Term::Absent);
            all.push(Relation {
                by,
                is_all_it_does,
                from: at(resource, from),
                verb,
                to: at(resource, to),
                body,
            });
        }
    }
    // A cluster is only where a task runs, and may be another part's.
    let is_cluster = |id: &ElementId| resources.get(*id).type_name() == "AWS::ECS::Cluster";
    all.retain(|connection| !matches!(&connection.to.resources()[..], [only] if is_cluster(only)));
    for rule in INBOUND.rules(resources) {
        let (by, from) = (rule.holder, peer(&rule.body, &INBOUND).clone());
        let is_all_it_does = resources.get(by).type_name() == INBOUND.type_name;
        all.push(Relation { by, is_all_it_does, from, verb: REACHES, to: rule.group, body: rule.body });
    }
    let directory = Directory::new(resources);
    for site in PolicySite::all() {
        for holder in resources.of_type(site.type_name) {
            let paths =
                site.governs.iter().map(|(_, path)| *path).filter(|path| ![ITSELF, ALL].contains(path));
            let attached = paths.map(|path| at(holder, path)).find(|found| !found.is_absent());
            let is_all_it_does = attached.is_some();
            let owner = attached.unwrap_or(Term::Attribute(holder.id, "Ref"));
            for statement in directory.statements(holder, site) {
                let body = statement.body;
                let principal = body.get("Principal");
                let (from, to) = match site.kind {
                    // That a service may assume the role it is given says nothing.
                    PolicyKind::Trust if matches!(principal.entries(), [("Service", _)]) => continue,
                    PolicyKind::Identity | PolicyKind::Permissions => {
                        (owner.clone(), body.get("Resource").clone())
                    }
                    _ => {
                        (Term::List([principal.clone(), body.get("Condition").clone()].into()), owner.clone())
                    }
                };
                let verb = if body.get("Effect").text() == Some("Deny") { "may not" } else { "may" };
                all.push(Relation { by: holder.id, is_all_it_does, from, verb, to, body });
            }
        }
    }
    all
}

impl<'a> Relation<'a> {
    pub fn is_grant(&self) -> bool {
        self.verb.starts_with("may")
    }

    /// A word or two, for an arrow.
    pub fn label(&self) -> String {
        let actions = items(self.body.get("Action"));
        match (actions.first().and_then(|first| first.value.text()), actions.len()) {
            (Some(action), 1) => format!("{} {action}", self.verb),
            (Some(action), count) => format!("{} {action} +{}", self.verb, count - 1),
            (None, _) => self.verb.to_owned(),
        }
    }

    /// Whether each of its ends is a resource for which `test` holds.
    #[inline]
    pub fn is_among(&self, test: &dyn Fn(ElementId) -> bool) -> bool {
        let is_in = |value: &Term| {
            let named = value.resources();
            !named.is_empty() && named.into_iter().all(test)
        };
        is_in(&self.from) && items(&self.to).iter().all(|item| is_in(item.value)) && !self.to.is_absent()
    }

    /// The relation on one line.
    #[inline]
    pub fn sentence(&self, resources: &AppResources<'_, 'a>, name: Naming) -> String {
        let Self { from, verb, to, body, .. } = self;
        if self.is_grant() {
            return self.statement(name);
        }
        let ends = |value: &Term<'a>| match value.resources() {
            named if named.is_empty() => listed(value, name),
            named => distinct(named.into_iter().map(name)),
        };
        let sentence = format!("{} {verb} {}", ends(from), ends(to));
        let [first, last] = ["FromPort", "ToPort"].map(|key| {
            port_in(resources, body.get(key)).map_or_else(|| worded(body.get(key), name), |it| it.to_string())
        });
        match worded(body.get("IpProtocol"), name) {
            _ if *verb != REACHES => sentence,
            protocol if protocol == "-1" => format!("{sentence} on every port"),
            protocol if first == last => format!("{sentence} on {protocol} {first}"),
            protocol => format!("{sentence} on {protocol} {first}-{last}"),
        }
    }

    #[inline]
    fn statement(&self, name: Naming) -> String {
        let body = &self.body;
        if !matches!(body, Term::Map(_)) {
            return format!("{} has a policy that only a deployment knows", name(self.by));
        }
        let element = |key: &str, otherwise: &Term<'a>| match (body.get(key), body.get(&format!("Not{key}")))
        {
            (Term::Absent, Term::Absent) => listed(otherwise, name),
            (Term::Absent, excluded) => format!("all but {}", listed(excluded, name)),
            (given, _) => listed(given, name),
        };
        let who = element("Principal", &self.from);
        // In a resource's own policy, `*` is that resource.
        let is_own = !first_given(body, &["Principal", "NotPrincipal"]).is_absent();
        let what = match body.get("Resource").text() {
            Some("*") if is_own => listed(&self.to, name),
            _ => element("Resource", &self.to),
        };
        let who = if who == "*" { "anyone" } else { &who };
        let actions = shortened(&element("Action", &Term::Absent));
        let mut sentence = format!("{who} {} {actions} on {what}", self.verb);
        let mut joint = "if";
        for (operator, tests) in body.get("Condition").entries() {
            for (key, values) in tests.entries() {
                sentence += &format!(" {joint} {key} {operator} {}", listed(values, name));
                joint = "and";
            }
        }
        sentence
    }
}

/// Each value of a list or a map. One that is only a reference is the resource's name.
#[inline]
fn listed(value: &Term, name: Naming) -> String {
    match value {
        Term::List(items) => distinct(items.iter().map(|item| listed(item, name))),
        Term::Map(entries) => distinct(entries.iter().map(|(_, value)| listed(value, name))),
        Term::Attribute(..) => worded(value, name)
            .strip_prefix('<')
            .and_then(|it| it.strip_suffix('>'))
            .unwrap_or_default()
            .to_owned(),
        _ => worded(value, name),
    }
}

fn distinct(words: impl Iterator<Item = String>) -> String {
    let mut kept = Vec::new();
    for word in words {
        if !kept.contains(&word) {
            kept.push(word);
        }
    }
    kept.join(", ")
}

/// Names a service once for a run of its actions.
#[inline]
fn shortened(actions: &str) -> String {
    let mut previous = "";
    let short = actions.split(", ").map(|action| match action.split_once(':') {
        Some((service, rest)) if std::mem::replace(&mut previous, service) == service => rest,
        _ => action,
    });
    short.collected::<Vec<_>>().join(", ")
}

/// The names of the managed policies that an identity lists by their ARNs.
#[inline]
pub fn managed_policies(resource: ResourceView) -> Vec<String> {
    let arns = resource.properties().get("ManagedPolicyArns");
    let name = |arn: &Term| Some(arn.pieces().last()?.known_text()?.rsplit('/').next()?.to_owned());
    items(arns).iter().filter_map(|item| name(item.value)).collected()
}

/// What is lost with the resource.
pub fn contents(resource: ResourceView) -> HeldContents {
    let entry = Term::map(resource.attributes().iter().cloned());
    let of_type =
        ContentsOfType::of(resource.type_name(), resource.entry.facts.map(|facts| &facts.lifecycle));
    of_type.on(Revision { properties: resource.properties(), entry: &entry })
}

/// The policies that hold when the resource is deleted and when it is replaced, be they its own or its type's.
#[inline]
pub fn removal_policies(resource: ResourceView, name: Naming) -> [String; 2] {
    let default = match resource.entry.facts {
        Some(facts) => facts.lifecycle.default_deletion_policy.clone(),
        None => Lifecycle::in_catalog(resource.type_name()).and_then(|it| it.default_deletion_policy),
    };
    // A cluster's member has no data of its own, and so no snapshot.
    let default = default.filter(|_| contents(resource) != HeldContents::Nothing);
    [("DeletionPolicy", default), ("UpdateReplacePolicy", None)].map(|(key, default)| {
        match resource.attribute(key) {
            Term::Absent => default.unwrap_or_else(|| "Delete".to_owned()),
            policy => worded(policy, name),
        }
    })
}
