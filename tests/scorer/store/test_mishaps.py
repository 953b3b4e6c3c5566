"""Whatever happens to the data folder, what can be read opens, and what cannot is named."""

import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from scorer.errors import StorageError
from scorer.games import GAMES
from scorer.store.database import FILE_NAME
from scorer.table.table import Table
from tests.scorer.playing import encoded, entries, written
from tests.scorer.store.test_store import EXPECTED, FIXTURES
from tests.stand_in import StandInCamera

deletes_open_files = pytest.mark.skipif(sys.platform == "win32", reason="Windows does not delete a file that is open")


@pytest.fixture
def stored(path):
    """A game of each kind, from version 1."""
    shutil.copy(FIXTURES / FILE_NAME, path)
    return path


def alter(path, script):
    with closing(sqlite3.connect(path)) as direct:
        direct.executescript(script)


def spoil(path, table):
    """Overwrites the table's first page."""
    with closing(sqlite3.connect(path)) as direct:
        (page,) = direct.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,)).fetchone()
    data = bytearray(path.read_bytes())
    data[(page - 1) * 4096 : page * 4096] = b"\xa5" * 4096
    path.write_bytes(data)


def settle(table):
    """One tick, and the end of any copy that it began."""
    table.tick()
    table._library._copier.wait()


def scores(table):
    return {each.setup.game: list(table.game(each.id).state.scores) for each in table.history.summaries()}


def warnings(table):
    return " ".join(map(str, table.warnings))


@pytest.mark.parametrize("end", [None, -4096], ids=["whole", "cut short"])
def test_the_database_of_a_newer_zanzi_is_named_and_left_untouched(open_table, stored, end):
    alter(stored, "PRAGMA user_version = 99")
    stored.write_bytes(before := stored.read_bytes()[:end])
    for _ in range(2):  # the first refusal must not keep the lock
        with pytest.raises(StorageError, match="newer zanzi") as refusal:
            open_table()
    assert str(stored) in str(refusal.value)
    assert stored.read_bytes() == before


def test_a_data_folder_that_is_a_file_is_named(open_table, tmp_path):
    (tmp_path / "data").write_text("")
    with pytest.raises(StorageError, match="is not a folder"):
        open_table()


def test_an_empty_file_is_named_and_a_new_folder_is_not(open_table, path):
    table = open_table()
    assert warnings(table) == ""
    table.close()
    shutil.rmtree(path.parent / "copies")
    path.write_bytes(b"")
    assert f"{path} was empty" in warnings(open_table())


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ("setup = replace(setup, 'sept', 'huit')", 'game cannot be "huit"'),
        ("setup = '{'", "is damaged"),
        ("updated = 'noon'", "is damaged"),
    ],
)
def test_a_game_that_cannot_be_read_is_left_out_and_kept(open_table, stored, change, named):
    alter(stored, f"UPDATE games SET {change} WHERE setup LIKE '%\"sept\"%'")
    for _ in range(2):
        table = open_table()
        assert scores(table) == {game: result for game, result in EXPECTED.items() if game != "sept"}
        assert named in warnings(table)


def test_an_outcome_that_cannot_be_read_is_worked_out_again(open_table, stored):
    alter(stored, "UPDATE games SET outcome = CAST(x'ff' AS TEXT)")
    table = open_table()
    assert ({each.setup.game: each.outcome.scores for each in table.history.summaries()}, warnings(table)) == (
        EXPECTED,
        "",
    )


@pytest.mark.parametrize(("name", "value"), [("outlines", "7"), ("paused", "{"), ("game", "[]"), ("secret", "null")])
def test_a_setting_that_cannot_be_read_is_reset(open_table, stored, name, value):
    alter(stored, f"INSERT OR REPLACE INTO settings VALUES ('{name}', '{value}')")
    table = open_table()
    assert (scores(table), bool(table.settings.secret)) == (EXPECTED, True)
    assert f'The setting "{name}"' in warnings(table)


def test_a_game_that_has_lost_moves_does_not_open_short(open_table, path):
    table = open_table()
    game = table.start(encoded("free"))
    table.play(game.id, None, entries("12"))
    table.close()
    alter(path, "DROP TRIGGER journal_is_pruned_only_from_the_bin; DELETE FROM journal WHERE version = 2")
    with pytest.raises(StorageError, match=rf"game {game.id} \(Ana, Bo\) are damaged"):
        open_table().game(game.id)


def test_a_bug_is_not_called_damage_and_keeps_only_its_game_shut(open_table, monkeypatch, caplog):
    table = open_table()
    other = table.start(encoded("sept"))
    table.start(encoded("free", "12"))
    monkeypatch.setattr(GAMES["free"], "apply", lambda *_: {}["slip"])
    table = open_table()
    assert (table.snapshot()["game"], table.game(other.id).version) == (None, 1)
    assert "because of a bug in zanzi" in warnings(table)
    assert "KeyError: 'slip'" in caplog.text
    monkeypatch.undo()
    assert open_table().snapshot()["game"]["moves"] == 1


def copied(path, folder):
    """What a copy of that one file holds, taken while zanzi runs."""
    folder.mkdir()
    shutil.copy(path, folder)
    with closing(Table(folder, StandInCamera())) as table:
        return [written(table.game(each.id).replay) for each in table.history.summaries()]


def test_after_an_idle_moment_the_one_file_holds_everything(table, path, clock, tmp_path):
    table.start(encoded(moves="654"))
    for seconds, held in ((0, []), (1, []), (1, ["654"])):
        clock.now += seconds
        settle(table)
        assert copied(path, tmp_path / f"copy at {clock.now}") == held


@deletes_open_files
@pytest.mark.parametrize(
    "mishap",
    [
        lambda path: shutil.rmtree(path.parent),
        lambda path: path.parent.rename(path.parent.with_name("elsewhere")),
        lambda path: path.unlink(),
        lambda path: path.with_name(f"{FILE_NAME}-wal").unlink(),
    ],
    ids=["the folder", "the folder moved", "the file", "the WAL"],
)
def test_files_that_are_deleted_in_play_are_written_again(open_table, path, tmp_path, mishap):
    table = open_table()
    game = table.start(encoded(moves="654"))
    mishap(path)
    table.play(game.id, None, entries("653"))
    assert "saved every game there again" in warnings(table)
    with pytest.raises(StorageError, match="already running"):
        Table(path.parent, StandInCamera())
    shutil.copytree(path.parent, tmp_path / "after a crash")
    with closing(Table(tmp_path / "after a crash", StandInCamera())) as restarted:
        assert written(restarted.game(game.id).replay) == "654 653"


@deletes_open_files
def test_a_file_that_is_replaced_in_play_is_left_alone_and_the_move_refused(table, path):
    game = table.start(encoded())
    path.unlink()
    shutil.copy(FIXTURES / FILE_NAME, path)
    with pytest.raises(StorageError, match="was replaced"):
        table.play(game.id, None, entries("654"))
    assert path.read_bytes() == (FIXTURES / FILE_NAME).read_bytes()


def test_a_household_link_that_cannot_be_read_does_not_bring_an_earlier_one_back(open_table, path):
    secret = open_table().settings.secret
    alter(path, "UPDATE settings SET value = '{' WHERE name = 'household_link'")
    assert secret != open_table().settings.secret == open_table().settings.secret
