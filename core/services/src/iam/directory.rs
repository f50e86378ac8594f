//! What a value spells, and which resource of the app it names.

use std::cell::RefCell;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

use formwork_cfn::collecting::{Grow, OrEmpty};
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::hash::QuickMap;
use formwork_cfn::term::Term;
use formwork_tables::{FormPart, ResourceKind, TargetType};

use super::spelling::{Glyph, Spelling};
use crate::notation::path::ValuePath;
use crate::view::{AppResources, ResourceView};

/// A resource of a type that policies name.
#[derive(Clone, Copy)]
pub struct PolicyTarget<'v, 'a> {
    pub resource: ResourceView<'v, 'a>,
    pub ty: &'static TargetType,
}

impl PolicyTarget<'_, '_> {
    pub fn kind(self) -> ResourceKind {
        self.ty.kind
    }
}

type Index = QuickMap<Spelling, Vec<ElementId>>;

pub(crate) struct Directory<'v, 'a> {
    pub resources: &'v AppResources<'v, 'a>,
    /// For each kind that was asked for, the resources with fixed names, by each way to write them.
    by_name: RefCell<QuickMap<&'static str, Rc<Index>>>,
    /// The paths of the tables, by the address and length of their text. Each is parsed when it is first used.
    pub(super) paths: RefCell<QuickMap<(usize, usize), Rc<ValuePath>>>,
}

/// A name may be built from other resources' names, and in a faulty app from its own.
const DEEPEST_NAME: usize = 3;

impl<'v, 'a> Directory<'v, 'a> {
    pub fn new(resources: &'v AppResources<'v, 'a>) -> Self {
        Self { resources, by_name: RefCell::default(), paths: RefCell::default() }
    }

    pub fn target(&self, id: ElementId) -> Option<PolicyTarget<'v, 'a>> {
        let resource = self.resources.get(id);
        Some(PolicyTarget { resource, ty: resource.target_type()? })
    }

    pub fn spell(&self, value: &Term<'a>) -> Spelling {
        let mut spelling = Spelling::default();
        self.write_value(value, DEEPEST_NAME, &mut spelling);
        spelling.in_one_partition()
    }

    /// Fills in a form of [`TargetType`].
    pub fn spell_form(&self, target: PolicyTarget<'v, 'a>, forms: &[&str]) -> Spelling {
        let mut spelling = Spelling::default();
        forms.iter().for_each(|form| self.write_form(target, form, DEEPEST_NAME, &mut spelling));
        spelling
    }

    fn write_value(&self, value: &Term<'a>, depth: usize, out: &mut Spelling) {
        for piece in value.pieces() {
            let form = |id, attribute| {
                let target = self.target(id).filter(|_| depth > 0)?;
                Some((target, target.ty.attribute(attribute)?))
            };
            let variable = || Glyph::Variable(BuildHasherDefault::<DefaultHasher>::new().hash_one(piece));
            match *piece {
                Term::Pseudo("AWS::Partition") => out.push_text("aws"),
                Term::Pseudo("AWS::URLSuffix") => out.push_text("amazonaws.com"),
                Term::Pseudo("AWS::Region") => out.0.push(Glyph::Region),
                Term::Pseudo("AWS::AccountId") => out.0.push(Glyph::Account),
                Term::Attribute(id, attribute) => match form(id, attribute) {
                    Some((target, form)) => self.write_form(target, form, depth - 1, out),
                    None => out.0.push(variable()),
                },
                _ => match piece.known_text() {
                    Some(text) => out.push_text(text),
                    None => out.0.push(variable()),
                },
            }
        }
    }

    fn write_form(&self, target: PolicyTarget<'v, 'a>, form: &str, depth: usize, out: &mut Spelling) {
        let PolicyTarget { resource, ty } = target;
        let generated = [Glyph::Field, Glyph::Random(resource.id), Glyph::Field];
        for part in FormPart::all_in(form) {
            let mut known_or = |known: &Option<String>, unknown| match known {
                Some(text) => out.push_text(text),
                None => out.0.push(unknown),
            };
            match part {
                FormPart::Text(text) => out.push_text(text),
                FormPart::Region => known_or(&resource.environment().region, Glyph::Region),
                FormPart::Account => known_or(&resource.environment().account, Glyph::Account),
                FormPart::Arn => {
                    out.push_text(if ty.arn.starts_with('{') { "" } else { "arn:aws:" });
                    self.write_form(target, ty.arn, depth, out);
                }
                FormPart::Name => match ty.name.map_or(Term::Absent, |name| resource.property(name)) {
                    Term::Absent => out.0.add_all(generated),
                    name => self.write_value(&name, depth, out),
                },
                FormPart::Parent => match self.parent(target) {
                    Some(parent) => self.write_form(parent, "{arn}", depth, out),
                    None => out.0.push(Glyph::Any),
                },
                FormPart::Id => out.0.add_all(generated),
                FormPart::Field => out.0.push(Glyph::Field),
                _ => out.0.push(Glyph::Any),
            }
        }
    }

