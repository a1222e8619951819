"""A part of a routes file that keeps its mix of scenarios."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from tridrive.bench2drive.routes import RouteSpec


def first_of_each_type(routes: list[RouteSpec], count: int) -> Iterator[RouteSpec]:
    taken = Counter[str]()
    for route in routes:
        kind = route.scenarios[0].type if route.scenarios else ""
        taken[kind] += 1
        if taken[kind] <= count:
            yield route
