"""The calculator tool, which runs on this machine."""
