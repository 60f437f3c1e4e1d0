"""Owns every run: which step comes next, what it may spend, and its one result."""
