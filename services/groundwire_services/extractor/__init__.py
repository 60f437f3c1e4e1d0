"""Splits an answer into self-contained claims, each with its place in the answer."""
