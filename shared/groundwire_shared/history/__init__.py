"""What the router, the history service and its callers share."""
