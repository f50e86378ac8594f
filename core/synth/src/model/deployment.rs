//! The model as the evaluator and the services' rules see it.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, OnceLock};

use formwork_cfn::Check;
use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::construct::ids::{ElementId, StackId, Subject, TemplateId};
use formwork_cfn::deployment::{Deployment, Site};
use formwork_cfn::expr::Expr;
use formwork_cfn::graph;
use formwork_cfn::section::Section;
use formwork_services::view::Inventory;

use super::Model;
use super::neighbours::Neighbours;

pub struct ModelView<'a> {
    model: &'a Model,
    neighbours: OnceLock<Neighbours>,
    read_attributes: OnceLock<HashSet<(ElementId, &'a str)>>,
    earlier_stacks: Mutex<HashMap<StackId, HashSet<StackId>>>,
}

impl Model {
    pub fn view(&self) -> ModelView<'_> {
        ModelView {
            model: self,
            neighbours: OnceLock::new(),
            read_attributes: OnceLock::new(),
            earlier_stacks: Mutex::default(),
        }
    }
}

impl ModelView<'_> {
    fn find(&self, template: TemplateId, section: Section, logical_id: &str) -> Option<ElementId> {
        self.model
            .by_logical_id(template, section, logical_id)
            .filter(|&element| self.model[element].section == section)
    }
}

impl<'a> Deployment<'a> for ModelView<'a> {
    fn templates(&self) -> Vec<TemplateId> {
        self.model.template_ids().collected()
    }

    fn site(&self, template: TemplateId) -> Site<'_, 'a> {
        let model = self.model;
        let stack = &model[model[template].stack];
        Site {
            stack: model[template].stack,
            stack_name: stack.has_known_name.then_some(&stack.name),
            environment: &stack.environment,
            stage: Some(&stack.stage),
            parent: model[template]
                .resource
                .map(|resource| (model[resource].template, &model[resource].body)),
            identity: template,
            revision: 0,
            lingers: false,
        }
    }

    fn element(&self, template: TemplateId, section: Section, logical_id: &str) -> Option<&'a Expr> {
        Some(&self.model[self.find(template, section, logical_id)?].body)
    }

    fn elements(&self, template: TemplateId, section: Section) -> Vec<(&'a str, &'a Expr)> {
        let all = self.model[template].elements.iter().map(|&element| &self.model[element]);
        all.filter(|placed| placed.section == section)
            .map(|placed| (&*placed.logical_id, &placed.body))
            .collected()
    }

    fn resources_of_type(&self, template: TemplateId, type_name: &str) -> Vec<(&'a str, &'a Expr)> {
        let mut found = Vec::new();
        for placed in self.model[template].elements.iter().map(|&element| &self.model[element]) {
            if placed.section == Section::Resources && placed.has_type(type_name) {
                found.push((&*placed.logical_id, &placed.body));
            }
        }
        found
    }

    fn output_id(&self, template: TemplateId, logical_id: &str) -> Option<&'a str> {
        Some(&self.model[self.find(template, Section::Outputs, logical_id)?].logical_id)
    }

    fn resource(&self, template: TemplateId, logical_id: &str) -> Option<ElementId> {
        self.find(template, Section::Resources, logical_id)
    }

    fn nested(&self, _: TemplateId, resource: ElementId) -> Option<TemplateId> {
        self.model.nested.get(&resource).copied()
    }
}

impl<'a> Inventory<'a> for ModelView<'a> {
    fn acknowledges(&self, resource: ElementId, check: &Check) -> bool {
        self.model
            .acknowledgements(Subject::Element(resource))
            .any(|given| given.check.name() == check.name())
    }

    fn flagged(&self, resource: ElementId) -> &'a [String] {
        self.model.flagged.get(&resource).map_or(&[], Vec::as_slice)
    }

    fn transforms(&self, template: TemplateId) -> Vec<&'a str> {
        let mut each = Vec::new();
        for (_, header) in self.elements(template, Section::Header) {
            let declared = header.at("Transform");
            each.push(declared);
            each.add_all(declared.items());
        }
        each.into_iter()
            .filter_map(|transform| transform.get("Name").unwrap_or(transform).as_str())
            .collected()
    }

    fn is_read(&self, resource: ElementId, attribute: &str) -> bool {
        let reads = self.model.links.iter().filter_map(|link| Some((link.to, link.read.as_ref()?.0.name())));
        self.read_attributes.get_or_init(|| reads.collected()).contains(&(resource, attribute))
    }

    fn deploys_after(&self, later: ElementId, earlier: ElementId) -> bool {
        let model = self.model;
        if let Some((later, earlier)) = model.lift(later, earlier) {
            return self.neighbours.get_or_init(|| Neighbours::of(model)).needs(later, earlier);
        }
        let later = model.stack_of(later);
        let earlier = model.stack_of(earlier);
        let all_before = || graph::reachable(later, |stack| model[stack].after.keys().copied());
        model[later].after.contains_key(&earlier)
            || (self.earlier_stacks.lock().expect("a search does not panic"))
                .entry(later)
                .or_insert_with(all_before)
                .contains(&earlier)
    }
}
