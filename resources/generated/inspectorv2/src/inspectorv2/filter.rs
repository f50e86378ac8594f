// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::InspectorV2::Filter` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::InspectorV2::Filter`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-filter.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::InspectorV2::Filter", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), absent_from("ap-southeast-6", "cn-north-1", "cn-northwest-1"),
    read_permissions("inspector2:ListFilters", "inspector2:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Filter {
    /// `Description`: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-filter.html#cfn-inspectorv2-filter-description)
    #[formwork(name = "Description", min_length = 1, max_length = 512)]
    pub description: Prop<String>,
    /// `FilterAction`, required: `FilterAction`. Variants: `None`, `Suppress`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-filter.html#cfn-inspectorv2-filter-filteraction)
    #[formwork(name = "FilterAction", required)]
    pub filter_action: Prop<FilterAction>,
    /// `FilterCriteria`, required: `FilterCriteria`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-filter.html#cfn-inspectorv2-filter-filtercriteria)
    #[formwork(name = "FilterCriteria", required)]
    pub filter_criteria: Prop<FilterCriteria>,
    /// `Name`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-filter.html#cfn-inspectorv2-filter-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `Tags`: a map, keys matching `^.{2,127}$`; each text, matching `^.{1,255}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-filter.html#cfn-inspectorv2-filter-tags)
    #[formwork(name = "Tags", key_pattern = "^.{2,127}$", items(pattern = "^.{1,255}$"))]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::InspectorV2::Filter`.
#[derive(Property)]
#[non_exhaustive]
pub struct DateFilter {
    /// `EndInclusive`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-datefilter.html#cfn-inspectorv2-filter-datefilter-endinclusive)
    #[formwork(name = "EndInclusive")]
    pub end_inclusive: Prop<i64>,
    /// `StartInclusive`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-datefilter.html#cfn-inspectorv2-filter-datefilter-startinclusive)
    #[formwork(name = "StartInclusive")]
    pub start_inclusive: Prop<i64>,
}

/// The listed values of some text within `AWS::InspectorV2::Filter`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FilterAction {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `SUPPRESS`
    #[formwork(name = "SUPPRESS")]
    Suppress,
}

