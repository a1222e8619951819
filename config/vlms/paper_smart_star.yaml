# Tri-Agent Driving's Smart*: Impromptu-VLA's Qwen2.5-VL-3B, trained on its own data and then on nuScenes.
model: aaaaaap/ImpromptuVLAModel/3B_AD_finetune
format: null                  # as for paper_smart
precision: bfloat16
device: cuda
