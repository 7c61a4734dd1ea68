import os

import pytest
from hypothesis import HealthCheck, settings

from perceptron import read_dataset

# Seeded and quick. FUZZ=50000 turns the same tests into a long random search.
_search = int(os.environ.get("FUZZ", 0))
settings.register_profile(
    "project",
    max_examples=_search or 150,
    derandomize=not _search,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("project")


@pytest.fixture
def read(tmp_path):
    def read_content(content, **options):
        path = tmp_path / "table"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_dataset(path, **options)

    return read_content
