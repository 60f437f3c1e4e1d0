"""Reports what is installed, cached, configured and reachable, and how to fix what is not."""

import asyncio
import os
import platform
import socket
import subprocess
from collections.abc import Iterator
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from groundwire import bootstrap, local_bus, nats_server
from groundwire.client import Client
from groundwire.prompt_list import describe_prompts
from groundwire_contracts.errors import GroundwireError
from groundwire_shared.addresses import without_credentials
from groundwire_shared.bus.connection import connect
from groundwire_shared.bus.readiness import SERVICES, service_states
from groundwire_shared.full_disk import disk_is_full
from groundwire_shared.models.hub import MODELS, PinnedModel
from groundwire_shared.settings import Settings, load_settings
from groundwire_shared.telemetry.export import otlp_endpoint


class Diagnostic(NamedTuple):
    """One line of the report of `groundwire doctor`."""

    status: Literal["ok", "note", "problem"]
    topic: str
    detail: str


_ok = partial(Diagnostic, "ok")
_note = partial(Diagnostic, "note")
_problem = partial(Diagnostic, "problem")


def examine(*, call_tools: bool = False) -> Iterator[Diagnostic]:
    parts = ", ".join(f"{name} {version(name)}" for name in ("onnxruntime", "faststream"))
    yield _ok(
        "groundwire", f"{version('groundwire')} on Python {platform.python_version()}; {parts}"
    )
    yield _nats_program()
    yield from (_model(f"{role} model", model) for role, model in MODELS.items())
    yield _tracing()
    try:
        settings = load_settings()
    except GroundwireError as error:
        yield _problem("settings", str(error))
        return
    yield from _settings(settings)
    yield _language_model(settings)
    yield from _tools(settings, call=call_tools)
    yield from (bus := asyncio.run(_bus(settings)))
    if any(found.topic == "retriever" and found.status != "ok" for found in bus):
        # Listing them would block until the retriever has loaded.
        yield _note("collections", "Not listed, since the retriever is not ready.")
    elif settings.qdrant_url or _exists(settings.home / "qdrant"):
        yield _collections(settings)


def _nats_program() -> Diagnostic:
    program = nats_server.find_program()
    if not program:
        advice = f"Not installed; only `groundwire serve` needs it. {nats_server.HOW_TO_INSTALL}"
        return _note("nats-server", advice)
    try:
        process = subprocess.run(
            [program, "--version"], capture_output=True, text=True, check=True, timeout=10
        )
    except (OSError, subprocess.SubprocessError):
        return _problem("nats-server", f"{program} does not run. {nats_server.HOW_TO_INSTALL}")
    return _ok("nats-server", f"{process.stdout.split(':')[-1].strip()} at {program}")


def _model(topic: str, model: PinnedModel) -> Diagnostic:
    if model.cached():
        return _ok(topic, f"{model.name}@{model.revision[:7]} is cached")
    if os.environ.get("HF_HUB_OFFLINE", "").lower() in ("1", "true", "yes", "on"):
        advice = "Unset it once, or point HF_HOME at a cache that has the model."
        return _problem(topic, f"{model.name} is not cached, and HF_HUB_OFFLINE is set. {advice}")
    return _note(
        topic,
        f"{model.name} is not cached. "
        f"The first run that needs it downloads {model.megabytes} MB from huggingface.co.",
    )


def _tracing() -> Diagnostic:
    endpoint = otlp_endpoint("traces")
    if not endpoint:
        return _note("tracing", "Off. Set OTEL_EXPORTER_OTLP_ENDPOINT to export spans.")
    shown = without_credentials(endpoint)
    try:
        address = urlsplit(endpoint)
        port = address.port or (443 if address.scheme == "https" else 80)
        socket.create_connection((address.hostname, port), timeout=3).close()
    except (OSError, ValueError) as error:
        advice = "Start the collector, or mend OTEL_EXPORTER_OTLP_ENDPOINT."
        return _problem("tracing", f"{shown} cannot be reached ({error}). {advice}")
    return _ok("tracing", f"{shown} accepts connections")


def _settings(settings: Settings) -> Iterator[Diagnostic]:
    changed = [f"{name}={value}" for name, value in settings.given().items()]
    yield _ok("settings", ", ".join(changed) or "all defaults")
    known = {f"GROUNDWIRE_{name.upper()}" for name in Settings.model_fields}
    for name in sorted(n for n in os.environ if n.startswith("GROUNDWIRE_") and n not in known):
        yield _note("settings", f"{name} is no setting, and is ignored. Check its spelling.")
    nearest = next(folder for folder in (settings.home, *settings.home.parents) if _exists(folder))
    if nearest.is_dir() and os.access(nearest, os.W_OK):
        yield _ok("home", str(settings.home))
    else:
        yield _problem("home", f"{nearest} is not a writable folder. Set GROUNDWIRE_HOME.")


def _language_model(settings: Settings) -> Diagnostic:
    try:
        stages = [f"{p.name} by {p.model}" for p in describe_prompts(settings) if p.model]
    except GroundwireError as error:
        return _problem("language model", str(error))
    if not stages:
        return _ok("language model", "None, and none is needed.")
    return _note("language model", f"{', '.join(stages)}. It was not called.")


def _tools(settings: Settings, *, call: bool) -> Iterator[Diagnostic]:
    try:
        calls = asyncio.run(bootstrap.try_tools(settings, call=call))
    except GroundwireError as error:
        yield _problem("tools", str(error))
        return
    if not call:
        enabled = ", ".join(settings.enabled_tools)
        advice = "None was called; --call-tools calls each once."
        yield (_note if settings.tools else _ok)("tools", f"{enabled}. {advice}")
    for name, (succeeded, detail) in calls.items():
        yield (_note if succeeded is None else _ok if succeeded else _problem)(name, detail)


def _collections(settings: Settings) -> Diagnostic:
    try:
        with Client(**settings.given() | {"service_wait_s": 1}) as client:
            found = client.collections()
    except GroundwireError as error:
        return _problem("collections", str(error))
    if unreadable := [info.name for info in found if info.documents is None]:
        advice = "were written in another format, or with another embedding model."
        return _problem("collections", f"{', '.join(unreadable)} {advice}")
    return _ok("collections", ", ".join(info.name for info in found) or "none yet")


def _exists(path: Path) -> bool:
    """Whether the path exists. `Path.exists` raises inside a folder that cannot be entered."""
    return os.access(path, os.F_OK)


async def _bus(settings: Settings) -> list[Diagnostic]:
    url = local_bus.bus_url(settings)
    if not url:
        return [_ok("bus", "None, so checks run embedded. `groundwire serve` starts one.")]
    try:
        async with await connect(url, settings) as connection:
            states = await service_states(connection, SERVICES)
    except GroundwireError as error:
        return [_problem("bus", str(error))]
    diagnostics = [_ok("bus", f"{without_credentials(url)}, with JetStream")]
    for service, state in states.items():
        if service == "history" and settings.history == "off":
            diagnostics.append(_ok(service, "off"))
        elif state == "disk_full":
            diagnostics.append(_problem(service, str(disk_is_full())))
        elif state == "absent":
            advice = f"Not running. Start it: `groundwire run {service}`."
            is_optional = service in ("gateway", "history")
            diagnostics.append((_note if is_optional else _problem)(service, advice))
        else:
            diagnostics.append(Diagnostic("ok" if state == "ready" else "note", service, state))
    return diagnostics
