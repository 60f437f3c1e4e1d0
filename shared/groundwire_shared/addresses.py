"""Addresses of servers, as they may be shown."""

import re


def without_credentials(url: str) -> str:
    servers = re.split(r",(?=\s*\w+://)", url)  # Any other comma may be part of a password.
    return ",".join(re.sub(r"(?s)^(\s*\w+://)?.*@", r"\1", server) for server in servers)
