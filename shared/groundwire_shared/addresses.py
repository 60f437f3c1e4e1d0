"""Addresses of servers."""

import re
from ipaddress import ip_address


def without_credentials(url: str) -> str:
    """A URL, or several between commas, without any user name or password."""
    servers = re.split(r",(?=\s*\w+://)", url)  # Any other comma may be part of a password.
    return ",".join(re.sub(r"(?s)^(\s*\w+://)?.*@", r"\1", server) for server in servers)


def is_loopback(host: str) -> bool:
    """Whether the host is a loopback address. Names are not resolved, since DNS can change."""
    try:
        return host.lower() == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def with_port(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
