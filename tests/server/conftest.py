import pytest

from tests.support.party import Parties
from tests.support.server import Server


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
