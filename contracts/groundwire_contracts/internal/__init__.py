"""The messages between the router and the workers. Internal: any release may change them."""
