"""Checks the ids, amounts, dates and recipients of a proposed tool call, with no model."""
