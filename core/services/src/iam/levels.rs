//! What a statement's resources are, and whether its actions can apply to them.

use formwork_cfn::collecting::Collected;
use formwork_cfn::term::Term;
use formwork_tables::ITSELF;
use formwork_tables::actions::{covers, may_take};

use super::document::items;
use super::kinds::ElementNeed;
use super::names::SEPARATE_SERVICES;
use super::review::{At, Review};
use super::spelling::{Glyph, Spelling};
use crate::certainty::Certainty;

/// What is known of the things that an ARN or a pattern names.
struct Named {
    service: &'static str,
    /// As in the list of actions.
    level: Option<&'static str>,
}

impl Named {
    fn of(arn: &Spelling, is_whole_name: bool) -> Option<Self> {
        let outline = arn.outline();
        let [_, _, service, region, _, rest] =
            outline.splitn(6, ':').collected::<Vec<_>>().try_into().ok()?;
        let service = *SEPARATE_SERVICES.iter().find(|known| **known == service)?;
        let is_open =
            arn.0.iter().skip_while(|glyph| **glyph != Glyph::Byte(b':')).any(|glyph| match glyph {
                Glyph::Variable(_) => !is_whole_name,
                _ => matches!(glyph, Glyph::Star | Glyph::One | Glyph::Any),
            });
        let level = match service {
            "s3" if !region.is_empty() => None,
            "s3" if rest.contains('/') => Some("object"),
            "s3" if !is_open => Some("bucket"),
            "dynamodb" if rest.contains("/index/") => Some("index"),
            "dynamodb" if rest.contains("/stream/") => Some("stream"),
            "dynamodb" if !is_open && rest.starts_with("table/") && rest.matches('/').count() == 1 => {
                Some("table")
            }
            _ => None,
        };
        Some(Self { service, level })
    }

    fn takes(&self, action: &str) -> bool {
        let service = action.split(':').next().unwrap_or_default().to_ascii_lowercase();
        match service == self.service {
            true => self.level.is_none_or(|level| may_take(action, level)),
            false => !SEPARATE_SERVICES.contains(&service.as_str()),
        }
    }
}

impl<'a> Review<'_, '_, 'a> {
    pub fn resources(&mut self, statement: &Term<'a>, at: At) {
        let resources = items(statement.get("Resource"));
        if resources.is_empty() || self.grammar.resource == ElementNeed::Forbidden {
            return;
        }
        let at = at.element("Resource");
        let directory = &self.policies.directory;
        let is_bucket = self.grammar.refuses_wrong_level;
        let any_arn = Spelling::of("arn:*");
        let mut arns = Vec::new();
        for item in &resources {
            let arn = directory.spell(item.value);
            if is_bucket && item.value.text() == Some("*") {
                let cause = format!("{} names its own bucket, not `*`", self.grammar.name);
                return self.fault(
                    false,
                    at.item(item),
                    cause,
                    "use the bucket's ARN, or that with `/*` for its objects",
                );
            }
            if (self.grammar.strict || self.grammar.service.is_some())
                && any_arn.matches(&arn) == Certainty::No
            {
                let cause = "a statement's resource is an ARN or `*`, not a name or a URL".to_owned();
                return self.fault(
                    self.grammar.strict || is_bucket,
                    at.item(item),
                    cause,
                    "use the resource's `Arn`",
                );
            }
            arns.push(arn);
        }
        if self.names_others(&arns) {
            let cause = format!("{} can be only about what it is attached to", self.grammar.name);
            return self.fault(false, at, cause, "use that resource's ARN");
        }
        let named = resources.iter().zip(&arns).map(|(item, arn)| {
            // The name of a bucket or a table holds no `/`, even where a parameter gives it.
            let is_whole_name = match *item.value {
                Term::Attribute(id, _) => directory.target(id).is_some(),
                _ => false,
            };
            Named::of(arn, is_whole_name)
        });
        if let Some(named) = named.try_collected() {
            let is_certain = at.is_certain && resources.iter().all(|item| item.is_certain);
            self.levels(statement, &named, At { is_certain, ..at });
        }
    }

