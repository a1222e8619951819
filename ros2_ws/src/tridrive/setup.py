"""For colcon. pip builds from the top-level pyproject.toml, which also lists the dependencies."""

from setuptools import find_packages, setup

setup(
    name="tridrive",
    version="0.1.0",
    packages=find_packages(),
    package_data={"tridrive": ["py.typed", "weights/*", "report/templates/*"]},
    data_files=[
        ("share/ament_index/resource_index/packages", ["resource/tridrive"]),
        ("share/tridrive", ["package.xml"]),
    ],
    entry_points={
        "console_scripts": ["tridrive = tridrive.cli.main:main"],
        "tridrive.planners": ["constant_velocity = tridrive.agents.constant_velocity:ConstantVelocity"],
    },
)
