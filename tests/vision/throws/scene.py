"""Writes observations as perception would, ten a second, and hands them to the decisions. There is no picture."""

import itertools
from dataclasses import replace

from vision.dice import Box, Die
from vision.observation import Arrival, HiddenDie, Observation, ObservedDie
from vision.throws.memory import Memory
from vision.throws.step import activity, dice_to_show, more_wanted, step

SIDE = 40  # pixels. Places are given in widths of a die
A, B, C, D, E = (4, 3), (8, 5), (5, 8), (11, 8), (12, 3)
WHITE, YELLOW, BLACK = (0.5, 0.5, 0.5), (-0.2, 0.6, 0.8), (-0.9, -0.9, -0.9)
ROLLED, FROM_A_CUP, BY_HAND, UNCLEAR = Arrival(0.98, 0.01), Arrival(0.01, 0.98), Arrival(0, 0.005), Arrival(0.2, 0.2)


def box(place):
    return Box.around(place[0] * SIDE, place[1] * SIDE, SIDE, SIDE)


def beside(place, right, down=0):
    return place[0] + right, place[1] + down


def reading(face, place, confidence=0.99, or_else=None, **more):
    """What the confidence leaves goes to the face `or_else`, or to all the others alike."""
    rest = [(each == or_else) if or_else else 0.2 for each in range(1, 7)]
    chances = tuple(confidence if each == face else (1 - confidence) * rest[each - 1] for each in range(1, 7))
    sure = confidence >= 0.9 and not more.get("covered") and not more.get("leaning")
    return Die(face, confidence, sure, box(place), chances, **more)


class Scene:
    """Dice are known by their places. Nothing is observed until time passes, in `wait`, `arm` or `busy`."""

    def __init__(self, due=3, lying=(), or_fewer=False):
        self.or_fewer = or_fewer
        self.due, self.decisions, self.memory = due, [], Memory()
        self._frames, self._ids, self._moved_at = itertools.count(), itertools.count(1), 0
        self._dice, self._hidden, self._last_at = {}, {}, {}
        self.restart(lying)

    def restart(self, lying=()):
        """A break in the footage."""
        self._dice, self._hidden = {}, {}
        self._decide(Observation(next(self._frames) / 10, (640, 480), first=True))
        for place, face in dict(lying).items():
            self.set_down(face, place, from_the_start=True)
        self.wait(0.3)

    # What happens to dice

    def roll(self, face, place, **facts):
        self.set_down(face, place, arrival=ROLLED, **facts)

    def pour(self, face, place, **facts):
        """It comes from under a cup."""
        self.set_down(face, place, arrival=FROM_A_CUP, **facts)

    def set_down(self, face, place, like=None, **facts):
        """`like` is the place of a die that has gone, and was turned the same way."""
        own = {name: facts.pop(name) for name in list(facts) if name in ObservedDie.__dataclass_fields__}
        now, looks_like = self.now.time, (self._last_at[like].id,) if like else ()
        die = ObservedDie(next(self._ids), reading(face, place, **facts), box(place), box(place), WHITE, now, now)
        self._dice[place], self._moved_at = replace(die, looks_like=looks_like, **{"arrival": BY_HAND} | own), now

    def cover(self, *places):
        """An arm comes over them. They may be there still when it leaves, or not."""
        self.vanish(*places, under_arm=True)

    def vanish(self, *places, under_arm=False):
        for place in places:
            die = self._last_at[place] = self._dice.pop(place)
            self._hidden[die.id] = HiddenDie(die.id, under_arm)

    def uncover(self, *places):
        now = self.now.time
        for place in places:
            die = self._dice[place] = replace(self._last_at[place], arrived_at=now, still_since=now, arrival=BY_HAND)
            self._hidden.pop(die.id, None)

    def arm_moves_on(self):
        """It may still be in view, but is over none of the places where dice lay."""
        self._hidden = {id: HiddenDie(id, False) for id in self._hidden}

    def arm_comes_over(self, place):
        """Where a die lay that is out of sight already."""
        id = self._last_at[place].id
        self._hidden[id] = HiddenDie(id, True)

    def change(self, place, **facts):
        self._dice[place] = replace(self._dice[place], **facts)

    def pick_up(self, *places):
        """And the track is seen without them."""
        self.cover(*places)
        self.arm(0.3)
        self.wait(0.5)

    def slide(self, place, to, face=None, seconds=0.5, **facts):
        face = face or self._dice[place].reading.face
        self.cover(place)
        self.arm(seconds)
        self.set_down(face, to, **facts)

    # Time passing

    def wait(self, seconds=1.5, all_read=True):
        """Nothing moves, and no arm is in view."""
        self.arm_moves_on()
        self._pass(seconds, clear=True, all_read=all_read)

    def arm(self, seconds):
        """An arm is in view, and is held still."""
        self._pass(seconds, all_read=True)

    def busy(self, seconds, all_read=False):
        """Something keeps moving."""
        self._pass(seconds, moving=True, all_read=all_read)

    def _pass(self, seconds, moving=False, **facts):
        for time in (next(self._frames) / 10 for _ in range(round(seconds * 10))):
            self._moved_at = time if moving else self._moved_at
            dice, hidden = tuple(self._dice.values()), tuple(self._hidden.values())
            self._decide(Observation(time, (640, 480), dice, hidden, round(time - self._moved_at, 3), **facts))

    def _decide(self, observation):
        self.now = observation
        self.memory, decision = step(self.memory, observation, self.due, self.or_fewer)
        self.decisions.append(decision)

    # What came of it

    @property
    def events(self):
        return [decision.event for decision in self.decisions if decision.event]

    @property
    def calls(self):
        """Such as "throw 653 keeping 63, not sure"."""
        return [
            f"{event.kind} {_digits(event.faces)}"
            + f" keeping {_digits(event.kept)}" * bool(event.kept and event.kind != "stand")
            + ", amends" * event.amends
            + ", not sure" * (not event.sure)
            for event in self.events
        ]

    @property
    def since(self):
        """The calls after the first."""
        return self.calls[1:]

    @property
    def why(self):
        return next(decision.why for decision in reversed(self.decisions) if decision.why)

    @property
    def activity(self):
        return activity(self.memory, self.now, self.due)

    @property
    def shown(self):
        return _digits(die.face for die in dice_to_show(self.memory, self.activity))

    @property
    def more_wanted(self):
        return more_wanted(self.memory, self.due)


def thrown(*faces, due=None, lying=(), wait=1.5):
    """A scene in which these faces have rolled to A, B, C and on, and been left for a while."""
    scene = Scene(due or len(faces), lying)
    for face, place in zip(faces, (A, B, C, D, E), strict=False):
        scene.roll(face, place)
    scene.wait(wait)
    return scene


def _digits(faces):
    return "".join(map(str, sorted(faces, reverse=True)))
