//! Whether one caller may make one call, for a test, with the statements that decide.
//!
//! The checks rely only on a "no", and know little of the caller. A test relies on both answers. So this reads the
//! same policies with the [caller's context](super::context), and says "cannot tell" wherever either might be wrong.

use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::term::Term;
use formwork_tables::callers::RUNS_AS;
use formwork_tables::{KeyUse, PolicyKind, PolicySite, actions};

use super::attachments::Policies;
use super::context::RequestContext;
use super::directory::PolicyTarget;
use super::document::{Statement, is_whole_map};
use super::evaluate::{any_of, is_action};
use super::names::service_name;
use super::spelling::{Glyph, Spelling};
use crate::answer::{Answer, Naming, worded};
use crate::certainty::Certainty::{self, Maybe, No, Yes};
use crate::view::{AppResources, ResourceView};

/// The actions of CloudWatch Logs that are on a stream, and not on its group. From recall.
const ON_LOG_STREAMS: [&str; 3] = ["logs:*LogStream", "logs:GetLogEvents", "logs:PutLogEvents"];

/// The properties of a permission that become conditions, beyond those of its source.
const NARROWING: [(&str, &str, &str); 5] = [
    ("Condition", "StringEquals", "aws:PrincipalOrgID"),
    ("EventSourceToken", "StringEquals", "lambda:EventSourceToken"),
    ("FunctionUrlAuthType", "StringEquals", "lambda:FunctionUrlAuthType"),
    ("InvokedViaFunctionUrl", "Bool", "lambda:InvokedViaFunctionUrl"),
    ("PrincipalOrgID", "StringEquals", "aws:PrincipalOrgID"),
];

/// What a call is on.
#[derive(Clone)]
pub enum Callee {
    /// A resource of the app, and what follows its ARN if the test says so.
    Resource(ElementId, Option<String>),
    /// An ARN, in which `*` is any text.
    Arn(String),
}

/// The policies of an app, which remember what each question has looked up.
pub struct DeclaredPolicies<'v, 'a>(Policies<'v, 'a>);

impl<'v, 'a> DeclaredPolicies<'v, 'a> {
    #[inline]
    pub fn of(resources: &'v AppResources<'v, 'a>) -> Self {
        Self(Policies::as_declared(resources))
    }
}

pub struct AccessQuestion<'q, 'v, 'a> {
    pub resources: &'v AppResources<'v, 'a>,
    pub name: Naming<'q>,
    pub logical_id: Naming<'q>,
    /// What runs as the role, or what the service calls on behalf of.
    pub caller: ElementId,
    /// The principal of a service that calls.
    pub service: Option<&'q str>,
    /// Condition keys with their values.
    pub given: &'q [(String, String)],
    pub callee: &'q Callee,
}

/// One action on one target.
struct Trial<'t, 'v, 'a> {
    policies: &'t Policies<'v, 'a>,
    context: RequestContext<'t, 'v, 'a>,
    name: Naming<'t>,
    action: &'t str,
    /// The request's ARN is one of these.
    arns: Vec<Spelling>,
    /// The call is on the resource itself.
    is_on_whole: bool,
    /// The test has named the thing within the target.
    is_precise: bool,
}

/// What the statements of one policy come to.
struct Weighed {
    allows: Answer,
    /// Allows the caller's account, which leaves it to the caller's own policies.
    delegates: Answer,
    denies: Answer,
}

