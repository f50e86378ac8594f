//! Visits every policy of the app where it stands.

use std::collections::HashSet;

use formwork_cfn::collecting::Grow;
use formwork_cfn::construct::ids::TemplateId;
use formwork_cfn::diagnostic::check::Check;
use formwork_cfn::term::Term;
use formwork_tables::{PolicyForm, PolicyKind, PolicySite};

use super::attachments::Policies;
use super::document::Item;
use super::evaluate::{AccessRequest, Caller};
use super::kinds::PolicyGrammar;
use super::select::{Occurrence, Selected};
use super::size::{self, Sizes};
use crate::certainty::Certainty;
use crate::view::{Findings, ResourceView};

/// One policy under review.
pub(super) struct Review<'r, 'v, 'a> {
    pub policies: &'r Policies<'v, 'a>,
    pub holder: ResourceView<'v, 'a>,
    pub site: &'static PolicySite,
    pub grammar: PolicyGrammar,
    pub document: &'r Selected<'a>,
    /// The actions and service principals that are known to be listed. Most policies repeat a few.
    pub listed: &'r mut HashSet<String>,
    findings: &'r mut Findings,
}

/// Where in a policy something stands.
#[derive(Clone, Copy)]
pub(super) struct At {
    /// `None` for the document itself, and `Some(None)` for a statement that is in no list.
    pub statement: Option<Option<usize>>,
    pub element: &'static str,
    pub index: Option<usize>,
    /// Whether this part is deployed whatever the conditions are.
    pub is_certain: bool,
}

impl At {
    pub fn element(self, element: &'static str) -> Self {
        Self { element, index: None, ..self }
    }

    pub fn item(self, item: &Item) -> Self {
        Self { index: item.index, is_certain: self.is_certain && item.is_certain, ..self }
    }
}

pub fn check(policies: &Policies, findings: &mut Findings) {
    let directory = &policies.directory;
    let mut listed = HashSet::new();
    let mut sizes = Sizes::default();
    for site in PolicySite::all() {
        let grammar = PolicyGrammar::of(site.kind);
        let mut last_sound = None;
        for holder in directory.resources.of_type(site.type_name).filter(|holder| !is_rewritten(*holder)) {
            let written = (site.kind == PolicyKind::Trust).then(|| trust_policy(holder));
            let found_before = findings.0.len();
            if written.is_some() && written == last_sound {
                continue;
            }
            for (position, document) in directory.documents(holder, site).iter().enumerate() {
                if document.presence == Occurrence::Unseen || holder.entry.is_generated {
                    continue;
                }
                let mut review =
                    Review { policies, holder, site, grammar, document, listed: &mut listed, findings };
                review.elements_and_names();
                review.lockout();
                sizes.count(&mut review, position);
            }
            last_sound = written.filter(|_| findings.0.len() == found_before && holder.flagged().is_empty());
        }
    }
    sizes.report(directory, findings);
    size::permissions(directory, findings);
    super::managed::check(directory, findings);
}

/// A key by which equal trust policies are judged only once. Roles mostly have the same one as their
/// neighbours, and comparing two is quicker than judging one.
pub(crate) fn trust_policy<'v, 'a>(role: ResourceView<'v, 'a>) -> (TemplateId, &'v Term<'a>) {
    let policy = role.properties().get("AssumeRolePolicyDocument");
    (role.entry.template, if policy.is_absent() { role.properties() } else { policy })
}

/// A macro may take a policy in a language of its own. AWS's transforms leave other types as they are.
pub fn is_rewritten(resource: ResourceView) -> bool {
    resource.entry.under_transform && resource.transforms().iter().any(|name| !name.starts_with("AWS::"))
}

impl Review<'_, '_, '_> {
    pub fn whole(&self) -> At {
        At {
            statement: None,
            element: "",
            index: None,
            is_certain: self.document.presence == Occurrence::Certain,
        }
    }

    pub fn report(&mut self, check: Check, at: At, cause: String, help: impl Into<String>) {
        let mut steps = vec![self.document.path.clone()];
        if let (PolicyForm::Document, Some(index)) = (self.site.form, at.statement) {
            steps.push("Statement".to_owned());
            steps.add_all(index.map(|index| index.to_string()));
        }
        steps.push(at.element.to_owned());
        steps.add_all(at.index.map(|index| index.to_string()));
        steps.retain(|step| !step.is_empty());
        self.findings.report(check, self.holder, &steps.join("."), cause, help);
    }

    /// An error if the service is known to refuse it and it is sure to be deployed, and otherwise a warning.
    pub fn fault(&mut self, is_refused: bool, at: At, cause: String, help: impl Into<String>) {
        let check =
            if is_refused && at.is_certain { Check::MALFORMED_POLICY } else { Check::INEFFECTIVE_STATEMENT };
        self.report(check, at, cause, help);
    }

    /// Whether a typed helper has already flagged one of these elements of the policy,
    /// so that a second finding would repeat it.
    pub fn was_judged(&self, elements: &[&str]) -> bool {
        let property = self.document.path.split('.').next().unwrap_or_default();
        self.holder.flagged().iter().any(|path| match path.contains("::") {
            // Within a function, such as the one that joins JSON text, places cannot be compared.
            true => path.starts_with(property),
            false => {
                path.starts_with(&self.document.path) && path.split('.').any(|step| elements.contains(&step))
            }
        })
    }

    fn lockout(&mut self) {
        let policies = self.policies;
        let at = self.whole();
        if self.site.kind != PolicyKind::Key
            || !at.is_certain
            || self.document.value.get("Statement").is_absent()
        {
            return;
        }
        let bypass = self.holder.property("BypassPolicyLockoutSafetyCheck");
        let is_checked =
            bypass.is_absent() || bypass.text().is_some_and(|text| text.eq_ignore_ascii_case("false"));
        let statements = policies.directory.statements(self.holder, self.site);
        let request = AccessRequest::new(Caller::AnyIdentity, None, "");
        if is_checked && policies.decide_among(&statements, &request, "kms:PutKeyPolicy") == Certainty::No {
            self.report(
                Check::KEY_LOCKOUT,
                at,
                "the key's policy allows `kms:PutKeyPolicy` to no account, user or role, so KMS refuses it"
                    .to_owned(),
                "add `Statement::allow([\"kms:*\"]).to(Principal::account(pseudo::account_id())).on(\"*\")`",
            );
        }
    }
}
