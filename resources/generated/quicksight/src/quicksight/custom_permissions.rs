// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::CustomPermissions` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::action_connector::Tag;
pub use super::action_connector::TagBuilder;

/// `AWS::QuickSight::CustomPermissions`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-custompermissions.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::CustomPermissions")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("AwsAccountId", "CustomPermissionsName"),
    physical_name("AwsAccountId", "CustomPermissionsName"),
    create_only("AwsAccountId", "CustomPermissionsName"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-northwest-1", "mx-central-1", "us-west-1",
    ),
    read_permissions("quicksight:DescribeCustomPermissions", "quicksight:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct CustomPermissions {
    /// `AwsAccountId`, required: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-custompermissions.html#cfn-quicksight-custompermissions-awsaccountid)
    #[formwork(name = "AwsAccountId", required, min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub aws_account_id: Prop<accepts::AccountId>,
    /// `Capabilities`: `Capabilities`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-custompermissions.html#cfn-quicksight-custompermissions-capabilities)
    #[formwork(name = "Capabilities")]
    pub capabilities: Prop<Capabilities>,
    /// `CustomPermissionsName`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9+=,.@_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-custompermissions.html#cfn-quicksight-custompermissions-custompermissionsname)
    #[formwork(
        name = "CustomPermissionsName", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9+=,.@_-]+$",
    )]
    pub custom_permissions_name: Prop<String>,
    /// `Tags`: a list, 1 to 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-custompermissions.html#cfn-quicksight-custompermissions-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::QuickSight::CustomPermissions`.
