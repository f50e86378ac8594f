//! The resources of an app as a rule sees them. Each is evaluated once, with every reference followed to its far end,
//! into terms that all checks and threads share.

use formwork_cfn::construct::ids::{ElementId, TemplateId};
use formwork_cfn::construct::path::Path;
use formwork_cfn::deployment::{Deployment, Site};
use formwork_cfn::diagnostic::check::Check;
use formwork_cfn::environment::Environment;
use formwork_cfn::evaluate::Evaluator;
use formwork_cfn::expr::Expr;
use formwork_cfn::facts::Facts;
use formwork_cfn::hash::QuickMap;
use formwork_cfn::term::Term;
use formwork_tables::TargetType;

/// What the rules need of a deployment, beyond what the evaluator does.
pub trait Inventory<'a>: Deployment<'a> + Sync {
    /// The paths, with dots, of the values that `Token::flag` or `Token::unchecked` has marked.
    fn flagged(&self, resource: ElementId) -> &'a [String];

    /// Whether the resource, or a scope around it, silences this check.
    fn acknowledges(&self, resource: ElementId, check: &Check) -> bool;

    /// The transforms that a template declares.
    fn transforms(&self, template: TemplateId) -> Vec<&'a str>;

    /// Whether anything reads this attribute with `Fn::GetAtt`.
    fn is_read(&self, resource: ElementId, attribute: &str) -> bool;

    /// Whether `later` is created only once `earlier` is complete, by any chain of references and dependencies.
    fn deploys_after(&self, later: ElementId, earlier: ElementId) -> bool;
}

/// A resource as its template has it.
#[derive(Clone, Copy)]
pub struct ResourceEntry<'a> {
    pub template: TemplateId,
    pub path: &'a Path,
    pub body: &'a Expr,
    /// `None` for a body that was given without its type's facts.
    pub facts: Option<&'a Facts>,
    /// Synth made it, to carry a reference or a lookup.
    pub is_generated: bool,
    /// A transform may change it, and add resources that no rule can see.
    pub under_transform: bool,
}

/// A resource with the values of its entry.
pub struct EvaluatedResource<'a> {
    id: ElementId,
    entry: ResourceEntry<'a>,
    type_name: Option<&'a str>,
    target_type: Option<&'static TargetType>,
    properties: Term<'a>,
    has_computed_properties: bool,
    /// The keys beside `Type` and `Properties`.
    attributes: Box<[(&'a str, Term<'a>)]>,
    conditions: Box<[Term<'a>]>,
}

impl<'a> EvaluatedResource<'a> {
    /// `earlier` has the resources before it in its template. Where a near one of its type has the same value, as roles
    /// mostly have for their trust policy, the two share one term.
    pub fn new(
        id: ElementId,
        entry: ResourceEntry<'a>,
        evaluator: &Evaluator<'_, 'a>,
        earlier: &[Self],
    ) -> Self {
        const NEAR: usize = 16;
        let ResourceEntry { template, body, .. } = entry;
        let conditions = evaluator.conditions(template, body);
        let properties = body.at("Properties");
        let mut attributes = Vec::new();
        for (key, value) in body.members().iter().filter(|(key, _)| key != "Type" && key != "Properties") {
            attributes.push((&**key, evaluator.term(template, value)));
        }
        let type_name = body.at("Type").as_str();
        let is_alike = |it: &&Self| it.type_name == type_name && !it.has_computed_properties;
        let alike = earlier.iter().rev().take(NEAR).find(is_alike);
        let evaluated = match (properties, alike) {
            (Expr::Map(members), Some(alike)) if !properties.is_token() => {
                let written = alike.entry.body.at("Properties");
                Term::map(members.iter().map(|(key, value)| match written.at(key) == value {
                    true => (&**key, alike.properties.get(key).clone()),
                    false => (&**key, evaluator.term(template, value)),
                }))
            }
            _ => evaluator.term(template, properties),
        };
        Self {
            id,
            entry,
            type_name,
            target_type: alike.map_or_else(|| TargetType::named(type_name?), |alike| alike.target_type),
            properties: evaluated,
            has_computed_properties: properties.is_token(),
            attributes: attributes.into(),
            conditions: conditions.into(),
        }
    }
}

/// The resources that may be deployed. One whose condition is known to be false is not listed under its type,
/// and is found only by a reference to it.
pub struct AppResources<'v, 'a> {
    inventory: &'v dyn Inventory<'a>,
    by_id: Vec<Option<&'v EvaluatedResource<'a>>>,
    /// In the order in which each type first appears, so that findings come in the same order every time.
    types: Vec<(&'a str, Vec<&'v EvaluatedResource<'a>>)>,
    positions: QuickMap<&'a str, usize>,
}

impl<'v, 'a> AppResources<'v, 'a> {
    /// `templates` has the resources of each template.
    pub fn new(inventory: &'v dyn Inventory<'a>, templates: &'v [Vec<EvaluatedResource<'a>>]) -> Self {
        let mut all =
            Self { inventory, by_id: Vec::new(), types: Vec::new(), positions: QuickMap::default() };
        for resource in templates.iter().flatten() {
            all.by_id.resize(all.by_id.len().max(resource.id.0 + 1), None);
            all.by_id[resource.id.0] = Some(resource);
        }
        for &resource in all.by_id.iter().flatten().filter(|it| !it.conditions.contains(&Term::FALSE)) {
            let Some(type_name) = resource.type_name else { continue };
            let position = *all.positions.entry(type_name).or_insert(all.types.len());
            if position == all.types.len() {
                all.types.push((type_name, Vec::new()));
            }
            all.types[position].1.push(resource);
        }
        all
    }

