"""Reads the evidence, and finds the part of it that a claim is about."""
