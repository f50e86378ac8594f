//! A finished app as a person takes it in: its outline, and its pictures.

mod diagram;
mod outline;

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::StackId;
use formwork_cfn::construct::path::Path;
use formwork_cfn::diagnostic::wording::{printable, quoted};
use formwork_cfn::evaluate::Evaluator;
use formwork_services::view::AppResources;

pub use diagram::Diagram;
pub use outline::{AppOutline, OutlinePart, Tie};

use crate::check::resources_of;
use crate::model::Model;

impl Model {
    /// Gives `read` the resources as the checks see them.
    pub fn inspect<'a, T>(&'a self, read: impl for<'v> FnOnce(&'v AppResources<'v, 'a>) -> T) -> T {
        let view = self.view();
        let evaluator = Evaluator::new(&view);
        let evaluated: Vec<_> = self.template_ids().map(|it| resources_of(self, it, &evaluator)).collected();
        read(&AppResources::new(&view, &evaluated))
    }

    /// The top-level stacks at a path or below it. The empty path is the app's.
    pub fn stacks_within(&self, path: &str) -> Result<Vec<StackId>, String> {
        let paths = self.stacks.iter().map(|it| self.template_path(it.template));
        let wanted = Path::from_ids(path.split('/').filter(|_| !path.is_empty()));
        let within =
            paths.clone().enumerate().filter(|(_, own)| own.ancestors().any(|outer| *outer == wanted));
        let found: Vec<_> = within.map(|(stack, _)| StackId(stack)).collected();
        if found.is_empty() && !path.is_empty() {
            let paths: Vec<_> = paths.map(Path::to_string).collected();
            return Err(printable(&format!(
                "the app has no stage or stack `{path}`; its stacks are {}",
                quoted(&paths)
            )));
        }
        Ok(found)
    }
}
