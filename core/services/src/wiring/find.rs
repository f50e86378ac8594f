//! Finds the calls of the table that a resource makes. The checks judge what this finds, and `wire` grants it.

use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::term::Term;
use formwork_tables::{CallGroup, ServiceCall};

use super::named_action::actions_in;
use crate::iam::directory::{Directory, PolicyTarget};
use crate::iam::select::{Occurrence, Selected};
use crate::view::ResourceView;

/// A call whose conditions hold at one place of a resource.
pub(super) struct CallSite<'d, 'v, 'a> {
    pub directory: &'d Directory<'v, 'a>,
    pub call: &'static ServiceCall,
    pub user: ResourceView<'v, 'a>,
    /// The value from which the call's paths start, if not from the resource.
    pub scope: Option<&'d Selected<'a>>,
    /// The path of what the first of its conditions found.
    pub reason: Option<String>,
}

pub(super) fn each_call<'v, 'a>(
    directory: &Directory<'v, 'a>,
    group: &'static CallGroup,
    user: ResourceView<'v, 'a>,
    visit: &mut dyn FnMut(&CallSite<'_, 'v, 'a>),
) {
    let mut within = |scope: Option<&Selected<'a>>| {
        for call in group.calls {
            if let Some(site) = (CallSite { directory, call, user, scope, reason: None }).if_made() {
                visit(&site);
            }
        }
    };
    if group.each.is_empty() {
        within(None);
    }
    let substitutions = group.substitutions.map_or(Term::Absent, |property| user.property(property));
    let scopes = group.each.iter().flat_map(|path| directory.select(user, path));
    for mut scope in scopes.filter(|scope| scope.presence != Occurrence::Unseen) {
        if !substitutions.is_absent() {
            scope.value = substituted(&scope.value, &substitutions);
        }
        within(Some(&scope));
    }
}

impl<'v, 'a> CallSite<'_, 'v, 'a> {
    fn if_made(mut self) -> Option<Self> {
        for path in self.call.when {
            let found = self.select(path).into_iter().find(is_there)?;
            self.reason.get_or_insert(found.path);
        }
        (!self.finds_any(self.call.unless)).then_some(self)
    }

    pub fn select(&self, path: &'static str) -> Vec<Selected<'a>> {
        self.directory.select_in(self.user, self.scope, path)
    }

    pub fn finds_any(&self, paths: &[&'static str]) -> bool {
        paths.iter().any(|path| !self.select(path).is_empty())
    }

    /// The values that name what is called.
    pub fn targets(&self) -> Vec<Selected<'a>> {
        self.call.target.iter().flat_collected(|path| self.select(path).into_iter().filter(is_there))
    }

    /// The resource of the app that one of the [targets](Self::targets) names.
    pub fn locate(&self, value: &Term<'a>) -> Option<PolicyTarget<'v, 'a>> {
        match self.directory.locate(value, self.call.kinds, self.user)? {
            // The policy of a key holds for its aliases.
            key if key.kind() == "key" => self.directory.original(key),
            target => Some(target),
        }
    }

    /// The role that calls. It has several values under a condition, and none if no role is given.
    pub fn role(&self) -> Vec<Selected<'a>> {
        self.call
            .role
            .iter()
            .map(|path| self.select(path))
            .find(|found| !found.is_empty())
            .unwrap_or_default()
    }

    /// The actions of a call whose address names its operation.
    pub fn named_actions(&self) -> Vec<String> {
        let address = self.call.action_in.and_then(|path| self.select(path).pop());
        address.map(|address| actions_in(&address.value)).unwrap_or_default()
    }
}

pub(super) fn is_there(found: &Selected) -> bool {
    found.presence != Occurrence::Unseen && !found.value.is_empty() && found.value.text() != Some("")
}

/// The value with each `${Name}` in its texts replaced, as in the definition of a state machine.
fn substituted<'a>(value: &Term<'a>, substitutions: &Term<'a>) -> Term<'a> {
    let inner = |value| substituted(value, substitutions);
    match value {
        Term::Map(entries) => Term::map(entries.iter().map(|(key, value)| (*key, inner(value)))),
        Term::List(items) => Term::List(items.iter().map(inner).collect()),
        Term::Concat(pieces) => Term::concat(pieces.iter().map(inner)),
        Term::Text(text) if text.contains("${") => {
            let own = |text: &str| Term::Text(text.to_owned().into());
            let mut parts = text.split("${");
            let mut pieces = Vec::from_iter(parts.next().map(own));
            for part in parts {
                match part.split_once('}').map(|(name, rest)| (substitutions.get(name), rest)) {
                    Some((given, rest)) if !given.is_absent() => pieces.add_all([given.clone(), own(rest)]),
                    _ => pieces.add_all([own("${"), own(part)]),
                }
            }
            Term::concat(pieces)
        }
        _ => value.clone(),
    }
}
