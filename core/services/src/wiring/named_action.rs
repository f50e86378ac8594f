//! The IAM actions of an operation that an address names, where a service calls any API for its user.

use formwork_cfn::collecting::Collected;
use formwork_cfn::term::Term;
use formwork_tables::actions;

/// The SDKs' and API Gateway's names for services, where IAM has another.
const SERVICES: &str = "bedrockagent=bedrock bedrockagentruntime=bedrock bedrockruntime=bedrock cloudwatchlogs=logs \
    cognitoidentityprovider=cognito-idp efs=elasticfilesystem elasticloadbalancingv2=elasticloadbalancing email=ses \
    emr=elasticmapreduce eventbridge=events iotdataplane=iot monitoring=cloudwatch rdsdata=rds-data \
    redshiftdata=redshift-data sagemakerruntime=sagemaker sesv2=ses sfn=states stepfunctions=states";

/// The operations that have no action of their own name.
const OPERATIONS: &str = "bedrock:Converse=InvokeModel lambda:Invoke=InvokeFunction s3:CompleteMultipartUpload=PutObject \
    s3:CopyObject=GetObject,PutObject s3:CreateMultipartUpload=PutObject s3:DeleteObjects=DeleteObject \
    s3:HeadBucket=ListBucket s3:HeadObject=GetObject s3:ListObjectVersions=ListBucketVersions s3:ListObjects=ListBucket \
    s3:ListObjectsV2=ListBucket s3:UploadPart=PutObject sns:PublishBatch=Publish sqs:DeleteMessageBatch=DeleteMessage \
    sqs:SendMessageBatch=SendMessage";

/// Reads `arn:aws:apigateway:REGION:kinesis:action/PutRecord`, `arn:aws:states:::aws-sdk:sqs:sendMessage` or
/// `SQS-SendMessage`. It gives only actions that IAM has.
pub(super) fn actions_in(address: &Term) -> Vec<String> {
    let mut texts = address.pieces().iter().filter_map(Term::text);
    let Some((service, operation)) = texts.find_map(operation_in) else { return Vec::new() };
    let service = service.to_ascii_lowercase();
    let service = renamed(SERVICES, &service).unwrap_or(&service);
    let mut operation = operation.split(['&', '?', '/', '.']).next().unwrap_or_default().to_owned();
    if let Some(initial) = operation.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    let names = renamed(OPERATIONS, &format!("{service}:{operation}")).unwrap_or(&operation);
    let all = names.split(',').map(|name| format!("{service}:{name}"));
    all.filter(|action| !action.contains('*') && actions::exists(action)).collected()
}

fn operation_in(text: &str) -> Option<(&str, &str)> {
    if let Some((before, operation)) = text.split_once(":action/") {
        return Some((before.rsplit(':').next()?, operation));
    }
    match text.split_once(":aws-sdk:") {
        Some((_, call)) => call.split_once(':'),
        None => text.split_once('-').filter(|_| !text.contains(':')),
    }
}

fn renamed(pairs: &'static str, name: &str) -> Option<&'static str> {
    pairs.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

#[test]
fn each_form_of_address_gives_the_actions_that_iam_has() {
    for (address, expected) in [
        ("arn:aws:apigateway:eu-west-1:kinesis:action/PutRecord", "kinesis:PutRecord"),
        ("arn:aws:states:::aws-sdk:sfn:startSyncExecution", "states:StartSyncExecution"),
        ("arn:aws:states:::aws-sdk:s3:copyObject.waitForTaskToken", "s3:GetObject s3:PutObject"),
        ("SQS-PurgeQueue", "sqs:PurgeQueue"),
        ("arn:aws:scheduler:::aws-sdk:sqs:noSuchCall", ""),
        ("arn:aws:states:::aws-sdk:sqs:*", ""),
        ("https://example.com", ""),
    ] {
        assert_eq!(actions_in(&address.into()).join(" "), expected);
    }
}
