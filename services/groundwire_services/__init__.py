"""The services. They meet only through the messages in `groundwire_contracts`. Internal."""
