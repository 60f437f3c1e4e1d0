"""The history: ended runs and the feedback on them, in a SQL database."""
