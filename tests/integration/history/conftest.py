import pytest
from support.postgres import PostgresServer


@pytest.fixture(scope="session")
def postgres():
    with PostgresServer() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, postgres, monkeypatch):
    """Sets the test to use each database in turn."""
    if request.param == "postgres":
        monkeypatch.setenv("GROUNDWIRE_HISTORY_URL", postgres.new_database())
    return request.param
