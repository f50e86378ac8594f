//! Which files of a build context Docker sees. The rules are those of its library, moby/patternmatcher.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use formwork_cfn::collecting::Collected;
use regex_lite::Regex;

use super::{refusal, unreadable};

const WILDCARDS: [char; 4] = ['*', '?', '[', '\\'];

#[derive(Default)]
pub(super) struct DockerIgnore {
    rules: Vec<IgnoreRule>,
    /// The files that the builder needs, which are kept whatever the rules say.
    kept: Vec<String>,
}

struct IgnoreRule {
    /// Matches a path, and all that is under it.
    paths: Regex,
    /// What comes before the first wildcard.
    start: String,
    is_exception: bool,
    /// Whether one of its names is `.git` or starts with `.env`.
    names_private_file: bool,
}

impl DockerIgnore {
    pub fn read(context: &Path, dockerfile: &str) -> io::Result<Self> {
        // A Dockerfile's own list takes the place of the context's.
        let lists = [format!("{dockerfile}.dockerignore"), ".dockerignore".to_owned()];
        let mut rules = Vec::new();
        for path in lists.iter().map(|list| context.join(list)) {
            match fs::read_to_string(&path) {
                Ok(text) => {
                    let bad = |line| refusal(&path, format!("has the pattern `{line}`, which is not valid"));
                    rules = parse(&text).map_err(bad)?;
                    break;
                }
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => return Err(unreadable(&path, &error)),
            }
        }
        Ok(Self { rules, kept: lists.into_iter().chain([dockerfile.to_owned()]).collected() })
    }

    /// Whether an exception names this private file, or something in it. `!src` does not ask for `src/.env`.
    pub fn asks_for(&self, path: &str) -> bool {
        let inside = format!("{path}/");
        let mut exceptions = self.rules.iter().filter(|rule| rule.is_exception && rule.names_private_file);
        exceptions.any(|rule| rule.paths.is_match(path) || rule.start.starts_with(&inside))
    }

    /// Whether Docker leaves the path out. The last rule that matches decides, but a folder stays as long as
    /// something in it may stay.
    pub fn leaves_out(&self, path: &str, is_folder: bool) -> bool {
        let last = self.rules.iter().rfind(|rule| rule.paths.is_match(path));
        if last.is_none_or(|rule| rule.is_exception) || self.kept.iter().any(|kept| kept == path) {
            return false;
        }
        let inside = format!("{path}/");
        let mut exceptions = self.rules.iter().filter(|rule| rule.is_exception);
        let may_hold_any = self.kept.iter().any(|kept| kept.starts_with(&inside))
            || exceptions.any(|rule| rule.start.starts_with(&inside) || inside.starts_with(&rule.start));
        !(is_folder && may_hold_any)
    }
}

/// Parses a `.dockerignore`. The error is the first line that is no valid pattern.
fn parse(text: &str) -> Result<Vec<IgnoreRule>, &str> {
    let lines = text.trim_start_matches('\u{feff}').lines().filter(|line| !line.starts_with('#'));
    lines.map(str::trim).filter(|line| !line.is_empty()).map(|line| rule(line).ok_or(line)).collect()
}

fn rule(line: &str) -> Option<IgnoreRule> {
    let exception = line.strip_prefix('!').map(str::trim);
    let mut names = Vec::new();
    for name in exception.unwrap_or(line).split('/') {
        match name {
            "" | "." => {}
            ".." if names.last().is_some_and(|last| *last != "..") => _ = names.pop(),
            _ => names.push(name),
        }
    }
    let pattern = names.join("/");
    let mut regex = String::new();
    let mut characters = pattern.chars().peekable();
    let literal = |character: char| regex_lite::escape(&character.to_string());
    while let Some(character) = characters.next() {
        match character {
            '*' if characters.next_if_eq(&'*').is_some() => {
                // Docker reads `**.log` as an ending, but `**` elsewhere as any number of folders.
                let is_ending = regex.is_empty() && !pattern[2..].contains(WILDCARDS);
                let is_folders = characters.next_if_eq(&'/').is_some() || !is_ending;
                regex += if is_folders && characters.peek().is_some() { "(?:.*/)?" } else { ".*" };
            }
            '*' => regex += "[^/]*",
            '?' => regex += "[^/]",
            '\\' => regex += &literal(characters.next()?),
            '[' => {
                regex.push('[');
                while let Some(member) = characters.next_if(|next| *next != ']') {
                    regex.push(member);
                }
                regex.push(characters.next()?);
            }
            _ => regex += &literal(character),
        }
    }
    let start = pattern.split(WILDCARDS).next().unwrap_or_default().to_owned();
    let paths = Regex::new(&format!("(?s)^{regex}(?:/|$)")).ok()?;
    let names_private_file = names.iter().any(|name| *name == ".git" || name.starts_with(".env"));
    Some(IgnoreRule { paths, start, is_exception: exception.is_some(), names_private_file })
}
