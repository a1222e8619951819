"""A video as the frames of a front camera. It says all that it assumes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from tridrive.core.camera import FRONT, Camera
from tridrive.core.clock import to_ns
from tridrive.core.errors import InputError
from tridrive.core.geometry import Pose
from tridrive.core.profiles import load_rig
from tridrive.core.records import EgoState, Observation, RouteHint
from tridrive.core.reprojection import calibration_key
from tridrive.core.rig import CameraMount
from tridrive.data.motion.flow import grey_of
from tridrive.data.motion.reckoning import Motion
from tridrive.data.motion.track import Track
from tridrive.data.motion.track_files import SUFFIXES
from tridrive.data.notes import Notes
from tridrive.data.pictures import LazyPictures
from tridrive.data.told import VIDEO_RATE_HZ, Told
from tridrive.data.video.aim import aim_of
from tridrive.data.video.file import VideoFile

USUAL_FOV_DEG = 90.0  # between a phone's 70 and a dashcam's 110
USUAL_HEIGHT_M, AHEAD_M = 1.4, 1.8  # behind a car's windscreen
PLACES, PAIRS, PLACE_EVERY_S = (10, 24), 3, 6.0  # where the aim is looked for
NO_ROUTE = "A video has no route, so the plan keeps to the lane where the driver turns off."


def read_video(path: Path, rig: Sequence[Camera], told: Told, notes: Notes) -> Iterator[Observation]:
    video = VideoFile(path, notes)
    motion, camera = Motion(_with_track_beside(path, told, notes), notes), _camera(video, rig, told, notes)
    notes.add(NO_ROUTE)
    return motion.of(
        Observation(
            path.name,
            EgoState(to_ns(video.began_s) + to_ns(time_s), Pose(), 0.0),
            RouteHint(),
            (camera,),
            LazyPictures({FRONT: picture}, str(path)),
        )
        for time_s, picture in video.pictures(max(told.rate_hz or 0, VIDEO_RATE_HZ))
    )


def _with_track_beside(path: Path, told: Told, notes: Notes) -> Told:
    beside = (path.with_suffix(suffix) for one in SUFFIXES for suffix in (one, one.upper()))
    if told.has_motion or (track := next(filter(Path.is_file, beside), None)) is None:
        return told
    try:
        return replace(told, track=Track(track).path)
    except InputError as error:
        notes.add(f"The file beside the video is not used: {error}.")
        return told


def _camera(video: VideoFile, rig: Sequence[Camera], told: Told, notes: Notes) -> Camera:
    is_own_rig = calibration_key(rig[:1]) != calibration_key(load_rig("bench2drive").calibration()[:1])
    if is_own_rig and not (told.fov_deg or told.height_m):
        notes.add("The camera is the rig's front one.")
        return rig[0].resized(*video.size)
    fov_deg, height_m = told.fov_deg or USUAL_FOV_DEG, told.height_m or USUAL_HEIGHT_M
    assumed = [f"to see {fov_deg:g} degrees across (--fov)"] * (not told.fov_deg)
    if assumed := assumed + [f"to be {height_m:g} m above the road (--height)"] * (not told.height_m):
        notes.add(f"The camera is assumed {' and '.join(assumed)}. Distances and estimated speeds depend on that.")
    places = int(min(max(video.seconds / PLACE_EVERY_S, PLACES[0]), PLACES[1]))
    pairs = ((grey_of(before), grey_of(after)) for before, after in video.samples(places, PAIRS, VIDEO_RATE_HZ))
    if (aim_deg := aim_of(pairs, fov_deg)) is None:
        notes.add("The camera is assumed to look level and straight ahead, since the video does not show its aim.")
    pitch_deg, yaw_deg = aim_deg or (0.0, 0.0)
    if aim_deg:
        notes.add(
            f"By how the scenery streams, the camera looks {abs(pitch_deg):.1f} degrees "
            f"{'down' if pitch_deg > 0 else 'up'} and {abs(yaw_deg):.1f} to the {'left' if yaw_deg > 0 else 'right'}."
        )
    width, height = video.size
    return CameraMount(
        x_m=AHEAD_M,
        y_m=0.0,
        z_m=height_m,
        yaw_deg=yaw_deg,
        pitch_deg=pitch_deg,
        fov_deg=fov_deg,
        width=width,
        height=height,
    ).camera(FRONT)
