//! The statements that govern a resource, from every stack of the app.

use std::cell::{OnceCell, RefCell};
use std::collections::HashSet;
use std::rc::Rc;

use formwork_cfn::collecting::{Collected, Grow, OrEmpty};
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::hash::QuickMap;
use formwork_cfn::term::Term;
use formwork_tables::{ALL, ITSELF, PolicySite};

use super::directory::{Directory, PolicyTarget};
use super::document::Statement;
use super::managed::actions_of;
use super::select::Occurrence;
use super::shortcuts::Shortcuts;
use super::spelling::{Glyph, Spelling};
use crate::certainty::Certainty;
use crate::view::{AppResources, ResourceView};

/// The app's policies. Each index is built when it is first asked for.
pub(crate) struct Policies<'v, 'a> {
    pub directory: Directory<'v, 'a>,
    attached: RefCell<Vec<(&'static str, Rc<Attached>)>>,
    governing: RefCell<QuickMap<ElementId, Rc<[Statement<'a>]>>>,
    /// Shared by all that no policy governs.
    none: Rc<[Statement<'a>]>,
    handed_to_code: OnceCell<HashSet<ElementId>>,
    pub(super) shortcuts: Shortcuts<'a>,
}

/// The policies of the resources of one kind.
#[derive(Default)]
struct Attached {
    /// Sites within the resource itself.
    own: Vec<&'static PolicySite>,
    by_target: QuickMap<ElementId, Vec<Attachment>>,
    /// The policies that are not certain to name any resource of the app, each with what it does name.
    loose: Vec<(Spelling, Attachment)>,
}

#[derive(Clone, Copy)]
struct Attachment {
    holder: ElementId,
    site: &'static PolicySite,
    is_certain: bool,
}

/// Past these limits a resource's policies count as unknown, so that the cost stays linear. The services' own
/// limits on size are reached sooner.
const MOST_STATEMENTS: usize = 1000;
const MOST_LOOSE: usize = 100;

impl<'v, 'a> Policies<'v, 'a> {
    pub fn new(resources: &'v AppResources<'v, 'a>) -> Self {
        Self {
            directory: Directory::new(resources),
            attached: RefCell::default(),
            governing: RefCell::default(),
            none: Rc::default(),
            handed_to_code: OnceCell::new(),
            shortcuts: Shortcuts::default(),
        }
    }

    /// The policies as the app declares them, whatever a custom resource's code may do to them.
    #[inline]
    pub(super) fn as_declared(resources: &'v AppResources<'v, 'a>) -> Self {
        Self { handed_to_code: HashSet::new().into(), ..Self::new(resources) }
    }

    /// The identity policies of a role, or the resource policy of anything else.
    pub(super) fn governing(&self, target: PolicyTarget<'v, 'a>) -> Rc<[Statement<'a>]> {
        let id = target.resource.id;
        if let Some(statements) = self.governing.borrow().get(&id) {
            return Rc::clone(statements);
        }
        let statements = self.gather(target).filter(|all| all.len() <= MOST_STATEMENTS);
        let statements = match statements.unwrap_or_else(|| vec![unseen(id)]) {
            statements if statements.is_empty() => Rc::clone(&self.none),
            statements => statements.into(),
        };
        self.governing.borrow_mut().insert(id, Rc::clone(&statements));
        statements
    }

    /// `None` if policies may be attached that cannot be seen.
    fn gather(&self, target: PolicyTarget<'v, 'a>) -> Option<Vec<Statement<'a>>> {
        let directory = &self.directory;
        let resource = target.resource;
        let attached = self.attached(target.kind());
        let handed_to_code = self.handed_to_code.get_or_init(|| handed_to_code(directory.resources));
        if attached.loose.len() > MOST_LOOSE
            || handed_to_code.contains(&resource.id)
            || may_gain_policies(resource)
        {
            return None;
        }
        let mut all = Vec::new();
        for site in attached.own.iter().filter(|site| site.type_name == target.ty.type_name) {
            all.extend(directory.statements(resource, site));
        }
        let may_name = |spelling: &Spelling| {
            let name = directory.spell_form(target, &["{name}"]).after(Glyph::Any);
            spelling.matches(&name) | spelling.matches(&directory.spell_form(target, &["{arn}"]))
                != Certainty::No
        };
        let loose = attached.loose.iter().filter(|(spelling, _)| may_name(spelling)).map(|(_, loose)| loose);
        for attachment in attached.by_target.get(&resource.id).or_empty().iter().chain(loose) {
            let statements =
                directory.statements(directory.resources.get(attachment.holder), attachment.site);
            all.add_all(statements.into_iter().map(|statement| Statement {
                is_certain: statement.is_certain && attachment.is_certain,
                ..statement
            }));
        }
        if target.kind() == "role" {
            for arn in directory.select(resource, "ManagedPolicyArns/*") {
                let is_certain = arn.presence == Occurrence::Certain;
                let statements = self.managed(&arn.value, resource).into_iter();
                all.add_all(
                    statements.map(|one| Statement { is_certain: one.is_certain && is_certain, ..one }),
                );
            }
        }
        Some(all)
    }

    /// The statements of the managed policy that a role names.
    pub(super) fn managed(&self, arn: &Term<'a>, role: ResourceView<'v, 'a>) -> Vec<Statement<'a>> {
        if let Some(actions) = actions_of(arn) {
            let actions = Term::List(actions.split(' ').map(Term::from).collect());
            let body = Term::map([("Effect", "Allow".into()), ("Action", actions)]);
            return vec![Statement { body, is_certain: false, holder: role.id }];
        }
        match self.directory.locate(arn, &["managed policy"], role) {
            Some(policy) => self.governing(policy).to_vec(),
            None => vec![unseen(role.id)],
        }
    }

    fn attached(&self, kind: &'static str) -> Rc<Attached> {
        if let Some((_, attached)) = self.attached.borrow().iter().find(|(known, _)| *known == kind) {
            return Rc::clone(attached);
        }
        let directory = &self.directory;
        let mut attached = Attached::default();
        for site in PolicySite::all() {
            let Some(path) = site.governed(kind) else { continue };
            if path == ITSELF {
                attached.own.push(site);
                continue;
            }
            for holder in directory.resources.of_type(site.type_name) {
                let loose = Attachment { holder: holder.id, site, is_certain: false };
                if path == ALL {
                    attached.loose.push((Spelling::of("*"), loose));
                    continue;
                }
                for found in directory.select(holder, path) {
                    let is_certain = found.presence == Occurrence::Certain;
                    match directory.locate(&found.value, &[kind], holder) {
                        Some(target) => (attached.by_target.entry(target.resource.id).or_default())
                            .push(Attachment { is_certain, ..loose }),
                        None => attached.loose.push((directory.spell(&found.value), loose)),
                    }
                }
            }
        }
        let attached = Rc::new(attached);
        self.attached.borrow_mut().push((kind, Rc::clone(&attached)));
        attached
    }
}

fn unseen<'a>(holder: ElementId) -> Statement<'a> {
    Statement { body: Term::opaque("policy", []), is_certain: false, holder }
}

/// A transform may add policies, as SAM does for a function's events.
fn may_gain_policies(resource: ResourceView) -> bool {
    resource.entry.under_transform
        && resource.transforms().iter().any(|transform| !transform.starts_with("AWS::SecretsManager"))
}

/// The resources that a custom resource, a module or an unseen template is given, and whose policies it may change.
fn handed_to_code(resources: &AppResources) -> HashSet<ElementId> {
    const LEAVE_POLICIES_ALONE: [&str; 5] = [
        "Custom::BucketNotifications",
        "Custom::CDKBucketDeployment",
        "Custom::LogRetention",
        "Custom::S3AutoDeleteObjects",
        "Custom::S3BucketNotifications",
    ];
    let is_code = |name: &&str| match name.strip_prefix("AWS::") {
        Some(name) => ["CloudFormation::CustomResource", "CloudFormation::Stack"].contains(&name),
        None => !LEAVE_POLICIES_ALONE.contains(name),
    };
    let mut handed = HashSet::new();
    for code in resources.type_names().filter(is_code).flat_collected(|name| resources.of_type(name)) {
        if !code.has_known_template() {
            let properties = code.property("");
            let given = properties.entries().iter().filter(|(key, _)| *key != "ServiceToken");
            handed.add_all(given.flat_collected(|(_, value)| value.resources()));
        }
    }
    handed
}
