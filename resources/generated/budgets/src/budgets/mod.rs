// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Budgets`.

pub mod budget;
pub mod budgets_action;

pub use budget::Budget;
pub use budgets_action::BudgetsAction;
