//! Lists what changes, for stacks, resources and the other sections of templates.

use formwork_assembly::format::MOVE_PARAMETER;
use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::deployment::Deployment;
use formwork_cfn::expr::Expr;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::property_path::PropertyPath;
use formwork_cfn::secrets;
use formwork_cfn::sorting::SharedSort;
use formwork_cfn::term::Term;
use formwork_services::certainty::Certainty;

use super::deployment::template_id;
use super::diff::{Difference, Overlap, Step, join};
use super::forecast::Forecast;
use super::moves::Moves;
use super::pairing::Side;
use super::pairing::{ResourceId, Sides, TemplatePairId};
use super::report::{Action, Change, PropertyChange, PropertyEffect};
use super::security::Listed;
use super::show;

/// Lists the changes in deployment order, with each stack's changes together.
pub(super) fn list(forecast: &Forecast, moves: &Moves, listed: &Listed) -> Vec<Change> {
    let evaluated = forecast.evaluated;
    let mut changes = Vec::new();
    for (template, pair) in evaluated
        .pairing
        .templates
        .iter()
        .enumerate()
        .filter(|(template, _)| !evaluated.pairing.templates[*template].lingers)
    {
        if pair.holder.is_none() {
            changes.add_all(of_stack(forecast, template));
        }
        let first = changes.len();
        changes.add_all(pair.resources.values().filter_map(|&id| of_resource(forecast, moves, listed, id)));
        changes[first..].order_by(|a, b| (&a.path, &a.logical_id).cmp(&(&b.path, &b.logical_id)));
        of_sections(forecast, template, &mut changes);
    }
    changes
}

fn of_stack(forecast: &Forecast, template: TemplatePairId) -> Option<Change> {
    fn settings(properties: &Expr) -> Term<'_> {
        let settings = ["tags", "terminationProtection", "notificationArns"]
            .map(|key| (key, Term::literal(properties.at(key))));
        Term::map(settings.into_iter().filter(|(_, value)| *value != Term::FALSE && !value.is_empty()))
    }
    let pairing = &forecast.evaluated.pairing;
    let artifacts = pairing.stack_of(template).artifacts;
    // A live plan compares no stack settings here. The deployer leaves alone those that the app does not
    // state, so it lists their changes itself.
    let compared = |side: Side| artifacts[side].filter(|_| !pairing.options.is_live);
    let terms =
        Sides::from_fn(|side| compared(side).map_or(Term::Absent, |stack| settings(&stack.properties)));
    let differences = forecast.compare(&terms.old, &terms.new);
    let action = if artifacts.old.is_none() { Action::Add } else { Action::Update };
    let properties = differences.iter().map(|difference| property(forecast, difference, Certainty::No));
    (action == Action::Add || !differences.is_empty())
        .then(|| Change::of_stack(pairing.stack_label(template), action, properties.collected()))
}

