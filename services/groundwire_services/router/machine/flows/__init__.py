"""One module for each flow, with the transitions of its state."""