impl<'v, 'a> AccessQuestion<'_, 'v, 'a> {
    /// An answer for each action that a pattern covers. With `with_key`, the caller must also be allowed to use the
    /// key that encrypts the target.
    #[inline]
    pub fn answers(
        &self,
        policies: &DeclaredPolicies<'v, 'a>,
        pattern: &str,
        with_key: bool,
    ) -> Vec<(String, Answer)> {
        let is_pattern = pattern.contains(['*', '?']);
        let all = if is_pattern { actions::covered_by(pattern) } else { vec![pattern] };
        let mut answers = Vec::new();
        for action in all {
            let answer = self.answer(&policies.0, action, with_key).unwrap_or_else(|doubt| doubt);
            answers.push((action.to_owned(), answer));
        }
        // Nothing allows a misspelt action, which must not pass for a denial.
        if let Some((cause, near)) = actions::mistake(pattern, strsim::osa_distance)
            && answers.iter().all(|(_, answer)| answer.verdict == No)
        {
            let guess = near.map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
            return vec![(pattern.to_owned(), Answer::because(Maybe, self.caller, cause + &guess))];
        }
        answers
    }

    #[inline]
    fn answer(&self, policies: &Policies<'v, 'a>, action: &str, with_key: bool) -> Result<Answer, Answer> {
        let (id, within) = match self.callee {
            Callee::Resource(id, within) => (*id, within.as_deref()),
            Callee::Arn(arn) => return self.ask(policies, action, None, Some(arn)),
        };
        let directory = &policies.directory;
        let unknown = || Answer::because(Maybe, id, format!("is not known to be a resource of `{action}`"));
        let target = directory.target(id).ok_or_else(unknown)?;
        // The policy of a key holds for its aliases.
        let target =
            if target.kind() == "key" { directory.original(target).ok_or_else(unknown)? } else { target };
        let service = if target.kind() == "function" { "lambda" } else { target.ty.service() };
        if !actions::covers(&format!("{service}:*"), action) && !is_assumption(target, action) {
            return Err(unknown());
        }
        let answer = self.ask(policies, action, Some(target), within)?;
        if !with_key || answer.verdict != Yes {
            return Ok(answer);
        }
        let mut answers = self.key_answers(policies, action, target)?;
        answers.insert(0, answer);
        Ok(Answer::all(answers))
    }

    #[inline]
    fn key_answers(
        &self,
        policies: &Policies<'v, 'a>,
        action: &str,
        target: PolicyTarget<'v, 'a>,
    ) -> Result<Vec<Answer>, Answer> {
        let (directory, resource) = (&policies.directory, target.resource);
        let is_for_it = |row: &&KeyUse| row.actions.iter().any(|own| own.eq_ignore_ascii_case(action));
        let needs = KeyUse::of(target.kind()).find(is_for_it).map_or(&[][..], |row| row.needs);
        let finds = |path| !directory.select(resource, path).is_empty();
        let Some(path) = target.ty.key.filter(|_| !needs.is_empty() && target.ty.key_if.is_none_or(finds))
        else {
            return Ok(Vec::new());
        };
        let of_aws = || {
            let is_own = self.service.is_none().into();
            let verdict = self.caller(policies).map_or(Maybe, |it| shares_account(it, resource)) & is_own;
            Answer::because(
                verdict,
                resource.id,
                "has the key that AWS manages, which serves only the roles of its account",
            )
        };
        let keys = directory.select(resource, path);
        let mut answers =
            Vec::from_iter((keys.is_empty() && target.ty.default_key_if.is_some_and(finds)).then(of_aws));
        for found in keys {
            let is_of_aws =
                found.value.pieces().iter().filter_map(Term::text).any(|it| it.contains("alias/aws/"));
            match directory.locate(&found.value, &["key"], resource).and_then(|key| directory.original(key)) {
                Some(key) => {
                    for need in needs {
                        let mut answer = self.ask(policies, need, Some(key), None)?;
                        let key = (self.name)(key.resource.id);
                        answer.reasons.insert(
                            0,
                            (resource.id, format!("is encrypted, so the call needs `{need}` on `{key}`")),
                        );
                        answers.push(answer);
                    }
                }
                None if is_of_aws => answers.push(of_aws()),
                None => {
                    let reason = format!(
                        "is encrypted with {}, whose policy the app cannot see",
                        worded(&found.value, self.name)
                    );
                    answers.push(Answer::because(Maybe, resource.id, reason));
                }
            }
        }
        Ok(answers)
    }

    /// The role that calls, or the source of a service's call.
    #[inline]
    fn caller(&self, policies: &Policies<'v, 'a>) -> Result<ResourceView<'v, 'a>, Answer> {
        let mut resource = self.resources.get(self.caller);
        // Each step leads to another type, so this many steps suffice unless the user wrote a cycle.
        for _ in RUNS_AS {
            if self.service.is_some() || resource.type_name() == "AWS::IAM::Role" {
                return Ok(resource);
            }
            let Some((_, path)) = RUNS_AS.into_iter().find(|(known, _)| *known == resource.type_name())
            else {
                break;
            };
            let listed = resource.property(path.trim_end_matches(".0"));
            let value = listed.items().first().unwrap_or(&listed);
            let named =
                || policies.directory.locate(value, &["role", "function"], resource).map(|it| it.resource);
            let Some(next) = resource.follow(value).or_else(named) else { break };
            resource = next;
        }
        Err(Answer::because(Maybe, resource.id, "does not run as a role of the app"))
    }

    /// `text` follows the target's ARN, or is the whole ARN where there is no target.
    #[inline]
    fn ask(
        &self,
        policies: &Policies<'v, 'a>,
        action: &str,
        target: Option<PolicyTarget<'v, 'a>>,
        text: Option<&str>,
    ) -> Result<Answer, Answer> {
        let directory = &policies.directory;
        let caller = self.caller(policies)?;
        let principal = Term::from(self.service.unwrap_or_default());
        let service = service_name(&principal).filter(|_| self.service.is_some());
        if self.service.is_some() && (service.is_none() || target.is_none()) {
            let reason =
                "a service is named as in `sns.amazonaws.com`, and is judged only on a resource of the app";
            return Err(Answer::because(Maybe, caller.id, reason));
        }
        let any_text = |glyph| if matches!(glyph, Glyph::Star | Glyph::One) { Glyph::Any } else { glyph };
        let written = Spelling::of(text.unwrap_or_default()).in_one_partition().0.into_iter().map(any_text);
        let forms = target.filter(|_| text.is_none()).map_or(&[""][..], |target| usual_forms(target, action));
        let arn = |form: &&str| {
            let mut arn = target.map(|it| directory.spell_form(it, &["{arn}", form])).unwrap_or_default();
            arn.0.add_all(written.clone());
            arn
        };
        let logical_id = (self.logical_id)(caller.id);
        let service = service.as_deref();
        let context =
            RequestContext { directory, caller, logical_id: &logical_id, service, target, given: self.given };
        let is_on_whole = forms.contains(&"") && text.is_none_or(str::is_empty);
        let arns = forms.iter().map(arn).collected();
        Ok(Trial {
            policies,
            context,
            name: self.name,
            action,
            arns,
            is_on_whole,
            is_precise: text.is_some(),
        }
        .decide())
    }
}

