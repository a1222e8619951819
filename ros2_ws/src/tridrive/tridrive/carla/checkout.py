"""A user's checkout of Bench2Drive or Bench2Drive-VL, and how its evaluator is started."""

from __future__ import annotations

import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from tridrive.core.errors import InputError
from tridrive.core.files import read_json, write_json
from tridrive.core.resources import integrations_dir

IMPORT_S = 120.0


@dataclass(frozen=True)
class Checkout:
    root: Path
    python: str
    carla_root: Path

    @classmethod
    def found(cls, root: Path, python: str) -> Checkout:
        if not (carla_root := os.environ.get("CARLA_ROOT")) or not Path(carla_root, "CarlaUE4.sh").is_file():
            raise InputError("$CARLA_ROOT holds no CarlaUE4.sh; export it as the folder of CARLA 0.9.15")
        if (program := shutil.which(Path(python).expanduser())) is None:
            raise InputError(f"{python}: no such program; give --python the evaluator's Python 3.7 or 3.8")
        # Not resolved: a virtual environment's Python is a link.
        checkout = cls(root.expanduser().resolve(), str(Path(program).absolute()), Path(carla_root).resolve())
        if not checkout.evaluator.is_file():
            raise InputError(f"{root}: not a checkout of Bench2Drive or Bench2Drive-VL; it lacks {checkout.evaluator}")
        return checkout

    @property
    def is_vl(self) -> bool:
        return (self.root / "B2DVL_Adapter").is_dir()

    @property
    def evaluator(self) -> Path:
        return self.root / "leaderboard" / "leaderboard" / f"leaderboard_evaluator{'_local' * self.is_vl}.py"

    @property
    def routes(self) -> Path:
        return self.root / "leaderboard" / "data" / "bench2drive220.xml"

    def environment(self) -> dict[str, str]:
        """Our own PYTHONPATH, as ROS sets it, is for another Python."""
        api, root = self.carla_root / "PythonAPI", self.root
        own = ["leaderboard", "leaderboard/team_code", "scenario_runner", *["B2DVL_Adapter"] * self.is_vl]
        paths = [api, api / "carla", *sorted(api.glob("carla/dist/carla-*-py3*.egg")), *(root / one for one in own)]
        return {
            **os.environ,
            "PYTHONPATH": os.pathsep.join(map(str, paths)),
            "PYTHONUNBUFFERED": "1",
            "CARLA_ROOT": str(self.carla_root),
            "SCENARIO_RUNNER_ROOT": str(root / "scenario_runner"),
            "LEADERBOARD_ROOT": str(root / "leaderboard"),
            "IS_BENCH2DRIVE": "True",
            # With MINIMAL, its own expert would drive.
            **({"WORK_DIR": str(root), "VQA_GEN": "1", "STRICT_MODE": "1", "MINIMAL": "0"} if self.is_vl else {}),
        }

    def require_imports(self) -> None:
        """Its --help imports all that it needs, and starts nothing."""
        words = [self.python, str(self.evaluator), "--help"]
        try:
            done = subprocess.run(
                words, cwd=self.root, env=self.environment(), capture_output=True, timeout=IMPORT_S, check=False
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise InputError(f"{self.python} does not run {self.evaluator}: {error}") from error
        if done.returncode:
            cause = (done.stderr.decode(errors="replace").strip().splitlines() or [f"status {done.returncode}"])[-1]
            raise InputError(f"the evaluator does not start in {self.python} ({cause}); give --python its environment")

    def agent_flags(self, address: str, folder: Path) -> list[str]:
        """Bench2Drive-VL has its own agent, and reads the server's port from a file, which goes in `folder`."""
        ours = integrations_dir() / "bench2drive"
        if not self.is_vl:
            return [f"--agent={ours / 'tridrive_agent.py'}", f"--agent-config={address}"]
        config = {**read_json(ours / "vl_config.json"), "PORT": int(address.rpartition(":")[2])}
        write_json(folder / "vl_config.json", config)
        agent = self.root / "leaderboard" / "team_code" / "data_agent.py"
        return [f"--agent={agent}", "--agent-config=.", f"--vlm-config={folder / 'vl_config.json'}"]
