//! Applies the edits of a stage to the templates and manifests of one assembly.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::ptr;

use formwork_assembly::format::ASSET_PATH_KEY;
use formwork_assembly::read::{ParsedAssembly, ParsedTemplate, PublishedFile};
use formwork_cfn::collecting::Collected;
use formwork_cfn::expr::Expr;
use formwork_cfn::property_path::PropertyPath;
use formwork_cfn::sorted_map::SortedMap;
use sha2::{Digest, Sha256};

use super::pairing::{Pairing, Side, TemplatePairId};
use super::stages::{Edit, PlannedStage};

/// What a stage changes in one of the two assemblies, for a deployer that applies it without files.
#[cfg(feature = "programs")]
#[derive(Clone, Debug)]
pub struct StageEdits {
    /// Whether the stage edits the new app. If not, it edits the deployed app.
    pub is_of_new_app: bool,
    pub templates: Vec<EditedTemplate>,
}

#[cfg(feature = "programs")]
#[derive(Clone, Debug)]
pub struct EditedTemplate {
    /// The index of the top-level stack in its assembly.
    pub stack: usize,
    /// The logical ids of the stack resources on the way down to the template.
    pub holders: Vec<String>,
    pub json: String,
    /// The edited template's hash. If it is nested, its parent's `TemplateURL` now names it by this.
    pub hash: String,
}

/// A template as a stage has it.
pub(super) struct Rewritten<'a> {
    pair: TemplatePairId,
    original: &'a ParsedTemplate,
    root: Expr,
    hash: String,
    /// Equal nested templates share one file, so one that is edited needs a file of its own.
    own_file: Option<String>,
}

/// For each step, the templates that differ from those of its assembly.
pub(super) fn each_stage<'a>(pairing: &Pairing<'a>, steps: &[PlannedStage]) -> Vec<Vec<Rewritten<'a>>> {
    let mut edits: Vec<Vec<&Edit>> = vec![Vec::new(); pairing.templates.len()];
    let mut stages = Vec::new();
    for step in steps {
        // A stage of the deployed app keeps the edits of the stage before it.
        // A stage of the new app starts afresh.
        if step.side == Side::New {
            edits.fill(Vec::new());
        }
        for (pair, edit) in &step.edits {
            edits[*pair].push(edit);
        }
        stages.push(rewrite(pairing, step.side, &edits));
    }
    stages
}

#[cfg(feature = "programs")]
pub(super) fn stage_edits(pairing: &Pairing, steps: &[PlannedStage]) -> Vec<StageEdits> {
    let stages = steps.iter().zip(each_stage(pairing, steps)).map(|(step, rewritten)| StageEdits {
        is_of_new_app: step.side == Side::New,
        templates: rewritten.into_iter().map(|template| locate(pairing, step.side, template)).collected(),
    });
    stages.collected()
}

#[cfg(feature = "programs")]
fn locate(pairing: &Pairing, side: Side, template: Rewritten) -> EditedTemplate {
    let mut holders = Vec::new();
    let mut pair = template.pair;
    while let Some(holder) = pairing.templates[pair].holder.map(|holder| &pairing.resources[holder]) {
        holders.insert(0, holder.logical_id.to_owned());
        pair = holder.template;
    }
    let own = pairing.stack_of(pair).artifacts[side].expect("a side that has a template has its stack");
    let stack = pairing.assemblies[side].stacks.iter().position(|stack| ptr::eq(stack, own));
    let stack = stack.expect("a stack is in its assembly");
    EditedTemplate { stack, holders, json: template.root.to_compact_json(), hash: template.hash }
}

/// An edited template that is published as an asset gets a new hash, or the CLI would find the old one uploaded and
/// deploy that. The new hash of a nested template edits its parent in turn.
fn rewrite<'a>(pairing: &Pairing<'a>, side: Side, edits: &[Vec<&Edit>]) -> Vec<Rewritten<'a>> {
    let original_of = |pair: TemplatePairId| pairing.templates[pair].sides[side].as_ref().map(|it| it.parsed);
    let mut uses = HashMap::<&str, usize>::new();
    for asset in (0..pairing.templates.len()).filter_map(|pair| original_of(pair)?.asset.as_ref()) {
        *uses.entry(&asset.hash).or_default() += 1;
    }
    let mut rewritten: Vec<Rewritten> = Vec::new();
    // For each template, the logical id of each stack resource with the index of its rewritten template.
    let mut children = vec![Vec::<(&str, usize)>::new(); pairing.templates.len()];
    for (pair, template) in pairing.templates.iter().enumerate().rev() {
        let own_edits = &edits[pair];
        let inner = std::mem::take(&mut children[pair]);
        let Some(original) = original_of(pair) else { continue };
        if own_edits.is_empty() && inner.is_empty() {
            continue;
        }
        let mut root = edited(&original.root, own_edits);
        for (holder, index) in inner {
            point_at(root.slot("Resources").slot(holder.to_owned()), &rewritten[index]);
        }
        let hash = sha256(&root.to_compact_json());
        let mut own_file = None;
        if let (Some(asset), Some(holder)) = (&original.asset, template.holder) {
            let holder = &pairing.resources[holder];
            children[holder.template].push((holder.logical_id, rewritten.len()));
            own_file = (uses[asset.hash.as_str()] > 1).then(|| format!("{hash}.nested.template.json"));
        }
        rewritten.push(Rewritten { pair, original, root, hash, own_file });
    }
    rewritten
}

