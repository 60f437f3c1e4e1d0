"""Makes the smallest edits that could mend an answer. The router has them checked."""
