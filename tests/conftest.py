import os
import sys

import pytest

from tests.support.postgres import Postgres

# Containers often set this. Each of the hundreds of servers and workers would then compile the source anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# Long files go first, so that no core is idle at the end while one of them runs on.
_FIRST = (
    "tests/browser/test_double_taps.py",
    "tests/engines/",
    "tests/browser/",
    "tests/server/",
    "tests/test_installing.py",
    "tests/bots/",
    "tests/rooms/test_any_evening.py",
    "tests/storage/",
)


def pytest_collection_modifyitems(items):
    def place(item):
        return next((at for at, start in enumerate(_FIRST) if item.nodeid.startswith(start)), len(_FIRST))

    items.sort(key=place)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    """An empty database of this test's own."""
    yield postgres.new_database()
    if not postgres.running:
        postgres.start()
    postgres.drop_databases()
