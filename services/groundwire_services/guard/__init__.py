"""Screens questions, inspects answers, and finds the safety notices that go with them."""
