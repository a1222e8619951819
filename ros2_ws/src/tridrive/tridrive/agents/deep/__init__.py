"""The reasoning VLM, with memory and tools."""
