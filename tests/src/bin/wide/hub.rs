//! One stack of shared resources, and as many further stacks as the things around it need.

use formwork::prelude::*;
use formwork_aws::lambda::{CodeFunction, Runtime};

/// So that a stack stays within CloudFormation's quotas.
pub const PER_STACK: usize = 40;

pub fn function() -> CodeFunction {
    CodeFunction::new(Asset::dir("code/0"), Runtime::Python3_13, "index.handler")
}

/// Calls `add` with a scope for each number.
pub fn spokes(stack: fn(&str) -> Stack, count: usize, mut add: impl FnMut(&mut Scope, usize)) -> Vec<Stack> {
    let mut stacks = Vec::new();
    for number in 0..count {
        if number % PER_STACK == 0 {
            stacks.push(stack(&format!("Spoke{}", stacks.len())));
        }
        add(stacks[number / PER_STACK].scope(format!("Item{number}")), number);
    }
    stacks
}

pub fn in_hub_account(id: &str) -> Stack {
    Stack::new(id).account("111111111111").region("eu-west-1")
}

/// `fill` adds the shared resources, and `add` gets them for each number.
pub fn around<T>(
    count: usize,
    fill: impl FnOnce(&mut Stack) -> T,
    add: impl Fn(&mut Scope, &T, usize),
) -> Vec<Stack> {
    let mut hub = in_hub_account("Hub");
    let shared = fill(&mut hub);
    let mut stacks = spokes(in_hub_account, count, |scope, number| add(scope, &shared, number));
    stacks.push(hub);
    stacks
}
