"""A plan's reason, as a sentence for people."""

from __future__ import annotations

from tridrive.core.scene import Scene
from tridrive.planning.costs import Situation
from tridrive.planning.orders import Orders
from tridrive.planning.paces import STANDING_MPS
from tridrive.planning.passing import State

NOTABLE_RISK = 0.01
SOON_S = 4.0  # what is further off is not yet the reason
SOON_M = 8.0


def reason(now: Situation, chosen: int, scene: Scene, line_m: float, orders: Orders) -> str:
    ours, things, room, path = now.candidates, now.things, now.room, now.candidates.path[chosen]
    soon_m, stands = SOON_M + SOON_S * now.speed_mps, now.speed_mps < STANDING_MPS
    if now.passes[chosen] and now.state != State.RETURNING:
        other = things.name(now.options.about)
        return f"Letting {other} by." if now.state == State.GIVING_WAY else f"Passing {other}."
    if scene.stop_line is not None and line_m < min(soon_m, room.stop_m[path]):
        signal = "stop sign" if scene.stop_line.signal == "stop" else f"{scene.stop_line.signal} light"
        return f"{'Waiting at' if stands else 'Stopping for'} the {signal}."
    if orders.halt_m < min(soon_m, room.stop_m[path]):
        return f"{'Waiting' if stands else 'Stopping'}, as advised."
    if now.state == State.WAITING:
        other = things.name(now.options.about)
        return (
            f"Waiting for a gap to pass {other}."
            if now.options.shifts
            else f"There is no lane in which to pass {other}."
        )
    if room.stop_m[path] < soon_m:
        return f"{'Waiting' if stands else 'Stopping'} for {things.name(room.stop_for[path])}."
    if (ours.yields[chosen] or ours.brisk[chosen]) and now.risks[0].max(initial=0.0) > NOTABLE_RISK:
        other = things.name(int(now.risks[0].argmax()))
        return f"Speeding up to keep clear of {other}." if ours.brisk[chosen] else f"Giving way to {other}."
    if room.lead_m[path] < soon_m:
        return f"Following {things.name(room.leader[path])}."
    if now.state == State.RETURNING:
        return "Returning to the lane."
    return "Slowing for traffic." if ours.yields[chosen] and now.cruise_mps > 0 else "Following the lane."
