"""A service's side of the bus: consuming messages as one replica."""
