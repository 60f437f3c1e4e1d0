"""The proxy: from a provider's request to a chat run, and from its result to that API's reply."""
