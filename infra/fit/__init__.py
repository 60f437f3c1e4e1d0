"""Trains the checker and fits the small models. See `docs/training.md` and `docs/fitting.md`."""
