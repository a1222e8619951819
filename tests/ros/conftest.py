import os
import sys

import pytest

from tridrive.core.resources import config_dir
from tridrive.launch.dds import own_domain


@pytest.fixture
def environment(tmp_path):
    with own_domain() as domain:
        yield {
            **os.environ,
            "ROS_DOMAIN_ID": str(domain),
            "FASTRTPS_DEFAULT_PROFILES_FILE": str(config_dir() / "dds/loopback.xml"),
            "AMENT_PREFIX_PATH": sys.prefix,
            "ROS_LOG_DIR": str(tmp_path),
        }
