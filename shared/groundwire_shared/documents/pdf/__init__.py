"""Reads PDF. The format stores only where characters are drawn, so structure is inferred."""
