//! What a resource needs for its calls to work, for `wire` to add. Positions are those in the list of neighbours.
//!
//! The functions here, and in the two modules that only this one uses, are `#[inline]`, so that only an app that wires
//! or connects something compiles them.

use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::expr::Expr;
use formwork_cfn::term::Term;
use formwork_tables::{CallGroup, ResourceKind, ServiceCall, SourceTest, TargetType, Trust, Use, actions};

use super::find::{CallSite, each_call, is_there};
use super::grant_arns::{NamedTarget, arn_of};
pub use super::neighbourhood::Neighbour;
use super::neighbourhood::Neighbourhood;
use crate::certainty::Certainty;
use crate::iam::attachments::Policies;
use crate::iam::select::Selected;
use crate::rules;
pub use crate::rules::awaited_types;

/// The actions that are granted on `*` if a request names no resource of their service. They work on the data that is
/// sent with them. Any other needs a resource that the request names, or the caller's word.
const ON_NO_RESOURCE: &str = "cloudwatch:*Metric* comprehend:*Detect* comprehendmedical:* polly:* rekognition:Compare* \
    rekognition:Detect* rekognition:Get* rekognition:Recognize* rekognition:Start* states:SendTask* textract:* \
    transcribe:*Transcription* translate:Translate*";

#[derive(Default)]
pub struct WiringNeeds {
    /// The roles that it needs whatever it calls, and lacks.
    pub roles: Vec<RoleSlot>,
    pub calls: Vec<NeededCall>,
    /// The properties whose access the resource does not tell.
    pub untold: Vec<String>,
    /// The roles that it is given, and that do not trust its service.
    pub untrusting: Vec<(usize, &'static Trust)>,
    /// What it must deploy after.
    pub awaited: Vec<usize>,
}

/// A property for a role, with dots.
#[derive(Clone)]
pub struct RoleSlot {
    pub path: String,
    pub trust: &'static Trust,
}

pub struct NeededCall {
    pub call: &'static ServiceCall,
    /// The property that causes it, with dots.
    pub path: String,
    /// Empty for a call with no target.
    pub kind: ResourceKind,
    pub target: Option<usize>,
    pub permits: Vec<NeededPermit>,
    /// The roles that are given, or what runs as one.
    pub roles: Vec<Expr>,
    /// Where a role can go, if none is given.
    pub slot: Option<RoleSlot>,
    /// For a service that calls as itself: its principal, if that is not the plain one.
    pub principal: Option<Expr>,
    /// Its `aws:SourceArn`, and the neighbour that this is.
    pub source: Option<(Expr, Option<usize>)>,
}

pub struct NeededPermit {
    pub actions: Vec<String>,
    pub resources: Vec<Expr>,
    /// An operator, a key and the values.
    pub condition: Option<(&'static str, &'static str, Vec<Expr>)>,
}

/// Whether any table knows something that a resource of this type may need.
#[inline]
pub fn knows(type_name: &str) -> bool {
    CallGroup::all().iter().any(|group| group.type_name == type_name)
        || Trust::all().iter().any(|trust| trust.type_name == type_name)
        || !awaited_types(type_name).is_empty()
}

/// The needs of the first neighbour. The others are what it refers to, directly or not, and the users of those that
/// are of its [`awaited_types`].
#[inline]
pub fn of_first(neighbours: &[Neighbour]) -> WiringNeeds {
    let neighbourhood = Neighbourhood::new(neighbours);
    let mut needs = neighbourhood.read(|resources| {
        let policies = Policies::new(resources);
        let (directory, user) = (&policies.directory, resources.get(ElementId(0)));
        let mut search =
            NeedSearch { neighbourhood: &neighbourhood, needs: WiringNeeds::default(), open: Vec::new() };
        for group in CallGroup::all().iter().filter(|group| group.type_name == user.type_name()) {
            each_call(directory, group, user, &mut |site| search.call(site));
        }
        let mut needs = search.finish();
        if !user.property("DefinitionS3Location").is_absent() && user.type_name().ends_with("::StateMachine")
        {
            needs.untold.push("DefinitionS3Location".to_owned());
        }
        for trust in Trust::all().iter().filter(|trust| trust.type_name == user.type_name()) {
            for [role, reason] in trust.needed {
                if directory.select(user, role).is_empty()
                    && directory.select(user, reason).iter().any(is_there)
                {
                    needs.roles.push(RoleSlot { path: role.replace('/', "."), trust });
                }
                // No row and no policy of AWS's gives this role its access.
                let has_calls = CallGroup::all().iter().any(|group| group.type_name == trust.type_name);
                if !has_calls && trust.managed_policy.is_none() {
                    needs.untold.push(role.replace('/', "."));
                }
            }
            for found in trust.roles.iter().flat_collected(|path| directory.select(user, path)) {
                let Some(role) = directory.locate(&found.value, &["role"], user) else { continue };
                let trusts =
                    trust.services.iter().map(|service| policies.trusts(role, service, trust.action));
                // Whom a role trusts by a web identity is for its author to say.
                if Certainty::any(trusts) == Certainty::No && trust.action == "sts:AssumeRole" {
                    needs.untrusting.push((role.resource.id.0, trust));
                }
            }
        }
        rules::ask_for_orders(resources, user);
        needs
    });
    needs.awaited = neighbourhood.awaited.into_inner().expect("one thread reads it");
    needs
}

struct NeedSearch<'s> {
    neighbourhood: &'s Neighbourhood<'s>,
    needs: WiringNeeds,
    /// Each target that one row could not name, and the start of the paths at which another row's call explains it.
    open: Vec<(NeededCall, String)>,
}

