"""Turns a verdict into a reason, quotes and the words at fault."""
