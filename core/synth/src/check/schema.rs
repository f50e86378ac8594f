//! Checks a resource's literals against the schema of its type.

use std::collections::HashSet;
use std::rc::Rc;

use formwork_cfn::Severity;
use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::diagnostic::problem::Outcome;
use formwork_cfn::diagnostic::spelling;
use formwork_cfn::diagnostic::wording::abridged;
use formwork_cfn::diagnostic::wording::{count, quoted};
use formwork_cfn::dynamic::has_dynamic_reference;
use formwork_cfn::expr::Expr;
use formwork_cfn::facts::{EnumShape, Facts, Limits, Shape, ShapeId, StructShape};
use formwork_cfn::guards::Guards;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::presence::Presence;
use formwork_cfn::property_path::PropertyPath;
use formwork_cfn::reference::Attribute;
use formwork_cfn::secrets;
use formwork_cfn::section::Section;
use formwork_cfn::type_names;
use formwork_cfn::{Check, Problem};
use formwork_services::types::UNLISTED_ATTRIBUTES;

use super::Checker;
use super::branches::Branches;
use crate::model::Link;

const ENTRY_KEYS: [&str; 10] = [
    "Type",
    "Properties",
    "Condition",
    "DependsOn",
    "Metadata",
    "DeletionPolicy",
    "UpdateReplacePolicy",
    "UpdatePolicy",
    "CreationPolicy",
    "Version",
];

pub(super) fn resource(checker: &mut Checker, element: ElementId) {
    let model = checker.model;
    let body = &model[element].body;
    let has_transform = model[model[element].template].has_transform;
    for (key, _) in body.members().iter().filter(|(key, _)| !has_transform && !ENTRY_KEYS.contains(&&**key)) {
        let help = match spelling::nearest(key, ENTRY_KEYS) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("the path of a property starts with `Properties`: `Properties.{key}`"),
        };
        let cause = format!("a resource's entry has no key `{key}`");
        checker.report(element, key, Problem::found(Check::UNKNOWN_PROPERTY, cause).help(help));
    }

    let Some(facts) = model[element].facts.as_deref() else { return };
    // The template's `Globals` may supply the properties that a serverless resource lacks.
    let is_partial = type_names::is_serverless(facts.type_name);
    let mut walk = SchemaCheck { checker, element, facts, is_partial, guards: None };
    static NO_PROPERTIES: Expr = Expr::Map(Vec::new());
    let properties = body.get("Properties").unwrap_or(&NO_PROPERTIES);
    walk.value(properties, facts.properties, None, &PropertyPath::Root);
    for (key, shape) in [("UpdatePolicy", facts.update_policy), ("CreationPolicy", facts.creation_policy)] {
        if let Some((shape, policy)) = shape.and_then(|shape| Some((shape, body.get(key)?))) {
            walk.value(policy, shape, None, &PropertyPath::Key(&PropertyPath::Root, key));
        }
    }
}

pub(super) fn attribute(checker: &mut Checker, link: &Link) {
    let Some((Attribute::Named(name), _)) = &link.read else { return };
    let Some(facts) = &checker.model[link.to].facts else { return };
    let known = facts.attributes.iter().map(|(known, _)| *known);
    // `Endpoint` is the object that holds `Endpoint.Address`.
    let is_read = |known: &str| {
        known.strip_prefix(&**name).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    };
    // An empty name is one that only the deployment knows.
    if known.clone().any(is_read) || name.is_empty() || name.starts_with("Outputs.") {
        return;
    }
    // A module lists no attributes of a resource whose type it does not know, and nothing of a module within it.
    if type_names::is_module(facts.type_name)
        && let Some((inner, _)) = name.split_once('.')
        && !known.clone().any(|known| known.split_once('.').is_some_and(|(other, _)| other == inner))
    {
        return;
    }
    let is_open = matches!(facts.shape(facts.properties), Shape::Struct(StructShape { open: true, .. }));
    let is_unlisted = |(type_name, names): &(&str, &[&str])| {
        *type_name == facts.type_name
            && names.iter().any(|it| is_read(it) || name.starts_with(&format!("{it}.")))
    };
    if !is_open && !UNLISTED_ATTRIBUTES.iter().any(is_unlisted) {
        let cause = format!("`{}` has no attribute `{name}`", facts.type_name);
        let problem = Problem::found(Check::UNKNOWN_ATTRIBUTE, cause).help(spelling::remedy(name, known));
        checker.problems.push(problem.at(checker.model.link_place(link)));
    }
}

