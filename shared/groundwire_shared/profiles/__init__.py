"""Profiles: how they are stored, and the risks that they give."""
