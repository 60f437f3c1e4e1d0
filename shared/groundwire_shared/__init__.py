"""What the services and the front door have in common. Internal."""
