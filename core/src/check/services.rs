//! Rules of much-used services that tie one property to another, and that their schemas do not state.

use std::net::Ipv4Addr;

use super::{Checker, known_property};
use crate::cfn::dynamic::has_dynamic_reference;
use crate::cfn::evaluate::Evaluator;
use crate::cfn::expr::Expr;
use crate::cfn::intrinsic::Intrinsic;
use crate::cfn::presence::Presence;
use crate::cfn::section::Section;
use crate::construct::ids::ElementId;
use crate::model::Model;
use crate::{Check, Problem};

struct Breach {
    property: &'static str,
    cause: String,
    help: String,
}

pub(super) fn resource(checker: &mut Checker, element: ElementId) {
    let resource = Resource { model: checker.model, evaluator: checker.evaluator, element };
    let breach = match resource.type_name() {
        Some("AWS::SQS::Queue") => fifo_name(resource, "QueueName", "FifoQueue"),
        Some("AWS::SNS::Topic") => fifo_name(resource, "TopicName", "FifoTopic"),
        Some("AWS::Lambda::Function") => inline_code(resource),
        Some("AWS::EC2::Subnet") => subnet_range(resource)
            .filter(|_| !checker.extends_a_vpc.get_or_init(|| extends_a_vpc(checker.model))),
        _ => None,
    };
    if let Some(Breach { property, cause, help }) = breach {
        checker.report(element, property, Problem::found(Check::SERVICE_RULE, cause).help(help));
    }
}

#[derive(Clone, Copy)]
struct Resource<'a> {
    model: &'a Model,
    evaluator: &'a Evaluator<'a, 'a>,
    element: ElementId,
}

impl<'a> Resource<'a> {
    /// As with the schema's own rules, a body without facts is left alone.
    fn type_name(self) -> Option<&'static str> {
        Some(self.model[self.element].facts.as_ref()?.type_name)
    }

    fn property(self, key: &str) -> Option<&'a Expr> {
        self.model[self.element].property(key)
    }

    fn known(self, key: &str) -> Option<String> {
        known_property(self.model, self.evaluator, self.element, key)
    }

    /// The resource of the same template that a property reads.
    fn follow(self, key: &str) -> Option<Self> {
        let logical_id = match self.property(key)?.as_intrinsic()? {
            (Intrinsic::Ref, name) => name,
            (Intrinsic::GetAtt, arguments) => arguments.items().first()?,
            _ => return None,
        };
        let template = self.model[self.element].template;
        let element = self.model.by_logical_id(template, Section::Resources, logical_id.as_str()?)?;
        Some(Self { element, ..self })
    }
}

fn fifo_name(resource: Resource, name: &'static str, flag: &str) -> Option<Breach> {
    let has_suffix = resource.known(name)?.ends_with(".fifo");
    let is_fifo = match Presence::of(resource.property(flag)) {
        Presence::Never => false,
        _ => resource.known(flag)?.eq_ignore_ascii_case("true"),
    };
    let (cause, help) = match (is_fifo, has_suffix) {
        (true, false) => (format!("with `{flag}`, a name must end in `.fifo`"), "add that ending".to_owned()),
        (false, true) => {
            (format!("a name that ends in `.fifo` needs `{flag}`"), format!("set `{flag}` to true"))
        }
        _ => return None,
    };
    Some(Breach { property: name, cause, help })
}

fn inline_code(function: Resource) -> Option<Breach> {
    if Presence::of(function.property("Code")?.get("ZipFile")) != Presence::Always {
        return None;
    }
    let runtime = function.property("Runtime")?.as_str().filter(|runtime| !has_dynamic_reference(runtime))?;
    (!["nodejs", "python"].iter().any(|language| runtime.starts_with(language))).then(|| Breach {
        property: "Code.ZipFile",
        cause: format!("only Node.js and Python take inline code, not `{runtime}`"),
        help: "give the code as an `Asset`".to_owned(),
    })
}

fn subnet_range(subnet: Resource) -> Option<Breach> {
    let vpc = subnet.follow("VpcId").filter(|vpc| vpc.type_name() == Some("AWS::EC2::VPC"))?;
    let (inner, outer) = (subnet.known("CidrBlock")?, vpc.known("CidrBlock")?);
    let ((start, length), (vpc_start, vpc_length)) = (cidr(&inner)?, cidr(&outer)?);
    (length < vpc_length || (start ^ vpc_start).leading_zeros() < vpc_length).then(|| Breach {
        property: "CidrBlock",
        cause: format!("`{inner}` is not within its VPC's `{outer}`"),
        help: "choose a part of that range, or add this one with an `AWS::EC2::VPCCidrBlock`".to_owned(),
    })
}

fn cidr(text: &str) -> Option<(u32, u32)> {
    let (address, length) = text.split_once('/')?;
    Some((address.parse::<Ipv4Addr>().ok()?.to_bits(), length.parse().ok()?))
}

/// Any stack may give a VPC a further IPv4 range, by a route that cannot be followed.
fn extends_a_vpc(model: &Model) -> bool {
    let mut blocks =
        model.elements.iter().filter(|placed| placed.type_name() == Some("AWS::EC2::VPCCidrBlock"));
    blocks.any(|block| block.property("CidrBlock").or(block.property("Ipv4IpamPoolId")).is_some())
}
