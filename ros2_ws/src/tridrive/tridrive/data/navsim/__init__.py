"""NAVSIM's logs, and its frames and commands in our conventions."""
