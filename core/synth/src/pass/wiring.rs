//! Builds the outputs, parameters and intrinsics that take a value along its route.

use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::construct::ids::{ElementId, ScopeId, StackId, Subject, TemplateId};
use formwork_cfn::construct::names;
use formwork_cfn::construct::path::Path;
use formwork_cfn::diagnostic::problem::Outcome;
use formwork_cfn::diagnostic::problem::{Place, Source};
use formwork_cfn::expr::{Expr, Form};
use formwork_cfn::facts::Shape;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::list;
use formwork_cfn::property_path::PropertyPath;
use formwork_cfn::reference::{Attribute, Reference};
use formwork_cfn::section::Section;
use formwork_cfn::type_names;
use formwork_cfn::{Check, Problem, Strength};

use super::reader_role;
use crate::model::route::Route;
use crate::model::{Link, Model, PlacedElement, route};

/// The work on one reference.
pub(crate) struct Wiring<'a> {
    model: &'a mut Model,
    problems: &'a mut Vec<Problem>,
    reference: &'a Reference,
    consumer: Subject,
    /// The consumer's property.
    at: &'a str,
    source: Source,
    /// `None` for a pseudo parameter.
    producer: Option<ElementId>,
}

/// A value in one of the templates on its way.
struct Carried {
    template: TemplateId,
    /// The value without the join that a list needs. CDK derives its names from this form.
    bare: Expr,
    value: Expr,
    /// The owner of the attribute, and below it the attribute. The names that carry the value between nested
    /// stacks are made of the two.
    owner: Path,
    attribute: String,
    /// The condition without which the value does not exist.
    condition: Option<String>,
}

impl<'a> Wiring<'a> {
    /// The expression with which `consumer` reads the reference.
    pub fn connect(
        model: &'a mut Model,
        problems: &'a mut Vec<Problem>,
        consumer: ElementId,
        at: &'a str,
        reference: &'a Reference,
    ) -> Option<Expr> {
        let source = source_of(model, consumer, at);
        Self { model, problems, reference, consumer: Subject::Element(consumer), at, source, producer: None }
            .read(consumer)
    }

    /// The expression and the link of a plain reference within one template, which adds nothing to the model.
    pub fn local(
        model: &Model,
        from: ElementId,
        at: &PropertyPath,
        reference: &Reference,
    ) -> Option<(Expr, Link)> {
        let Reference { target, attribute, fallback, .. } = reference;
        if fallback.is_some() || matches!(attribute, Attribute::Pseudo(_)) {
            return None;
        }
        let to = model.element_at.get(target, Section::Resources)?;
        (model[to].template == model[from].template).then(|| {
            let (property, read) = (at.text(), Some((attribute.clone(), Route::Local)));
            let source = source_of(model, from, &property);
            (bare(Some(&model[to]), attribute), Link { from, to, property, read, source })
        })
    }

    pub fn keep_export(
        model: &mut Model,
        problems: &mut Vec<Problem>,
        scope: ScopeId,
        source: Source,
        value: &Expr,
    ) {
        let place = model.scope_place(scope).source(source);
        let template = model[scope].template;
        let Expr::Reference(reference) = value else {
            let problem = Problem::fatal("only an attribute or a parameter has an export to keep").at(place);
            return problems.push(problem.help("`export` takes any value, with a name"));
        };
        let consumer = Subject::Scope(scope);
        let mut wiring = Wiring { model, problems, reference, consumer, at: "", source, producer: None };
        let Some(origin) = wiring.find_producer() else { return };
        if template.map(|template| wiring.model[template].stack) != Some(wiring.model[origin].stack) {
            let cause = format!("`{}` is not in this stack, which so cannot export it", reference.target);
            return wiring.problems.push(Problem::fatal(cause).at(place));
        }
        let carried = wiring.start(origin, wiring.form() == Form::List);
        let carried = wiring.leave_stack(carried);
        wiring.export(&carried);
    }

