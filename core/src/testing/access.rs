//! Assertions on who may call what, and on what can reach what. "Cannot tell" fails each of them.

use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::diagnostic::wording::{count, printable};
use formwork_services::answer::Answer;
use formwork_services::certainty::Certainty;
use formwork_services::iam::question::{AccessQuestion, Callee};
use formwork_services::reach::ReachQuestion;

use super::{TestApp, TestResource, listed};
use crate::Resource;

/// A role, what runs as one, or a service that calls for a resource.
#[derive(Clone)]
#[must_use]
pub struct TestCaller<'a> {
    app: &'a TestApp,
    element: ElementId,
    service: Option<String>,
    given: Vec<(String, String)>,
}

/// What a call is on: a [`TestResource`], something [within](TestResource::within) one, or an ARN as text.
///
/// For an ARN only the caller's own policies count, and a `*` in it is any text.
#[derive(Clone)]
pub struct CallTarget<'a> {
    app: Option<&'a TestApp>,
    callee: Callee,
}

/// A port of a protocol. A plain number is one of TCP.
#[derive(Clone, Copy)]
pub struct Port(&'static str, u16);

impl<'a, R: Resource> From<TestResource<'a, R>> for CallTarget<'a> {
    fn from(resource: TestResource<'a, R>) -> Self {
        Self { app: Some(resource.app), callee: Callee::Resource(resource.element, None) }
    }
}

impl From<&str> for CallTarget<'_> {
    #[inline]
    #[track_caller]
    fn from(arn: &str) -> Self {
        assert!(
            arn == "*" || arn.starts_with("arn:"),
            "`{arn}` is no ARN; a resource of the app is `app.resource(path)`"
        );
        Self { app: None, callee: Callee::Arn(arn.to_owned()) }
    }
}

impl Port {
    /// A port of UDP.
    #[inline]
    pub fn udp(number: u16) -> Self {
        Self("udp", number)
    }
}

impl From<u16> for Port {
    #[inline]
    fn from(number: u16) -> Self {
        Self("tcp", number)
    }
}

impl<'a, R: Resource> TestResource<'a, R> {
    /// Asserts that it may call an action, or each that a pattern such as `s3:Get*` covers, and use the target's key.
    ///
    /// It is a role, or a function, a container service, a task definition, a state machine or an instance.
    #[track_caller]
    pub fn assert_may(self, action: &str, target: impl Into<CallTarget<'a>>) -> Self {
        self.caller().assert_may(action, target);
        self
    }

    /// Asserts that it may not call an action, nor any that a pattern covers.
    #[track_caller]
    pub fn assert_may_not(self, action: &str, target: impl Into<CallTarget<'a>>) -> Self {
        self.caller().assert_may_not(action, target);
        self
    }

    /// The caller whose requests have this value for a condition key.
    pub fn given(self, key: &str, value: &str) -> TestCaller<'a> {
        self.caller().given(key, value)
    }

    /// A service, such as `sns.amazonaws.com`, as it calls on behalf of this resource.
    pub fn through(self, service: &str) -> TestCaller<'a> {
        TestCaller { service: Some(service.to_owned()), ..self.caller() }
    }

    /// What has this text after the resource's ARN, such as `/reports/*` in a bucket. A `*` is any text.
    pub fn within(self, rest: &str) -> CallTarget<'a> {
        CallTarget { app: Some(self.app), callee: Callee::Resource(self.element, Some(rest.to_owned())) }
    }

    /// Asserts that the security groups let it open a connection to the other, on a port.
    #[track_caller]
    pub fn assert_reaches<O: Resource>(self, other: TestResource<'_, O>, port: impl Into<Port>) -> Self {
        other.app.assert_is(self.app);
        self.app.assert_reach(Certainty::Yes, [self.element, other.element], port.into());
        self
    }

    /// Asserts that the security groups stop it from opening a connection to the other, on a port.
    #[track_caller]
    pub fn assert_cannot_reach<O: Resource>(self, other: TestResource<'_, O>, port: impl Into<Port>) -> Self {
        other.app.assert_is(self.app);
        self.app.assert_reach(Certainty::No, [self.element, other.element], port.into());
        self
    }

    fn caller(self) -> TestCaller<'a> {
        TestCaller { app: self.app, element: self.element, service: None, given: Vec::new() }
    }
}

