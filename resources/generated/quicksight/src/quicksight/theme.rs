// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::Theme` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::analysis::FontDecoration;
pub use super::analysis::FontStyle;
pub use super::analysis::FontWeight;
pub use super::analysis::FontWeightName;
pub use super::analysis::HorizontalTextAlignment;
pub use super::action_connector::ResourcePermission;
pub use super::action_connector::ResourcePermissionBuilder;
pub use super::action_connector::Tag;
pub use super::action_connector::TagBuilder;

/// `AWS::QuickSight::Theme`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-theme.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::Theme")]
#[formwork(attributes(
    arn: kinds::QuickSightThemeArn = "Arn",
    created_time: String = "CreatedTime",
    last_updated_time: String = "LastUpdatedTime",
    r#type: String = "Type",
    version_arn: String = "Version.Arn",
    version_base_theme_id: String = "Version.BaseThemeId",
    version_configuration_data_color_palette: Json = "Version.Configuration.DataColorPalette",
    version_configuration_sheet: Json = "Version.Configuration.Sheet",
    version_configuration_typography: Json = "Version.Configuration.Typography",
    version_configuration_ui_color_palette: Json = "Version.Configuration.UIColorPalette",
    version_created_time: String = "Version.CreatedTime",
    version_description: String = "Version.Description",
    version_errors: Json = "Version.Errors",
    version_status: String = "Version.Status",
    version_version_number: f64 = "Version.VersionNumber",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::QuickSightThemeArn = "Arn",
    accepts::QuickSightThemeArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("ThemeId", "AwsAccountId"), physical_name("ThemeId", "AwsAccountId"),
    create_only("AwsAccountId", "ThemeId"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-northwest-1", "me-central-1", "mx-central-1", "us-west-1",
    ),
    read_permissions(
        "quicksight:DescribeTheme", "quicksight:DescribeThemePermissions",
        "quicksight:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Theme {
    /// `AwsAccountId`, required: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-theme.html#cfn-quicksight-theme-awsaccountid)
    #[formwork(name = "AwsAccountId", required, min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub aws_account_id: Prop<accepts::AccountId>,
    /// `BaseThemeId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-theme.html#cfn-quicksight-theme-basethemeid)
    #[formwork(name = "BaseThemeId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub base_theme_id: Prop<String>,
    /// `Configuration`, required: `ThemeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-theme.html#cfn-quicksight-theme-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<ThemeConfiguration>,
    /// `Name`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-theme.html#cfn-quicksight-theme-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 2048)]
    pub name: Prop<String>,
    /// `Permissions`: a list, 1 to 64 items; each `ResourcePermission`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-theme.html#cfn-quicksight-theme-permissions)
    #[formwork(name = "Permissions", min_items = 1, max_items = 64)]
    pub permissions: Prop<Vec<ResourcePermission>>,
    /// `Tags`: a list, 1 to 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-theme.html#cfn-quicksight-theme-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `ThemeId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-theme.html#cfn-quicksight-theme-themeid)
    #[formwork(name = "ThemeId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub theme_id: Prop<String>,
    /// `VersionDescription`: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-theme.html#cfn-quicksight-theme-versiondescription)
    #[formwork(name = "VersionDescription", min_length = 1, max_length = 512)]
    pub version_description: Prop<String>,
}

/// An object within `AWS::QuickSight::Theme`.
#[derive(Property)]
#[non_exhaustive]
pub struct BorderStyle {
    /// `Color`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-borderstyle.html#cfn-quicksight-theme-borderstyle-color)
    #[formwork(name = "Color")]
    pub color: Prop<String>,
    /// `Show`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-borderstyle.html#cfn-quicksight-theme-borderstyle-show)
    #[formwork(name = "Show")]
    pub show: Prop<bool>,
    /// `Width`: text, at most 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-borderstyle.html#cfn-quicksight-theme-borderstyle-width)
    #[formwork(name = "Width", max_length = 50)]
    pub width: Prop<String>,
}

