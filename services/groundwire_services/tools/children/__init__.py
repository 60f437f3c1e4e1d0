"""Scripts that run in child processes. They import only the standard library."""
