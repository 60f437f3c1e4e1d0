"""HTML: the content of a page, without the site around it."""
