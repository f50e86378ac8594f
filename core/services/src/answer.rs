//! What a test is told when it asks about access or reach.
//!
//! All that only tests use is `#[inline]`, so that an app's own build compiles none of it.

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::term::Term;

use crate::certainty::Certainty;

/// A verdict, with the statements or the rules that decide it.
pub struct Answer {
    pub verdict: Certainty,
    /// Each in words, with the resource that holds it.
    pub reasons: Vec<(ElementId, String)>,
}

impl Answer {
    #[inline]
    pub fn because(verdict: Certainty, holder: ElementId, reason: impl Into<String>) -> Self {
        Self { verdict, reasons: vec![(holder, reason.into())] }
    }

    /// Holds if all do. Only those that decide it give their reasons.
    #[inline]
    pub fn all(answers: Vec<Self>) -> Self {
        Self::decided(Certainty::all(answers.iter().map(|answer| answer.verdict)), answers)
    }

    /// Holds if any does. Only those that decide it give their reasons.
    #[inline]
    pub fn any(answers: Vec<Self>) -> Self {
        Self::decided(Certainty::any(answers.iter().map(|answer| answer.verdict)), answers)
    }

    #[inline]
    fn decided(verdict: Certainty, answers: Vec<Self>) -> Self {
        let mut reasons = Vec::new();
        for reason in answers.into_iter().filter(|it| it.verdict == verdict).flat_collected(|it| it.reasons) {
            if !reasons.contains(&reason) {
                reasons.push(reason);
            }
        }
        Self { verdict, reasons }
    }
}

/// What to call a resource.
pub type Naming<'n> = &'n dyn Fn(ElementId) -> String;

/// A value on one line, with `<Data/Jobs>` where it refers to a resource.
#[inline]
pub fn worded(value: &Term, name: Naming) -> String {
    let joined =
        |parts: &[Term], between| parts.iter().map(|it| worded(it, name)).collected::<Vec<_>>().join(between);
    match value {
        Term::Absent => "nothing".to_owned(),
        Term::Text(text) => text.to_string(),
        Term::List(items) => format!("[{}]", joined(items, ", ")),
        Term::Map(entries) => {
            let members = entries.iter().map(|(key, value)| format!("{key}: {}", worded(value, name)));
            format!("{{{}}}", members.collected::<Vec<_>>().join(", "))
        }
        Term::Attribute(id, attribute)
            if attribute.contains('.') || ["CidrBlock", "StreamArn"].contains(attribute) =>
        {
            format!("<{}.{attribute}>", name(*id))
        }
        Term::Attribute(id, _) => format!("<{}>", name(*id)),
        Term::Parameter(pseudo) if pseudo.name.starts_with("AWS::") => {
            worded(&Term::Pseudo(pseudo.name), name)
        }
        Term::Parameter(parameter) => format!("<parameter {}>", parameter.name),
        Term::Concat(pieces) => joined(pieces, ""),
        Term::Pseudo("AWS::Partition") => "aws".to_owned(),
        Term::Pseudo(pseudo) => format!("<{}>", pseudo.trim_start_matches("AWS::")),
        Term::Call(function, arguments) => format!("{}({})", function.key(), joined(arguments, ", ")),
        Term::Opaque(what, parts) => format!("<{what}({})>", joined(parts, ", ")),
        Term::Secret(_) => "<secret>".to_owned(),
    }
}
