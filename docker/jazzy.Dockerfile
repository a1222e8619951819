# ROS 2 Jazzy's own binaries. Build from the repository's root: docker build -f docker/jazzy.Dockerfile -t tridrive .
FROM ros:jazzy-ros-base
SHELL ["/bin/bash", "-o", "pipefail", "-c"]
WORKDIR /opt/tridrive
COPY . .

# ROS's own NumPy is 1.26, and its compiled modules need that.
# hadolint ignore=DL3008,DL3013,SC1091
RUN apt-get update \
    && apt-get install -y --no-install-recommends python3-dev python3-venv ros-jazzy-ackermann-msgs \
    && rosdep update --rosdistro jazzy \
    && rosdep install -y --ignore-src --rosdistro jazzy --from-paths . ros2_ws/src \
    && rm -rf /var/lib/apt/lists/* \
    && python3 -m venv --system-site-packages /opt/venv \
    && /opt/venv/bin/pip install --no-cache-dir ".[onnx]" "numpy<2" "setuptools<80" \
    && source /opt/ros/jazzy/setup.bash \
    && /opt/venv/bin/python -m colcon build --base-paths . ros2_ws/src --cmake-args -DBUILD_TESTING=OFF \
    && rm -rf build log

ENV PATH=/opt/venv/bin:$PATH
WORKDIR /data
ENTRYPOINT ["/opt/tridrive/docker/entrypoint.sh"]
CMD ["tridrive", "doctor"]
