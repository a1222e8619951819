"""What each kind of actor looks like, about its own centre."""