/// An object within `AWS::InspectorV2::Filter`.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterCriteria {
    /// `AwsAccountId`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-awsaccountid)
    #[formwork(name = "AwsAccountId", min_items = 1, max_items = 10)]
    pub aws_account_id: Prop<Vec<StringFilter>>,
    /// `CodeVulnerabilityDetectorName`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-codevulnerabilitydetectorname)
    #[formwork(name = "CodeVulnerabilityDetectorName", min_items = 1, max_items = 10)]
    pub code_vulnerability_detector_name: Prop<Vec<StringFilter>>,
    /// `CodeVulnerabilityDetectorTags`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-codevulnerabilitydetectortags)
    #[formwork(name = "CodeVulnerabilityDetectorTags", min_items = 1, max_items = 10)]
    pub code_vulnerability_detector_tags: Prop<Vec<StringFilter>>,
    /// `CodeVulnerabilityFilePath`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-codevulnerabilityfilepath)
    #[formwork(name = "CodeVulnerabilityFilePath", min_items = 1, max_items = 10)]
    pub code_vulnerability_file_path: Prop<Vec<StringFilter>>,
    /// `ComponentId`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-componentid)
    #[formwork(name = "ComponentId", min_items = 1, max_items = 10)]
    pub component_id: Prop<Vec<StringFilter>>,
    /// `ComponentType`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-componenttype)
    #[formwork(name = "ComponentType", min_items = 1, max_items = 10)]
    pub component_type: Prop<Vec<StringFilter>>,
    /// `Ec2InstanceImageId`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-ec2instanceimageid)
    #[formwork(name = "Ec2InstanceImageId", min_items = 1, max_items = 10)]
    pub ec2_instance_image_id: Prop<Vec<StringFilter>>,
    /// `Ec2InstanceSubnetId`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-ec2instancesubnetid)
    #[formwork(name = "Ec2InstanceSubnetId", min_items = 1, max_items = 10)]
    pub ec2_instance_subnet_id: Prop<Vec<StringFilter>>,
    /// `Ec2InstanceVpcId`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-ec2instancevpcid)
    #[formwork(name = "Ec2InstanceVpcId", min_items = 1, max_items = 10)]
    pub ec2_instance_vpc_id: Prop<Vec<StringFilter>>,
    /// `EcrImageArchitecture`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-ecrimagearchitecture)
    #[formwork(name = "EcrImageArchitecture", min_items = 1, max_items = 10)]
    pub ecr_image_architecture: Prop<Vec<StringFilter>>,
    /// `EcrImageHash`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-ecrimagehash)
    #[formwork(name = "EcrImageHash", min_items = 1, max_items = 10)]
    pub ecr_image_hash: Prop<Vec<StringFilter>>,
    /// `EcrImageInUseCount`: a list, 1 to 10 items; each `NumberFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-ecrimageinusecount)
    #[formwork(name = "EcrImageInUseCount", min_items = 1, max_items = 10)]
    pub ecr_image_in_use_count: Prop<Vec<NumberFilter>>,
    /// `EcrImagePushedAt`: a list, 1 to 10 items; each `DateFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-ecrimagepushedat)
    #[formwork(name = "EcrImagePushedAt", min_items = 1, max_items = 10)]
    pub ecr_image_pushed_at: Prop<Vec<DateFilter>>,
    /// `EcrImageRegistry`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-ecrimageregistry)
    #[formwork(name = "EcrImageRegistry", min_items = 1, max_items = 10)]
    pub ecr_image_registry: Prop<Vec<StringFilter>>,
    /// `EcrImageRepositoryName`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-ecrimagerepositoryname)
    #[formwork(name = "EcrImageRepositoryName", min_items = 1, max_items = 10)]
    pub ecr_image_repository_name: Prop<Vec<StringFilter>>,
    /// `EcrImageTags`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-ecrimagetags)
    #[formwork(name = "EcrImageTags", min_items = 1, max_items = 10)]
    pub ecr_image_tags: Prop<Vec<StringFilter>>,
    /// `EpssScore`: a list, 1 to 10 items; each `NumberFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-epssscore)
    #[formwork(name = "EpssScore", min_items = 1, max_items = 10)]
    pub epss_score: Prop<Vec<NumberFilter>>,
    /// `ExploitAvailable`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-exploitavailable)
    #[formwork(name = "ExploitAvailable", min_items = 1, max_items = 10)]
    pub exploit_available: Prop<Vec<StringFilter>>,
    /// `FindingArn`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-findingarn)
    #[formwork(name = "FindingArn", min_items = 1, max_items = 10)]
    pub finding_arn: Prop<Vec<StringFilter>>,
    /// `FindingStatus`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-findingstatus)
    #[formwork(name = "FindingStatus", min_items = 1, max_items = 10)]
    pub finding_status: Prop<Vec<StringFilter>>,
    /// `FindingType`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-findingtype)
    #[formwork(name = "FindingType", min_items = 1, max_items = 10)]
    pub finding_type: Prop<Vec<StringFilter>>,
    /// `FirstObservedAt`: a list, 1 to 10 items; each `DateFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-firstobservedat)
    #[formwork(name = "FirstObservedAt", min_items = 1, max_items = 10)]
    pub first_observed_at: Prop<Vec<DateFilter>>,
    /// `FixAvailable`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-fixavailable)
    #[formwork(name = "FixAvailable", min_items = 1, max_items = 10)]
    pub fix_available: Prop<Vec<StringFilter>>,
    /// `InspectorScore`: a list, 1 to 10 items; each `NumberFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-inspectorscore)
    #[formwork(name = "InspectorScore", min_items = 1, max_items = 10)]
    pub inspector_score: Prop<Vec<NumberFilter>>,
    /// `LambdaFunctionExecutionRoleArn`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-lambdafunctionexecutionrolearn)
    #[formwork(name = "LambdaFunctionExecutionRoleArn", min_items = 1, max_items = 10)]
    pub lambda_function_execution_role_arn: Prop<Vec<StringFilter>>,
    /// `LambdaFunctionLastModifiedAt`: a list, 1 to 10 items; each `DateFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-lambdafunctionlastmodifiedat)
    #[formwork(name = "LambdaFunctionLastModifiedAt", min_items = 1, max_items = 10)]
    pub lambda_function_last_modified_at: Prop<Vec<DateFilter>>,
    /// `LambdaFunctionLayers`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-lambdafunctionlayers)
    #[formwork(name = "LambdaFunctionLayers", min_items = 1, max_items = 10)]
    pub lambda_function_layers: Prop<Vec<StringFilter>>,
    /// `LambdaFunctionName`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-lambdafunctionname)
    #[formwork(name = "LambdaFunctionName", min_items = 1, max_items = 10)]
    pub lambda_function_name: Prop<Vec<StringFilter>>,
    /// `LambdaFunctionRuntime`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-lambdafunctionruntime)
    #[formwork(name = "LambdaFunctionRuntime", min_items = 1, max_items = 10)]
    pub lambda_function_runtime: Prop<Vec<StringFilter>>,
    /// `LastObservedAt`: a list, 1 to 10 items; each `DateFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-lastobservedat)
    #[formwork(name = "LastObservedAt", min_items = 1, max_items = 10)]
    pub last_observed_at: Prop<Vec<DateFilter>>,
    /// `NetworkProtocol`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-networkprotocol)
    #[formwork(name = "NetworkProtocol", min_items = 1, max_items = 10)]
    pub network_protocol: Prop<Vec<StringFilter>>,
    /// `PortRange`: a list, 1 to 10 items; each `PortRangeFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-portrange)
    #[formwork(name = "PortRange", min_items = 1, max_items = 10)]
    pub port_range: Prop<Vec<PortRangeFilter>>,
    /// `RelatedVulnerabilities`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-relatedvulnerabilities)
    #[formwork(name = "RelatedVulnerabilities", min_items = 1, max_items = 10)]
    pub related_vulnerabilities: Prop<Vec<StringFilter>>,
    /// `ResourceId`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-resourceid)
    #[formwork(name = "ResourceId", min_items = 1, max_items = 10)]
    pub resource_id: Prop<Vec<StringFilter>>,
    /// `ResourceTags`: a list, 1 to 10 items; each `MapFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-resourcetags)
    #[formwork(name = "ResourceTags", min_items = 1, max_items = 10)]
    pub resource_tags: Prop<Vec<MapFilter>>,
    /// `ResourceType`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-resourcetype)
    #[formwork(name = "ResourceType", min_items = 1, max_items = 10)]
    pub resource_type: Prop<Vec<StringFilter>>,
    /// `Severity`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-severity)
    #[formwork(name = "Severity", min_items = 1, max_items = 10)]
    pub severity: Prop<Vec<StringFilter>>,
    /// `Title`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-title)
    #[formwork(name = "Title", min_items = 1, max_items = 10)]
    pub title: Prop<Vec<StringFilter>>,
    /// `UpdatedAt`: a list, 1 to 10 items; each `DateFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-updatedat)
    #[formwork(name = "UpdatedAt", min_items = 1, max_items = 10)]
    pub updated_at: Prop<Vec<DateFilter>>,
    /// `VendorSeverity`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-vendorseverity)
    #[formwork(name = "VendorSeverity", min_items = 1, max_items = 10)]
    pub vendor_severity: Prop<Vec<StringFilter>>,
    /// `VulnerabilityId`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-vulnerabilityid)
    #[formwork(name = "VulnerabilityId", min_items = 1, max_items = 10)]
    pub vulnerability_id: Prop<Vec<StringFilter>>,
    /// `VulnerabilitySource`: a list, 1 to 10 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-vulnerabilitysource)
    #[formwork(name = "VulnerabilitySource", min_items = 1, max_items = 10)]
    pub vulnerability_source: Prop<Vec<StringFilter>>,
    /// `VulnerablePackages`: a list, 1 to 10 items; each `PackageFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-filtercriteria.html#cfn-inspectorv2-filter-filtercriteria-vulnerablepackages)
    #[formwork(name = "VulnerablePackages", min_items = 1, max_items = 10)]
    pub vulnerable_packages: Prop<Vec<PackageFilter>>,
}

