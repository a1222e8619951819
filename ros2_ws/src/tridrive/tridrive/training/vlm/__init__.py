"""Supervised and reinforcement training of the smart and the deep agent."""
