# JetPack 6, with ROS 2 Humble. BASE must hold Humble and NVIDIA's own torch and torchvision, as this one does:
#   jetson-containers build --name=tridrive-base pytorch torchvision ros:humble-ros-base
# Build from the repository's root: docker build -f docker/jetson.Dockerfile -t tridrive .
ARG BASE=tridrive-base:latest
FROM $BASE
SHELL ["/bin/bash", "-o", "pipefail", "-c"]
WORKDIR /opt/tridrive
COPY . .

# The constraints keep pip from replacing that torch with one that knows no Jetson.
# hadolint ignore=DL3013,SC1091
RUN python3 -m pip list --format=freeze | grep -E '^(torch|torchvision)==' > constraints.txt \
    && python3 -m pip install --no-cache-dir --constraint constraints.txt . "numpy<2" "setuptools<80" \
    && source "$(find /opt/ros/humble -maxdepth 2 -name setup.bash -print -quit)" \
    && colcon build --base-paths . ros2_ws/src --cmake-args -DBUILD_TESTING=OFF \
    && rm -rf build log constraints.txt

WORKDIR /data
ENTRYPOINT ["/opt/tridrive/docker/entrypoint.sh"]
CMD ["tridrive", "doctor"]
