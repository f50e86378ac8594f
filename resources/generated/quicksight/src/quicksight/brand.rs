// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::Brand` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::QuickSight::Brand`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-brand.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::Brand", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    aws_account_id: String = "AwsAccountId",
    brand_status: String = "BrandStatus",
    created_time: String = "CreatedTime",
    last_updated_time: String = "LastUpdatedTime",
    version_id: String = "VersionId",
    version_status: String = "VersionStatus",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("BrandId"), create_only("BrandId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("quicksight:DescribeBrand", "quicksight:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Brand {
    /// `BrandDefinition`: `BrandDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-brand.html#cfn-quicksight-brand-branddefinition)
    #[formwork(name = "BrandDefinition")]
    pub brand_definition: Prop<BrandDefinition>,
    /// `BrandId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-brand.html#cfn-quicksight-brand-brandid)
    #[formwork(name = "BrandId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub brand_id: Prop<String>,
    /// `Tags`: a list, 1 to 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-brand.html#cfn-quicksight-brand-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::QuickSight::Brand`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApplicationTheme {
    /// `BrandColorPalette`: `BrandColorPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-brand-applicationtheme.html#cfn-quicksight-brand-applicationtheme-brandcolorpalette)
    #[formwork(name = "BrandColorPalette")]
    pub brand_color_palette: Prop<BrandColorPalette>,
    /// `BrandElementStyle`: `BrandElementStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-brand-applicationtheme.html#cfn-quicksight-brand-applicationtheme-brandelementstyle)
    #[formwork(name = "BrandElementStyle")]
    pub brand_element_style: Prop<BrandElementStyle>,
}

/// An object within `AWS::QuickSight::Brand`.
#[derive(Property)]
#[non_exhaustive]
pub struct BrandColorPalette {
    /// `Accent`: `Palette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-brand-brandcolorpalette.html#cfn-quicksight-brand-brandcolorpalette-accent)
    #[formwork(name = "Accent")]
    pub accent: Prop<Palette>,
    /// `Danger`: `Palette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-brand-brandcolorpalette.html#cfn-quicksight-brand-brandcolorpalette-danger)
    #[formwork(name = "Danger")]
    pub danger: Prop<Palette>,
    /// `Dimension`: `Palette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-brand-brandcolorpalette.html#cfn-quicksight-brand-brandcolorpalette-dimension)
    #[formwork(name = "Dimension")]
    pub dimension: Prop<Palette>,
    /// `Info`: `Palette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-brand-brandcolorpalette.html#cfn-quicksight-brand-brandcolorpalette-info)
    #[formwork(name = "Info")]
    pub info: Prop<Palette>,
    /// `Measure`: `Palette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-brand-brandcolorpalette.html#cfn-quicksight-brand-brandcolorpalette-measure)
    #[formwork(name = "Measure")]
    pub measure: Prop<Palette>,
    /// `Primary`: `Palette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-brand-brandcolorpalette.html#cfn-quicksight-brand-brandcolorpalette-primary)
    #[formwork(name = "Primary")]
    pub primary: Prop<Palette>,
    /// `Secondary`: `Palette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-brand-brandcolorpalette.html#cfn-quicksight-brand-brandcolorpalette-secondary)
    #[formwork(name = "Secondary")]
    pub secondary: Prop<Palette>,
    /// `Success`: `Palette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-brand-brandcolorpalette.html#cfn-quicksight-brand-brandcolorpalette-success)
    #[formwork(name = "Success")]
    pub success: Prop<Palette>,
    /// `Warning`: `Palette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-brand-brandcolorpalette.html#cfn-quicksight-brand-brandcolorpalette-warning)
    #[formwork(name = "Warning")]
    pub warning: Prop<Palette>,
}

/// An object within `AWS::QuickSight::Brand`.
#[derive(Property)]
#[non_exhaustive]
pub struct BrandDefinition {
    /// `ApplicationTheme`: `ApplicationTheme`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-brand-branddefinition.html#cfn-quicksight-brand-branddefinition-applicationtheme)
    #[formwork(name = "ApplicationTheme")]
    pub application_theme: Prop<ApplicationTheme>,
    /// `BrandName`: text, 1 to 512 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-brand-branddefinition.html#cfn-quicksight-brand-branddefinition-brandname)
    #[formwork(name = "BrandName", min_length = 1, max_length = 512, pattern = "^[ -ÿ]+$")]
    pub brand_name: Prop<String>,
    /// `Description`: text, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-brand-branddefinition.html#cfn-quicksight-brand-branddefinition-description)
    #[formwork(name = "Description", min_length = 1, max_length = 2048, pattern = "^[ -ÿ]+$")]
    pub description: Prop<String>,
}

/// An object within `AWS::QuickSight::Brand`.
#[derive(Property)]
#[non_exhaustive]
pub struct BrandElementStyle {
    /// `NavbarStyle`: `NavbarStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-brand-brandelementstyle.html#cfn-quicksight-brand-brandelementstyle-navbarstyle)
    #[formwork(name = "NavbarStyle")]
    pub navbar_style: Prop<NavbarStyle>,
}

/// An object within `AWS::QuickSight::Brand`.
#[derive(Property)]
#[non_exhaustive]
pub struct NavbarStyle {
    /// `ContextualNavbar`: `Palette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-brand-navbarstyle.html#cfn-quicksight-brand-navbarstyle-contextualnavbar)
    #[formwork(name = "ContextualNavbar")]
    pub contextual_navbar: Prop<Palette>,
    /// `GlobalNavbar`: `Palette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-brand-navbarstyle.html#cfn-quicksight-brand-navbarstyle-globalnavbar)
    #[formwork(name = "GlobalNavbar")]
    pub global_navbar: Prop<Palette>,
}

/// An object within `AWS::QuickSight::Brand`.
#[derive(Property)]
#[non_exhaustive]
pub struct Palette {
    /// `Background`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-brand-palette.html#cfn-quicksight-brand-palette-background)
    #[formwork(name = "Background", pattern = "^#[A-F0-9]{6}$")]
    pub background: Prop<String>,
    /// `Foreground`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-brand-palette.html#cfn-quicksight-brand-palette-foreground)
    #[formwork(name = "Foreground", pattern = "^#[A-F0-9]{6}$")]
    pub foreground: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
