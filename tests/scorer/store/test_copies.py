"""Damage to the database costs no more than what was played since its newest sound copy."""

import json
import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from scorer.errors import Illegal, StorageError
from scorer.store import copier, copies
from scorer.store.settings import new_secret
from scorer.table.table import Table
from tests.scorer.playing import encoded, entries, written
from tests.scorer.random_play import random_game
from tests.scorer.store.test_mishaps import alter, deletes_open_files, settle, spoil, warnings
from tests.stand_in import CROPS, StandInCamera

PAGE = 4096


def games(table):
    return {each.id: written(table.game(each.id).replay) for each in table.history.summaries()}


def stored_copies(path):
    return copies.Copies(path.parent).paths()


def wipe(path, *pages):
    data = bytearray(path.read_bytes())
    for page in pages:
        data[page * PAGE : (page + 1) * PAGE] = bytes(PAGE)
    path.write_bytes(data)


def cut(path, size=PAGE):
    path.write_bytes(path.read_bytes()[:-size])


def after_a_crash(path, harm):
    """The games and the warnings of the folder as it is now, once its database has come to harm."""
    folder = shutil.copytree(path.parent, path.parent.with_name(f"crash {new_secret()[:8]}"))
    harm(folder / path.name)
    with closing(Table(folder, StandInCamera())) as table:
        return games(table), warnings(table)


def ruin(path):
    path.with_name(f"{path.name}-wal").unlink(missing_ok=True)
    wipe(path, 0)


@pytest.fixture
def played(open_table):
    """Six games, some of whose records run over several pages. zanzi has stopped."""
    table, rng = open_table(), random.Random(1)
    for _ in range(6):
        table.start(json.dumps(random_game("zanzi", rng, moves=150).file()).encode())
    with closing(table):
        return games(table)


@pytest.mark.parametrize(
    "harm",
    [
        cut,
        lambda path: cut(path, 100),
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(b"not a database at all" * 50),
        lambda path: spoil(path, "sqlite_autoindex_journal_1"),
        lambda path: alter(path, "DROP TABLE looks"),
    ],
    ids=["a page short", "some bytes short", "empty", "junk", "an index", "a lost table"],
)
def test_after_a_stop_damage_costs_nothing_and_the_damaged_file_is_kept(open_table, path, played, harm):
    harm(path)
    before = path.read_bytes()
    table = open_table()
    (kept,) = path.parent.glob("zanzi-damaged-*.sqlite3")
    assert (games(table), kept.read_bytes()) == (played, before)
    assert f"Nothing is missing. The damaged file is kept as {kept}." in warnings(table)
    [shown] = table.snapshot()["warnings"]
    assert (shown["harmless"], shown["values"]["path"], str(path.parent) in str(shown)) == (True, kept.name, False)
    assert warnings(open_table()) == ""