impl<'a> TestCaller<'a> {
    /// The same caller, whose requests have this value for a condition key.
    #[inline]
    pub fn given(mut self, key: &str, value: &str) -> Self {
        self.given.push((key.to_owned(), value.to_owned()));
        self
    }

    /// As [`TestResource::assert_may`].
    #[track_caller]
    pub fn assert_may(&self, action: &str, target: impl Into<CallTarget<'a>>) -> &Self {
        self.assert(Certainty::Yes, action, &target.into());
        self
    }

    /// As [`TestResource::assert_may_not`].
    #[track_caller]
    pub fn assert_may_not(&self, action: &str, target: impl Into<CallTarget<'a>>) -> &Self {
        self.assert(Certainty::No, action, &target.into());
        self
    }

    #[inline]
    #[track_caller]
    fn assert(&self, wanted: Certainty, action: &str, target: &CallTarget) {
        let Self { app, element: caller, service, given } = self;
        target.app.unwrap_or(app).assert_is(app);
        let asked = (*caller, service.clone(), given.clone(), target.callee.clone(), action.to_owned());
        let mut answers = app.examiner().ask(move |app| {
            let (caller, service, given, callee, action) = &asked;
            let question = AccessQuestion {
                resources: app.resources,
                name: &|element| app.name(element),
                logical_id: &|element: ElementId| app.model[element].logical_id.to_string(),
                caller: *caller,
                service: service.as_deref(),
                given,
                callee,
            };
            question.answers(&app.policies, action, wanted == Certainty::Yes)
        });
        answers.retain(|(_, answer)| answer.verdict != wanted);
        let Some((first, answer)) = answers.iter().min_by_key(|(_, it)| it.verdict == Certainty::Maybe)
        else {
            return;
        };
        let who = service.as_ref().map_or_else(String::new, |service| format!("`{service}` for "))
            + &app.label(*caller);
        let what = match &target.callee {
            Callee::Resource(element, None) => format!("`{}`", app.name(*element)),
            Callee::Resource(element, Some(rest)) => format!("`{rest}` within `{}`", app.name(*element)),
            Callee::Arn(arn) => format!("`{arn}`"),
        };
        let more = match answers.len() - 1 {
            0 => String::new(),
            others => format!("\n`{action}` fails for {} too", count(others, "other action")),
        };
        let verbs = ["may", "may not"].map(|verb| format!("{who} {verb} call `{first}` on {what}"));
        panic!("{}{more}", app.explained(answer, verbs));
    }
}

impl TestApp {
    #[inline]
    #[track_caller]
    fn assert_reach(&self, wanted: Certainty, [client, server]: [ElementId; 2], Port(protocol, port): Port) {
        let answer = self.examiner().ask(move |app| {
            let (resources, rules) = (app.resources, &app.rules);
            ReachQuestion { resources, rules, name: &|element| app.name(element), protocol, port }
                .answer(client, server)
        });
        let claim = |verb| {
            format!("{} {verb} reach `{}` on {protocol} {port}", self.label(client), self.name(server))
        };
        assert!(answer.verdict == wanted, "{}", self.explained(&answer, ["can", "cannot"].map(claim)));
    }

    /// The verdict, from its two wordings, and then the reasons.
    #[inline]
    fn explained(&self, answer: &Answer, [yes, no]: [String; 2]) -> String {
        const MOST_SHOWN: usize = 12;
        let verdict = match answer.verdict {
            Certainty::Yes => yes,
            Certainty::No => no,
            Certainty::Maybe => format!("cannot tell whether {yes}"),
        };
        let shown = answer.reasons.iter().take(MOST_SHOWN);
        let lines = shown.map(|(holder, reason)| printable(&format!("{}: {reason}", self.label(*holder))));
        let rest = answer.reasons.len().saturating_sub(MOST_SHOWN);
        format!("{verdict}:{}", listed(lines.chain((rest > 0).then(|| format!("and {rest} more")))))
    }
}
