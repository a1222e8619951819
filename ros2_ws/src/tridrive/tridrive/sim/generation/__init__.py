"""Routes of our own, for any town, scenario type and weather."""
