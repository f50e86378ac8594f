//! An app as a few lines for each stack, which a reviewer will read.

use std::collections::{BTreeMap, BTreeSet};

use formwork_cfn::construct::ids::{ElementId, StackId};
use formwork_cfn::construct::path::Path;
use formwork_cfn::diagnostic::wording::printable;
use formwork_services::summary::{Relation, contents, managed_policies, removal_policies};
use formwork_services::updates::HeldContents;
use formwork_services::view::AppResources;
use formwork_synth::model::{Link, Model};
use formwork_synth::overview::{AppOutline, Tie};

use super::{TestApp, snapshot};

impl TestApp {
    /// A short snapshot: a line for each part or plain resource, with what it holds and keeps, and one for each
    /// connection, grant and reference between stacks.
    #[inline]
    pub fn outline(&self) -> String {
        self.outline_of("")
    }

    /// The [outline](Self::outline) of one stage or top-level stack. Panics if there is none at the path.
    #[inline]
    #[track_caller]
    pub fn outline_of(&self, path: &str) -> String {
        let model = &self.model;
        let chosen = match model.stacks_within(path) {
            Ok(chosen) => chosen,
            Err(cause) => panic!("{cause}"),
        };
        let outlines = self.index.outlines.get_or_init(|| self.outlines());
        let section = |stack: super::TestStack| {
            let id = model[stack.template].stack;
            (model[id].template == stack.template && chosen.binary_search(&id).is_ok()).then(|| {
                let heading = format!("# {}", snapshot::heading(&stack));
                [&heading]
                    .into_iter()
                    .chain(&outlines[id.0])
                    .map(|line| printable(line) + "\n")
                    .collect::<String>()
            })
        };
        Vec::from_iter(self.stacks().filter_map(section)).join("\n")
    }

    /// The lines of each top-level stack.
    #[inline]
    fn outlines(&self) -> Vec<Vec<String>> {
        let model = &*self.model;
        model.inspect(|resources| {
            let outline = &AppOutline::of(model, resources);
            let writer = |stack| {
                let (parts, relations, links) = Default::default();
                OutlineWriter { model, resources, outline, stack: StackId(stack), parts, relations, links }
            };
            let mut writers = Vec::from_iter((0..model.stacks.len()).map(writer));
            for (position, part) in outline.parts.iter().enumerate().filter(|(_, it)| !it.members.is_empty())
            {
                writers[part.stack.0].parts.push(position);
            }
            outline.relations.iter().for_each(|it| writers[model.stack_of(it.by).0].relations.push(it));
            model.links.iter().for_each(|link| writers[model.stack_of(link.from).0].links.push(link));
            writers.iter().map(OutlineWriter::lines).collect()
        })
    }
}

struct OutlineWriter<'w, 'v, 'a> {
    model: &'a Model,
    resources: &'w AppResources<'v, 'a>,
    outline: &'w AppOutline<'a>,
    stack: StackId,
    /// The stack's share of the outline and of the model.
    parts: Vec<usize>,
    relations: Vec<&'w Relation<'a>>,
    links: Vec<&'a Link>,
}

