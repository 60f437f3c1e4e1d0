"""How an outside API is called: over HTTP, with a cache, retries and a rate limiter."""
