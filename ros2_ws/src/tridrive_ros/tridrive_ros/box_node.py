"""What every node shares: its parameters, its QoS, and how it starts and ends."""

from __future__ import annotations

import signal
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from rclpy.signals import SignalHandlerOptions

from tridrive.core.errors import TridriveError
from tridrive.core.profiles import DEFAULT_PROFILE, load_profile
from tridrive.data import topics
from tridrive.data.to_messages import Message
from tridrive_ros.messages import make, message_type

Value = TypeVar("Value", str, bool, int, float)
SPIN_S = 0.1
QUEUE = 16
"""Of the stack's own topics in lockstep, where nothing may be lost."""
LATCHED = QoSProfile(depth=QUEUE, durability=DurabilityPolicy.TRANSIENT_LOCAL)
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class BoxNode:
    def __init__(self, name: str) -> None:
        self.name = name
        self.node = Node(name)
        self._executor = SingleThreadedExecutor()
        self._executor.add_node(self.node)
        self.profile = load_profile(self.parameter("profile", DEFAULT_PROFILE))
        self.lockstep = self.parameter("lockstep", False)
        self._ready = self.node.create_publisher(message_type("std_msgs/String"), topics.READY, LATCHED)

    def parameter(self, name: str, default: Value) -> Value:
        value: Value = self.node.declare_parameter(name, default).value
        return value

    def _qos(self, live_depth: int) -> QoSProfile:
        # Latched, so that a message sent before discovery has finished still arrives.
        return LATCHED if self.lockstep else QoSProfile(depth=live_depth)

    def publisher(self, kind: str, topic: str) -> Callable[[Message], None]:
        publish: Callable[[Message], None] = self.node.create_publisher(
            message_type(kind), topic, self._qos(QUEUE)
        ).publish
        return publish

    def subscribe(self, kind: str, topic: str, callback: Callable[[Message], None], live_depth: int = QUEUE) -> None:
        """A node that cannot keep up with live input should see only the newest: give it a depth of 1."""
        # rclpy inspects the callback's signature, which a builtin such as `deque.append` lacks.
        self.node.create_subscription(message_type(kind), topic, partial(_deliver, callback), self._qos(live_depth))

    def spin_until(self, done: Callable[[], object], timeout_s: float = float("inf")) -> bool:
        deadline = time.monotonic() + timeout_s
        while not done():
            if _interrupted():
                raise KeyboardInterrupt  # the first was lost, as it is when it lands in a destructor
            if time.monotonic() > deadline:
                return False
            self._executor.spin_once(SPIN_S)
        return True

    def call(self, client: Any, request: Message, timeout_s: float | None = None) -> Message:
        """Never from inside a callback."""
        timeout_s = timeout_s or self.profile.routing.watchdog_s
        if client.wait_for_service(timeout_s):
            future = client.call_async(request)
            if self.spin_until(future.done, timeout_s):
                return future.result()
            client.remove_pending_request(future)
        raise TridriveError(f"{client.srv_name} did not answer within {timeout_s:g} s")

    def announce_ready(self) -> None:
        self._ready.publish(make("std_msgs/String", data=self.name))

    def serve(self) -> None:
        self.announce_ready()
        self.spin_until(lambda: False)


def _deliver(callback: Callable[[Message], None], message: Message) -> None:
    callback(message)


def _interrupt(*_: object) -> None:
    for number in _STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt


def _interrupted() -> bool:
    return signal.getsignal(signal.SIGINT) is signal.SIG_IGN


def _report_unless_interrupted(unraisable: sys.UnraisableHookArgs) -> None:
    if not _interrupted():
        sys.__unraisablehook__(unraisable)


def run_node(name: str, body: Callable[[BoxNode], None]) -> None:
    """Always leaves DDS in order, so that no shared-memory file stays behind."""
    status = 0
    sys.unraisablehook = _report_unless_interrupted
    try:
        for number in _STOP_SIGNALS:
            signal.signal(number, _interrupt)
        rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
        body(BoxNode(name))
    except KeyboardInterrupt:
        pass
    except TridriveError as error:
        print(f"{name}: {error}", file=sys.stderr)
        status = error.exit_status
    except Exception:
        # An interrupt that lands in an import or in compiled code comes out as some other error.
        if not _interrupted():
            raise
    finally:
        for number in _STOP_SIGNALS:
            signal.signal(number, signal.SIG_IGN)
        rclpy.try_shutdown()
    sys.exit(status)
