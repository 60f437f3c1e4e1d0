"""The agent's model turns. Each is one call: the router owns the loops."""
