"""Bags as other people's cars record them."""

from dataclasses import replace

import numpy as np
from rosbags import rosbag1, rosbag2
from rosbags.typesys import Stores, get_typestore

from builders import RIG, ego_at
from tridrive.core.clock import to_ns
from tridrive.data.bags.types import types
from tridrive.data.pictures import encode_jpeg
from tridrive.data.to_messages import Encoder

START_S, SPEED_MPS = 1000.0, 5.0


def make(kind, /, **fields):
    return types().types[kind.replace("/", "/msg/")](**fields)


encode = Encoder(make)


def ns(time_s):
    return to_ns(START_S + time_s)


def camera(topic, times_s, frame="front", size=(64, 36), stamp=ns):
    """Each picture's grey level tells its time."""
    for time_s in times_s:
        picture = np.full((*size[::-1], 3), round(40 * time_s) % 256, np.uint8)
        if topic.endswith("compressed"):
            yield time_s, topic, encode.compressed_image(stamp(time_s), frame, encode_jpeg(picture))
        else:
            yield time_s, topic, encode.image(stamp(time_s), frame, picture)


def time_of(picture):
    return round(float(picture.mean())) / 40


def odometry(topic, times_s, stamp=ns):
    for time_s in times_s:
        ego = replace(ego_at(time_s, SPEED_MPS * time_s, SPEED_MPS), stamp_ns=stamp(time_s))
        yield time_s, topic, encode.odometry(ego)


def info(topic, focal=50.0):
    intrinsics = np.array([[focal, 0, 32], [0, focal, 18], [0, 0, 1]])
    yield 0.0, topic, encode.camera_info(ns(0), replace(RIG[0], width=64, height=36, intrinsics=intrinsics))


def link(parent, child, shift, quaternion):
    transform = make(
        "geometry_msgs/Transform",
        translation=make("geometry_msgs/Vector3", **dict(zip("xyz", shift, strict=True))),
        rotation=make("geometry_msgs/Quaternion", **dict(zip("xyzw", quaternion, strict=True))),
    )
    stamped = make(
        "geometry_msgs/TransformStamped", header=encode.header(0, parent), child_frame_id=child, transform=transform
    )
    yield 0.0, "/tf_static", make("tf2_msgs/TFMessage", transforms=[stamped])


def record(path, *streams, storage="MCAP", compression=None):
    """A ROS 1 bag if the name ends in .bag, and otherwise a ROS 2 folder."""
    is_old, connections = path.suffix == ".bag", {}
    if is_old:
        writer, store = rosbag1.Writer(path), get_typestore(Stores.ROS1_NOETIC)
        writer.chunk_threshold = 8000
        if compression:
            writer.set_compression(rosbag1.Writer.CompressionFormat[compression])
    else:
        writer, store = rosbag2.Writer(path, version=8, storage_plugin=rosbag2.StoragePlugin[storage]), types()
        if compression:
            writer.set_compression(rosbag2.CompressionMode[compression], rosbag2.CompressionFormat.ZSTD)
    with writer:
        for time_s, topic, message in sorted((one for stream in streams for one in stream), key=lambda one: one[0]):
            kind = message.__msgtype__
            if topic not in connections:
                connections[topic] = writer.add_connection(topic, kind, typestore=store)
            raw = types().serialize_cdr(message, kind)
            writer.write(connections[topic], ns(time_s), types().cdr_to_ros1(raw, kind) if is_old else raw)
    return path
