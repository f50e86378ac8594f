//! Where each intrinsic function may stand, and what it takes.

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::{ElementId, TemplateId};
use formwork_cfn::diagnostic::spelling;
use formwork_cfn::dynamic::has_dynamic_reference;
use formwork_cfn::expr::Expr;
use formwork_cfn::facts::Shape;
use formwork_cfn::intrinsic::Family;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::property_path::PropertyPath;
use formwork_cfn::section::Section;
use formwork_cfn::sub;
use formwork_cfn::{Check, Problem};

use super::branches::Branches;
use super::{Checker, dynamic};
use crate::model::Model;

#[derive(Clone, Copy, PartialEq)]
enum Position {
    Value,
    Literal,
    Condition,
    Rule,
    Policy,
    ExportName,
    ImportName,
}

impl Position {
    fn takes(self, function: Intrinsic) -> bool {
        match (self, function.family()) {
            (Self::Literal, _) => false,
            (Self::Rule, _) => !function.reads_another_stack(),
            (_, Family::Rule) => false,
            (Self::Condition, _) => !function.reads_another_stack(),
            (_, Family::Condition) => false,
            (Self::Value, _) => true,
            (Self::Policy, _) => matches!(function, Intrinsic::Ref | Intrinsic::If | Intrinsic::FindInMap),
            (Self::ExportName, _) => function != Intrinsic::GetStackOutput,
            (Self::ImportName, _) => !function.reads_another_stack(),
        }
    }

    /// The position's name in a message, and the remedy for a value that it does not take.
    fn words(self) -> (&'static str, &'static str) {
        let own = "use a literal, a parameter of this stack or a pseudo parameter";
        match self {
            Self::Value => ("a value", "declare a condition, and choose between two values with it"),
            Self::Literal => ("this place", "CloudFormation takes only a literal here"),
            Self::Condition => ("a condition", own),
            Self::Rule => ("a rule", own),
            Self::Policy => ("a removal policy", "use a literal"),
            Self::ExportName => ("an export name", own),
            Self::ImportName => ("the name of an import", own),
        }
    }
}

pub(super) fn element(checker: &mut Checker, element: ElementId, seen: &mut dynamic::Seen) {
    let model = checker.model;
    let placed = &model[element];
    let root = &PropertyPath::Root;
    let template = placed.template;
    let mut walk =
        IntrinsicCheck { checker, element, template, has_transform: model[template].has_transform, seen };
    match placed.section {
        Section::Conditions => walk.value(&placed.body, Position::Condition, root),
        Section::Rules => walk.value(&placed.body, Position::Rule, root),
        Section::Mappings | Section::Parameters => walk.value(&placed.body, Position::Literal, root),
        section @ (Section::Header | Section::Resources | Section::Outputs) => {
            for (key, value) in placed.body.members() {
                let position = match &**key {
                    "Properties" | "Metadata" => Position::Value,
                    "Type" | "Condition" | "DependsOn" | "Description" => Position::Literal,
                    "DeletionPolicy" | "UpdateReplacePolicy" => Position::Policy,
                    "Export" => Position::ExportName,
                    _ if section == Section::Header => continue,
                    _ => Position::Value,
                };
                walk.value(value, position, &PropertyPath::Key(root, key));
            }
        }
    }
    // Skip generated outputs: the resolver warns about those itself.
    if placed.section == Section::Outputs && !placed.is_generated {
        placed
            .body
            .get("Value")
            .into_iter()
            .for_each(|value| walk.as_text(value, &PropertyPath::Key(root, "Value")));
    }
}

/// The declared shape of what an `Fn::GetAtt` reads.
pub(super) fn attribute_shape<'a>(model: &'a Model, template: TemplateId, value: &Expr) -> Option<&'a Shape> {
    let (Intrinsic::GetAtt, arguments) = value.as_intrinsic()? else { return None };
    shape_by_name(model, template, arguments.as_attribute_name()?)
}

fn shape_by_name<'a>(
    model: &'a Model,
    template: TemplateId,
    (resource, attribute): (&str, &str),
) -> Option<&'a Shape> {
    let facts = model[model.by_logical_id(template, Section::Resources, resource)?].facts.as_deref()?;
    facts.attributes.iter().find(|(known, _)| *known == attribute).map(|(_, shape)| facts.shape(*shape))
}

struct IntrinsicCheck<'c, 'a> {
    checker: &'c mut Checker<'a>,
    element: ElementId,
    template: TemplateId,
    has_transform: bool,
    seen: &'c mut dynamic::Seen,
}

