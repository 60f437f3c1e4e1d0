"""Alembic's entry point. `database.py` passes the connection, in a transaction and locked."""

from alembic import context

context.configure(context.config.attributes["connection"], version_table="history_version")
context.run_migrations()