    /// The partition, region or account of a resource. It takes no route: stacks that differ in one have it fixed.
    fn place_of_resource(&self, consumer: ElementId) -> Option<Expr> {
        let Attribute::Pseudo(name) = self.reference.attribute else { return None };
        let model = &*self.model;
        let owner = model.element_at.get(&self.reference.target, Section::Resources)?;
        let own_template =
            model.scope_at.get(&self.reference.target).and_then(|&scope| model[scope].template);
        if own_template.is_some_and(|template| *model.template_path(template) == self.reference.target) {
            return None;
        }
        let [there, here] = [owner, consumer].map(|element| &model[model.stack_of(element)].environment);
        let fixed = match name {
            "AWS::Region" if there.region != here.region => there.region.clone(),
            "AWS::AccountId" if there.account != here.account => there.account.clone(),
            _ => None,
        };
        Some(fixed.map_or_else(|| Expr::reference_to(name), Expr::text))
    }

    fn read(mut self, consumer: ElementId) -> Option<Expr> {
        if let Some(place) = self.place_of_resource(consumer) {
            return Some(place);
        }
        let origin = self.find_producer()?;
        let destination = self.model[consumer].template;
        let route = self.choose_route(origin, consumer)?;
        self.link(origin, consumer, route);
        if route == Route::Local && self.reference.fallback.is_none() {
            return Some(self.bare());
        }
        let is_list = self.form() == Form::List;
        let carried = self.start(origin, is_list);
        let value = match self.model.common_template(origin, destination) {
            Some(common) => {
                let carried = self.rise(carried, common);
                self.descend(carried, destination)
            }
            None => {
                let carried = self.leave_stack(carried);
                self.cross(&carried, route, destination)
            }
        };
        Some(if is_list { list::decode(value).into_plain() } else { value })
    }

    fn place(&self) -> Place {
        let place = match self.consumer {
            Subject::Element(element) => self.model.place(element, self.at),
            Subject::Scope(scope) => self.model.scope_place(scope),
        };
        place.note(format!("reads {}", self.reference.target)).source(self.source)
    }

    fn report(&mut self, problem: Problem) {
        let mut problem = problem.at(self.place());
        problem.places.add_all(
            self.producer.map(|producer| self.model.place(producer, self.reference.attribute.name())),
        );
        self.problems.push(problem);
    }

    /// Finds the producer, and returns its template.
    fn find_producer(&mut self) -> Option<TemplateId> {
        let target = &self.reference.target;
        let template = if matches!(self.reference.attribute, Attribute::Pseudo(_)) {
            self.model.scope_at.get(target).and_then(|&scope| self.model[scope].template)
        } else {
            self.producer = self.model.element_at.get(target, Section::Resources);
            self.producer.map(|producer| self.model[producer].template)
        };
        if template.is_none() {
            let has_stack = target.ancestors().any(|outer| self.model.scope_at.contains_key(outer));
            self.report(match has_stack {
                true => Problem::fatal(format!("a token refers to `{target}`, but nothing was added there")),
                false => {
                    Problem::fatal(format!("a token refers to `{target}`, whose stack is not in the app"))
                        .help("add the stack with `App::stack`, or read its value through `external`")
                }
            });
        }
        template
    }

    fn choose_route(&mut self, origin: TemplateId, consumer: ElementId) -> Option<Route> {
        let model = &*self.model;
        let destination = model[consumer].template;
        let asked = self
            .reference
            .strength
            .or_else(|| model[self.producer?].options.as_ref()?.strength)
            .or_else(|| model.settings(model[consumer].scope).find_map(|settings| settings.strength));
        let route = route::choose(model, origin, destination, asked.unwrap_or_default());
        let is_immutable = |producer: ElementId| {
            model[producer].facts.as_ref().is_some_and(|facts| facts.lifecycle.immutable)
        };
        match route {
            Err(cause) => {
                let [from, to] = [origin, destination].map(|template| model.template_path(template));
                let problem = Problem::fatal(format!("`{to}` cannot read from `{from}`: {cause}"));
                self.report(problem.help("give both stacks an account and a region, in one partition"));
            }
            Ok(Route::Remote { .. })
                if matches!(asked, Some(Strength::Strong | Strength::BothSsm | Strength::WeakSsm)) =>
            {
                let cause = "only a stack output reaches another region or account, so this reference is weak by that route";
                self.report(Problem::found(Check::ROUTE_CHANGED, cause).help("say so with `Strength::Weak`"));
            }
            Ok(Route::Export) if self.producer.is_some_and(is_immutable) => {
                let cause = format!(
                    "every change replaces `{}`, which this strong reference will block",
                    self.reference.target
                );
                let help = "use `Strength::Weak`; if the app is deployed, deploy `Strength::Both` first";
                self.report(Problem::found(Check::STRONG_TO_IMMUTABLE, cause).help(help));
            }
            Ok(_) => {}
        }
        route.ok()
    }

