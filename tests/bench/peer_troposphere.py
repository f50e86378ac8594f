"""The workload of docs/performance.md in troposphere, with exports wired by hand.

usage: python peer_troposphere.py STACKS UNITS OUTDIR
"""

import sys
from pathlib import Path

from troposphere import Export, GetAtt, ImportValue, Join, Output, Ref, Template, awslambda, iam, sqs  # type: ignore

TRUST = {
    "Version": "2012-10-17",
    "Statement": [{"Effect": "Allow", "Principal": {"Service": "lambda.amazonaws.com"}, "Action": "sts:AssumeRole"}],
}

stacks, units, out = int(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3])
out.mkdir(parents=True, exist_ok=True)
for s in range(stacks):
    template = Template()
    for u in range(units):
        role = template.add_resource(iam.Role(f"Role{u}", AssumeRolePolicyDocument=TRUST))
        queue = template.add_resource(sqs.Queue(f"Queue{u}", VisibilityTimeout=60))
        variables = {"QUEUE": Ref(queue), "LABEL": Join("", [f"unit-{u}-", GetAtt(queue, "QueueName")])}
        if s > 0:
            variables["UPSTREAM"] = ImportValue(f"Stack{s - 1}:Queue{u}Arn")
        handler = template.add_resource(
            awslambda.Function(
                f"Function{u}",
                Role=GetAtt(role, "Arn"),
                Runtime="python3.13",
                Handler="index.handler",
                Timeout=30,
                Code=awslambda.Code(ZipFile="def handler(event, context): return event"),
                Environment=awslambda.Environment(Variables=variables),
            )
        )
        template.add_resource(
            awslambda.EventSourceMapping(f"Mapping{u}", FunctionName=Ref(handler), EventSourceArn=GetAtt(queue, "Arn"))
        )
        if s < stacks - 1:
            export = Export(f"Stack{s}:Queue{u}Arn")
            template.add_output(Output(f"Queue{u}Arn", Value=GetAtt(queue, "Arn"), Export=export))
    (out / f"Stack{s}.template.json").write_text(template.to_json())
