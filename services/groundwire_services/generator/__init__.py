"""Writes an answer from passages, rewords a query, and judges whether a question is answered."""
