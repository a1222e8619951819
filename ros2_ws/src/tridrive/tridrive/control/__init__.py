"""From plans to one checked trajectory, and from that to steering and acceleration."""
