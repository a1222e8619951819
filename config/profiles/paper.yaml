# The papers' VLM and their training settings, for a GPU. The other boxes are those of the cpu profile.
format_version: 1

smart:
  preset: qwen_prompted
deep:
  preset: qwen_prompted

training:
  method: full
  sft: {learning_rate: 4.0e-5, batch: 2, epochs: 2}  # MTRDrive's; Tri-Agent Driving's deep agent took 5.0e-6
  grpo: {learning_rate: 1.0e-6, batch: 2, epochs: 1, group: 8, beta: 0.02}  # MTRDrive gives only the last two