    fn link(&mut self, origin: TemplateId, from: ElementId, route: Route) {
        if let Some(to) = self.producer {
            let read = Some((self.reference.attribute.clone(), route));
            return self.model.link(Link {
                from,
                to,
                property: self.at.to_owned(),
                read,
                source: self.source,
            });
        }
        let consumer = self.model.stack_of(from);
        let producer = self.model[origin].stack;
        let reason = self.place();
        if consumer != producer {
            self.model[consumer].after.get_or_insert_with(producer, || reason);
        }
    }

    /// The value's form. What the producer declares wins over the token's type, which may be a cast.
    fn form(&self) -> Form {
        let declared = self.producer.and_then(|producer| {
            let producer = &self.model[producer];
            if producer.section == Section::Parameters {
                return producer
                    .type_name()
                    .filter(|name| type_names::is_list_parameter(name))
                    .map(|_| Form::List);
            }
            let (Attribute::Named(name), facts) = (&self.reference.attribute, producer.facts.as_ref()?)
            else {
                return None;
            };
            let (_, shape) = facts.attributes.iter().find(|(known, _)| known == name)?;
            matches!(facts.shape(*shape), Shape::List(_)).then_some(Form::List)
        });
        declared.unwrap_or(self.reference.form)
    }

    fn bare(&self) -> Expr {
        bare(self.producer.map(|producer| &self.model[producer]), &self.reference.attribute)
    }

    fn start(&self, template: TemplateId, is_list: bool) -> Carried {
        let bare = self.bare();
        let value = if is_list { list::encode(bare.clone()) } else { bare.clone() };
        let owner = self.reference.target.clone();
        let attribute = self.reference.attribute.name().to_owned();
        let condition = self.producer.and_then(|producer| self.condition_of(producer));
        self.with_fallback(Carried { template, bare, value, owner, attribute, condition })
    }

    fn with_fallback(&self, mut carried: Carried) -> Carried {
        let Some(fallback) = &self.reference.fallback else { return carried };
        if let Some(condition) = carried.condition.take() {
            for value in [&mut carried.bare, &mut carried.value] {
                let branches =
                    vec![Expr::text(condition.clone()), std::mem::take(value), Expr::Text(fallback.clone())];
                *value = Expr::written(Intrinsic::If, Expr::List(branches));
            }
            carried.attribute += &format!("Or{}", names::short_hash(fallback));
        }
        carried
    }

    fn condition_of(&self, element: ElementId) -> Option<String> {
        match self.model[element].body.get("Condition")? {
            Expr::ConditionName(path) => {
                let condition = self.model.element_at.get(path, Section::Conditions)?;
                Some(self.model[condition].logical_id.to_string())
            }
            resolved => resolved.as_str().map(str::to_owned),
        }
    }

    fn refuse_if_conditional(&mut self, carried: &Carried) {
        if let Some(condition) = &carried.condition {
            let cause = format!(
                "`{}` exists only where `{condition}` holds, which another stack cannot see",
                self.reference.target
            );
            let help = "give the token a fallback with `.or_else(..)`, or acknowledge that the two are deployed together";
            self.report(Problem::found(Check::CONDITIONAL_PRODUCER, cause).help(help));
        }
    }

    fn is_masked_attribute(&self) -> bool {
        matches!(self.reference.attribute, Attribute::Named(_))
            && self.producer.is_some_and(|producer| {
                self.model[producer].facts.as_ref().is_some_and(|facts| facts.lifecycle.no_echo)
            })
    }

    fn check_for_output(&mut self, carried: &Carried) {
        self.refuse_if_conditional(carried);
        let target = &self.reference.target;
        if self.producer.is_some_and(|producer| self.model[producer].is_no_echo()) {
            let cause =
                format!("the NoEcho parameter `{target}` would pass through an output, which shows it");
            let help = "declare the parameter in each stack, or keep the value in Secrets Manager";
            self.report(Problem::found(Check::NO_ECHO_OUTPUT, cause).outcome(Outcome::Deploys).help(help));
        }
        if self.is_masked_attribute() {
            let cause = format!(
                "`{}` of `{target}`, which its provider masks, would pass through an output",
                self.reference.attribute.name()
            );
            let help = "use it in its own template, or keep the value in Secrets Manager";
            self.report(Problem::found(Check::NO_ECHO_OUTPUT, cause).outcome(Outcome::Deploys).help(help));
        }
        if self.reference.form == Form::Number {
            let cause = format!(
                "a number of `{target}` passes through an output, which CloudFormation refuses for some attributes"
            );
            self.report(
                Problem::found(Check::NUMBER_ACROSS_STACKS, cause)
                    .help("share a Rust constant, if the number is known"),
            );
        }
    }

