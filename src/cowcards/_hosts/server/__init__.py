"""The HTTP and WebSocket routes, and the built web client."""
