"""The entailment models, their inputs, their adapters and their calibration."""
