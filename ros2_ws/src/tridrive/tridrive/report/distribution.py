"""The distribution of Eq. 1's scores with its two thresholds, as text and as a picture."""

from __future__ import annotations

from collections import Counter

from tridrive.coordinator.complexity import Thresholds
from tridrive.coordinator.routing import AGENT_FOR
from tridrive.core.records import Level
from tridrive.report.colours import COLOURS

BAR_LETTERS = 40
WIDTH, HEIGHT, MARGIN = 640, 240, 40
LEVEL_COLOURS = {level: COLOURS[agent] for level, agent in AGENT_FOR.items()}


def _bars(scores: Counter[float], thresholds: Thresholds) -> list[tuple[float, Level, int]]:
    """Scores are rounded to two decimals, but never across a threshold."""
    counts = Counter[tuple[float, int]]()
    for score, count in scores.items():
        counts[round(score, 2), list(Level).index(thresholds.level(score))] += count
    return [(score, list(Level)[level], count) for (score, level), count in sorted(counts.items())]


def distribution_lines(scores: Counter[float], thresholds: Thresholds) -> list[str]:
    bars = _bars(scores, thresholds)
    most = max(count for _, _, count in bars)
    return [f"{score:.2f} {level!s:<6} {'#' * -(-BAR_LETTERS * count // most)} {count}" for score, level, count in bars]


def distribution_svg(scores: Counter[float], thresholds: Thresholds) -> str:
    def x(score: float) -> float:
        return round(MARGIN + score * (WIDTH - 2 * MARGIN), 1)

    bars, floor = _bars(scores, thresholds), HEIGHT - MARGIN
    scale = (floor - MARGIN) / max(count for _, _, count in bars)
    shapes = [
        f'<rect x="{x(score) - 2.5}" y="{floor - scale * count:.1f}" width="5" height="{scale * count:.1f}" '
        f'fill="{LEVEL_COLOURS[level]}"><title>{count} frames at {score:.2f}: {level}</title></rect>'
        for score, level, count in bars
    ]
    for name, score, side, gap in (
        ("low below", thresholds.low, "end", -6),
        ("high above", thresholds.high, "start", 6),
    ):
        shapes.append(f'<path d="M{x(score)} {MARGIN / 2}V{floor}" stroke="black" stroke-dasharray="4"/>')
        shapes.append(f'<text x="{x(score) + gap}" y="{MARGIN - 10}" text-anchor="{side}">{name} {score:g}</text>')
    shapes += [
        f'<text x="{x(tick / 5)}" y="{floor + 16}" text-anchor="middle">{tick / 5:g}</text>' for tick in range(6)
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif" '
        f'font-size="12"><rect width="100%" height="100%" fill="white"/>{"".join(shapes)}'
        f'<path d="M{x(0)} {floor}H{x(1)}" stroke="black"/><text x="{x(0.5)}" y="{HEIGHT - 6}" text-anchor="middle">'
        f"Complexity score of {scores.total()} frames</text></svg>\n"
    )
