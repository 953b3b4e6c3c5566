import pytest

from scorer.store.database import FILE_NAME


@pytest.fixture
def path(tmp_path):
    (tmp_path / "data").mkdir(exist_ok=True)
    return tmp_path / "data" / FILE_NAME
