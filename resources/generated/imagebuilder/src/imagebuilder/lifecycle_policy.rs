// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ImageBuilder::LifecyclePolicy` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::ImageBuilder::LifecyclePolicy`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-lifecyclepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ImageBuilder::LifecyclePolicy", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("Name"), create_only("Name"),
    read_permissions("imagebuilder:GetLifecyclePolicy"),
)]
#[non_exhaustive]
pub struct LifecyclePolicy {
    /// `Description`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-lifecyclepolicy.html#cfn-imagebuilder-lifecyclepolicy-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `ExecutionRole`, required: text, 1 to 2048 characters, matching `^(?:arn:aws(?:-[a-z]+)*:iam::[0-9]{12}:role/)?[a-zA-Z_0-9+=,.@\-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-lifecyclepolicy.html#cfn-imagebuilder-lifecyclepolicy-executionrole)
    #[formwork(
        name = "ExecutionRole", required, min_length = 1, max_length = 2048,
        pattern = r"^(?:arn:aws(?:-[a-z]+)*:iam::[0-9]{12}:role/)?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub execution_role: Prop<String>,
    /// `Name`, required: text, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-lifecyclepolicy.html#cfn-imagebuilder-lifecyclepolicy-name)
    #[formwork(name = "Name", required, pattern = "^[-_A-Za-z-0-9][-_A-Za-z0-9 ]{1,126}[-_A-Za-z-0-9]$")]
    pub name: Prop<String>,
    /// `PolicyDetails`, required: a list, 1 to 3 items; each `PolicyDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-lifecyclepolicy.html#cfn-imagebuilder-lifecyclepolicy-policydetails)
    #[formwork(name = "PolicyDetails", required, min_items = 1, max_items = 3)]
    pub policy_details: Prop<Vec<PolicyDetail>>,
    /// `ResourceSelection`, required: `ResourceSelection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-lifecyclepolicy.html#cfn-imagebuilder-lifecyclepolicy-resourceselection)
    #[formwork(name = "ResourceSelection", required)]
    pub resource_selection: Prop<ResourceSelection>,
    /// `ResourceType`, required: `ResourceType`. Variants: `AmiImage`, `ContainerImage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-lifecyclepolicy.html#cfn-imagebuilder-lifecyclepolicy-resourcetype)
    #[formwork(name = "ResourceType", required)]
    pub resource_type: Prop<ResourceType>,
    /// `Status`: `LifecyclePolicyStatus`. Variants: `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-lifecyclepolicy.html#cfn-imagebuilder-lifecyclepolicy-status)
    #[formwork(name = "Status")]
    pub status: Prop<LifecyclePolicyStatus>,
    /// `Tags`: a map, keys matching `.{1,}`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-lifecyclepolicy.html#cfn-imagebuilder-lifecyclepolicy-tags)
    #[formwork(name = "Tags", key_pattern = ".{1,}")]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::ImageBuilder::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct Action {
    /// `IncludeResources`: `IncludeResources`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-action.html#cfn-imagebuilder-lifecyclepolicy-action-includeresources)
    #[formwork(name = "IncludeResources")]
    pub include_resources: Prop<IncludeResources>,
    /// `Type`, required: `ActionType`. Variants: `Delete`, `Deprecate`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-action.html#cfn-imagebuilder-lifecyclepolicy-action-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ActionType>,
}

/// The listed values of some text within `AWS::ImageBuilder::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ActionType {
    /// `DELETE`
    #[formwork(name = "DELETE")]
    Delete,
    /// `DEPRECATE`
    #[formwork(name = "DEPRECATE")]
    Deprecate,
    /// `DISABLE`
    #[formwork(name = "DISABLE")]
    Disable,
}