    /// The types in use. A rule costs nothing for an app without its type.
    pub fn type_names(&self) -> impl Iterator<Item = &'a str> {
        self.types.iter().map(|(type_name, _)| *type_name)
    }

    pub fn of_type<'r>(
        &'r self,
        type_name: &str,
    ) -> impl Iterator<Item = ResourceView<'r, 'a>> + use<'r, 'v, 'a> {
        let of_type = self.positions.get(type_name).map_or(&[][..], |&position| &self.types[position].1);
        of_type.iter().map(|evaluated| self.resource(evaluated))
    }

    pub fn get(&self, id: ElementId) -> ResourceView<'_, 'a> {
        self.resource(self.by_id[id.0].expect("a term refers only to resources"))
    }

    fn resource<'r>(&'r self, evaluated: &'r EvaluatedResource<'a>) -> ResourceView<'r, 'a> {
        ResourceView { all: self, evaluated, id: evaluated.id, entry: &evaluated.entry }
    }
}

#[derive(Clone, Copy)]
pub struct ResourceView<'v, 'a> {
    all: &'v AppResources<'v, 'a>,
    evaluated: &'v EvaluatedResource<'a>,
    pub id: ElementId,
    pub entry: &'v ResourceEntry<'a>,
}

impl<'v, 'a> ResourceView<'v, 'a> {
    pub fn type_name(self) -> &'a str {
        self.evaluated.type_name.unwrap_or_default()
    }

    /// The row of its type, if policies name such resources.
    pub fn target_type(self) -> Option<&'static TargetType> {
        self.evaluated.target_type
    }

    pub fn path(self) -> &'a Path {
        self.entry.path
    }

    pub fn site(self) -> Site<'v, 'a> {
        self.all.inventory.site(self.entry.template)
    }

    pub fn environment(self) -> &'v Environment {
        self.site().environment
    }

    pub fn properties(self) -> &'v Term<'a> {
        &self.evaluated.properties
    }

    /// Whether one function, such as an `Fn::If`, stands for all of its properties.
    pub fn has_computed_properties(self) -> bool {
        self.evaluated.has_computed_properties
    }

    /// False for a function, and for what is malformed, such as a list.
    pub fn has_object_of_properties(self) -> bool {
        !self.has_computed_properties() && matches!(self.properties(), Term::Map(_) | Term::Absent)
    }

    /// The value at a path such as `Code/ZipFile`, as [`Term::select`] reads one.
    pub fn property(self, path: &str) -> Term<'a> {
        self.properties().select(path)
    }

    /// The keys beside `Type` and `Properties`.
    pub fn attributes(self) -> &'v [(&'a str, Term<'a>)] {
        &self.evaluated.attributes
    }

    /// A key beside `Properties`, such as `DeletionPolicy`.
    pub fn attribute(self, key: &str) -> &'v Term<'a> {
        let found = self.evaluated.attributes.iter().find(|(known, _)| *known == key);
        found.map_or(&Term::Absent, |(_, value)| value)
    }

    /// The conditions under which it exists, other than those that always hold.
    pub fn conditions(self) -> &'v [Term<'a>] {
        &self.evaluated.conditions
    }

    /// The resource that a value is an attribute of.
    pub fn follow(self, value: &Term<'a>) -> Option<Self> {
        let &Term::Attribute(id, _) = value else { return None };
        Some(self.all.get(id))
    }

    /// Whether it is a nested stack whose template is in the app.
    pub fn has_known_template(self) -> bool {
        self.all.inventory.nested(self.entry.template, self.id).is_some()
    }

    /// Whether a finding of this check here would be dropped, and so need not be worded.
    pub fn acknowledges(self, check: &Check) -> bool {
        self.all.inventory.acknowledges(self.id, check)
    }

    pub fn flagged(self) -> &'a [String] {
        self.all.inventory.flagged(self.id)
    }

    pub fn transforms(self) -> Vec<&'a str> {
        self.all.inventory.transforms(self.entry.template)
    }

    pub fn is_read(self, attribute: &str) -> bool {
        self.all.inventory.is_read(self.id, attribute)
    }

    pub fn deploys_after(self, other: Self) -> bool {
        self.all.inventory.deploys_after(self.id, other.id)
    }
}

/// What the rules have found.
#[derive(Default)]
pub struct Findings(pub Vec<Finding>);

pub struct Finding {
    pub check: Check,
    pub cause: String,
    pub help: String,
    /// The places, each as a resource, one of its properties, and a note.
    /// An acknowledgement at any of them silences the finding.
    pub places: Vec<(ElementId, String, String)>,
    /// Whether the fault is certain. If not, the finding is a warning, whatever its check.
    pub is_certain: bool,
    /// The name of the rule that is broken.
    pub rule: Option<String>,
    /// One fault often breaks several rules, so of such findings only the first on each property is shown.
    pub is_one_per_property: bool,
}

impl Findings {
    /// `property` is a path with dots or slashes, or empty for the whole resource.
    pub fn report(
        &mut self,
        check: Check,
        resource: ResourceView,
        property: &str,
        cause: impl Into<String>,
        help: impl Into<String>,
    ) -> &mut Finding {
        let cause = cause.into();
        let help = help.into();
        self.0.push(Finding {
            check,
            cause,
            help,
            places: Vec::new(),
            is_certain: true,
            rule: None,
            is_one_per_property: false,
        });
        self.0.last_mut().expect("one was just added").and(resource, property, "")
    }
}

impl Finding {
    /// Names the rule that is broken. [`crate::described`] must list it.
    pub fn by_rule(&mut self, name: &str) -> &mut Self {
        self.rule = Some(name.to_owned());
        self
    }

    /// Names another resource that takes part.
    pub fn and(&mut self, resource: ResourceView, property: &str, note: &str) -> &mut Self {
        self.places.push((resource.id, property.replace('/', "."), note.to_owned()));
        self
    }
}
