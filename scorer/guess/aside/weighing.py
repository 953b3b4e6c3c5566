"""Weighs the accounts of a run of looks, one look at a time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from scorer.guess.aside.account import Account
from scorer.guess.aside.handled import as_handled
from scorer.guess.aside.looks import Look, as_one_throw, chance_of_one_throw
from scorer.guess.aside.second_thoughts import passed_on_too_soon, with_a_die_misread, with_a_throw_missed
from scorer.guess.aside.thrown import Way, before_a_throw, taken, ways_to_throw

MOST_WAYS, MOST_ACCOUNTS, NEGLIGIBLE = 32, 12, 1e-4
POOR_FIT = 0.01
RECONSIDERED = 2  # of the likeliest accounts
MOST_LOOKS = 4  # at one throw
APART = 0.01  # the chance that a look which amends is of something else after all

Weighed = TypeVar("Weighed", Account, Way)


@dataclass(frozen=True)
class Weighing:
    """The chances of the accounts are never scaled, so that those before any look can be taken up again."""

    accounts: tuple[Sequence[Account], ...]  # before each look, and after the last. The likeliest is first
    looks: tuple[Look, ...] = ()

    @property
    def best(self) -> Account:
        return self.accounts[-1][0]

    def shares(self) -> list[tuple[float, Account]]:
        total = sum(account.chance for account in self.accounts[-1])
        return [(account.chance / total, account) for account in self.accounts[-1]]

    def after(self, look: Look) -> "Weighing":
        ways, handled = list[Way](), list[Account]()
        for chance, earlier, whole in self._with_earlier_looks(look):
            accounts = [account.times(chance) for account in earlier]
            ways += _ways_to_throw(accounts, whole)
            handled += [as_handled(account, whole) for account in accounts if look.amends or whole is look]
        ways = _likeliest(ways, MOST_WAYS, NEGLIGIBLE**1.5)
        found = _likeliest([*handled, *map(taken, ways)], MOST_ACCOUNTS, NEGLIGIBLE)
        return Weighing((*self.accounts, found), (*self.looks, look))

    def _with_earlier_looks(self, look: Look) -> Iterator[tuple[float, Sequence[Account], Look]]:
        """Each run of looks that ends in this one and may be of one throw, with its chance and the accounts before."""
        for first in range(max(0, len(self.looks) + 1 - MOST_LOOKS), len(self.looks) + 1):
            whole, *others = *self.looks[first:], look
            chance = APART if whole.amends and first else 1
            for other in others:
                chance, whole = chance * chance_of_one_throw(whole, other), as_one_throw(whole, other)
            if chance:
                yield chance, self.accounts[first], whole


def _ways_to_throw(accounts: Sequence[Account], look: Look) -> Iterator[Way]:
    misread = [other for account in accounts[:RECONSIDERED] for other in with_a_die_misread(account)]
    ready = [each for account in (*accounts, *misread) for each in before_a_throw(account)]
    ready += [each for account in accounts[:RECONSIDERED] for each in passed_on_too_soon(account, look)]
    ways = [way for account in ready for way in ways_to_throw(account, look)]
    yield from ways
    if look.thrown >= 0.5 and all(way.chance < accounts[0].chance * POOR_FIT for way in ways):
        yield from (way for account in with_a_throw_missed(accounts[0], look) for way in ways_to_throw(account, look))


def _likeliest(found: Iterable[Weighed], most: int, negligible: float) -> list[Weighed]:
    ranked = sorted(found, key=lambda each: each.chance, reverse=True)[:most]
    return [each for each in ranked if each.chance >= ranked[0].chance * negligible]
