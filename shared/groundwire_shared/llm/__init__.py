"""Language models, behind one interface: `Chat.ask` takes a typed prompt and gives a typed reply.

`chat` decides whom to ask and how often, `meter` keeps it within its allowance, and only `wire`
knows pydantic-ai and the providers.
"""