/// The listed values of some text within `AWS::InspectorV2::Filter`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MapComparison {
    /// `EQUALS`
    #[formwork(name = "EQUALS")]
    Equals,
}

/// An object within `AWS::InspectorV2::Filter`.
#[derive(Property)]
#[non_exhaustive]
pub struct MapFilter {
    /// `Comparison`, required: `MapComparison`. Variants: `Equals`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-mapfilter.html#cfn-inspectorv2-filter-mapfilter-comparison)
    #[formwork(name = "Comparison", required)]
    pub comparison: Prop<MapComparison>,
    /// `Key`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-mapfilter.html#cfn-inspectorv2-filter-mapfilter-key)
    #[formwork(name = "Key", min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-mapfilter.html#cfn-inspectorv2-filter-mapfilter-value)
    #[formwork(name = "Value", max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::InspectorV2::Filter`.
#[derive(Property)]
#[non_exhaustive]
pub struct NumberFilter {
    /// `LowerInclusive`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-numberfilter.html#cfn-inspectorv2-filter-numberfilter-lowerinclusive)
    #[formwork(name = "LowerInclusive")]
    pub lower_inclusive: Prop<f64>,
    /// `UpperInclusive`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-numberfilter.html#cfn-inspectorv2-filter-numberfilter-upperinclusive)
    #[formwork(name = "UpperInclusive")]
    pub upper_inclusive: Prop<f64>,
}

/// An object within `AWS::InspectorV2::Filter`.
#[derive(Property)]
#[non_exhaustive]
pub struct PackageFilter {
    /// `Architecture`: `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-packagefilter.html#cfn-inspectorv2-filter-packagefilter-architecture)
    #[formwork(name = "Architecture")]
    pub architecture: Prop<StringFilter>,
    /// `Epoch`: `NumberFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-packagefilter.html#cfn-inspectorv2-filter-packagefilter-epoch)
    #[formwork(name = "Epoch")]
    pub epoch: Prop<NumberFilter>,
    /// `FilePath`: `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-packagefilter.html#cfn-inspectorv2-filter-packagefilter-filepath)
    #[formwork(name = "FilePath")]
    pub file_path: Prop<StringFilter>,
    /// `Name`: `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-packagefilter.html#cfn-inspectorv2-filter-packagefilter-name)
    #[formwork(name = "Name")]
    pub name: Prop<StringFilter>,
    /// `PurlQualifier`: `PurlQualifierFilter`.
    #[formwork(name = "PurlQualifier")]
    pub purl_qualifier: Prop<PurlQualifierFilter>,
    /// `Release`: `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-packagefilter.html#cfn-inspectorv2-filter-packagefilter-release)
    #[formwork(name = "Release")]
    pub release: Prop<StringFilter>,
    /// `RuntimeReachability`: `RuntimeReachabilityFilter`.
    #[formwork(name = "RuntimeReachability")]
    pub runtime_reachability: Prop<RuntimeReachabilityFilter>,
    /// `RuntimeReachabilityReason`: `RuntimeReachabilityReasonFilter`.
    #[formwork(name = "RuntimeReachabilityReason")]
    pub runtime_reachability_reason: Prop<RuntimeReachabilityReasonFilter>,
    /// `SourceLambdaLayerArn`: `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-packagefilter.html#cfn-inspectorv2-filter-packagefilter-sourcelambdalayerarn)
    #[formwork(name = "SourceLambdaLayerArn")]
    pub source_lambda_layer_arn: Prop<StringFilter>,
    /// `SourceLayerHash`: `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-packagefilter.html#cfn-inspectorv2-filter-packagefilter-sourcelayerhash)
    #[formwork(name = "SourceLayerHash")]
    pub source_layer_hash: Prop<StringFilter>,
    /// `Version`: `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-packagefilter.html#cfn-inspectorv2-filter-packagefilter-version)
    #[formwork(name = "Version")]
    pub version: Prop<StringFilter>,
}

/// An object within `AWS::InspectorV2::Filter`.
#[derive(Property)]
#[non_exhaustive]
pub struct PortRangeFilter {
    /// `BeginInclusive`: an integer, 0 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-portrangefilter.html#cfn-inspectorv2-filter-portrangefilter-begininclusive)
    #[formwork(name = "BeginInclusive", min = 0, max = 65535)]
    pub begin_inclusive: Prop<i64>,
    /// `EndInclusive`: an integer, 0 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-portrangefilter.html#cfn-inspectorv2-filter-portrangefilter-endinclusive)
    #[formwork(name = "EndInclusive", min = 0, max = 65535)]
    pub end_inclusive: Prop<i64>,
}

/// An object within `AWS::InspectorV2::Filter`.
#[derive(Property)]
#[non_exhaustive]
pub struct PurlQualifierFilter {
    /// `Comparison`, required: `MapComparison`. Variants: `Equals`.
    #[formwork(name = "Comparison", required)]
    pub comparison: Prop<MapComparison>,
    /// `Key`, required: `PurlQualifierKey`. Variants: `Arch`, `Collector`, `DevDependency`, `Distro`, `Epoch`, `GoToolchain`, `Hardened`, `Private`, `RustToolchain`, `Scope`, `SkipChromiumDownload`, `Source` and 4 more.
    #[formwork(name = "Key", required)]
    pub key: Prop<PurlQualifierKey>,
    /// `Value`: text, at most 256 characters.
    #[formwork(name = "Value", max_length = 256)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::InspectorV2::Filter`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PurlQualifierKey {
    /// `arch`
    #[formwork(name = "arch")]
    Arch,
    /// `collector`
    #[formwork(name = "collector")]
    Collector,
    /// `dev_dependency`
    #[formwork(name = "dev_dependency")]
    DevDependency,
    /// `distro`
    #[formwork(name = "distro")]
    Distro,
    /// `epoch`
    #[formwork(name = "epoch")]
    Epoch,
    /// `go_toolchain`
    #[formwork(name = "go_toolchain")]
    GoToolchain,
    /// `hardened`
    #[formwork(name = "hardened")]
    Hardened,
    /// `private`
    #[formwork(name = "private")]
    Private,
    /// `rust_toolchain`
    #[formwork(name = "rust_toolchain")]
    RustToolchain,
    /// `scope`
    #[formwork(name = "scope")]
    Scope,
    /// `skip_chromium_download`
    #[formwork(name = "skip_chromium_download")]
    SkipChromiumDownload,
    /// `source`
    #[formwork(name = "source")]
    Source,
    /// `stream`
    #[formwork(name = "stream")]
    Stream,
    /// `transitive_dependency`
    #[formwork(name = "transitive_dependency")]
    TransitiveDependency,
    /// `unresolved`
    #[formwork(name = "unresolved")]
    Unresolved,
    /// `vendor`
    #[formwork(name = "vendor")]
    Vendor,
}

/// The listed values of some text within `AWS::InspectorV2::Filter`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuntimeReachability {
    /// `REACHABLE`
    #[formwork(name = "REACHABLE")]
    Reachable,
    /// `NOT_REACHABLE`
    #[formwork(name = "NOT_REACHABLE")]
    NotReachable,
    /// `UNKNOWN`
    #[formwork(name = "UNKNOWN")]
    Unknown,
}

