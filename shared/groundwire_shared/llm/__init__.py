"""Language models, behind one interface: `Chat.ask` takes a typed prompt and gives a typed reply.

`client` chooses the model, `retrying` retries a call behind a circuit breaker, `meter` enforces the
budget, and only `transport` and `providers` know pydantic-ai.
"""
