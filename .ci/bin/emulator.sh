# shellcheck shell=bash
# Source this in bash, with `ministack` and `cdk` on PATH:  emulator_start; cdk ...; emulator_stop
# Every client is pinned to loopback with dummy credentials, and the server listens nowhere else.
set +m
EMULATOR_PORT=${EMULATOR_PORT:-14566}
EMULATOR_DIR=$(mktemp -d)

unset AWS_PROFILE AWS_DEFAULT_PROFILE AWS_SESSION_TOKEN
export AWS_EC2_METADATA_DISABLED=true AWS_ACCESS_KEY_ID=test AWS_SECRET_ACCESS_KEY=test
export AWS_REGION=us-east-1 AWS_DEFAULT_REGION=us-east-1
export AWS_CONFIG_FILE=/dev/null AWS_SHARED_CREDENTIALS_FILE=/dev/null
export AWS_ENDPOINT_URL=http://127.0.0.1:$EMULATOR_PORT AWS_ENDPOINT_URL_S3=http://127.0.0.1:$EMULATOR_PORT
export AWS_ENDPOINT_URL_S3_FOR_CLOUDFORMATION=http://localhost:$EMULATOR_PORT
export CDK_S3_FORCE_PATH_STYLE=true CDK_DISABLE_CLI_TELEMETRY=true CDK_DISABLE_VERSION_CHECK=true
export CDK_HOME=$EMULATOR_DIR/cdk AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED=true
export DOCKER_HOST=unix://$EMULATOR_DIR/absent.sock

# `cdk doctor` and `cdk notices` go online whatever is set: do not run them.
cdk() { command cdk --no-notices "$@"; }

emulator_start() {
  # The IoT listener ignores BIND_HOST, so it is switched off. So do RDS and DSQL: deploy neither.
  BIND_HOST=127.0.0.1 GATEWAY_PORT=$EMULATOR_PORT IOT_MTLS_ENABLED=0 SFTP_ENABLED=0 LAMBDA_EXECUTOR=local \
    TMPDIR=$EMULATOR_DIR S3_DATA_DIR=$EMULATOR_DIR/s3 STATE_DIR=$EMULATOR_DIR/state \
    setsid ministack >"$EMULATOR_DIR/log" 2>&1 </dev/null &
  EMULATOR_PID=$!
  for _ in $(seq 150); do
    (: </dev/tcp/127.0.0.1/"$EMULATOR_PORT") 2>/dev/null && return 0
    sleep 0.2
  done
  cat "$EMULATOR_DIR/log" >&2
  return 1
}

emulator_stop() { kill -- -"$EMULATOR_PID"; }