/// An object within `AWS::QuickSight::Theme`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataColorPalette {
    /// `Colors`: a list, at most 100 items; each text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-datacolorpalette.html#cfn-quicksight-theme-datacolorpalette-colors)
    #[formwork(name = "Colors", max_items = 100, items(pattern = "^#[A-F0-9]{6}$"))]
    pub colors: Prop<Vec<String>>,
    /// `EmptyFillColor`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-datacolorpalette.html#cfn-quicksight-theme-datacolorpalette-emptyfillcolor)
    #[formwork(name = "EmptyFillColor", pattern = "^#[A-F0-9]{6}$")]
    pub empty_fill_color: Prop<String>,
    /// `MinMaxGradient`: a list, at most 100 items; each text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-datacolorpalette.html#cfn-quicksight-theme-datacolorpalette-minmaxgradient)
    #[formwork(name = "MinMaxGradient", max_items = 100, items(pattern = "^#[A-F0-9]{6}$"))]
    pub min_max_gradient: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::Theme`.
#[derive(Property)]
#[non_exhaustive]
pub struct Font {
    /// `FontFamily`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-font.html#cfn-quicksight-theme-font-fontfamily)
    #[formwork(name = "FontFamily", max_length = 256)]
    pub font_family: Prop<String>,
}

/// An object within `AWS::QuickSight::Theme`.
#[derive(Property)]
#[non_exhaustive]
pub struct FontConfiguration {
    /// `FontColor`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-fontconfiguration.html#cfn-quicksight-theme-fontconfiguration-fontcolor)
    #[formwork(name = "FontColor", pattern = "^#[A-F0-9]{6}$")]
    pub font_color: Prop<String>,
    /// `FontDecoration`: `FontDecoration`. Variants: `Underline`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-fontconfiguration.html#cfn-quicksight-theme-fontconfiguration-fontdecoration)
    #[formwork(name = "FontDecoration")]
    pub font_decoration: Prop<FontDecoration>,
    /// `FontFamily`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-fontconfiguration.html#cfn-quicksight-theme-fontconfiguration-fontfamily)
    #[formwork(name = "FontFamily", max_length = 256)]
    pub font_family: Prop<String>,
    /// `FontSize`: `FontSize`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-fontconfiguration.html#cfn-quicksight-theme-fontconfiguration-fontsize)
    #[formwork(name = "FontSize")]
    pub font_size: Prop<FontSize>,
    /// `FontStyle`: `FontStyle`. Variants: `Normal`, `Italic`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-fontconfiguration.html#cfn-quicksight-theme-fontconfiguration-fontstyle)
    #[formwork(name = "FontStyle")]
    pub font_style: Prop<FontStyle>,
    /// `FontWeight`: `FontWeight`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-fontconfiguration.html#cfn-quicksight-theme-fontconfiguration-fontweight)
    #[formwork(name = "FontWeight")]
    pub font_weight: Prop<FontWeight>,
}

/// An object within `AWS::QuickSight::Theme`.
#[derive(Property)]
#[non_exhaustive]
pub struct FontSize {
    /// `Absolute`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-fontsize.html#cfn-quicksight-theme-fontsize-absolute)
    #[formwork(name = "Absolute")]
    pub absolute: Prop<String>,
}

/// An object within `AWS::QuickSight::Theme`.
#[derive(Property)]
#[non_exhaustive]
pub struct GutterStyle {
    /// `Show`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-gutterstyle.html#cfn-quicksight-theme-gutterstyle-show)
    #[formwork(name = "Show")]
    pub show: Prop<bool>,
}

/// An object within `AWS::QuickSight::Theme`.
#[derive(Property)]
#[non_exhaustive]
pub struct MarginStyle {
    /// `Show`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-marginstyle.html#cfn-quicksight-theme-marginstyle-show)
    #[formwork(name = "Show")]
    pub show: Prop<bool>,
}

/// An object within `AWS::QuickSight::Theme`.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetBackgroundStyle {
    /// `Color`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-sheetbackgroundstyle.html#cfn-quicksight-theme-sheetbackgroundstyle-color)
    #[formwork(name = "Color")]
    pub color: Prop<String>,
    /// `Gradient`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-sheetbackgroundstyle.html#cfn-quicksight-theme-sheetbackgroundstyle-gradient)
    #[formwork(name = "Gradient")]
    pub gradient: Prop<String>,
}

/// An object within `AWS::QuickSight::Theme`.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetStyle {
    /// `Background`: `SheetBackgroundStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-sheetstyle.html#cfn-quicksight-theme-sheetstyle-background)
    #[formwork(name = "Background")]
    pub background: Prop<SheetBackgroundStyle>,
    /// `Tile`: `TileStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-sheetstyle.html#cfn-quicksight-theme-sheetstyle-tile)
    #[formwork(name = "Tile")]
    pub tile: Prop<TileStyle>,
    /// `TileLayout`: `TileLayoutStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-sheetstyle.html#cfn-quicksight-theme-sheetstyle-tilelayout)
    #[formwork(name = "TileLayout")]
    pub tile_layout: Prop<TileLayoutStyle>,
}

