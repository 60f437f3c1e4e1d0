"""Sends a text ahead while it is still being written."""
