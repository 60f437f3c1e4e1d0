"""What the agent can call: the collection, the tools, and folders with a `SKILL.md`."""