/// The listed values of some text within `AWS::QuickSight::Theme`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TextTransform {
    /// `CAPITALIZE`
    #[formwork(name = "CAPITALIZE")]
    Capitalize,
}

/// An object within `AWS::QuickSight::Theme`.
#[derive(Property)]
#[non_exhaustive]
pub struct ThemeConfiguration {
    /// `DataColorPalette`: `DataColorPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-themeconfiguration.html#cfn-quicksight-theme-themeconfiguration-datacolorpalette)
    #[formwork(name = "DataColorPalette")]
    pub data_color_palette: Prop<DataColorPalette>,
    /// `Sheet`: `SheetStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-themeconfiguration.html#cfn-quicksight-theme-themeconfiguration-sheet)
    #[formwork(name = "Sheet")]
    pub sheet: Prop<SheetStyle>,
    /// `Typography`: `Typography`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-themeconfiguration.html#cfn-quicksight-theme-themeconfiguration-typography)
    #[formwork(name = "Typography")]
    pub typography: Prop<Typography>,
    /// `UIColorPalette`: `UiColorPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-themeconfiguration.html#cfn-quicksight-theme-themeconfiguration-uicolorpalette)
    #[formwork(name = "UIColorPalette")]
    pub ui_color_palette: Prop<UiColorPalette>,
}

/// An object within `AWS::QuickSight::Theme`.
#[derive(Property)]
#[non_exhaustive]
pub struct TileLayoutStyle {
    /// `Gutter`: `GutterStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-tilelayoutstyle.html#cfn-quicksight-theme-tilelayoutstyle-gutter)
    #[formwork(name = "Gutter")]
    pub gutter: Prop<GutterStyle>,
    /// `Margin`: `MarginStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-tilelayoutstyle.html#cfn-quicksight-theme-tilelayoutstyle-margin)
    #[formwork(name = "Margin")]
    pub margin: Prop<MarginStyle>,
}

/// An object within `AWS::QuickSight::Theme`.
#[derive(Property)]
#[non_exhaustive]
pub struct TileStyle {
    /// `BackgroundColor`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-tilestyle.html#cfn-quicksight-theme-tilestyle-backgroundcolor)
    #[formwork(name = "BackgroundColor")]
    pub background_color: Prop<String>,
    /// `Border`: `BorderStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-tilestyle.html#cfn-quicksight-theme-tilestyle-border)
    #[formwork(name = "Border")]
    pub border: Prop<BorderStyle>,
    /// `BorderRadius`: text, at most 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-tilestyle.html#cfn-quicksight-theme-tilestyle-borderradius)
    #[formwork(name = "BorderRadius", max_length = 50)]
    pub border_radius: Prop<String>,
    /// `Padding`: text, at most 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-tilestyle.html#cfn-quicksight-theme-tilestyle-padding)
    #[formwork(name = "Padding", max_length = 200)]
    pub padding: Prop<String>,
}