#[derive(Property)]
#[non_exhaustive]
pub struct Capabilities {
    /// `AccessAppsNativeDataStore`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-accessappsnativedatastore)
    #[formwork(name = "AccessAppsNativeDataStore")]
    pub access_apps_native_data_store: Prop<CapabilityState>,
    /// `Action`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-action)
    #[formwork(name = "Action")]
    pub action: Prop<CapabilityState>,
    /// `AddOrRunAnomalyDetectionForAnalyses`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-addorrunanomalydetectionforanalyses)
    #[formwork(name = "AddOrRunAnomalyDetectionForAnalyses")]
    pub add_or_run_anomaly_detection_for_analyses: Prop<CapabilityState>,
    /// `AdobeAnalyticsDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-adobeanalyticsdatasource)
    #[formwork(name = "AdobeAnalyticsDataSource")]
    pub adobe_analytics_data_source: Prop<CapabilityState>,
    /// `AmazonBedrockARSAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-amazonbedrockarsaction)
    #[formwork(name = "AmazonBedrockARSAction")]
    pub amazon_bedrock_ars_action: Prop<CapabilityState>,
    /// `AmazonBedrockFSAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-amazonbedrockfsaction)
    #[formwork(name = "AmazonBedrockFSAction")]
    pub amazon_bedrock_fs_action: Prop<CapabilityState>,
    /// `AmazonBedrockKRSAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-amazonbedrockkrsaction)
    #[formwork(name = "AmazonBedrockKRSAction")]
    pub amazon_bedrock_krs_action: Prop<CapabilityState>,
    /// `AmazonSThreeAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-amazonsthreeaction)
    #[formwork(name = "AmazonSThreeAction")]
    pub amazon_s_three_action: Prop<CapabilityState>,
    /// `Analysis`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-analysis)
    #[formwork(name = "Analysis")]
    pub analysis: Prop<CapabilityState>,
    /// `ApproveFlowShareRequests`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-approveflowsharerequests)
    #[formwork(name = "ApproveFlowShareRequests")]
    pub approve_flow_share_requests: Prop<CapabilityState>,
    /// `Apps`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-apps)
    #[formwork(name = "Apps")]
    pub apps: Prop<CapabilityState>,
    /// `AsanaAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-asanaaction)
    #[formwork(name = "AsanaAction")]
    pub asana_action: Prop<CapabilityState>,
    /// `AthenaDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-athenadatasource)
    #[formwork(name = "AthenaDataSource")]
    pub athena_data_source: Prop<CapabilityState>,
    /// `AuroraDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-auroradatasource)
    #[formwork(name = "AuroraDataSource")]
    pub aurora_data_source: Prop<CapabilityState>,
    /// `Automate`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-automate)
    #[formwork(name = "Automate")]
    pub automate: Prop<CapabilityState>,
    /// `BambooHRAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-bamboohraction)
    #[formwork(name = "BambooHRAction")]
    pub bamboo_hr_action: Prop<CapabilityState>,
    /// `BedrockManagedKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-bedrockmanagedknowledgebase)
    #[formwork(name = "BedrockManagedKnowledgeBase")]
    pub bedrock_managed_knowledge_base: Prop<CapabilityState>,
    /// `BoxAgentAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-boxagentaction)
    #[formwork(name = "BoxAgentAction")]
    pub box_agent_action: Prop<CapabilityState>,
    /// `BoxKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-boxknowledgebase)
    #[formwork(name = "BoxKnowledgeBase")]
    pub box_knowledge_base: Prop<CapabilityState>,
    /// `BuildCalculatedFieldWithQ`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-buildcalculatedfieldwithq)
    #[formwork(name = "BuildCalculatedFieldWithQ")]
    pub build_calculated_field_with_q: Prop<CapabilityState>,
    /// `CanvaAgentAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-canvaagentaction)
    #[formwork(name = "CanvaAgentAction")]
    pub canva_agent_action: Prop<CapabilityState>,
    /// `ChatAgent`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-chatagent)
    #[formwork(name = "ChatAgent")]
    pub chat_agent: Prop<CapabilityState>,
    /// `ComprehendAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-comprehendaction)
    #[formwork(name = "ComprehendAction")]
    pub comprehend_action: Prop<CapabilityState>,
    /// `ComprehendMedicalAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-comprehendmedicalaction)
    #[formwork(name = "ComprehendMedicalAction")]
    pub comprehend_medical_action: Prop<CapabilityState>,
    /// `ConfluenceAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-confluenceaction)
    #[formwork(name = "ConfluenceAction")]
    pub confluence_action: Prop<CapabilityState>,
    /// `ConfluenceKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-confluenceknowledgebase)
    #[formwork(name = "ConfluenceKnowledgeBase")]
    pub confluence_knowledge_base: Prop<CapabilityState>,
    /// `CreateAdobeAnalyticsDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createadobeanalyticsdatasource)
    #[formwork(name = "CreateAdobeAnalyticsDataSource")]
    pub create_adobe_analytics_data_source: Prop<CapabilityState>,
    /// `CreateAndUpdateAmazonBedrockARSAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdateamazonbedrockarsaction)
    #[formwork(name = "CreateAndUpdateAmazonBedrockARSAction")]
    pub create_and_update_amazon_bedrock_ars_action: Prop<CapabilityState>,
    /// `CreateAndUpdateAmazonBedrockFSAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdateamazonbedrockfsaction)
    #[formwork(name = "CreateAndUpdateAmazonBedrockFSAction")]
    pub create_and_update_amazon_bedrock_fs_action: Prop<CapabilityState>,
    /// `CreateAndUpdateAmazonBedrockKRSAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdateamazonbedrockkrsaction)
    #[formwork(name = "CreateAndUpdateAmazonBedrockKRSAction")]
    pub create_and_update_amazon_bedrock_krs_action: Prop<CapabilityState>,
    /// `CreateAndUpdateAmazonSThreeAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdateamazonsthreeaction)
    #[formwork(name = "CreateAndUpdateAmazonSThreeAction")]
    pub create_and_update_amazon_s_three_action: Prop<CapabilityState>,
    /// `CreateAndUpdateApps`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdateapps)
    #[formwork(name = "CreateAndUpdateApps")]
    pub create_and_update_apps: Prop<CapabilityState>,
    /// `CreateAndUpdateAsanaAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdateasanaaction)
    #[formwork(name = "CreateAndUpdateAsanaAction")]
    pub create_and_update_asana_action: Prop<CapabilityState>,
    /// `CreateAndUpdateBambooHRAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatebamboohraction)
    #[formwork(name = "CreateAndUpdateBambooHRAction")]
    pub create_and_update_bamboo_hr_action: Prop<CapabilityState>,
    /// `CreateAndUpdateBedrockManagedKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatebedrockmanagedknowledgebase)
    #[formwork(name = "CreateAndUpdateBedrockManagedKnowledgeBase")]
    pub create_and_update_bedrock_managed_knowledge_base: Prop<CapabilityState>,
    /// `CreateAndUpdateBoxAgentAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdateboxagentaction)
    #[formwork(name = "CreateAndUpdateBoxAgentAction")]
    pub create_and_update_box_agent_action: Prop<CapabilityState>,
    /// `CreateAndUpdateBoxKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdateboxknowledgebase)
    #[formwork(name = "CreateAndUpdateBoxKnowledgeBase")]
    pub create_and_update_box_knowledge_base: Prop<CapabilityState>,
    /// `CreateAndUpdateCanvaAgentAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatecanvaagentaction)
    #[formwork(name = "CreateAndUpdateCanvaAgentAction")]
    pub create_and_update_canva_agent_action: Prop<CapabilityState>,
    /// `CreateAndUpdateComprehendAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatecomprehendaction)
    #[formwork(name = "CreateAndUpdateComprehendAction")]
    pub create_and_update_comprehend_action: Prop<CapabilityState>,
    /// `CreateAndUpdateComprehendMedicalAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatecomprehendmedicalaction)
    #[formwork(name = "CreateAndUpdateComprehendMedicalAction")]
    pub create_and_update_comprehend_medical_action: Prop<CapabilityState>,
    /// `CreateAndUpdateConfluenceAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdateconfluenceaction)
    #[formwork(name = "CreateAndUpdateConfluenceAction")]
    pub create_and_update_confluence_action: Prop<CapabilityState>,
    /// `CreateAndUpdateConfluenceKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdateconfluenceknowledgebase)
    #[formwork(name = "CreateAndUpdateConfluenceKnowledgeBase")]
    pub create_and_update_confluence_knowledge_base: Prop<CapabilityState>,
    /// `CreateAndUpdateDashboardEmailReports`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatedashboardemailreports)
    #[formwork(name = "CreateAndUpdateDashboardEmailReports")]
    pub create_and_update_dashboard_email_reports: Prop<CapabilityState>,
    /// `CreateAndUpdateDataSources`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatedatasources)
    #[formwork(name = "CreateAndUpdateDataSources")]
    pub create_and_update_data_sources: Prop<CapabilityState>,
    /// `CreateAndUpdateDatasets`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatedatasets)
    #[formwork(name = "CreateAndUpdateDatasets")]
    pub create_and_update_datasets: Prop<CapabilityState>,
    /// `CreateAndUpdateFactSetAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatefactsetaction)
    #[formwork(name = "CreateAndUpdateFactSetAction")]
    pub create_and_update_fact_set_action: Prop<CapabilityState>,
    /// `CreateAndUpdateGenericHTTPAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdategenerichttpaction)
    #[formwork(name = "CreateAndUpdateGenericHTTPAction")]
    pub create_and_update_generic_http_action: Prop<CapabilityState>,
    /// `CreateAndUpdateGithubAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdategithubaction)
    #[formwork(name = "CreateAndUpdateGithubAction")]
    pub create_and_update_github_action: Prop<CapabilityState>,
    /// `CreateAndUpdateGoogleCalendarAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdategooglecalendaraction)
    #[formwork(name = "CreateAndUpdateGoogleCalendarAction")]
    pub create_and_update_google_calendar_action: Prop<CapabilityState>,
    /// `CreateAndUpdateGoogleDriveKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdategoogledriveknowledgebase)
    #[formwork(name = "CreateAndUpdateGoogleDriveKnowledgeBase")]
    pub create_and_update_google_drive_knowledge_base: Prop<CapabilityState>,
    /// `CreateAndUpdateHubspotAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatehubspotaction)
    #[formwork(name = "CreateAndUpdateHubspotAction")]
    pub create_and_update_hubspot_action: Prop<CapabilityState>,
    /// `CreateAndUpdateHuggingFaceAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatehuggingfaceaction)
    #[formwork(name = "CreateAndUpdateHuggingFaceAction")]
    pub create_and_update_hugging_face_action: Prop<CapabilityState>,
    /// `CreateAndUpdateIDCKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdateidcknowledgebase)
    #[formwork(name = "CreateAndUpdateIDCKnowledgeBase")]
    pub create_and_update_idc_knowledge_base: Prop<CapabilityState>,
    /// `CreateAndUpdateIntercomAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdateintercomaction)
    #[formwork(name = "CreateAndUpdateIntercomAction")]
    pub create_and_update_intercom_action: Prop<CapabilityState>,
    /// `CreateAndUpdateJiraAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatejiraaction)
    #[formwork(name = "CreateAndUpdateJiraAction")]
    pub create_and_update_jira_action: Prop<CapabilityState>,
    /// `CreateAndUpdateKnowledgeBases`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdateknowledgebases)
    #[formwork(name = "CreateAndUpdateKnowledgeBases")]
    pub create_and_update_knowledge_bases: Prop<CapabilityState>,
    /// `CreateAndUpdateLinearAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatelinearaction)
    #[formwork(name = "CreateAndUpdateLinearAction")]
    pub create_and_update_linear_action: Prop<CapabilityState>,
    /// `CreateAndUpdateMCPAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatemcpaction)
    #[formwork(name = "CreateAndUpdateMCPAction")]
    pub create_and_update_mcp_action: Prop<CapabilityState>,
    /// `CreateAndUpdateMSExchangeAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatemsexchangeaction)
    #[formwork(name = "CreateAndUpdateMSExchangeAction")]
    pub create_and_update_ms_exchange_action: Prop<CapabilityState>,
    /// `CreateAndUpdateMSTeamsAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatemsteamsaction)
    #[formwork(name = "CreateAndUpdateMSTeamsAction")]
    pub create_and_update_ms_teams_action: Prop<CapabilityState>,
    /// `CreateAndUpdateMondayAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatemondayaction)
    #[formwork(name = "CreateAndUpdateMondayAction")]
    pub create_and_update_monday_action: Prop<CapabilityState>,
    /// `CreateAndUpdateNewRelicAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatenewrelicaction)
    #[formwork(name = "CreateAndUpdateNewRelicAction")]
    pub create_and_update_new_relic_action: Prop<CapabilityState>,
    /// `CreateAndUpdateNotionAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatenotionaction)
    #[formwork(name = "CreateAndUpdateNotionAction")]
    pub create_and_update_notion_action: Prop<CapabilityState>,
    /// `CreateAndUpdateOneDriveAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdateonedriveaction)
    #[formwork(name = "CreateAndUpdateOneDriveAction")]
    pub create_and_update_one_drive_action: Prop<CapabilityState>,
    /// `CreateAndUpdateOneDriveKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdateonedriveknowledgebase)
    #[formwork(name = "CreateAndUpdateOneDriveKnowledgeBase")]
    pub create_and_update_one_drive_knowledge_base: Prop<CapabilityState>,
    /// `CreateAndUpdateOpenAPIAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdateopenapiaction)
    #[formwork(name = "CreateAndUpdateOpenAPIAction")]
    pub create_and_update_open_api_action: Prop<CapabilityState>,
    /// `CreateAndUpdatePagerDutyAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatepagerdutyaction)
    #[formwork(name = "CreateAndUpdatePagerDutyAction")]
    pub create_and_update_pager_duty_action: Prop<CapabilityState>,
    /// `CreateAndUpdateQBusinessKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdateqbusinessknowledgebase)
    #[formwork(name = "CreateAndUpdateQBusinessKnowledgeBase")]
    pub create_and_update_q_business_knowledge_base: Prop<CapabilityState>,
    /// `CreateAndUpdateS3KnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdates3knowledgebase)
    #[formwork(name = "CreateAndUpdateS3KnowledgeBase")]
    pub create_and_update_s3_knowledge_base: Prop<CapabilityState>,
    /// `CreateAndUpdateSAPBillOfMaterialAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatesapbillofmaterialaction)
    #[formwork(name = "CreateAndUpdateSAPBillOfMaterialAction")]
    pub create_and_update_sap_bill_of_material_action: Prop<CapabilityState>,
    /// `CreateAndUpdateSAPBusinessPartnerAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatesapbusinesspartneraction)
    #[formwork(name = "CreateAndUpdateSAPBusinessPartnerAction")]
    pub create_and_update_sap_business_partner_action: Prop<CapabilityState>,
    /// `CreateAndUpdateSAPMaterialStockAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatesapmaterialstockaction)
    #[formwork(name = "CreateAndUpdateSAPMaterialStockAction")]
    pub create_and_update_sap_material_stock_action: Prop<CapabilityState>,
    /// `CreateAndUpdateSAPPhysicalInventoryAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatesapphysicalinventoryaction)
    #[formwork(name = "CreateAndUpdateSAPPhysicalInventoryAction")]
    pub create_and_update_sap_physical_inventory_action: Prop<CapabilityState>,
    /// `CreateAndUpdateSAPProductMasterDataAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatesapproductmasterdataaction)
    #[formwork(name = "CreateAndUpdateSAPProductMasterDataAction")]
    pub create_and_update_sap_product_master_data_action: Prop<CapabilityState>,
    /// `CreateAndUpdateSalesforceAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatesalesforceaction)
    #[formwork(name = "CreateAndUpdateSalesforceAction")]
    pub create_and_update_salesforce_action: Prop<CapabilityState>,
    /// `CreateAndUpdateSandPGMIAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatesandpgmiaction)
    #[formwork(name = "CreateAndUpdateSandPGMIAction")]
    pub create_and_update_sand_pgmi_action: Prop<CapabilityState>,
    /// `CreateAndUpdateSandPGlobalEnergyAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatesandpglobalenergyaction)
    #[formwork(name = "CreateAndUpdateSandPGlobalEnergyAction")]
    pub create_and_update_sand_p_global_energy_action: Prop<CapabilityState>,
    /// `CreateAndUpdateServiceNowAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdateservicenowaction)
    #[formwork(name = "CreateAndUpdateServiceNowAction")]
    pub create_and_update_service_now_action: Prop<CapabilityState>,
    /// `CreateAndUpdateSharePointAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatesharepointaction)
    #[formwork(name = "CreateAndUpdateSharePointAction")]
    pub create_and_update_share_point_action: Prop<CapabilityState>,
    /// `CreateAndUpdateSharePointKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatesharepointknowledgebase)
    #[formwork(name = "CreateAndUpdateSharePointKnowledgeBase")]
    pub create_and_update_share_point_knowledge_base: Prop<CapabilityState>,
    /// `CreateAndUpdateSlackAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdateslackaction)
    #[formwork(name = "CreateAndUpdateSlackAction")]
    pub create_and_update_slack_action: Prop<CapabilityState>,
    /// `CreateAndUpdateSmartsheetAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatesmartsheetaction)
    #[formwork(name = "CreateAndUpdateSmartsheetAction")]
    pub create_and_update_smartsheet_action: Prop<CapabilityState>,
    /// `CreateAndUpdateTextractAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatetextractaction)
    #[formwork(name = "CreateAndUpdateTextractAction")]
    pub create_and_update_textract_action: Prop<CapabilityState>,
    /// `CreateAndUpdateThemes`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatethemes)
    #[formwork(name = "CreateAndUpdateThemes")]
    pub create_and_update_themes: Prop<CapabilityState>,
    /// `CreateAndUpdateThresholdAlerts`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatethresholdalerts)
    #[formwork(name = "CreateAndUpdateThresholdAlerts")]
    pub create_and_update_threshold_alerts: Prop<CapabilityState>,
    /// `CreateAndUpdateWebCrawlerKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatewebcrawlerknowledgebase)
    #[formwork(name = "CreateAndUpdateWebCrawlerKnowledgeBase")]
    pub create_and_update_web_crawler_knowledge_base: Prop<CapabilityState>,
    /// `CreateAndUpdateZendeskAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createandupdatezendeskaction)
    #[formwork(name = "CreateAndUpdateZendeskAction")]
    pub create_and_update_zendesk_action: Prop<CapabilityState>,
    /// `CreateAthenaDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createathenadatasource)
    #[formwork(name = "CreateAthenaDataSource")]
    pub create_athena_data_source: Prop<CapabilityState>,
    /// `CreateAuroraDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createauroradatasource)
    #[formwork(name = "CreateAuroraDataSource")]
    pub create_aurora_data_source: Prop<CapabilityState>,
    /// `CreateChatAgents`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createchatagents)
    #[formwork(name = "CreateChatAgents")]
    pub create_chat_agents: Prop<CapabilityState>,
    /// `CreateDashboardExecutiveSummaryWithQ`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createdashboardexecutivesummarywithq)
    #[formwork(name = "CreateDashboardExecutiveSummaryWithQ")]
    pub create_dashboard_executive_summary_with_q: Prop<CapabilityState>,
    /// `CreateDatabricksDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createdatabricksdatasource)
    #[formwork(name = "CreateDatabricksDataSource")]
    pub create_databricks_data_source: Prop<CapabilityState>,
    /// `CreateDb2DataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createdb2datasource)
    #[formwork(name = "CreateDb2DataSource")]
    pub create_db2_data_source: Prop<CapabilityState>,
    /// `CreateDenodoDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createdenododatasource)
    #[formwork(name = "CreateDenodoDataSource")]
    pub create_denodo_data_source: Prop<CapabilityState>,
    /// `CreateDocumentDbDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createdocumentdbdatasource)
    #[formwork(name = "CreateDocumentDbDataSource")]
    pub create_document_db_data_source: Prop<CapabilityState>,
    /// `CreateDremioDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createdremiodatasource)
    #[formwork(name = "CreateDremioDataSource")]
    pub create_dremio_data_source: Prop<CapabilityState>,
    /// `CreateDynamoDbDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createdynamodbdatasource)
    #[formwork(name = "CreateDynamoDbDataSource")]
    pub create_dynamo_db_data_source: Prop<CapabilityState>,
    /// `CreateExasolDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createexasoldatasource)
    #[formwork(name = "CreateExasolDataSource")]
    pub create_exasol_data_source: Prop<CapabilityState>,
    /// `CreateFileDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createfiledatasource)
    #[formwork(name = "CreateFileDataSource")]
    pub create_file_data_source: Prop<CapabilityState>,
    /// `CreateGitHubDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-creategithubdatasource)
    #[formwork(name = "CreateGitHubDataSource")]
    pub create_git_hub_data_source: Prop<CapabilityState>,
    /// `CreateGoogleAnalyticsDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-creategoogleanalyticsdatasource)
    #[formwork(name = "CreateGoogleAnalyticsDataSource")]
    pub create_google_analytics_data_source: Prop<CapabilityState>,
    /// `CreateGoogleBigQueryDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-creategooglebigquerydatasource)
    #[formwork(name = "CreateGoogleBigQueryDataSource")]
    pub create_google_big_query_data_source: Prop<CapabilityState>,
    /// `CreateGoogleSheetsDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-creategooglesheetsdatasource)
    #[formwork(name = "CreateGoogleSheetsDataSource")]
    pub create_google_sheets_data_source: Prop<CapabilityState>,
    /// `CreateImpalaDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createimpaladatasource)
    #[formwork(name = "CreateImpalaDataSource")]
    pub create_impala_data_source: Prop<CapabilityState>,
    /// `CreateJiraDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createjiradatasource)
    #[formwork(name = "CreateJiraDataSource")]
    pub create_jira_data_source: Prop<CapabilityState>,
    /// `CreateMariaDbDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createmariadbdatasource)
    #[formwork(name = "CreateMariaDbDataSource")]
    pub create_maria_db_data_source: Prop<CapabilityState>,
    /// `CreateMongoAtlasDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createmongoatlasdatasource)
    #[formwork(name = "CreateMongoAtlasDataSource")]
    pub create_mongo_atlas_data_source: Prop<CapabilityState>,
    /// `CreateMongoDbDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createmongodbdatasource)
    #[formwork(name = "CreateMongoDbDataSource")]
    pub create_mongo_db_data_source: Prop<CapabilityState>,
    /// `CreateMySqlDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createmysqldatasource)
    #[formwork(name = "CreateMySqlDataSource")]
    pub create_my_sql_data_source: Prop<CapabilityState>,
    /// `CreateOpenSearchDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createopensearchdatasource)
    #[formwork(name = "CreateOpenSearchDataSource")]
    pub create_open_search_data_source: Prop<CapabilityState>,
    /// `CreateOracleDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createoracledatasource)
    #[formwork(name = "CreateOracleDataSource")]
    pub create_oracle_data_source: Prop<CapabilityState>,
    /// `CreatePayPalDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createpaypaldatasource)
    #[formwork(name = "CreatePayPalDataSource")]
    pub create_pay_pal_data_source: Prop<CapabilityState>,
    /// `CreatePostgreSqlDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createpostgresqldatasource)
    #[formwork(name = "CreatePostgreSqlDataSource")]
    pub create_postgre_sql_data_source: Prop<CapabilityState>,
    /// `CreatePrestoDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createprestodatasource)
    #[formwork(name = "CreatePrestoDataSource")]
    pub create_presto_data_source: Prop<CapabilityState>,
    /// `CreateRadiantDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createradiantdatasource)
    #[formwork(name = "CreateRadiantDataSource")]
    pub create_radiant_data_source: Prop<CapabilityState>,
    /// `CreateRdsDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createrdsdatasource)
    #[formwork(name = "CreateRdsDataSource")]
    pub create_rds_data_source: Prop<CapabilityState>,
    /// `CreateRedshiftAutoDiscoveredDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createredshiftautodiscovereddatasource)
    #[formwork(name = "CreateRedshiftAutoDiscoveredDataSource")]
    pub create_redshift_auto_discovered_data_source: Prop<CapabilityState>,
    /// `CreateRedshiftManualDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createredshiftmanualdatasource)
    #[formwork(name = "CreateRedshiftManualDataSource")]
    pub create_redshift_manual_data_source: Prop<CapabilityState>,
    /// `CreateS3AnalyticsDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-creates3analyticsdatasource)
    #[formwork(name = "CreateS3AnalyticsDataSource")]
    pub create_s3_analytics_data_source: Prop<CapabilityState>,
    /// `CreateS3DataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-creates3datasource)
    #[formwork(name = "CreateS3DataSource")]
    pub create_s3_data_source: Prop<CapabilityState>,
    /// `CreateS3TablesDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-creates3tablesdatasource)
    #[formwork(name = "CreateS3TablesDataSource")]
    pub create_s3_tables_data_source: Prop<CapabilityState>,
    /// `CreateSPICEDataset`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createspicedataset)
    #[formwork(name = "CreateSPICEDataset")]
    pub create_spice_dataset: Prop<CapabilityState>,
    /// `CreateSalesforceDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createsalesforcedatasource)
    #[formwork(name = "CreateSalesforceDataSource")]
    pub create_salesforce_data_source: Prop<CapabilityState>,
    /// `CreateSapHanaDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createsaphanadatasource)
    #[formwork(name = "CreateSapHanaDataSource")]
    pub create_sap_hana_data_source: Prop<CapabilityState>,
    /// `CreateServiceNowDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createservicenowdatasource)
    #[formwork(name = "CreateServiceNowDataSource")]
    pub create_service_now_data_source: Prop<CapabilityState>,
    /// `CreateSharedFolders`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createsharedfolders)
    #[formwork(name = "CreateSharedFolders")]
    pub create_shared_folders: Prop<CapabilityState>,
    /// `CreateSnowflakeDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createsnowflakedatasource)
    #[formwork(name = "CreateSnowflakeDataSource")]
    pub create_snowflake_data_source: Prop<CapabilityState>,
    /// `CreateSpaces`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createspaces)
    #[formwork(name = "CreateSpaces")]
    pub create_spaces: Prop<CapabilityState>,
    /// `CreateSparkDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createsparkdatasource)
    #[formwork(name = "CreateSparkDataSource")]
    pub create_spark_data_source: Prop<CapabilityState>,
    /// `CreateSqlServerDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createsqlserverdatasource)
    #[formwork(name = "CreateSqlServerDataSource")]
    pub create_sql_server_data_source: Prop<CapabilityState>,
    /// `CreateSquareDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createsquaredatasource)
    #[formwork(name = "CreateSquareDataSource")]
    pub create_square_data_source: Prop<CapabilityState>,
    /// `CreateStarburstDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createstarburstdatasource)
    #[formwork(name = "CreateStarburstDataSource")]
    pub create_starburst_data_source: Prop<CapabilityState>,
    /// `CreateTeradataDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createteradatadatasource)
    #[formwork(name = "CreateTeradataDataSource")]
    pub create_teradata_data_source: Prop<CapabilityState>,
    /// `CreateTimestreamDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createtimestreamdatasource)
    #[formwork(name = "CreateTimestreamDataSource")]
    pub create_timestream_data_source: Prop<CapabilityState>,
    /// `CreateTrinoDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createtrinodatasource)
    #[formwork(name = "CreateTrinoDataSource")]
    pub create_trino_data_source: Prop<CapabilityState>,
    /// `CreateTwitterDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-createtwitterdatasource)
    #[formwork(name = "CreateTwitterDataSource")]
    pub create_twitter_data_source: Prop<CapabilityState>,
    /// `Dashboard`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-dashboard)
    #[formwork(name = "Dashboard")]
    pub dashboard: Prop<CapabilityState>,
    /// `DatabricksDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-databricksdatasource)
    #[formwork(name = "DatabricksDataSource")]
    pub databricks_data_source: Prop<CapabilityState>,
    /// `Db2DataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-db2datasource)
    #[formwork(name = "Db2DataSource")]
    pub db2_data_source: Prop<CapabilityState>,
    /// `DenodoDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-denododatasource)
    #[formwork(name = "DenodoDataSource")]
    pub denodo_data_source: Prop<CapabilityState>,
    /// `DocumentDbDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-documentdbdatasource)
    #[formwork(name = "DocumentDbDataSource")]
    pub document_db_data_source: Prop<CapabilityState>,
    /// `DremioDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-dremiodatasource)
    #[formwork(name = "DremioDataSource")]
    pub dremio_data_source: Prop<CapabilityState>,
    /// `DynamoDbDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-dynamodbdatasource)
    #[formwork(name = "DynamoDbDataSource")]
    pub dynamo_db_data_source: Prop<CapabilityState>,
    /// `EditVisualWithQ`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-editvisualwithq)
    #[formwork(name = "EditVisualWithQ")]
    pub edit_visual_with_q: Prop<CapabilityState>,
    /// `ExasolDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-exasoldatasource)
    #[formwork(name = "ExasolDataSource")]
    pub exasol_data_source: Prop<CapabilityState>,
    /// `ExportToCsv`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-exporttocsv)
    #[formwork(name = "ExportToCsv")]
    pub export_to_csv: Prop<CapabilityState>,
    /// `ExportToCsvInScheduledReports`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-exporttocsvinscheduledreports)
    #[formwork(name = "ExportToCsvInScheduledReports")]
    pub export_to_csv_in_scheduled_reports: Prop<CapabilityState>,
    /// `ExportToExcel`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-exporttoexcel)
    #[formwork(name = "ExportToExcel")]
    pub export_to_excel: Prop<CapabilityState>,
    /// `ExportToExcelInScheduledReports`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-exporttoexcelinscheduledreports)
    #[formwork(name = "ExportToExcelInScheduledReports")]
    pub export_to_excel_in_scheduled_reports: Prop<CapabilityState>,
    /// `ExportToPdf`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-exporttopdf)
    #[formwork(name = "ExportToPdf")]
    pub export_to_pdf: Prop<CapabilityState>,
    /// `ExportToPdfInScheduledReports`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-exporttopdfinscheduledreports)
    #[formwork(name = "ExportToPdfInScheduledReports")]
    pub export_to_pdf_in_scheduled_reports: Prop<CapabilityState>,
    /// `Extension`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-extension)
    #[formwork(name = "Extension")]
    pub extension: Prop<CapabilityState>,
    /// `FactSetAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-factsetaction)
    #[formwork(name = "FactSetAction")]
    pub fact_set_action: Prop<CapabilityState>,
    /// `FileDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-filedatasource)
    #[formwork(name = "FileDataSource")]
    pub file_data_source: Prop<CapabilityState>,
    /// `Flow`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-flow)
    #[formwork(name = "Flow")]
    pub flow: Prop<CapabilityState>,
    /// `GenericHTTPAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-generichttpaction)
    #[formwork(name = "GenericHTTPAction")]
    pub generic_http_action: Prop<CapabilityState>,
    /// `GitHubDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-githubdatasource)
    #[formwork(name = "GitHubDataSource")]
    pub git_hub_data_source: Prop<CapabilityState>,
    /// `GithubAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-githubaction)
    #[formwork(name = "GithubAction")]
    pub github_action: Prop<CapabilityState>,
    /// `GoogleAnalyticsDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-googleanalyticsdatasource)
    #[formwork(name = "GoogleAnalyticsDataSource")]
    pub google_analytics_data_source: Prop<CapabilityState>,
    /// `GoogleBigQueryDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-googlebigquerydatasource)
    #[formwork(name = "GoogleBigQueryDataSource")]
    pub google_big_query_data_source: Prop<CapabilityState>,
    /// `GoogleCalendarAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-googlecalendaraction)
    #[formwork(name = "GoogleCalendarAction")]
    pub google_calendar_action: Prop<CapabilityState>,
    /// `GoogleDriveKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-googledriveknowledgebase)
    #[formwork(name = "GoogleDriveKnowledgeBase")]
    pub google_drive_knowledge_base: Prop<CapabilityState>,
    /// `GoogleSheetsDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-googlesheetsdatasource)
    #[formwork(name = "GoogleSheetsDataSource")]
    pub google_sheets_data_source: Prop<CapabilityState>,
    /// `HubspotAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-hubspotaction)
    #[formwork(name = "HubspotAction")]
    pub hubspot_action: Prop<CapabilityState>,
    /// `HuggingFaceAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-huggingfaceaction)
    #[formwork(name = "HuggingFaceAction")]
    pub hugging_face_action: Prop<CapabilityState>,
    /// `IDCKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-idcknowledgebase)
    #[formwork(name = "IDCKnowledgeBase")]
    pub idc_knowledge_base: Prop<CapabilityState>,
    /// `ImpalaDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-impaladatasource)
    #[formwork(name = "ImpalaDataSource")]
    pub impala_data_source: Prop<CapabilityState>,
    /// `InboundEmailTrigger`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-inboundemailtrigger)
    #[formwork(name = "InboundEmailTrigger")]
    pub inbound_email_trigger: Prop<CapabilityState>,
    /// `IncludeContentInScheduledReportsEmail`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-includecontentinscheduledreportsemail)
    #[formwork(name = "IncludeContentInScheduledReportsEmail")]
    pub include_content_in_scheduled_reports_email: Prop<CapabilityState>,
    /// `IntercomAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-intercomaction)
    #[formwork(name = "IntercomAction")]
    pub intercom_action: Prop<CapabilityState>,
    /// `InvokeAppsAIInference`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-invokeappsaiinference)
    #[formwork(name = "InvokeAppsAIInference")]
    pub invoke_apps_ai_inference: Prop<CapabilityState>,
    /// `JiraAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-jiraaction)
    #[formwork(name = "JiraAction")]
    pub jira_action: Prop<CapabilityState>,
    /// `JiraDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-jiradatasource)
    #[formwork(name = "JiraDataSource")]
    pub jira_data_source: Prop<CapabilityState>,
    /// `KnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-knowledgebase)
    #[formwork(name = "KnowledgeBase")]
    pub knowledge_base: Prop<CapabilityState>,
    /// `LinearAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-linearaction)
    #[formwork(name = "LinearAction")]
    pub linear_action: Prop<CapabilityState>,
    /// `MCPAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-mcpaction)
    #[formwork(name = "MCPAction")]
    pub mcp_action: Prop<CapabilityState>,
    /// `MSExchangeAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-msexchangeaction)
    #[formwork(name = "MSExchangeAction")]
    pub ms_exchange_action: Prop<CapabilityState>,
    /// `MSTeamsAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-msteamsaction)
    #[formwork(name = "MSTeamsAction")]
    pub ms_teams_action: Prop<CapabilityState>,
    /// `ManageSharedFolders`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-managesharedfolders)
    #[formwork(name = "ManageSharedFolders")]
    pub manage_shared_folders: Prop<CapabilityState>,
    /// `MariaDbDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-mariadbdatasource)
    #[formwork(name = "MariaDbDataSource")]
    pub maria_db_data_source: Prop<CapabilityState>,
    /// `MondayAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-mondayaction)
    #[formwork(name = "MondayAction")]
    pub monday_action: Prop<CapabilityState>,
    /// `MongoAtlasDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-mongoatlasdatasource)
    #[formwork(name = "MongoAtlasDataSource")]
    pub mongo_atlas_data_source: Prop<CapabilityState>,
    /// `MongoDbDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-mongodbdatasource)
    #[formwork(name = "MongoDbDataSource")]
    pub mongo_db_data_source: Prop<CapabilityState>,
    /// `MySqlDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-mysqldatasource)
    #[formwork(name = "MySqlDataSource")]
    pub my_sql_data_source: Prop<CapabilityState>,
    /// `NewRelicAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-newrelicaction)
    #[formwork(name = "NewRelicAction")]
    pub new_relic_action: Prop<CapabilityState>,
    /// `NotionAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-notionaction)
    #[formwork(name = "NotionAction")]
    pub notion_action: Prop<CapabilityState>,
    /// `OneDriveAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-onedriveaction)
    #[formwork(name = "OneDriveAction")]
    pub one_drive_action: Prop<CapabilityState>,
    /// `OneDriveKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-onedriveknowledgebase)
    #[formwork(name = "OneDriveKnowledgeBase")]
    pub one_drive_knowledge_base: Prop<CapabilityState>,
    /// `OpenAPIAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-openapiaction)
    #[formwork(name = "OpenAPIAction")]
    pub open_api_action: Prop<CapabilityState>,
    /// `OpenSearchDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-opensearchdatasource)
    #[formwork(name = "OpenSearchDataSource")]
    pub open_search_data_source: Prop<CapabilityState>,
    /// `OracleDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-oracledatasource)
    #[formwork(name = "OracleDataSource")]
    pub oracle_data_source: Prop<CapabilityState>,
    /// `PagerDutyAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-pagerdutyaction)
    #[formwork(name = "PagerDutyAction")]
    pub pager_duty_action: Prop<CapabilityState>,
    /// `PayPalDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-paypaldatasource)
    #[formwork(name = "PayPalDataSource")]
    pub pay_pal_data_source: Prop<CapabilityState>,
    /// `PerformFlowUiTask`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-performflowuitask)
    #[formwork(name = "PerformFlowUiTask")]
    pub perform_flow_ui_task: Prop<CapabilityState>,
    /// `PostgreSqlDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-postgresqldatasource)
    #[formwork(name = "PostgreSqlDataSource")]
    pub postgre_sql_data_source: Prop<CapabilityState>,
    /// `PrestoDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-prestodatasource)
    #[formwork(name = "PrestoDataSource")]
    pub presto_data_source: Prop<CapabilityState>,
    /// `PrintReports`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-printreports)
    #[formwork(name = "PrintReports")]
    pub print_reports: Prop<CapabilityState>,
    /// `PublishWithoutApproval`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-publishwithoutapproval)
    #[formwork(name = "PublishWithoutApproval")]
    pub publish_without_approval: Prop<CapabilityState>,
    /// `QBusinessKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-qbusinessknowledgebase)
    #[formwork(name = "QBusinessKnowledgeBase")]
    pub q_business_knowledge_base: Prop<CapabilityState>,
    /// `QuickEventTrigger`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-quickeventtrigger)
    #[formwork(name = "QuickEventTrigger")]
    pub quick_event_trigger: Prop<CapabilityState>,
    /// `RadiantDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-radiantdatasource)
    #[formwork(name = "RadiantDataSource")]
    pub radiant_data_source: Prop<CapabilityState>,
    /// `RdsDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-rdsdatasource)
    #[formwork(name = "RdsDataSource")]
    pub rds_data_source: Prop<CapabilityState>,
    /// `RedshiftAutoDiscoveredDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-redshiftautodiscovereddatasource)
    #[formwork(name = "RedshiftAutoDiscoveredDataSource")]
    pub redshift_auto_discovered_data_source: Prop<CapabilityState>,
    /// `RedshiftManualDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-redshiftmanualdatasource)
    #[formwork(name = "RedshiftManualDataSource")]
    pub redshift_manual_data_source: Prop<CapabilityState>,
    /// `RenameSharedFolders`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-renamesharedfolders)
    #[formwork(name = "RenameSharedFolders")]
    pub rename_shared_folders: Prop<CapabilityState>,
    /// `Research`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-research)
    #[formwork(name = "Research")]
    pub research: Prop<CapabilityState>,
    /// `S3AnalyticsDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-s3analyticsdatasource)
    #[formwork(name = "S3AnalyticsDataSource")]
    pub s3_analytics_data_source: Prop<CapabilityState>,
    /// `S3DataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-s3datasource)
    #[formwork(name = "S3DataSource")]
    pub s3_data_source: Prop<CapabilityState>,
    /// `S3KnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-s3knowledgebase)
    #[formwork(name = "S3KnowledgeBase")]
    pub s3_knowledge_base: Prop<CapabilityState>,
    /// `S3TablesDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-s3tablesdatasource)
    #[formwork(name = "S3TablesDataSource")]
    pub s3_tables_data_source: Prop<CapabilityState>,
    /// `SAPBillOfMaterialAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sapbillofmaterialaction)
    #[formwork(name = "SAPBillOfMaterialAction")]
    pub sap_bill_of_material_action: Prop<CapabilityState>,
    /// `SAPBusinessPartnerAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sapbusinesspartneraction)
    #[formwork(name = "SAPBusinessPartnerAction")]
    pub sap_business_partner_action: Prop<CapabilityState>,
    /// `SAPMaterialStockAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sapmaterialstockaction)
    #[formwork(name = "SAPMaterialStockAction")]
    pub sap_material_stock_action: Prop<CapabilityState>,
    /// `SAPPhysicalInventoryAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sapphysicalinventoryaction)
    #[formwork(name = "SAPPhysicalInventoryAction")]
    pub sap_physical_inventory_action: Prop<CapabilityState>,
    /// `SAPProductMasterDataAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sapproductmasterdataaction)
    #[formwork(name = "SAPProductMasterDataAction")]
    pub sap_product_master_data_action: Prop<CapabilityState>,
    /// `SalesforceAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-salesforceaction)
    #[formwork(name = "SalesforceAction")]
    pub salesforce_action: Prop<CapabilityState>,
    /// `SalesforceDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-salesforcedatasource)
    #[formwork(name = "SalesforceDataSource")]
    pub salesforce_data_source: Prop<CapabilityState>,
    /// `SandPGMIAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sandpgmiaction)
    #[formwork(name = "SandPGMIAction")]
    pub sand_pgmi_action: Prop<CapabilityState>,
    /// `SandPGlobalEnergyAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sandpglobalenergyaction)
    #[formwork(name = "SandPGlobalEnergyAction")]
    pub sand_p_global_energy_action: Prop<CapabilityState>,
    /// `SapHanaDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-saphanadatasource)
    #[formwork(name = "SapHanaDataSource")]
    pub sap_hana_data_source: Prop<CapabilityState>,
    /// `ScheduleTrigger`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-scheduletrigger)
    #[formwork(name = "ScheduleTrigger")]
    pub schedule_trigger: Prop<CapabilityState>,
    /// `ServiceNowAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-servicenowaction)
    #[formwork(name = "ServiceNowAction")]
    pub service_now_action: Prop<CapabilityState>,
    /// `ServiceNowDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-servicenowdatasource)
    #[formwork(name = "ServiceNowDataSource")]
    pub service_now_data_source: Prop<CapabilityState>,
    /// `ShareAdobeAnalyticsDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareadobeanalyticsdatasource)
    #[formwork(name = "ShareAdobeAnalyticsDataSource")]
    pub share_adobe_analytics_data_source: Prop<CapabilityState>,
    /// `ShareAmazonBedrockARSAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareamazonbedrockarsaction)
    #[formwork(name = "ShareAmazonBedrockARSAction")]
    pub share_amazon_bedrock_ars_action: Prop<CapabilityState>,
    /// `ShareAmazonBedrockFSAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareamazonbedrockfsaction)
    #[formwork(name = "ShareAmazonBedrockFSAction")]
    pub share_amazon_bedrock_fs_action: Prop<CapabilityState>,
    /// `ShareAmazonBedrockKRSAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareamazonbedrockkrsaction)
    #[formwork(name = "ShareAmazonBedrockKRSAction")]
    pub share_amazon_bedrock_krs_action: Prop<CapabilityState>,
    /// `ShareAmazonSThreeAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareamazonsthreeaction)
    #[formwork(name = "ShareAmazonSThreeAction")]
    pub share_amazon_s_three_action: Prop<CapabilityState>,
    /// `ShareAnalyses`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareanalyses)
    #[formwork(name = "ShareAnalyses")]
    pub share_analyses: Prop<CapabilityState>,
    /// `ShareApps`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareapps)
    #[formwork(name = "ShareApps")]
    pub share_apps: Prop<CapabilityState>,
    /// `ShareAsanaAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareasanaaction)
    #[formwork(name = "ShareAsanaAction")]
    pub share_asana_action: Prop<CapabilityState>,
    /// `ShareAthenaDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareathenadatasource)
    #[formwork(name = "ShareAthenaDataSource")]
    pub share_athena_data_source: Prop<CapabilityState>,
    /// `ShareAuroraDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareauroradatasource)
    #[formwork(name = "ShareAuroraDataSource")]
    pub share_aurora_data_source: Prop<CapabilityState>,
    /// `ShareBambooHRAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharebamboohraction)
    #[formwork(name = "ShareBambooHRAction")]
    pub share_bamboo_hr_action: Prop<CapabilityState>,
    /// `ShareBedrockManagedKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharebedrockmanagedknowledgebase)
    #[formwork(name = "ShareBedrockManagedKnowledgeBase")]
    pub share_bedrock_managed_knowledge_base: Prop<CapabilityState>,
    /// `ShareBoxAgentAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareboxagentaction)
    #[formwork(name = "ShareBoxAgentAction")]
    pub share_box_agent_action: Prop<CapabilityState>,
    /// `ShareBoxKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareboxknowledgebase)
    #[formwork(name = "ShareBoxKnowledgeBase")]
    pub share_box_knowledge_base: Prop<CapabilityState>,
    /// `ShareCanvaAgentAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharecanvaagentaction)
    #[formwork(name = "ShareCanvaAgentAction")]
    pub share_canva_agent_action: Prop<CapabilityState>,
    /// `ShareChatAgents`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharechatagents)
    #[formwork(name = "ShareChatAgents")]
    pub share_chat_agents: Prop<CapabilityState>,
    /// `ShareComprehendAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharecomprehendaction)
    #[formwork(name = "ShareComprehendAction")]
    pub share_comprehend_action: Prop<CapabilityState>,
    /// `ShareComprehendMedicalAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharecomprehendmedicalaction)
    #[formwork(name = "ShareComprehendMedicalAction")]
    pub share_comprehend_medical_action: Prop<CapabilityState>,
    /// `ShareConfluenceAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareconfluenceaction)
    #[formwork(name = "ShareConfluenceAction")]
    pub share_confluence_action: Prop<CapabilityState>,
    /// `ShareConfluenceKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareconfluenceknowledgebase)
    #[formwork(name = "ShareConfluenceKnowledgeBase")]
    pub share_confluence_knowledge_base: Prop<CapabilityState>,
    /// `ShareDashboards`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharedashboards)
    #[formwork(name = "ShareDashboards")]
    pub share_dashboards: Prop<CapabilityState>,
    /// `ShareDataSources`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharedatasources)
    #[formwork(name = "ShareDataSources")]
    pub share_data_sources: Prop<CapabilityState>,
    /// `ShareDatabricksDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharedatabricksdatasource)
    #[formwork(name = "ShareDatabricksDataSource")]
    pub share_databricks_data_source: Prop<CapabilityState>,
    /// `ShareDatasets`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharedatasets)
    #[formwork(name = "ShareDatasets")]
    pub share_datasets: Prop<CapabilityState>,
    /// `ShareDb2DataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharedb2datasource)
    #[formwork(name = "ShareDb2DataSource")]
    pub share_db2_data_source: Prop<CapabilityState>,
    /// `ShareDenodoDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharedenododatasource)
    #[formwork(name = "ShareDenodoDataSource")]
    pub share_denodo_data_source: Prop<CapabilityState>,
    /// `ShareDocumentDbDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharedocumentdbdatasource)
    #[formwork(name = "ShareDocumentDbDataSource")]
    pub share_document_db_data_source: Prop<CapabilityState>,
    /// `ShareDremioDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharedremiodatasource)
    #[formwork(name = "ShareDremioDataSource")]
    pub share_dremio_data_source: Prop<CapabilityState>,
    /// `ShareDynamoDbDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharedynamodbdatasource)
    #[formwork(name = "ShareDynamoDbDataSource")]
    pub share_dynamo_db_data_source: Prop<CapabilityState>,
    /// `ShareExasolDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareexasoldatasource)
    #[formwork(name = "ShareExasolDataSource")]
    pub share_exasol_data_source: Prop<CapabilityState>,
    /// `ShareFactSetAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharefactsetaction)
    #[formwork(name = "ShareFactSetAction")]
    pub share_fact_set_action: Prop<CapabilityState>,
    /// `ShareFileDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharefiledatasource)
    #[formwork(name = "ShareFileDataSource")]
    pub share_file_data_source: Prop<CapabilityState>,
    /// `ShareGenericHTTPAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharegenerichttpaction)
    #[formwork(name = "ShareGenericHTTPAction")]
    pub share_generic_http_action: Prop<CapabilityState>,
    /// `ShareGitHubDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharegithubdatasource)
    #[formwork(name = "ShareGitHubDataSource")]
    pub share_git_hub_data_source: Prop<CapabilityState>,
    /// `ShareGithubAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharegithubaction)
    #[formwork(name = "ShareGithubAction")]
    pub share_github_action: Prop<CapabilityState>,
    /// `ShareGoogleAnalyticsDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharegoogleanalyticsdatasource)
    #[formwork(name = "ShareGoogleAnalyticsDataSource")]
    pub share_google_analytics_data_source: Prop<CapabilityState>,
    /// `ShareGoogleBigQueryDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharegooglebigquerydatasource)
    #[formwork(name = "ShareGoogleBigQueryDataSource")]
    pub share_google_big_query_data_source: Prop<CapabilityState>,
    /// `ShareGoogleCalendarAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharegooglecalendaraction)
    #[formwork(name = "ShareGoogleCalendarAction")]
    pub share_google_calendar_action: Prop<CapabilityState>,
    /// `ShareGoogleDriveKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharegoogledriveknowledgebase)
    #[formwork(name = "ShareGoogleDriveKnowledgeBase")]
    pub share_google_drive_knowledge_base: Prop<CapabilityState>,
    /// `ShareGoogleSheetsDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharegooglesheetsdatasource)
    #[formwork(name = "ShareGoogleSheetsDataSource")]
    pub share_google_sheets_data_source: Prop<CapabilityState>,
    /// `ShareHubspotAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharehubspotaction)
    #[formwork(name = "ShareHubspotAction")]
    pub share_hubspot_action: Prop<CapabilityState>,
    /// `ShareHuggingFaceAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharehuggingfaceaction)
    #[formwork(name = "ShareHuggingFaceAction")]
    pub share_hugging_face_action: Prop<CapabilityState>,
    /// `ShareIDCKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareidcknowledgebase)
    #[formwork(name = "ShareIDCKnowledgeBase")]
    pub share_idc_knowledge_base: Prop<CapabilityState>,
    /// `ShareImpalaDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareimpaladatasource)
    #[formwork(name = "ShareImpalaDataSource")]
    pub share_impala_data_source: Prop<CapabilityState>,
    /// `ShareIntercomAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareintercomaction)
    #[formwork(name = "ShareIntercomAction")]
    pub share_intercom_action: Prop<CapabilityState>,
    /// `ShareJiraAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharejiraaction)
    #[formwork(name = "ShareJiraAction")]
    pub share_jira_action: Prop<CapabilityState>,
    /// `ShareJiraDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharejiradatasource)
    #[formwork(name = "ShareJiraDataSource")]
    pub share_jira_data_source: Prop<CapabilityState>,
    /// `ShareKnowledgeBases`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareknowledgebases)
    #[formwork(name = "ShareKnowledgeBases")]
    pub share_knowledge_bases: Prop<CapabilityState>,
    /// `ShareLinearAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharelinearaction)
    #[formwork(name = "ShareLinearAction")]
    pub share_linear_action: Prop<CapabilityState>,
    /// `ShareMCPAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharemcpaction)
    #[formwork(name = "ShareMCPAction")]
    pub share_mcp_action: Prop<CapabilityState>,
    /// `ShareMSExchangeAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharemsexchangeaction)
    #[formwork(name = "ShareMSExchangeAction")]
    pub share_ms_exchange_action: Prop<CapabilityState>,
    /// `ShareMSTeamsAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharemsteamsaction)
    #[formwork(name = "ShareMSTeamsAction")]
    pub share_ms_teams_action: Prop<CapabilityState>,
    /// `ShareMariaDbDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharemariadbdatasource)
    #[formwork(name = "ShareMariaDbDataSource")]
    pub share_maria_db_data_source: Prop<CapabilityState>,
    /// `ShareMondayAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharemondayaction)
    #[formwork(name = "ShareMondayAction")]
    pub share_monday_action: Prop<CapabilityState>,
    /// `ShareMongoAtlasDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharemongoatlasdatasource)
    #[formwork(name = "ShareMongoAtlasDataSource")]
    pub share_mongo_atlas_data_source: Prop<CapabilityState>,
    /// `ShareMongoDbDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharemongodbdatasource)
    #[formwork(name = "ShareMongoDbDataSource")]
    pub share_mongo_db_data_source: Prop<CapabilityState>,
    /// `ShareMySqlDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharemysqldatasource)
    #[formwork(name = "ShareMySqlDataSource")]
    pub share_my_sql_data_source: Prop<CapabilityState>,
    /// `ShareNewRelicAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharenewrelicaction)
    #[formwork(name = "ShareNewRelicAction")]
    pub share_new_relic_action: Prop<CapabilityState>,
    /// `ShareNotionAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharenotionaction)
    #[formwork(name = "ShareNotionAction")]
    pub share_notion_action: Prop<CapabilityState>,
    /// `ShareOneDriveAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareonedriveaction)
    #[formwork(name = "ShareOneDriveAction")]
    pub share_one_drive_action: Prop<CapabilityState>,
    /// `ShareOneDriveKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareonedriveknowledgebase)
    #[formwork(name = "ShareOneDriveKnowledgeBase")]
    pub share_one_drive_knowledge_base: Prop<CapabilityState>,
    /// `ShareOpenAPIAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareopenapiaction)
    #[formwork(name = "ShareOpenAPIAction")]
    pub share_open_api_action: Prop<CapabilityState>,
    /// `ShareOpenSearchDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareopensearchdatasource)
    #[formwork(name = "ShareOpenSearchDataSource")]
    pub share_open_search_data_source: Prop<CapabilityState>,
    /// `ShareOracleDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareoracledatasource)
    #[formwork(name = "ShareOracleDataSource")]
    pub share_oracle_data_source: Prop<CapabilityState>,
    /// `SharePagerDutyAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharepagerdutyaction)
    #[formwork(name = "SharePagerDutyAction")]
    pub share_pager_duty_action: Prop<CapabilityState>,
    /// `SharePayPalDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharepaypaldatasource)
    #[formwork(name = "SharePayPalDataSource")]
    pub share_pay_pal_data_source: Prop<CapabilityState>,
    /// `SharePointAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharepointaction)
    #[formwork(name = "SharePointAction")]
    pub share_point_action: Prop<CapabilityState>,
    /// `SharePointKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharepointknowledgebase)
    #[formwork(name = "SharePointKnowledgeBase")]
    pub share_point_knowledge_base: Prop<CapabilityState>,
    /// `SharePostgreSqlDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharepostgresqldatasource)
    #[formwork(name = "SharePostgreSqlDataSource")]
    pub share_postgre_sql_data_source: Prop<CapabilityState>,
    /// `SharePrestoDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareprestodatasource)
    #[formwork(name = "SharePrestoDataSource")]
    pub share_presto_data_source: Prop<CapabilityState>,
    /// `ShareQBusinessKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareqbusinessknowledgebase)
    #[formwork(name = "ShareQBusinessKnowledgeBase")]
    pub share_q_business_knowledge_base: Prop<CapabilityState>,
    /// `ShareRadiantDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareradiantdatasource)
    #[formwork(name = "ShareRadiantDataSource")]
    pub share_radiant_data_source: Prop<CapabilityState>,
    /// `ShareRdsDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharerdsdatasource)
    #[formwork(name = "ShareRdsDataSource")]
    pub share_rds_data_source: Prop<CapabilityState>,
    /// `ShareRedshiftAutoDiscoveredDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareredshiftautodiscovereddatasource)
    #[formwork(name = "ShareRedshiftAutoDiscoveredDataSource")]
    pub share_redshift_auto_discovered_data_source: Prop<CapabilityState>,
    /// `ShareRedshiftManualDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareredshiftmanualdatasource)
    #[formwork(name = "ShareRedshiftManualDataSource")]
    pub share_redshift_manual_data_source: Prop<CapabilityState>,
    /// `ShareS3AnalyticsDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shares3analyticsdatasource)
    #[formwork(name = "ShareS3AnalyticsDataSource")]
    pub share_s3_analytics_data_source: Prop<CapabilityState>,
    /// `ShareS3DataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shares3datasource)
    #[formwork(name = "ShareS3DataSource")]
    pub share_s3_data_source: Prop<CapabilityState>,
    /// `ShareS3KnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shares3knowledgebase)
    #[formwork(name = "ShareS3KnowledgeBase")]
    pub share_s3_knowledge_base: Prop<CapabilityState>,
    /// `ShareS3TablesDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shares3tablesdatasource)
    #[formwork(name = "ShareS3TablesDataSource")]
    pub share_s3_tables_data_source: Prop<CapabilityState>,
    /// `ShareSAPBillOfMaterialAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharesapbillofmaterialaction)
    #[formwork(name = "ShareSAPBillOfMaterialAction")]
    pub share_sap_bill_of_material_action: Prop<CapabilityState>,
    /// `ShareSAPBusinessPartnerAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharesapbusinesspartneraction)
    #[formwork(name = "ShareSAPBusinessPartnerAction")]
    pub share_sap_business_partner_action: Prop<CapabilityState>,
    /// `ShareSAPMaterialStockAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharesapmaterialstockaction)
    #[formwork(name = "ShareSAPMaterialStockAction")]
    pub share_sap_material_stock_action: Prop<CapabilityState>,
    /// `ShareSAPPhysicalInventoryAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharesapphysicalinventoryaction)
    #[formwork(name = "ShareSAPPhysicalInventoryAction")]
    pub share_sap_physical_inventory_action: Prop<CapabilityState>,
    /// `ShareSAPProductMasterDataAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharesapproductmasterdataaction)
    #[formwork(name = "ShareSAPProductMasterDataAction")]
    pub share_sap_product_master_data_action: Prop<CapabilityState>,
    /// `ShareSalesforceAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharesalesforceaction)
    #[formwork(name = "ShareSalesforceAction")]
    pub share_salesforce_action: Prop<CapabilityState>,
    /// `ShareSalesforceDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharesalesforcedatasource)
    #[formwork(name = "ShareSalesforceDataSource")]
    pub share_salesforce_data_source: Prop<CapabilityState>,
    /// `ShareSandPGMIAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharesandpgmiaction)
    #[formwork(name = "ShareSandPGMIAction")]
    pub share_sand_pgmi_action: Prop<CapabilityState>,
    /// `ShareSandPGlobalEnergyAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharesandpglobalenergyaction)
    #[formwork(name = "ShareSandPGlobalEnergyAction")]
    pub share_sand_p_global_energy_action: Prop<CapabilityState>,
    /// `ShareSapHanaDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharesaphanadatasource)
    #[formwork(name = "ShareSapHanaDataSource")]
    pub share_sap_hana_data_source: Prop<CapabilityState>,
    /// `ShareServiceNowAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareservicenowaction)
    #[formwork(name = "ShareServiceNowAction")]
    pub share_service_now_action: Prop<CapabilityState>,
    /// `ShareServiceNowDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareservicenowdatasource)
    #[formwork(name = "ShareServiceNowDataSource")]
    pub share_service_now_data_source: Prop<CapabilityState>,
    /// `ShareSharePointAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharesharepointaction)
    #[formwork(name = "ShareSharePointAction")]
    pub share_share_point_action: Prop<CapabilityState>,
    /// `ShareSharePointKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharesharepointknowledgebase)
    #[formwork(name = "ShareSharePointKnowledgeBase")]
    pub share_share_point_knowledge_base: Prop<CapabilityState>,
    /// `ShareSlackAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareslackaction)
    #[formwork(name = "ShareSlackAction")]
    pub share_slack_action: Prop<CapabilityState>,
    /// `ShareSmartsheetAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharesmartsheetaction)
    #[formwork(name = "ShareSmartsheetAction")]
    pub share_smartsheet_action: Prop<CapabilityState>,
    /// `ShareSnowflakeDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharesnowflakedatasource)
    #[formwork(name = "ShareSnowflakeDataSource")]
    pub share_snowflake_data_source: Prop<CapabilityState>,
    /// `ShareSpaces`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharespaces)
    #[formwork(name = "ShareSpaces")]
    pub share_spaces: Prop<CapabilityState>,
    /// `ShareSparkDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharesparkdatasource)
    #[formwork(name = "ShareSparkDataSource")]
    pub share_spark_data_source: Prop<CapabilityState>,
    /// `ShareSqlServerDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharesqlserverdatasource)
    #[formwork(name = "ShareSqlServerDataSource")]
    pub share_sql_server_data_source: Prop<CapabilityState>,
    /// `ShareSquareDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharesquaredatasource)
    #[formwork(name = "ShareSquareDataSource")]
    pub share_square_data_source: Prop<CapabilityState>,
    /// `ShareStarburstDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharestarburstdatasource)
    #[formwork(name = "ShareStarburstDataSource")]
    pub share_starburst_data_source: Prop<CapabilityState>,
    /// `ShareTeradataDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-shareteradatadatasource)
    #[formwork(name = "ShareTeradataDataSource")]
    pub share_teradata_data_source: Prop<CapabilityState>,
    /// `ShareTextractAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharetextractaction)
    #[formwork(name = "ShareTextractAction")]
    pub share_textract_action: Prop<CapabilityState>,
    /// `ShareTimestreamDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharetimestreamdatasource)
    #[formwork(name = "ShareTimestreamDataSource")]
    pub share_timestream_data_source: Prop<CapabilityState>,
    /// `ShareTrinoDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharetrinodatasource)
    #[formwork(name = "ShareTrinoDataSource")]
    pub share_trino_data_source: Prop<CapabilityState>,
    /// `ShareTwitterDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharetwitterdatasource)
    #[formwork(name = "ShareTwitterDataSource")]
    pub share_twitter_data_source: Prop<CapabilityState>,
    /// `ShareWebCrawlerKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharewebcrawlerknowledgebase)
    #[formwork(name = "ShareWebCrawlerKnowledgeBase")]
    pub share_web_crawler_knowledge_base: Prop<CapabilityState>,
    /// `ShareZendeskAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sharezendeskaction)
    #[formwork(name = "ShareZendeskAction")]
    pub share_zendesk_action: Prop<CapabilityState>,
    /// `SlackAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-slackaction)
    #[formwork(name = "SlackAction")]
    pub slack_action: Prop<CapabilityState>,
    /// `SmartsheetAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-smartsheetaction)
    #[formwork(name = "SmartsheetAction")]
    pub smartsheet_action: Prop<CapabilityState>,
    /// `SnowflakeDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-snowflakedatasource)
    #[formwork(name = "SnowflakeDataSource")]
    pub snowflake_data_source: Prop<CapabilityState>,
    /// `Space`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-space)
    #[formwork(name = "Space")]
    pub space: Prop<CapabilityState>,
    /// `SparkDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sparkdatasource)
    #[formwork(name = "SparkDataSource")]
    pub spark_data_source: Prop<CapabilityState>,
    /// `SqlServerDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-sqlserverdatasource)
    #[formwork(name = "SqlServerDataSource")]
    pub sql_server_data_source: Prop<CapabilityState>,
    /// `SquareDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-squaredatasource)
    #[formwork(name = "SquareDataSource")]
    pub square_data_source: Prop<CapabilityState>,
    /// `StarburstDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-starburstdatasource)
    #[formwork(name = "StarburstDataSource")]
    pub starburst_data_source: Prop<CapabilityState>,
    /// `SubscribeDashboardEmailReports`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-subscribedashboardemailreports)
    #[formwork(name = "SubscribeDashboardEmailReports")]
    pub subscribe_dashboard_email_reports: Prop<CapabilityState>,
    /// `TeradataDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-teradatadatasource)
    #[formwork(name = "TeradataDataSource")]
    pub teradata_data_source: Prop<CapabilityState>,
    /// `TextractAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-textractaction)
    #[formwork(name = "TextractAction")]
    pub textract_action: Prop<CapabilityState>,
    /// `TimestreamDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-timestreamdatasource)
    #[formwork(name = "TimestreamDataSource")]
    pub timestream_data_source: Prop<CapabilityState>,
    /// `Topic`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-topic)
    #[formwork(name = "Topic")]
    pub topic: Prop<CapabilityState>,
    /// `Trigger`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-trigger)
    #[formwork(name = "Trigger")]
    pub trigger: Prop<CapabilityState>,
    /// `TrinoDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-trinodatasource)
    #[formwork(name = "TrinoDataSource")]
    pub trino_data_source: Prop<CapabilityState>,
    /// `TwitterDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-twitterdatasource)
    #[formwork(name = "TwitterDataSource")]
    pub twitter_data_source: Prop<CapabilityState>,
    /// `UpdateAdobeAnalyticsDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updateadobeanalyticsdatasource)
    #[formwork(name = "UpdateAdobeAnalyticsDataSource")]
    pub update_adobe_analytics_data_source: Prop<CapabilityState>,
    /// `UpdateAthenaDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updateathenadatasource)
    #[formwork(name = "UpdateAthenaDataSource")]
    pub update_athena_data_source: Prop<CapabilityState>,
    /// `UpdateAuroraDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updateauroradatasource)
    #[formwork(name = "UpdateAuroraDataSource")]
    pub update_aurora_data_source: Prop<CapabilityState>,
    /// `UpdateDatabricksDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updatedatabricksdatasource)
    #[formwork(name = "UpdateDatabricksDataSource")]
    pub update_databricks_data_source: Prop<CapabilityState>,
    /// `UpdateDb2DataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updatedb2datasource)
    #[formwork(name = "UpdateDb2DataSource")]
    pub update_db2_data_source: Prop<CapabilityState>,
    /// `UpdateDenodoDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updatedenododatasource)
    #[formwork(name = "UpdateDenodoDataSource")]
    pub update_denodo_data_source: Prop<CapabilityState>,
    /// `UpdateDocumentDbDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updatedocumentdbdatasource)
    #[formwork(name = "UpdateDocumentDbDataSource")]
    pub update_document_db_data_source: Prop<CapabilityState>,
    /// `UpdateDremioDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updatedremiodatasource)
    #[formwork(name = "UpdateDremioDataSource")]
    pub update_dremio_data_source: Prop<CapabilityState>,
    /// `UpdateDynamoDbDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updatedynamodbdatasource)
    #[formwork(name = "UpdateDynamoDbDataSource")]
    pub update_dynamo_db_data_source: Prop<CapabilityState>,
    /// `UpdateExasolDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updateexasoldatasource)
    #[formwork(name = "UpdateExasolDataSource")]
    pub update_exasol_data_source: Prop<CapabilityState>,
    /// `UpdateFileDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updatefiledatasource)
    #[formwork(name = "UpdateFileDataSource")]
    pub update_file_data_source: Prop<CapabilityState>,
    /// `UpdateGitHubDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updategithubdatasource)
    #[formwork(name = "UpdateGitHubDataSource")]
    pub update_git_hub_data_source: Prop<CapabilityState>,
    /// `UpdateGoogleAnalyticsDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updategoogleanalyticsdatasource)
    #[formwork(name = "UpdateGoogleAnalyticsDataSource")]
    pub update_google_analytics_data_source: Prop<CapabilityState>,
    /// `UpdateGoogleBigQueryDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updategooglebigquerydatasource)
    #[formwork(name = "UpdateGoogleBigQueryDataSource")]
    pub update_google_big_query_data_source: Prop<CapabilityState>,
    /// `UpdateGoogleSheetsDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updategooglesheetsdatasource)
    #[formwork(name = "UpdateGoogleSheetsDataSource")]
    pub update_google_sheets_data_source: Prop<CapabilityState>,
    /// `UpdateImpalaDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updateimpaladatasource)
    #[formwork(name = "UpdateImpalaDataSource")]
    pub update_impala_data_source: Prop<CapabilityState>,
    /// `UpdateJiraDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updatejiradatasource)
    #[formwork(name = "UpdateJiraDataSource")]
    pub update_jira_data_source: Prop<CapabilityState>,
    /// `UpdateMariaDbDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updatemariadbdatasource)
    #[formwork(name = "UpdateMariaDbDataSource")]
    pub update_maria_db_data_source: Prop<CapabilityState>,
    /// `UpdateMongoAtlasDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updatemongoatlasdatasource)
    #[formwork(name = "UpdateMongoAtlasDataSource")]
    pub update_mongo_atlas_data_source: Prop<CapabilityState>,
    /// `UpdateMongoDbDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updatemongodbdatasource)
    #[formwork(name = "UpdateMongoDbDataSource")]
    pub update_mongo_db_data_source: Prop<CapabilityState>,
    /// `UpdateMySqlDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updatemysqldatasource)
    #[formwork(name = "UpdateMySqlDataSource")]
    pub update_my_sql_data_source: Prop<CapabilityState>,
    /// `UpdateOpenSearchDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updateopensearchdatasource)
    #[formwork(name = "UpdateOpenSearchDataSource")]
    pub update_open_search_data_source: Prop<CapabilityState>,
    /// `UpdateOracleDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updateoracledatasource)
    #[formwork(name = "UpdateOracleDataSource")]
    pub update_oracle_data_source: Prop<CapabilityState>,
    /// `UpdatePayPalDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updatepaypaldatasource)
    #[formwork(name = "UpdatePayPalDataSource")]
    pub update_pay_pal_data_source: Prop<CapabilityState>,
    /// `UpdatePostgreSqlDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updatepostgresqldatasource)
    #[formwork(name = "UpdatePostgreSqlDataSource")]
    pub update_postgre_sql_data_source: Prop<CapabilityState>,
    /// `UpdatePrestoDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updateprestodatasource)
    #[formwork(name = "UpdatePrestoDataSource")]
    pub update_presto_data_source: Prop<CapabilityState>,
    /// `UpdateRadiantDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updateradiantdatasource)
    #[formwork(name = "UpdateRadiantDataSource")]
    pub update_radiant_data_source: Prop<CapabilityState>,
    /// `UpdateRdsDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updaterdsdatasource)
    #[formwork(name = "UpdateRdsDataSource")]
    pub update_rds_data_source: Prop<CapabilityState>,
    /// `UpdateRedshiftAutoDiscoveredDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updateredshiftautodiscovereddatasource)
    #[formwork(name = "UpdateRedshiftAutoDiscoveredDataSource")]
    pub update_redshift_auto_discovered_data_source: Prop<CapabilityState>,
    /// `UpdateRedshiftManualDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updateredshiftmanualdatasource)
    #[formwork(name = "UpdateRedshiftManualDataSource")]
    pub update_redshift_manual_data_source: Prop<CapabilityState>,
    /// `UpdateS3AnalyticsDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updates3analyticsdatasource)
    #[formwork(name = "UpdateS3AnalyticsDataSource")]
    pub update_s3_analytics_data_source: Prop<CapabilityState>,
    /// `UpdateS3DataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updates3datasource)
    #[formwork(name = "UpdateS3DataSource")]
    pub update_s3_data_source: Prop<CapabilityState>,
    /// `UpdateS3TablesDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updates3tablesdatasource)
    #[formwork(name = "UpdateS3TablesDataSource")]
    pub update_s3_tables_data_source: Prop<CapabilityState>,
    /// `UpdateSalesforceDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updatesalesforcedatasource)
    #[formwork(name = "UpdateSalesforceDataSource")]
    pub update_salesforce_data_source: Prop<CapabilityState>,
    /// `UpdateSapHanaDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updatesaphanadatasource)
    #[formwork(name = "UpdateSapHanaDataSource")]
    pub update_sap_hana_data_source: Prop<CapabilityState>,
    /// `UpdateServiceNowDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updateservicenowdatasource)
    #[formwork(name = "UpdateServiceNowDataSource")]
    pub update_service_now_data_source: Prop<CapabilityState>,
    /// `UpdateSnowflakeDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updatesnowflakedatasource)
    #[formwork(name = "UpdateSnowflakeDataSource")]
    pub update_snowflake_data_source: Prop<CapabilityState>,
    /// `UpdateSparkDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updatesparkdatasource)
    #[formwork(name = "UpdateSparkDataSource")]
    pub update_spark_data_source: Prop<CapabilityState>,
    /// `UpdateSqlServerDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updatesqlserverdatasource)
    #[formwork(name = "UpdateSqlServerDataSource")]
    pub update_sql_server_data_source: Prop<CapabilityState>,
    /// `UpdateSquareDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updatesquaredatasource)
    #[formwork(name = "UpdateSquareDataSource")]
    pub update_square_data_source: Prop<CapabilityState>,
    /// `UpdateStarburstDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updatestarburstdatasource)
    #[formwork(name = "UpdateStarburstDataSource")]
    pub update_starburst_data_source: Prop<CapabilityState>,
    /// `UpdateTeradataDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updateteradatadatasource)
    #[formwork(name = "UpdateTeradataDataSource")]
    pub update_teradata_data_source: Prop<CapabilityState>,
    /// `UpdateTimestreamDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updatetimestreamdatasource)
    #[formwork(name = "UpdateTimestreamDataSource")]
    pub update_timestream_data_source: Prop<CapabilityState>,
    /// `UpdateTrinoDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updatetrinodatasource)
    #[formwork(name = "UpdateTrinoDataSource")]
    pub update_trino_data_source: Prop<CapabilityState>,
    /// `UpdateTwitterDataSource`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-updatetwitterdatasource)
    #[formwork(name = "UpdateTwitterDataSource")]
    pub update_twitter_data_source: Prop<CapabilityState>,
    /// `UseAgentWebSearch`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-useagentwebsearch)
    #[formwork(name = "UseAgentWebSearch")]
    pub use_agent_web_search: Prop<CapabilityState>,
    /// `UseAmazonBedrockARSAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-useamazonbedrockarsaction)
    #[formwork(name = "UseAmazonBedrockARSAction")]
    pub use_amazon_bedrock_ars_action: Prop<CapabilityState>,
    /// `UseAmazonBedrockFSAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-useamazonbedrockfsaction)
    #[formwork(name = "UseAmazonBedrockFSAction")]
    pub use_amazon_bedrock_fs_action: Prop<CapabilityState>,
    /// `UseAmazonBedrockKRSAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-useamazonbedrockkrsaction)
    #[formwork(name = "UseAmazonBedrockKRSAction")]
    pub use_amazon_bedrock_krs_action: Prop<CapabilityState>,
    /// `UseAmazonSThreeAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-useamazonsthreeaction)
    #[formwork(name = "UseAmazonSThreeAction")]
    pub use_amazon_s_three_action: Prop<CapabilityState>,
    /// `UseAsanaAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-useasanaaction)
    #[formwork(name = "UseAsanaAction")]
    pub use_asana_action: Prop<CapabilityState>,
    /// `UseBambooHRAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usebamboohraction)
    #[formwork(name = "UseBambooHRAction")]
    pub use_bamboo_hr_action: Prop<CapabilityState>,
    /// `UseBedrockManagedKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usebedrockmanagedknowledgebase)
    #[formwork(name = "UseBedrockManagedKnowledgeBase")]
    pub use_bedrock_managed_knowledge_base: Prop<CapabilityState>,
    /// `UseBedrockModels`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usebedrockmodels)
    #[formwork(name = "UseBedrockModels")]
    pub use_bedrock_models: Prop<CapabilityState>,
    /// `UseBoxAgentAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-useboxagentaction)
    #[formwork(name = "UseBoxAgentAction")]
    pub use_box_agent_action: Prop<CapabilityState>,
    /// `UseBoxKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-useboxknowledgebase)
    #[formwork(name = "UseBoxKnowledgeBase")]
    pub use_box_knowledge_base: Prop<CapabilityState>,
    /// `UseBrowserExtension`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usebrowserextension)
    #[formwork(name = "UseBrowserExtension")]
    pub use_browser_extension: Prop<CapabilityState>,
    /// `UseCanvaAgentAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usecanvaagentaction)
    #[formwork(name = "UseCanvaAgentAction")]
    pub use_canva_agent_action: Prop<CapabilityState>,
    /// `UseComprehendAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usecomprehendaction)
    #[formwork(name = "UseComprehendAction")]
    pub use_comprehend_action: Prop<CapabilityState>,
    /// `UseComprehendMedicalAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usecomprehendmedicalaction)
    #[formwork(name = "UseComprehendMedicalAction")]
    pub use_comprehend_medical_action: Prop<CapabilityState>,
    /// `UseConfluenceAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-useconfluenceaction)
    #[formwork(name = "UseConfluenceAction")]
    pub use_confluence_action: Prop<CapabilityState>,
    /// `UseConfluenceKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-useconfluenceknowledgebase)
    #[formwork(name = "UseConfluenceKnowledgeBase")]
    pub use_confluence_knowledge_base: Prop<CapabilityState>,
    /// `UseExcelAddInExtension`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-useexceladdinextension)
    #[formwork(name = "UseExcelAddInExtension")]
    pub use_excel_add_in_extension: Prop<CapabilityState>,
    /// `UseFactSetAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usefactsetaction)
    #[formwork(name = "UseFactSetAction")]
    pub use_fact_set_action: Prop<CapabilityState>,
    /// `UseGenericHTTPAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usegenerichttpaction)
    #[formwork(name = "UseGenericHTTPAction")]
    pub use_generic_http_action: Prop<CapabilityState>,
    /// `UseGithubAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usegithubaction)
    #[formwork(name = "UseGithubAction")]
    pub use_github_action: Prop<CapabilityState>,
    /// `UseGoogleCalendarAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usegooglecalendaraction)
    #[formwork(name = "UseGoogleCalendarAction")]
    pub use_google_calendar_action: Prop<CapabilityState>,
    /// `UseGoogleDriveKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usegoogledriveknowledgebase)
    #[formwork(name = "UseGoogleDriveKnowledgeBase")]
    pub use_google_drive_knowledge_base: Prop<CapabilityState>,
    /// `UseHubspotAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usehubspotaction)
    #[formwork(name = "UseHubspotAction")]
    pub use_hubspot_action: Prop<CapabilityState>,
    /// `UseHuggingFaceAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usehuggingfaceaction)
    #[formwork(name = "UseHuggingFaceAction")]
    pub use_hugging_face_action: Prop<CapabilityState>,
    /// `UseIDCKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-useidcknowledgebase)
    #[formwork(name = "UseIDCKnowledgeBase")]
    pub use_idc_knowledge_base: Prop<CapabilityState>,
    /// `UseIntercomAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-useintercomaction)
    #[formwork(name = "UseIntercomAction")]
    pub use_intercom_action: Prop<CapabilityState>,
    /// `UseJiraAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usejiraaction)
    #[formwork(name = "UseJiraAction")]
    pub use_jira_action: Prop<CapabilityState>,
    /// `UseLinearAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-uselinearaction)
    #[formwork(name = "UseLinearAction")]
    pub use_linear_action: Prop<CapabilityState>,
    /// `UseMCPAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usemcpaction)
    #[formwork(name = "UseMCPAction")]
    pub use_mcp_action: Prop<CapabilityState>,
    /// `UseMSExchangeAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usemsexchangeaction)
    #[formwork(name = "UseMSExchangeAction")]
    pub use_ms_exchange_action: Prop<CapabilityState>,
    /// `UseMSTeamsAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usemsteamsaction)
    #[formwork(name = "UseMSTeamsAction")]
    pub use_ms_teams_action: Prop<CapabilityState>,
    /// `UseMondayAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usemondayaction)
    #[formwork(name = "UseMondayAction")]
    pub use_monday_action: Prop<CapabilityState>,
    /// `UseNewRelicAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usenewrelicaction)
    #[formwork(name = "UseNewRelicAction")]
    pub use_new_relic_action: Prop<CapabilityState>,
    /// `UseNotionAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usenotionaction)
    #[formwork(name = "UseNotionAction")]
    pub use_notion_action: Prop<CapabilityState>,
    /// `UseOneDriveAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-useonedriveaction)
    #[formwork(name = "UseOneDriveAction")]
    pub use_one_drive_action: Prop<CapabilityState>,
    /// `UseOneDriveKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-useonedriveknowledgebase)
    #[formwork(name = "UseOneDriveKnowledgeBase")]
    pub use_one_drive_knowledge_base: Prop<CapabilityState>,
    /// `UseOpenAPIAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-useopenapiaction)
    #[formwork(name = "UseOpenAPIAction")]
    pub use_open_api_action: Prop<CapabilityState>,
    /// `UseOutlookAddInExtension`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-useoutlookaddinextension)
    #[formwork(name = "UseOutlookAddInExtension")]
    pub use_outlook_add_in_extension: Prop<CapabilityState>,
    /// `UsePagerDutyAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usepagerdutyaction)
    #[formwork(name = "UsePagerDutyAction")]
    pub use_pager_duty_action: Prop<CapabilityState>,
    /// `UsePowerpointAddInExtension`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usepowerpointaddinextension)
    #[formwork(name = "UsePowerpointAddInExtension")]
    pub use_powerpoint_add_in_extension: Prop<CapabilityState>,
    /// `UseQBusinessKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-useqbusinessknowledgebase)
    #[formwork(name = "UseQBusinessKnowledgeBase")]
    pub use_q_business_knowledge_base: Prop<CapabilityState>,
    /// `UseS3KnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-uses3knowledgebase)
    #[formwork(name = "UseS3KnowledgeBase")]
    pub use_s3_knowledge_base: Prop<CapabilityState>,
    /// `UseSAPBillOfMaterialAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usesapbillofmaterialaction)
    #[formwork(name = "UseSAPBillOfMaterialAction")]
    pub use_sap_bill_of_material_action: Prop<CapabilityState>,
    /// `UseSAPBusinessPartnerAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usesapbusinesspartneraction)
    #[formwork(name = "UseSAPBusinessPartnerAction")]
    pub use_sap_business_partner_action: Prop<CapabilityState>,
    /// `UseSAPMaterialStockAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usesapmaterialstockaction)
    #[formwork(name = "UseSAPMaterialStockAction")]
    pub use_sap_material_stock_action: Prop<CapabilityState>,
    /// `UseSAPPhysicalInventoryAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usesapphysicalinventoryaction)
    #[formwork(name = "UseSAPPhysicalInventoryAction")]
    pub use_sap_physical_inventory_action: Prop<CapabilityState>,
    /// `UseSAPProductMasterDataAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usesapproductmasterdataaction)
    #[formwork(name = "UseSAPProductMasterDataAction")]
    pub use_sap_product_master_data_action: Prop<CapabilityState>,
    /// `UseSalesforceAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usesalesforceaction)
    #[formwork(name = "UseSalesforceAction")]
    pub use_salesforce_action: Prop<CapabilityState>,
    /// `UseSandPGMIAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usesandpgmiaction)
    #[formwork(name = "UseSandPGMIAction")]
    pub use_sand_pgmi_action: Prop<CapabilityState>,
    /// `UseSandPGlobalEnergyAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usesandpglobalenergyaction)
    #[formwork(name = "UseSandPGlobalEnergyAction")]
    pub use_sand_p_global_energy_action: Prop<CapabilityState>,
    /// `UseServiceNowAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-useservicenowaction)
    #[formwork(name = "UseServiceNowAction")]
    pub use_service_now_action: Prop<CapabilityState>,
    /// `UseSharePointAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usesharepointaction)
    #[formwork(name = "UseSharePointAction")]
    pub use_share_point_action: Prop<CapabilityState>,
    /// `UseSharePointKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usesharepointknowledgebase)
    #[formwork(name = "UseSharePointKnowledgeBase")]
    pub use_share_point_knowledge_base: Prop<CapabilityState>,
    /// `UseSlackAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-useslackaction)
    #[formwork(name = "UseSlackAction")]
    pub use_slack_action: Prop<CapabilityState>,
    /// `UseSmartsheetAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usesmartsheetaction)
    #[formwork(name = "UseSmartsheetAction")]
    pub use_smartsheet_action: Prop<CapabilityState>,
    /// `UseTextractAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usetextractaction)
    #[formwork(name = "UseTextractAction")]
    pub use_textract_action: Prop<CapabilityState>,
    /// `UseWebCrawlerKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usewebcrawlerknowledgebase)
    #[formwork(name = "UseWebCrawlerKnowledgeBase")]
    pub use_web_crawler_knowledge_base: Prop<CapabilityState>,
    /// `UseWordAddInExtension`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usewordaddinextension)
    #[formwork(name = "UseWordAddInExtension")]
    pub use_word_add_in_extension: Prop<CapabilityState>,
    /// `UseZendeskAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-usezendeskaction)
    #[formwork(name = "UseZendeskAction")]
    pub use_zendesk_action: Prop<CapabilityState>,
    /// `ViewAccountSPICECapacity`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-viewaccountspicecapacity)
    #[formwork(name = "ViewAccountSPICECapacity")]
    pub view_account_spice_capacity: Prop<CapabilityState>,
    /// `WebCrawlerKnowledgeBase`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-webcrawlerknowledgebase)
    #[formwork(name = "WebCrawlerKnowledgeBase")]
    pub web_crawler_knowledge_base: Prop<CapabilityState>,
    /// `ZendeskAction`: `CapabilityState`. Variants: `Deny`, `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-custompermissions-capabilities.html#cfn-quicksight-custompermissions-capabilities-zendeskaction)
    #[formwork(name = "ZendeskAction")]
    pub zendesk_action: Prop<CapabilityState>,
}

/// The listed values of some text within `AWS::QuickSight::CustomPermissions`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CapabilityState {
    /// `DENY`
    #[formwork(name = "DENY")]
    Deny,
    /// `ALLOW`
    #[formwork(name = "ALLOW")]
    Allow,
}
