"""Validates templates with AWS's cloudformation-validate, as its quick start does: one engine, reused for each file.

peer_validator.py TEMPLATE...
"""

import sys

from cloudformation_validate import CompositeEngine  # type: ignore

# The defaults are all built-in rules, in us-east-1. The rules and schemas are in the package, so nothing is fetched.
engine = CompositeEngine()
for file in sys.argv[1:]:
    for found in engine.validate_template(file).diagnostics:
        print(f"{file}: [{found.severity.name}] {found.rule_id}: {found.message}")
