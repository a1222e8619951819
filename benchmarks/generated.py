"""Counts the invalid trajectories that the stack publishes in generated drives, with hostile agents and inputs.

Run it with PYTHONPATH=tests.
"""

from __future__ import annotations

import argparse
from collections import Counter

from hostile import drive, flaw


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0, help="the first case's seed")
    arguments, sources, invalid = parser.parse_args(), Counter[str](), 0
    for seed in range(arguments.first, arguments.first + arguments.cases):
        for step, control in drive(seed):
            sources[str(step.source)] += 1
            if found := flaw(step, control):
                invalid += 1
                print(f"Case {seed}, frame {step.complexity.frame.number}: {found} ({step.source}: {step.reason})")
    print(f"{invalid} of {sources.total()} trajectories in {arguments.cases} cases are invalid: {dict(sources)}")


if __name__ == "__main__":
    main()
