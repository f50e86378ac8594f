//! The statements of a policy, in whatever form it is given.

use formwork_cfn::collecting::Grow;
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::term::Term;
use formwork_tables::{PolicyForm, PolicySite};

use super::directory::Directory;
use super::select::{Occurrence, Selected};
use crate::view::ResourceView;

#[derive(Clone)]
pub(crate) struct Statement<'a> {
    /// The statement. Anything but a map stands for statements that cannot be seen.
    pub body: Term<'a>,
    /// Whether the statement is deployed whatever the template's conditions are.
    pub is_certain: bool,
    /// The resource that deploys it.
    pub holder: ElementId,
}

/// One of the values of an element that takes one or a list.
pub(crate) struct Item<'t, 'a> {
    pub value: &'t Term<'a>,
    /// Its position, if it is in a list.
    pub index: Option<usize>,
    /// Whether the value is outside every `Fn::If`.
    pub is_certain: bool,
}

pub(crate) fn items<'t, 'a>(element: &'t Term<'a>) -> Vec<Item<'t, 'a>> {
    fn gather<'t, 'a>(item: Item<'t, 'a>, all: &mut Vec<Item<'t, 'a>>) {
        match (item.value, item.value.branches()) {
            (Term::Absent, _) => {}
            (_, Some([_, yes, no])) => {
                [yes, no]
                    .into_iter()
                    .for_each(|value| gather(Item { value, is_certain: false, ..item }, all));
            }
            (Term::List(values), _) => {
                for (index, value) in values.iter().enumerate() {
                    gather(Item { value, index: item.index.or(Some(index)), ..item }, all);
                }
            }
            _ => all.push(item),
        }
    }
    let mut all = Vec::new();
    gather(Item { value: element, index: None, is_certain: true }, &mut all);
    all
}

/// Whether a value is a map that is all there: a macro's call among its keys may add any others.
pub(super) fn is_whole_map(value: &Term) -> bool {
    matches!(value, Term::Map(members) if !members.iter().any(|(key, _)| key.contains("::")))
}

impl<'v, 'a> Directory<'v, 'a> {
    /// The policies that a resource holds at a place, each as a document if it can be read as one.
    pub(super) fn documents(&self, holder: ResourceView<'v, 'a>, site: &PolicySite) -> Vec<Selected<'a>> {
        let mut documents = self.select(holder, site.path);
        let is_conditional = !documents.is_empty() && !holder.conditions().is_empty();
        for document in &mut documents {
            let value = match site.form {
                PolicyForm::Permission => permission(holder),
                _ => document.value.as_json().unwrap_or_else(|| document.value.clone()),
            };
            document.value = match site.form {
                PolicyForm::Document => value,
                _ => Term::map([("Statement", value)]),
            };
            if is_conditional {
                document.presence = document.presence.min(Occurrence::Conditional);
            }
        }
        documents
    }

    pub(crate) fn statements(&self, holder: ResourceView<'v, 'a>, site: &PolicySite) -> Vec<Statement<'a>> {
        let mut statements = Vec::new();
        for Selected { value, presence, .. } in self.documents(holder, site) {
            let is_seen = presence != Occurrence::Unseen && is_whole_map(&value);
            let unseen = Term::opaque("policy", []);
            let bodies = items(if is_seen { value.get("Statement") } else { &unseen });
            statements.add_all(bodies.into_iter().map(|item| Statement {
                body: item.value.clone(),
                is_certain: item.is_certain && presence == Occurrence::Certain,
                holder: holder.id,
            }));
        }
        statements
    }
}

/// The statement that a Lambda permission, or an event bus policy of the older form, adds.
fn permission<'a>(holder: ResourceView<'_, 'a>) -> Term<'a> {
    let principal = holder.property("Principal");
    let texts = || principal.pieces().iter().filter_map(Term::text);
    let is_service = texts().any(|text| text.contains('.')) && !texts().any(|text| text.contains(':'));
    let principal = match principal {
        Term::Absent => return Term::Absent,
        _ if is_service => Term::map([("Service", principal)]),
        _ => Term::map([("AWS", principal)]),
    };
    let test = |key, property| Term::map([(key, holder.property(property))]);
    let condition = [
        ("ArnLike", test("aws:SourceArn", "SourceArn")),
        ("StringEquals", test("aws:SourceAccount", "SourceAccount")),
    ];
    Term::map([
        ("Effect", "Allow".into()),
        ("Principal", principal),
        ("Action", holder.property("Action")),
        ("Condition", Term::map(condition.into_iter().filter(|(_, test)| !test.is_empty()))),
    ])
}