impl IntrinsicCheck<'_, '_> {
    fn value(&mut self, value: &Expr, position: Position, at: &PropertyPath) {
        match (value, value.as_intrinsic()) {
            (Expr::Text(text), _) if has_dynamic_reference(text) => {
                dynamic::references(self.checker, self.element, text, at, self.seen)
            }
            (Expr::Text(text), _) if position == Position::Value && text.contains("${") => {
                super::arguments::variables(self.checker, self.element, text, at)
            }
            (_, Some((Intrinsic::Transform, _))) => {}
            (Expr::Map(call), Some((function, arguments))) => {
                self.call(&call[0].0, function, arguments, position, at)
            }
            _ => value.for_each_child(at, |child, at| self.value(child, position, at)),
        }
    }

    /// `key` is the function as written, which an unknown one needs for its messages.
    fn call(
        &mut self,
        key: &str,
        function: Intrinsic,
        arguments: &Expr,
        position: Position,
        at: &PropertyPath,
    ) {
        // A transform may turn any intrinsic into a literal before CloudFormation looks at it.
        if !self.has_transform {
            // A macro runs first, and may supply any argument.
            let is_expanded = std::iter::once(arguments)
                .chain(arguments.items())
                .any(|argument| argument.get(Intrinsic::Transform.key()).is_some());
            if !is_expanded && !arguments.items().iter().any(Expr::is_unresolvable) {
                self.well_formed(key, function, arguments, at);
                super::arguments::call(self.checker, self.element, function, arguments, at);
            }
            if !position.takes(function) {
                let (place, help) = position.words();
                let cause = match function {
                    Intrinsic::ImportValue | Intrinsic::GetStackOutput => {
                        format!("{place} cannot read another stack")
                    }
                    _ => format!("{place} cannot hold `{key}`"),
                };
                return self.report(Check::INTRINSIC_POSITION, at, cause, help);
            }
        }
        if position != Position::Value {
            self.no_resource(function, arguments, position, at);
        }
        let within = PropertyPath::Key(at, key);
        match (function, arguments.items()) {
            (Intrinsic::ImportValue, _) => return self.value(arguments, Position::ImportName, &within),
            (Intrinsic::If, [name, choices @ ..]) if choices.len() == 2 => {
                self.value(name, position, &within);
                let mut branches = Branches::start(&self.checker.problems);
                for choice in choices {
                    self.value(choice, position, &within);
                    branches.end_one(&self.checker.problems);
                }
                return branches.finish(&mut self.checker.problems);
            }
            (Intrinsic::Join, [delimiter, Expr::List(items)]) => {
                items.iter().for_each(|item| self.as_text(item, at));
                self.joined_dynamic_references(delimiter, items, at);
            }
            (Intrinsic::Sub, items) => {
                for variables in items.iter().skip(1) {
                    for (_, value) in variables.members() {
                        self.as_text(value, at);
                    }
                }
                for names in sub::names(arguments).filter_map(|name| name.split_once('.')) {
                    self.warn_of_number(shape_by_name(self.checker.model, self.template, names), at);
                }
            }
            _ => {}
        }
        self.value(arguments, position, &within);
    }

    fn no_resource(&mut self, function: Intrinsic, arguments: &Expr, position: Position, at: &PropertyPath) {
        let names: Vec<_> = match function {
            Intrinsic::Ref | Intrinsic::GetAtt => {
                arguments.items().first().unwrap_or(arguments).as_str().into_iter().collected()
            }
            Intrinsic::Sub => sub::names(arguments).collected(),
            _ => return,
        };
        let model = self.checker.model;
        let template = self.template;
        let logical_ids = names.into_iter().filter_map(|name| name.split('.').next());
        for target in logical_ids.filter_map(|name| model.by_logical_id(template, Section::Resources, name)) {
            if model[target].section == Section::Resources {
                let (place, help) = position.words();
                let cause = format!("{place} cannot read the resource `{}`", model[target].path);
                self.report(Check::INTRINSIC_POSITION, at, cause, help);
            }
        }
    }

