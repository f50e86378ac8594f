//! The command line that every app has.

use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use formwork_assembly::handshake;
use formwork_cfn::collecting::Collected;
use formwork_cfn::diagnostic::wording::{count, printable};
use formwork_plan::Plan;
use formwork_plan::internal::{OPTIONS, PlanCommand};
use formwork_stack::tree::Tree;
use formwork_synth::model::Model;
use formwork_synth::overview::Diagram;
use formwork_synth::synth;
use lexopt::prelude::*;

use crate::{Assembly, Problems};

const REFUSED: u8 = 1;

const WRONG_USAGE: u8 = 64;

fn usage() -> String {
    format!(
        "\
Commands:
  synth [--out DIR]    write the assembly to DIR, else $CDK_OUTDIR, else cdk.out (the default command)
  synth --unresolved   print the documents before references are routed
  list                 print the stacks in deployment order
  graph [PATH]         draw the outline of the app, or of one stage or stack, as Mermaid
    --dot                as DOT
    --all                with every resource and reference
  plan --from OLD_DIR  compare with the deployed assembly: what changes, and what would fail or lose data
{OPTIONS}
Exit status: 0 fine, 1 refused, 2 a plan with hazards, 64 wrong usage.
"
    )
}

enum Command {
    Help,
    Synth { out: Option<PathBuf>, unresolved: bool },
    List,
    Graph { within: Option<String>, dot: bool, all: bool },
    Plan(Box<PlanCommand>),
}

pub(crate) fn run(mut app: Tree, arguments: Vec<OsString>) -> ExitCode {
    app.context.loads_when_needed = true;
    let executable = std::env::current_exe().ok();
    app.program = executable.and_then(|file| Some(file.file_stem()?.to_string_lossy().into_owned()));
    let command = match parse(arguments) {
        Ok(command) => command,
        Err(error) => {
            warn(&format!("error: {error}\n\n{}", usage().trim_end()));
            return WRONG_USAGE.into();
        }
    };
    execute(app, command).unwrap_or_else(|message| {
        warn(&message);
        REFUSED.into()
    })
}

fn parse(arguments: Vec<OsString>) -> Result<Command, lexopt::Error> {
    let mut parser = lexopt::Parser::from_args(arguments);
    let mut command = Command::Synth { out: None, unresolved: false };
    let mut is_first = true;
    while let Some(argument) = parser.next()? {
        match (&mut command, argument) {
            (_, Short('h') | Long("help")) => return Ok(Command::Help),
            (_, Value(name)) if is_first => match name.string()?.as_str() {
                "synth" => {}
                "list" => command = Command::List,
                "graph" => command = Command::Graph { within: None, dot: false, all: false },
                "plan" => {
                    return match PlanCommand::parse(parser.raw_args()?)? {
                        Some(PlanCommand { to: Some(_), .. }) => Err("an app is its own `--to`".into()),
                        plan => Ok(plan.map(Box::new).map_or(Command::Help, Command::Plan)),
                    };
                }
                "help" => return Ok(Command::Help),
                other => return Err(format!("there is no command `{}`", printable(other)).into()),
            },
            (Command::Synth { out, .. }, Long("out")) => *out = Some(parser.value()?.into()),
            (Command::Synth { unresolved, .. }, Long("unresolved")) => *unresolved = true,
            (Command::Graph { dot, .. }, Long("dot")) => *dot = true,
            (Command::Graph { all, .. }, Long("all")) => *all = true,
            (Command::Graph { within: within @ None, .. }, Value(path)) => *within = Some(path.string()?),
            (_, other) => return Err(other.unexpected()),
        }
        is_first = false;
    }
    match command {
        Command::Synth { out: Some(_), unresolved: true } => {
            Err("`--unresolved` prints, so it takes no `--out`".into())
        }
        command => Ok(command),
    }
}

