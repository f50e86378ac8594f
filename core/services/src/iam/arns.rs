//! The ARNs that IAM refuses as a statement's resources. The faults are from cdk-preflight.

use formwork_cfn::collecting::Collected;
use formwork_cfn::term::Term;
use formwork_tables::PolicyKind;

use super::document::items;
use super::review::{At, Review};

impl<'a> Review<'_, '_, 'a> {
    /// Whether IAM refuses a resource of the statement. It then reports the first.
    pub fn refuses_arn(&mut self, statement: &Term<'a>, at: At) -> bool {
        if self.site.kind != PolicyKind::Identity {
            return false;
        }
        for element in ["Resource", "NotResource"] {
            for item in items(statement.get(element)) {
                if let Some((cause, help)) = fault_of(item.value, self.holder.environment().partition()) {
                    self.fault(true, at.element(element).item(&item), cause, help);
                    return true;
                }
            }
        }
        false
    }
}

/// Stands for a pseudo parameter, which is never empty and has no colon.
const GIVEN: &str = "…";

fn fault_of(arn: &Term, own_partition: Option<&str>) -> Option<(String, &'static str)> {
    // Only the start that is known is judged, since a parameter may hold any number of fields.
    let mut known = String::new();
    let mut is_whole = true;
    for piece in arn.pieces() {
        match (piece, piece.known_text()) {
            (Term::Pseudo("AWS::Partition" | "AWS::Region" | "AWS::AccountId"), _) => known += GIVEN,
            (_, Some(text)) => known += text,
            _ => {
                is_whole = false;
                break;
            }
        }
    }
    if let Some(variable) = known.find("${") {
        known.truncate(variable);
        is_whole = false;
    }
    let fields: Vec<_> = known.strip_prefix("arn:")?.splitn(5, ':').collected();
    let is_fixed = |field: &&str| !field.is_empty() && !field.contains(['*', '?']);
    // The last field of an unfinished ARN may go on.
    let finished =
        |position: usize| fields.get(position).copied().filter(|_| is_whole || position + 1 < fields.len());
    let service = finished(1)?;
    let has_region = finished(2).filter(is_fixed).is_some();
    let has_account = finished(3).filter(is_fixed).is_some();
    // Unlike a bucket, an access point or a job has a region and an account, and a `/` in its name.
    let is_bucket = is_whole && fields.get(4).is_none_or(|rest| is_fixed(rest) && !rest.contains('/'));
    // IAM fills up an ARN with wildcards, so `arn:aws:s3:eu-west-1:*` names the access points of a region.
    let is_cut_short =
        fields.len() < 5 && fields.last().is_some_and(|last| !is_fixed(last) && !last.contains('/'));
    let partition = finished(0).filter(|partition| is_fixed(partition) && *partition != GIVEN);
    if let Some((partition, own)) = partition.zip(own_partition).filter(|(partition, own)| partition != own) {
        let cause = format!("this ARN is of the partition `{partition}`, and the stack is in `{own}`");
        Some((cause, "build it with `pseudo::partition()`"))
    } else if service.contains(['*', '?']) && fields.len() == 5 {
        Some(("an ARN takes no wildcard in its service".to_owned(), "write one ARN for each service"))
    } else if ["iam", "route53"].contains(&service) && has_region {
        Some((format!("an ARN of `{service}` has no region"), "leave its fourth field empty"))
    } else if service == "s3"
        && is_bucket
        && !is_cut_short
        && (has_region || has_account || fields.len() < 5 && known.contains('/'))
    {
        Some((
            "the ARN of a bucket has an empty region and an empty account".to_owned(),
            "write `arn:aws:s3:::NAME`",
        ))
    } else {
        None
    }
}
