"""Records: JSON objects, table rows and `Key: value` blocks, and the claims about them."""
