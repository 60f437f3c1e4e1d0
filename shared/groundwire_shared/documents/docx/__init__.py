"""Reads DOCX from its XML, because the DOCX libraries do not work out list numbers."""
