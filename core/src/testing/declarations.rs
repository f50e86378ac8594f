//! Assertions on outputs and parameters.

use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::expr::Expr;
use formwork_cfn::section::Section;

use super::pattern::Expectation;
use super::{TestApp, listed};
use crate::{IntoValue, Json, Parameter, Stack, ValueType};

/// An output that the app declares. Those that synth adds to carry references are not among them.
#[derive(Clone, Copy)]
pub struct TestOutput<'a>(&'a TestApp, ElementId);

/// A parameter that the app declares.
#[derive(Clone, Copy)]
pub struct TestParameter<'a>(&'a TestApp, ElementId);

impl TestApp {
    /// The output at a path such as `Prod/Api/Url`. Panics if there is none.
    #[inline]
    #[track_caller]
    pub fn output(&self, path: &str) -> TestOutput<'_> {
        TestOutput(self, self.declaration(Section::Outputs, path))
    }

    /// The parameter at a path such as `Prod/Api/Size`. Panics if there is none.
    #[inline]
    #[track_caller]
    pub fn parameter(&self, path: &str) -> TestParameter<'_> {
        TestParameter(self, self.declaration(Section::Parameters, path))
    }

    #[inline]
    #[track_caller]
    fn declaration(&self, section: Section, path: &str) -> ElementId {
        let Some(found) = self.declared_at(section, path) else {
            let all = listed(self.declared_in(section).map(|element| self.label(element)));
            let all = if all.is_empty() { " none".to_owned() } else { format!(":{all}") };
            panic!("the app has no {} `{path}`; it has{all}", section.noun());
        };
        found
    }

    #[inline]
    #[track_caller]
    fn assert_matches(&self, element: ElementId, what: &str, pattern: &Expr, found: &Expr) {
        let comparison = Expectation::new(&self.index.parameters, pattern).compare(found);
        assert!(
            comparison.differences.is_empty(),
            "{what}{} differs:{}",
            self.label(element),
            listed(comparison.differences)
        );
        comparison.keep_captures();
    }
}

impl TestOutput<'_> {
    /// Asserts its value: a literal, a token or a [matcher](super::matchers).
    #[track_caller]
    pub fn assert_value(self, pattern: impl IntoValue<Json>) -> Self {
        let Self(app, element) = self;
        app.assert_matches(
            element,
            "the value of ",
            &pattern.into_token().0,
            app.declared[element.0].at("Value"),
        );
        self
    }

    /// Asserts the name of its export. With [`absent()`](super::matchers::absent), it is not exported.
    #[track_caller]
    pub fn assert_export_name(self, pattern: impl IntoValue<Json>) -> Self {
        let Self(app, element) = self;
        let name = app.declared[element.0].at("Export").at("Name");
        app.assert_matches(element, "the export name of ", &pattern.into_token().0, name);
        self
    }
}

impl TestParameter<'_> {
    /// Asserts that it has the type of this one, and whatever else this one sets.
    #[track_caller]
    pub fn assert_has<T: ValueType>(self, pattern: Parameter<T>) -> Self {
        let Self(app, element) = self;
        let mut holder = Stack::new("Pattern");
        _ = holder.parameter("Pattern", pattern);
        app.assert_matches(element, "", &holder.elements[0].body, &app.declared[element.0]);
        self
    }
}