    /// What an alias or a version is one of.
    fn parent(&self, target: PolicyTarget<'v, 'a>) -> Option<PolicyTarget<'v, 'a>> {
        let Term::Attribute(id, _) = target.resource.property(target.ty.parent?) else { return None };
        self.target(id).filter(|parent| parent.kind() == target.kind() && parent.ty.parent.is_none())
    }

    /// The resource itself, or what it is an alias or a version of.
    pub fn original(&self, target: PolicyTarget<'v, 'a>) -> Option<PolicyTarget<'v, 'a>> {
        let Some(parent) = target.ty.parent else { return Some(target) };
        let found = self.locate(&target.resource.property(parent), &[target.kind()], target.resource);
        found.filter(|parent| parent.ty.parent.is_none())
    }

    /// The one resource of these kinds that a value in `user` is certain to name, by a reference or by a fixed name.
    pub fn locate(
        &self,
        value: &Term<'a>,
        kinds: &[ResourceKind],
        user: ResourceView,
    ) -> Option<PolicyTarget<'v, 'a>> {
        let wanted = |id, attribute| {
            let target = self.target(id)?;
            (kinds.contains(&target.kind()) && target.ty.attribute(attribute).is_some()).then_some(target)
        };
        let pieces = value.pieces();
        let referred = pieces.iter().enumerate().find_map(|(position, piece)| {
            let &Term::Attribute(id, attribute) = piece else { return None };
            wanted(id, attribute).filter(|target| stands_whole(pieces, position, target.ty, attribute))
        });
        if referred.is_some()
            || matches!(value, Term::Absent | Term::Map(_) | Term::List(_) | Term::Attribute(..))
            || kinds.iter().all(|kind| self.index(kind).is_empty())
        {
            return referred;
        }
        let spelling = self.spell(value);
        let is_bare_name = !spelling.starts_with("arn:") && !spelling.starts_with("https:");
        let mut named = Vec::new();
        for kind in kinds {
            let index = self.index(kind);
            named.add_all(index.get(&spelling).or_empty().iter().filter_map(|&id| self.target(id)));
        }
        named.retain(|target| !is_bare_name || target.resource.environment() == user.environment());
        if named.len() > 1 {
            named.retain(|target| target.resource.site().stack == user.site().stack);
        }
        if named.len() == 1 { named.pop() } else { None }
    }

    fn index(&self, kind: ResourceKind) -> Rc<Index> {
        if let Some(index) = self.by_name.borrow().get(kind) {
            return Rc::clone(index);
        }
        let mut index = Index::default();
        for ty in TargetType::all().iter().filter(|ty| ty.kind == kind) {
            let has_name =
                |resource: &ResourceView| ty.name.is_some_and(|name| !resource.property(name).is_absent());
            for resource in self.resources.of_type(ty.type_name).filter(has_name) {
                // An alias of a function is known only by its ARN.
                let name = if ty.arn.starts_with('{') { "{arn}" } else { "{name}" };
                for form in [name, "{arn}"].into_iter().chain(ty.attribute("Ref")) {
                    let mut spelling = self.spell_form(PolicyTarget { resource, ty }, &[form]);
                    // Drop the unknown part, such as a role's path or a rule's bus, since it is mostly empty.
                    spelling.0.retain(|glyph| *glyph != Glyph::Any);
                    let holders = index.entry(spelling).or_default();
                    if holders.last() != Some(&resource.id) {
                        holders.push(resource.id);
                    }
                }
            }
        }
        Rc::clone(self.by_name.borrow_mut().entry(kind).or_insert(index.into()))
    }
}

/// Whether built text names the resource that one piece refers to, and does not merely borrow its name for another.
fn stands_whole(pieces: &[Term], position: usize, ty: &TargetType, attribute: &str) -> bool {
    let before = &pieces[..position];
    let after = &pieces[position + 1..];
    // After a function's ARN, a colon starts the name of an alias.
    let ends: &[&str] = if ty.kind == "function" { &["/"] } else { &["/", ":", ".s3"] };
    let ends_there = after
        .first()
        .is_none_or(|next| next.text().is_some_and(|text| ends.iter().any(|end| text.starts_with(end))));
    let Some(previous) = before.last() else { return ends_there };
    let is_of_service = || {
        let mut words = before.iter().filter_map(Term::text).flat_map(|text| text.split([':', '.', '/']));
        words.any(|word| word == ty.service())
            && !(ty.kind == "function" && previous.text().is_some_and(|text| text.ends_with('/')))
    };
    ends_there
        && previous.text().is_some_and(|text| text.ends_with([':', '/']))
        && (ty.is_arn(attribute) || is_of_service())
}
