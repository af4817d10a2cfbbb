import pytest

from tests.support.postgres import Postgres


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
