//! The policies that AWS manages: their names and paths, and what the common ones may allow.

use std::sync::LazyLock;

use formwork_cfn::collecting::Collected;
use formwork_cfn::diagnostic::check::Check;
use formwork_cfn::diagnostic::spelling::nearest;
use formwork_cfn::term::Term;

use super::directory::Directory;
use super::select::Occurrence;
use crate::view::Findings;

/// Each name with its path, sorted by the name in lower case.
static PATHS: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    include_str!("../../data/iam/managed-policy-paths.tsv")
        .lines()
        .filter_map(|line| line.split_once('\t'))
        .collected()
});

/// The path and the name in the ARN of a policy of AWS's.
fn path_and_name<'t>(arn: &'t Term) -> Option<(&'t str, &'t str)> {
    let (_, written) = arn.pieces().last()?.known_text()?.split_once(":iam::aws:policy")?;
    Some(written.split_at(written.rfind('/')? + 1))
}

/// The patterns of all that a common policy of AWS's may allow, separated by spaces.
pub(super) fn actions_of(arn: &Term) -> Option<&'static str> {
    const ACTIONS: &str = include_str!("../../data/iam/managed-policy-actions.tsv");
    let (_, name) = path_and_name(arn)?;
    ACTIONS.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('\t'))
}

/// The row of a name, in whatever case: IAM does not tell names apart by it.
fn listed(name: &str) -> Option<(&'static str, &'static str)> {
    fn lower(text: &str) -> impl Iterator<Item = u8> {
        text.bytes().map(|byte| byte.to_ascii_lowercase())
    }
    PATHS.binary_search_by(|(known, _)| lower(known).cmp(lower(name))).ok().map(|position| PATHS[position])
}

/// Checks the ARNs of AWS's managed policies. A listed name under another path is no policy, since the names
/// are unique. A name that is not listed may just be newer than the list.
pub(super) fn check(directory: &Directory, findings: &mut Findings) {
    let call = |name, path: &str| format!("`iam::aws_managed_policy(\"{}{name}\")`", &path[1..]);
    for type_name in ["AWS::IAM::Role", "AWS::IAM::User", "AWS::IAM::Group"] {
        for holder in directory.resources.of_type(type_name) {
            let arns = ["ManagedPolicyArns/*", "PermissionsBoundary"].into_iter();
            for arn in arns.flat_collected(|path| directory.select(holder, path)) {
                let Some((path, name)) = path_and_name(&arn.value) else { continue };
                let (check, cause, help) = match listed(name) {
                    Some((_, own_path)) if own_path == path => continue,
                    Some((name, own_path)) => {
                        let is_certain =
                            arn.presence == Occurrence::Certain && holder.conditions().is_empty();
                        let check =
                            if is_certain { Check::MALFORMED_POLICY } else { Check::INEFFECTIVE_STATEMENT };
                        (
                            check,
                            format!("AWS has no policy `{name}` under that path"),
                            format!("use {}", call(name, own_path)),
                        )
                    }
                    None => {
                        let near = nearest(name, PATHS.iter().map(|(known, _)| *known)).and_then(listed);
                        let guess = near.map_or_else(String::new, |(name, path)| {
                            format!("did you mean {}? ", call(name, path))
                        });
                        let cause = format!("`{name}` is not among the policies that AWS offers");
                        (
                            Check::UNLISTED_MANAGED_POLICY,
                            cause,
                            guess + "acknowledge this check if it is newer than the list",
                        )
                    }
                };
                findings.report(check, holder, &arn.path, cause, help);
            }
        }
    }
}

#[test]
fn the_search_finds_every_policy_whose_path_or_actions_are_known() {
    assert!(PATHS.iter().all(|row| listed(&row.0.to_ascii_uppercase()) == Some(*row)));
    let with_actions = include_str!("../../data/iam/managed-policy-actions.tsv").lines();
    let unlisted: Vec<_> = with_actions
        .filter_map(|line| line.split('\t').next())
        .filter(|name| listed(name).is_none())
        .collect();
    assert_eq!(unlisted, [""; 0]);
}
