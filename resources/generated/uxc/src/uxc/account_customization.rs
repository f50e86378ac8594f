// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::UXC::AccountCustomization` and its property types.

use crate::kinds;
use formwork::{Enum, Prop, Resource};

/// `AWS::UXC::AccountCustomization`.
///
/// `Ref` gives its `AccountId`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-uxc-accountcustomization.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::UXC::AccountCustomization", reference = kinds::AccountId)]
#[formwork(attributes(
    account_id: kinds::AccountId = "AccountId",
))]
#[formwork(
    delete_then_create, identifier("AccountId"), absent_from("me-central-1"),
    read_permissions("uxc:GetAccountCustomizations"),
)]
#[non_exhaustive]
pub struct AccountCustomization {
    /// `AccountColor`: `AccountColor`. Variants: `None`, `Pink`, `Purple`, `DarkBlue`, `LightBlue`, `Teal`, `Green`, `Yellow`, `Orange`, `Red`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-uxc-accountcustomization.html#cfn-uxc-accountcustomization-accountcolor)
    #[formwork(name = "AccountColor")]
    pub account_color: Prop<AccountColor>,
    /// `VisibleRegions`: a list without repeats, at most 100 items; each text, matching `^[a-z]{2}(-[a-z]{1,10}){1,2}-[1-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-uxc-accountcustomization.html#cfn-uxc-accountcustomization-visibleregions)
    #[formwork(
        name = "VisibleRegions", max_items = 100, unique_items,
        items(pattern = "^[a-z]{2}(-[a-z]{1,10}){1,2}-[1-9]$"),
    )]
    pub visible_regions: Prop<Vec<String>>,
    /// `VisibleServices`: a list without repeats, at most 500 items; each text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-uxc-accountcustomization.html#cfn-uxc-accountcustomization-visibleservices)
    #[formwork(
        name = "VisibleServices", max_items = 500, unique_items,
        items(min_length = 1, max_length = 64),
    )]
    pub visible_services: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::UXC::AccountCustomization`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccountColor {
    /// `none`
    #[formwork(name = "none")]
    None,
    /// `pink`
    #[formwork(name = "pink")]
    Pink,
    /// `purple`
    #[formwork(name = "purple")]
    Purple,
    /// `darkBlue`
    #[formwork(name = "darkBlue")]
    DarkBlue,
    /// `lightBlue`
    #[formwork(name = "lightBlue")]
    LightBlue,
    /// `teal`
    #[formwork(name = "teal")]
    Teal,
    /// `green`
    #[formwork(name = "green")]
    Green,
    /// `yellow`
    #[formwork(name = "yellow")]
    Yellow,
    /// `orange`
    #[formwork(name = "orange")]
    Orange,
    /// `red`
    #[formwork(name = "red")]
    Red,
}
