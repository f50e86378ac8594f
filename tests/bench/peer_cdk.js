// The workload of docs/performance.md in AWS CDK, L1 constructs only.
// usage: node peer_cdk.js STACKS UNITS OUTDIR
const cdk = require('aws-cdk-lib/core');
const { CfnRole } = require('aws-cdk-lib/aws-iam');
const { CfnEventSourceMapping, CfnFunction } = require('aws-cdk-lib/aws-lambda');
const { CfnQueue } = require('aws-cdk-lib/aws-sqs');

const [stacks, units] = process.argv.slice(2, 4).map(Number);
const app = new cdk.App({
  outdir: process.argv[4],
  analyticsReporting: false,
  treeMetadata: false,
  stackTraces: false,
  context: { '@aws-cdk/core:defaultCrossStackReferences': 'strong' },
});

let upstream = [];
for (let s = 0; s < stacks; s++) {
  const synthesizer = new cdk.DefaultStackSynthesizer({ generateBootstrapVersionRule: false });
  const stack = new cdk.Stack(app, `Stack${s}`, { synthesizer });
  const queues = [];
  for (let u = 0; u < units; u++) {
    const role = new CfnRole(stack, `Role${u}`, {
      assumeRolePolicyDocument: {
        Version: '2012-10-17',
        Statement: [{ Effect: 'Allow', Principal: { Service: 'lambda.amazonaws.com' }, Action: 'sts:AssumeRole' }],
      },
    });
    const queue = new CfnQueue(stack, `Queue${u}`, { visibilityTimeout: 60 });
    const variables = { QUEUE: queue.ref, LABEL: `unit-${u}-${queue.attrQueueName}` };
    if (s > 0) variables.UPSTREAM = upstream[u].attrArn;
    const handler = new CfnFunction(stack, `Function${u}`, {
      role: role.attrArn,
      runtime: 'python3.13',
      handler: 'index.handler',
      timeout: 30,
      code: { zipFile: 'def handler(event, context): return event' },
      environment: { variables },
    });
    new CfnEventSourceMapping(stack, `Mapping${u}`, { functionName: handler.ref, eventSourceArn: queue.attrArn });
    queues.push(queue);
  }
  upstream = queues;
}
app.synth();
