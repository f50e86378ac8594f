//! Stacks whose templates are files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use formwork_assembly::read::{ParsedAssembly, ParsedTemplate};
use formwork_cfn::expr::Expr;

#[derive(Default)]
pub struct WrittenStack {
    /// Its construct path, by which messages call it.
    pub label: String,
    /// What CloudFormation calls it.
    pub name: String,
    /// Stacks of different stages may go to different accounts.
    pub stage: String,
    pub account: Option<String>,
    pub region: Option<String>,
    /// The indexes of the stacks that deploy before it.
    pub after: Vec<usize>,
    pub template: WrittenTemplate,
}

#[derive(Default)]
pub struct WrittenTemplate {
    pub file: PathBuf,
    /// The template's content. The caller reads it, since the caller needs the line numbers too.
    pub body: Option<Expr>,
    /// The nested templates, each with the logical id of the resource that deploys it.
    pub nested: Vec<(String, WrittenTemplate)>,
    /// The names of the checks and rules that the app acknowledged, by the logical id of a resource.
    pub acknowledged: BTreeMap<String, Vec<String>>,
}

impl WrittenStack {
    /// A stack with no environment, whose template is still to be read.
    pub fn new(name: String, file: PathBuf) -> Self {
        let template = WrittenTemplate { file, ..WrittenTemplate::default() };
        Self { label: name.clone(), name, template, ..Self::default() }
    }
}

/// The stacks of a cloud assembly, ours or the CDK's.
pub fn stacks_of_assembly(folder: &Path) -> Result<Vec<WrittenStack>, String> {
    let assembly = ParsedAssembly::from_folder(folder).map_err(|error| error.to_string())?;
    let stacks = assembly.stacks.iter().map(|stack| {
        // The CDK gives each stage an assembly of its own.
        // Formwork writes one assembly, and a stack's path starts with its stage.
        let stage = match stack.manifest.parent().filter(|inner| !inner.as_os_str().is_empty()) {
            Some(inner) => inner.to_string_lossy().into_owned(),
            None => stack.label.rsplit_once('/').map_or("", |(stage, _)| stage).to_owned(),
        };
        WrittenStack {
            label: stack.label.clone(),
            name: stack.name.clone(),
            stage,
            account: stack.environment.account.clone(),
            region: stack.environment.region.clone(),
            after: stack.dependencies.clone(),
            template: written(&assembly, folder, &stack.template),
        }
    });
    Ok(stacks.collect())
}

fn written(assembly: &ParsedAssembly, folder: &Path, template: &ParsedTemplate) -> WrittenTemplate {
    let nested = template.nested.iter().map(|(id, inner)| (id.clone(), written(assembly, folder, inner)));
    let record = assembly.record.templates.get(&*template.file.to_string_lossy());
    WrittenTemplate {
        file: folder.join(&template.file),
        body: None,
        nested: nested.collect(),
        acknowledged: record.map(|record| record.acknowledged.iter().cloned().collect()).unwrap_or_default(),
    }
}

/// Whether the template has a transform that is not one of AWS's.
/// Such a macro may fix any fault, so no failure is certain.
pub fn is_rewritten_by_macro(body: &Expr) -> bool {
    let transforms = body.at("Transform");
    let each = std::iter::once(transforms).chain(transforms.items());
    let mut names = each.filter_map(|transform| transform.get("Name").unwrap_or(transform).as_str());
    names.any(|name| !name.starts_with("AWS::"))
}
