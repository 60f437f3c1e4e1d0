"""The Wikipedia tool."""
