import csv
import io

import pytest

from scorer.formats.spreadsheet import as_csv
from tests.scorer.playing import played


def rows(game, **dialect):
    return list(csv.reader(io.StringIO(as_csv(game).decode("utf-8-sig")), **dialect))


def test_csv_has_a_row_for_each_move():
    header, *_, last = rows(played("sept", "stake:1:5:passe 34", ["Zoé", "Bo"]))
    assert (
        dict(zip(header, last, strict=True)).items()
        >= {"player": "Zoé", "faces": "3 4", "Zoé": "5", "Bo": "-5"}.items()
    )


@pytest.mark.parametrize("delimiter", [",", ";"])
def test_no_name_becomes_a_formula(delimiter):
    names = ["=1+1", "+SUM(A1)", "@cmd", "-2", "x;=1+1", 'y";=1+1']
    cells = [cell for row in rows(played("free", "12 " * 6, names), delimiter=delimiter) for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
