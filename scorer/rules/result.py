"""How a round was settled, as data that any language can put into words."""

from dataclasses import dataclass

from scorer.errors import Json
from scorer.rules.heat import Turn

POT = None


@dataclass(frozen=True)
class Transfer:
    giver: int | None  # a seat, or POT
    taker: int
    amount: int
    why: str | None = None

    def describe(self) -> Json:
        return {"from": self.giver, "to": self.taker, "amount": self.amount, "why": self.why}


@dataclass(frozen=True)
class Result:
    kind: str
    round: int
    seat: int | None = None
    best: Turn | None = None
    worst: Turn | None = None
    rampo: bool = False
    total: int | None = None
    points: int | None = None
    transfers: tuple[Transfer, ...] = ()
    out: tuple[int, ...] = ()
    next_banker: int | None = None

    def describe(self) -> Json:
        return vars(self) | {
            "best": self.best and self.best.describe(),
            "worst": self.worst and self.worst.describe(),
            "transfers": [transfer.describe() for transfer in self.transfers],
            "out": list(self.out),
        }
