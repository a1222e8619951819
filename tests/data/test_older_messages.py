from dataclasses import replace

import pytest
from rosbags.rosbag2 import StoragePlugin, Writer
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

from builders import ego_at, plan_of, rated, straight
from tridrive.core.errors import InputError
from tridrive.core.records import Source, Step
from tridrive.core.resources import message_dir
from tridrive.data import from_messages, topics
from tridrive.data.bags.bag import Bag, decoded
from tridrive.data.notes import Notes
from tridrive.data.to_messages import Encoder

EGO = ego_at()
STEP = Step(
    replace(rated(EGO), about=20),
    EGO,
    straight(),
    Source.FAST,
    "the road is clear",
    0.25,
    None,
    (plan_of("smart", EGO, straight(), situation="obstacle"),),
)


def read_back(folder, without, *, by_time=False):
    """The step, from a bag of a version whose messages lack these fields."""
    store, own = get_typestore(Stores.ROS2_JAZZY), {}
    for path in message_dir().glob("*.msg"):
        own |= get_types_from_msg(path.read_text(), f"tridrive_msgs/msg/{path.stem}")
    store.register({name: ([], [one for one in own[name][1] if one[0] not in without]) for name in own})

    def make(kind, /, **fields):
        return store.types[kind.replace("/", "/msg/")](**{key: fields[key] for key in fields.keys() - without})

    message = Encoder(make).step(STEP)
    with Writer(folder / "bag", version=8, storage_plugin=StoragePlugin.MCAP) as writer:
        connection = writer.add_connection(topics.TRAJECTORY, message.__msgtype__, typestore=store)
        writer.write(connection, 0, store.serialize_cdr(message, message.__msgtype__))
    (entry,) = Bag(folder / "bag", Notes()).entries([topics.TRAJECTORY], by_time=by_time)
    return from_messages.step(decoded(entry))


@pytest.mark.parametrize("by_time", [False, True])
@pytest.mark.parametrize(
    ("without", "about", "situation"),
    [({"about", "situation"}, None, ""), ({"about"}, None, "obstacle"), (set(), 20, "obstacle")],
)
def test_texts_and_lists_that_a_bag_predates_are_empty(tmp_path, without, about, situation, by_time):
    step = read_back(tmp_path, without, by_time=by_time)
    assert (step.complexity.about, step.answers[0].situation) == (about, situation)
    assert (step.reason, step.plan_age_s) == ("the road is clear", 0.25)


def test_a_number_that_a_bag_predates_is_named_and_not_made_up(tmp_path):
    with pytest.raises(
        InputError, match="Complexity was recorded by another version of tridrive: it differs in novelty"
    ):
        read_back(tmp_path, {"novelty"})
