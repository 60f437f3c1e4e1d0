"""Fits the verifier's heads on labelled data. `docs/fitting.md` gives the method."""
