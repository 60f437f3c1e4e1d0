"""Filling, listing and emptying collections, wherever the retriever runs."""
