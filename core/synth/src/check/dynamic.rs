//! The rules for `{{resolve:...}}`.

use std::collections::HashSet;

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::diagnostic::problem::Outcome;
use formwork_cfn::dynamic::{self, Store};
use formwork_cfn::property_path::PropertyPath;
use formwork_cfn::section::Section;
use formwork_cfn::type_names;
use formwork_cfn::{Check, Problem};
use formwork_services::secure_properties;

use super::Checker;

/// The distinct dynamic references of a template.
pub(super) type Seen = HashSet<String>;

pub(super) fn references(
    checker: &mut Checker,
    element: ElementId,
    text: &str,
    at: &PropertyPath,
    seen: &mut Seen,
) {
    let placed = &checker.model[element];
    // A description that speaks of a dynamic reference is not one.
    if placed.section == Section::Parameters && !matches!(at, PropertyPath::Key(_, "Default")) {
        return;
    }
    for reference in dynamic::references(text) {
        let dynamic::DynamicReference { service, key } = reference;
        seen.insert(format!("{service}:{key}"));
        let type_name = placed.type_name().unwrap_or_default();
        let path = at.text();
        let keys: Vec<_> = path.split('.').filter(|key| key.parse::<usize>().is_err()).collected();
        let is_custom = type_names::is_custom_resource(type_name);
        let mut outcome = Outcome::Fails;
        let (cause, help) = match reference.store() {
            Some(_) if key.is_empty() => {
                ("a dynamic reference names nothing", "give the name of the parameter or the secret")
            }
            _ if key.ends_with('\\') => (
                "a dynamic reference ends in a backslash",
                "CloudFormation cannot resolve it: rename what it reads",
            ),
            Some(store @ (Store::SsmSecure | Store::SecretsManager)) if is_custom => {
                // A handler may get the text of a reference to a secret, and resolve it itself.
                if store == Store::SecretsManager {
                    outcome = Outcome::MayFail;
                }
                (
                    "CloudFormation does not resolve a secure dynamic reference for a custom resource",
                    "pass the secret's name, and read it in the handler",
                )
            }
            // What a parameter or a mapping holds may be on its way to one of those properties.
            Some(Store::SsmSecure) if placed.section < Section::Resources => continue,
            Some(Store::SsmSecure) if !secure_properties::takes_secure_string(type_name, &keys.join(".")) => {
                (
                    "CloudFormation does not resolve `ssm-secure` in this property",
                    "only a few password properties take it; `dynamic::secret` works in any",
                )
            }
            Some(Store::Ssm) if placed.section == Section::Parameters && reference.version().is_none() => (
                "a dynamic reference to SSM in a parameter needs a version",
                "give the version, or use `Parameter::from_ssm`",
            ),
            Some(_) => continue,
            _ if service.contains("${") => continue,
            _ => (
                "a dynamic reference names an unknown service",
                "use `ssm`, `ssm-secure` or `secretsmanager`",
            ),
        };
        let problem = Problem::found(Check::DYNAMIC_REFERENCE, cause).outcome(outcome);
        checker.report(element, path, problem.help(help));
    }
}
