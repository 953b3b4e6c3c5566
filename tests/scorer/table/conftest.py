import pytest

from tests.scorer.table.evening import Evening


@pytest.fixture
def play(table):
    return Evening(table)
