import pytest

from tests.scorer.table.evening import Evening


@pytest.fixture
def play(table, clock):
    return Evening(table, clock)
