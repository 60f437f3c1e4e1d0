"""Batch files, as people save them: JSON Lines, JSON and CSV."""

from groundwire.batch_files.reader import Row, read_labelled, read_rows

__all__ = ["Row", "read_labelled", "read_rows"]
