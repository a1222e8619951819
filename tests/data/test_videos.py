"""A video as a recording: its pictures, its camera, and its motion from a track or from the pictures."""

import json
import struct
from pathlib import Path

import numpy as np
import pytest
from drive_sources import read_kitti
from hypothesis import given
from hypothesis import strategies as st

import films
from builders import RIG, tridrive
from foreign_bags import encode, ns, record
from tridrive.core.errors import InputError
from tridrive.core.profiles import load_rig
from tridrive.core.rig import CameraMount
from tridrive.data.motion.track import Track
from tridrive.data.notes import Notes
from tridrive.data.recordings import read_recording, recordings_in
from tridrive.data.sets.drives import recorded_snapshots
from tridrive.data.told import Told


def read(path, rig=RIG, **told):
    frames = list(read_recording(path, rig, notes=(notes := Notes()), told=Told(**told)))
    return frames, " ".join(notes.lines())


def speeds(frames):
    return np.array([one.ego.speed_mps for one in frames])


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    path = tmp_path_factory.mktemp("video") / "my: drive.MP4"
    return films.write(path, films.drive([9.0] * 40, pitch_deg=4, yaw_deg=-3), creation_time="2026-05-04T10:00:10Z")


def test_with_nothing_given_the_aim_and_the_speed_are_estimated_and_the_rest_is_said(video):
    frames, notes = read(video)
    ahead = frames[0].cameras[0].base_from_optical[:3, 2]
    assert np.degrees(ahead[1:]) == pytest.approx([-3, -4], abs=0.6)
    assert speeds(frames) == pytest.approx([9.0] * 20, abs=0.9)
    assert frames[-1].ego.pose_odom.xy == pytest.approx([9 * 3.8, 0], abs=3)
    assert all(words in notes for words in ("90 degrees across (--fov)", "1.4 m", "estimated from the pictures"))


@pytest.mark.parametrize(("speed_mps", "turn_rps"), [(0.0, 0.0), (3.0, 0.0), (6.0, 0.02), (28.0, 0.0)])
def test_a_bonnet_neither_stops_nor_moves_the_car(tmp_path, speed_mps, turn_rps):
    pictures = films.drive([speed_mps] * 30, turn_rps=turn_rps, bonnet=True, walls=speed_mps < 20, z_m=2.0, fov_deg=70)
    own = CameraMount(x_m=0, y_m=0, z_m=2.0, yaw_deg=0, fov_deg=70, width=320, height=180).camera("CAM_FRONT")
    frames, _ = read(films.write(tmp_path / "a.mp4", pictures), [own])
    assert speeds(frames) == pytest.approx([speed_mps] * 15, rel=0.07)
    assert frames[-1].ego.pose_odom.yaw_rad == pytest.approx(2.8 * turn_rps, abs=0.02)


def test_the_flags_give_the_scale_of_an_estimated_speed(tmp_path):
    pictures = films.drive([6.0] * 30, bonnet=True, z_m=2.0, fov_deg=70)
    frames, notes = read(films.write(tmp_path / "a.mp4", pictures), fov_deg=70, height_m=2.0)
    assert speeds(frames) == pytest.approx([6.0] * 15, rel=0.1)
    assert "--fov" not in notes


def test_the_motion_of_a_real_drive_is_found(data, tmp_path):
    truth = [seen for seen, _ in read_kitti(data / "kitti-raw-0001")][54:]
    path = films.write(tmp_path / "kitti.mp4", (one.pictures["CAM_FRONT"][:, :396] for one in truth), 9.7)
    frames, _ = read(path, fov_deg=81.3, height_m=1.65)
    assert np.abs(speeds(frames) - speeds(truth[::2])).mean() < 0.8


def test_where_nothing_can_be_seen_it_guesses_and_says_so(tmp_path):
    frames, notes = read(films.write(tmp_path / "a.mp4", [np.full((90, 160, 3), 30, np.uint8)] * 10))
    assert (speeds(frames).min() > 3, "did not show the speed" in notes, "assumed to look level" in notes) == (
        True,
    ) * 3


@pytest.mark.parametrize(
    ("name", "codec", "rate_hz"),
    [
        ("a.mkv", "libx265", 30),
        ("a.webm", "libvpx-vp9", 10),
        ("a.avi", "mpeg4", 25),
        ("a.ts", "libx264", 15),
        ("a.h264", "libx264", 25),
    ],
)
def test_any_format_gives_five_frames_a_second_as_inspect_counts(tmp_path, name, codec, rate_hz):
    path = films.write(tmp_path / name, films.drive([5.0] * rate_hz, rate_hz=rate_hz), rate_hz, codec)
    frames, _ = read(path, speed_mps=5.0)
    assert [one.ego.stamp_ns / 1e9 for one in frames] == pytest.approx([0, 0.2, 0.4, 0.6, 0.8], abs=0.01)
    assert json.loads(tridrive("inspect", path, "--json").stdout)["frames"] == 5


