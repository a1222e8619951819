"""The ROS 2 host: one thin node for each box. No driving decision is made here."""
