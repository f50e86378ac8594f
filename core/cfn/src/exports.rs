//! Who offers what to other stacks: exports, outputs and SSM parameters, by name and environment.

use super::environment::Environment;
use super::evaluate::Evaluator;
use super::expr::Expr;
use super::hash::QuickMap;
use super::section::Section;
use super::term::Term;
use super::type_names::SSM_PARAMETER;
use crate::collecting::{Collected, Grow, OrEmpty};
use crate::construct::ids::TemplateId;

/// A name that may be built at deployment, in a form in which two spellings of it are equal.
#[derive(Clone, Debug)]
pub struct SymbolicName {
    /// With each parameter at its default, and `${...}` for what is not known.
    pub text: String,
    /// Whether the name is certain: no parameter or condition can change it.
    pub exact: bool,
}

impl SymbolicName {
    pub fn of(term: &Term) -> Self {
        let mut name = Self { text: String::new(), exact: true };
        for piece in term.pieces() {
            match piece {
                Term::Text(text) => name.text += text,
                Term::Pseudo(pseudo) => name.text.add_all(["${", pseudo, "}"]),
                Term::Parameter(parameter) => match parameter.default.text() {
                    Some(default) => name.text += default,
                    None => name.text.add_all(["${", parameter.name, "}"]),
                },
                _ => name.text += "${?}",
            }
            name.exact &= matches!(piece, Term::Text(_) | Term::Pseudo(_));
        }
        name
    }
}

/// How a consumer asks for a value of another stack.
#[derive(Clone, Debug)]
pub enum OfferAddress {
    Export(SymbolicName),
    Output { stack: String, output: String, region: Option<String>, role: Option<String> },
    Ssm(String),
}

impl OfferAddress {
    pub fn key(&self) -> &str {
        match self {
            OfferAddress::Export(SymbolicName { text: key, .. })
            | OfferAddress::Output { output: key, .. }
            | OfferAddress::Ssm(key) => key,
        }
    }
}

impl std::fmt::Display for OfferAddress {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            OfferAddress::Export(name) => write!(formatter, "the export `{}`", name.text),
            OfferAddress::Output { stack, output, .. } => {
                write!(formatter, "the output `{output}` of `{stack}`")
            }
            OfferAddress::Ssm(name) => write!(formatter, "the SSM parameter `{name}`"),
        }
    }
}

/// An output, or the resource of an SSM parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Offer<'a> {
    pub template: TemplateId,
    pub logical_id: &'a str,
    pub in_ssm: bool,
}

/// The names that a deployment offers. Those of a lingering template are listed in both revisions.
#[derive(Default)]
pub struct ExportIndex<'a> {
    /// Every export, in the order of the templates.
    pub exports: Vec<(SymbolicName, Offer<'a>)>,
    /// Each offer with whether its name is exact.
    by_name: QuickMap<String, Vec<(Offer<'a>, bool)>>,
    top_level: QuickMap<String, Vec<TemplateId>>,
}

impl<'a> ExportIndex<'a> {
    /// Builds the index. A name cannot depend on another stack,
    /// so `evaluator` follows no reference between stacks here.
    pub fn new(evaluator: &Evaluator<'_, 'a>) -> Self {
        let deployment = evaluator.deployment;
        let mut index = Self::default();
        for template in deployment.templates() {
            let mut offer = |logical_id, body: &'a Expr, name: Option<&'a Expr>, in_ssm| {
                let Some(name) = name.filter(|_| evaluator.may_exist(template, body)) else { return };
                let name = evaluator.name(template, name);
                let offer = Offer { template, logical_id, in_ssm };
                index.by_name.entry(name.text.clone()).or_default().push((offer, name.exact));
                index.exports.add_all((!in_ssm).then_some((name, offer)));
            };
            for (logical_id, body) in deployment.elements(template, Section::Outputs) {
                offer(logical_id, body, body.at("Export").get("Name"), false);
            }
            for (logical_id, body) in deployment.resources_of_type(template, SSM_PARAMETER) {
                offer(logical_id, body, body.at("Properties").get("Name"), true);
            }
            let site = deployment.site(template);
            if let Some(name) = site.stack_name.filter(|_| site.parent.is_none()) {
                index.top_level.entry(name.to_owned()).or_default().push(template);
            }
        }
        index
    }

    /// What `address` finds in a revision, for a consumer that is deployed where `from` is.
    ///
    /// Of several offers, it prefers one in exactly that environment to one that only may be in it. Next it
    /// prefers the revision's own templates to lingering ones, and last the consumer's own stage.
    pub fn locate(
        &self,
        evaluator: &Evaluator<'_, 'a>,
        from: TemplateId,
        revision: usize,
        address: &OfferAddress,
    ) -> Option<Offer<'a>> {
        let deployment = evaluator.deployment;
        let here = deployment.site(from);
        let guesses = deployment.follows_guesses();
        let named = |name: &str, in_ssm| -> Vec<Offer<'a>> {
            let offers = self.by_name.get(name).or_empty().iter();
            offers
                .filter(|(offer, exact)| offer.in_ssm == in_ssm && (*exact || guesses))
                .map(|(offer, _)| *offer)
                .collected()
        };
        let elsewhere;
        let (wanted, offers) = match address {
            OfferAddress::Export(name) if !name.exact && !guesses => return None,
            OfferAddress::Export(name) => (here.environment, named(&name.text, false)),
            OfferAddress::Ssm(name) => {
                // A stack reads its SSM-typed parameters before it changes anything,
                // so it never reads one that it writes itself.
                let mut offers = named(name, true);
                offers.retain(|offer| deployment.site(offer.template).stack != here.stack);
                (here.environment, offers)
            }
            OfferAddress::Output { stack, output, region, role } => {
                elsewhere = Environment {
                    account: role.as_deref().map_or_else(|| here.environment.account.clone(), role_account),
                    region: region.clone().or_else(|| here.environment.region.clone()),
                };
                let offer = |&template: &TemplateId| {
                    let logical_id = deployment.output_id(template, output)?;
                    Some(Offer { template, logical_id, in_ssm: false })
                };
                (&elsewhere, self.top_level.get(stack)?.iter().filter_map(offer).collected())
            }
        };
        let ranked = offers.into_iter().filter_map(|offer| {
            let there = deployment.site(offer.template);
            let is_visible = there.revision == revision || (there.lingers && there.revision + 1 == revision);
            let rank = (there.environment != wanted, there.revision != revision, there.stage != here.stage);
            (is_visible && there.environment.may_be(wanted)).then_some((rank, offer))
        });
        let mut best = None;
        let mut is_tied = false;
        for (rank, offer) in ranked {
            match best {
                Some((known, _)) if known <= rank => is_tied |= known == rank,
                _ => (best, is_tied) = (Some((rank, offer)), false),
            }
        }
        best.filter(|_| guesses || !is_tied).map(|(_, offer)| offer)
    }
}

fn role_account(arn: &str) -> Option<String> {
    let account = arn.split_once(":iam::")?.1.split(':').next()?;
    account.bytes().all(|byte| byte.is_ascii_digit()).then(|| account.to_owned())
}
