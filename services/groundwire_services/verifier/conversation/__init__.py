"""A conversation as evidence: its calls, what they replace, and the user's own words."""
