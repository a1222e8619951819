"""For colcon. pip builds from the top-level pyproject.toml."""

from pathlib import Path

from setuptools import find_packages, setup

PACKAGE = "tridrive_ros"
NODES = sorted(path.stem for path in (Path(__file__).parent / PACKAGE / "nodes").glob("[!_]*.py"))

setup(
    name=PACKAGE,
    version="0.1.0",
    packages=find_packages(),
    data_files=[
        ("share/ament_index/resource_index/packages", [f"resource/{PACKAGE}"]),
        (f"share/{PACKAGE}", ["package.xml"]),
    ],
    entry_points={"console_scripts": [f"{node} = {PACKAGE}.nodes.{node}:main" for node in NODES]},
)
