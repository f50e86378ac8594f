//! Writes the stages, each a complete assembly. Either all of them appear, or none.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io, ptr};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::PlanError;
use super::evaluated::Evaluated;
use super::pairing::{Pairing, TemplatePairId};
use super::report::PlanStage;
use super::stages::{Edit, Step, selector, shell_word};
use crate::Assembly;
use crate::assembly::format::published_template;
use crate::assembly::read::{PublishedFile, is_inside};
use crate::cfn::expr::Expr;
use crate::cfn::property_path::PropertyPath;

/// Marks a folder of stages as ours, so that a later plan may replace them.
const MARKER: &str = "stages.json";

#[derive(Serialize, Deserialize)]
struct Marker {
    version: u64,
    stages: usize,
}

pub(super) fn write(
    evaluated: &Evaluated,
    steps: &[Step],
    old: &Path,
    new: &Assembly,
    out: &Path,
) -> Result<Vec<PlanStage>, PlanError> {
    let pairing = &evaluated.pairing;
    let previous = previous_stages(old, out)?;
    let assets = if steps.is_empty() { HashSet::new() } else { assets_in_use(pairing, old)? };
    let work = Scratch::new(out)?;
    let mut stages = Vec::new();
    let mut describe = |purpose: &str, stacks: Vec<String>, selection: String| {
        let directory = out.join((stages.len() + 1).to_string());
        // The CLI runs an `--app` that is not a folder as a command, so a path never starts like an option.
        let app = if directory.to_string_lossy().starts_with('-') {
            Path::new(".").join(&directory)
        } else {
            directory.clone()
        };
        let command = format!("cdk deploy --app {} {selection}", shell_word(&app.to_string_lossy()));
        stages.push(PlanStage { directory, purpose: purpose.to_owned(), stacks, command });
        work.0.join(stages.len().to_string())
    };

    let mut edits: HashMap<TemplatePairId, Vec<&Edit>> = HashMap::new();
    for step in steps {
        step.edits.iter().for_each(|(template, edit)| edits.entry(*template).or_default().push(edit));
        let touched: BTreeSet<_> =
            step.edits.iter().map(|(template, _)| pairing.stack_of(*template).root).collect();
        let stacks: Vec<_> = touched
            .iter()
            .filter_map(|&template| Some(pairing.stack_of(template).artifacts.old?.label.clone()))
            .collect();
        let selectors: Vec<_> = stacks.iter().map(|label| selector(label)).collect();
        let folder = describe(step.purpose, stacks, format!("--exclusively {}", selectors.join(" ")));
        copy_assembly(old, &folder, Path::new(""), &assets)?;
        for (file, document) in Rewriter::run(pairing, &edits) {
            let path = folder.join(file);
            // The copy may be read-only, as build artifacts often are.
            let _ = fs::remove_file(&path);
            fs::write(&path, document.to_compact_json()).map_err(|why| PlanError::unwritable(&path, why))?;
        }
    }
    let tops =
        pairing.templates.iter().filter(|template| template.holder.is_none() && template.sides.new.is_some());
    let folder =
        describe("the new app", tops.map(|template| template.label.clone()).collect(), "--all".to_owned());
    new.write(&folder).map_err(|why| PlanError::unwritable(&folder, why))?;
    work.move_to(out, previous, stages.len()).map_err(|why| PlanError::unwritable(out, why))?;
    Ok(stages)
}

/// How many stages of an earlier plan `out` holds. It may hold nothing else that a stage would replace.
fn previous_stages(old: &Path, out: &Path) -> Result<usize, PlanError> {
    let refuse =
        |cause: &str| Err(PlanError::new(out, cause, "give the stages a new or empty folder of their own"));
    let absolute = std::path::absolute(out).map_err(|why| PlanError::unwritable(out, why))?;
    let real_old = old.canonicalize().map_err(|why| PlanError::damaged(old, why))?;
    let existing = absolute.ancestors().find_map(|folder| folder.canonicalize().ok()).unwrap_or_default();
    if existing.starts_with(&real_old) || (out.exists() && real_old.starts_with(&existing)) {
        return refuse("the stages would overlap the old assembly");
    }
    if !out.exists() {
        return Ok(0);
    }
    let marker =
        fs::read(out.join(MARKER)).ok().and_then(|bytes| serde_json::from_slice::<Marker>(&bytes).ok());
    let previous = marker.filter(|marker| marker.version == 1).map(|marker| marker.stages);
    let is_ours = |name: &str| match previous {
        Some(count) => name == MARKER || name.parse().is_ok_and(|number| (1..=count).contains(&number)),
        None => false,
    };
    let mut count = 0;
    for entry in fs::read_dir(out).map_err(|why| PlanError::unwritable(out, why))? {
        let name =
            entry.map_err(|why| PlanError::unwritable(out, why))?.file_name().to_string_lossy().into_owned();
        // Hidden files are the desktop's, or the remains of an interrupted run.
        if !name.starts_with('.') && !is_ours(&name) {
            return refuse(&format!("it holds `{name}`, which is not a stage"));
        }
        count = count.max(name.parse().unwrap_or(0));
    }
    Ok(count)
}

