"""Query rewriting by rules: new search queries, and follow-ups that are made to stand alone."""
