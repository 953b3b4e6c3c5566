"""Acts out a game: its throws, the pauses between them, and the table's habits."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from simulator.render.chance import Chance
from simulator.tables import fiddling, gestures, knocks, setting_aside, throws
from simulator.tables.pieces import Piece
from simulator.tables.player import Player
from simulator.tables.scene import Scene
from simulator.tables.table import Table

OWN_WAY = 0.85  # how often a player sets dice aside in the way that they usually do
LONG_THOUGHT = 0.15  # how often they first think for up to twelve seconds


@dataclass(frozen=True)
class ScriptedThrow:
    seat: int
    faces: Sequence[int]  # as they lie afterwards: all of them, but for any that had been set aside
    kept: Sequence[int] = ()
    aside: Sequence[int] = ()  # those that are then set aside, until all the dice are thrown again


@dataclass(frozen=True)
class ActedThrow:
    script: ScriptedThrow
    style: str
    dice: list[int]  # those that were thrown
    kept: list[int]
    release: float
    still: float


class Game:
    def __init__(
        self, chance: Chance, table: Table, script: Sequence[ScriptedThrow], photos: Path | None = None
    ) -> None:
        """`photos`: a folder of photos of hands, for the texture of skin."""
        self.scene = Scene(chance, table, len(script[0].faces))
        self.players = [Player(self.scene, seat, photos) for seat in range(len(table.seats))]
        self.throws: list[ActedThrow] = []
        self._chance, self._habits = chance, table.habits
        self._resting: dict[Player, float] = {}  # since when
        self._styles = [[chance.random() ** 2 + least for least in (0.3, 0.1, 0.05)] for _ in self.players]
        self._aside: list[Piece] = []
        self._ways: dict[Player, str] = {}  # in which each usually sets dice aside
        self.scene.wait(1, 1.5)
        for throw in script:
            self._play(throw)
        self.scene.wait(8, 8)
        for player, since in self._resting.items():
            self.scene.note("rest_arm", player.seat, since)

    def _play(self, throw: ScriptedThrow) -> None:
        scene, player = self.scene, self.players[throw.seat]
        self._rest_arms(player)
        if self.throws:
            self._between_throws()
            if (last := self.players[self.throws[-1].script.seat]) is not player:
                self._change_hands(last, player)
        self._stop_resting(player)
        self._aside = self._aside if len(throw.faces) < len(scene.dice) else []
        in_play = [die for die in scene.dice if die not in self._aside]
        dice, faces = self._chance.sample(in_play, len(in_play)), list(throw.faces)
        for face in throw.kept:
            dice.remove(next(die for die in dice if die.poses.last.face == face))
            faces.remove(face)
        if throw.kept:
            kept = [die for die in in_play if die not in dice]
            self._maybe("nudge", player, fiddling.nudge, stays=True)
            self._maybe("slide_aside", player, partial(fiddling.slide_aside, kept=kept), stays=True)
        self._throw(player, throw, dice, faces)
        self._clear_the_view()
        scene.wait(0.5, 1.3)
        if throw.aside:
            self._set_aside(player, in_play, throw.aside)

    def _set_aside(self, player: Player, in_play: Sequence[Piece], faces: Sequence[int]) -> None:
        scene, chance, dice = self.scene, self._chance, list[Piece]()
        for face in faces:
            dice.append(chance.choice([die for die in in_play if die.poses.last.face == face and die not in dice]))
        any_way = chance.choice(list(setting_aside.WAYS))
        way = self._ways.setdefault(player, any_way) if chance.odds(OWN_WAY) else any_way
        scene.wait(0, 12 if chance.odds(LONG_THOUGHT) else 0.8)
        self._stop_resting(player)
        start = scene.now
        if setting_aside.WAYS[way](player, dice, self._aside):
            scene.note(way, player.seat, start)
        self._aside += dice
        if chance.odds(0.5):
            player.withdraw()
            scene.wait(0.1, 1.1)

    def _throw(self, player: Player, throw: ScriptedThrow, dice: list[Piece], faces: list[int]) -> None:
        scene, chance, habits = self.scene, self._chance, self._habits
        before = [die.poses.last.face for die in dice]
        chance.shuffle(faces)
        again = [index for index, face in enumerate(before) if face in faces]
        same_face = bool(throw.kept and again) and chance.odds(habits.same_face)
        if same_face:
            faces.insert(again[0], faces.pop(faces.index(before[again[0]])))
        if self.throws:
            player.gather(dice)
        else:
            player.held = list(dice)  # they are out of view
            for die in dice:
                player.carry(die, scene.now - 0.1, 0.01, None, die.poses.last.axes)
        jumps = len(dice) > 1 and not player.uses_cup and chance.odds(habits.jump_rim)
        if jumps and (release := throws.by_hand(player, dice, [*faces[:-1], chance.randint(1, 6)], "roll", True)):
            style = "roll"
            scene.wait(0.6, 1.6)
            player.pick_up(dice[-1:])
            self._roll(player, dice[-1:], faces[-1:])
            scene.note("jump_rim", player.seat, release)
        else:
            style, release = self._roll(player, dice, faces)
            self._maybe_knock(release + chance.uniform(0, 0.3), 0.5)
        still = max(scene.views.end, *(die.rests[-1].start for die in scene.dice))
        scene.now = max(scene.now, still)
        if same_face:
            scene.note("same_face", player.seat, release, still)
        kept = [number for number, die in enumerate(scene.dice) if die not in dice and die not in self._aside]
        self.throws.append(ActedThrow(throw, style, sorted(map(scene.dice.index, dice)), kept, release, still))

    def _roll(self, player: Player, dice: list[Piece], faces: list[int]) -> tuple[str, float]:
        """In the player's own style, or failing that in another."""
        styles = self._chance.choices(throws.BY_HAND, self._styles[player.seat]) + ["drop", "roll"] * 5
        if player.uses_cup and (len(dice) > 1 or self._chance.odds(0.6)):
            styles = ["under_cup"] * self._chance.odds(0.6) + ["poured", *styles]
        for style in styles:
            with_the_cup = {"under_cup": throws.under_the_cup, "poured": throws.poured}.get(style)
            release = with_the_cup(player, dice, faces) if with_the_cup else throws.by_hand(player, dice, faces, style)
            if release is not None:
                return style, release
        raise RuntimeError("No throw leaves the dice flat in this track.")

    def _between_throws(self) -> None:
        self._maybe("point", self._chance.choice(self.players), gestures.point)
        self._maybe("wave", self._chance.choice(self.players), gestures.wave)
        if self._maybe_knock(self.scene.now, 0.5):
            self.scene.now = self.scene.views.end
            self.scene.wait(0.3, 0.9)

    def _change_hands(self, last: Player, player: Player) -> None:
        self.scene.wait(0.3, 1.6)
        if self.scene.table.shared_side:
            self.scene.wait(0.2, 1)
        self._maybe("pay_token", self._chance.choice(self.players), fiddling.pay_token)
        self._maybe("toss_token", self._chance.choice(self.players), fiddling.toss_token)
        self._maybe("slide_token", self._chance.choice(self.players), fiddling.slide_token)
        self._maybe("hand_on", last, partial(fiddling.hand_on, to=player))
        if last not in self._resting and self._aside:
            last.withdraw()
        self._maybe("turn_over", player, fiddling.turn_over, stays=True)
        self._maybe("toy", player, fiddling.toy, stays=True)

    def _maybe(self, habit: str, player: Player, act: Callable[[Player], bool], stays: bool = False) -> None:
        """`stays`: the hand may go straight on to gather the dice."""
        if not self._chance.odds(getattr(self._habits, habit)) or not self.scene.lying_dice:
            return
        start = self.scene.now
        if act(player):
            self.scene.note(habit, player.seat, start)
            if (since := self._resting.pop(player, None)) is not None:
                self.scene.note("rest_arm", player.seat, since, start)
            if not stays or self._chance.odds(0.55):
                player.withdraw()
                self.scene.wait(0.3, 1.1)

    def _maybe_knock(self, start: float, share: float) -> bool:
        """Half of the knocks come during a throw, and half between two."""
        habits = self._habits
        for knock, odds in ((knocks.knock_camera, habits.knock_camera), (knocks.knock_track, habits.knock_track)):
            if self._chance.odds(odds * share):
                knock(self.scene, start)
                return True
        return False

    def _rest_arms(self, thrower: Player) -> None:
        other = self._chance.choice(self.players)
        for player in list(self._resting):
            if self._chance.odds(0.15):
                self._stop_resting(player)
                player.withdraw(wait=False)
            elif self._chance.odds(0.4):
                gestures.stir(player)
        if other is not thrower and other not in self._resting and self._chance.odds(self._habits.rest_arm):
            self._resting[other] = max(self.scene.now, other.postures.end)
            gestures.rest_arm(other)

    def _stop_resting(self, player: Player) -> None:
        if (since := self._resting.pop(player, None)) is not None:
            self.scene.note("rest_arm", player.seat, since, max(since, self.scene.now))

    def _clear_the_view(self) -> None:
        """Every throw is seen whole, if only for a moment."""
        scene = self.scene
        stage, dice = scene.stage(scene.views.last), [die.placed(die.poses.last) for die in scene.lying_dice]
        for player in self.players:
            if any(player.hides(stage, math.inf, dice)):
                self._stop_resting(player)
                player.withdraw()
            if player not in self._resting:
                scene.now = max(scene.now, player.postures.end - 0.15)
