"""What can be settled without a model."""