impl<'v, 'a> Trial<'_, 'v, 'a> {
    /// A denial beats all. Within an account either side may allow, but a key or a role must agree itself. Across
    /// accounts both sides must.
    #[inline]
    fn decide(&self) -> Answer {
        let RequestContext { directory, caller, service, target, .. } = self.context;
        let own = self.own_statements();
        let Weighed { allows: direct, mut delegates, denies } =
            self.weigh(&own, target.map(|it| it.resource), true);
        let mut denials = vec![denies];
        let role = directory.target(caller.id).filter(|_| service.is_none());
        let allows = match (role, target) {
            (Some(role), _) => {
                let identity = self.weigh(&self.policies.governing(role), Some(caller), false);
                denials.push(identity.denies);
                let (mut by_identity, mut direct) = (identity.allows, direct);
                let boundary = caller.property("PermissionsBoundary");
                if !boundary.is_absent() {
                    let mut within = self.weigh(&self.policies.managed(&boundary, caller), None, false);
                    denials.push(within.denies);
                    if within.allows.verdict == No {
                        within.allows.reasons.insert(
                            0,
                            (caller.id, "has a permissions boundary that does not allow it".to_owned()),
                        );
                    }
                    // Whether a boundary limits what a resource's policy gives depends on how that names the role.
                    let limit = Answer {
                        verdict: within.allows.verdict | Maybe,
                        reasons: within.allows.reasons.clone(),
                    };
                    direct = Answer::all(vec![direct, limit]);
                    by_identity = Answer::all(vec![by_identity, within.allows]);
                }
                let Some(target) = target else { return unless_denied(by_identity, denials) };
                let is_near = shares_account(caller, target.resource);
                if target.kind() == "key" && own.is_empty() {
                    delegates = Answer::because(
                        is_near,
                        target.resource.id,
                        "has the default policy, which leaves it to the roles of its account",
                    );
                }
                let must_agree = target.kind() == "key" || is_assumption(target, self.action);
                across_or_within(is_near, must_agree, [by_identity, direct, delegates], target.resource.id)
            }
            (None, Some(topic)) if topic.kind() == "topic" && own.is_empty() => {
                let account = topic.resource.environment().account.as_deref();
                let owner =
                    account.map_or(Term::Pseudo("AWS::AccountId"), |it| Term::Text(it.to_owned().into()));
                let test = Term::map([("StringEquals", Term::map([("aws:SourceOwner", owner)]))]);
                let reason = "has the default policy, which admits a service that gives its account as `aws:SourceOwner`";
                Answer::because(self.context.passes(&test, &mut Vec::new()), topic.resource.id, reason)
            }
            (None, _) => direct,
        };
        unless_denied(allows, denials)
    }

    /// The target's policy: for a role, that of who may assume it.
    #[inline]
    fn own_statements(&self) -> Vec<Statement<'a>> {
        match self.context.target {
            Some(role) if is_assumption(role, self.action) => {
                let sites = PolicySite::all().iter().filter(|site| site.kind == PolicyKind::Trust);
                sites.flat_collected(|site| self.context.directory.statements(role.resource, site))
            }
            // The policies of an identity say what it may do, and not what may be done to it.
            Some(target) if target.ty.service() != "iam" => self.policies.governing(target).to_vec(),
            _ => Vec::new(),
        }
    }

    #[inline]
    fn weigh(
        &self,
        statements: &[Statement<'a>],
        owner: Option<ResourceView<'v, 'a>>,
        has_principals: bool,
    ) -> Weighed {
        let none = || {
            Vec::from_iter(
                owner.map(|it| Answer::because(No, it.id, "no statement of its policies allows it")),
            )
        };
        let (mut allows, mut delegates, mut denies) = (none(), none(), Vec::new());
        for Statement { body, is_certain, holder } in statements {
            if !is_whole_map(body) {
                for answers in [&mut allows, &mut delegates, &mut denies] {
                    answers.push(Answer::because(Maybe, *holder, "has a policy that the app cannot see"));
                }
                continue;
            }
            let is_about =
                element(body, "Action", &|pattern| is_action(pattern, self.action)).unwrap_or(Maybe);
            if is_about == No {
                continue;
            }
            let is_on = element(body, "Resource", &|arn| self.is_resource(arn, body));
            if is_on.is_none() && !has_principals {
                allows.push(Answer::because(
                    Maybe,
                    *holder,
                    "has a policy of AWS's that may allow it, on resources that Formwork does not know",
                ));
                continue;
            }
            let mut open = Vec::new();
            let passes = self.context.passes(body.get("Condition"), &mut open)
                & self.narrowing(*holder, body, &mut open);
            let (is_caller, is_account) = match body.get("Principal") {
                _ if !has_principals => (Yes, No),
                Term::Absent => (Maybe, Maybe),
                principal => (self.context.names_caller(principal), self.context.names_account(principal)),
            };
            let effect = body.get("Effect").known_text();
            let say = |verb: &str, is_principal: Certainty| {
                let tests = [
                    (
                        is_on.unwrap_or(Yes),
                        "is on another resource",
                        "which resource is meant (`within` names a piece of one)".to_owned(),
                    ),
                    (is_principal, "is for another principal", "its principal".to_owned()),
                    (
                        passes,
                        "has a condition that fails",
                        format!("{}; state a value with `given`", open.join(" and ")),
                    ),
                    (
                        is_about & (Maybe | (*is_certain && effect.is_some()).into()),
                        "",
                        "what only a deployment knows".to_owned(),
                    ),
                ];
                let (verdict, miss, doubt) =
                    tests.into_iter().min_by_key(|(verdict, ..)| *verdict).expect("it has four");
                let words = match verdict {
                    Yes => format!("this {verb} it"),
                    Maybe => format!("whether this {verb} it depends on {doubt}"),
                    No => format!("this {miss}"),
                };
                Answer::because(verdict, *holder, format!("{words}: {}", worded(body, self.name)))
            };
            if effect != Some("Allow") {
                denies.push(say("denies", is_caller | is_account));
            }
            if effect != Some("Deny") {
                allows.add_all((is_account == No || is_caller != No).then(|| say("allows", is_caller)));
                delegates.add_all((is_account != No).then(|| say("allows", is_account)));
            }
        }
        Weighed {
            allows: Answer::any(allows),
            delegates: Answer::any(delegates),
            denies: Answer::any(denies),
        }
    }

    /// The statement that stands for a permission has only the conditions on its source.
    #[inline]
    fn narrowing(&self, holder: ElementId, body: &Term<'a>, open: &mut Vec<String>) -> Certainty {
        let properties = self.context.directory.resources.get(holder).properties();
        let given = NARROWING.iter().filter(|(property, ..)| {
            body.get("Resource").is_absent() && !properties.get(property).is_absent()
        });
        Certainty::all(given.map(|&(property, operator, key)| {
            let value = properties.get(property);
            let value = if matches!(value, Term::Map(_)) { value.get("Value") } else { value };
            self.context.passes(&Term::map([(operator, Term::map([(key, value.clone())]))]), open)
        }))
    }

    #[inline]
    fn is_resource(&self, pattern: &Term<'a>, statement: &Term<'a>) -> Certainty {
        let RequestContext { directory, target, .. } = self.context;
        let spelled = self.policies.resource_pattern(pattern);
        let mut verdict = Certainty::any(self.arns.iter().map(|arn| spelled.matches(arn)));
        let Some(target) = target else { return verdict };
        if let &Term::Attribute(id, attribute) = pattern
            && directory.target(id).is_some_and(|named| named.ty.is_arn(attribute))
        {
            verdict = if id == target.resource.id { verdict | self.is_on_whole.into() } else { No };
        }
        // An index, an alias or an execution has an ARN of its own. Access to one is neither access to the whole, nor none.
        let belongs = |id: &ElementId| {
            let original = directory.target(*id).and_then(|named| directory.original(named));
            *id == target.resource.id || original.is_some_and(|it| it.resource.id == target.resource.id)
        };
        let is_allowance =
            statement.get("Effect").text() == Some("Allow") && statement.get("NotResource").is_absent();
        let piece = match target.kind() {
            "function" => Some(":{field}"),
            "table" if actions::may_take(self.action, "index") => Some("/index/{field}"),
            _ => None,
        };
        let is_on_a_piece = pattern.resources().iter().any(belongs)
            || piece
                .is_some_and(|form| spelled.matches(&directory.spell_form(target, &["{arn}", form])) != No);
        verdict | (Maybe & (is_allowance && !self.is_precise && is_on_a_piece).into())
    }
}

