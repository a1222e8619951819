"""The finished models, each built once."""

from __future__ import annotations

from functools import lru_cache

from panda3d import core as panda

from tridrive.sim.actors import KINDS, Actor
from tridrive.sim.render.shapes import creatures, hazards, props, vehicles
from tridrive.sim.render.shapes.model import PAINTS, Model

LOOKS = 3 * len(PAINTS)
_MODULES = (vehicles, creatures, props, hazards)
DRAWERS = {kind: getattr(module, kind) for module in _MODULES for kind in KINDS if hasattr(module, kind)}


def variant(actor: Actor) -> tuple[str, int, int]:
    """Its kind, look and phase."""
    if hasattr(creatures, actor.kind):
        # Phase 0 is kept for standing.
        phase = (1, 2, 3, 2)[int(actor.s_m / creatures.STRIDE_M) % 4] if actor.speed_mps else 0
        return actor.kind, actor.look % LOOKS, phase
    return actor.kind, actor.look % len(PAINTS), int(actor.braking)


@lru_cache(maxsize=512)
def model_nodes(kind: str, look: int, phase: int) -> tuple[panda.NodePath, panda.NodePath]:
    """The body and the lamps."""
    model = Model(kind, look, phase)
    DRAWERS[kind](model)
    return model.body.node(), model.lamps.node()
