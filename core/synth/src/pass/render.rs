//! Writes the templates as text, nested ones first, since a parent holds its children's hashes.

use formwork_assembly::format::{ASSET_PATH_KEY, ASSET_PROPERTY_KEY};
use formwork_cfn::construct::ids::{ElementId, TemplateId};
use formwork_cfn::expr::Expr;
use formwork_cfn::join::concat;
use formwork_cfn::json_writer::JsonWriter;
use formwork_cfn::section::Section;
use formwork_cfn::sorting::SharedSort;
use sha2::{Digest, Sha256};

use crate::model::FileAsset;
use crate::model::{Model, PlacedElement};

/// The text of a template, and its hash.
pub(crate) struct Rendered {
    pub text: String,
    pub hash: String,
}

/// Renders each nested template and attaches it to its parent, after which the model is final. The result is
/// indexed by [`TemplateId`], with `None` for the top-level templates.
pub(crate) fn nested_templates(model: &mut Model) -> Vec<Option<Rendered>> {
    let mut texts: Vec<_> = model.template_ids().map(|_| None).collect();
    for template in model.template_ids().rev() {
        if let Some(resource) = model[template].resource {
            let text = texts[template.0].insert(rendered(model, template));
            attach(model, template, resource, &text.hash);
        }
    }
    texts
}

pub(crate) fn rendered(model: &Model, template: TemplateId) -> Rendered {
    const USUAL_BYTES_OF_AN_ELEMENT: usize = 400;
    let document = Document::of(model, template);
    let mut writer = JsonWriter::indented(document.elements.len() * USUAL_BYTES_OF_AN_ELEMENT);
    document.write(&mut writer);
    let text = writer.finish();
    Rendered { hash: format!("{:x}", Sha256::digest(&text)), text }
}

pub fn unresolved(model: &Model) -> String {
    let mut templates: Vec<_> = model.template_ids().collect();
    templates.order_by_key(|&template| &model[template].file_name);
    let mut writer = JsonWriter::indented(0);
    writer.open('{');
    for template in templates {
        Document::of(model, template).write(writer.key(&model[template].file_name));
    }
    writer.close('}');
    writer.finish()
}

/// Points the resource of a nested stack at its template, and passes what its references need.
fn attach(model: &mut Model, template: TemplateId, resource: ElementId, hash: &str) {
    let stack = model[template].stack;
    let asset = FileAsset::of_template(hash);
    let environment = &model[stack].environment;
    let url = concat([
        Expr::text("https://s3."),
        environment.region_value(),
        Expr::text("."),
        Expr::reference_to("AWS::URLSuffix"),
        Expr::text("/"),
        model.bootstrap.bucket_value(environment),
        Expr::text(format!("/{}", asset.object_key)),
    ]);
    model[stack].assets.insert(hash.to_owned(), asset);

    let arguments = std::mem::take(&mut model[template].arguments);
    let properties = model[resource].body.slot("Properties");
    arguments.into_iter().for_each(|(name, value)| properties.slot("Parameters").set(name, value));
    properties.set("TemplateURL", url.into_plain());

    // Without these metadata keys, the CDK CLI does not look inside the nested stack,
    // not even for its diff of permissions.
    let file_name = Expr::text(model[template].file_name.clone());
    let metadata = model[resource].body.slot("Metadata");
    metadata.set(ASSET_PATH_KEY, file_name);
    metadata.set(ASSET_PROPERTY_KEY, Expr::text("TemplateURL"));
}

struct Document<'a> {
    header: Expr,
    /// By section; the user's in the order declared, then the generated ones by id.
    elements: Vec<&'a PlacedElement>,
}

impl<'a> Document<'a> {
    fn of(model: &'a Model, template: TemplateId) -> Self {
        let mut elements: Vec<_> = model[template].elements.iter().map(|&element| &model[element]).collect();
        elements.order_by_key(|placed| (placed.section, placed.is_generated.then_some(&*placed.logical_id)));
        let mut header = Expr::Map(Vec::new());
        for placed in elements.iter().take_while(|placed| placed.section == Section::Header) {
            for (key, value) in placed.body.members() {
                add_to_header(header.slot(key.clone()), key, value.clone());
            }
        }
        Self { header, elements }
    }

    fn write(&self, out: &mut JsonWriter) {
        let sections = &Section::ALL[1..];
        out.open('{');
        for (key, value) in self.header.members() {
            if !sections.iter().any(|section| section.key() == key) {
                out.key(key).value(value);
            }
        }
        for &section in sections {
            let start = self.elements.partition_point(|placed| placed.section < section);
            let end = self.elements.partition_point(|placed| placed.section <= section);
            let untyped = self.header.get(section.key());
            if start == end && untyped.is_none() && section != Section::Resources {
                continue;
            }
            out.key(section.key()).open('{');
            for placed in &self.elements[start..end] {
                out.key(&placed.logical_id).value(&placed.body);
            }
            for (logical_id, body) in untyped.map_or(&[][..], Expr::members) {
                out.key(logical_id).value(body);
            }
            out.close('}');
        }
        out.close('}');
    }
}

fn add_to_header(present: &mut Expr, key: &str, added: Expr) {
    match (&mut *present, added) {
        (Expr::Absent, added) => *present = added,
        (_, added) if key == "Transform" => {
            let listed = |value: Expr| if let Expr::List(items) = value { items } else { vec![value] };
            let mut all = listed(std::mem::take(present));
            let new: Vec<_> = listed(added).into_iter().filter(|name| !all.contains(name)).collect();
            all.extend(new);
            *present = Expr::List(all);
        }
        (Expr::Map(_), Expr::Map(members)) => {
            members.into_iter().for_each(|(key, value)| present.set(key, value))
        }
        (_, added) => *present = added,
    }
}
