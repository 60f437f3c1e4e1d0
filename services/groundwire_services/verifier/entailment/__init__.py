"""The entailment models, their features and their fitted heads."""
