//! The outline or the references of an app, as Mermaid or DOT.

use std::fmt::Write;

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::StackId;
use formwork_cfn::construct::path::Path;
use formwork_cfn::diagnostic::wording::printable;
use formwork_cfn::section::Section;
use formwork_cfn::sorting::SharedSort;
use formwork_services::summary::contents;
use formwork_services::updates::HeldContents;

use super::outline::{AppOutline, Tie};
use crate::model::route::Route;
use crate::model::{Link, Model};

pub struct Diagram<'a> {
    model: &'a Model,
    stacks: Vec<StackId>,
    nodes: Vec<DiagramNode>,
    /// From, to, the label and the stroke.
    arrows: Vec<(usize, usize, String, Stroke)>,
}

struct DiagramNode {
    number: usize,
    stack: StackId,
    lines: Vec<String>,
    holds_data: bool,
}

/// An arrow in Mermaid, and its attributes in DOT.
type Stroke = (&'static str, &'static str);

const PLAIN: Stroke = ("-->", "");
const DASHED: Stroke = ("-.->", ", style=dashed");
const FAINT: Stroke = ("-->", ", color=gray65");
const GRANTED: Stroke = ("-.->", ", style=dashed, color=darkorange3, fontcolor=darkorange3");
const BOLD: Stroke = ("==>", ", penwidth=2, color=royalblue3, fontcolor=royalblue3");

impl<'a> Diagram<'a> {
    /// Nodes are parts. Arrows are connections, grants, and whatever other references there are.
    pub fn of_outline(model: &'a Model) -> Self {
        let mut diagram = Self::empty(model);
        model.inspect(|resources| {
            let outline = AppOutline::of(model, resources);
            for (number, part) in outline.parts.iter().enumerate() {
                let Some(&main) = part.members.first() else { continue };
                let main = resources.get(main);
                let lines =
                    vec![diagram.name(part.stack, &part.path), main.type_name().replacen("AWS::", "", 1)];
                let holds_data = contents(main) == HeldContents::Data;
                diagram.nodes.push(DiagramNode { number, stack: part.stack, lines, holds_data });
            }
            for ((from, to), (tie, label)) in outline.ties {
                let stroke = match tie {
                    Tie::Reference => FAINT,
                    Tie::Grant => GRANTED,
                    Tie::Connection => BOLD,
                };
                diagram.arrows.push((from, to, label, stroke));
            }
        });
        diagram
    }

    /// Nodes are the user's resources and whatever else an arrow touches. Arrows lead from the consumer to the producer.
    pub fn of_resources(model: &'a Model) -> Self {
        let mut diagram = Self::empty(model);
        let mut is_touched = vec![false; model.elements.len()];
        for link in &model.links {
            (is_touched[link.from.0], is_touched[link.to.0]) = (true, true);
        }
        for element in model.element_ids() {
            let (placed, stack) = (&model[element], model.stack_of(element));
            if (placed.section == Section::Resources && !placed.is_generated) || is_touched[element.0] {
                let lines = vec![diagram.name(stack, &placed.path)];
                diagram.nodes.push(DiagramNode { number: element.0, stack, lines, holds_data: false });
            }
        }
        for Link { from, to, read, .. } in &model.links {
            let (label, is_weak) = match read {
                None => ("depends on".to_owned(), false),
                Some((attribute, Route::Local)) => (attribute.name().to_owned(), false),
                Some((attribute, route)) => {
                    (format!("{}, {}", attribute.name(), route.label()), route.is_weak())
                }
            };
            diagram.arrows.push((from.0, to.0, label, if is_weak { DASHED } else { PLAIN }));
        }
        diagram.arrows.order();
        diagram.arrows.dedup();
        diagram
    }

    fn empty(model: &'a Model) -> Self {
        let stacks = (0..model.stacks.len()).map(StackId).collected();
        Self { model, stacks, nodes: Vec::new(), arrows: Vec::new() }
    }

    /// Only these stacks, and the arrows between them.
    pub fn within(mut self, stacks: &[StackId]) -> Self {
        self.stacks = stacks.to_vec();
        self.nodes.retain(|node| stacks.binary_search(&node.stack).is_ok());
        let is_kept = |end: &usize| self.nodes.binary_search_by_key(end, |node| node.number).is_ok();
        self.arrows.retain(|(from, to, ..)| is_kept(from) && is_kept(to));
        self
    }

