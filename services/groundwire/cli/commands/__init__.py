"""Each command's arguments. The work is in `actions`, which is imported only when it runs."""
