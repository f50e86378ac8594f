//! Tables by which an assertion costs as much as what it is about, and not as much as the app.

use std::sync::OnceLock;

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::TemplateId;
use formwork_cfn::expr::Expr;
use formwork_cfn::section::Section;
use formwork_cfn::sorting::SharedSort;
use formwork_synth::model::Model;
use formwork_synth::model::neighbours::Neighbours;

use super::examiner::Examiner;

pub(super) struct TestIndex {
    /// By path, so that a new reference moves no stack in the snapshot.
    pub order: Vec<TemplateId>,
    pub templates: Vec<TemplateIndex>,
    /// The references to the app's parameters, as a pattern writes them.
    pub parameters: Vec<Expr>,
    pub neighbours: OnceLock<Neighbours>,
    pub examiner: OnceLock<Examiner>,
    /// The outline of each top-level stack, without its heading.
    pub outlines: OnceLock<Vec<Vec<String>>>,
}

#[derive(Default)]
pub(super) struct TemplateIndex {
    /// The template and all that are nested in it, by path.
    pub held: Vec<TemplateId>,
    /// The positions of the links that start in it.
    pub links: Vec<usize>,
    pub document: OnceLock<serde_json::Value>,
}

impl TestIndex {
    #[inline]
    pub fn of(model: &Model) -> Self {
        let mut order: Vec<_> = model.template_ids().collected();
        order.order_by_key(|&template| model.template_path(template).ids());
        let mut templates: Vec<_> = model.template_ids().map(|_| TemplateIndex::default()).collected();
        for &template in &order {
            model.enclosing_templates(template).for_each(|outer| templates[outer.0].held.push(template));
        }
        for (position, link) in model.links.iter().enumerate() {
            templates[model[link.from].template.0].links.push(position);
        }
        let parameters = model.elements.iter().filter(|placed| placed.section == Section::Parameters);
        Self {
            order,
            templates,
            parameters: parameters
                .map(|placed| Expr::reference_to(format!("{}.Ref", placed.path)))
                .collected(),
            neighbours: OnceLock::new(),
            examiner: OnceLock::new(),
            outlines: OnceLock::new(),
        }
    }
}
