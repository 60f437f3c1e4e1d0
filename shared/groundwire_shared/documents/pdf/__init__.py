"""PDF, which stores where characters are drawn. Structure is inferred from that."""
