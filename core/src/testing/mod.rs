//! Snapshots and assertions, for the tests of an app.
//!
//! [`synth()`] runs every check, but reads and builds no asset.
//!
//! ```
//! use formwork::prelude::*;
//! use formwork::testing;
//!
//! #[derive(formwork::Resource)]
//! #[formwork(type_name = "Acme::Web::Site")]
//! struct Site {
//!     archive: formwork::Prop<String>,
//!     workers: formwork::Prop<i64>,
//! }
//!
//! let mut stack = Stack::new("Web");
//! stack.add("Site", Site::new().archive(Asset::dir("public").key()).workers(2));
//!
//! let app = testing::synth(App::new().stack(stack));
//! app.resources::<Site>().assert_count(1).assert_any(Site::new().workers(2));
//! // With insta: `insta::assert_snapshot!(app)`.
//! assert!(app.to_string().contains(r#""Archive": "[asset:public]""#));
//! ```

// Everything here is generic or `#[inline]`, so that only an app's tests compile it.
mod access;
mod assertions;
mod declarations;
mod examiner;
mod findings;
mod index;
pub mod matchers;
mod outline;
mod pattern;
mod snapshot;

use std::fmt;
use std::sync::Arc;

pub use access::{CallTarget, Port, TestCaller};
pub use assertions::{Resources, TestResource};
pub use declarations::{TestOutput, TestParameter};
pub use findings::assert_refused;
#[doc(inline)]
pub use formwork_stack::resource::pattern::Pattern;

use self::examiner::Examiner;
use self::index::TestIndex;
use crate::{App, Assembly, Problem, Problems, Resource};
use formwork_cfn::construct::ids::{ElementId, TemplateId};
use formwork_cfn::construct::path::Path;
use formwork_cfn::expr::Expr;
use formwork_cfn::section::Section;
use formwork_cfn::sorting::SharedSort;
use formwork_synth::model::{Link, Model};
use formwork_synth::synth;

/// Synthesizes an app for a test.
///
/// # Panics
///
/// If synth refuses the app, with all that it has to say.
#[track_caller]
#[inline]
pub fn synth(app: App) -> TestApp {
    match try_synth(app) {
        Ok(app) => app,
        Err(problems) => panic!("{problems}"),
    }
}

/// Like [`synth`](fn@synth), for a test that expects a refusal.
#[inline]
pub fn try_synth(app: App) -> Result<TestApp, Problems> {
    let mut declared = Vec::new();
    let (assembly, model) = synth::run_with(app.0, |model| {
        model.assets.stands_in = true;
        declared = model.elements.iter().map(|placed| placed.body.clone()).collect();
    })?;
    Ok(TestApp { assembly, index: TestIndex::of(&model), model: Arc::new(model), declared })
}

/// A synthesized app. `Display` gives the snapshot of all its stacks.
pub struct TestApp {
    assembly: Assembly,
    model: Arc<Model>,
    index: TestIndex,
    /// The body of each of the user's elements, after tags and overrides but with their tokens.
    declared: Vec<Expr>,
}

/// A stack of a [`TestApp`], with those nested in it. `Display` gives its snapshot.
#[derive(Clone, Copy)]
pub struct TestStack<'a> {
    app: &'a TestApp,
    template: TemplateId,
}

impl TestApp {
    /// The stack, nested or not, at a path such as `Prod/Data`. Panics if there is none.
    #[track_caller]
    #[inline]
    pub fn stack(&self, path: &str) -> TestStack<'_> {
        let wanted = Path::from_ids(path.split('/'));
        let Some(stack) = self.stacks().find(|stack| *self.model.template_path(stack.template) == wanted)
        else {
            let paths: Vec<_> = self.stacks().map(|stack| stack.path()).collect();
            panic!("the app has no stack `{path}`; it has:\n  {}", paths.join("\n  "))
        };
        stack
    }

    /// The resources of one type, in all stacks.
    pub fn resources<R: Resource>(&self) -> Resources<'_, R> {
        Resources::new(self, "the app".to_owned(), self.declared_in(Section::Resources))
    }

    /// The resource at a path such as `Prod/Data/Orders`. Panics unless it is there and of this type.
    #[track_caller]
    pub fn resource<R: Resource>(&self, path: &str) -> TestResource<'_, R> {
        TestResource::at(self, path)
    }

    /// What synth found that did not stop it.
    #[inline]
    pub fn warnings(&self) -> &[Problem] {
        self.assembly.warnings()
    }

    #[inline]
    fn stacks(&self) -> impl Iterator<Item = TestStack<'_>> {
        self.index.order.iter().map(|&template| TestStack { app: self, template })
    }

    #[inline]
    fn declared_in(&self, section: Section) -> impl Iterator<Item = ElementId> {
        self.model.element_ids().filter(move |&element| self.is_declared(element, section))
    }

    #[inline]
    fn declared_at(&self, section: Section, path: &str) -> Option<ElementId> {
        let found = self.model.element_at.get(&Path::from_ids(path.split('/')), section.namespace());
        found.filter(|&element| self.is_declared(element, section))
    }

    #[inline]
    fn is_declared(&self, element: ElementId, section: Section) -> bool {
        self.model[element].section == section && !self.model[element].is_generated
    }

    #[inline]
    fn links_from(&self, template: TemplateId) -> impl Iterator<Item = &Link> {
        self.index.templates[template.0].links.iter().map(|&position| &self.model.links[position])
    }

    #[inline]
    fn examiner(&self) -> &Examiner {
        self.index.examiner.get_or_init(|| Examiner::of(Arc::clone(&self.model)))
    }

    #[inline]
    fn name(&self, element: ElementId) -> String {
        examiner::name(&self.model, element)
    }

    #[inline]
    fn label(&self, element: ElementId) -> String {
        let placed = &self.model[element];
        format!("`{}` ({}:{})", placed.path, placed.source.file(), placed.source.line())
    }

    #[track_caller]
    #[inline]
    fn assert_is(&self, other: &Self) {
        assert!(std::ptr::eq(self, other), "the two resources are of different apps");
    }
}

impl<'a> TestStack<'a> {
    /// The resources of one type.
    pub fn resources<R: Resource>(&self) -> Resources<'a, R> {
        let app = self.app;
        let mut own = Vec::from_iter(self.held().flat_map(|it| &app.model[it.template].elements).copied());
        own.retain(|&element| app.is_declared(element, Section::Resources));
        own.order();
        Resources::new(app, format!("`{}`", self.path()), own.into_iter())
    }

    /// The template, with hashes replaced as in the snapshot.
    #[inline]
    pub fn template(&self) -> serde_json::Value {
        snapshot::template(self.app, self.template)
    }

    #[inline]
    fn path(&self) -> String {
        self.app.model.template_path(self.template).to_string()
    }

    /// This stack, and those nested in it.
    #[inline]
    fn held(self) -> impl Iterator<Item = Self> {
        self.app.index.templates[self.template.0].held.iter().map(move |&template| Self { template, ..self })
    }
}

impl fmt::Display for TestApp {
    #[inline]
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        snapshot::write(self.stacks(), out)
    }
}

impl fmt::Display for TestStack<'_> {
    #[inline]
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        snapshot::write(self.held(), out)
    }
}

impl fmt::Debug for TestApp {
    #[inline]
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

fn listed(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().flat_map(|line| ["\n  ".to_owned(), line]).collect()
}
