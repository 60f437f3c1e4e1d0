"""Text tools that keep the offset of every part in the original."""