struct SchemaCheck<'c, 'a> {
    checker: &'c mut Checker<'a>,
    element: ElementId,
    facts: &'a Facts,
    is_partial: bool,
    /// `None` until the first `Fn::If`, as most resources have none.
    guards: Option<Guards<'a>>,
}

impl<'a> SchemaCheck<'_, 'a> {
    fn value(&mut self, value: &'a Expr, id: ShapeId, limits: Option<&'a Limits>, at: &PropertyPath) {
        match value.as_intrinsic() {
            Some((Intrinsic::If, arguments)) => return self.branches(arguments, id, limits, at),
            Some((function, arguments)) => return self.call(function, arguments, id, at),
            None if value.as_str().is_some_and(has_dynamic_reference) => return,
            None => {}
        }
        let is_scalar = matches!(value, Expr::Text(_) | Expr::Bool(_) | Expr::Integer(_) | Expr::Float(_));
        let wanted = match (self.facts.shape(id), value) {
            (Shape::Json, _) | (Shape::Bool, Expr::Bool(_)) => return,
            (Shape::Either(variants), _) => return self.either(value, variants, at),
            (Shape::Struct(shape), Expr::Map(_)) => return self.structure(value, shape, at),
            (Shape::List(item), Expr::List(items)) => return self.list(items, *item, limits, at),
            (Shape::Map(item), Expr::Map(_)) => return self.map(value, *item, limits, at),
            // Many objects may also be given as JSON text.
            (Shape::Struct(_) | Shape::Map(_), Expr::Text(text)) if text.trim_start().starts_with('{') => {
                return;
            }
            (Shape::Struct(_) | Shape::Map(_), _) => "an object",
            (Shape::List(_), _) => "a list",
            (Shape::Text, _) if is_scalar => return self.text(value, limits, at),
            (Shape::Enum(shape), _) if is_scalar => return self.listed(value, shape, at),
            (Shape::Scalar, _) if is_scalar => return,
            (Shape::Text | Shape::Enum(_) | Shape::Scalar, _) => "a string",
            (Shape::Bool, Expr::Text(text))
                if ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word)) =>
            {
                return;
            }
            (Shape::Bool, _) => "`true` or `false`",
            (shape @ (Shape::Integer | Shape::Number), _) => {
                match (number(value), matches!(shape, Shape::Integer)) {
                    (Some(number), is_whole) if !is_whole || number.fract() == 0.0 => {
                        return limits.into_iter().for_each(|limits| self.number(number, limits, at));
                    }
                    (_, true) => "a whole number",
                    (_, false) => "a number",
                }
            }
            _ => return,
        };
        let found = match value {
            Expr::List(_) => "a list",
            Expr::Map(_) => "an object",
            Expr::Text(_) => "this string",
            Expr::Bool(_) => "a boolean",
            Expr::Integer(_) | Expr::Float(_) => "this number",
            _ => "null",
        };
        let cause = format!("{} takes {wanted}, not {found}", self.name(at));
        // SAM takes more forms of a value than its schema lists.
        let outcome = if self.is_partial { Outcome::MayFail } else { Outcome::Fails };
        let problem = Problem::found(Check::WRONG_TYPE, cause).outcome(outcome);
        self.checker.report(self.element, at, problem.help(format!("give it {wanted}")));
    }

    /// Reports a function that gives a string where a list is expected.
    /// Some providers accept that, so it is not certain to fail.
    fn call(&mut self, function: Intrinsic, arguments: &Expr, id: ShapeId, at: &PropertyPath) {
        let model = self.checker.model;
        let template = self.checker.model[self.element].template;
        if !matches!(self.facts.shape(id), Shape::List(_)) || model[template].has_transform {
            return;
        }
        let is_text = match function {
            Intrinsic::Ref => (arguments.as_str())
                .and_then(|name| {
                    let in_section = |section| model.by_logical_id(template, section, name);
                    in_section(Section::Resources).or_else(|| in_section(Section::Parameters))
                })
                .is_some_and(|target| {
                    let declared = model[target].body.at("Type").as_str();
                    model[target].section == Section::Resources
                        || !declared.is_none_or(type_names::is_list_parameter)
                }),
            // A nested stack's output is always text.
            Intrinsic::GetAtt => arguments
                .items()
                .last()
                .and_then(Expr::as_str)
                .is_some_and(|name| name.starts_with("Outputs.")),
            Intrinsic::ImportValue | Intrinsic::GetStackOutput => true,
            _ => matches!(function, Intrinsic::Sub | Intrinsic::Join | Intrinsic::Base64),
        };
        if is_text {
            let cause = format!("{} takes a list, and `{}` gives a string", self.name(at), function.key());
            let problem = Problem::found(Check::WRONG_TYPE, cause).outcome(Outcome::MayFail);
            self.checker.report(self.element, at, problem.help("put it in a list"));
        }
    }

    fn branches(&mut self, arguments: &'a Expr, id: ShapeId, limits: Option<&'a Limits>, at: &PropertyPath) {
        let evaluator = &*Rc::clone(&self.checker.evaluator);
        let placed = &self.checker.model[self.element];
        let outer =
            self.guards.take().unwrap_or_else(|| Guards::of(evaluator, placed.template, &placed.body));
        let mut branches = Branches::start(&self.checker.problems);
        for (branch, guards) in outer.branches(evaluator, placed.template, arguments) {
            self.guards = Some(guards);
            self.value(branch, id, limits, at);
            branches.end_one(&self.checker.problems);
        }
        branches.finish(&mut self.checker.problems);
        self.guards = Some(outer);
    }

    /// Reports what is wrong with the variant that fits best.
    fn either(&mut self, value: &'a Expr, variants: &'a StructShape, at: &PropertyPath) {
        let start = self.checker.problems.len();
        let mut attempts = Vec::new();
        for variant in &variants.fields {
            self.value(value, variant.shape, Some(&variant.limits), at);
            if self.checker.problems.len() == start {
                return;
            }
            attempts.push(self.checker.problems.split_off(start));
        }
        let here = at.text();
        let distance = |found: &Vec<Problem>| {
            let is_other_type = |problem: &Problem| {
                problem.check == Some(Check::WRONG_TYPE) && problem.places[0].property == here
            };
            let errors = found.iter().filter(|problem| problem.severity() == Severity::Error).count();
            (found.iter().any(is_other_type), errors, found.len())
        };
        self.checker.problems.extend(attempts.into_iter().min_by_key(distance).unwrap_or_default());
    }

    fn structure(&mut self, object: &'a Expr, shape: &'a StructShape, at: &PropertyPath) {
        let mut is_partial = self.is_partial;
        for (key, value) in object.members() {
            let within = PropertyPath::Key(at, key);
            match shape.field(key) {
                Some(field) => self.value(value, field.shape, Some(&field.limits), &within),
                None if Intrinsic::is_function(key) => is_partial = true,
                None if shape.open => {}
                None => {
                    let cause = format!("{} has no property `{key}`", self.name(at));
                    let help = spelling::remedy(key, shape.fields.iter().map(|field| field.name));
                    self.report(Check::UNKNOWN_PROPERTY, &within, cause, help);
                }
            }
        }
        if !is_partial {
            for field in shape.fields.iter().filter(|field| field.required) {
                if presence(object, field.name) == Presence::Never {
                    let cause = format!("{} needs the property `{}`", self.name(at), field.name);
                    self.report(Check::REQUIRED, &PropertyPath::Key(at, field.name), cause, "set it");
                }
            }
            self.groups(object, shape, at);
        }
    }

    fn groups(&mut self, object: &Expr, shape: &StructShape, at: &PropertyPath) {
        let is_set = |key: &&String| Presence::of(object.get(key)) == Presence::Always;
        let is_unset = |key: &&String| presence(object, key) == Presence::Never;
        // A role is required in this way where `wire` can add it, so that the compiler lets it be left out.
        let is_role = |group: &&Vec<String>| matches!(&group[..], [key] if key.contains("Role"));
        for role in shape.at_least_one_of.iter().filter(is_role).map(|group| &group[0]).filter(is_unset) {
            let cause = format!("{} needs the property `{role}`", self.name(at));
            let help = "set it, or have one made with `stack.wire(\"Id\", &resource)`";
            self.report(Check::REQUIRED, &PropertyPath::Key(at, role), cause, help);
        }
        let mut refuse = |cause: String, help| {
            self.report(Check::PROPERTY_GROUP, at, format!("{} {cause}", self.name(at)), help);
        };
        for group in
            shape.exactly_one_of.iter().chain(shape.at_least_one_of.iter().filter(|group| !is_role(group)))
        {
            if group.iter().all(|key| is_unset(&key)) {
                refuse(format!("needs one of {}", quoted(group)), "set one of them");
            }
        }
        for group in shape.exactly_one_of.iter().filter(|group| group.iter().filter(is_set).count() > 1) {
            refuse(
                format!("takes only one of {}", quoted(group.iter().filter(is_set))),
                "leave out the others",
            );
        }
        for (first, others) in shape.requires.iter().filter_map(|group| group.split_first()) {
            for other in others.iter().filter(|other| is_set(&first) && is_unset(other)) {
                refuse(format!("has `{first}`, so it needs `{other}`"), "set both, or neither");
            }
        }
        for (first, others) in shape.excludes.iter().filter_map(|group| group.split_first()) {
            for other in others.iter().filter(|other| is_set(&first) && is_set(other)) {
                // Sorted, so that two properties that exclude each other give one problem.
                let (first, other) = (first.min(other), first.max(other));
                refuse(format!("cannot have both `{first}` and `{other}`"), "leave one out");
            }
        }
    }

    fn list(&mut self, items: &'a [Expr], shape: ShapeId, limits: Option<&'a Limits>, at: &PropertyPath) {
        for (index, item) in items.iter().enumerate() {
            self.value(
                item,
                shape,
                limits.and_then(|limits| limits.items.as_deref()),
                &PropertyPath::Index(at, index),
            );
        }
        let Some(limits) = limits else { return };
        self.item_count(items.iter(), limits, at);
        if items.len() < 2 {
            return;
        }
        if limits.unique_items {
            self.unique(items, |item| Some(vec![item]), &[], at);
        }
        if !limits.unique_keys.is_empty() {
            let keys = |item: &'a Expr| limits.unique_keys.iter().map(|key| item.get(key)).try_collected();
            self.unique(items, keys, &limits.unique_keys, at);
        }
    }

    fn unique(
        &mut self,
        items: &'a [Expr],
        identity: impl Fn(&'a Expr) -> Option<Vec<&'a Expr>>,
        keys: &[String],
        at: &PropertyPath,
    ) {
        let mut seen = HashSet::new();
        for (index, item) in items.iter().enumerate() {
            let Some(parts) = identity(item).filter(|parts| parts.iter().all(|part| is_literal(part))) else {
                continue;
            };
            if !seen.insert(parts.into_iter().map(Expr::to_compact_json).collected::<Vec<_>>()) {
                let what = if keys.is_empty() { "item".to_owned() } else { quoted(keys) };
                let cause = format!("{} has the same {what} twice", self.name(at));
                self.report(
                    Check::DUPLICATE_ITEM,
                    &PropertyPath::Index(at, index),
                    cause,
                    "remove or change this item",
                );
            }
        }
    }

    fn map(&mut self, map: &'a Expr, shape: ShapeId, limits: Option<&'a Limits>, at: &PropertyPath) {
        let entries = map.members().iter().filter(|(key, _)| !Intrinsic::is_function(key));
        for (key, value) in entries.clone() {
            let within = PropertyPath::Key(at, key);
            self.value(value, shape, limits.and_then(|limits| limits.items.as_deref()), &within);
            let pattern = limits.and_then(|limits| limits.key_pattern.as_deref());
            if let Some(pattern) = pattern
                .filter(|pattern| !has_dynamic_reference(key) && self.checker.patterns.refuses(pattern, key))
            {
                let cause = format!("{} cannot have the key {}", self.name(at), abridged(key));
                self.report(Check::PATTERN, &within, cause, format!("a key must match {pattern}"));
            }
        }
        if let Some(limits) = limits.filter(|_| entries.count() == map.members().len()) {
            self.item_count(map.members().iter().map(|(_, value)| value), limits, at);
        }
    }

    fn item_count(
        &mut self,
        items: impl Iterator<Item = &'a Expr> + Clone,
        limits: &Limits,
        at: &PropertyPath,
    ) {
        let with = |presence| items.clone().filter(|item| Presence::of(Some(item)) == presence).count();
        let is_expanded =
            || items.clone().any(|item| matches!(item.as_intrinsic(), Some((Intrinsic::Transform, _))));
        let most = || with(Presence::Always) + with(Presence::Maybe);
        let (bound, limit, found, help) = match (limits.min_items, limits.max_items) {
            (Some(min), _) if (most() as u64) < min && !is_expanded() => {
                ("at least", min, most(), "add items")
            }
            (_, Some(max)) if with(Presence::Always) as u64 > max => {
                ("at most", max, with(Presence::Always), "remove items")
            }
            _ => return,
        };
        let cause = format!("{} takes {bound} {}, not {found}", self.name(at), count(limit as usize, "item"));
        self.report(Check::ITEM_COUNT, at, cause, help);
    }

    fn number(&mut self, number: f64, limits: &Limits, at: &PropertyPath) {
        let bounds = [
            (limits.min, "at least", f64::ge as fn(&f64, &f64) -> bool),
            (limits.exclusive_min, "above", f64::gt),
            (limits.max, "at most", f64::le),
            (limits.exclusive_max, "below", f64::lt),
        ];
        let instead =
            |walk: &Self| if walk.is_secret(at) { String::new() } else { format!(", not {number}") };
        if bounds.iter().any(|(bound, _, holds)| bound.is_some_and(|bound| !holds(&number, &bound))) {
            let range: Vec<_> = bounds
                .iter()
                .filter_map(|(bound, words, _)| Some(format!("{words} {}", (*bound)?)))
                .collected();
            let cause = format!("{} must be {}{}", self.name(at), range.join(" and "), instead(self));
            self.report(Check::RANGE, at, cause, "use a number in that range");
        } else if !limits.one_of.is_empty() && !limits.one_of.contains(&number) {
            let allowed: Vec<_> = limits.one_of.iter().map(f64::to_string).collected();
            let cause = format!("{} takes only certain numbers{}", self.name(at), instead(self));
            self.report(Check::RANGE, at, cause, format!("use one of {}", allowed.join(", ")));
        }
    }

    fn text(&mut self, value: &'a Expr, limits: Option<&'a Limits>, at: &PropertyPath) {
        let (Some(text), Some(limits)) = (value.as_str(), limits) else { return };
        let length = || text.chars().count() as u64;
        let broken = match (limits.min_length, limits.max_length) {
            (Some(min), _) if length() < min => Some(("at least", min, "lengthen it")),
            (_, Some(max)) if text.len() as u64 > max && length() > max => {
                Some(("at most", max, "shorten it"))
            }
            _ => None,
        };
        if let Some((bound, limit, help)) = broken {
            let instead = if self.is_secret(at) { String::new() } else { format!(", not {}", length()) };
            let cause =
                format!("{} takes {bound} {}{instead}", self.name(at), count(limit as usize, "character"));
            self.report(Check::LENGTH, at, cause, help);
        } else if let Some(pattern) =
            limits.pattern.as_deref().filter(|pattern| self.checker.patterns.refuses(pattern, text))
        {
            let is_shown = secrets::is_a_name(&at.text()) && !self.is_secret(at);
            let shown = if is_shown { abridged(text) } else { "this text".to_owned() };
            let cause = format!("{} does not take {shown}", self.name(at));
            self.report(Check::PATTERN, at, cause, format!("it must match {pattern}"));
        }
    }

    fn listed(&mut self, value: &Expr, shape: &EnumShape, at: &PropertyPath) {
        let Some(text) = value.literal_text() else { return };
        let is_it = |known: &&str| {
            *known == text
                || (shape.ignore_case && known.eq_ignore_ascii_case(&text))
                || is_short_for(&text, known)
        };
        if !shape.values.iter().any(is_it) {
            let shown = if self.is_secret(at) { "this".to_owned() } else { abridged(&text) };
            let cause = format!("{shown} is not a known value of {}", self.name(at));
            self.report(
                Check::UNLISTED_VALUE,
                at,
                cause,
                spelling::remedy(&text, shape.values.iter().copied()),
            );
        }
    }

    fn is_secret(&self, at: &PropertyPath) -> bool {
        secrets::may_be_secret(&at.text())
    }

    fn name(&self, at: &PropertyPath) -> String {
        let path = at.text();
        format!("`{}`", if path.is_empty() { self.facts.type_name } else { &path })
    }

    #[cold]
    fn report(&mut self, check: Check, at: &PropertyPath, cause: String, help: impl Into<String>) {
        self.checker.report(self.element, at, Problem::found(check, cause).help(help));
    }
}

