"""The motion of a car that recorded no odometry: from a track, a given speed, or its pictures."""
