"""The stored state of a run: a tagged union with one class for each flow."""
