from contextlib import closing

import pytest

from farvekaos.aws import clients
from farvekaos.local.moto_store import MotoStore, mocked_session
from farvekaos.local.sqlite_store import SqliteStore


@pytest.fixture
def store(backend, tmp_path):
    if backend == "moto":
        with mocked_session() as session:
            yield MotoStore(clients.dynamodb(session))
    else:
        with closing(SqliteStore(tmp_path)) as store:
            yield store