/// The listed values of some text within `AWS::InspectorV2::Filter`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuntimeReachabilityComparison {
    /// `EQUALS`
    #[formwork(name = "EQUALS")]
    Equals,
    /// `NOT_EQUALS`
    #[formwork(name = "NOT_EQUALS")]
    NotEquals,
}

/// An object within `AWS::InspectorV2::Filter`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuntimeReachabilityFilter {
    /// `Comparison`, required: `RuntimeReachabilityComparison`. Variants: `Equals`, `NotEquals`.
    #[formwork(name = "Comparison", required)]
    pub comparison: Prop<RuntimeReachabilityComparison>,
    /// `Value`, required: `RuntimeReachability`. Variants: `Reachable`, `NotReachable`, `Unknown`.
    #[formwork(name = "Value", required)]
    pub value: Prop<RuntimeReachability>,
}

/// The listed values of some text within `AWS::InspectorV2::Filter`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuntimeReachabilityReason {
    /// `PACKAGE_IN_DOCKERFILE_WORKLOAD_PATH`
    #[formwork(name = "PACKAGE_IN_DOCKERFILE_WORKLOAD_PATH")]
    PackageInDockerfileWorkloadPath,
    /// `PACKAGE_NOT_IN_DOCKERFILE_WORKLOAD_PATH`
    #[formwork(name = "PACKAGE_NOT_IN_DOCKERFILE_WORKLOAD_PATH")]
    PackageNotInDockerfileWorkloadPath,
    /// `PROCESS_OBSERVED_IN_EC2_RUNTIME`
    #[formwork(name = "PROCESS_OBSERVED_IN_EC2_RUNTIME")]
    ProcessObservedInEc2Runtime,
    /// `PROCESS_NOT_OBSERVED_IN_EC2_RUNTIME`
    #[formwork(name = "PROCESS_NOT_OBSERVED_IN_EC2_RUNTIME")]
    ProcessNotObservedInEc2Runtime,
}

