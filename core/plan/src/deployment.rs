//! Shows both assemblies to the evaluator as one deployment with two revisions.

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::{ElementId, StackId, TemplateId};
use formwork_cfn::deployment::{Deployment, Site};
use formwork_cfn::expr::Expr;
use formwork_cfn::section::Section;
use formwork_cfn::term::Term;
use formwork_cfn::type_names;

use super::pairing::{Pairing, ResourceId, Side, TemplatePairId, TemplateSide};

/// The id under which the evaluator knows one side of a pair of templates.
pub(super) fn template_id(pair: TemplatePairId, side: Side) -> TemplateId {
    TemplateId(pair * 2 + side as usize)
}

pub(super) fn pair_of(template: TemplateId) -> TemplatePairId {
    template.0 / 2
}

fn side_of(template: TemplateId) -> Side {
    [Side::Old, Side::New][template.0 % 2]
}

/// The resources whose attributes a term reads.
pub(super) fn resources_in(term: &Term) -> Vec<ResourceId> {
    term.resources().into_iter().map(|element| element.0).collected()
}

impl<'a> Pairing<'a> {
    pub fn side(&self, template: TemplateId) -> Option<&TemplateSide<'a>> {
        self.templates[pair_of(template)].sides[side_of(template)].as_ref()
    }

    /// The resource of another stack that a deployed template means by this id, while a move is under way.
    fn elsewhere(&self, template: TemplateId, logical_id: &str) -> Option<ResourceId> {
        let live = self.live(pair_of(template)).filter(|_| side_of(template) == Side::Old)?;
        let (stack, logical_id) = live.elsewhere.get(logical_id)?.rsplit_once('/')?;
        let mut namesakes = self.templates.iter().filter(|pair| pair.label == stack);
        namesakes.find_map(|pair| pair.resources.get(logical_id).copied())
    }
}

impl<'a> Deployment<'a> for Pairing<'a> {
    fn templates(&self) -> Vec<TemplateId> {
        (0..self.templates.len() * 2)
            .map(TemplateId)
            .filter(|&template| self.side(template).is_some())
            .collected()
    }

    fn site(&self, template: TemplateId) -> Site<'_, 'a> {
        let pair = &self.templates[pair_of(template)];
        let side = side_of(template);
        let stack = &self.stacks[pair.stack];
        let holder = pair.holder.map(|holder| &self.resources[holder]);
        Site {
            stack: StackId(pair.stack),
            stack_name: Some(stack.artifacts.latest().name.as_str())
                .filter(|_| !self.assemblies.new.is_loose),
            environment: &stack.environment,
            stage: None,
            parent: holder
                .and_then(|holder| Some((template_id(holder.template, side), holder.bodies[side]?))),
            identity: template_id(pair_of(template), Side::Old),
            revision: side as usize,
            lingers: pair.lingers,
        }
    }

    fn element(&self, template: TemplateId, section: Section, logical_id: &str) -> Option<&'a Expr> {
        let side = self.side(template)?;
        match section {
            Section::Resources => {
                self.resources[self.resource(template, logical_id)?.0].bodies[side_of(template)]
            }
            Section::Parameters => side.parameters.get(logical_id).copied(),
            Section::Outputs => side.outputs.get(logical_id).copied(),
            Section::Conditions => side.conditions.get(logical_id).copied(),
            Section::Mappings | Section::Rules | Section::Header => {
                side.parsed.root.at(section.key()).get(logical_id)
            }
        }
    }

    fn elements(&self, template: TemplateId, section: Section) -> Vec<(&'a str, &'a Expr)> {
        self.side(template)
            .map(|side| side.parsed.root.at(section.key()).entries().collected())
            .unwrap_or_default()
    }

    fn output_id(&self, template: TemplateId, logical_id: &str) -> Option<&'a str> {
        Some(self.side(template)?.outputs.get_key_value(logical_id)?.0)
    }

    fn resource(&self, template: TemplateId, logical_id: &str) -> Option<ElementId> {
        if let Some(id) = self.elsewhere(template, logical_id) {
            return Some(ElementId(id));
        }
        let id = *self.templates[pair_of(template)].resources.get(logical_id)?;
        // If this side lacks the resource, the same name may be a parameter's here.
        let is_parameter =
            || self.side(template).is_some_and(|side| side.parameters.contains_key(logical_id));
        (self.resources[id].bodies[side_of(template)].is_some() || !is_parameter()).then_some(ElementId(id))
    }

    fn nested(&self, template: TemplateId, resource: ElementId) -> Option<TemplateId> {
        let nested = template_id(self.resources[resource.0].nested?, side_of(template));
        self.side(nested).map(|_| nested)
    }

    fn given_parameter(&self, template: TemplateId, name: &str) -> Option<Term<'a>> {
        let type_name = self.element(template, Section::Parameters, name)?.at("Type").as_str()?;
        self.resolved_parameter(template, name).filter(|_| !type_names::is_from_ssm(type_name))
    }

    fn resolved_parameter(&self, template: TemplateId, name: &str) -> Option<Term<'a>> {
        let label = &self.templates[pair_of(template)].label;
        let given =
            self.options.parameters.iter().find(|given| given.name == name && given.stack == *label)?;
        let (value, unknown) =
            [(&given.deployed, "deployed value"), (&given.next, "new value")][side_of(template) as usize];
        Some(value.as_deref().map_or_else(|| Term::opaque(unknown, [given.name.as_str().into()]), Term::from))
    }

    /// A deployed stack keeps its value when a default comes or goes, so the deployed default stays in force.
    fn default_of(&self, template: TemplateId, name: &str, declaration: &'a Expr) -> &'a Expr {
        let pair = &self.templates[pair_of(template)];
        let deployed = pair.sides.old.as_ref().and_then(|old| old.parameters.get(name).copied());
        let is_kept = |deployed: &&Expr| {
            pair.holder.is_none()
                && deployed.at("Type") == declaration.at("Type")
                && [deployed, declaration].iter().any(|it| it.at("Default").is_absent())
        };
        deployed.filter(is_kept).unwrap_or(declaration).at("Default")
    }

    /// A value is a secret in both assemblies if either says so.
    fn is_no_echo(&self, template: TemplateId, parameter: &str) -> bool {
        let sides = &self.templates[pair_of(template)].sides;
        let mut declarations =
            sides.old.iter().chain(&sides.new).filter_map(|side| side.parameters.get(parameter));
        declarations.any(|declaration| declaration.at("NoEcho").is_true())
    }

    fn follows_guesses(&self) -> bool {
        true
    }
}