fn assets_in_use<'a>(pairing: &Pairing<'a>, old: &Path) -> Result<HashSet<&'a Path>, PlanError> {
    let mut used = HashSet::new();
    for (source, manifest) in &pairing.assemblies.old.asset_sources {
        if !old.join(source).exists() || !(is_inside(source) || source.is_absolute()) {
            let cause = format!(
                "the asset `{}` is not in the assembly, so a stage would be incomplete",
                source.display()
            );
            return Err(PlanError::damaged(old.join(manifest), cause));
        }
        used.extend(source.ancestors());
    }
    Ok(used)
}

/// Copies all but the assets of earlier synths and the CLI's locks and caches.
fn copy_assembly(from: &Path, to: &Path, within: &Path, assets: &HashSet<&Path>) -> Result<(), PlanError> {
    let (source, target) = (from.join(within), to.join(within));
    fs::create_dir_all(&target).map_err(|why| PlanError::unwritable(&target, why))?;
    let in_asset = within.iter().any(|name| name.to_string_lossy().starts_with("asset."));
    for entry in fs::read_dir(&source).map_err(|why| PlanError::damaged(&source, why))? {
        let entry = entry.map_err(|why| PlanError::damaged(&source, why))?;
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), within.join(entry.file_name()));
        let is_litter = name.starts_with("asset.") || name.ends_with(".lock") || name == ".cache";
        if !in_asset && is_litter && !assets.contains(path.as_path()) {
            continue;
        }
        let kind = entry.file_type().map_err(|why| PlanError::damaged(entry.path(), why))?;
        let copied = if kind.is_symlink() && in_asset {
            copy_link(&entry.path(), &to.join(&path))
        } else if entry.path().is_dir() {
            copy_assembly(from, to, &path, assets)?;
            continue;
        } else if entry.path().is_file() {
            fs::copy(entry.path(), to.join(&path)).map(drop)
        } else {
            continue;
        };
        copied.map_err(|why| {
            PlanError::unwritable(entry.path(), format!("cannot be copied into a stage: {why}"))
        })?;
    }
    Ok(())
}

#[cfg(unix)]
fn copy_link(from: &Path, to: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(fs::read_link(from)?, to)
}

#[cfg(not(unix))]
fn copy_link(from: &Path, to: &Path) -> io::Result<()> {
    fs::copy(from, to).map(drop)
}

/// A folder inside the target, in which the stages are built. It goes when dropped.
struct Scratch(PathBuf);

