import subprocess
import sys

import pytest

# Python aborts if it ends while a thread is inside torch.
PROGRAM = """
import torch
from threading import Event
from tridrive.core.watchdog import Watchdog

busy = Event()

def think():
    while True:
        torch.ones(200, 200) @ torch.ones(200, 200)
        busy.set()

def interrupt(*_):
    busy.wait()
    raise KeyboardInterrupt

try:
    {call}
except (KeyboardInterrupt, TimeoutError) as error:
    print(type(error).__name__)
"""


@pytest.mark.parametrize(
    ("call", "raised"),
    [
        ("Watchdog(60, interrupt).run(lambda: Watchdog(60).run(think))", "KeyboardInterrupt"),
        ("Watchdog(60, lambda *_: busy.wait()).run(think)", "TimeoutError"),
    ],
    ids=["interrupted in a tool's call", "given up on"],
)
def test_a_program_ends_cleanly_while_a_call_is_still_in_torch(call, raised):
    ended = subprocess.run(
        [sys.executable, "-c", PROGRAM.format(call=call)], capture_output=True, text=True, timeout=120, check=False
    )
    assert (ended.returncode, ended.stdout, ended.stderr) == (0, f"{raised}\n", "")
