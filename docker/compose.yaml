# The stack drives in CARLA, with both VLMs behind vLLM. No port is published. It needs NVIDIA's container toolkit.
name: tridrive

x-gpu: &gpu
  deploy:
    resources:
      reservations:
        devices: [{driver: nvidia, count: all, capabilities: [gpu]}]

services:
  carla:
    <<: *gpu
    image: carlasim/carla:0.9.16  # the only client that Python 3.12 has
    command: [/bin/bash, ./CarlaUE4.sh, -RenderOffScreen, -nosound]
    environment: {NVIDIA_DRIVER_CAPABILITIES: all}
    shm_size: 2gb
    healthcheck:
      test: [CMD, bash, -c, ": > /dev/tcp/127.0.0.1/2000"]
      interval: 10s
      retries: 60

  vllm:
    <<: *gpu
    image: vllm/vllm-openai:v0.11.0
    command: [--model, Qwen/Qwen2.5-VL-3B-Instruct, --max-model-len, "8192", --gpu-memory-utilization, "0.5"]
    environment: {VLLM_NO_USAGE_STATS: "1", HF_HUB_DISABLE_TELEMETRY: "1"}
    volumes: ["cache:/root/.cache"]
    shm_size: 8gb
    healthcheck:
      test: [CMD, python3, -c, "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/health')"]
      interval: 10s
      retries: 180

  tridrive:
    <<: *gpu
    build: {context: .., dockerfile: docker/jazzy.Dockerfile}
    command: [tridrive, drive, --sim, carla, --profile, /opt/tridrive/docker/profile.yaml]
    volumes: ["cache:/root/.cache", "../runs:/data/runs"]
    shm_size: 2gb  # Fast DDS takes up to 128 MB for each of eleven nodes, and Docker gives 64 MB in all
    depends_on:
      carla: {condition: service_healthy}
      vllm: {condition: service_healthy}

volumes:
  cache:
