//! Assertions on resources. Each panics with what it found, and returns its subject for the next.

use std::collections::{BTreeSet, HashSet};
use std::marker::PhantomData;

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::diagnostic::spelling::remedy;
use formwork_cfn::diagnostic::wording::count;
use formwork_cfn::expr::Expr;
use formwork_cfn::section::Section;
use formwork_services::summary::removal_policies;
use formwork_synth::model::Link;
use formwork_synth::model::neighbours::Neighbours;

use super::pattern::{Expectation, MatchOutcome};
use super::{Pattern, TestApp, listed};
use crate::{Handle, Removal, RemovalFor, Resource};

/// The resources of one type that the app declares. Those that synth adds to carry references are not among them.
pub struct Resources<'a, R> {
    /// Where they were looked for.
    place: String,
    found: Vec<TestResource<'a, R>>,
}

/// One resource of a [`TestApp`].
pub struct TestResource<'a, R> {
    pub(super) app: &'a TestApp,
    pub(super) element: ElementId,
    resource_type: PhantomData<fn() -> R>,
}

impl<'a, R: Resource> Resources<'a, R> {
    pub(super) fn new(app: &'a TestApp, place: String, among: impl Iterator<Item = ElementId>) -> Self {
        let found = among.filter(|&element| app.model[element].type_name() == Some(R::TYPE_NAME));
        Self {
            place,
            found: found.map(|element| TestResource { app, element, resource_type: PhantomData }).collected(),
        }
    }

    /// Each of them, in the order declared.
    pub fn iter(&self) -> impl Iterator<Item = TestResource<'a, R>> {
        self.found.iter().copied()
    }

    /// Asserts how many there are.
    #[track_caller]
    pub fn assert_count(&self, expected: usize) -> &Self {
        let wanted = count(expected, "resource");
        assert!(self.found.len() == expected, "expected {wanted}, but {}", self.census());
        self
    }

    /// Asserts that there is exactly one, and gives it.
    #[track_caller]
    pub fn assert_one(&self) -> TestResource<'a, R> {
        self.assert_count(1).found[0]
    }

    /// Asserts that at least one has these properties, and gives the first that does.
    #[track_caller]
    pub fn assert_any(&self, pattern: impl Pattern<R>) -> TestResource<'a, R> {
        let compared = self.compare(pattern).into_iter();
        let (closest, comparison) =
            compared.min_by_key(|(_, it)| it.differences.len()).expect("there is one");
        assert!(
            comparison.differences.is_empty(),
            "no `{}` in {} has these properties; the closest of {} is {}:{}",
            R::TYPE_NAME,
            self.place,
            self.found.len(),
            closest.label(),
            listed(comparison.differences)
        );
        comparison.keep_captures();
        closest
    }

    /// Asserts that there is at least one, and that each has these properties.
    #[track_caller]
    pub fn assert_all(&self, pattern: impl Pattern<R>) -> &Self {
        let compared = self.compare(pattern);
        let differing = compared.iter().filter(|(_, comparison)| !comparison.differences.is_empty());
        let complaints: Vec<_> = differing
            .map(|(resource, it)| format!("{} differs:{}", resource.label(), listed(it.differences.clone())))
            .collected();
        assert!(complaints.is_empty(), "{}", complaints.join("\n"));
        compared.into_iter().for_each(|(_, comparison)| comparison.keep_captures());
        self
    }

    /// Panics if there is none, or if the pattern asserts nothing.
    #[track_caller]
    fn compare(&self, pattern: impl Pattern<R>) -> Vec<(TestResource<'a, R>, MatchOutcome)> {
        let Some(first) = self.found.first() else { panic!("{}", self.census()) };
        let pattern = pattern.into_pattern().properties;
        let expectation = Expectation::new(&first.app.index.parameters, &pattern);
        // A misspelt property is absent from every resource.
        let known = R::TABLE.wire_names;
        for (key, _) in pattern.members().iter().filter(|_| !known.contains(&"")) {
            let is_known =
                known.contains(&&**key) || self.iter().any(|it| it.properties().get(key).is_some());
            assert!(
                is_known,
                "`{}` has no property `{key}`; {}",
                R::TYPE_NAME,
                remedy(key, known.iter().copied())
            );
        }
        let none = Expr::Map(Vec::new());
        let compared = |resource: TestResource<'a, R>| match resource.properties() {
            Expr::Absent => (resource, expectation.compare(&none)),
            properties => (resource, expectation.compare(properties)),
        };
        self.iter().map(compared).collected()
    }

    fn census(&self) -> String {
        let number = self.found.len();
        let colon = if self.found.is_empty() { "" } else { ":" };
        let labels = listed(self.iter().map(|resource| resource.label()));
        format!("{} has {number} of type `{}`{colon}{labels}", self.place, R::TYPE_NAME)
    }
}

