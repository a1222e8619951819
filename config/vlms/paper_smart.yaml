# Tri-Agent Driving's Smart: Impromptu-VLA's Qwen2.5-VL-3B, trained on nuScenes.
model: aaaaaap/ImpromptuVLAModel/3B_Base_finetune
format: null                  # its wording is under Impromptu-VLA's licence, so name your copy of its nuScenes QA file
precision: bfloat16
device: cuda
