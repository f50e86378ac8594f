//! Prints a plan for a pull request: the verdict and the hazards in plain sight, the rest folded.

use std::fmt::Write;

use formwork_cfn::collecting::Grow;
use formwork_cfn::diagnostic::wording::printable;

use super::Plan;
use super::print::{self, Printer};
use super::shell::shell_word;

/// GitHub takes a comment of 65,536 characters at most.
const MOST_PER_PART: usize = 14_000;
const CUT: &str = "... and more: run the plan to see it all";

pub(super) fn render(plan: &Plan) -> String {
    let mut out = format!(
        "### Plan: {}\n\n{}\n",
        if plan.is_safe() { "safe" } else { "not safe" },
        print::summary(plan)
    );
    for line in print::environments(plan) {
        let _ = write!(out, "\n{}\n", inline(&line));
    }
    let hazards = plan.hazards.iter().map(|hazard| {
        let rule = hazard.rule.as_ref().map(|rule| format!(" (`{rule}`)")).unwrap_or_default();
        let mut item = format!("- **{}**: {}{rule}\n", plan.status_of(hazard), inline(&hazard.message));
        if plan.is_open(hazard) {
            let accept = printable(&format!("--acknowledge {}", shell_word(&hazard.id)));
            let _ = write!(
                item,
                "  - help: {}\n  - to accept it: {}\n",
                inline(plan.remedy_for(hazard)),
                code_span(&accept)
            );
        }
        item
    });
    let notes = plan.notes.iter().map(|note| format!("- {}\n", inline(note)));
    for (title, items) in [("Hazards", shortened(hazards)), ("Notes", shortened(notes))] {
        if !items.is_empty() {
            let _ = write!(out, "\n#### {title}\n\n{items}");
        }
    }
    type Part = fn(&mut Printer) -> std::fmt::Result;
    let parts: [(&str, &str, Part); 3] = [
        ("Steps", " open", |printer| printer.stages()),
        ("Security", " open", |printer| printer.security()),
        ("Changes", "", |printer| printer.changes()),
    ];
    for (title, open, print) in parts {
        let mut printer = Printer { plan, out: String::new(), colour: false };
        print(&mut printer).expect("writing to a string cannot fail");
        let text = shortened(printer.out.trim_end().lines().map(as_diff));
        if !text.is_empty() {
            // Only a fence at least as long closes a fence,
            // so make this one longer than any run of backticks in the text.
            let fence = "`".repeat(longest_run_of_backticks(&text).max(2) + 1);
            let _ = write!(
                out,
                "\n<details{open}><summary>{title}</summary>\n\n{fence}diff\n{text}{fence}\n\n</details>\n"
            );
        }
    }
    out
}

/// Moves a line's sign to the first column, by which a diff is coloured.
fn as_diff(line: &str) -> String {
    let text = line.trim_start();
    match text.split_once(' ') {
        Some((sign @ ("+" | "-" | "!"), rest)) => {
            format!("{sign}{} {rest}\n", &line[..line.len() - text.len()])
        }
        _ => format!("{line}\n"),
    }
}

fn shortened(items: impl Iterator<Item = String>) -> String {
    let mut text = String::new();
    for item in items {
        if text.len() + item.len() > MOST_PER_PART {
            return format!("{text}\n{CUT}\n");
        }
        text += &item;
    }
    text
}

/// Keeps the code spans of a sentence, and makes all else plain text, whatever names from a template hold.
///
/// A name may hold a backtick, so a span opens only at the start of a word, and closes only at the end of one.
fn inline(sentence: &str) -> String {
    let sentence = printable(sentence);
    let mut out = String::new();
    let ends_a_word = |rest: &str| {
        let rest = rest.strip_prefix("'s").unwrap_or(rest).trim_start_matches([',', '.', ':', ';', ')']);
        rest.is_empty() || rest.starts_with(' ')
    };
    let mut rest = sentence.as_str();
    while let Some(letter) = rest.chars().next() {
        rest = &rest[letter.len_utf8()..];
        let opens = letter == '`' && (out.is_empty() || out.ends_with([' ', '(']));
        let mut backticks = rest.match_indices('`').map(|(at, _)| at);
        if opens && let Some(end) = backticks.find(|&at| at > 0 && ends_a_word(&rest[at + 1..])) {
            out += &code_span(&rest[..end]);
            rest = &rest[end + 1..];
        } else {
            out.add_all(r"\*_[]<>|~&#$!`".contains(letter).then_some('\\').into_iter().chain([letter]));
        }
    }
    out
}

fn code_span(text: &str) -> String {
    let run = longest_run_of_backticks(text);
    let delimiter = "`".repeat(run + 1);
    let padding = if run > 0 { " " } else { "" };
    format!("{delimiter}{padding}{text}{padding}{delimiter}")
}

fn longest_run_of_backticks(text: &str) -> usize {
    text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0)
}
