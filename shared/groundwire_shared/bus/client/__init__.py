"""The caller's side of the bus: submitting requests and awaiting results."""
