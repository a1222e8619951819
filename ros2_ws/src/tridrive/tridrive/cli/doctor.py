"""tridrive doctor"""

from __future__ import annotations

from argparse import Namespace

from tridrive.core.profiles import load_profile
from tridrive.doctor import evaluator, gpus, models
from tridrive.doctor.checks import examine
from tridrive.report.terminal import printable


def run(arguments: Namespace) -> int:
    profile, failures = load_profile(arguments.profile, arguments.set), 0
    beside_carla = arguments.root is not None
    checks = [
        *models.checks(profile),
        *gpus.checks(profile, arguments.gpus or [0], beside_carla=beside_carla),
        *(evaluator.checks(profile, arguments.root, arguments.python) if beside_carla else ()),
    ]
    for check in checks:
        is_well, text = examine(check)
        failures += not is_well
        print(f"{'ok  ' if is_well else 'FAIL'}  {check.name}: {printable(text)}", flush=True)
    print(f"{failures} of {len(checks)} checks failed." if failures else f"All {len(checks)} checks passed.")
    return int(failures > 0)
