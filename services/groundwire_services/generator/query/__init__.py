"""Query rewriting by rules: synonyms, and follow-ups that are made to stand alone."""
