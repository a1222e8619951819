"""The message types that bags are read and written with."""

from __future__ import annotations

from functools import lru_cache

from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from rosbags.typesys.store import Typestore

from tridrive.core.resources import message_dir


@lru_cache(maxsize=1)
def types() -> Typestore:
    store, own = get_typestore(Stores.ROS2_JAZZY), {}
    for path in message_dir().glob("*.msg"):
        own.update(get_types_from_msg(path.read_text(encoding="utf-8"), f"tridrive_msgs/msg/{path.stem}"))
    store.register(own)
    return store
