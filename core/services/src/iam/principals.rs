//! Whom a statement names.

use formwork_cfn::collecting::Collected;
use formwork_cfn::diagnostic::check::Check;
use formwork_cfn::json_term::TOKEN_IN_KEY;
use formwork_cfn::term::Term;
use formwork_tables::{PolicyForm, PolicyKind, principal_of};

use super::document::{Item, is_whole_map, items};
use super::kinds::ElementNeed;
use super::names::{SHARED_PROVIDERS, SharedProvider, is_service, nearest_service, service_name};
use super::review::{At, Review};
use super::spelling::{Glyph, Spelling};
use crate::certainty::Certainty;

const KINDS: [&str; 4] = ["AWS", "Service", "Federated", "CanonicalUser"];

impl<'a> Review<'_, '_, 'a> {
    pub fn principals(&mut self, statement: &Term<'a>, at: At) {
        if matches!(self.grammar.principal, ElementNeed::Forbidden | ElementNeed::Unexpected) {
            return;
        }
        for element in ["Principal", "NotPrincipal"] {
            for item in items(statement.get(element)) {
                let at = At { index: None, ..at.element(element).item(&item) };
                self.principal(item.value, statement, at);
            }
        }
    }

    fn principal(&mut self, principal: &Term<'a>, statement: &Term<'a>, at: At) {
        let is_trusted =
            self.site.kind == PolicyKind::Trust && statement.get("Effect").text() == Some("Allow");
        match principal.known_text() {
            Some("*") if is_trusted => {
                let cause = "a trust policy takes no bare `*` as its principal".to_owned();
                self.fault(
                    true,
                    at,
                    cause,
                    "name the accounts under `AWS`, or put `*` there with a condition",
                );
            }
            Some(text) if text != "*" => {
                let cause = "a principal is `*`, or says its kind".to_owned();
                self.fault(self.grammar.strict, at, cause, "write it under `Service`, `AWS` or `Federated`");
            }
            _ => {}
        }
        for (kind, names) in principal.entries().iter().filter(|_| is_whole_map(principal)) {
            if !KINDS.contains(kind) && *kind != "*" && !kind.contains(TOKEN_IN_KEY) {
                let help = format!("use one of `{}`", KINDS.join("`, `"));
                self.fault(self.grammar.strict, at, format!("`{kind}` is no kind of principal"), help);
            }
            for Item { value, is_certain, .. } in items(names) {
                let at = At { is_certain: at.is_certain && is_certain, ..at };
                match *kind {
                    "Service" if is_trusted && self.refuses_service(value, at) => {}
                    "Service" => self.service(value, at),
                    "AWS" if is_trusted && value.text() == Some("*") => self.anyone_trusted(statement, at),
                    "AWS" if is_trusted && self.refuses_identity(value, at) => {}
                    "AWS" => self.identity(value, at),
                    "Federated" if is_trusted => self.provider(value, statement, at),
                    _ => {}
                }
            }
        }
    }

    /// Whether IAM refuses a trusted service for the form of its name, and so has reported it. From cdk-preflight.
    fn refuses_service(&mut self, principal: &Term<'a>, at: At) -> bool {
        let Some(text) = principal.known_text().filter(|text| !text.is_empty()) else { return false };
        let lower = text.to_ascii_lowercase();
        // Other partitions, and Amazon's own services, have other domains than `amazonaws.com`.
        let is_of_aws = lower.ends_with(".amazonaws.com") || lower.ends_with(".amazon.com");
        let is_foreign = lower.ends_with(".amazonaws")
            || !lower.contains('.')
            || [".com", ".net", ".org"].iter().any(|end| lower.ends_with(end)) && !is_of_aws;
        let (cause, help) = if text.contains(['*', '?']) {
            ("a service principal takes no wildcard".to_owned(), "name each service".to_owned())
        } else if is_foreign {
            let meant = nearest_service(&format!("{lower}.")).unwrap_or_else(|| principal_of("SERVICE"));
            (format!("`{text}` is no service principal"), format!("write it like `{meant}`"))
        } else {
            return false;
        };
        self.fault(true, at, cause, help);
        true
    }

    /// As `refuses_service`, for an account, a user or a role. The ARN of a session is valid too, by IAM's guide.
    fn refuses_identity(&mut self, identity: &Term<'a>, at: At) -> bool {
        let Some(text) = identity.known_text().filter(|text| !text.is_empty() && !text.contains('*')) else {
            return false;
        };
        let is_account = |text: &str| text.bytes().filter(u8::is_ascii_digit).count() == 12;
        let mut is_placeholder = false;
        let is_refused = match text.splitn(6, ':').collected::<Vec<_>>()[..] {
            [number] => number.bytes().all(|byte| byte.is_ascii_digit()) && !is_account(number),
            ["arn", _, "iam" | "sts", _, account, name] => {
                // The snapshots of the CDK's tests have `12345678` in place of the account that they deploy to.
                is_placeholder = !is_account(account) && account.parse::<u64>().is_ok();
                !is_account(account) || name != "root" && !name.contains('/') || name.starts_with("policy/")
            }
            ["arn", ..] => true,
            _ => false,
        };
        if is_refused {
            let cause = "this is neither an account's number of 12 digits, nor the ARN of an account, a user or a role";
            self.fault(
                !is_placeholder,
                at,
                cause.to_owned(),
                "write it like `arn:aws:iam::111122223333:role/NAME`",
            );
        }
        is_refused
    }

