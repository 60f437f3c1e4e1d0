"""The port of a Qdrant server whose `https` address names none."""

from collections.abc import Callable

import httpx
from qdrant_client.http.exceptions import ResponseHandlingException

_FIRST_CONNECT_S = 5
"""A firewall may drop what is sent to a closed port, so that no refusal comes."""


class EitherPort:
    """A middleware that tries Qdrant's own port, then that of HTTPS, and keeps the one that works.

    A server listens on the first, and an ingress in front of one on the second.
    """

    def __init__(self) -> None:
        self._found: httpx.URL | None = None

    def __call__(
        self, request: httpx.Request, send: Callable[[httpx.Request], httpx.Response]
    ) -> httpx.Response:
        if self._found:
            return send(_to_port(request, self._found.port))
        timeouts = request.extensions["timeout"]
        request.extensions["timeout"] = timeouts | {"connect": _FIRST_CONNECT_S}
        try:
            response = send(request)
        except ResponseHandlingException as error:
            if not isinstance(error.source, httpx.ConnectError | httpx.ConnectTimeout):
                raise
            response = send(request := _to_port(request, None))
        if response.is_success:
            self._found = request.url
        return response


def _to_port(request: httpx.Request, port: int | None) -> httpx.Request:
    headers = [(name, value) for name, value in request.headers.items() if name != "host"]
    url, extensions = request.url.copy_with(port=port), request.extensions
    return httpx.Request(
        request.method, url, headers=headers, content=request.content, extensions=extensions
    )