/// An object within `AWS::ImageBuilder::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct AmiExclusionRules {
    /// `IsPublic`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-amiexclusionrules.html#cfn-imagebuilder-lifecyclepolicy-amiexclusionrules-ispublic)
    #[formwork(name = "IsPublic")]
    pub is_public: Prop<bool>,
    /// `LastLaunched`: `LastLaunched`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-amiexclusionrules.html#cfn-imagebuilder-lifecyclepolicy-amiexclusionrules-lastlaunched)
    #[formwork(name = "LastLaunched")]
    pub last_launched: Prop<LastLaunched>,
    /// `Regions`: a list; each text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-amiexclusionrules.html#cfn-imagebuilder-lifecyclepolicy-amiexclusionrules-regions)
    #[formwork(name = "Regions", items(min_length = 1, max_length = 1024))]
    pub regions: Prop<Vec<String>>,
    /// `SharedAccounts`: a list, 1 to 1536 items; each text, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-amiexclusionrules.html#cfn-imagebuilder-lifecyclepolicy-amiexclusionrules-sharedaccounts)
    #[formwork(name = "SharedAccounts", min_items = 1, max_items = 1536, items(pattern = "^[0-9]{12}$"))]
    pub shared_accounts: Prop<Vec<String>>,
    /// `TagMap`: a map, keys matching `.{1,}`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-amiexclusionrules.html#cfn-imagebuilder-lifecyclepolicy-amiexclusionrules-tagmap)
    #[formwork(name = "TagMap", key_pattern = ".{1,}")]
    pub tag_map: Prop<Map<String>>,
}

/// An object within `AWS::ImageBuilder::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExclusionRules {
    /// `Amis`: `AmiExclusionRules`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-exclusionrules.html#cfn-imagebuilder-lifecyclepolicy-exclusionrules-amis)
    #[formwork(name = "Amis")]
    pub amis: Prop<AmiExclusionRules>,
    /// `TagMap`: a map, keys matching `.{1,}`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-exclusionrules.html#cfn-imagebuilder-lifecyclepolicy-exclusionrules-tagmap)
    #[formwork(name = "TagMap", key_pattern = ".{1,}")]
    pub tag_map: Prop<Map<String>>,
}

/// An object within `AWS::ImageBuilder::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct Filter {
    /// `RetainAtLeast`: an integer, 1 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-filter.html#cfn-imagebuilder-lifecyclepolicy-filter-retainatleast)
    #[formwork(name = "RetainAtLeast", min = 1, max = 10)]
    pub retain_at_least: Prop<i64>,
    /// `Type`, required: `FilterType`. Variants: `Age`, `Count`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-filter.html#cfn-imagebuilder-lifecyclepolicy-filter-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<FilterType>,
    /// `Unit`: `TimeUnit`. Variants: `Days`, `Weeks`, `Months`, `Years`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-filter.html#cfn-imagebuilder-lifecyclepolicy-filter-unit)
    #[formwork(name = "Unit")]
    pub unit: Prop<TimeUnit>,
    /// `Value`, required: an integer, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-filter.html#cfn-imagebuilder-lifecyclepolicy-filter-value)
    #[formwork(name = "Value", required, min = 1, max = 1000)]
    pub value: Prop<i64>,
}

/// The listed values of some text within `AWS::ImageBuilder::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FilterType {
    /// `AGE`
    #[formwork(name = "AGE")]
    Age,
    /// `COUNT`
    #[formwork(name = "COUNT")]
    Count,
}

/// An object within `AWS::ImageBuilder::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct IncludeResources {
    /// `Amis`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-includeresources.html#cfn-imagebuilder-lifecyclepolicy-includeresources-amis)
    #[formwork(name = "Amis")]
    pub amis: Prop<bool>,
    /// `Containers`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-includeresources.html#cfn-imagebuilder-lifecyclepolicy-includeresources-containers)
    #[formwork(name = "Containers")]
    pub containers: Prop<bool>,
    /// `Snapshots`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-includeresources.html#cfn-imagebuilder-lifecyclepolicy-includeresources-snapshots)
    #[formwork(name = "Snapshots")]
    pub snapshots: Prop<bool>,
}

