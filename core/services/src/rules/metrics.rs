//! Checks a metric's names against AWS's list.
//! The list lacks many metrics, so only a name close to a listed one is a fault.

use formwork_cfn::collecting::Grow;
use formwork_cfn::diagnostic::wording::abridged;
use formwork_cfn::term::Term;
use formwork_tables::METRICS;

/// `metric` has a `Namespace`, a `MetricName` and `Dimensions`.
pub(super) fn spelling(metric: &Term) -> Result<(), String> {
    let is_of_aws = |name: &&str| name.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("AWS/"));
    let Some(namespace) = metric.get("Namespace").known_text().filter(is_of_aws) else { return Ok(()) };
    let mut namespaces = Vec::new();
    let mut dimensions = Vec::new();
    let mut names = Vec::new();
    for (listed, rest) in METRICS.lines().filter_map(|line| line.split_once('\t')) {
        namespaces.push(listed);
        if listed == namespace {
            let mut cells = rest.split('\t');
            dimensions.add_all(cells.next().unwrap_or_default().split(','));
            names.add_all(cells.filter_map(|cell| cell.split('=').next()));
        }
    }
    slip(metric.get("Namespace"), &namespaces)?;
    slip(metric.get("MetricName"), &names)?;
    metric.get("Dimensions").items().iter().try_for_each(|dimension| slip(dimension.get("Name"), &dimensions))
}

fn slip(name: &Term, listed: &[&str]) -> Result<(), String> {
    /// Shorter names, such as `AWS/ES` and `AWS/EC2`, are too alike.
    const SHORTEST_MISTYPED: usize = 5;
    let Some(name) = name.known_text().filter(|name| !listed.contains(name)) else { return Ok(()) };
    let digits = |text: &str| String::from_iter(text.chars().filter(char::is_ascii_digit));
    let is_meant = |known: &&&str| {
        let is_long = name.trim_start_matches("AWS/").len() >= SHORTEST_MISTYPED;
        known.eq_ignore_ascii_case(name)
            || (is_long && digits(known) == digits(name) && strsim::osa_distance(name, known) == 1)
    };
    listed
        .iter()
        .find(is_meant)
        .map_or(Ok(()), |meant| Err(format!("AWS's list has `{meant}`, not {}", abridged(name))))
}