def test_a_phone_s_turned_video_is_set_upright(tmp_path):
    upright = list(films.drive([0.0] * 2))
    path = films.write(tmp_path / "a.mov", [np.rot90(one) for one in upright])
    plain, turned = (
        struct.pack(">9i", *row, 0, 0, 1 << 30) for row in ((65536, 0, 0, 0, 65536, 0), (0, 65536, 0, -65536, 0, 0))
    )
    before, _, after = path.read_bytes().rpartition(plain)  # the track's matrix
    path.write_bytes(before + turned + after)
    assert np.abs(read(path)[0][0].pictures["CAM_FRONT"].astype(int) - upright[0]).mean() < 5


def test_a_cut_off_stream_is_read_as_far_as_it_goes_and_other_files_are_refused(tmp_path):
    whole = films.write(tmp_path / "a.ts", films.drive([5.0] * 20)).read_bytes()
    (tmp_path / "a.ts").write_bytes(whole[: len(whole) // 2])
    assert 3 <= len(read(tmp_path / "a.ts")[0]) <= 7
    for content in ("", "no video", "ffconcat version 1.0\nfile a.ts\n"):
        (tmp_path / "b.mp4").write_text(content)
        assert "b.mp4: not a video" in tridrive("inspect", tmp_path / "b.mp4", status=2).stderr


def test_an_own_rig_gives_the_camera(video):
    frames, notes = read(video, rig := load_rig("fisheye").calibration(), speed_mps=1.0)
    assert (frames[0].cameras[0].lens, "the rig's front one" in notes) == (rig[0].lens, True)


def gpx(speed_mps, seconds=30):
    """Northwards, and after 10 s twice as fast."""
    points = "".join(
        f'<trkpt lat="{48 + speed_mps * max(time_s, 2 * time_s - 10) / 111_190}" lon="11">'
        f"<time>2026-05-04T10:00:{time_s:02}Z</time></trkpt>"
        for time_s in range(seconds)
    )
    return f'<gpx xmlns="http://www.topografix.com/GPX/1/1"><trk><trkseg>{points}</trkseg></trk></gpx>'


def test_a_track_is_joined_by_the_clocks_or_by_the_offset_and_the_pictures_take_over_at_its_end(video, tmp_path):
    (track := tmp_path / "a.gpx").write_text(gpx(4.0))
    frames, notes = read(video, track=track)
    assert (speeds(frames)[5:], "10.0 s into it, by their clocks" in notes) == (pytest.approx([8] * 15, abs=0.05), True)
    assert speeds(read(video, track=track, track_offset_s=1.0)[0]) == pytest.approx([4] * 20, abs=0.05)
    assert speeds(read(video, track=track, track_offset_s=28.0)[0])[[0, -1]] == pytest.approx([8, 9], abs=0.7)


def test_a_track_that_is_named_like_the_video_is_used(tmp_path):
    path = films.write(tmp_path / "a.mp4", films.drive([9.0] * 6))
    (tmp_path / "a.csv").write_text("name,price\n")
    assert "is not used" in read(path)[1]
    (tmp_path / "a.gpx").write_text(gpx(4.0))
    assert speeds(read(path)[0]) == pytest.approx([4] * 3, abs=0.05)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("time,speed\n0,10\n1,10\n", "utf-8"),
        ("Time (ms);Speed (km/h)\r\n5000;36,0\r\n6000;36,0\r\n", "utf-16"),
        ('\n"timestamp"\t"x"\t"y"\n2026-05-04 10:00:01\t6\t8\n\n2026-05-04 10:00:00\t0\t0', "utf-8-sig"),
        ("t, lat, lng, Straße\n10:00:00,0,0,a\n10:00:00.1,48,11,a\n10:00:01.1,48.00008994,11,b\n", "cp1252"),
        ("sep=;\nLogger 3\nTime;12:00\n\ntime;x;y;speed\n0;\N{MINUS SIGN}5;0;N/A\n1;5;0;N/A\n", "utf-8"),
    ],
)
def test_a_csv_track_in_any_spelling(tmp_path, text, encoding):
    (path := tmp_path / "a.csv").write_bytes(text.encode(encoding))
    assert Track(path).speed_mps(0.5) == pytest.approx(10, abs=0.01)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,b\n1,2\n3,4\n", "needs two rows"),
        ("time,speed\n0,1\n1,fast\n", "line 3: speed cannot be 'fast'"),
        ("time,lat,lon\n0,4807.038,1131\n", "in degrees"),
        ("time,x,y\n0,0,0\n1,9000,0\n", "9000 m/s"),
        ("time,x,y,speed\n0,0,0,36\n1,10,0,36\n2,20,0,36\n", "3.6 times those of its places.*speed_kmh"),
        ("My drive\n\ntime,speed\n0,1\n1,fast\n", "line 5: speed cannot be 'fast'"),
    ],
)
def test_a_bad_track_is_refused_with_the_cause(tmp_path, text, message):
    (path := tmp_path / "a.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        Track(path)


@given(
    st.lists(st.lists(st.sampled_from(["0", "1", "2.5", "-3", "nan", "inf", "", "x", "9:1"]), max_size=4), max_size=6)
)
def test_any_table_gives_finite_speeds_or_a_clear_error(tmp_path_factory, rows):
    (path := tmp_path_factory.getbasetemp() / "any.csv").write_text(
        "\n".join(map(",".join, [["t", "x", "y", "speed"], *rows]))
    )
    try:
        track = Track(path)
    except InputError:
        return
    assert all(
        np.isfinite([track.speed_mps(time_s) or 0, track.heading_rad(time_s) or 0]).all() for time_s in (0, 0.7, 3)
    )


def test_a_real_receiver_s_track_gives_the_car_s_own_speed(data, tmp_path):
    segment = json.loads((data / "comma2k19-motion/segment.json").read_text())
    times_s, (x, y, z) = (
        segment["global_pose/frame_times"][::20],
        np.array(segment["global_pose/frame_positions"])[::20].T,
    )
    fixes = zip(
        times_s, np.degrees(np.arctan2(z, np.hypot(x, y) * 0.993306)), np.degrees(np.arctan2(y, x)), strict=True
    )
    (path := tmp_path / "a.csv").write_text("\n".join(["time,lat,lon", *(",".join(map(str, fix)) for fix in fixes)]))
    track, at_s = Track(path), np.arange(1, 58, 0.7)
    true_mps = np.interp(at_s + times_s[0], segment["CAN/speed/t"], np.ravel(segment["CAN/speed/value"]))
    assert np.abs([track.speed_mps(time_s) for time_s in at_s] - true_mps).mean() < 0.3


def test_a_bag_without_odometry_moves_too(tmp_path):
    pictures = enumerate(films.drive([7.0] * 12, z_m=1.6, fov_deg=70))
    bag = record(
        tmp_path / "bag",
        ((tick / 10, "/front/image", encode.image(ns(tick / 10), "front", one)) for tick, one in pictures),
    )
    assert speeds(read(bag)[0]) == pytest.approx([7] * 12, abs=0.7)
    assert speeds(read(bag, speed_mps=3.0, rate_hz=5)[0]).tolist() == [3.0] * 6


def test_convert_and_label_take_a_video_with_its_flags(video, tmp_path):
    done = tridrive("convert", video, tmp_path / "bag", "--speed", "18mph", "--fov", 100, "--height", 2, "--rate", 2.5)
    frames, _ = read(tmp_path / "bag")
    assert (len(frames), frames[0].cameras[0].origin_m[2], frames[3].ego.speed_mps) == pytest.approx(
        (10, 2, 8.047), abs=1e-3
    )
    assert "keep 29 km/h" in done.stdout
    done = tridrive("label", video, "--every", 10, "--height", 2, "--out", tmp_path / "labels")
    assert ("2 frames" in done.stdout, "(--fov)" in done.stdout, "(--height)" in done.stdout) == (True, True, False)
    assert "for a video" in tridrive("inspect", tmp_path / "bag", "--fov", 80, status=2).stderr
    assert "without odometry" in tridrive("replay", tmp_path / "bag", "--speed", 50, status=2).stderr


@pytest.mark.parametrize(
    "flags", [["--fov", 200], ["--height", "nan"], ["--speed", "5 knots"], ["--track", "none.gpx"]]
)
def test_a_wrong_flag_is_one_line(video, flags):
    (line,) = tridrive("inspect", video, *flags, status=2).stderr.splitlines()
    assert flags[0] in line or "none.gpx" in line


def test_a_folder_s_recordings_are_found_and_a_bag_s_parts_stay_together(tmp_path):
    names = ["DCIM/a.MP4", "DCIM/a.jpg", "bag/metadata.yaml", "bag/bag_0.mcap", "parts/x.bag", "parts/y.bag"]
    for name in [*names, "runs/one/steps.jsonl", "runs/one/run.mcap", "runs/one/clips/1.mp4", ".hidden/b.mp4"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    found = [one.relative_to(tmp_path) for one in recordings_in(tmp_path)]
    assert found == list(map(Path, ["DCIM/a.MP4", "bag", "parts/x.bag", "parts/y.bag"]))
    assert (recordings_in(tmp_path / "parts"), recordings_in(tmp_path / "bag", files_apart=True)) == ([], [])
    assert len(recordings_in(tmp_path / "parts", files_apart=True)) == 2


def test_only_a_measured_motion_is_there_to_learn_from(video, tmp_path):
    (track := tmp_path / "a.gpx").write_text(gpx(4.0))
    assert next(recorded_snapshots(video, RIG)).future_m is None
    future_m = next(recorded_snapshots(video, RIG, Told(track=track, track_offset_s=1.0))).future_m
    assert future_m[-1] == pytest.approx([12, 0], abs=0.1)
