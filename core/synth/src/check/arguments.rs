//! Checks that what a well-formed function, a `${...}` or a `DependsOn` names can exist.

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::diagnostic::wording::{abridged, quoted};
use formwork_cfn::dynamic::{self, Store, has_dynamic_reference};
use formwork_cfn::expr::Expr;
use formwork_cfn::guards::Guards;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::property_path::PropertyPath;
use formwork_cfn::pseudo;
use formwork_cfn::section::Section;
use formwork_cfn::term::Term;
use formwork_cfn::{Check, Problem};

use super::Checker;

/// Judges the arguments of a call, in a template with no transform.
pub(super) fn call(
    checker: &mut Checker,
    element: ElementId,
    function: Intrinsic,
    arguments: &Expr,
    at: &PropertyPath,
) {
    let is_outside = |value: &Expr, most| {
        super::schema::number(value).is_some_and(|number| !(1.0..=most).contains(&number))
    };
    let (check, cause, help) = match (function, arguments.items()) {
        (Intrinsic::GetAZs, _) => {
            match arguments.as_str().filter(|name| !name.is_empty() && name.split('-').count() < 3) {
                Some(name) => (
                    Check::MALFORMED_INTRINSIC,
                    format!("{} is no region", abridged(name)),
                    "use the empty text, for the stack's own",
                ),
                None => return,
            }
        }
        (Intrinsic::Cidr, [_, count, bits]) if is_outside(count, 256.0) || is_outside(bits, 128.0) => {
            let cause = format!("`{}` makes 1 to 256 ranges, of 1 to 128 bits", function.key());
            (Check::MALFORMED_INTRINSIC, cause, "correct its arguments")
        }
        (Intrinsic::Split, [_, Expr::Text(text)]) if has_dynamic_reference(text) => {
            let cause = "text is split before its dynamic reference is resolved".to_owned();
            (Check::DOUBTFUL_SETTING, cause, "store each part by itself, or read a parameter of a list type")
        }
        (Intrinsic::FindInMap, [_, _, _]) => match missing_entry(checker, element, arguments.items(), at) {
            Some(cause) => (Check::MAPPING, cause, "add the entry, or correct the key"),
            None => return,
        },
        _ => return,
    };
    checker.report(element, at, Problem::found(check, cause).help(help));
}

/// Describes the mapping entry that an `Fn::FindInMap` fails to find. A lookup under a condition is not
/// reported, since it may never be made.
fn missing_entry(checker: &Checker, element: ElementId, keys: &[Expr], at: &PropertyPath) -> Option<String> {
    let model = checker.model;
    let evaluator = &*std::rc::Rc::clone(&checker.evaluator);
    let placed = &model[element];
    let [name, first, second] = [0, 1, 2].map(|index| keys[index].as_str());
    let table = &model[model.by_logical_id(placed.template, Section::Mappings, name?)?].body;
    let rows: Vec<_> = first
        .map_or_else(|| table.members().iter().map(|(_, row)| row).collected(), |key| vec![table.at(key)]);
    let is_missing =
        rows.iter().all(|row| row.is_absent() || second.is_some_and(|key| row.get(key).is_none()));
    let is_certain =
        !is_within(at, Intrinsic::If) && evaluator.conditions(placed.template, &placed.body).is_empty();
    let keys = quoted(first.into_iter().chain(second));
    (is_missing && is_certain && !table.is_token())
        .then(|| format!("the mapping `{}` has nothing at {keys}", name.unwrap_or_default()))
}

fn is_within(at: &PropertyPath, function: Intrinsic) -> bool {
    match at {
        PropertyPath::Root => false,
        PropertyPath::Key(parent, key) => *key == function.key() || is_within(parent, function),
        PropertyPath::Index(parent, _) => is_within(parent, function),
    }
}

/// Looks in a text for `${Name}` where the template has that name, and nothing substitutes it.
pub(super) fn variables(checker: &mut Checker, element: ElementId, text: &str, at: &PropertyPath) {
    /// Scripts, documents and templates have variables of their own, which may be named alike.
    const OWN_VARIABLES: [&str; 5] = ["Definition", "Template", "Content", "Code", "Metadata"];
    let model = checker.model;
    let template = checker.model[element].template;
    let is_declared = |name: &&str| {
        let logical_id = name.split('.').next().unwrap_or_default();
        pseudo::NAMES.contains(name)
            || model.by_logical_id(template, Section::Resources, logical_id).is_some()
    };
    if text.contains('\n') || is_within(at, Intrinsic::Sub) || model[template].has_transform {
        return;
    }
    let mut names = text.split("${").skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    if let Some(name) =
        names.find(is_declared).filter(|_| !OWN_VARIABLES.iter().any(|key| at.text().contains(key)))
    {
        let cause =
            format!("`${{{name}}}` stays as it is, since the text is not in `{}`", Intrinsic::Sub.key());
        let help = "build the text with `text!`, or in a template put it in that function";
        checker.report(element, at, Problem::found(Check::UNSUBSTITUTED_VARIABLE, cause).help(help));
    }
}

/// CloudFormation refuses a `DependsOn` whose target its condition leaves out.
pub(super) fn dependencies(checker: &mut Checker, element: ElementId) {
    let model = checker.model;
    let evaluator = &*std::rc::Rc::clone(&checker.evaluator);
    let placed = &model[element];
    let named = placed.body.at("DependsOn");
    for name in std::iter::once(named).chain(named.items()).filter_map(Expr::as_str) {
        let Some(target) = model.by_logical_id(placed.template, Section::Resources, name) else { continue };
        let Some(condition) = model[target].body.at("Condition").as_str() else { continue };
        let test = evaluator.condition(placed.template, condition);
        // A condition that is true only because of the stack's region does not count:
        // the same template would fail in another region.
        let is_implied = placed.body.at("Condition").as_str() == Some(condition)
            || test != Term::TRUE
                && Guards::of(evaluator, placed.template, &placed.body).verdict(&test) == Some(true)
            || test == Term::TRUE && placed.body.get("Condition").is_some();
        if !is_implied && evaluator.may_exist(placed.template, &placed.body) {
            let cause =
                format!("this depends on `{}`, which exists only if `{condition}` holds", model[target].path);
            let problem =
                Problem::found(Check::CONDITIONAL_DEPENDENCY, cause).help("give both that condition");
            checker.report(element, "DependsOn", problem);
        }
    }
}

/// CloudFormation resolves a secret only in the properties of a resource.
pub(super) fn output(checker: &mut Checker, element: ElementId) {
    let text = checker.model[element].body.at("Value").as_str().unwrap_or_default();
    if dynamic::references(text).any(|reference| reference.store() == Some(Store::SecretsManager)) {
        let problem = Problem::found(Check::DOUBTFUL_SETTING, "an output does not resolve a secret");
        checker.report(element, "Value", problem.help("output the secret's ARN"));
    }
}
