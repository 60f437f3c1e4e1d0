"""Scenarios: conversations that are played against a gateway, and scored from their events."""