impl OutlineWriter<'_, '_, '_> {
    /// Each group is sorted, so that moving code changes nothing.
    #[inline]
    fn lines(&self) -> Vec<String> {
        let Self { model, outline, .. } = *self;
        let parts: BTreeSet<_> = self.parts.iter().map(|&part| self.part(part)).collect();
        let mut connections = BTreeSet::new();
        let mut grants = BTreeMap::<_, BTreeSet<_>>::new();
        for relation in &self.relations {
            // What a part arranges among its own resources is its own business.
            if relation.is_among(&|end| outline.part_of[end.0] == outline.part_of[relation.by.0]) {
                continue;
            }
            if !relation.is_grant() {
                connections.insert(format!(
                    "connection: {}",
                    relation.sentence(self.resources, &|it| self.part_name(it))
                ));
                continue;
            }
            // One grant often takes several statements, such as for a bucket and for its objects.
            let sentence = relation.sentence(self.resources, &|it| self.name(&model[it].path));
            let (who, what) =
                sentence.split_at(sentence.find(&format!(" {} ", relation.verb)).unwrap_or(sentence.len()));
            let targets: BTreeSet<_> =
                relation.to.resources().into_iter().map(|it| self.part_name(it)).collect();
            grants.entry((who.to_owned(), targets)).or_default().insert(what.to_owned());
        }
        let grants = grants
            .into_iter()
            .map(|((who, _), all)| format!("grant: {who}{}", Vec::from_iter(all).join(";")));
        parts.into_iter().chain(connections).chain(grants).chain(self.references()).collect()
    }

    #[inline]
    fn part(&self, position: usize) -> String {
        let (part, parts) = (&self.outline.parts[position], &self.outline.parts);
        let mut others = BTreeMap::<_, usize>::new();
        part.members[1..]
            .iter()
            .for_each(|&member| *others.entry(self.member(member, part.members[0])).or_default() += 1);
        let others = others
            .into_iter()
            .map(|(words, count)| if count > 1 { format!("{count} {words}") } else { words });
        let start = self.outline.ties.partition_point(|((from, _), _)| *from < position);
        let ties = self.outline.ties[start..].iter().take_while(|((from, _), _)| *from == position);
        let used =
            ties.filter(|((_, to), (tie, _))| *tie == Tie::Reference && parts[*to].stack == self.stack);
        let used: BTreeSet<_> = used.map(|((_, to), _)| self.name(&parts[*to].path)).collect();
        let main = self.member(part.members[0], part.members[0]);
        format!("{}: {main}{}{}", self.name(&part.path), led_by(" with ", others), led_by("; uses ", used))
    }

    /// Its type, and in brackets what it holds, what becomes of it, and its managed policies.
    #[inline]
    fn member(&self, element: ElementId, main: ElementId) -> String {
        let resource = self.resources.get(element);
        let holds = match contents(resource) {
            HeldContents::Data => Some("data"),
            HeldContents::Identity => Some("identity"),
            HeldContents::Nothing | HeldContents::Unknown => None,
        };
        let [deleted, replaced] =
            removal_policies(resource, &|it| self.part_name(it)).map(|policy| match policy.as_str() {
                "Delete" => "deleted".to_owned(),
                "Retain" | "RetainExceptOnCreate" => "retained".to_owned(),
                "Snapshot" => "snapshot".to_owned(),
                _ => policy,
            });
        let fate = match deleted == replaced {
            true => (holds.is_some() || deleted != "deleted").then_some(deleted),
            false => Some(format!("{deleted}, but {replaced} if replaced")),
        };
        let conditional = (!resource.conditions().is_empty()).then(|| "conditional".to_owned());
        let notes = holds
            .map(str::to_owned)
            .into_iter()
            .chain(fate)
            .chain(conditional)
            .chain(managed_policies(resource));
        let notes = Vec::from_iter(notes).join(", ");
        let service = |element| self.resources.get(element).type_name().rsplit_once("::").unwrap_or_default();
        let type_name = match service(element) {
            (own, name) if element != main && own == service(main).0 => name,
            _ => resource.type_name().trim_start_matches("AWS::"),
        };
        if notes.is_empty() { type_name.to_owned() } else { format!("{type_name} ({notes})") }
    }

    /// One line for each part of another stack that this one reads, and each route.
    #[inline]
    fn references(&self) -> Vec<String> {
        let model = self.model;
        let mut readers = BTreeMap::<_, BTreeSet<_>>::new();
        for link in &self.links {
            if let Some((_, route)) = &link.read
                && model.stack_of(link.to) != self.stack
            {
                readers
                    .entry((self.part_name(link.to), route.label()))
                    .or_default()
                    .insert(self.part_name(link.from));
            }
        }
        let line =
            |((read, route), readers)| format!("reference: {read} by {route}{}", led_by(", for ", readers));
        readers.into_iter().map(line).collect()
    }

    #[inline]
    fn part_name(&self, element: ElementId) -> String {
        self.name(
            self.outline.part_of[element.0]
                .map_or(&self.model[element].path, |part| &self.outline.parts[part].path),
        )
    }

    /// From this stack if it is in it, and else from this stack's stage.
    #[inline]
    fn name(&self, path: &Path) -> String {
        let stack = &self.model[self.stack];
        let ids = path.below(self.model.template_path(stack.template)).or_else(|| path.below(&stack.stage));
        let name = ids.unwrap_or_else(|| path.ids()).join("/");
        name.strip_suffix("/Resource").unwrap_or(&name).replace("/Resource/", "/")
    }
}

/// The words with commas between them, after `lead`. Nothing if there are none.
fn led_by(lead: &str, words: impl IntoIterator<Item = String>) -> String {
    let words = Vec::from_iter(words);
    if words.is_empty() { String::new() } else { format!("{lead}{}", words.join(", ")) }
}
