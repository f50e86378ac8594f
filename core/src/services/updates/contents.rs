//! What is lost with a resource, from the verdicts in `contents.tsv`.

use super::row;
use super::rule::Guard;
use super::transition::Revision;
use crate::cfn::term::Term;
use crate::facts::Lifecycle;
use crate::services::certainty::Certainty;

const TABLE: &str = include_str!("../../../data/services/contents.tsv");

/// What a resource holds that a new one would lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contents {
    Nothing,
    Data,
    /// An address, a key or an id that others rely on.
    Identity,
    Unknown,
}

/// What the resources of one type hold.
pub(crate) struct Verdict {
    contents: Contents,
    /// Any one of these means that a resource holds nothing of its own.
    exceptions: Vec<Guard>,
}

impl Verdict {
    /// An AWS type goes by the table, even in an assembly whose recorded facts are older than its verdict.
    /// Any other type goes by what its author declared.
    pub fn of(type_name: &str, facts: Option<&Lifecycle>) -> Self {
        let mut columns = row(TABLE, type_name).unwrap_or_default().split('\t');
        let contents = match (columns.next(), facts) {
            (_, None) => Contents::Unknown,
            (Some("data" | "running"), _) => Contents::Data,
            (Some("identity"), _) => Contents::Identity,
            (_, Some(facts)) if facts.stateful => Contents::Data,
            (Some("none"), _) => Contents::Nothing,
            _ if type_name.starts_with("AWS::") => Contents::Unknown,
            _ => Contents::Nothing,
        };
        let exceptions = columns.next().unwrap_or_default().split_whitespace();
        Self { contents, exceptions: exceptions.map(|exception| Guard::parse(exception, true)).collect() }
    }

    pub fn on(&self, resource: Revision) -> Contents {
        let is_excepted = self.exceptions.iter().any(|exception| exception.holds(resource) == Certainty::Yes);
        if is_excepted { Contents::Nothing } else { self.contents }
    }
}

/// Whether a resource of this type would go on running, and costing, if it were retained.
pub(crate) fn keeps_running(type_name: &str) -> bool {
    row(TABLE, type_name).is_some_and(|row| row.starts_with("running"))
}

/// One name for the types that people move the same data between.
pub(crate) fn family(type_name: &str) -> &str {
    match type_name {
        "AWS::DynamoDB::GlobalTable" | "AWS::Serverless::SimpleTable" => "AWS::DynamoDB::Table",
        "AWS::ElastiCache::CacheCluster" | "AWS::ElastiCache::ServerlessCache" => {
            "AWS::ElastiCache::ReplicationGroup"
        }
        "AWS::Elasticsearch::Domain" => "AWS::OpenSearchService::Domain",
        "AWS::RDS::DBInstance" => "AWS::RDS::DBCluster",
        other => other,
    }
}

/// Whether the resource's properties rule out what its type's `leaves_behind` tells of.
pub(crate) fn leaves_nothing_behind(type_name: &str, properties: &Term) -> bool {
    // A function that names its log group makes none of its own, and a member's data is its cluster's.
    let exceptions = [
        ("AWS::Lambda::Function", "LoggingConfig/LogGroup"),
        ("AWS::RDS::DBInstance", "DBClusterIdentifier"),
    ];
    exceptions.iter().any(|(name, path)| *name == type_name && !properties.select(path).is_absent())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::services::shape::Shape;

    #[test]
    fn every_verdict_is_a_known_word_on_a_type_of_the_catalog() {
        for line in TABLE.lines().filter(|line| !line.starts_with('#')) {
            let (name, row) = line.split_once('\t').unwrap();

            assert!(
                ["data", "identity", "running", "none"].contains(&row.split('\t').next().unwrap()),
                "{line}"
            );
            assert!(Lifecycle::in_catalog(name).is_some(), "{name}");
            for exception in Verdict::of(name, None).exceptions {
                let found = Shape::of(name).select(exception.paths);
                let fits = |value| value == "some" || found.admits(value);
                assert!(found.exists() && exception.values.split(',').all(fits), "{line}");
            }
        }
    }

    #[test]
    fn an_aws_type_with_no_verdict_is_unknown_and_an_own_type_is_as_declared() {
        let resource = Revision { properties: &Term::Absent, entry: &Term::Absent };
        let of = |type_name| Verdict::of(type_name, Some(&Lifecycle::default())).on(resource);
        assert_eq!(of("AWS::Future::Store"), Contents::Unknown);
        assert_eq!(of("Acme::App::Hook"), Contents::Nothing);
        assert_eq!(of("AWS::EC2::Instance"), Contents::Data);
    }
}
