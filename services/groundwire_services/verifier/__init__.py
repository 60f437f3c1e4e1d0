"""Judges claims against evidence. It alone loads entailment models."""
