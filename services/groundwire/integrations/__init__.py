"""Groundwire inside other frameworks. Each module imports its framework, and this one none."""
