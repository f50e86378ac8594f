//! Writes the stages, each a complete assembly. Either all of them appear, or none.

use std::collections::HashSet;
use std::path::Path;
use std::{fs, io};

use formwork_assembly::Assembly;
use formwork_assembly::read::{ParsedAssembly, is_inside};
use formwork_assembly::scratch::Scratch;
use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::json_object::ToJson;
use formwork_cfn::sorting::SharedSort;
use formwork_cfn::{read_json, write_json};

use super::PlanError;
use super::pairing::{Pairing, Side, TemplatePairId};
use super::report::PlanStage;
use super::rewrite;
use super::shell::{selector, shell_word};
use super::stages::PlannedStage;

/// Marks a folder of stages as ours, so that a later plan may replace them.
const MARKER: &str = "stages.json";

#[derive(Default)]
struct Marker {
    version: u64,
    stages: Option<u64>,
}

read_json!(Marker { version, stages; ignore });
write_json!(Marker { version, stages });

/// Where the files of the new assembly are.
#[derive(Clone, Copy)]
pub(super) enum NewFiles<'n> {
    InMemory(&'n Assembly),
    #[cfg_attr(not(feature = "programs"), expect(dead_code, reason = "an app has its assembly in memory"))]
    Folder(&'n Path),
}

pub(super) fn write(
    pairing: &Pairing,
    steps: &[PlannedStage],
    new: NewFiles,
    out: &Path,
) -> Result<Vec<PlanStage>, PlanError> {
    let old = pairing.assemblies.old;
    refuse_overlap(&old.folder, out)?;
    if let NewFiles::Folder(folder) = new {
        refuse_overlap(folder, out)?;
    }
    let previous = previous_stages(out)?;
    let old_assets =
        if steps.iter().any(|step| step.side == Side::Old) { assets_in_use(old)? } else { HashSet::new() };
    let write_new = |folder: &Path| match new {
        NewFiles::InMemory(assembly) => {
            assembly.write(folder).map_err(|why| PlanError::unwritable(folder, why))
        }
        NewFiles::Folder(from) => {
            copy_assembly(from, folder, Path::new(""), &assets_in_use(pairing.assemblies.new)?, false)
        }
    };
    let work = Scratch::exclusive(out).map_err(|why| PlanError::unwritable(out, why))?;
    let stage_folder = |number: usize| work.path(number.to_string());
    for ((step, rewritten), number) in steps.iter().zip(rewrite::each_stage(pairing, steps)).zip(1..) {
        let folder = stage_folder(number);
        if step.side == Side::New {
            write_new(&folder)?;
        } else {
            // A later stage links to the files of the stage before, which we own. The first copies the old
            // assembly's, since those may yet change.
            let source = if number == 1 { old.folder.clone() } else { stage_folder(number - 1) };
            copy_assembly(&source, &folder, Path::new(""), &old_assets, number > 1)?;
        }
        for (file, document) in rewrite::documents(pairing, step.side, rewritten) {
            let path = folder.join(file);
            // Remove the file first: it may be a link, or read-only, as build artifacts often are.
            let _ = fs::remove_file(&path);
            fs::write(&path, document.to_compact_json()).map_err(|why| PlanError::unwritable(&path, why))?;
        }
    }
    let last = steps.len() + 1;
    write_new(&stage_folder(last))?;
    move_into_place(&work, out, previous, last).map_err(|why| PlanError::unwritable(out, why))?;
    Ok(describe_all(pairing, steps, out))
}

/// A stage for each step, and then one for the new app.
pub(super) fn describe_all(pairing: &Pairing, steps: &[PlannedStage], out: &Path) -> Vec<PlanStage> {
    let all_new = || (0..pairing.templates.len()).filter(|&pair| pairing.templates[pair].sides.new.is_some());
    let mut stages = Vec::new();
    for (step, number) in steps.iter().zip(1..) {
        let templates: Vec<_> = match step.side {
            Side::Old => step.edits.iter().map(|(pair, _)| *pair).collected(),
            Side::New => all_new().collected(),
        };
        stages.push(describe(pairing, (step.side, step.purpose), templates, out, number));
    }
    stages.push(describe(pairing, (Side::New, "the new app"), all_new().collected(), out, steps.len() + 1));
    stages
}

/// The stage that deploys the stacks of these templates.
fn describe(
    pairing: &Pairing,
    (side, purpose): (Side, &str),
    templates: Vec<TemplatePairId>,
    out: &Path,
    number: usize,
) -> PlanStage {
    let mut roots: Vec<_> = templates.into_iter().map(|pair| pairing.stack_of(pair).root).collected();
    roots.order();
    roots.dedup();
    let label = |root| {
        let artifacts = pairing.stack_of(root).artifacts;
        // A stack's path may change between the assemblies while its name stays.
        if side == Side::Old { artifacts.old.unwrap_or(artifacts.latest()) } else { artifacts.latest() }
            .label
            .clone()
    };
    let (stacks, directory): (Vec<_>, _) =
        (roots.into_iter().map(label).collected(), out.join(number.to_string()));
    // The CLI runs an `--app` that is not a folder as a command, so a path never starts like an option.
    let app = if directory.to_string_lossy().starts_with('-') {
        Path::new(".").join(&directory)
    } else {
        directory.clone()
    };
    let selectors: Vec<_> = stacks.iter().map(|label| selector(label)).collected();
    // Use `--method=direct`: a stage may change no value,
    // and the CLI does not execute a change set that comes out empty.
    let command = format!(
        "cdk deploy --app {} --method=direct --exclusively {}",
        shell_word(&app.to_string_lossy()),
        selectors.join(" ")
    );
    PlanStage { directory, purpose: purpose.to_owned(), stacks, command }
}

fn refuse<T>(out: &Path, cause: &str) -> Result<T, PlanError> {
    Err(PlanError::new(out, cause, "give the steps a new or empty folder of their own"))
}

fn refuse_overlap(assembly: &Path, out: &Path) -> Result<(), PlanError> {
    let absolute = std::path::absolute(out).map_err(|why| PlanError::unwritable(out, why))?;
    let source = assembly.canonicalize().map_err(|why| PlanError::damaged(assembly, why))?;
    let existing = absolute.ancestors().find_map(|folder| folder.canonicalize().ok()).unwrap_or_default();
    if existing.starts_with(&source) || (out.exists() && source.starts_with(&existing)) {
        return refuse(out, "the steps would overlap an assembly that they are made from");
    }
    Ok(())
}

/// How many stages of an earlier plan `out` holds.
/// Fails if it holds other files, which a stage might replace.
fn previous_stages(out: &Path) -> Result<usize, PlanError> {
    if !out.exists() {
        return Ok(0);
    }
    let marker =
        fs::read_to_string(out.join(MARKER)).ok().and_then(|text| serde_json::from_str::<Marker>(&text).ok());
    let previous = marker.filter(|marker| marker.version == 1).and_then(|marker| marker.stages);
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
            return refuse(out, &format!("it holds `{name}`, which is not a step"));
        }
        count = count.max(name.parse().unwrap_or(0));
    }
    Ok(count)
}

