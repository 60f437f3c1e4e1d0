"""Rules that settle a claim without a model."""
