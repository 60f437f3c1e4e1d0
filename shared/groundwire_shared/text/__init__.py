"""Reading text without losing track of where each part of it stands."""
