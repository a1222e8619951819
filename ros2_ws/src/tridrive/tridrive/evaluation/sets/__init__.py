"""Labels any data, and compares agents and routing on it in open loop."""
