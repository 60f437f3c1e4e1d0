"""The name under which a decision or feedback from this process is recorded."""

import getpass
import os


def local_user() -> str:
    try:
        return f"user {getpass.getuser()}"
    except (KeyError, OSError):  # In a container, the user may have no name.
        return f"user {os.getuid()}"
