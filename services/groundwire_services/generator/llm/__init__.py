"""Answers, rewrites and relevance judgements by a language model."""
