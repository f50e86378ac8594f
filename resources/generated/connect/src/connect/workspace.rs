// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::Workspace` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::contact_flow_module::Tag;
pub use super::contact_flow_module::TagBuilder;

/// `AWS::Connect::Workspace`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-workspace.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::Workspace", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("InstanceArn"), write_only("Media/*/Source"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions(
        "connect:DescribeWorkspace", "connect:ListTagsForResource", "connect:ListWorkspaceMedia",
        "connect:ListWorkspacePages", "connect:SearchWorkspaceAssociations",
    ),
)]
#[non_exhaustive]
pub struct Workspace {
    /// `Associations`: a list without repeats; each text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-workspace.html#cfn-connect-workspace-associations)
    #[formwork(name = "Associations", unique_items, items(max_length = 2048))]
    pub associations: Prop<Vec<String>>,
    /// `Description`: text, at most 500 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-workspace.html#cfn-connect-workspace-description)
    #[formwork(name = "Description", max_length = 500, pattern = "^[\\P{C}\r\n\t]*$")]
    pub description: Prop<String>,
    /// `InstanceArn`, required: `ConnectInstanceArn`, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-workspace.html#cfn-connect-workspace-instancearn)
    #[formwork(
        name = "InstanceArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `Media`: a list without repeats, at most 4 items; each `MediaItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-workspace.html#cfn-connect-workspace-media)
    #[formwork(name = "Media", max_items = 4, unique_items)]
    pub media: Prop<Vec<MediaItem>>,
    /// `Name`, required: text, 1 to 127 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-workspace.html#cfn-connect-workspace-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 127, pattern = r".*\S.*")]
    pub name: Prop<String>,
    /// `Pages`: a list without repeats; each `WorkspacePage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-workspace.html#cfn-connect-workspace-pages)
    #[formwork(name = "Pages", unique_items)]
    pub pages: Prop<Vec<WorkspacePage>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-workspace.html#cfn-connect-workspace-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Theme`: `WorkspaceTheme`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-workspace.html#cfn-connect-workspace-theme)
    #[formwork(name = "Theme")]
    pub theme: Prop<WorkspaceTheme>,
    /// `Title`: text, at most 127 characters, matching `^[\P{C}]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-workspace.html#cfn-connect-workspace-title)
    #[formwork(name = "Title", max_length = 127, pattern = r"^[\P{C}]*$")]
    pub title: Prop<String>,
    /// `Visibility`: `Visibility`. Variants: `All`, `Assigned`, `Public`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-workspace.html#cfn-connect-workspace-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::Connect::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct FontFamily {
    /// `Default`: `WorkspaceFontFamily`. Variants: `Arial`, `CourierNew`, `Georgia`, `TimesNewRoman`, `Trebuchet`, `Verdana`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-fontfamily.html#cfn-connect-workspace-fontfamily-default)
    #[formwork(name = "Default")]
    pub default: Prop<WorkspaceFontFamily>,
}

/// An object within `AWS::Connect::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct MediaItem {
    /// `Source`: text, 1 to 533333 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-mediaitem.html#cfn-connect-workspace-mediaitem-source)
    #[formwork(name = "Source", min_length = 1, max_length = 533333, pattern = r".*\S.*")]
    pub source: Prop<String>,
    /// `Type`, required: `MediaType`. Variants: `ImageLogoLightFavicon`, `ImageLogoDarkFavicon`, `ImageLogoLightHorizontal`, `ImageLogoDarkHorizontal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-mediaitem.html#cfn-connect-workspace-mediaitem-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<MediaType>,
}

/// The listed values of some text within `AWS::Connect::Workspace`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MediaType {
    /// `IMAGE_LOGO_LIGHT_FAVICON`
    #[formwork(name = "IMAGE_LOGO_LIGHT_FAVICON")]
    ImageLogoLightFavicon,
    /// `IMAGE_LOGO_DARK_FAVICON`
    #[formwork(name = "IMAGE_LOGO_DARK_FAVICON")]
    ImageLogoDarkFavicon,
    /// `IMAGE_LOGO_LIGHT_HORIZONTAL`
    #[formwork(name = "IMAGE_LOGO_LIGHT_HORIZONTAL")]
    ImageLogoLightHorizontal,
    /// `IMAGE_LOGO_DARK_HORIZONTAL`
    #[formwork(name = "IMAGE_LOGO_DARK_HORIZONTAL")]
    ImageLogoDarkHorizontal,
}

