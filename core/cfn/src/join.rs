//! Builds `Fn::Join` in the shapes that CDK gives it.

use super::expr::{Expr, Form};
use super::intrinsic::Intrinsic;

/// Text from pieces: one flat join, without empty pieces.
pub fn concat(pieces: impl IntoIterator<Item = Expr>) -> Expr {
    concat_list(Vec::from_iter(pieces))
}

fn concat_list(mut pieces: Vec<Expr>) -> Expr {
    pieces.retain(|piece| piece.as_str() != Some(""));
    join("", Expr::list_of(pieces))
}

pub fn join(delimiter: &str, list: Expr) -> Expr {
    let list = match list {
        Expr::List(items) => {
            let mut fused = Vec::with_capacity(items.len());
            items.into_iter().for_each(|item| push(&mut fused, item, delimiter));
            match fused.as_slice() {
                [] => return Expr::text(""),
                [only] if !may_vanish(only) => return fused.remove(0),
                _ => Expr::List(fused),
            }
        }
        token => token,
    };
    Expr::call(Intrinsic::Join, Expr::List(vec![Expr::text(delimiter.to_owned()), list]), Form::Text)
}

/// Whether the item may be `AWS::NoValue`. A join around it must then stay: a join of nothing is the empty
/// string, where `AWS::NoValue` alone would drop the property.
pub(crate) fn may_vanish(item: &Expr) -> bool {
    match item.as_intrinsic() {
        Some((Intrinsic::If, arguments)) => arguments.items().iter().any(may_vanish),
        _ => item.is_no_value(),
    }
}

fn push(fused: &mut Vec<Expr>, item: Expr, delimiter: &str) {
    if let Some((Intrinsic::Join, arguments)) = item.as_intrinsic()
        && let [inner_delimiter, Expr::List(inner)] = arguments.items()
        && inner_delimiter.as_str() == Some(delimiter)
        // An inner join that ends up empty is still an item of the outer one.
        && (delimiter.is_empty() || !inner.iter().all(may_vanish))
    {
        return inner.iter().for_each(|item| push(fused, item.clone(), delimiter));
    }
    match (fused.last_mut(), item.literal_text()) {
        (Some(Expr::Text(last)), Some(text)) => last.to_mut().extend([delimiter, &text]),
        (_, Some(text)) if item.as_str().is_none() => fused.push(Expr::text(text.into_owned())),
        _ => fused.push(item),
    }
}