impl Scratch {
    fn new(out: &Path) -> Result<Self, PlanError> {
        let folder = out.join(format!(".writing-{}", std::process::id()));
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).map_err(|why| PlanError::unwritable(out, why))?;
        Ok(Self(folder))
    }

    fn move_to(&self, out: &Path, previous: usize, stages: usize) -> io::Result<()> {
        for stage in (1..=previous).map(|number| number.to_string()).filter(|stage| out.join(stage).exists())
        {
            fs::rename(out.join(&stage), self.0.join(format!("previous-{stage}")))?;
        }
        fs::write(out.join(MARKER), serde_json::to_vec(&Marker { version: 1, stages })?)?;
        (1..=stages)
            .map(|number| number.to_string())
            .try_for_each(|stage| fs::rename(self.0.join(&stage), out.join(&stage)))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// Applies edits to the old templates. One that is published as an asset gets a new hash, or the CLI
/// would find the old one uploaded and deploy that; and the new hash edits its parent in turn.
struct Rewriter<'r, 'a> {
    pairing: &'r Pairing<'a>,
    /// How many templates each template file serves.
    uses: HashMap<&'a Path, usize>,
    documents: BTreeMap<PathBuf, Expr>,
}

impl<'r, 'a> Rewriter<'r, 'a> {
    fn run(pairing: &'r Pairing<'a>, edits: &HashMap<TemplatePairId, Vec<&Edit>>) -> BTreeMap<PathBuf, Expr> {
        let mut rewriter = Self { pairing, uses: HashMap::new(), documents: BTreeMap::new() };
        for sections in pairing.templates.iter().filter_map(|template| template.sides.old.as_ref()) {
            *rewriter.uses.entry(&sections.parsed.file).or_default() += 1;
        }
        let mut rehashed: HashMap<TemplatePairId, Vec<(&str, &str, String)>> = HashMap::new();
        for (id, template) in pairing.templates.iter().enumerate().rev() {
            let (own, inner) =
                (edits.get(&id).map_or(&[][..], Vec::as_slice), rehashed.remove(&id).unwrap_or_default());
            let Some(parsed) = template.sides.old.as_ref().map(|sections| sections.parsed) else {
                continue;
            };
            if own.is_empty() && inner.is_empty() {
                continue;
            }
            let mut root = edited(&parsed.root, own);
            for (holder, old_hash, new_hash) in inner {
                let url =
                    root.slot("Resources").slot(holder.to_owned()).slot("Properties").slot("TemplateURL");
                *url = with_text_replaced(url, old_hash, &new_hash);
            }
            let mut file = parsed.file.clone();
            if let Some(asset) = &parsed.asset {
                let hash = sha256(&root.to_compact_json());
                let copy = published_template(&hash);
                if rewriter.publishes_copy(asset) {
                    rewriter.documents.insert(asset.manifest.with_file_name(copy), root.clone());
                }
                file = rewriter.republish(asset, &parsed.file, &hash, template.holder.is_some());
                match template.holder.map(|holder| &pairing.resources[holder]) {
                    Some(holder) => rehashed.entry(holder.template).or_default().push((
                        holder.logical_id,
                        &asset.hash,
                        hash,
                    )),
                    None => rewriter.repoint_stack(id, &asset.hash, &hash),
                }
            }
            rewriter.documents.insert(file, root);
        }
        rewriter.documents
    }

    fn document(&mut self, file: &Path) -> &mut Expr {
        let original = &self.pairing.assemblies.old.documents[file];
        self.documents.entry(file.to_owned()).or_insert_with(|| Expr::clone(original))
    }

    fn publishes_copy(&self, asset: &PublishedFile) -> bool {
        let entry = self.pairing.assemblies.old.documents[&asset.manifest].at("files").at(&asset.hash);
        entry.at("source").at("path").as_str() == Some(&published_template(&asset.hash))
    }

    /// Lists the template under its new hash, and says which file it goes to. Equal nested templates share one.
    fn republish(&mut self, asset: &PublishedFile, file: &Path, hash: &str, nested: bool) -> PathBuf {
        let original = self.pairing.assemblies.old.documents[&asset.manifest].at("files").at(&asset.hash);
        let mut entry = with_text_replaced(original, &asset.hash, hash);
        if self.publishes_copy(asset) {
            *self.document(&asset.manifest).slot("files").slot(hash.to_owned()) = entry;
            return file.to_owned();
        }
        let source = entry.slot("source").slot("path");
        let shared = nested && self.uses[file] > 1;
        let target = if shared {
            let name = format!("{hash}.nested.template.json");
            *source = Expr::text(name.clone());
            asset.manifest.with_file_name(name)
        } else {
            *source = original.at("source").at("path").clone();
            file.to_owned()
        };
        let files = self.document(&asset.manifest).slot("files");
        if !shared {
            files.remove(&asset.hash);
        }
        *files.slot(hash.to_owned()) = entry;
        target
    }

    fn repoint_stack(&mut self, template: TemplatePairId, old_hash: &str, hash: &str) {
        let Some(stack) = self.pairing.stack_of(template).artifacts.old else { return };
        let properties =
            self.document(&stack.manifest).slot("artifacts").slot(stack.id.clone()).slot("properties");
        *properties = with_text_replaced(properties, old_hash, hash);
    }
}

fn edited(original: &Expr, edits: &[&Edit]) -> Expr {
    let replacements: HashMap<_, _> = edits
        .iter()
        .filter_map(
            |edit| if let Edit::Replace(old, new) = edit { Some((ptr::from_ref(*old), new)) } else { None },
        )
        .collect();
    let mut root = original.clone();
    replace_within(&mut root, original, &replacements);
    for edit in edits {
        match edit {
            Edit::Replace(..) => {}
            Edit::AddOutput(name, output) => root.slot("Outputs").set(name.clone(), output.clone()),
            Edit::Unexport(name) => drop(root.slot("Outputs").slot((*name).to_owned()).remove("Export")),
        }
    }
    root
}

/// An edit names a value by its address in the original, so the copy is walked in step with that.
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