def test_no_game_is_lost_whichever_page_is_wiped(path, played):
    for page in range(path.stat().st_size // PAGE):
        assert after_a_crash(path, lambda file, page=page: wipe(file, page))[0] == played, page


def test_a_database_that_has_gone_comes_back(open_table, path, played):
    path.unlink()
    table = open_table()
    assert (games(table), f"{path} was gone" in warnings(table)) == (played, True)


def test_a_damaged_copy_is_passed_over(open_table, path, played):
    table = open_table()
    table.start(encoded())
    table.close()
    for file in (path, stored_copies(path)[0]):
        cut(file)
    table = open_table()
    assert (games(table), "changed after that is missing" in warnings(table)) == (played, True)


def test_a_copy_is_made_at_the_start_at_a_games_end_and_every_ten_minutes(table, path, clock):
    def left():
        settle(table)
        found, told = after_a_crash(path, ruin)
        assert "changed after that is missing" in told
        return list(found.values())

    assert left() == []
    game = table.start(encoded(moves="654"))
    assert left() == []
    clock.now += copier.EVERY_SECONDS
    assert left() == ["654"]
    table.play(game.id, None, entries("end"))
    assert left() == ["654 end"]
    made = stored_copies(path)
    clock.now += copier.EVERY_SECONDS
    settle(table)
    assert stored_copies(path) == made


def test_a_copy_is_no_longer_called_complete_once_zanzi_has_run(open_table, path, played):
    open_table().start(encoded())
    assert "changed after that is missing" in after_a_crash(path, ruin)[1]


@pytest.mark.parametrize(("room_for", "kept"), [(9, 3), (2.5, 2), (0.5, 1)])
def test_the_copies_keep_to_their_budget_even_if_the_clock_goes_back(table, path, clock, monkeypatch, room_for, kept):
    settle(table)
    monkeypatch.setattr(copies, "BUDGET_BYTES", room_for * stored_copies(path)[0].stat().st_size)
    for _ in range(4):
        clock.now -= 86400
        table.start(encoded(moves="end"))
        settle(table)
    assert len(list((path.parent / "copies").iterdir())) == kept
    assert len(after_a_crash(path, ruin)[0]) == 4


def test_damage_during_play_is_named_and_pushes_no_sound_copy_out(open_table, path, played):
    table = open_table()
    sound = stored_copies(path)
    alter(path, "DROP TRIGGER journal_is_never_rewritten; UPDATE journal SET change = '{' WHERE rowid = 1")
    settle(table)
    assert "is damaged. Restart zanzi" in warnings(table)
    table.close()
    assert stored_copies(path) == sound
    assert games(open_table()) == played


def test_play_goes_on_when_no_copy_can_be_made(table, path):
    (path.parent / "copies").write_text("in the way")
    game = table.start(encoded(moves="654"))
    settle(table)
    assert "no spare copy could be made" in warnings(table)
    (path.parent / "copies").unlink()
    assert table.play(game.id, None, entries("end")).state.finished
    settle(table)
    assert warnings(table) == ""


@deletes_open_files
def test_a_folder_that_is_deleted_after_the_last_move_is_not_lost_at_the_stop(open_table, path):
    game = open_table().start(encoded(moves="654"))
    shutil.rmtree(path.parent)
    assert games(open_table()) == {game.id: "654"}


def test_an_erased_game_is_in_no_file_and_the_others_still_have_a_copy(table, path, camera):
    def holding(wanted):
        return [file.name for file in path.parent.rglob("*.sqlite3*") if "shm" not in file.name and has(file, wanted)]

    def has(file, wanted):
        return wanted in file.read_bytes()

    other, secret = table.start(encoded(moves="653")), table.start(encoded(players=["Rumpelstiltskin", "Bo"]))
    camera.throw(6, 6, 6)
    for _ in range(3):
        table.play(secret.id, None, entries("end"))
        settle(table)
        table.undo(secret.id, None)
    assert len(holding(b"Rumpelstiltskin")) > 3
    table.history.delete(secret.id, confirm=True)
    table.history.empty_bin()
    assert holding(b"Rumpelstiltskin") + holding(CROPS[6][-60:]) == []
    assert after_a_crash(path, ruin)[0] == {other.id: "653"}


def test_games_stay_in_the_bin_if_a_copy_of_them_cannot_be_removed(table, path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    game = table.start(encoded(moves="end"))
    table.history.delete(game.id)
    monkeypatch.setattr(copies.Copies, "erase", refuse)
    with pytest.raises(StorageError, match="read-only"):
        table.history.empty_bin()
    with closing(sqlite3.connect(path)) as direct:
        assert direct.execute("SELECT id FROM games").fetchall() == [(game.id,)]


def test_a_damaged_file_goes_with_the_games_that_it_holds_once_that_is_agreed(open_table, path):
    old = open_table().start(encoded(moves="end", players=["Rumpelstiltskin", "Bo"]))
    open_table().close()
    cut(path)
    table = open_table()
    (kept,) = path.parent.glob("zanzi-damaged-*")
    table.history.delete(table.start(encoded(moves="end")).id)
    table.history.empty_bin()
    table.history.delete(old.id)
    with pytest.raises(Illegal, match="will be deleted too") as asked:
        table.history.empty_bin()
    assert (kept.name in str(asked.value), b"Rumpelstiltskin" in kept.read_bytes()) == (True, True)
    table.history.empty_bin(confirm=True)
    assert [file for file in path.parent.rglob("*.sqlite3*") if b"Rumpelstiltskin" in file.read_bytes()] == []
    assert warnings(table) == ""