/// An object within `AWS::Connect::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct PaletteCanvas {
    /// `ActiveBackground`: text, 1 to 127 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-palettecanvas.html#cfn-connect-workspace-palettecanvas-activebackground)
    #[formwork(name = "ActiveBackground", min_length = 1, max_length = 127, pattern = r".*\S.*")]
    pub active_background: Prop<String>,
    /// `ContainerBackground`: text, 1 to 127 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-palettecanvas.html#cfn-connect-workspace-palettecanvas-containerbackground)
    #[formwork(name = "ContainerBackground", min_length = 1, max_length = 127, pattern = r".*\S.*")]
    pub container_background: Prop<String>,
    /// `PageBackground`: text, 1 to 127 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-palettecanvas.html#cfn-connect-workspace-palettecanvas-pagebackground)
    #[formwork(name = "PageBackground", min_length = 1, max_length = 127, pattern = r".*\S.*")]
    pub page_background: Prop<String>,
}

/// An object within `AWS::Connect::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct PaletteHeader {
    /// `Background`: text, 1 to 127 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-paletteheader.html#cfn-connect-workspace-paletteheader-background)
    #[formwork(name = "Background", min_length = 1, max_length = 127, pattern = r".*\S.*")]
    pub background: Prop<String>,
    /// `InvertActionsColors`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-paletteheader.html#cfn-connect-workspace-paletteheader-invertactionscolors)
    #[formwork(name = "InvertActionsColors")]
    pub invert_actions_colors: Prop<bool>,
    /// `Text`: text, 1 to 127 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-paletteheader.html#cfn-connect-workspace-paletteheader-text)
    #[formwork(name = "Text", min_length = 1, max_length = 127, pattern = r".*\S.*")]
    pub text: Prop<String>,
    /// `TextHover`: text, 1 to 127 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-paletteheader.html#cfn-connect-workspace-paletteheader-texthover)
    #[formwork(name = "TextHover", min_length = 1, max_length = 127, pattern = r".*\S.*")]
    pub text_hover: Prop<String>,
}

/// An object within `AWS::Connect::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct PaletteNavigation {
    /// `Background`: text, 1 to 127 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-palettenavigation.html#cfn-connect-workspace-palettenavigation-background)
    #[formwork(name = "Background", min_length = 1, max_length = 127, pattern = r".*\S.*")]
    pub background: Prop<String>,
    /// `InvertActionsColors`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-palettenavigation.html#cfn-connect-workspace-palettenavigation-invertactionscolors)
    #[formwork(name = "InvertActionsColors")]
    pub invert_actions_colors: Prop<bool>,
    /// `Text`: text, 1 to 127 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-palettenavigation.html#cfn-connect-workspace-palettenavigation-text)
    #[formwork(name = "Text", min_length = 1, max_length = 127, pattern = r".*\S.*")]
    pub text: Prop<String>,
    /// `TextActive`: text, 1 to 127 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-palettenavigation.html#cfn-connect-workspace-palettenavigation-textactive)
    #[formwork(name = "TextActive", min_length = 1, max_length = 127, pattern = r".*\S.*")]
    pub text_active: Prop<String>,
    /// `TextBackgroundActive`: text, 1 to 127 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-palettenavigation.html#cfn-connect-workspace-palettenavigation-textbackgroundactive)
    #[formwork(name = "TextBackgroundActive", min_length = 1, max_length = 127, pattern = r".*\S.*")]
    pub text_background_active: Prop<String>,
    /// `TextBackgroundHover`: text, 1 to 127 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-palettenavigation.html#cfn-connect-workspace-palettenavigation-textbackgroundhover)
    #[formwork(name = "TextBackgroundHover", min_length = 1, max_length = 127, pattern = r".*\S.*")]
    pub text_background_hover: Prop<String>,
    /// `TextHover`: text, 1 to 127 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-palettenavigation.html#cfn-connect-workspace-palettenavigation-texthover)
    #[formwork(name = "TextHover", min_length = 1, max_length = 127, pattern = r".*\S.*")]
    pub text_hover: Prop<String>,
}

/// An object within `AWS::Connect::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct PalettePrimary {
    /// `Active`: text, 1 to 127 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-paletteprimary.html#cfn-connect-workspace-paletteprimary-active)
    #[formwork(name = "Active", min_length = 1, max_length = 127, pattern = r".*\S.*")]
    pub active: Prop<String>,
    /// `ContrastText`: text, 1 to 127 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-paletteprimary.html#cfn-connect-workspace-paletteprimary-contrasttext)
    #[formwork(name = "ContrastText", min_length = 1, max_length = 127, pattern = r".*\S.*")]
    pub contrast_text: Prop<String>,
    /// `Default`: text, 1 to 127 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-paletteprimary.html#cfn-connect-workspace-paletteprimary-default)
    #[formwork(name = "Default", min_length = 1, max_length = 127, pattern = r".*\S.*")]
    pub default: Prop<String>,
}