    pub fn mermaid(&self) -> String {
        // Write unusual characters as entities, since nothing else is safe within Mermaid's quotes.
        let escaped = |text: &String| -> String {
            let plain = |character: char| character.is_alphanumeric() || " /.,-_:+".contains(character);
            text.chars()
                .map(|c| if plain(c) { c.to_string() } else { format!("#{};", u32::from(c)) })
                .collected()
        };
        let mut out = String::from("flowchart LR\n");
        for (stack, nodes) in self.nodes_by_stack() {
            _ = writeln!(
                out,
                "  subgraph s{} [\"{}\"]",
                stack.0,
                escaped(&self.stack_path(stack).to_string())
            );
            for DiagramNode { number, lines, holds_data, .. } in nodes {
                let (open, close) = if *holds_data { ("[(", ")]") } else { ("[", "]") };
                let label = lines.iter().map(escaped).collected::<Vec<_>>().join("<br>");
                _ = writeln!(out, "    n{number}{open}\"{label}\"{close}");
            }
            out += "  end\n";
        }
        for (from, to, label, (arrow, _)) in &self.arrows {
            let label = if label.is_empty() { String::new() } else { format!("|\"{}\"|", escaped(label)) };
            _ = writeln!(out, "  n{from} {arrow}{label} n{to}");
        }
        self.stack_arrows()
            .iter()
            .for_each(|(from, to)| _ = writeln!(out, "  s{from} -->|\"depends on\"| s{to}"));
        out
    }

    pub fn dot(&self) -> String {
        let escaped =
            |text: &String| printable(text).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
        let mut out = String::from(
            "digraph app {\n  rankdir=LR;\n  compound=true;\n  newrank=true;\n  fontname=Helvetica;\n  \
             node [shape=box, fontname=Helvetica, fontsize=12];\n  edge [fontname=Helvetica, fontsize=10];\n",
        );
        let stack_arrows = self.stack_arrows();
        for (stack, nodes) in self.nodes_by_stack() {
            let (label, stack) = (escaped(&self.stack_path(stack).to_string()), stack.0);
            _ = writeln!(out, "  subgraph cluster{stack} {{\n    label=\"{label}\";\n    bgcolor=gray97;");
            if nodes.is_empty() || stack_arrows.iter().any(|&(from, to)| from == stack || to == stack) {
                _ = writeln!(out, "    s{stack} [shape=point, style=invis];");
            }
            for DiagramNode { number, lines, holds_data, .. } in nodes {
                let label = lines.iter().map(escaped).collected::<Vec<_>>().join("\\n");
                _ = writeln!(
                    out,
                    "    n{number} [label=\"{label}\"{}];",
                    if *holds_data { ", shape=cylinder" } else { "" }
                );
            }
            out += "  }\n";
        }
        for (from, to, label, (_, attributes)) in &self.arrows {
            _ = writeln!(out, "  n{from} -> n{to} [label=\"{}\"{attributes}];", escaped(label));
        }
        for (from, to) in stack_arrows {
            _ = writeln!(
                out,
                "  s{from} -> s{to} [label=\"depends on\", ltail=cluster{from}, lhead=cluster{to}];"
            );
        }
        out + "}\n"
    }

    fn stack_path(&self, stack: StackId) -> &Path {
        self.model.template_path(self.model[stack].template)
    }

    fn name(&self, stack: StackId, path: &Path) -> String {
        path.below(self.stack_path(stack)).unwrap_or_default().join("/")
    }

    fn nodes_by_stack(&self) -> impl Iterator<Item = (StackId, Vec<&DiagramNode>)> {
        let mut by_stack = vec![Vec::new(); self.model.stacks.len()];
        self.nodes.iter().for_each(|node| by_stack[node.stack.0].push(node));
        self.stacks.iter().map(move |&stack| (stack, std::mem::take(&mut by_stack[stack.0])))
    }

    /// Orderings of whole stacks that no reference or dependency of a resource explains.
    fn stack_arrows(&self) -> Vec<(usize, usize)> {
        let model = self.model;
        let mut explained = Vec::new();
        for link in &model.links {
            explained.push((model.stack_of(link.from).0, model.stack_of(link.to).0));
        }
        explained.order();
        let mut orderings = Vec::new();
        for &later in &self.stacks {
            for earlier in model[later].after.keys() {
                let ends = (later.0, earlier.0);
                if self.stacks.binary_search(earlier).is_ok() && explained.binary_search(&ends).is_err() {
                    orderings.push(ends);
                }
            }
        }
        orderings
    }
}
