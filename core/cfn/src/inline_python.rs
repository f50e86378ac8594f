//! The code of the Python functions behind Formwork's own custom resources, which is one file in a template.

use crate::collecting::Grow;

/// The shared code with which the functions answer CloudFormation: by a deadline,
/// and again if the answer is lost.
const REPLY: &str = include_str!("reply.py");

/// `source`, with the text of `reply.py` in place of its import. `modules` are other modules to inline in the
/// same way, each as a name and a text. They may import `reply` in turn.
pub fn inline_python(source: &str, modules: &[(&str, &str)]) -> String {
    let mut code = String::new();
    // `lines` also drops the carriage returns of a checkout, which would change the template.
    for line in source.lines() {
        let imported = line.strip_prefix("from ").and_then(|rest| rest.split_once(" import "));
        let text_of = |name| modules.iter().chain(&[("reply", REPLY)]).find(|it| it.0 == name).map(|it| it.1);
        match imported.and_then(|(name, _)| text_of(name)) {
            Some(module) => code += &inline_python(module, modules),
            None => code.add_all([line, "\n"]),
        }
    }
    code
}

#[cfg(test)]
mod tests {
    use super::inline_python;

    #[test]
    fn only_known_imports_are_replaced_and_line_endings_do_not_matter() {
        let modules = [("own", "from reply import Event\r\nA = 1\r\n")];
        let code = inline_python("from typing import Any\r\nfrom own import A\r\nB = A\r\n", &modules);
        assert!(code.starts_with("from typing import Any\n\"\"\"How Formwork's functions answer"), "{code}");
        assert!(code.ends_with("body)\nA = 1\nB = A\n") && !code.contains('\r'), "{code}");
    }
}
