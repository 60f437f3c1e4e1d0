"""NATS and Qdrant in containers, where an engine already has their images."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache

import docker
import httpx
from testcontainers.core.config import ConnectionMode, testcontainers_config
from testcontainers.core.container import DockerContainer
from testcontainers.core.docker_client import get_docker_host
from testcontainers.core.utils import inside_container

from support.compose import image_of
from support.network import NatsServer, closed_port
from support.waiting import until

_ENGINE_WAIT_S = 3

# The reaper needs an image of its own, and publishes its port on every interface.
testcontainers_config.ryuk_disabled = True


@cache
def obstacle(service: str) -> str | None:
    """Why this service of the compose file cannot run in a container here. It never pulls."""
    host = get_docker_host()
    told = testcontainers_config.connection_mode_override == ConnectionMode.docker_host
    remote = host and not host.startswith(("unix:", "npipe:"))
    if (remote or inside_container()) and not told:
        return "a container engine would not share this loopback"
    try:
        with closing(docker.DockerClient(host, timeout=_ENGINE_WAIT_S)) as engine:
            engine.images.get(image_of(service))
    except docker.errors.ImageNotFound:
        return f"{image_of(service)} is not pulled"
    except (docker.errors.DockerException, OSError):
        return "no container engine answers"
    return None


def choice(service: str, otherwise: str) -> str:
    reason = obstacle(service)
    return f"{service}: " + (
        f"{otherwise} ({reason})" if reason else f"a container of {image_of(service)}"
    )


class NatsInContainer(NatsServer):
    """The data is in the container, which outlives `kill`."""

    _container: DockerContainer | None = None

    def start(self) -> None:
        if self._container:
            starts = self._starts()
            self._container.get_wrapped_container().start()
        else:
            starts, config = 0, self.configuration("0.0.0.0:4222", "/data").encode()
            self._container = _published("nats", 4222, self.port)
            self._container.with_copy_into_container(config, "/test.conf")
            self._container.with_command("--config /test.conf").start()
        until(lambda: self._starts() > starts or not _running(self._container))
        assert _running(self._container), self._container.get_logs()

    def kill(self) -> None:
        if _running(self._container):
            self._container.get_wrapped_container().kill()
            until(lambda: not _running(self._container))

    def __enter__(self) -> "NatsInContainer":
        try:
            return super().__enter__()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_: object) -> None:
        if self._container:
            self._container.stop()

    def _starts(self) -> int:
        return b"".join(self._container.get_logs()).count(b"Server is ready")


@contextmanager
def qdrant_in_container() -> Iterator[str]:
    port = closed_port()
    url = f"http://127.0.0.1:{port}"

    def ready() -> bool:
        with suppress(httpx.TransportError):
            return httpx.get(f"{url}/readyz", trust_env=False).is_success
        return False

    quiet = _published("qdrant", 6333, port).with_env("QDRANT__TELEMETRY_DISABLED", "true")
    with quiet as container:
        until(lambda: ready() or not _running(container))
        assert _running(container), container.get_logs()
        yield url


def _published(service: str, inside: int, outside: int) -> DockerContainer:
    container = DockerContainer(image_of(service))
    # Not `with_bind_ports`, which publishes on every interface.
    container.ports[f"{inside}/tcp"] = ("127.0.0.1", outside)
    return container


def _running(container: DockerContainer) -> bool:
    container.reload()
    return container.status == "running"
