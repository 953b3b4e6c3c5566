"""The movements of one player's hand, of which throws and habits are made. Most advance the scene's clock."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from simulator.render.sprites import Limbs
from simulator.render.tracer import Stage, Thing, turn, vector
from simulator.tables import grips
from simulator.tables.arms import Arm, Posture, arched, mixed
from simulator.tables.pieces import How, Piece, Pose, between
from simulator.tables.scene import Scene
from simulator.tables.timeline import Timeline
from vision.arrays import Floats

SHOULDER = 36  # from the middle of the track
_TOP = np.array([(0, 0, 0), (-0.35, -0.35, 0), (-0.35, 0.35, 0), (0.35, -0.35, 0), (0.35, 0.35, 0)])
_CIRCLE = np.array([(math.cos(k * math.tau / 16), math.sin(k * math.tau / 16), z) for k in range(16) for z in (-1, 1)])


class Player:
    def __init__(self, scene: Scene, seat: int, photos: Path | None) -> None:
        chance, table = scene.chance, scene.table
        self.scene, self.seat, self.way = scene, seat, table.seats[seat]
        self.arm = Arm(chance, self.way * SHOULDER, table.rim, photos)
        self.pace, self.uses_cup = chance.uniform(0.85, 1.25), chance.odds(table.cups)
        self.away = Posture(self.way * (table.edge(self.way) + 9) + (0, 0, 3.5), grips.LOOSE)
        self.postures = Timeline(self.away)
        self.cup: Timeline[Floats | None] = Timeline(None)  # its axes in the hand. The last points out of its mouth
        self.held: list[Piece] = []

    # What shows at a time.

    def figure(self, time: float) -> tuple[Limbs, list[Thing]]:
        posture = self.postures.at(time)
        limbs, things = self.arm.limbs(posture)
        return limbs, things + self._cup_parts(time)

    def wrist_height(self, time: float) -> float:
        posture = self.postures.at(time)
        return 0 if posture is self.away else float(self.arm.points(posture, np.zeros(3))[2])

    def hides(self, stage: Stage, time: float, things: Sequence[Thing]) -> list[bool]:
        """Whether the arm or its cup lies over any of the top of each."""
        if self.postures.at(time) is self.away:
            return [False] * len(things)
        limbs, _ = self.arm.limbs(self.postures.at(time))
        tops = np.array([thing.at + _TOP + (0, 0, thing.half[2]) for thing in things])
        sights = (stage.eye - tops)[:, :, None, None]
        shares = np.linspace(0, 1, 16)[:, None]
        balls = limbs.ends[:, :1] + shares * (limbs.ends[:, 1:] - limbs.ends[:, :1]) - tops[:, :, None, None]
        radii = limbs.radii[:, :1] + shares.T * (limbs.radii[:, 1:] - limbs.radii[:, :1])
        radii[-2:] *= np.linalg.norm(limbs.ends[-2:, :1] - limbs.ends[-2:, 1:], axis=2) * shares.T > 1  # flat ends
        ahead = ((balls * sights).sum(axis=-1) / np.linalg.norm(sights, axis=-1)).clip(0)
        hidden = ((balls**2).sum(axis=-1) - ahead**2 < radii**2).any(axis=(1, 2, 3))
        for cup in self._cup_parts(time)[:1]:
            outline = cv2.convexHull(stage.project(cup.at + _CIRCLE * cup.half @ cup.axes).astype(np.float32))
            hidden |= [
                any(cv2.pointPolygonTest(outline, p, False) > 0 for p in top) for top in stage.project(tops).tolist()
            ]
        return [bool(each) for each in hidden]

    def _cup_parts(self, time: float) -> list[Thing]:
        if (in_the_hand := self.cup.at(time)) is None:
            return []
        posture, cup = self.postures.at(time), self.scene.table.cup
        axes = in_the_hand @ self.arm.axes(posture)
        base = replace(cup, at=posture.at - axes[2] * (2 * cup.half[2] - 0.1), half=vector(*cup.half[:2], 0.12), cut=0)
        return [replace(cup, at=posture.at - axes[2] * cup.half[2], axes=axes), replace(base, axes=axes)]

    # The hand alone.

    def go(self, posture: Posture, seconds: float | None = None, level: bool = False) -> None:
        """With no `seconds`, it takes as long as the distance needs."""
        self.scene.now = self.start_going(posture, seconds, level)

    def start_going(self, posture: Posture, seconds: float | None = None, level: bool = False) -> float:
        """Leaves the clock as it is, and returns when the hand will be there."""
        start = max(self.scene.now, self.postures.end)
        far = math.dist(self.postures.last.at, posture.at)
        seconds = seconds or (0.13 + 0.07 * math.sqrt(far)) * self.pace * self.scene.chance.uniform(0.85, 1.2)
        self.postures.blend(start, seconds, lambda _: posture, mixed if level else arched)
        return start + seconds

    def withdraw(self, wait: bool = True) -> None:
        if self.postures.last is not self.away:
            grip = grips.FIST if self.held else grips.LOOSE if self.cup.last is None else self.postures.last.grip
            end = self.start_going(replace(self.postures.last, at=self.away.at, grip=grip))
            self.postures.hold(end, self.away)
            self.cup.hold(end, None)
            self.scene.now = end if wait else self.scene.now

    def swing(self, seconds: float, way: Floats, times: int, roll: float = 0) -> None:
        """To and fro, as in shaking dice or waving."""
        start, posture = self.scene.now, self.postures.last

        def swung(time: float) -> Posture:
            wave = math.sin(math.tau * times * (time - start) / seconds)
            return replace(posture, at=posture.at + way * wave, roll=posture.roll + roll * wave)

        self.postures.follow(start, swung)
        self.scene.now += seconds
        self.postures.hold(self.scene.now, posture)

    def pinching(self, place: Floats) -> Posture:
        chance = self.scene.chance
        grip = grips.PINCH_CURLED if self.held or chance.odds(0.4) else grips.PINCH
        angles = chance.uniform(0.05, 0.7), chance.uniform(-0.25, 0.15), chance.uniform(-0.3, 0.3)
        return Posture(vector(place[0], place[1], 0.55), grip, *angles)

    def close_on(self, piece: Piece) -> Posture:
        pinch = self.pinching(piece.place)
        self.go(replace(pinch, at=pinch.at + vector(0, 0, 0.6), grip=grips.REACHING))
        self.go(pinch, self.scene.chance.uniform(0.08, 0.15), level=True)
        return pinch

    def let_go(self) -> None:
        last = self.postures.last
        opened = grips.steered_by(grips.REACHING, grips.steering_point(last.grip))
        self.go(
            replace(last, at=last.at + vector(0, 0, 0.9), grip=opened), self.scene.chance.uniform(0.1, 0.2), level=True
        )

    # The hand with pieces.

    def carried(self, posture: Posture, point: Floats | None, axes: Floats) -> Pose:
        """Of a piece at this point of the hand, or else at its steering point."""
        at = posture.at if point is None else self.arm.points(posture, point)
        return Pose(vector(at[0], at[1], max(at[2], 0.5)), axes @ self.arm.axes(posture), self.seat)

    def carry(self, piece: Piece, start: float, seconds: float, point: Floats | None, axes: Floats) -> None:
        piece.leave(start)
        piece.poses.blend(start, seconds, lambda time: self.carried(self.postures.at(time), point, axes), between)

    def pick_up(self, pieces: Sequence[Piece]) -> None:
        """The nearest first. Each goes from the fingertips to the palm as the hand makes for the next."""
        left = [piece for piece in pieces if piece.lies]
        while left:
            piece = min(left, key=lambda each: math.dist(each.place, self.postures.last.at))
            left.remove(piece)
            if self.held:
                self.carry(self.held[-1], self.scene.now + 0.05, 0.2, grips.IN_THE_PALM[len(self.held) - 1], np.eye(3))
            pinch = self.close_on(piece)
            self.carry(piece, self.scene.now, 0.04, None, piece.poses.last.axes @ self.arm.axes(pinch).T)
            self.held.append(piece)

    def gather(self, pieces: Sequence[Piece]) -> None:
        """First those that are out of the picture, and then those that lie in it."""
        if away := [piece for piece in pieces if not piece.lies]:
            self.withdraw()
            self.scene.now = max(self.scene.now, self.postures.end) + 0.3
            for piece, point in zip(away, grips.IN_THE_PALM, strict=False):
                self.carry(piece, self.scene.now - 0.1, 0.01, point, np.eye(3))
            self.held += away
        self.pick_up(pieces)

    def set_down(self, places: dict[Piece, Pose]) -> None:
        """These at once, from under the fingers."""
        self.go(self.pinching(np.mean([pose.at for pose in places.values()], axis=0)))
        self.scene.now += 0.04
        for piece, pose in places.items():
            piece.move(self.scene.now - 0.2, 0.2, pose, "set_down")
            self.held.remove(piece)
        self.scene.wait(0.03, 0.25)
        self.let_go()

    def slide(self, piece: Piece, place: Floats, seconds: float, how: How = "slid") -> None:
        """Pinched, under the fingers, or with one fingertip on it."""
        chance, start = self.scene.chance, piece.poses.last
        if chance.odds(0.4):
            touch = self.close_on(piece)
        else:
            grip, top = chance.choice([grips.PUSHING, grips.POINTING]), vector(0, 0, piece.thing.half[2] + 0.3)
            touch = Posture(start.at + top + self.way * chance.uniform(-0.5, 0.5), grip, 0.1, chance.uniform(0.1, 0.35))
            self.go(touch)
        end = piece.flat_at(place, start.axes @ turn((0, 0, 1), chance.uniform(-0.4, 0.4)))
        piece.move(self.scene.now, seconds, end, how)
        self.go(replace(touch, at=touch.at + end.at - start.at), seconds, level=True)
        self.go(replace(self.postures.last, at=self.postures.last.at + vector(0, 0, 0.9)), 0.12, level=True)
