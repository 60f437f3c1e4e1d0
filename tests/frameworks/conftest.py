"""The real frameworks and the real checker, with a scripted model. Nothing leaves loopback."""

import os
from http.server import BaseHTTPRequestHandler

import pytest
from support.chat_model import chat_model
from support.hotel import TRUE
from support.network import serving

from groundwire import Client

# Set before any framework is imported, since some read them only then.
os.environ |= {
    "LANGSMITH_TRACING": "false",
    "LANGSMITH_TRACING_V2": "false",
    "LANGCHAIN_TRACING_V2": "false",
    "OPENAI_AGENTS_DISABLE_TRACING": "1",
    "LITELLM_MODE": "PRODUCTION",  # Or it would load a .env file.
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "LITELLM_LOCAL_AUTOROUTER_PRESETS": "True",
    "LITELLM_LOCAL_BLOG_POSTS": "True",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_POLICY_TEMPLATES": "True",
}


@pytest.fixture(scope="session")
def _downloaded(_clean_environment, tmp_path_factory):
    """Gets the models that the tests need, before the network is closed."""
    (document := tmp_path_factory.mktemp("documents") / "hotel.txt").write_text(TRUE)
    with Client() as client:
        client.check("Guests can choose among forty rooms.", [TRUE])
        client.ingest(document)
        client.ask("How many rooms does the hotel have?")


@pytest.fixture(scope="session", autouse=True)
def outside_calls(_downloaded):
    """What any library tried to fetch from elsewhere. A proxy on loopback refuses it all."""
    calls = []

    class Refuse(BaseHTTPRequestHandler):
        def do_CONNECT(self):
            calls.append(self.path)
            self.send_error(403)

        do_GET = do_POST = do_PUT = do_HEAD = do_CONNECT

        def log_message(self, *_):
            pass

    with serving(Refuse) as url, pytest.MonkeyPatch.context() as patch:
        for name, value in {"http_proxy": url, "https_proxy": url, "no_proxy": "127.0.0.1"}.items():
            patch.setenv(name, value)
            patch.setenv(name.upper(), value)
        yield calls
    assert calls == []


@pytest.fixture(scope="session")
def model():
    with chat_model() as model, pytest.MonkeyPatch.context() as patch:
        patch.setenv("OPENAI_BASE_URL", model.url)
        patch.setenv("OPENAI_API_BASE", model.url)
        patch.setenv("OPENAI_API_KEY", "unused")
        yield model
