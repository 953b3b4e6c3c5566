from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from scorer.coach import advice
from tests.scorer.playing import played

DIE = range(1, 7)


def coached(*args, **kwargs):
    told = advice(played(*args, **kwargs).state)
    return told | {"chance": Fraction(*told["fraction"])}


def test_a_421_in_one_throw_is_6_in_216():
    assert coached("421-bar", "111")["chance"] == Fraction(6, 216)


def test_a_421_in_three_throws_is_the_known_22_8_per_cent():
    assert coached("421", "666 .")["chance"] == Fraction(42571, 186624)


def test_holding_4_and_2_with_two_throws_left_is_11_in_36():
    told = coached("421", "666 . 642")
    assert (told["goal"], told["keep"], told["chance"]) == ("beat", [4, 2], Fraction(11, 36))


def test_a_hand_that_is_already_ahead_stands():
    told = coached("421", "653 . 211")
    assert (told["stand"], told["chance"]) == (True, 1)


def test_with_no_way_to_win_it_plays_for_the_tie():
    told = coached("421", "421 . 621")
    assert (told["keep"], told["chance"]) == ([2, 1], 0)


def test_under_petits_it_aims_low():
    assert coached("zanzi", "611 432 . call:petits 622", calls=True)["keep"] == [2, 2]


def test_it_tells_the_leader_what_to_call():
    assert coached("zanzi", "322 .", calls=True)["call"] == "petits"
    assert coached("zanzi", "111 .", calls=True)["call"] == "gros"


def test_a_capping_leader_with_421_loses_only_to_a_tie_in_one_throw():
    told = coached("421-bar", "421", charge_throws=3)
    assert (told["goal"], told["stand"], told["chance"]) == ("lead", True, Fraction(210, 216))


@pytest.mark.parametrize(
    ("game", "moves", "options"), [("sept", "", {}), ("421", "", {"first": "draw"}), ("421", "end", {})]
)
def test_there_is_no_advice_outside_a_turn_of_three_dice(game, moves, options):
    assert advice(played(game, moves, **options).state) is None


@pytest.mark.parametrize(
    ("game", "leader", "options"),
    [
        ("421", "554 .", {}),
        ("421", "543 .", {}),
        ("421-bar", "653 411 .", {"charge_throws": 3}),
        ("zanzibar", "123 123 666", {}),
        ("zanzibar", "123 654 .", {}),
        ("zanzi", "611 611 532 call:petits", {"calls": True}),
    ],
)
def test_against_a_count_of_every_way_to_keep_and_throw(game, leader, options):
    start = played(game, leader, **options).state
    judge, rival, allowed = start.judge(), start.to_beat, start.heat.throws_left

    @cache
    def after_keeping(kept, used):
        throws = list(product(DIE, repeat=3 - len(kept)))
        return Fraction(sum(holding(tuple(sorted(kept + thrown)), used + 1) for thrown in throws), len(throws))

    @cache
    def holding(faces, used):
        wins = judge.strength(judge.order[faces], used) > judge.strength(rival.hand, rival.throws)
        masks = product((True, False), repeat=3) if used < allowed else ()
        keeps = [tuple(face for face, kept in zip(faces, mask, strict=True) if kept) for mask in masks]
        return max([int(wins), *(after_keeping(keep, used) for keep in keeps if len(keep) < 3)])

    assert coached(game, leader, **options)["chance"] == after_keeping((), 0)
    for faces in judge.order.hands:
        told = coached(game, f"{leader} {''.join(map(str, faces))}", **options)
        assert told["chance"] == holding(faces[::-1], 1)
        assert told["stand"] or told["chance"] == after_keeping(tuple(told["keep"][::-1]), 1)
