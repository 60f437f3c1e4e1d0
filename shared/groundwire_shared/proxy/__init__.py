"""What the gateway and the generator share of the proxy: the providers' APIs, and the call."""