    fn generate(
        &mut self,
        template: TemplateId,
        section: Section,
        logical_id: &str,
        body: impl FnOnce() -> Expr,
    ) {
        let element = self.model.generate(template, section, logical_id, self.source, body);
        if !self.model[element].is_generated {
            let problem =
                Problem::fatal(format!("the logical id `{logical_id}` is needed to carry a reference"));
            self.report(
                problem
                    .at(self.model.place(element, ""))
                    .help("rename this element; `keep_export` keeps an export"),
            );
        }
    }

    fn output(&mut self, carried: &Carried, logical_id: &str, export_name: Option<&str>) {
        self.generate(carried.template, Section::Outputs, logical_id, || {
            let export = export_name.map(|name| Expr::object([("Name", Expr::text(name.to_owned()))]));
            Expr::object([
                ("Condition", carried.condition_name()),
                ("Value", carried.value.clone()),
                ("Export", export.unwrap_or_default()),
            ])
        });
    }

    /// Carries the value up to the template `to`, through the outputs of nested stacks.
    fn rise(&mut self, mut carried: Carried, to: TemplateId) -> Carried {
        while let Some(resource) = self.model[carried.template].resource.filter(|_| carried.template != to) {
            self.check_for_output(&carried);
            let output = carried.id_with("");
            self.output(&carried, &output, None);
            let holder = &self.model[resource];
            let attribute = format!("Outputs.{output}");
            let bare = get_att(&holder.logical_id, Expr::text(attribute.clone()));
            let template = holder.template;
            let owner = holder.path.clone();
            let condition = self.condition_of(resource);
            carried = self.with_fallback(Carried {
                template,
                value: bare.clone(),
                bare,
                owner,
                attribute,
                condition,
            });
        }
        carried
    }

    /// Carries the value down to the template `to`, through the parameters of nested stacks.
    fn descend(&mut self, carried: Carried, to: TemplateId) -> Expr {
        let inwards = self.model.enclosing_templates(to).take_while(|&template| template != carried.template);
        let mut way: Vec<_> =
            inwards.filter_map(|template| Some((template, self.model[template].resource?))).collected();
        way.reverse();
        if way.first().is_some_and(|&(_, resource)| self.condition_of(resource) != carried.condition) {
            self.refuse_if_conditional(&carried);
        }
        let name = carried.id_with("reference-to-");
        let is_no_echo = self.producer.is_some_and(|producer| self.model[producer].is_no_echo());
        let no_echo = if is_no_echo || self.is_masked_attribute() { Expr::Bool(true) } else { Expr::Absent };
        way.into_iter().fold(carried.value, |value, (template, _)| {
            let declaration = || Expr::object([("Type", Expr::text("String")), ("NoEcho", no_echo.clone())]);
            self.generate(template, Section::Parameters, &name, declaration);
            self.model[template].arguments.insert(name.clone(), value);
            Expr::reference_to(name.clone())
        })
    }

    /// Carries the value up to the top-level stack, ready to be published.
    fn leave_stack(&mut self, carried: Carried) -> Carried {
        let top = self.model[self.stack(&carried)].template;
        let carried = self.rise(carried, top);
        self.check_for_output(&carried);
        carried
    }

    fn stack(&self, carried: &Carried) -> StackId {
        self.model[carried.template].stack
    }