fn execute(app: Tree, command: Command) -> Result<ExitCode, String> {
    match command {
        Command::Help => print(&usage())?,
        Command::Synth { unresolved: true, .. } => {
            print(&synth::unresolved(app).map_err(|problems| problems.to_string())?)?
        }
        Command::Synth { out, .. } => match synthesize(app) {
            Err(problems) if out.is_none() && handshake::ask_cdk(&problems)? => {}
            outcome => write(&report(outcome)?, out)?,
        },
        Command::List => print(&list(&without_assets(app)?.0))?,
        Command::Graph { within, dot, all } => {
            let (_, model) = without_assets(app)?;
            let stacks = model
                .stacks_within(&within.unwrap_or_default())
                .map_err(|cause| format!("error: {cause}"))?;
            let diagram = if all { Diagram::of_resources(&model) } else { Diagram::of_outline(&model) };
            let diagram = diagram.within(&stacks);
            print(&if dot { diagram.dot() } else { diagram.mermaid() })?
        }
        Command::Plan(options) => return plan(&report(synthesize(app))?, *options),
    }
    Ok(ExitCode::SUCCESS)
}

fn synthesize(app: Tree) -> Result<Assembly, Problems> {
    // A deployer that only destroys sets this, so that nothing is built for it.
    let skips_assets = std::env::var_os("FORMWORK_SKIP_ASSETS").is_some_and(|value| !value.is_empty());
    let (assembly, model) = synth::run_with(app, |model| {
        model.assets.stands_in = skips_assets;
        model.is_last_work = true;
    })?;
    // The program is about to end, and freeing the model would take a fifth of its time.
    std::mem::forget(model);
    Ok(assembly)
}

/// For commands that show no template, and so need not wait for assets to be built.
fn without_assets(app: Tree) -> Result<(Assembly, Model), String> {
    let outcome = synth::run_with(app, |model| model.assets.stands_in = true);
    let (assembly, model) = outcome.map_err(|problems| problems.to_string())?;
    Ok((report(Ok(assembly))?, model))
}

fn report(outcome: Result<Assembly, Problems>) -> Result<Assembly, String> {
    let assembly = outcome.map_err(|problems| problems.to_string())?;
    assembly.warnings().iter().for_each(|warning| warn(&format!("{warning}\n")));
    if let skipped @ 1.. = assembly.skipped_patterns().len() {
        warn(&format!("note: synth skipped {} that it cannot read faithfully\n", count(skipped, "pattern")));
    }
    Ok(assembly)
}

fn write(assembly: &Assembly, out: Option<PathBuf>) -> Result<(), String> {
    let from_cdk = std::env::var_os("CDK_OUTDIR").filter(|folder| !folder.is_empty());
    let is_run_by_cdk = out.is_none() && from_cdk.is_some();
    let folder = out.or(from_cdk.map(PathBuf::from)).unwrap_or_else(|| "cdk.out".into());
    assembly.write(&folder).map_err(|error| format!("error: {error}"))?;
    let resources = assembly.stacks().iter().map(|stack| stack.resources).sum();
    let stacks = count(assembly.stacks().len(), "stack");
    let resources = count(resources, "resource");
    // Under the CDK CLI, standard output belongs to its own commands.
    if is_run_by_cdk {
        Ok(())
    } else {
        print(&format!("Wrote {stacks} with {resources} to {}\n", folder.display()))
    }
}

fn plan(assembly: &Assembly, command: PlanCommand) -> Result<ExitCode, String> {
    let plan =
        Plan::with_options(&command.from, assembly, &command.options).map_err(|error| error.to_string())?;
    let (text, status) = command.outcome(&plan);
    print(&text)?;
    Ok(status.into())
}

fn list(assembly: &Assembly) -> String {
    let lines = assembly.stacks().iter().map(|stack| {
        let after = if stack.dependencies.is_empty() {
            String::new()
        } else {
            format!("after {}", stack.dependencies.join(", "))
        };
        let cells = [&stack.path, &stack.name, &stack.environment, &after].map(|cell| printable(cell));
        format!("{}\n", cells.join("\t").trim_end())
    });
    lines.collected()
}

/// A reader that has seen enough, such as `head`, is no error.
fn print(text: &str) -> Result<(), String> {
    match std::io::stdout().lock().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(format!("error: cannot print: {error}")),
        _ => Ok(()),
    }
}

/// With standard error closed there is nobody left to tell, and the status still says how it went.
fn warn(line: &str) {
    let _ = writeln!(std::io::stderr(), "{line}");
}