/// An object within `AWS::InspectorV2::Filter`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuntimeReachabilityReasonFilter {
    /// `Comparison`, required: `RuntimeReachabilityComparison`. Variants: `Equals`, `NotEquals`.
    #[formwork(name = "Comparison", required)]
    pub comparison: Prop<RuntimeReachabilityComparison>,
    /// `Value`, required: `RuntimeReachabilityReason`. Variants: `PackageInDockerfileWorkloadPath`, `PackageNotInDockerfileWorkloadPath`, `ProcessObservedInEc2Runtime`, `ProcessNotObservedInEc2Runtime`.
    #[formwork(name = "Value", required)]
    pub value: Prop<RuntimeReachabilityReason>,
}

/// The listed values of some text within `AWS::InspectorV2::Filter`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StringComparison {
    /// `EQUALS`
    #[formwork(name = "EQUALS")]
    Equals,
    /// `PREFIX`
    #[formwork(name = "PREFIX")]
    Prefix,
    /// `NOT_EQUALS`
    #[formwork(name = "NOT_EQUALS")]
    NotEquals,
}

/// An object within `AWS::InspectorV2::Filter`.
#[derive(Property)]
#[non_exhaustive]
pub struct StringFilter {
    /// `Comparison`, required: `StringComparison`. Variants: `Equals`, `Prefix`, `NotEquals`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-stringfilter.html#cfn-inspectorv2-filter-stringfilter-comparison)
    #[formwork(name = "Comparison", required)]
    pub comparison: Prop<StringComparison>,
    /// `Value`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-filter-stringfilter.html#cfn-inspectorv2-filter-stringfilter-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 1024)]
    pub value: Prop<String>,
}