/// An object within `AWS::ImageBuilder::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct LastLaunched {
    /// `Unit`, required: `TimeUnit`. Variants: `Days`, `Weeks`, `Months`, `Years`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-lastlaunched.html#cfn-imagebuilder-lifecyclepolicy-lastlaunched-unit)
    #[formwork(name = "Unit", required)]
    pub unit: Prop<TimeUnit>,
    /// `Value`, required: an integer, 1 to 365. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-lastlaunched.html#cfn-imagebuilder-lifecyclepolicy-lastlaunched-value)
    #[formwork(name = "Value", required, min = 1, max = 365)]
    pub value: Prop<i64>,
}

/// The listed values of some text within `AWS::ImageBuilder::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LifecyclePolicyStatus {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
}

/// An object within `AWS::ImageBuilder::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PolicyDetail {
    /// `Action`, required: `Action`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-policydetail.html#cfn-imagebuilder-lifecyclepolicy-policydetail-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<Action>,
    /// `ExclusionRules`: `ExclusionRules`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-policydetail.html#cfn-imagebuilder-lifecyclepolicy-policydetail-exclusionrules)
    #[formwork(name = "ExclusionRules")]
    pub exclusion_rules: Prop<ExclusionRules>,
    /// `Filter`, required: `Filter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-policydetail.html#cfn-imagebuilder-lifecyclepolicy-policydetail-filter)
    #[formwork(name = "Filter", required)]
    pub filter: Prop<Filter>,
}

/// An object within `AWS::ImageBuilder::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecipeSelection {
    /// `Name`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-recipeselection.html#cfn-imagebuilder-lifecyclepolicy-recipeselection-name)
    #[formwork(name = "Name", required, pattern = "^[-_A-Za-z-0-9][-_A-Za-z0-9 ]{1,126}[-_A-Za-z-0-9]$")]
    pub name: Prop<String>,
    /// `SemanticVersion`, required: text, matching `^(?:[0-9]+|x)\.(?:[0-9]+|x)\.(?:[0-9]+|x)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-recipeselection.html#cfn-imagebuilder-lifecyclepolicy-recipeselection-semanticversion)
    #[formwork(name = "SemanticVersion", required, pattern = r"^(?:[0-9]+|x)\.(?:[0-9]+|x)\.(?:[0-9]+|x)$")]
    pub semantic_version: Prop<String>,
}

/// An object within `AWS::ImageBuilder::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceSelection {
    /// `Recipes`: a list, 1 to 50 items; each `RecipeSelection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-resourceselection.html#cfn-imagebuilder-lifecyclepolicy-resourceselection-recipes)
    #[formwork(name = "Recipes", min_items = 1, max_items = 50)]
    pub recipes: Prop<Vec<RecipeSelection>>,
    /// `TagMap`: a map, keys matching `.{1,}`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-lifecyclepolicy-resourceselection.html#cfn-imagebuilder-lifecyclepolicy-resourceselection-tagmap)
    #[formwork(name = "TagMap", key_pattern = ".{1,}")]
    pub tag_map: Prop<Map<String>>,
}

/// The listed values of some text within `AWS::ImageBuilder::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceType {
    /// `AMI_IMAGE`
    #[formwork(name = "AMI_IMAGE")]
    AmiImage,
    /// `CONTAINER_IMAGE`
    #[formwork(name = "CONTAINER_IMAGE")]
    ContainerImage,
}

/// The listed values of some text within `AWS::ImageBuilder::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TimeUnit {
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
    /// `WEEKS`
    #[formwork(name = "WEEKS")]
    Weeks,
    /// `MONTHS`
    #[formwork(name = "MONTHS")]
    Months,
    /// `YEARS`
    #[formwork(name = "YEARS")]
    Years,
}
