//! The one way through an expression. Whatever looks inside one uses these, so that a new node cannot be skipped.

use super::expr::Expr;
use super::property_path::PropertyPath;

/// The shared and the mutable walk differ only in how they borrow.
macro_rules! children {
    ($value:ident, $at:ident, $visit:ident, $iter:ident $(, $mutable:tt)?) => {
        match $value {
            Expr::List(items) => {
                items.$iter().enumerate().for_each(|(index, item)| $visit(item, &PropertyPath::Index($at, index)));
            }
            Expr::Map(members) => members.$iter().for_each(|(key, value)| $visit(value, &PropertyPath::Key($at, key))),
            Expr::Entries(entries) => {
                for (key, value) in entries {
                    $visit(key, $at);
                    $visit(value, $at);
                }
            }
            Expr::Call(call) => $visit(&$($mutable)? call.arguments, &PropertyPath::Key($at, call.function.key())),
            Expr::Flagged(flagged) => $visit(&$($mutable)? flagged.value, $at),
            Expr::Absent | Expr::Null | Expr::Bool(_) | Expr::Integer(_) | Expr::Float(_) | Expr::Text(_) => {}
            Expr::Reference(_) | Expr::Asset(..) | Expr::ConditionName(_) | Expr::MappingName(_) | Expr::Invalid(_) => {}
        }
    };
}

impl Expr {
    /// Visits what is directly within this value, which stands at `at`.
    pub fn for_each_child<'a>(&'a self, at: &PropertyPath, mut visit: impl FnMut(&'a Self, &PropertyPath)) {
        children!(self, at, visit, iter)
    }

    pub fn for_each_child_mut(&mut self, at: &PropertyPath, mut visit: impl FnMut(&mut Self, &PropertyPath)) {
        children!(self, at, visit, iter_mut, mut)
    }

    /// Visits this value and then everything within it.
    pub fn walk<'a>(&'a self, at: &PropertyPath, visit: &mut impl FnMut(&'a Self, &PropertyPath)) {
        visit(self, at);
        self.for_each_child(at, |child, at| child.walk(at, visit));
    }

    /// As [`walk`](Self::walk). It goes on into whatever `visit` leaves in a value's place.
    pub fn walk_mut(&mut self, visit: &mut impl FnMut(&mut Self)) {
        visit(self);
        self.for_each_child_mut(&PropertyPath::Root, |child, _| child.walk_mut(visit));
    }
}
