"""Physical hazards, and the warnings about them in manuals."""
