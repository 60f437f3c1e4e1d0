"""Fits the verifier's heads on labelled data. `docs/accuracy.md` gives the method."""
