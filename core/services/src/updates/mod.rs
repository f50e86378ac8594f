//! What an update does to a resource beyond what its schema says: what it holds, what its service refuses or
//! destroys, what goes stale, and which of its properties guard access. `plan` asks; the answers are data.

pub mod access;
mod contents;
pub mod indexes;
pub mod leftovers;
mod properties;
mod rule;
mod table;
mod transition;

pub use self::contents::{ContentsOfType, HeldContents, family, keeps_running, leaves_nothing_behind};
pub use self::properties::KnownProperties;
pub use self::rule::{Capture, Consequence, UpdateRules};
pub(crate) use self::table::TABLE;
pub use self::transition::{Revision, RuleMatch};
use formwork_tables::sorted_text::row;

#[test]
fn every_row_of_the_sorted_tables_is_found() {
    for table in [
        include_str!("../../data/contents.tsv"),
        include_str!("../../data/properties.tsv"),
        include_str!("../../data/references.tsv"),
        include_str!("../../data/known-values.tsv"),
    ] {
        for line in table.lines().filter(|line| !line.starts_with('#')) {
            let (type_name, columns) = line.split_once('\t').unwrap();
            assert_eq!(row(table, type_name), Some(columns), "{type_name} is out of order");
        }
        assert_eq!(row(table, "AWS::SQS::Queu"), None);
    }
}