fn of_resource(forecast: &Forecast, moves: &Moves, listed: &Listed, id: ResourceId) -> Option<Change> {
    let pairing = &forecast.evaluated.pairing;
    let effect = &forecast.effects[id];
    let differences = effect.properties.iter().map(|(difference, _)| difference).chain(&effect.entry);
    let (action, certainty) = if effect.added {
        (Action::Add, Certainty::Yes)
    } else if effect.removed > effect.replaced {
        (Action::Remove, effect.removed)
    } else if effect.replaced > Certainty::No {
        (Action::Replace, effect.replaced)
    } else if effect.may_appear {
        (Action::Add, Certainty::Maybe)
    } else {
        (Action::Update, differences.map(|difference| difference.certainty).max()?)
    };
    let sides = &forecast.evaluated.definitions[id];
    let definition = sides.latest();
    let own = |difference: &Difference, replaces| {
        let mut change = property(forecast, difference, replaces);
        if is_secret_of_resource(forecast, id, difference) {
            change.before = change.before.map(|_| show::HIDDEN.to_owned());
            change.after = change.after.map(|_| show::HIDDEN.to_owned());
        }
        let mut paths = listed[id].iter();
        change.is_under_security = replaces == Certainty::No && paths.any(|path| difference.is_within(path));
        change
    };
    let mut properties = Vec::new();
    if effect.added {
        let all = forecast.compare(&Term::Absent, &definition.properties);
        properties.add_all(all.iter().map(|difference| own(difference, Certainty::No)));
    }
    if effect.retyped {
        properties.push(PropertyChange {
            path: "Type".to_owned(),
            before: sides.old.as_ref().map(|old| old.type_name.to_owned()),
            after: Some(definition.type_name.to_owned()),
            effect: PropertyEffect::Replaces,
            cause: None,
            rules: Vec::new(),
            is_under_security: false,
        });
    }
    properties.add_all(effect.properties.iter().map(|(difference, replaces)| PropertyChange {
        rules: forecast.rules_of(id, difference),
        ..own(difference, *replaces)
    }));
    properties.add_all(effect.entry.iter().map(|difference| property(forecast, difference, Certainty::No)));
    Some(Change {
        stack: pairing.stack_label(pairing.resources[id].template).to_owned(),
        path: pairing.path(id),
        logical_id: pairing.resources[id].logical_id.to_owned(),
        kind: definition.type_name.to_owned(),
        action,
        certain: certainty == Certainty::Yes,
        origin: None,
        moved_to: moves.target(id).map(|target| pairing.path(target)),
        is_wiring: pairing.resources[id].logical_id.starts_with("PublishParameter"),
        properties,
    })
}

/// Whether the changed value is a secret because of the resource that holds it,
/// even if its key looks harmless.
fn is_secret_of_resource(forecast: &Forecast, id: ResourceId, difference: &Difference) -> bool {
    let pairing = &forecast.evaluated.pairing;
    let definition = forecast.evaluated.definitions[id].latest();
    let values = [&difference.old, &difference.new];
    let is_in = |path: &String| match difference.overlap(path) {
        Overlap::None => false,
        Overlap::Within => true,
        Overlap::Above(rest) => values.iter().any(|value| !value.select(rest).is_absent()),
    };
    if forecast.write_only_secrets(definition).iter().any(is_in) {
        return true;
    }
    let is_stored = || {
        let is_named_so = secrets::is_secret_name(pairing.resources[id].logical_id);
        let is_secret =
            |text| is_named_so || (!pairing.options.show_values && secrets::may_be_credential(text));
        secrets::stores_any_value(definition.type_name)
            && values.iter().filter_map(|it| it.text()).any(is_secret)
    };
    difference.is_within("Value") && (secrets::has_secret_value(definition.type_name) || is_stored())
}

fn of_sections(forecast: &Forecast, template: TemplatePairId, changes: &mut Vec<Change>) {
    let pairing = &forecast.evaluated.pairing;
    let sections = &forecast.evaluated.sections[template];
    for (section, old, new) in join(&sections.old, &sections.new) {
        let named = matches!(section, "Outputs" | "Parameters" | "Conditions" | "Mappings" | "Rules");
        let elements: Vec<_> = if named { join(old, new).collected() } else { vec![("", old, new)] };
        for (name, old, new) in elements {
            let mut differences = forecast.compare(old, new);
            let Some(certainty) = differences.iter().map(|difference| difference.certainty).max() else {
                continue;
            };
            let action = match (old, new) {
                (Term::Absent, _) => Action::Add,
                (_, Term::Absent) => Action::Remove,
                _ => Action::Update,
            };
            let secret = secrets::is_secret_name(name)
                || (section == "Parameters" && pairing.is_no_echo(template_id(template, Side::New), name));
            for difference in &mut differences {
                let harmless =
                    matches!(difference.path.first(), Some(Step::Key("Type" | "NoEcho" | "Export")));
                difference.secret |= secret && !harmless;
            }
            differences.retain(|_| action != Action::Remove);
            changes.push(Change {
                stack: pairing.stack_label(template).to_owned(),
                path: format!("{}/{}", pairing.templates[template].label, if named { name } else { section }),
                logical_id: name.to_owned(),
                kind: section.to_owned(),
                is_wiring: is_wiring(
                    section,
                    name,
                    if new.is_absent() { old } else { new },
                    pairing.templates[template].holder.is_some(),
                ),
                action,
                certain: certainty == Certainty::Yes || action != Action::Update,
                moved_to: None,
                origin: None,
                properties: differences
                    .iter()
                    .map(|difference| property(forecast, difference, Certainty::No))
                    .collected(),
            });
        }
    }
}

