"""The NATS code that callers and services share: the connection, the topology and the stores.

The router keeps its own in `router/bus`, and the CLI's operator commands also use NATS directly.
"""