/// Whether an element such as `Action` or its inverse fits. `None` if the statement has neither.
#[inline]
fn element<'a>(body: &Term<'a>, key: &str, test: &dyn Fn(&Term<'a>) -> Certainty) -> Option<Certainty> {
    match (body.get(key), body.get(&format!("Not{key}"))) {
        (Term::Absent, Term::Absent) => None,
        (Term::Absent, excluded) => Some(!any_of(excluded, test)),
        (included, _) => Some(any_of(included, test)),
    }
}

#[inline]
fn across_or_within(is_near: Certainty, must_agree: bool, sides: [Answer; 3], target: ElementId) -> Answer {
    let [by_identity, direct, delegates] = sides;
    let within = direct.verdict | (by_identity.verdict & (delegates.verdict | (!must_agree).into()));
    let across = by_identity.verdict & (direct.verdict | delegates.verdict);
    match is_near {
        Maybe if within != across => Answer::because(
            Maybe,
            target,
            "may be in another account than the caller; give both stacks an account",
        ),
        Yes if must_agree => Answer::any(vec![direct, Answer::all(vec![by_identity, delegates])]),
        Yes => Answer::any(vec![by_identity, direct]),
        _ => Answer::all(vec![by_identity, Answer::any(vec![direct, delegates])]),
    }
}

