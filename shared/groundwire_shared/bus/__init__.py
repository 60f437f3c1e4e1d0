"""Everything that knows about NATS."""
