#!/usr/bin/env bash
set -e
# shellcheck source=/dev/null
source /opt/tridrive/install/setup.bash  # which sources ROS first
exec "$@"
