"""A scripted camera: a test says what happened on the track, and the table hears of it as from the real one."""

import io
import itertools
import json
from dataclasses import replace

from PIL import Image, ImageDraw

from scorer.guess.signs import Signs
from scorer.log.sighting import SeenDie, Sighting
from scorer.store.settings import Outline
from scorer.table.camera import CameraView
from web.camera import CameraError, PhoneView, TrackPicture

PIPS = {1: [4], 2: [0, 8], 3: [0, 4, 8], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8]}


def jpeg(face=None, size=(64, 64)):
    picture = Image.new("RGB", size, "ivory" if face else "darkgreen")
    for pip in PIPS.get(face, ()):
        x, y = 14 + 18 * (pip % 3), 14 + 18 * (pip // 3)
        ImageDraw.Draw(picture).ellipse((x - 6, y - 6, x + 6, y + 6), fill="black")
    encoded = io.BytesIO()
    picture.save(encoded, "JPEG")
    return encoded.getvalue()


CROPS = {face: jpeg(face) for face in PIPS}


class StandInCamera:
    def __init__(self):
        self.table = None
        self.expected = None
        self.starts = 0
        self.game_number = None
        self.held_demo = False
        self.corners = None
        self.source = None
        self.marked = ()
        self.heard = []
        self.frames = range(0)
        self.frame = jpeg(size=(320, 240))
        self._view = CameraView("waiting", None, "Desk camera", rotation=0, is_tall=False)
        self._tags = itertools.count(1)
        self._lying = ()

    # What the table calls

    def start_over(self, game_number, demo):
        self.starts += 1
        self.game_number, self._view = game_number, replace(self._view, rendered=demo)

    def follow(self, instructions):
        self.expected, self.held_demo, self.emblem = instructions.dice, instructions.holds_demo, instructions.emblem
        self.or_fewer = instructions.or_fewer
        self.corners = list(instructions.outlines.get(self._view.name, Outline()).corners)
        if self._view.rotation is not None:
            self._view = replace(self._view, rotation=instructions.rotations.get(self._view.name, 0))

    def view(self):
        return self._view

    def held(self):
        return self.frames

    # What the page's routes call

    def keep_on(self):
        pass

    def marks(self):
        return self.marked

    def picture(self):
        return self.frame

    def track(self, room):
        return self.frame and TrackPicture(self.frame, self.marked)

    def replay(self, frame, tapped, room):
        return [TrackPicture(self.frame, self.marked, time) for time in (0, 0.1, 0.2) if frame in self.frames]

    def recording(self, sheet, reported):
        return io.BytesIO(json.dumps([[throw.frame, throw.faces, throw is reported] for throw in sheet]).encode())

    def choices(self):
        return ["Desk camera", "Broken camera"]

    def switch(self, source):
        if source == "Broken camera":
            raise CameraError("Broken camera is in use by another program.")
        self.source = source
        working = CameraView("waiting", None, source.rpartition("@")[2], rotation=0, is_tall=False)
        self._view = CameraView() if source == "none" else working
        self.table.camera_setup.remember_source(source, ())

    def streams(self):
        return []

    def forget_stream(self):
        pass

    def accept_certificate(self):
        pass

    def hear_phone(self, message):
        self.heard.append(message)
        return PhoneView("camera", self._view, self.marked)

    def demo_game(self):
        return json.dumps({"game": "421", "players": ["Ana", "Bo"], "options": {"tokens": 11}}).encode()

    # What a test calls. `kept` and `unsure` are positions, and a kept die has the tag that its position last had.

    def throw(self, *faces, kept=(), unsure=(), amends=False, side=None, sleeve=None, thrown=1):
        self._report("throw", faces, kept, unsure, amends=amends, signs=Signs(side, sleeve), thrown=thrown)

    def throw_pipless(self, *faces):
        """In place of a face, "emblem" or "unread"."""

        def seen(face):
            if face == "emblem":
                return SeenDie(next(self._tags), self.emblem or 1, bool(self.emblem), False, CROPS[1], face)
            known = face != "unread"
            return SeenDie(next(self._tags), face if known else 3, known, False, CROPS[3], None if known else face)

        self._lying = tuple(map(seen, faces))
        self._tell("throw")

    def short(self, *faces, kept=(), set_aside=(), amends=False):
        self._report("short", faces, kept, (), amends=amends, set_aside=set_aside)

    def maybe(self, *faces, kept=(), amends=False, thrown=0.2, side=None):
        self._report("maybe", faces, kept, (), amends=amends, thrown=thrown, signs=Signs(side))

    def look(self, came, stayed="", thrown=1, amends=False, unsure="", side=None, found=""):
        """Where dice are set aside. Each is a string of faces, and those that stayed keep their tags.

        Those that were `found` came too, but less plainly.
        """
        left, dice = list(self._lying), []
        for face in map(int, stayed):
            old = next((die for die in left if die.face == face), SeenDie(next(self._tags), face, True))
            left = [die for die in left if die is not old]
            dice.append(replace(old, kept=True))
        dice += [
            SeenDie(next(self._tags), int(face), face not in unsure, False, CROPS[int(face)], thrown=thrown)
            for face in came
        ]
        dice += [SeenDie(next(self._tags), int(face), True, thrown=0.6 * thrown) for face in found]
        self._lying = tuple(dice)
        self._tell("throw" if thrown >= 0.5 else "maybe", amends=amends, thrown=thrown, signs=Signs(side))

    def found(self, *faces):
        self._report("found", faces, (), ())

    def gap(self):
        self._report("gap", (), (), ())

    def too_many(self, *faces, amends=False):
        self._report("too_many", faces, (), (), amends=amends)

    def row(self):
        self._tell("stand")

    def show(self, **view):
        self.marked = view.pop("marks", self.marked)
        self._view = replace(self._view, dice_in_view=len(self.marked), **view)
        self.table.camera_changed()

    def _report(self, kind, faces, kept, unsure, **more):
        def tag(place):
            return self._lying[place].tag if place in kept and place < len(self._lying) else next(self._tags)

        self._lying = tuple(
            SeenDie(tag(place), face, place not in unsure, place in kept, CROPS[face])
            for place, face in enumerate(faces)
        )
        self._tell(kind, **more)

    def _tell(self, kind, **more):
        self.table.saw(Sighting(kind, self._lying, game_number=self.game_number, rendered=self._view.rendered, **more))
