"""Footage pasted together from cuttings of a sample clip, for when each die has to be at just the right place."""

from functools import cache

import cv2
import numpy as np

from tests.footage import frames, reader

SKIN = (120, 150, 200)
RADIUS = 32  # of a cutting
OPACITY = np.clip((RADIUS - np.hypot(*np.indices((2 * RADIUS,) * 2) - RADIUS)) / 4, 0, 1)[..., None]
TOKEN, EMBLEM = "token", "emblem"


@cache
def _cuttings():
    """The empty track, and a die of each face with some felt around it."""
    footage, middle = frames("faces"), np.s_[235 - RADIUS : 235 + RADIUS, 320 - RADIUS : 320 + RADIUS]
    cuttings = {die.face: frame[middle] for frame in footage[:40:4] for die in reader().read(frame)}
    one = cuttings[1]
    cuttings[TOKEN] = np.where(one.min(axis=2, keepdims=True) > 100, one * (0.1, 0.7, 1), one)  # a one, but yellow
    cuttings[EMBLEM] = _with_an_anchor(one)
    return footage[0], cuttings


def _with_an_anchor(one):
    """In place of the pip."""
    middle = one[RADIUS - 10 : RADIUS + 10, RADIUS - 10 : RADIUS + 10]
    pip = np.argwhere(cv2.cvtColor(middle, cv2.COLOR_BGR2GRAY) < 130).mean(axis=0)
    y, x = (pip + RADIUS - 10).round().astype(int).tolist()
    die, ink = cv2.circle(one.copy(), (x, y), 8, np.median(middle, axis=(0, 1)).tolist(), -1), (40, 30, 30)
    cv2.ellipse(die, (x, y + 1), (9, 9), 0, 0, 180, ink, 2, cv2.LINE_AA)
    cv2.line(die, (x, y - 10), (x, y + 9), ink, 2, cv2.LINE_AA)
    return cv2.line(die, (x - 5, y - 6), (x + 5, y - 6), ink, 2, cv2.LINE_AA)


def _turned(face, times):
    return face if face in (TOKEN, EMBLEM) else (face + times) % 6 + 1


class Collage:
    """Ten frames a second. `dice` maps each place to the face that lies there."""

    def __init__(self, dice=()):
        self.dice, self.frames = dict(dice), []
        self.wait()

    def wait(self, seconds=1.5, hand=None):
        """`hand` is where the fingertips are of an arm that comes from the left."""
        for _ in range(round(seconds * 10)):
            self._shoot(self.dice, hand)

    def roll(self, dice):
        """They come in from the right, turning over."""
        for left in (5, 4, 3, 2, 1):
            rolling = {(min(x + 30 * left, 600), y): _turned(face, left) for (x, y), face in dice.items()}
            self._shoot(self.dice | rolling, None)
        self.dice |= dice
        self.wait()

    def set_down(self, place, face):
        """The arm reaches in and draws back, since one that is gone from one frame to the next is like a lifted cup."""
        x, y = place
        for reach in (0.3, 0.7, 1, 1):
            self.wait(0.1, hand=(round((x + 40) * reach), y))
        self.dice[place] = face
        for reach in (0.8, 0.5, 0.2):
            self.wait(0.1, hand=(round((x + 40) * reach), y))

    def pick_up(self, *places):
        for place in places:
            self.wait(0.2, hand=(place[0] + 40, place[1]))
            del self.dice[place]

    def _shoot(self, dice, hand):
        track, cuttings = _cuttings()
        frame = track.copy()
        for (x, y), face in dice.items():
            under = frame[y - RADIUS : y + RADIUS, x - RADIUS : x + RADIUS]
            under[:] = under * (1 - OPACITY) + cuttings[face] * OPACITY
        if hand:
            cv2.rectangle(frame, (0, hand[1] - 65), (hand[0], hand[1] + 65), SKIN, -1)
        self.frames.append(frame)