fn assets_in_use(assembly: &ParsedAssembly) -> Result<HashSet<&Path>, PlanError> {
    let folder = &assembly.folder;
    let mut used = HashSet::new();
    for (source, manifest) in &assembly.asset_sources {
        if !folder.join(source).exists() || !(is_inside(source) || source.is_absolute()) {
            let cause = format!(
                "the asset `{}` is not in the assembly, so a step would be incomplete",
                source.display()
            );
            return Err(PlanError::damaged(folder.join(manifest), cause));
        }
        used.add_all(source.ancestors());
    }
    Ok(used)
}

/// Copies all but the assets of earlier synths and the CLI's locks and caches.
fn copy_assembly(
    from: &Path,
    to: &Path,
    within: &Path,
    assets: &HashSet<&Path>,
    link: bool,
) -> Result<(), PlanError> {
    let source = from.join(within);
    let target = to.join(within);
    fs::create_dir_all(&target).map_err(|why| PlanError::unwritable(&target, why))?;
    let in_asset = within.iter().any(|name| name.to_string_lossy().starts_with("asset."));
    for entry in fs::read_dir(&source).map_err(|why| PlanError::damaged(&source, why))? {
        let entry = entry.map_err(|why| PlanError::damaged(&source, why))?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let path = within.join(entry.file_name());
        let is_litter = name.starts_with("asset.") || name.ends_with(".lock") || name == ".cache";
        if !in_asset && is_litter && !assets.contains(path.as_path()) {
            continue;
        }
        let kind = entry.file_type().map_err(|why| PlanError::damaged(entry.path(), why))?;
        let copied = if kind.is_symlink() && in_asset {
            copy_link(&entry.path(), &to.join(&path))
        } else if entry.path().is_dir() {
            copy_assembly(from, to, &path, assets, link)?;
            continue;
        } else if link && fs::hard_link(entry.path(), to.join(&path)).is_ok() {
            continue;
        } else if entry.path().is_file() {
            fs::copy(entry.path(), to.join(&path)).map(drop)
        } else {
            continue;
        };
        copied.map_err(|why| {
            PlanError::unwritable(entry.path(), format!("cannot be copied into a step: {why}"))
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

/// Puts the stages in the place of the earlier ones, which go with the scratch folder.
fn move_into_place(work: &Scratch, out: &Path, previous: usize, stages: usize) -> io::Result<()> {
    for stage in (1..=previous).map(|number| number.to_string()).filter(|stage| out.join(stage).exists()) {
        fs::rename(out.join(&stage), work.path(format!("previous-{stage}")))?;
    }
    fs::write(
        out.join(MARKER),
        Marker { version: 1, stages: Some(stages as u64) }.to_expr().to_compact_json(),
    )?;
    (1..=stages).try_for_each(|number| work.move_into_place(number.to_string()))
}
