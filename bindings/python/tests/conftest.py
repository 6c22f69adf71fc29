import os
import tempfile


def pytest_configure(config):
    """Keeps the tests, and the processes that they start, out of the user's own cache."""
    cache = tempfile.TemporaryDirectory(prefix="samewise-cache-")
    config.add_cleanup(cache.cleanup)
    os.environ["SAMEWISE_CACHE_DIR"] = cache.name
