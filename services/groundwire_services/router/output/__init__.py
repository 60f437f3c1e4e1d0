"""Turns the state of a run into what a caller reads: events, reports and results."""
