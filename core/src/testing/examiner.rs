//! Evaluates an app once, for all the questions of a test.
//!
//! The evaluated resources borrow from the model, and what is learnt of their policies cannot be shared between
//! threads. So neither can be a field of a `TestApp`: a thread keeps them, until the app is dropped.

use std::sync::{Arc, mpsc};

use formwork_cfn::construct::ids::ElementId;
use formwork_services::iam::question::DeclaredPolicies;
use formwork_services::reach::FirewallRules;
use formwork_services::view::AppResources;
use formwork_synth::model::Model;

pub(super) struct Examiner(mpsc::Sender<Task>);

type Task = Box<dyn FnOnce(&Examined<'_, '_>) + Send>;

pub(super) struct Examined<'v, 'a> {
    pub model: &'a Model,
    pub resources: &'v AppResources<'v, 'a>,
    pub policies: DeclaredPolicies<'v, 'a>,
    pub rules: FirewallRules<'a>,
}

impl Examiner {
    #[inline]
    pub fn of(model: Arc<Model>) -> Self {
        let (sender, tasks) = mpsc::channel::<Task>();
        std::thread::spawn(move || {
            model.inspect(|resources| {
                let (policies, rules) = (DeclaredPolicies::of(resources), FirewallRules::of(resources));
                let examined = Examined { model: &model, resources, policies, rules };
                tasks.iter().for_each(|task| task(&examined));
            })
        });
        Self(sender)
    }

    pub fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&Examined<'_, '_>) -> T + Send + 'static,
    ) -> T {
        const ALIVE: &str = "no question panics";
        let (reply, answer) = mpsc::channel();
        self.0.send(Box::new(move |examined| _ = reply.send(question(examined)))).expect(ALIVE);
        answer.recv().expect(ALIVE)
    }
}

impl Examined<'_, '_> {
    #[inline]
    pub fn name(&self, element: ElementId) -> String {
        name(self.model, element)
    }
}

/// The element's path, as a test writes it.
#[inline]
pub(super) fn name(model: &Model, element: ElementId) -> String {
    let path = model[element].path.to_string();
    path.strip_suffix("/Resource").unwrap_or(&path).to_owned()
}