/// The listed values of some text within `AWS::Connect::Workspace`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Visibility {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `ASSIGNED`
    #[formwork(name = "ASSIGNED")]
    Assigned,
    /// `PUBLIC`
    #[formwork(name = "PUBLIC")]
    Public,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// The listed values of some text within `AWS::Connect::Workspace`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WorkspaceFontFamily {
    /// `ARIAL`
    #[formwork(name = "ARIAL")]
    Arial,
    /// `COURIER_NEW`
    #[formwork(name = "COURIER_NEW")]
    CourierNew,
    /// `GEORGIA`
    #[formwork(name = "GEORGIA")]
    Georgia,
    /// `TIMES_NEW_ROMAN`
    #[formwork(name = "TIMES_NEW_ROMAN")]
    TimesNewRoman,
    /// `TREBUCHET`
    #[formwork(name = "TREBUCHET")]
    Trebuchet,
    /// `VERDANA`
    #[formwork(name = "VERDANA")]
    Verdana,
}

/// An object within `AWS::Connect::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkspacePage {
    /// `InputData`: text, at most 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-workspacepage.html#cfn-connect-workspace-workspacepage-inputdata)
    #[formwork(name = "InputData", max_length = 4096)]
    pub input_data: Prop<String>,
    /// `Page`, required: text, 1 to 25 characters, matching `^(?!\.$)(?!\.\.$)[\p{L}\p{Z}\p{N}\-_.:=@'|]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-workspacepage.html#cfn-connect-workspace-workspacepage-page)
    #[formwork(
        name = "Page", required, min_length = 1, max_length = 25,
        pattern = r"^(?!\.$)(?!\.\.$)[\p{L}\p{Z}\p{N}\-_.:=@'|]+$",
    )]
    pub page: Prop<String>,
    /// `ResourceArn`, required: an ARN, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-workspacepage.html#cfn-connect-workspace-workspacepage-resourcearn)
    #[formwork(name = "ResourceArn", required, max_length = 2048)]
    pub resource_arn: Prop<AnyArn>,
    /// `Slug`: text, at most 63 characters, matching `^$|^[\p{L}\p{Z}\p{N}\-_.:=@'|]{3,}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-workspacepage.html#cfn-connect-workspace-workspacepage-slug)
    #[formwork(name = "Slug", max_length = 63, pattern = r"^$|^[\p{L}\p{Z}\p{N}\-_.:=@'|]{3,}$")]
    pub slug: Prop<String>,
}

/// An object within `AWS::Connect::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkspaceTheme {
    /// `Dark`: `WorkspaceThemeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-workspacetheme.html#cfn-connect-workspace-workspacetheme-dark)
    #[formwork(name = "Dark")]
    pub dark: Prop<WorkspaceThemeConfig>,
    /// `Light`: `WorkspaceThemeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-workspacetheme.html#cfn-connect-workspace-workspacetheme-light)
    #[formwork(name = "Light")]
    pub light: Prop<WorkspaceThemeConfig>,
}

/// An object within `AWS::Connect::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkspaceThemeConfig {
    /// `Palette`: `WorkspaceThemePalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-workspacethemeconfig.html#cfn-connect-workspace-workspacethemeconfig-palette)
    #[formwork(name = "Palette")]
    pub palette: Prop<WorkspaceThemePalette>,
    /// `Typography`: `WorkspaceThemeTypography`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-workspacethemeconfig.html#cfn-connect-workspace-workspacethemeconfig-typography)
    #[formwork(name = "Typography")]
    pub typography: Prop<WorkspaceThemeTypography>,
}

/// An object within `AWS::Connect::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkspaceThemePalette {
    /// `Canvas`: `PaletteCanvas`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-workspacethemepalette.html#cfn-connect-workspace-workspacethemepalette-canvas)
    #[formwork(name = "Canvas")]
    pub canvas: Prop<PaletteCanvas>,
    /// `Header`: `PaletteHeader`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-workspacethemepalette.html#cfn-connect-workspace-workspacethemepalette-header)
    #[formwork(name = "Header")]
    pub header: Prop<PaletteHeader>,
    /// `Navigation`: `PaletteNavigation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-workspacethemepalette.html#cfn-connect-workspace-workspacethemepalette-navigation)
    #[formwork(name = "Navigation")]
    pub navigation: Prop<PaletteNavigation>,
    /// `Primary`: `PalettePrimary`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-workspacethemepalette.html#cfn-connect-workspace-workspacethemepalette-primary)
    #[formwork(name = "Primary")]
    pub primary: Prop<PalettePrimary>,
}

/// An object within `AWS::Connect::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkspaceThemeTypography {
    /// `FontFamily`: `FontFamily`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-workspace-workspacethemetypography.html#cfn-connect-workspace-workspacethemetypography-fontfamily)
    #[formwork(name = "FontFamily")]
    pub font_family: Prop<FontFamily>,
}
