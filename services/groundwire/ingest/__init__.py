"""Bringing a collection up to date with files and folders."""

from groundwire.ingest.ingestion import ingest

__all__ = ["ingest"]
