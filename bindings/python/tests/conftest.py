import os

import pytest


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Keeps the tests, and the processes that they start, out of the user's own cache."""
    os.environ["SAMEWISE_CACHE_DIR"] = str(tmp_path_factory.mktemp("caches") / "samewise")