    fn cross(&mut self, carried: &Carried, route: Route, destination: TemplateId) -> Expr {
        if let Route::Ssm { keeps_export: true } | Route::Output { keeps_export: true } = route {
            self.export(carried);
        }
        match route {
            Route::Ssm { .. } => self.through_ssm(carried, destination),
            Route::Output { .. } | Route::Remote { needs_role: false } => {
                self.through_output(carried, Expr::Absent)
            }
            Route::Remote { needs_role: true } => {
                let producer = self.stack(carried);
                let consumer = self.model[destination].stack;
                let reader = self.model[consumer].environment.clone();
                let readers = &mut self.model[producer].readers;
                if let Err(position) = readers.binary_search(&reader) {
                    readers.insert(position, reader);
                }
                self.through_output(carried, reader_role::arn(&self.model[producer]))
            }
            Route::Export | Route::Local | Route::Nested => {
                Expr::written(Intrinsic::ImportValue, Expr::text(self.export(carried)))
            }
        }
    }

    /// Exports the value, and returns the export's name.
    fn export(&mut self, carried: &Carried) -> String {
        let output = names::carrier_id("Exports", "Output", &carried.bare.to_compact_json());
        let name = names::export_name(&self.model[self.stack(carried)].name, &output);
        self.output(carried, &output, Some(&name));
        name
    }

    fn through_output(&mut self, carried: &Carried, role: Expr) -> Expr {
        let output = names::carrier_id("Publish", "Output", &carried.bare.to_compact_json());
        self.output(carried, &output, None);
        let stack = &self.model[self.stack(carried)];
        let arguments = Expr::object([
            ("StackName", Expr::text(stack.name.clone())),
            ("Region", stack.environment.region_value()),
            ("RoleArn", role),
            ("OutputName", Expr::text(output)),
        ]);
        Expr::written(Intrinsic::GetStackOutput, arguments)
    }

    fn through_ssm(&mut self, carried: &Carried, destination: TemplateId) -> Expr {
        let writer = names::carrier_id("Publish", "Parameter", &carried.bare.to_compact_json());
        let name = names::ssm_name(&self.model[self.stack(carried)].name, &writer);
        self.generate(carried.template, Section::Resources, &writer, || {
            let properties = Expr::object([
                ("Name", Expr::text(name.clone())),
                ("Type", Expr::text("String")),
                ("Value", carried.value.clone()),
            ]);
            let type_name = Expr::text(type_names::SSM_PARAMETER);
            Expr::object([
                ("Type", type_name),
                ("Condition", carried.condition_name()),
                ("Properties", properties),
            ])
        });
        // The CDK CLI keeps a deployed parameter's value, so a new name needs a new parameter.
        let reader = names::carrier_id("Ssm", "", &name);
        self.generate(destination, Section::Parameters, &reader, || {
            Expr::object([
                ("Type", Expr::text(type_names::from_ssm("String"))),
                ("Default", Expr::text(name)),
            ])
        });
        Expr::reference_to(reader)
    }
}

impl Carried {
    fn id_with(&self, prefix: &str) -> String {
        names::unique_id(&[&format!(
            "{prefix}{}{}",
            names::path_id(&self.owner),
            self.attribute.replace('/', "--")
        )])
    }

    fn condition_name(&self) -> Expr {
        self.condition.clone().map(Expr::text).unwrap_or_default()
    }
}

/// A property that deferred work added has a source line of its own.
fn source_of(model: &Model, consumer: ElementId, property: &str) -> Source {
    let has_additions = model[consumer].options.as_ref().is_some_and(|options| !options.additions.is_empty());
    if has_additions { model.place(consumer, property).source } else { model[consumer].source }
}

/// How its own template reads an attribute. A pseudo parameter has no producer.
fn bare(producer: Option<&PlacedElement>, attribute: &Attribute) -> Expr {
    let logical_id = producer.map_or("", |producer| &producer.logical_id);
    let facts = producer.and_then(|producer| producer.facts.as_ref());
    match attribute {
        Attribute::Ref => Expr::reference_to(logical_id.to_owned()),
        // A module's attribute with no dot is one of its resources, whose logical id follows the module's.
        Attribute::Named(name)
            if facts.is_some_and(|facts| type_names::is_module(facts.type_name)) && !name.contains('.') =>
        {
            Expr::reference_to(format!("{logical_id}{}", &**name))
        }
        Attribute::Named(name) => get_att(logical_id, Expr::Text(name.clone())),
        Attribute::Pseudo(name) => Expr::reference_to(*name),
    }
}

fn get_att(logical_id: &str, attribute: Expr) -> Expr {
    Expr::written(Intrinsic::GetAtt, Expr::List(vec![Expr::text(logical_id.to_owned()), attribute]))
}
