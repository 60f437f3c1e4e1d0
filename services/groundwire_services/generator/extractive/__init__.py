"""Extractive question answering: an answer quoted from the passages, with local models."""
