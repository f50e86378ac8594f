//! Turns a value that was read at synth into part of a template.

use std::collections::HashSet;

use formwork_cfn::collecting::Collected;
use formwork_cfn::dynamic;
use formwork_cfn::expr::{Expr, Form};
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::join::join;
use formwork_stack::stack::query::Failure;
use serde_json::Value;

/// The looked-up value as a literal.
/// A document becomes text, so nothing that was read can turn into an intrinsic.
pub(super) fn literal(value: &Value, form: Form) -> Result<Expr, Failure> {
    let is_scalar = |value: &Value| !(value.is_array() || value.is_object() || value.is_null());
    let is_text_of = |is_fit: fn(&str) -> bool| value.as_str().is_some_and(is_fit);
    match (form, value) {
        (Form::List, Value::Array(items)) if items.iter().all(is_scalar) => Ok(value.into()),
        (Form::List, _) => Err(Failure::Unfit("a list of strings, numbers or booleans")),
        (Form::Number, _)
            if value.is_number() || is_text_of(|text| text.parse().is_ok_and(f64::is_finite)) =>
        {
            Ok(value.into())
        }
        (Form::Number, _) => Err(Failure::Unfit("a number")),
        (Form::Bool, _) if value.is_boolean() || is_text_of(|text| text.parse::<bool>().is_ok()) => {
            Ok(value.into())
        }
        (Form::Bool, _) => Err(Failure::Unfit("a boolean")),
        (_, Value::String(_)) => Ok(value.into()),
        _ => {
            let mut sorted = value.clone();
            sorted.sort_all_objects();
            Ok(Expr::text(sorted.to_string()))
        }
    }
}

/// Evaluates a function whose arguments were looked up,
/// so that the template is the same as if the user had written the literals.
pub(super) fn folded(value: &Expr) -> Option<Expr> {
    if let Expr::Entries(entries) = value {
        let keys: Vec<_> = entries.iter().filter_map(|(key, _)| key.literal_text()).collected();
        return Some(match keys.iter().collected::<HashSet<_>>().len() == keys.len() {
            true => Expr::map(entries.clone()),
            false => Expr::Invalid("a key that was looked up is given twice".into()),
        });
    }
    let Expr::Call(call) = value else { return None };
    match (call.function, call.arguments.items()) {
        (Intrinsic::Join, [Expr::Text(delimiter), items]) => Some(join(delimiter, items.clone())),
        (Intrinsic::Split, [Expr::Text(delimiter), Expr::Text(text)])
            if !delimiter.is_empty() && !dynamic::has_dynamic_reference(text) =>
        {
            Some(Expr::list(text.split(&**delimiter).map(|item| Expr::text(item.to_owned()))))
        }
        (Intrinsic::Select, [Expr::Integer(index), Expr::List(items)])
            if !items.iter().any(Expr::is_token) =>
        {
            let item = usize::try_from(*index).ok().and_then(|index| items.get(index)).cloned();
            Some(item.unwrap_or_else(|| {
                Expr::Invalid("the list that was looked up has no item at this index".into())
            }))
        }
        _ => None,
    }
}
