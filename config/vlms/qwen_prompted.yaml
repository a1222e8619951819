# MTRDrive's base model, with no training.
model: Qwen/Qwen2.5-VL-3B-Instruct
format: prompted
precision: bfloat16
device: cuda