    fn service(&mut self, principal: &Term<'a>, at: At) {
        let Some(name) = service_name(principal) else { return };
        if self.listed.contains(&*name) || is_service(&name) {
            if self.site.form == PolicyForm::Permission {
                self.source_of(&name, at);
            }
            if !self.listed.contains(&*name) {
                self.listed.insert(name.into_owned());
            }
        } else {
            let written = self.policies.directory.spell(principal).outline();
            let help =
                nearest_service(&name).map_or_else(String::new, |near| format!("did you mean `{near}`? "));
            let help = help + "acknowledge this check if it is newer than the list";
            self.report(Check::UNLISTED_PRINCIPAL, at, format!("`{written}` is no service principal"), help);
        }
    }

    /// A permission's source must be something for which its service invokes functions.
    fn source_of(&mut self, service: &str, at: At) {
        let Term::Attribute(id, attribute) = self.holder.property("SourceArn") else { return };
        let Some(source) = self.policies.directory.target(id).filter(|source| source.ty.is_arn(attribute))
        else {
            return;
        };
        if let Some(own) = source.ty.invokes_as.filter(|own| *own != service) {
            let kind = source.kind();
            let path = source.resource.path();
            let cause = format!("`{}` never calls on behalf of the {kind} `{path}`", principal_of(service));
            self.fault(false, at, cause, format!("use the principal `{}`", principal_of(own)));
        }
    }

    fn identity(&mut self, identity: &Term<'a>, at: At) {
        let written = self.policies.directory.spell(identity);
        let outline = written.outline();
        // An account's number, or the id that IAM or S3 gives a user.
        let may_be_id = written.0.iter().all(|glyph| match glyph {
            Glyph::Byte(byte) => byte.is_ascii_hexdigit() || byte.is_ascii_uppercase() || *byte == b'-',
            _ => !matches!(glyph, Glyph::Random(_)),
        });
        let (cause, help) = if outline == "*" {
            return;
        } else if written.starts_with("arn:") && written.0.contains(&Glyph::Star) {
            (
                "a principal takes no wildcard in its ARN",
                "use `*` as the principal, with a condition on `aws:PrincipalArn`",
            )
        } else if written.starts_with("arn:aws:iam:") && outline.contains(":group/") {
            ("a group is no principal", "name its account, its users or a role")
        } else if may_be_id || Spelling::of("arn:*").matches(&written) != Certainty::No {
            return;
        } else if outline.ends_with(".amazonaws.com") {
            ("a service is no principal of the kind `AWS`", "write it under `Service`")
        } else {
            ("a principal of the kind `AWS` is an ARN or an account's number", "use the ARN, not the name")
        };
        // Skip Lambda permissions, whose principal may also be an organization's id or a service.
        if self.site.form != PolicyForm::Permission {
            self.fault(self.grammar.principal == ElementNeed::Required, at, cause.to_owned(), help);
        }
    }

    fn anyone_trusted(&mut self, statement: &Term<'a>, at: At) {
        if statement.get("Condition").is_absent() {
            let cause = "every AWS account may assume this role".to_owned();
            self.report(
                Check::OPEN_TRUST,
                at,
                cause,
                "name the accounts, or add a condition on `aws:PrincipalOrgID`",
            );
        }
    }

    fn provider(&mut self, provider: &Term<'a>, statement: &Term<'a>, at: At) {
        let actions = items(statement.get("Action"));
        let is_plain =
            |item: &Item| item.value.text().is_some_and(|text| text.eq_ignore_ascii_case("sts:AssumeRole"));
        if !actions.is_empty() && actions.iter().all(is_plain) {
            let cause = "an identity provider's users cannot call `sts:AssumeRole`".to_owned();
            let help = "allow `sts:AssumeRoleWithWebIdentity` or `sts:AssumeRoleWithSAML`";
            return self.fault(false, at.element("Action"), cause, help);
        }
        let address = match self.holder.follow(provider) {
            Some(provider) => provider.property("Url"),
            None => provider.clone(),
        };
        let Some(address) = address.pieces().last().and_then(Term::known_text) else { return };
        let host = address.trim_end_matches('/').rsplit('/').next();
        let shared = SHARED_PROVIDERS.iter().find(|shared| host == Some(shared.host));
        if let Some(shared) = shared.filter(|shared| !limits(statement.get("Condition"), shared)) {
            let SharedProvider { host, claim, example } = shared;
            let cause = format!("every user of `{host}` may assume this role");
            let help = format!("add `.when(Condition::string_like(\"{host}:{claim}\", \"{example}\"))`");
            // IAM refuses Cognito with no condition at all, as cdk-preflight found.
            let is_refused = host.starts_with("cognito-identity.")
                && statement.get("Condition").is_absent()
                && at.is_certain;
            self.report(
                if is_refused { Check::MALFORMED_POLICY } else { Check::OPEN_TRUST },
                at,
                cause,
                help,
            );
        }
    }
}

/// Whether a condition may narrow a shared provider's tokens to one customer's.
fn limits(condition: &Term, provider: &SharedProvider) -> bool {
    const SAME_FOR_ALL: [&str; 2] = ["aud", "amr"];
    let is_unseen = |value: &Term| !value.is_absent() && !is_whole_map(value);
    let is_open = |item: &Item| {
        let owner = item.value.text().map(|text| text.split_once(':').map_or(text, |(_, rest)| rest));
        owner.is_some_and(|owner| owner == "*" || owner.starts_with("*/") || owner.starts_with("*:"))
    };
    let narrows = |(key, values): &(&str, Term)| {
        let claim = key.to_ascii_lowercase();
        let claim = claim.strip_prefix(provider.host).and_then(|rest| rest.strip_prefix(':'));
        key.contains(TOKEN_IN_KEY)
            || claim.is_some_and(|claim| claim == provider.claim || !SAME_FOR_ALL.contains(&claim))
                && !items(values).iter().any(is_open)
    };
    is_unseen(condition)
        || condition
            .entries()
            .iter()
            .any(|(_, tests)| is_unseen(tests) || tests.entries().iter().any(narrows))
}
