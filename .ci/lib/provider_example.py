"""The app of the example provider, for the steps that deploy it."""

import os
import subprocess
from pathlib import Path


def synth(out: Path, features: str) -> Path:
    program = "secure-parameter-app"
    build = ["cargo", "build", "--quiet", "-p", "secure-parameter", "--bin", program, "--features", features]
    subprocess.run(build, check=True)
    environment = os.environ | {"CARGO": str(Path(".ci/bin/cargo-native-lambda").resolve())}
    command = [Path(os.environ["CARGO_TARGET_DIR"], "debug", program), Path("--out"), out]
    subprocess.run(command, env=environment, check=True)
    subprocess.run(["cfn-lint", "--ignore-checks", "E3006", "--", *out.glob("*.template.json")], check=True)
    return out