#[inline]
fn unless_denied(allows: Answer, denials: Vec<Answer>) -> Answer {
    let denied = Answer::any(denials);
    match denied.verdict {
        No => allows,
        Yes => Answer { verdict: No, ..denied },
        Maybe => Answer::all(vec![allows, denied]),
    }
}

#[inline]
fn shares_account<'v, 'a>(one: ResourceView<'v, 'a>, other: ResourceView<'v, 'a>) -> Certainty {
    match [one, other].map(|end| end.environment().account.as_deref()) {
        [Some(_), None] | [None, Some(_)] => Maybe,
        [one, other] => (one == other).into(),
    }
}

#[inline]
fn is_assumption(target: PolicyTarget, action: &str) -> bool {
    target.kind() == "role" && actions::covers("sts:*", action)
}

/// What may follow the target's ARN in a request for this action.
#[inline]
fn usual_forms(target: PolicyTarget, action: &str) -> &'static [&'static str] {
    let is_only_on = |level, whole| actions::may_take(action, level) && !actions::may_take(action, whole);
    match target.kind() {
        "bucket" if is_only_on("object", "bucket") => &["/{any}"],
        "table" if is_only_on("stream", "table") => &["/stream/{id}"],
        "log group" if ON_LOG_STREAMS.iter().any(|it| actions::covers(it, action)) => &[":log-stream:{any}"],
        "log group" => &["", ":log-stream:"],
        _ => &[""],
    }
}