impl NeedSearch<'_> {
    #[inline]
    fn call(&mut self, site: &CallSite) {
        let call = site.call;
        let reason = site.reason.clone().or(site.scope.map(|scope| scope.path.clone())).unwrap_or_default();
        let targets = site.targets();
        if call.action_in.is_some() {
            let permits = self.of_named_actions(site, &reason);
            return self.add(site, &reason, None, permits);
        }
        if call.target.is_empty() || targets.is_empty() && call.otherwise.is_some() {
            let usage = call.kinds.first().and_then(|kind| Use::named(kind, call.usage));
            let forms = match call.otherwise.as_ref() {
                Some(form) => std::slice::from_ref(form),
                None if call.on.is_empty() && call.resource.is_empty() => &["*"],
                None => call.on,
            };
            return self.add(site, &reason, None, self.permits(site, granted(call, usage), forms, None));
        }
        // The roles of a task definition that is not in the app cannot be read.
        if let ("pass", Some((holder, _))) = (call.usage, call.target[0].split_once("->")) {
            let is_unseen = |found: &Selected| !matches!(found.value, Term::Attribute(..));
            self.needs
                .untold
                .add_all(site.select(holder).into_iter().filter(is_unseen).map(|found| found.path));
        }
        for found in targets {
            let key = found.path.rsplit('.').next().unwrap_or_default();
            // A path that leads into another resource ends with the key there.
            let key =
                call.target[0].rsplit('/').next().filter(|_| call.target[0].contains("->")).unwrap_or(key);
            match site.name_in(&found.value, key, call.kinds) {
                Some(target) => {
                    let usage = Use::named(target.kind, call.usage).expect("a test has read each row");
                    let forms = if call.on.is_empty() { usage.on } else { call.on };
                    let actions = requested(site).unwrap_or_else(|| granted(call, Some(usage)));
                    let permits = self.permits(site, actions, forms, Some(&target.arn));
                    self.add(site, &found.path, Some(&target), permits);
                }
                None if call.service.is_some()
                    || call.kinds == ["repository"]
                    || needs_no_grant(site, &found.value) => {}
                None => {
                    let explained_at = site.scope.map_or(&found.path, |scope| &scope.path).clone();
                    self.open.push((self.needed(site, &found.path, None, Vec::new()), explained_at));
                }
            }
        }
    }

    #[inline]
    fn add(
        &mut self,
        site: &CallSite,
        path: &str,
        target: Option<&NamedTarget>,
        mut permits: Vec<NeededPermit>,
    ) {
        if site.call.is_stated || permits.first().is_none_or(|permit| permit.resources.is_empty()) {
            self.needs.untold.push(path.to_owned());
        }
        permits.retain(|permit| !site.call.is_stated && !permit.resources.is_empty());
        let needed = self.needed(site, path, target, permits);
        self.needs.calls.push(needed);
    }

    #[inline]
    fn finish(mut self) -> WiringNeeds {
        for (needed, start) in self.open {
            let is_within =
                |path: &str| path.strip_prefix(&start).is_some_and(|it| it.is_empty() || it.starts_with('.'));
            // A pipe names the cluster of a task as its target, and the task in its parameters.
            let explains = |other: &NeededCall| {
                let is_near = is_within(&other.path) || other.path.starts_with(&format!("{start}Parameters"));
                is_near && (other.path == needed.path || !other.call.name.ends_with("dead-letters"))
            };
            if !self.needs.calls.iter().any(explains) {
                self.needs.untold.push(needed.path.clone());
                self.needs.calls.push(needed);
            }
        }
        self.needs.untold.dedup();
        self.needs
    }

    #[inline]
    fn needed(
        &self,
        site: &CallSite,
        path: &str,
        target: Option<&NamedTarget>,
        permits: Vec<NeededPermit>,
    ) -> NeededCall {
        let call = site.call;
        let mut roles = site.role();
        // If what holds the role has none, or is not in the app, the grant to it says so.
        if let Some((holder, _)) =
            call.role.first().and_then(|path| path.split_once("->")).filter(|_| roles.is_empty())
        {
            roles = site.select(holder);
        }
        let raise = |term: &Term| self.neighbourhood.raise(term);
        NeededCall {
            call,
            path: path.to_owned(),
            kind: target.map_or("", |target| target.kind),
            target: target.and_then(|target| target.in_app).map(|target| target.resource.id.0),
            permits,
            slot: if roles.is_empty() { slot(site) } else { None },
            roles: roles.iter().map(|role| raise(&role.value)).collected(),
            principal: call.principal.and_then(|form| site.fill(form, None).first().map(raise)),
            source: source(site).map(|(arn, position)| (raise(&arn), position)),
        }
    }

    #[inline]
    fn permits<'a>(
        &self,
        site: &CallSite<'_, '_, 'a>,
        actions: Vec<String>,
        forms: &[&'static str],
        arn: Option<&Term<'a>>,
    ) -> Vec<NeededPermit> {
        let fill = |forms: &[&'static str]| {
            let texts =
                forms.iter().filter(|form| !form.is_empty()).flat_collected(|form| site.fill(form, arn));
            texts.into_iter().map(|text| self.neighbourhood.raise(&text)).collected::<Vec<_>>()
        };
        let condition = site.call.condition.map(|[operator, key, form]| (operator, key, fill(&[form])));
        let condition = condition.filter(|(.., values)| !values.is_empty());
        let mut permits = vec![NeededPermit { actions, resources: fill(forms), condition }];
        for [actions, form] in site.call.also {
            let actions = actions.split(' ').map(str::to_owned).collected();
            permits.push(NeededPermit { actions, resources: fill(&[form]), condition: None });
        }
        permits
    }

    /// Each action is granted on the resources of its service that the request names.
    #[inline]
    fn of_named_actions<'a>(&mut self, site: &CallSite<'_, '_, 'a>, path: &str) -> Vec<NeededPermit> {
        let mut permits = Vec::new();
        let request: Vec<_> =
            site.call.request.iter().flat_collected(|path| site.select(path).into_iter().map(|it| it.value));
        for action in site.named_actions() {
            let service = action.split(':').next().unwrap_or_default();
            let mut resources = Vec::new();
            for target in request.iter().flat_collected(|value| named_within(site, value, "", service)) {
                let endings: &[&str] = match target.kind {
                    "bucket" if actions::may_take(&action, "object") => &["/*"],
                    "table" if ["dynamodb:Query", "dynamodb:Scan"].contains(&&*action) => &["", "/index/*"],
                    _ => &[""],
                };
                let arns = endings.iter().map(|ending| Term::concat([target.arn.clone(), (*ending).into()]));
                resources.add_all(arns.map(|arn| self.neighbourhood.raise(&arn)));
            }
            if resources.is_empty()
                && ON_NO_RESOURCE.split(' ').any(|pattern| actions::covers(pattern, &action))
            {
                resources.push(Expr::text("*"));
            }
            // A service that is told of a bucket uses it with the caller's rights, in a way that only it knows.
            if service != "s3" && request.iter().any(|value| !named_within(site, value, "", "s3").is_empty())
            {
                let is_message = TargetType::all().iter().any(|ty| ty.service() == service);
                self.needs.untold.add_all((!is_message).then(|| path.to_owned()));
            }
            permits.push(NeededPermit { actions: vec![action], resources, condition: None });
        }
        permits
    }
}