/// An object within `AWS::QuickSight::Theme`.
#[derive(Property)]
#[non_exhaustive]
pub struct Typography {
    /// `AxisLabelFontConfiguration`: `FontConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-typography.html#cfn-quicksight-theme-typography-axislabelfontconfiguration)
    #[formwork(name = "AxisLabelFontConfiguration")]
    pub axis_label_font_configuration: Prop<FontConfiguration>,
    /// `AxisTitleFontConfiguration`: `FontConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-typography.html#cfn-quicksight-theme-typography-axistitlefontconfiguration)
    #[formwork(name = "AxisTitleFontConfiguration")]
    pub axis_title_font_configuration: Prop<FontConfiguration>,
    /// `DataLabelFontConfiguration`: `FontConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-typography.html#cfn-quicksight-theme-typography-datalabelfontconfiguration)
    #[formwork(name = "DataLabelFontConfiguration")]
    pub data_label_font_configuration: Prop<FontConfiguration>,
    /// `FontFamilies`: a list, at most 5 items; each `Font`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-typography.html#cfn-quicksight-theme-typography-fontfamilies)
    #[formwork(name = "FontFamilies", max_items = 5)]
    pub font_families: Prop<Vec<Font>>,
    /// `LegendTitleFontConfiguration`: `FontConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-typography.html#cfn-quicksight-theme-typography-legendtitlefontconfiguration)
    #[formwork(name = "LegendTitleFontConfiguration")]
    pub legend_title_font_configuration: Prop<FontConfiguration>,
    /// `LegendValueFontConfiguration`: `FontConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-typography.html#cfn-quicksight-theme-typography-legendvaluefontconfiguration)
    #[formwork(name = "LegendValueFontConfiguration")]
    pub legend_value_font_configuration: Prop<FontConfiguration>,
    /// `VisualSubtitleFontConfiguration`: `VisualSubtitleFontConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-typography.html#cfn-quicksight-theme-typography-visualsubtitlefontconfiguration)
    #[formwork(name = "VisualSubtitleFontConfiguration")]
    pub visual_subtitle_font_configuration: Prop<VisualSubtitleFontConfiguration>,
    /// `VisualTitleFontConfiguration`: `VisualTitleFontConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-typography.html#cfn-quicksight-theme-typography-visualtitlefontconfiguration)
    #[formwork(name = "VisualTitleFontConfiguration")]
    pub visual_title_font_configuration: Prop<VisualTitleFontConfiguration>,
}

/// An object within `AWS::QuickSight::Theme`.
#[derive(Property)]
#[non_exhaustive]
pub struct UiColorPalette {
    /// `Accent`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-uicolorpalette.html#cfn-quicksight-theme-uicolorpalette-accent)
    #[formwork(name = "Accent", pattern = "^#[A-F0-9]{6}$")]
    pub accent: Prop<String>,
    /// `AccentForeground`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-uicolorpalette.html#cfn-quicksight-theme-uicolorpalette-accentforeground)
    #[formwork(name = "AccentForeground", pattern = "^#[A-F0-9]{6}$")]
    pub accent_foreground: Prop<String>,
    /// `Danger`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-uicolorpalette.html#cfn-quicksight-theme-uicolorpalette-danger)
    #[formwork(name = "Danger", pattern = "^#[A-F0-9]{6}$")]
    pub danger: Prop<String>,
    /// `DangerForeground`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-uicolorpalette.html#cfn-quicksight-theme-uicolorpalette-dangerforeground)
    #[formwork(name = "DangerForeground", pattern = "^#[A-F0-9]{6}$")]
    pub danger_foreground: Prop<String>,
    /// `Dimension`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-uicolorpalette.html#cfn-quicksight-theme-uicolorpalette-dimension)
    #[formwork(name = "Dimension", pattern = "^#[A-F0-9]{6}$")]
    pub dimension: Prop<String>,
    /// `DimensionForeground`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-uicolorpalette.html#cfn-quicksight-theme-uicolorpalette-dimensionforeground)
    #[formwork(name = "DimensionForeground", pattern = "^#[A-F0-9]{6}$")]
    pub dimension_foreground: Prop<String>,
    /// `Measure`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-uicolorpalette.html#cfn-quicksight-theme-uicolorpalette-measure)
    #[formwork(name = "Measure", pattern = "^#[A-F0-9]{6}$")]
    pub measure: Prop<String>,
    /// `MeasureForeground`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-uicolorpalette.html#cfn-quicksight-theme-uicolorpalette-measureforeground)
    #[formwork(name = "MeasureForeground", pattern = "^#[A-F0-9]{6}$")]
    pub measure_foreground: Prop<String>,
    /// `PrimaryBackground`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-uicolorpalette.html#cfn-quicksight-theme-uicolorpalette-primarybackground)
    #[formwork(name = "PrimaryBackground", pattern = "^#[A-F0-9]{6}$")]
    pub primary_background: Prop<String>,
    /// `PrimaryForeground`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-uicolorpalette.html#cfn-quicksight-theme-uicolorpalette-primaryforeground)
    #[formwork(name = "PrimaryForeground", pattern = "^#[A-F0-9]{6}$")]
    pub primary_foreground: Prop<String>,
    /// `SecondaryBackground`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-uicolorpalette.html#cfn-quicksight-theme-uicolorpalette-secondarybackground)
    #[formwork(name = "SecondaryBackground", pattern = "^#[A-F0-9]{6}$")]
    pub secondary_background: Prop<String>,
    /// `SecondaryForeground`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-uicolorpalette.html#cfn-quicksight-theme-uicolorpalette-secondaryforeground)
    #[formwork(name = "SecondaryForeground", pattern = "^#[A-F0-9]{6}$")]
    pub secondary_foreground: Prop<String>,
    /// `Success`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-uicolorpalette.html#cfn-quicksight-theme-uicolorpalette-success)
    #[formwork(name = "Success", pattern = "^#[A-F0-9]{6}$")]
    pub success: Prop<String>,
    /// `SuccessForeground`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-uicolorpalette.html#cfn-quicksight-theme-uicolorpalette-successforeground)
    #[formwork(name = "SuccessForeground", pattern = "^#[A-F0-9]{6}$")]
    pub success_foreground: Prop<String>,
    /// `Warning`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-uicolorpalette.html#cfn-quicksight-theme-uicolorpalette-warning)
    #[formwork(name = "Warning", pattern = "^#[A-F0-9]{6}$")]
    pub warning: Prop<String>,
    /// `WarningForeground`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-uicolorpalette.html#cfn-quicksight-theme-uicolorpalette-warningforeground)
    #[formwork(name = "WarningForeground", pattern = "^#[A-F0-9]{6}$")]
    pub warning_foreground: Prop<String>,
}

