"""Keeps the collections, and finds and grades their passages. It alone opens Qdrant."""
