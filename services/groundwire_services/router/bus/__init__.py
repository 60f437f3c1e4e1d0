"""The router's input and output on the bus: requests, stored state, events and results."""