/// An object within `AWS::QuickSight::Theme`.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualSubtitleFontConfiguration {
    /// `FontConfiguration`: `FontConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-visualsubtitlefontconfiguration.html#cfn-quicksight-theme-visualsubtitlefontconfiguration-fontconfiguration)
    #[formwork(name = "FontConfiguration")]
    pub font_configuration: Prop<FontConfiguration>,
    /// `TextAlignment`: `HorizontalTextAlignment`. Variants: `Left`, `Center`, `Right`, `Auto`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-visualsubtitlefontconfiguration.html#cfn-quicksight-theme-visualsubtitlefontconfiguration-textalignment)
    #[formwork(name = "TextAlignment")]
    pub text_alignment: Prop<HorizontalTextAlignment>,
    /// `TextTransform`: `TextTransform`. Variants: `Capitalize`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-visualsubtitlefontconfiguration.html#cfn-quicksight-theme-visualsubtitlefontconfiguration-texttransform)
    #[formwork(name = "TextTransform")]
    pub text_transform: Prop<TextTransform>,
}

/// An object within `AWS::QuickSight::Theme`.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualTitleFontConfiguration {
    /// `FontConfiguration`: `FontConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-visualtitlefontconfiguration.html#cfn-quicksight-theme-visualtitlefontconfiguration-fontconfiguration)
    #[formwork(name = "FontConfiguration")]
    pub font_configuration: Prop<FontConfiguration>,
    /// `TextAlignment`: `HorizontalTextAlignment`. Variants: `Left`, `Center`, `Right`, `Auto`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-visualtitlefontconfiguration.html#cfn-quicksight-theme-visualtitlefontconfiguration-textalignment)
    #[formwork(name = "TextAlignment")]
    pub text_alignment: Prop<HorizontalTextAlignment>,
    /// `TextTransform`: `TextTransform`. Variants: `Capitalize`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-theme-visualtitlefontconfiguration.html#cfn-quicksight-theme-visualtitlefontconfiguration-texttransform)
    #[formwork(name = "TextTransform")]
    pub text_transform: Prop<TextTransform>,
}
