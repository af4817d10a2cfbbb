import os
import sys

import pytest

from tests.support.postgres import Postgres

# Containers often set this. Each of the hundreds of servers and workers would then compile the source anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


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
