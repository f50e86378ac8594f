//! Gives a resource the tags of its scopes, in the shape of its type.

use formwork_cfn::collecting::{Collected, OrEmpty};
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::expr::Expr;
use formwork_cfn::facts::{Facts, Shape, ShapeId, StructShape};
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::sorted_map::SortedMap;
use formwork_cfn::{Check, Problem};
use formwork_services::tags::own_specification;

use crate::model::Model;

pub(crate) fn inherit(model: &mut Model, element: ElementId, problems: &mut Vec<Problem>) {
    let placed = &model[element];
    let mut innermost = SortedMap::new();
    for settings in model.settings(placed.scope) {
        for (key, value) in &settings.tags {
            innermost.get_or_insert_with(key.clone(), || value.clone());
        }
    }
    let tags: Vec<_> = innermost.into_iter().filter(|(_, value)| !value.is_absent()).collected();
    if tags.is_empty() || placed.options.as_ref().is_some_and(|options| options.ignores_inherited_tags) {
        return;
    }
    let Some(facts) = placed.facts.clone() else { return };
    let Some(path) = &facts.lifecycle.tags else { return };

    let mut tagger = Tagger { facts: &facts, tags, has_added: false, was_blocked: false };
    let keys: Vec<_> = path.split('/').collected();
    tagger.descend(model[element].body.slot("Properties"), Some(facts.properties), &keys);

    let way_out = "`Entry::without_inherited_tags` leaves this resource out";
    let mut warn = |check, cause: String, remedy: &str| {
        let place = model.place(element, path.replace('/', "."));
        problems.push(Problem::found(check, cause).at(place).help(format!("{remedy}; {way_out}")));
    };
    if tagger.was_blocked {
        let cause = "the tags of this resource's scopes cannot be added to the value that it has";
        warn(
            Check::TAGS_NOT_ADDED,
            cause.to_owned(),
            "write its tags out, with tokens only for their values",
        );
    }
    let holds_tags = |fixed: &String| fixed.split('/').zip(&keys).all(|(fixed, key)| fixed == *key);
    let replaces =
        [("replaces", &facts.lifecycle.create_only), ("may replace", &facts.lifecycle.maybe_create_only)];
    if let Some((verb, _)) =
        replaces.iter().find(|(_, paths)| tagger.has_added && paths.iter().any(holds_tags))
    {
        let cause = format!("any change to the tags that it inherits {verb} this `{}`", facts.type_name);
        warn(Check::TAGS_REPLACE, cause, "acknowledge this if those tags will stay as they are");
    }
}

struct Tagger<'a> {
    facts: &'a Facts,
    tags: Vec<(String, Expr)>,
    has_added: bool,
    was_blocked: bool,
}

impl Tagger<'_> {
    /// Follows `keys` from a value to its tags, making what is missing.
    fn descend(&mut self, value: &mut Expr, shape: Option<ShapeId>, keys: &[&str]) {
        if matches!(value, Expr::Null) || value.is_no_value() {
            *value = Expr::Absent;
        }
        if let Some(branches) = branches(value) {
            return branches.iter_mut().for_each(|branch| self.descend(branch, shape, keys));
        }
        let inner = |key| shape.and_then(|shape| self.facts.within(shape, key));
        match (keys, &*value) {
            _ if value.is_token() => self.was_blocked = true,
            ([], _) => self.add(value, shape),
            (["*", rest @ ..], Expr::Absent | Expr::List(_)) => {
                let specification = own_specification(value, self.facts.type_name);
                self.descend(specification, inner("0"), rest);
            }
            ([key, rest @ ..], Expr::Absent | Expr::Map(_)) => {
                self.descend(value.slot((*key).to_owned()), inner(key), rest);
            }
            _ => self.was_blocked = true,
        }
    }

    fn add(&mut self, own: &mut Expr, shape: Option<ShapeId>) {
        let shape = shape.map(|shape| self.facts.shape(shape));
        if own.is_absent() {
            *own =
                if let Some(Shape::List(_)) = shape { Expr::List(Vec::new()) } else { Expr::Map(Vec::new()) };
        }
        let item = match shape {
            Some(Shape::List(item)) => Some(self.facts.shape(*item)),
            _ => None,
        };
        let fields = if let Some(Shape::Struct(fields)) = item { Some(fields) } else { None };
        let [key_name, value_name] = ["Key", "Value"].map(|role| field_name(fields, role));
        // An Auto Scaling group must say whether its instances get the tag.
        let propagates =
            fields.and_then(|fields| fields.field("PropagateAtLaunch")).map(|_| Expr::Bool(true));
        for (key, value) in &self.tags {
            match own {
                Expr::Map(members) if members.iter().all(|(taken, _)| taken != key) => {
                    members.push((key.clone().into(), value.clone()));
                }
                Expr::List(items) if !items.iter().any(|item| may_have_key(item, key_name, key)) => {
                    items.push(Expr::object([
                        (key_name, Expr::text(key.clone())),
                        (value_name, value.clone()),
                        ("PropagateAtLaunch", propagates.clone().unwrap_or_default()),
                    ]));
                }
                Expr::Map(_) | Expr::List(_) => continue,
                _ => return self.was_blocked = true,
            }
            self.has_added = true;
        }
    }
}

/// Some types say `TagKey` or `key`.
fn field_name(fields: Option<&StructShape>, role: &'static str) -> &'static str {
    let mut names = fields.map(|fields| &fields.fields).or_empty().iter().map(|field| field.name);
    names.find(|name| name.trim_start_matches("Tag").eq_ignore_ascii_case(role)).unwrap_or(role)
}

fn may_have_key(item: &Expr, key_name: &str, key: &str) -> bool {
    match item.as_intrinsic() {
        Some((Intrinsic::If, arguments)) => {
            arguments.items().iter().any(|branch| may_have_key(branch, key_name, key))
        }
        _ => item.get(key_name).and_then(Expr::as_str) == Some(key),
    }
}

fn branches(value: &mut Expr) -> Option<&mut [Expr]> {
    let arguments = match value {
        Expr::Call(call) => (call.function == Intrinsic::If).then_some(&mut call.arguments)?,
        written => written.get_mut(Intrinsic::If.key())?,
    };
    if let Expr::List(items) = arguments { items.get_mut(1..) } else { None }
}