/// Whether an output or a parameter is one that synth, ours or the CDK's, makes to carry a reference.
fn is_wiring(section: &str, name: &str, body: &Term, is_nested: bool) -> bool {
    match section {
        "Outputs" if is_nested && body.get("Export").is_absent() => true,
        "Outputs" => name.starts_with("ExportsOutput") || name.starts_with("PublishOutput"),
        "Parameters" => {
            ["referenceto", "Ssmformwork", MOVE_PARAMETER].iter().any(|start| name.starts_with(start))
        }
        _ => false,
    }
}

fn property(forecast: &Forecast, difference: &Difference, replaces: Certainty) -> PropertyChange {
    let [before, after] = show::values(&forecast.evaluated.pairing, difference);
    let effect = match replaces {
        Certainty::No => PropertyEffect::InPlace,
        Certainty::Maybe => PropertyEffect::MayReplace,
        Certainty::Yes => PropertyEffect::Replaces,
    };
    PropertyChange {
        path: show::path(&difference.path),
        before,
        after,
        effect,
        cause: cause(forecast, difference),
        rules: Vec::new(),
        is_under_security: false,
    }
}

/// Explains a value that changes although its expression does not, as when it reads a replaced resource.
pub(super) fn cause(forecast: &Forecast, difference: &Difference) -> Option<String> {
    if let Some((id, attribute)) = difference.through {
        let path = forecast.evaluated.pairing.path(id);
        return Some(match (forecast.effects[id].replaced, forecast.attribute_changes(id, attribute)) {
            (Certainty::Yes, _) => format!("`{path}` is replaced"),
            (_, Certainty::Yes) => format!("`{attribute}` of `{path}` changes in place"),
            (Certainty::Maybe, _) => format!("`{path}` may be replaced"),
            _ => format!("`{attribute}` of `{path}` may change in place"),
        });
    }
    let mut changed = None;
    difference.new.any(&mut |new| {
        let Term::Parameter(new) = new else { return false };
        let was_other = |old: &Term| matches!(old, Term::Parameter(old) if (old.template, old.name) == (new.template, new.name) && old != new);
        changed = difference.old.any(&mut |old| was_other(old)).then_some(new.name);
        changed.is_some()
    });
    changed.map(|name| format!("the default of the parameter `{name}` changes"))
}

/// The properties that replace a resource, or may, as a phrase.
pub(super) fn replacing_properties(forecast: &Forecast, id: ResourceId) -> String {
    let effect = &forecast.effects[id];
    let causes = effect.properties.iter().filter(|(_, replaces)| *replaces == effect.replaced);
    show::listed(causes.map(|(difference, _)| show::path(&difference.path)))
}

/// Notes on templates that changed in ways that only a deployment can expand.
pub(super) fn blind_spots(forecast: &Forecast) -> Vec<String> {
    let mut notes = Vec::new();
    for template in &forecast.evaluated.pairing.templates {
        let Sides { old: Some(old), new: Some(new) } = &template.sides else { continue };
        let [old, new] = [old, new].map(|sections| &sections.parsed.root);
        // A macro runs again at each update, and may make something else of the same text.
        let mut calls_a_macro = false;
        new.walk(&PropertyPath::Root, &mut |node, _| {
            calls_a_macro |= node.get(Intrinsic::Transform.key()).is_some();
        });
        let has_transform = [old, new].iter().any(|root| !root.at("Transform").is_absent());
        if calls_a_macro || (has_transform && old != new) {
            notes.push(format!(
                "`{}` has a transform. This plan does not see what that expands to.",
                template.label
            ));
        }
    }
    notes
}