/// The resources of a service that a request names, at any depth. `key` is the member that holds `value`.
#[inline]
fn named_within<'v, 'a>(
    site: &CallSite<'_, 'v, 'a>,
    value: &Term<'a>,
    key: &str,
    service: &str,
) -> Vec<NamedTarget<'v, 'a>> {
    let value = &value.as_json().filter(|json| !json.entries().is_empty()).unwrap_or_else(|| value.clone());
    let members = value.entries().iter().map(|(key, inner)| (*key, inner));
    let members: Vec<_> = members.chain(value.items().iter().map(|item| (key, item))).collected();
    if !members.is_empty() {
        return members.into_iter().flat_collected(|(key, inner)| named_within(site, inner, key, service));
    }
    let types = TargetType::all().iter().filter(|ty| ty.service() == service);
    let kinds: Vec<_> = types.clone().map(|ty| ty.kind).collected();
    let is_for_name = types.clone().any(|ty| ty.name == Some(key) && (key != "Name" || service == "ssm"))
        || [("s3", "Bucket"), ("secretsmanager", "SecretId"), ("sqs", "QueueUrl")].contains(&(service, key));
    if let Some(target) = site.name_in(value, if is_for_name { key } else { "" }, &kinds) {
        return vec![target];
    }
    // A mapping template is no JSON, so only its references can be read.
    let referred = value.resources().into_iter().filter_map(|id| site.directory.target(id));
    let named = |target| NamedTarget { kind: "", arn: arn_of(target), in_app: Some(target) };
    referred
        .filter(|it| it.ty.service() == service)
        .map(|it| NamedTarget { kind: it.kind(), ..named(it) })
        .collected()
}

