"""SmolVLM in the compact format: a small picture and few words, for a CPU."""
