"""The HTTP API and the web page. The gateway holds no state, so any replica serves any request."""
