"""Groundwire checks what a language model says against evidence."""
