from collections import defaultdict
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from driving import examples, expert, outcome
from tridrive.core.geometry import Box, Pose, overlap
from tridrive.core.profiles import load_profile
from tridrive.core.records import Command
from tridrive.sim.actors import rows_of
from tridrive.sim.junctions import PATIENCE_S, Passage, Request, admitted
from tridrive.sim.maps.course import Gate
from tridrive.sim.moment import Moment
from tridrive.sim.world import World

BUSY = load_profile("cpu", ["sim.traffic=16"])


@pytest.mark.parametrize(
    "kind",
    [
        "T_Junction",
        "VanillaNonSignalizedTurnEncounterStopsign",
        "VanillaNonSignalizedTurn",
        "SignalizedJunctionLeftTurn",
    ],
)
def test_traffic_obeys_signals_never_collides_and_keeps_moving(kind):
    world = World(replace(examples()[kind], scenarios=()), BUSY, 0)
    bystander = Box(world.course.line.pose_at(world.course.gates[0].entry_m - 8.0, -25.0), 0.1, 0.1)
    stood_s, halted, crossings = defaultdict(float), set(), 0
    for time_s in np.arange(0.0, 100.0, 0.1):
        before = {vehicle: vehicle.actor.s_m for vehicle in world.traffic._vehicles}
        world.traffic.step(Moment(time_s, 0.1, bystander, -1000.0, 0.0, world.traffic.actors))
        rows = rows_of(actor.box for actor in world.traffic.actors)
        assert not np.triu(overlap(rows[:, None], rows), 1).any(), time_s
        for vehicle, was_m in before.items():
            actor = vehicle.actor
            stood_s[actor] = stood_s[actor] + 0.1 if actor.speed_mps < 0.1 else 0.0
            for gate in vehicle.course.gates:
                line_m = gate.entry_m - actor.length_m / 2
                halted |= {(actor, gate)} if stood_s[actor] and 0 < line_m - actor.s_m < 3 else set()
                if was_m < line_m <= actor.s_m:
                    crossings += 1
                    assert world.lights.at(gate, time_s) != "red"
                    assert gate.signal != "stop" or (actor, gate) in halted
        assert max(stood_s.values()) < 55
    assert crossings >= 10


def passage(arm, command, signal=None):
    """Through a crossing of two roads."""
    end = {Command.STRAIGHT: (10, -2), Command.LEFT: (2, 10), Command.RIGHT: (-2, -10)}[command]
    share = np.linspace(0, 1, 20)[:, None]
    points_m = (
        (1 - share) ** 2 * (-10, -2)
        + 2 * share * (1 - share) * (end[0] % 10 if command != Command.RIGHT else -2, -2)
        + share**2 * end
    )
    return Passage(Gate(0, 20, 1, (arm, True), signal, command), 20, Pose(0, 0, arm * np.pi / 2).to_parent(points_m))


def test_right_of_way():
    straight, turning = Request(passage(0, Command.STRAIGHT), 5.0, True), Request(passage(2, Command.LEFT), 1.0, True)
    minor, parallel = (
        Request(passage(1, Command.STRAIGHT, "stop"), 0.0, True),
        Request(passage(2, Command.STRAIGHT), 6.0, True),
    )
    assert admitted([turning, minor, straight, parallel], [], 6.0) == [straight, parallel]
    assert admitted([turning, replace(straight, ready=False)], [], 6.0) == []
    assert admitted([straight], [turning.passage], 6.0) == []
    assert admitted([straight, minor], [], PATIENCE_S + 1) == [minor]


@given(
    st.lists(
        st.tuples(
            st.sampled_from([Command.LEFT, Command.RIGHT, Command.STRAIGHT]),
            st.sampled_from([None, "stop"]),
            st.floats(0, 30),
        ),
        min_size=1,
        max_size=4,
    )
)
def test_an_empty_junction_always_admits_somebody_and_never_two_who_meet(arms):
    let_in = admitted(
        [Request(passage(arm, command, signal), since_s, True) for arm, (command, signal, since_s) in enumerate(arms)],
        [],
        30.0,
    )
    assert let_in
    assert not any(one.passage.meets(other.passage) for one in let_in for other in let_in)


@pytest.mark.parametrize("kind", ["VanillaNonSignalizedTurn", "SequentialLaneChange"])
def test_the_expert_gets_through_dense_traffic_the_same_way_each_time(kind):
    first, again = (outcome(World(examples()[kind], BUSY, 3), expert) for _ in range(2))
    assert (first.completion_percent, first.faults) == (100, {})
    assert (again.infractions, again.duration_s) == (first.infractions, first.duration_s)