/// Whether the object has the key. One in another case counts as "maybe", since some types ignore case: the
/// CDK writes the options of a flow log with a small first letter.
fn presence(object: &Expr, key: &str) -> Presence {
    match object.get(key) {
        None if object.members().iter().any(|(other, _)| other.eq_ignore_ascii_case(key)) => Presence::Maybe,
        value => Presence::of(value),
    }
}

/// Whether a version is a listed one without its last numbers, as `5.0` is of `5.0.0`.
fn is_short_for(version: &str, known: &str) -> bool {
    let is_numbers = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let is_longer = known.strip_prefix(version).is_some_and(|rest| rest.starts_with('.'));
    is_longer && version.contains('.') && is_numbers(known)
}

/// A literal as CloudFormation reads it for a number.
pub(super) fn number(value: &Expr) -> Option<f64> {
    match value {
        Expr::Integer(number) => Some(*number as f64),
        Expr::Float(number) => Some(*number),
        Expr::Text(text) => text.trim().parse().ok().filter(|number: &f64| number.is_finite()),
        _ => None,
    }
}

fn is_literal(value: &Expr) -> bool {
    !value.is_token()
        && !value.as_str().is_some_and(has_dynamic_reference)
        && value.items().iter().chain(value.members().iter().map(|(_, value)| value)).all(is_literal)
}