    fn well_formed(&mut self, key: &str, function: Intrinsic, arguments: &Expr, at: &PropertyPath) {
        let is_list = |value: &Expr| matches!(value, Expr::List(_)) || value.is_token();
        let wanted = match (function, arguments.items()) {
            (Intrinsic::Ref, _) if arguments.as_str().is_some() => return,
            (Intrinsic::Ref, _) => "a literal name",
            (Intrinsic::GetAtt, [Expr::Text(_), _, ..]) => return,
            (Intrinsic::GetAtt, _) if arguments.as_str().is_some_and(|name| name.contains('.')) => return,
            (Intrinsic::GetAtt, _) => "a logical id and an attribute",
            (Intrinsic::Join, [delimiter, list]) if !delimiter.is_token() && is_list(list) => return,
            (Intrinsic::Join, _) => "a literal delimiter and a list",
            (Intrinsic::Split, [Expr::Text(_), _]) | (Intrinsic::If, [Expr::Text(_), _, _]) => return,
            (Intrinsic::Split, _) => "a literal delimiter and a string",
            (Intrinsic::If, _) => "the name of a condition and two values",
            (Intrinsic::Select, [index, list]) if is_list(list) => {
                let length = if list.is_token() { f64::INFINITY } else { list.items().len() as f64 };
                if super::schema::number(index).is_none_or(|index| (0.0..length).contains(&index)) {
                    return;
                }
                "an index within its list"
            }
            (Intrinsic::Select, _) => "an index and a list",
            (Intrinsic::Sub, _) if sub::arguments(arguments).is_some() => return,
            (Intrinsic::Sub, _) => "a literal text, and perhaps its variables",
            (Intrinsic::FindInMap, [_, _, _]) | (Intrinsic::Equals, [_, _]) | (Intrinsic::Not, [_]) => return,
            (Intrinsic::FindInMap, _) => {
                "a mapping and two keys; a default needs the transform `AWS::LanguageExtensions`"
            }
            (Intrinsic::Equals, _) => "two values",
            (Intrinsic::Not, _) => "a list of one condition",
            (Intrinsic::And | Intrinsic::Or, operands) if (2..=10).contains(&operands.len()) => return,
            (Intrinsic::And | Intrinsic::Or, _) => "2 to 10 conditions",
            (Intrinsic::GetStackOutput, _)
                if ["StackName", "OutputName"].iter().any(|key| arguments.get(key).is_none()) =>
            {
                "`StackName` and `OutputName`"
            }
            _ if function.family() != Family::Extension => return,
            _ => {
                let known = Intrinsic::ALL
                    .iter()
                    .filter(|known| matches!(known.family(), Family::Value | Family::Condition));
                let help = match spelling::nearest(key, known.map(|known| known.key())) {
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None => "add the transform that defines it, such as `AWS::LanguageExtensions`".to_owned(),
                };
                let cause = format!("CloudFormation has no function `{key}`");
                return self.report(Check::MALFORMED_INTRINSIC, at, cause, &help);
            }
        };
        self.report(
            Check::MALFORMED_INTRINSIC,
            at,
            format!("`{key}` takes {wanted}"),
            "correct its arguments",
        );
    }

    fn as_text(&mut self, value: &Expr, at: &PropertyPath) {
        match value.as_intrinsic() {
            Some((Intrinsic::If, arguments)) => {
                arguments.items().iter().for_each(|branch| self.as_text(branch, at))
            }
            _ => self.warn_of_number(attribute_shape(self.checker.model, self.template, value), at),
        }
    }

    fn warn_of_number(&mut self, shape: Option<&Shape>, at: &PropertyPath) {
        if matches!(shape, Some(Shape::Integer | Shape::Number)) {
            let cause =
                "a number attribute is used as text, which CloudFormation refuses for some attributes";
            let help = "use a Rust constant if the number is known, or acknowledge this once it has deployed";
            self.report(Check::NUMBER_AS_TEXT, at, cause.to_owned(), help);
        }
    }

    /// Checks the dynamic references in an `Fn::Join`.
    /// One that contains a token is spread over several items.
    fn joined_dynamic_references(&mut self, delimiter: &Expr, items: &[Expr], at: &PropertyPath) {
        if items.iter().filter_map(Expr::as_str).any(has_dynamic_reference) {
            let text = |item: &Expr| match item.literal_text() {
                Some(text) => text.into_owned(),
                None => format!("${{{:x} ", md5::compute(item.to_compact_json().as_str())),
            };
            let joined =
                items.iter().map(text).collected::<Vec<_>>().join(delimiter.as_str().unwrap_or_default());
            dynamic::references(self.checker, self.element, &joined, at, self.seen);
        }
    }

    #[cold]
    fn report(&mut self, check: Check, at: &PropertyPath, cause: String, help: &str) {
        self.checker.report(self.element, at, Problem::found(check, cause).help(help));
    }
}