    /// Whether a resource policy's statement names other resources than those that the policy is attached to.
    /// S3 refuses even one such resource.
    fn names_others(&self, arns: &[Spelling]) -> bool {
        const MOST_COMPARED: usize = 20;
        let directory = &self.policies.directory;
        let Some(&(kind, path)) = self.site.governs.first().filter(|_| self.grammar.service.is_some()) else {
            return false;
        };
        let governed = if path == ITSELF { Vec::new() } else { directory.select(self.holder, path) };
        if governed.is_empty() || governed.len() > MOST_COMPARED {
            return false;
        }
        let located = governed.iter().map(|found| directory.locate(&found.value, &[kind], self.holder));
        let Some(own) = located.try_collected() else { return false };
        let forms = [["{arn}", ""], ["{arn}", "/{any}"]];
        let own: Vec<_> =
            own.iter().flat_collected(|&own| forms.map(|form| directory.spell_form(own, &form)));
        let is_other = |arn: &Spelling| own.iter().all(|own| arn.matches(own) == Certainty::No);
        if self.grammar.refuses_wrong_level { arns.iter().any(is_other) } else { arns.iter().all(is_other) }
    }

    /// Whether more than one statement of the policy may name an action.
    fn repeats(&self, action: &str) -> bool {
        const MOST_SEARCHED: usize = 200;
        let names = |statement: &&Term| {
            let patterns = items(statement.get("Action"));
            patterns.iter().filter_map(|item| item.value.text()).any(|pattern| covers(pattern, action))
        };
        let statements = self.document.value.get("Statement").items();
        statements.len() > MOST_SEARCHED || statements.iter().filter(names).count() > 1
    }

    /// Whether this is the statement of just the stream's two actions that the CDK writes, on the same ARNs,
    /// with each grant to read a table.
    fn is_spare_stream_grant(&self, statement: &Term<'a>) -> bool {
        let actions = statement.get("Action").items().iter().map(Term::text);
        let shares_resources =
            |other: &Term| other != statement && other.get("Resource") == statement.get("Resource");
        actions.eq([Some("dynamodb:GetRecords"), Some("dynamodb:GetShardIterator")])
            && self.document.value.get("Statement").items().iter().any(shares_resources)
    }

    fn levels(&mut self, statement: &Term<'a>, named: &[Named], at: At) {
        if self.is_spare_stream_grant(statement) {
            return;
        }
        let actions = items(statement.get("Action"));
        let idle = actions.iter().filter_map(|item| item.value.known_text());
        let idle: Vec<_> = idle.filter(|action| !named.iter().any(|named| named.takes(action))).collected();
        let is_whole = idle.len() == actions.len();
        // Grants often list more actions than apply, which is harmless. With S3 it is usually a mistake,
        // unless another statement makes up for it.
        let is_slip = |action: &str| {
            let is_of_s3 = named.iter().all(|named| named.service == "s3") && covers("s3:*", action);
            is_of_s3 && !action.contains('*') && (self.grammar.refuses_wrong_level || !self.repeats(action))
        };
        let Some(action) = idle.iter().find(|action| is_whole || is_slip(action)) else { return };
        let Named { service, level } = named[0];
        let is_own = covers(&format!("{service}:*"), action);
        let help = match level {
            Some("bucket") if is_own => "it acts on objects: add `/*` to the bucket's ARN".to_owned(),
            Some("object") if is_own => {
                "it acts on the bucket: add the bucket's own ARN, with no `/*`".to_owned()
            }
            Some(_) if is_own && may_take(action, "stream") => "use the table's `StreamArn`".to_owned(),
            Some(_) if is_own => "use the table's own ARN".to_owned(),
            _ => format!("those are resources of `{service}`; use the ARN of what the action is for"),
        };
        let is_refused = is_whole && is_own && self.grammar.refuses_wrong_level;
        self.fault(is_refused, at, format!("`{action}` applies to none of the statement's resources"), help);
    }
}
