"""HTTP in front of the bus. It holds no state, so any replica serves any call."""
