# For compose.yaml's services.
carla: {host: carla}
smart: &served
  model: Qwen/Qwen2.5-VL-3B-Instruct
  format: prompted
  server: http://vllm:8000/v1
  server_kind: vllm
deep: *served
