"""Every command's flags."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from tridrive import __version__
from tridrive.cli.shared_flags import (
    AGENTS,
    SEVERAL,
    at_least,
    corruption_flag,
    fraction,
    profile_flags,
    recording_flags,
    route_flags,
    run_flags,
    set_flags,
    shouted,
)

TRAINING_STEPS = {
    "coordinator": 12000,
    "perception": 7000,
    "fast": 7500,
    "memory": 0,
    "sft": 0,
    "grpo": 0,
    "smart": 0,
    "deep": 0,
}
"""A VLM's come from the profile's epochs."""
BACKBONES = ("scpvit", "mobilevitv2", "mobilevitv1", "vit", "mobilenetv1", "mobilenetv2", "mobilenetv3")
_SPEEDS = ("KEEP", "ACCELERATE", "DECELERATE", "STOP")
_PATHS = ("STRAIGHT", *(f"{side}_{way}" for way in ("TURN", "CHANGE", "DEVIATE") for side in ("LEFT", "RIGHT")))


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}; see `{self.prog} --help`\n")


def _memory_actions(memory: argparse.ArgumentParser) -> None:
    actions = memory.add_subparsers(dest="action", required=True, metavar="ACTION")
    build, add, search, listing, remove, reembed = (
        actions.add_parser(name, help=summary, description=summary)
        for name, summary in (
            ("build", "make a memory from clips, with rare situations getting more than their share"),
            ("add", "remember a moment with the right decision; a new --store starts as a copy of the profile's"),
            ("search", "print the experiences that are most like a moment or a picture"),
            ("list", "print every experience"),
            ("remove", "forget experiences"),
            ("reembed", "copy a memory for another memory.encoder"),
        )
    )
    build.add_argument("data", type=Path, metavar="DATASET", help="a set from annotate, or any input of it")
    build.add_argument("--count", type=at_least(1), default=512, metavar="N", help="experiences (default: 512)")
    for action in (add, search):
        what = "a run folder or a recording" + ", or a front picture" * (action is search)
        action.add_argument("input", type=Path, metavar="INPUT", help=what)
        action.add_argument("--route", metavar="ID", help="its route or scene, from whose start --at then counts")
        action.add_argument(
            "--at",
            type=at_least(0, float),
            default=0.0,
            required=action is add,
            metavar="S",
            help="as on a report's axis",
        )
    add.add_argument(
        "--advice",
        type=lambda text: "_".join(text.lower().replace("-", " ").split()),
        choices=("wait", "go_round", "drive_over"),
        help="what to do about the thing that is in the way",
    )
    add.add_argument("--speed", type=shouted, choices=_SPEEDS, help="or the right decision, from which that follows")
    add.add_argument("--path", type=shouted, choices=_PATHS, default="STRAIGHT", help="(default: STRAIGHT)")
    add.add_argument(
        "--description",
        required=True,
        metavar="TEXT",
        help="what it is. The shipped agent knows: clear, vehicle, person, light, sign, cones, obstacle",
    )
    add.add_argument("--reasoning", default="", metavar="TEXT", help="why that decision is right")
    add.add_argument("--tool", choices=("detect", "find"), help="the one that helps (default: find for cones)")
    search.add_argument("--top", type=at_least(1), metavar="K", help="how many (default: memory.top_k)")
    remove.add_argument("ids", nargs="+", type=at_least(1), metavar="ID")
    for action in (build, reembed):
        action.add_argument("--out", type=Path, required=True, metavar="FILE", help="the new memory")
    for action in (search, listing):
        action.add_argument("--json", action="store_true", help="a line of JSON for each, with every field")
    for action in (add, search, listing, remove, reembed):
        action.add_argument("--store", metavar="FILE", help="the memory (default: memory.store)")
    for action in actions.choices.values():
        profile_flags(action)


def _checkout_flags(parser: argparse.ArgumentParser, *, required: bool) -> None:
    parser.add_argument("--root", type=Path, required=required, metavar="DIR", help="Bench2Drive or Bench2Drive-VL")
    parser.add_argument("--python", default="python3.8", metavar="PROGRAM", help="the evaluator's (default: python3.8)")
    parser.add_argument("--gpus", **SEVERAL, type=at_least(0), metavar="N", help="each gets a CARLA (default: 0)")
    parser.add_argument("--benchmark", choices=("0.0.3", "0.0.4"), default="0.0.3", help="its routes (default: 0.0.3)")


def _carla_commands(command: Callable[[str, str], argparse.ArgumentParser]) -> None:
    serve = command("serve", "put the stack behind HTTP, for Bench2Drive's evaluators")
    serve.add_argument("--port", type=at_least(0), default=7023, metavar="N", help="0 for any (default: 7023)")
    serve.add_argument("--bind", default="127.0.0.1", metavar="ADDRESS", help="whoever reaches it can use it")
    serve.add_argument("--pictures", type=Path, metavar="DIR", help="where Bench2Drive-VL's picture paths may lead")
    run_flags(serve, usual_host="local")

    bench = command(
        "bench2drive", "get an official score: run the evaluator of your checkout, with CARLA and the stack"
    )
    _checkout_flags(bench, required=True)
    route_flags(bench)
    bench.add_argument("--port", type=at_least(1024), default=20000, metavar="N", help="CARLA's first (default: 20000)")
    bench.add_argument("--seed", type=at_least(0), default=0, metavar="N", help="the traffic manager's")
    bench.add_argument("--retries", type=at_least(0), default=2, metavar="N", help="after a crash (default: 2)")
    bench.add_argument(
        "--patience",
        type=at_least(1, float),
        default=900.0,
        metavar="S",
        help="with a silent evaluator (default: 900)",
    )
    run_flags(bench, usual_host="local")

    doctor = command("doctor", "check weights, GPU, servers, maps, ROS and DDS, and say how to mend what fails")
    doctor.add_argument(
        "--topics",
        nargs="?",
        const="",
        metavar="PARAMS",
        help="also listen to a vehicle's topics, or those of this file",
    )
    doctor.add_argument("--carla", action="store_true", help="also ask the CARLA server of `drive --sim carla`")
    doctor.add_argument("--host", choices=("ros", "local"), help="whose GPU memory counts (default: local with --root)")
    _checkout_flags(doctor, required=False)
    profile_flags(doctor)


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="tridrive", description="Six cameras in, one checked trajectory out.")
    parser.add_argument("--version", action="version", version=f"tridrive {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary)

    drive = command("drive", "drive routes in closed loop; with none given, the demo route")
    route_flags(drive)
    drive.add_argument("--sim", choices=("embedded", "carla"), default="embedded", help="carla needs a running server")
    drive.add_argument("--seed", type=at_least(0), default=0, metavar="N", help="for traffic, lights and scenery")
    drive.add_argument("--workers", type=at_least(1), default=1, metavar="N", help="routes at a time, on Ray")
    drive.add_argument("--ray-address", metavar="HOST:PORT", help="run the workers on this Ray cluster")
    drive.add_argument(
        "--retries", type=at_least(0), default=2, metavar="N", help="for a route that crashes (default: 2)"
    )
    drive.add_argument("--no-pictures", action="store_true", help="skip rendering, for the expert or the follower")
    run_flags(drive, "expert", "follower")

    _carla_commands(command)

    score = command("score", "merge result files, ours or the official evaluator's, into Bench2Drive's totals")
    score.add_argument("results", nargs="+", type=Path, metavar="RESULTS", help="result files, or folders of them")
    route_flags(score)
    score.add_argument("--metrics", type=Path, metavar="DIR", help="the evaluator's SAVE_PATH, for comfort")
    score.add_argument("--json", action="store_true", help="print JSON")
    profile_flags(score)

    generate = command("generate", "write a file of new routes")
    generate.add_argument("--out", type=Path, required=True, metavar="XML")
    generate.add_argument("--count", type=at_least(1), default=44, metavar="N", help="the types take turns")
    generate.add_argument(
        "--split", choices=("train", "validation", "test"), default="train", help="whose towns and long-tail hazards"
    )
    generate.add_argument("--long-tail", action="store_true", help="the split's long-tail hazards, not the 44 types")
    generate.add_argument("--town", **SEVERAL, metavar="NAME", help="instead of the split's")
    generate.add_argument("--type", **SEVERAL, metavar="NAME", help="only these scenario types")
    generate.add_argument("--weather", **SEVERAL, metavar="NAME", help="clear, wet, rain, fog, snow; day, dusk, night")
    generate.add_argument("--avoid", **SEVERAL, type=Path, metavar="XML", help="keep 25 m from these routes")
    generate.add_argument("--seed", type=at_least(0), default=0, metavar="N")
    profile_flags(generate)

    replay = command("replay", "plan on a recording in open loop, and find its hardest moments")
    recording_flags(replay, "; or a folder of recordings")
    replay.add_argument("--workers", type=at_least(1), metavar="N", help="a folder's recordings at a time, on Ray")
    replay.add_argument(
        "--start", type=at_least(0, float), default=0.0, metavar="S", help="skip this much recorded time"
    )
    replay.add_argument("--duration", type=at_least(0, float), metavar="S", help="stop after this much recorded time")
    replay.add_argument("--limit", type=at_least(1), metavar="N", help="stop after this many frames")
    corruption_flag(replay)
    run_flags(replay, usual_host="local")

    report = command("report", "write a run's report again, or compare two runs")
    report.add_argument("run", type=Path, metavar="A", help="a run folder")
    report.add_argument("other", type=Path, nargs="?", metavar="B", help="another, to compare it with")
    report.add_argument("--video", action="store_true", help="also write run.mp4")
    report.add_argument("--clips", action="store_true", help="also write each of the hardest moments to clips/")
    report.add_argument(
        "--out", type=Path, metavar="DIR", help="(default: the run's own; for two, a new one under runs/)"
    )

    inspect = command("inspect", "list a recording's topics, cameras and frames")
    recording_flags(inspect)
    inspect.add_argument("--json", action="store_true", help="for programs")

    convert = command("convert", "write a recording as a ROS 2 bag")
    recording_flags(convert)
    convert.add_argument("bag", type=Path, metavar="BAG", help="a new folder, or a new .mcap file")
    corruption_flag(convert)
    profile_flags(convert)

    set_flags(command("label", "give each frame its complexity factors, score and level"))

    annotate = command("annotate", "write the reasoning and tool calls that a VLM should give for each frame")
    set_flags(annotate)
    annotate.add_argument("--teacher", action="store_true", help="ask the profile's deep model, instead of templates")
    annotate.add_argument(
        "--rules", choices=("route", "open_loop"), default="route", help="how a trajectory is named (default: route)"
    )

    stage = command("stage", "put random things in the simulator's lanes, for the deep agent to learn from")
    stage.add_argument("--out", type=Path, required=True, metavar="DIR", help="an annotated set, new or to add to")
    stage.add_argument("--count", type=at_least(1), metavar="N", help="only the first N routes of each split")
    stage.add_argument("--each", type=at_least(1), default=64, metavar="N", help="pictures of a route (default: 64)")
    stage.add_argument(
        "--driven", type=at_least(0), default=0, metavar="N", help="drive N routes under each verdict, for train grpo"
    )
    stage.add_argument("--seed", type=at_least(0), default=0, metavar="N")
    profile_flags(stage)

    calibrate = command("calibrate", "fit the coordinator's temperature and its thresholds for fallback")
    calibrate.add_argument(
        "--data", type=Path, required=True, metavar="INPUT", help="as for label; its validation split"
    )
    calibrate.add_argument("--weights", metavar="FILE", help="the coordinator's (default: the profile's)")
    calibrate.add_argument("--out", type=Path, required=True, metavar="DIR", help="the folder for the new weights")
    profile_flags(calibrate)

    evaluate = command("evaluate", "compare the agents and the ways of routing in open loop")
    set_flags(evaluate)
    evaluate.add_argument(
        "--agents",
        nargs="*",
        choices=AGENTS,
        default=AGENTS,
        help="those to run (default: all); none for Table 2 alone",
    )
    evaluate.add_argument(
        "--coordinator",
        **SEVERAL,
        metavar="FILE|factors",
        help="compare these; the first routes (default: the profile's)",
    )
    annotated = evaluate.add_argument_group("for a set from annotate, on which the VLMs' decisions are compared")
    annotated.add_argument("--adapter", **SEVERAL, metavar="PATH|base", help="compare these, for one of the --agents")
    annotated.add_argument("--each", type=at_least(1), metavar="N", help="frames of each decision (default: 30)")
    annotated.add_argument("--hazards", action="store_true", help="only frames at a long-tail hazard")
    annotated.add_argument("--judge", nargs=2, metavar=("URL", "MODEL"), help="an OpenAI-compatible one")
    evaluate.add_argument("--fresh", action="store_true", help="compute every answer again, as after editing a planner")

    collect = command("collect", "record drives, labelled by the expert, as clips in Bench2Drive's layout")
    collect.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="the dataset; an unfinished one is resumed"
    )
    route_flags(collect)
    collect.add_argument("--count", type=at_least(1), metavar="N", help="only the first N training routes")
    collect.add_argument("--driver", choices=("expert", "fast"), default="expert", help="who is at the wheel")
    collect.add_argument(
        "--perturb",
        type=fraction,
        default=0.65,
        metavar="SHARE",
        help="of frames seen from a shifted pose (default: 0.65)",
    )
    collect.add_argument("--every-frame", action="store_true", help="keep all frames, not a sample of them")
    collect.add_argument("--mix-weather", action="store_true", help="draw another weather every few frames")
    collect.add_argument("--seed", type=at_least(0), default=0, metavar="N")
    collect.add_argument("--workers", type=at_least(1), default=1, metavar="N", help="processes")
    profile_flags(collect)

    train = command("train", "train one box, or a VLM by sft and then grpo; deep needs smart first")
    train.add_argument("box", choices=tuple(TRAINING_STEPS), help="smart and deep are short for sft with that --agent")
    train.add_argument("--agent", choices=("smart", "deep"), help="for sft (default: smart) and grpo (default: deep)")
    train.add_argument(
        "--data",
        type=Path,
        required=True,
        metavar="DIR",
        help="clips; for fast and perception also nuScenes or bags, and for perception stills with a boxes.csv; "
        "for the others any input of label or a set from annotate",
    )
    train.add_argument(
        "--size",
        choices=("tiny", "base", "bench2drive"),
        help="of the fast agent (default: that of --init, or tiny)",
    )
    train.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="the folder for the weights; a killed run resumes there"
    )
    train.add_argument(
        "--steps",
        type=at_least(1),
        metavar="N",
        help="optimiser steps (default: a usual number for that box)",
    )
    train.add_argument(
        "--pictures",
        type=at_least(1),
        default=1024,
        metavar="N",
        help="frames for a VLM, a memory or perception (default: 1024)",
    )
    train.add_argument("--backbone", choices=BACKBONES, help="the coordinator's (default: that of --init, or scpvit)")
    train.add_argument(
        "--width", type=float, choices=(0.25, 0.5, 0.75, 1.0), help="of scpvit and mobilevitv2 (default: 0.25)"
    )
    train.add_argument("--batch", type=at_least(2), metavar="N", help="the coordinator's frames a step (default: 16)")
    train.add_argument("--init", type=Path, metavar="PATH", help="start from these weights, or the `shipped` ones")
    train.add_argument("--seed", type=at_least(0), default=0, metavar="N")
    train.add_argument("--threads", type=at_least(1), default=1, metavar="N")
    profile_flags(train)

    _memory_actions(command("memory", "build, change and search the deep agent's experiences"))

    navsim = command("navsim", "plan for NAVSIM's scorer, whose agent in integrations/navsim starts this")
    navsim.add_argument("--agent", choices=("smart", "deep"), default="deep", help="(default: deep)")
    profile_flags(navsim)

    weights = command("weights", "show the weights' cards, download the pretrained models and the towns, or export VAD")
    weights.add_argument("action", choices=("show", "fetch", "export"))
    weights.add_argument("--out", type=Path, default="vad.onnx", metavar="FILE", help="for export (default: vad.onnx)")
    profile_flags(weights)

    view = command("view", "show a running stack's cameras, scene, trajectory and reasoning in a browser")
    view.add_argument("--domain", metavar="N", help="the stack's ROS_DOMAIN_ID (default: that variable, or 0)")
    view.add_argument("--port", type=at_least(0), default=9090, metavar="N", help="0 for any (default: 9090)")
    view.add_argument("--dds", default="loopback", metavar="NAME|XML", help="vehicle for a stack on another machine")
    view.add_argument("--no-browser", action="store_true", help="only print the address")

    launch = command("launch", "run a launch file, with `ros2 launch` where that is installed")
    launch.add_argument("file", metavar="FILE", help="one of ours, such as sim or carla, or the path of a .launch.xml")
    launch.add_argument("arguments", nargs="*", metavar="NAME:=VALUE")
    return parser
