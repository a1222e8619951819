"""The time and the recall of a search in a large memory, without the encoder.

Nobody has recorded so many moments here, so each embedding is one of the starter memory's plus noise. The noise has
their covariance, at half their spread.
"""

from __future__ import annotations

import argparse
import os
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from tridrive.core.weights import weights_path
from tridrive.memory.search import Search
from tridrive.memory.store import ExperienceStore, write_store

QUERIES, TOP_K = 500, 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100_000)
    count, rng = parser.parse_args().count, np.random.default_rng(0)
    starter = list(ExperienceStore(weights_path("memory", "shipped")))
    real, origins = np.array([entry.embedding for entry in starter]), rng.integers(len(starter), size=count + QUERIES)
    mix = rng.standard_normal((count + QUERIES, len(real)), np.float32) * 0.5 / len(real) ** 0.5
    keys, queries = np.split(real[origins] + mix @ (real - real.mean(0)), [count])
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"], path = folder, Path(folder) / "memory.sqlite"
        write_store(path, (replace(starter[origins[n]], embedding=key, id=None) for n, key in enumerate(keys)), {})
        for title in ("Building the index", "Opening it again"):
            started, search = time.perf_counter(), Search(ExperienceStore(path))
            print(f"{title}: {time.perf_counter() - started:.1f} s", flush=True)
        mean = keys.mean(0)
        units = (keys - mean) / np.linalg.norm(keys - mean, axis=1, keepdims=True)
        truths = [set(np.argpartition(units @ (mean - query), TOP_K)[:TOP_K] + 1) for query in queries]
        times_ms, recalls = [], []
        for query, truth in zip(queries, truths, strict=True):
            started, matches = time.perf_counter(), search(query, TOP_K)
            times_ms.append(1e3 * (time.perf_counter() - started))
            recalls.append(len(truth & {match.id for match in matches}) / TOP_K)
        print(f"Search: median {np.median(times_ms):.2f} ms, 95th percentile {np.percentile(times_ms, 95):.2f} ms")
        print(f"Recall of the nearest {TOP_K}: {np.mean(recalls):.3f}")
        ExperienceStore(path).add(replace(starter[0], id=None))
        started, _ = time.perf_counter(), search(queries[0], TOP_K)
        print(f"The first search after a change: {time.perf_counter() - started:.2f} s")


if __name__ == "__main__":
    main()