/// Whether a task is for an activity, whose workers come for it.
#[inline]
fn needs_no_grant<'a>(site: &CallSite<'_, '_, 'a>, value: &Term<'a>) -> bool {
    site.user.follow(value).is_some_and(|resource| resource.type_name() == "AWS::StepFunctions::Activity")
        || site.directory.spell(value).outline().contains(":activity:")
}

/// Those of the row's alternatives that its request names, as `Action=ReceiveMessage` does.
#[inline]
fn requested(site: &CallSite) -> Option<Vec<String>> {
    let request: Vec<_> = site.call.request.iter().flat_collected(|path| site.select(path));
    let mut named = Vec::new();
    for action in site.call.actions.iter().flat_collected(|choices| choices.split('|')) {
        let operation = action.rsplit(':').next().unwrap_or_default();
        // A mapping of the parameter `Action` has the name in quotes.
        let spellings = [format!("Action={operation}"), format!("'{operation}'")];
        let has_it = |text: &str| spellings.iter().any(|it| text.contains(it.as_str()));
        if request.iter().any(|found| found.value.any(&mut |part| part.text().is_some_and(has_it))) {
            named.push(action.to_owned());
        }
    }
    (!named.is_empty()).then_some(named)
}

/// The actions to give: the row's for this target's service, or else those of the use.
#[inline]
fn granted(call: &ServiceCall, usage: Option<&Use>) -> Vec<String> {
    let service = usage.and_then(|usage| usage.action().split_inclusive(':').next()).unwrap_or_default();
    let lists = [call.grants, call.actions]
        .into_iter()
        .chain(usage.into_iter().flat_map(|it| [it.grants, it.actions]));
    let fitting = |list: &[&str]| {
        let first_choices = list.iter().filter_map(|choices| choices.split('|').next());
        first_choices.filter(|action| action.starts_with(service)).map(str::to_owned).collected::<Vec<_>>()
    };
    lists.map(fitting).find(|actions| !actions.is_empty()).unwrap_or_default()
}

/// The first of the call's properties for a role that can be set.
#[inline]
fn slot(site: &CallSite) -> Option<RoleSlot> {
    let path = site.call.role.iter().find(|path| !path.contains(['*', '[', '>']))?;
    let key = path.rsplit('/').next()?;
    let mut rows = Trust::all().iter().filter(|trust| trust.type_name == site.user.type_name());
    let trust = rows.find(|trust| trust.roles.iter().any(|role| role.rsplit('/').next() == Some(key)))?;
    let path = match (path.strip_prefix("$/"), site.scope) {
        (None, Some(scope)) => format!("{}.{path}", scope.path),
        (from_resource, _) => from_resource.unwrap_or(path).to_owned(),
    };
    // The keys of an OpenAPI document have slashes of their own, so only the table's part is changed.
    let own = path.rfind('.').filter(|_| site.scope.is_some()).map_or(0, |dot| dot + 1);
    Some(RoleSlot { path: format!("{}{}", &path[..own], path[own..].replace('/', ".")), trust })
}

#[inline]
fn source<'a>(site: &CallSite<'_, '_, 'a>) -> Option<(Term<'a>, Option<usize>)> {
    let path = match site.call.source_test {
        SourceTest::Like(form) => return Some((site.fill(form, None).pop()?, None)),
        SourceTest::Caller => site.call.on_behalf_of?,
        _ => return None,
    };
    let (path, type_name) = match path.split_once("->") {
        Some((path, short_name)) => (path, format!("AWS::{short_name}")),
        None => (path, site.user.type_name().to_owned()),
    };
    let value = site.select(path).pop()?.value;
    let source = site.name_in(&value, path, &[TargetType::named(&type_name)?.kind])?;
    Some((source.arn, source.in_app.map(|source| source.resource.id.0)))
}
