"""Scenarios: conversations that are run against a gateway, and scored from their events."""