fn point_at(stack_resource: &mut Expr, nested: &Rewritten) {
    let asset = nested.original.asset.as_ref().expect("a nested template is an asset");
    let url = stack_resource.slot("Properties").slot("TemplateURL");
    *url = with_text_replaced(url, &asset.hash, &nested.hash);
    let path = stack_resource.get_mut("Metadata").and_then(|metadata| metadata.get_mut(ASSET_PATH_KEY));
    if let (Some(path), Some(name)) = (path, &nested.own_file) {
        *path = Expr::text(name.clone());
    }
}

/// The rewritten templates and the manifests that list them, by their paths in the assembly.
pub(super) fn documents(
    pairing: &Pairing,
    side: Side,
    rewritten: Vec<Rewritten>,
) -> SortedMap<PathBuf, Expr> {
    let mut files = StageFiles { assembly: pairing.assemblies[side], changed: SortedMap::new() };
    for template in rewritten {
        let mut file = template.original.file.clone();
        if let Some(asset) = &template.original.asset {
            file = files.republish(asset, &template);
            let is_top_level = pairing.templates[template.pair].holder.is_none();
            if let Some(stack) = pairing.stack_of(template.pair).artifacts[side].filter(|_| is_top_level) {
                let artifact = files.document(&stack.manifest).slot("artifacts").slot(stack.id.clone());
                let properties = artifact.slot("properties");
                *properties = with_text_replaced(properties, &asset.hash, &template.hash);
            }
        }
        files.changed.insert(file, template.root);
    }
    files.changed
}

struct StageFiles<'a> {
    assembly: &'a ParsedAssembly,
    changed: SortedMap<PathBuf, Expr>,
}

impl StageFiles<'_> {
    fn document(&mut self, file: &Path) -> &mut Expr {
        let original = &self.assembly.documents[file].root;
        self.changed.get_or_insert_with(file.to_owned(), || Expr::clone(original))
    }

    /// Lists the template under its new hash, and says which file it goes to.
    fn republish(&mut self, asset: &PublishedFile, template: &Rewritten) -> PathBuf {
        let file = match &template.own_file {
            Some(name) => asset.manifest.with_file_name(name),
            None => template.original.file.clone(),
        };
        let original = self.assembly.documents[&asset.manifest].root.at("files").at(&asset.hash);
        let mut entry = with_text_replaced(original, &asset.hash, &template.hash);
        // Publish the edited template file itself, even if the original was published from a separate copy.
        let folder = asset.manifest.parent().unwrap_or(Path::new(""));
        let source = file.strip_prefix(folder).unwrap_or(&file).to_string_lossy().into_owned();
        *entry.slot("source").slot("path") = Expr::text(source);
        let listed = self.document(&asset.manifest).slot("files");
        if template.own_file.is_none() {
            listed.remove(&asset.hash);
        }
        *listed.slot(template.hash.clone()) = entry;
        file
    }
}

fn edited(original: &Expr, edits: &[&Edit]) -> Expr {
    let replacements: HashMap<_, _> = edits
        .iter()
        .filter_map(
            |edit| if let Edit::Replace(old, new) = edit { Some((ptr::from_ref(*old), new)) } else { None },
        )
        .collected();
    let mut root = original.clone();
    replace_within(&mut root, original, &replacements);
    for edit in edits {
        match edit {
            Edit::Replace(..) | Edit::Redeploy => {}
            Edit::Mark(id) => root
                .slot("Resources")
                .slot((*id).to_owned())
                .slot("Metadata")
                .set("formwork:forced", Expr::Bool(true)),
            Edit::SetProperties(id, properties) => {
                root.slot("Resources").slot((*id).to_owned()).set("Properties", properties.clone())
            }
            Edit::AddOutput(name, output) => root.slot("Outputs").set(name.clone(), output.clone()),
            Edit::Unexport(name) => drop(root.slot("Outputs").slot((*name).to_owned()).remove("Export")),
        }
    }
    root
}

/// An edit names a value by its memory address in the original,
/// so the copy and the original are walked together.
fn replace_within(copy: &mut Expr, original: &Expr, replacements: &HashMap<*const Expr, &Expr>) {
    if let Some(&new) = replacements.get(&ptr::from_ref(original)) {
        return copy.clone_from(new);
    }
    let mut originals = Vec::new();
    original.for_each_child(&PropertyPath::Root, |child, _| originals.push(child));
    let mut originals = originals.into_iter();
    copy.for_each_child_mut(&PropertyPath::Root, |child, _| {
        replace_within(child, originals.next().expect("a copy has as many parts"), replacements);
    });
}

fn with_text_replaced(value: &Expr, from: &str, to: &str) -> Expr {
    let mut copy = value.clone();
    copy.walk_mut(&mut |part| {
        if let Expr::Text(text) = part {
            *text = text.replace(from, to).into();
        }
    });
    copy
}

pub(super) fn sha256(text: &str) -> String {
    format!("{:x}", Sha256::digest(text))
}
