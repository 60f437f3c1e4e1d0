"""A language model as the judge of uncertain claims."""
