//! Reads the files of a group of stacks, each apart from the others and so on all cores.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use formwork_cfn::expr::Expr;
use formwork_synth::dry_run::{self, WrittenStack, WrittenTemplate};
use formwork_template::node::Node;
use formwork_template::read::{self, Document};
use formwork_template::remark::Remark;

use super::{Finding, Options, outline, sam};
use crate::parallel;
use crate::template::function::constant_text;
use crate::template::{facts, is_template};

/// The files that have been read already.
pub(super) type Documents = HashMap<PathBuf, Result<Document, Remark>>;

/// What one file has given, beside its template's body.
#[derive(Default)]
pub(super) struct Loaded {
    pub findings: Vec<Finding>,
    /// How many of its resources no schema describes.
    pub unchecked: usize,
    /// Only a file that is fit to be checked has one.
    pub root: Option<(PathBuf, (Node, sam::StandIns))>,
}

/// Fills in each template. A file that cannot be read leaves its template empty.
pub(super) fn templates(
    stacks: &mut [WrittenStack],
    mut documents: Documents,
    options: &Options,
) -> Vec<Loaded> {
    let mut blanks = Vec::new();
    stacks.iter_mut().for_each(|stack| Blank::list(&mut stack.template, &mut blanks));
    let jobs = Vec::from_iter(blanks.into_iter().map(|blank| (documents.remove(blank.file), blank)));
    parallel::map(jobs, |(document, blank)| match document.unwrap_or_else(|| read::file(blank.file)) {
        Ok(document) => blank.fill(document, options),
        Err(remark) => Loaded { findings: vec![Finding::invalid(remark)], ..Loaded::default() },
    })
}

/// A template whose file is still to be read, without those nested in it.
struct Blank<'t> {
    file: &'t Path,
    body: &'t mut Option<Expr>,
    acknowledged: &'t mut BTreeMap<String, Vec<String>>,
}

impl<'t> Blank<'t> {
    fn list(template: &'t mut WrittenTemplate, blanks: &mut Vec<Self>) {
        let WrittenTemplate { file, body, nested, acknowledged } = template;
        nested.iter_mut().for_each(|(_, nested)| Self::list(nested, blanks));
        blanks.push(Self { file, body, acknowledged });
    }

    fn fill(self, Document { root, repeated_keys, .. }: Document, options: &Options) -> Loaded {
        let Self { file, acknowledged, .. } = self;
        // Pass the acknowledged rules to synth and do not filter them afterwards, since a rule that synth
        // reports hides others on the same property.
        for rule in options.acknowledged.iter().filter(|name| name.contains('/')) {
            for resource in root.get("Resources").and_then(Node::map).unwrap_or_default() {
                acknowledged.entry(resource.key.to_string()).or_default().push(rule.clone());
            }
        }
        let mut findings =
            Vec::from_iter(repeated_keys.into_iter().map(|key| outline::repeated_key(key, file)));
        // Turn constant `Fn::Sub` and `Fn::Join` into literals, since checks judge only those. Text with `${`
        // stays a call, or it would look like a forgotten `Fn::Sub`.
        let stand_ins = sam::StandIns::of(&root);
        let whole = stand_ins.added_to(&root);
        let body = whole.to_expr(&|node| constant_text(node).filter(|text| !text.contains("${")));
        findings.extend(outline::check(&root, file, dry_run::is_rewritten_by_macro(&body), options.schemas));
        if !is_template(&root) {
            return Loaded { findings, ..Loaded::default() };
        }
        *self.body = Some(body);
        for (stand_in, source) in stand_ins.ids() {
            let inherited = acknowledged.get(source).cloned().unwrap_or_default();
            acknowledged.insert(stand_in.clone(), inherited);
        }
        findings.extend(sam::unknown_globals(&root, file));
        // Synth asks for the facts on one thread, so they are made here.
        for resource in whole.get("Resources").into_iter().flat_map(Node::children) {
            let type_name = resource.get("Type").and_then(Node::text);
            type_name.and_then(|name| options.schemas.resource(name)).map(facts::of);
        }
        let unchecked = outline::count_unchecked(&root, options.schemas);
        Loaded { findings, unchecked, root: Some((file.to_owned(), (root, stand_ins))) }
    }
}
