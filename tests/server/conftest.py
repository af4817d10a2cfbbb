import pytest

from tests.support import forks
from tests.support.party import Parties
from tests.support.server import Server


@pytest.fixture(autouse=True)
def quick_starts(monkeypatch):
    """For the servers that a test starts itself. The shared ones, and those of tests/cli, start afresh."""
    monkeypatch.setattr(Server, "forks", forks.POSSIBLE)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for the tests that leave it running."""
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
async def parties():
    made = Parties()
    yield made
    await made.close()


@pytest.fixture
def party(server, parties):
    """`await party(3, decoys=2)` is a room of three on the shared server."""
    return lambda people, **settings: parties.gather(server.url, people, **settings)
