"""DOCX, read from its XML: the libraries for it do not work out the numbers of lists."""