impl<'a, R: Resource> TestResource<'a, R> {
    #[track_caller]
    pub(super) fn at(app: &'a TestApp, path: &str) -> Self {
        // A helper keeps its main resource under this id, as CDK does.
        let found = [path, &format!("{path}/Resource")].map(|path| app.declared_at(Section::Resources, path));
        match found.into_iter().flatten().find(|&it| app.model[it].type_name() == Some(R::TYPE_NAME)) {
            Some(element) => Self { app, element, resource_type: PhantomData },
            None => panic!("there is no such resource at `{path}`; {}", app.resources::<R>().census()),
        }
    }
}

impl<R: Resource> TestResource<'_, R> {
    /// The resource's handle, whose tokens a [`Pattern`] can expect.
    pub fn handle(self) -> Handle<R> {
        Handle::at(self.app.model[self.element].path.ids())
    }

    /// The ids from the app down, joined by `/`.
    pub fn path(self) -> String {
        self.app.model[self.element].path.to_string()
    }

    /// The resource's entry in its template, with hashes replaced as in the snapshot.
    pub fn json(self) -> serde_json::Value {
        let placed = &self.app.model[self.element];
        let document = &self.app.index.templates[placed.template.0].document;
        let document = document.get_or_init(|| super::snapshot::template(self.app, placed.template));
        document["Resources"][&*placed.logical_id].clone()
    }

    /// Asserts that it has these properties, after tags and overrides.
    #[track_caller]
    pub fn assert_has(self, pattern: impl Pattern<R>) -> Self {
        Resources { place: String::new(), found: vec![self] }.assert_all(pattern);
        self
    }

    /// Asserts what becomes of it when it is deleted or replaced, by its own policies or its type's default.
    #[track_caller]
    pub fn assert_removal(self, removal: impl RemovalFor<R>) -> Self {
        let removal: Removal = removal.into();
        let [deleted, replaced] = [removal.on_deletion(), removal.on_replacement()];
        let holds = self.removal_policies() == [deleted, replaced];
        assert!(holds, "expected `{deleted}` and `{replaced}`, but {}", self.removal());
        self
    }

    /// Asserts that it is retained or leaves a snapshot, both when it is deleted and when it is replaced.
    #[track_caller]
    pub fn assert_kept(self) -> Self {
        let keeps =
            |policy: &String| Removal::named(policy).is_some_and(|removal| removal != Removal::Delete);
        assert!(self.removal_policies().iter().all(keeps), "expected it to be kept, but {}", self.removal());
        self
    }

    fn removal_policies(self) -> [String; 2] {
        let element = self.element;
        self.app.examiner().ask(move |app| removal_policies(app.resources.get(element), &|it| app.name(it)))
    }

    fn removal(self) -> String {
        let [deleted, replaced] = self.removal_policies();
        format!("{} has `{deleted}` on deletion and `{replaced}` on replacement", self.label())
    }

    /// Asserts that it uses a value of the other, from whichever stack.
    #[track_caller]
    pub fn assert_refers_to<O: Resource>(self, other: TestResource<'_, O>) -> Self {
        let reads = || self.links().filter(|link| link.read.is_some());
        if !reads().any(|link| self.app.model[link.to].path.to_string() == other.path()) {
            panic!("{} does not refer to `{}`; {}", self.label(), other.path(), self.needs(reads()));
        }
        self
    }

    /// Asserts that it deploys after the other: by references, dependencies or the order of stacks, directly or not.
    #[track_caller]
    pub fn assert_depends_on<O: Resource>(self, other: TestResource<'_, O>) -> Self {
        self.app.assert_is(other.app);
        if !self.deploys_after(other.element) {
            panic!("{} does not wait for `{}`; {}", self.label(), other.path(), self.needs(self.links()));
        }
        self
    }

    fn deploys_after(self, other: ElementId) -> bool {
        let model = &self.app.model;
        if let Some((later, earlier)) = model.lift(self.element, other) {
            return self
                .app
                .index
                .neighbours
                .get_or_init(|| Neighbours::of(model))
                .before(later)
                .contains(&earlier);
        }
        let mut reached = HashSet::new();
        let mut open = vec![model.stack_of(self.element)];
        while let Some(stack) = open.pop() {
            open.extend(model[stack].after.keys().filter(|&&earlier| reached.insert(earlier)));
        }
        reached.contains(&model.stack_of(other))
    }

    fn links(&self) -> impl Iterator<Item = &Link> {
        self.app.links_from(self.app.model[self.element].template).filter(|link| link.from == self.element)
    }

    fn needs<'e>(self, links: impl Iterator<Item = &'e Link>) -> String {
        let lines: BTreeSet<_> =
            links.map(|link| format!("{}: `{}`", link.property, self.app.model[link.to].path)).collected();
        if lines.is_empty() {
            "it names nothing else".to_owned()
        } else {
            format!("it names:{}", listed(lines))
        }
    }

    fn properties(&self) -> &Expr {
        self.app.declared[self.element.0].at("Properties")
    }

    fn label(self) -> String {
        self.app.label(self.element)
    }
}

impl<R> Clone for TestResource<'_, R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R> Copy for TestResource<'_, R> {}
