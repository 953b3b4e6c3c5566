"""Real photos, drawings and typefaces for the scenes to use. Any of them may be lacking."""

import re
import string
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from simulator.render import prints
from simulator.render.chance import Chance
from vision.arrays import Picture

_MAY_SHOW_DICE = re.compile(r"(?<![a-z])(dice|die|domino)", re.IGNORECASE)
_SYMBOLS = [*range(0x2600, 0x2680), *range(0x268A, 0x27C0), *range(0xE000, 0xF2E0), *range(0x1F300, 0x1F700)]
_LETTERS = string.ascii_uppercase + string.digits + "OOOOQDBP80069°%&@:."  # round ones pass for pips
_TYPE_SIZE = 72


@dataclass(frozen=True)
class Artwork:
    backdrops: tuple[Path, ...] = ()
    art: tuple[Path, ...] = ()  # cut-outs, on a transparent ground
    fonts: tuple[Path, ...] = ()
    symbol_fonts: tuple[Path, ...] = ()

    @classmethod
    def of(cls, data: Path) -> "Artwork":
        def below(folder: str, pattern: str) -> tuple[Path, ...]:
            paths = sorted((data / folder).rglob(pattern))
            return tuple(path for path in paths if not _MAY_SHOW_DICE.search(str(path.relative_to(data))))

        fonts = "*.[ot]tf"
        return cls(below("backdrops", "*.jpg"), below("art", "*.png"), below("fonts", fonts), below("symbols", fonts))

    def backdrop(self, chance: Chance) -> Picture:
        return _picture(chance.choice(self.backdrops), "RGB", 1024)

    def cut_out(self, chance: Chance) -> Picture:
        """With an alpha channel."""
        if self.art:
            return _picture(chance.choice(self.art), "RGBA", 160)
        drawing = np.zeros((96, 96, 4), np.uint8)
        for _ in range(chance.randint(2, 9)):
            prints.scribble(chance, drawing, prints.as_ink(chance.paint()))
        return drawing

    def word(self, chance: Chance, least: int, most: int) -> Picture:
        """A mask of so many letters."""
        text = "".join(chance.choices(_LETTERS, k=chance.randint(least, most)))
        font = chance.choice(self.fonts) if self.fonts else None
        return _lettered(text.lower() if chance.odds(0.25) else text, font, bolder=chance.choice([0, 0, 0, 2, 4]))

    def number(self, chance: Chance) -> Picture:
        """A mask of one or two digits."""
        font = chance.choice(self.fonts) if self.fonts else None
        return _lettered(str(chance.randint(0, chance.choice([9, 13, 99]))), font, bolder=chance.choice([0, 0, 2, 4]))

    def symbol(self, chance: Chance) -> Picture:
        """A mask such as a club would have engraved: a sign from a font, or a drawing's dark parts."""
        while True:
            if self.symbol_fonts and chance.odds(0.65):
                font = chance.choice(self.symbol_fonts)
                mask = _lettered(chance.choice(_symbols_of(font)), font, bolder=chance.choice([0, 0, 1]))
            else:
                drawing = self.cut_out(chance)
                darker = cv2.cvtColor(drawing, cv2.COLOR_BGRA2GRAY) < chance.uniform(60, 255)
                mask = _trimmed(drawing[..., 3] * darker)
            # What fills most of a disc or a square is a pip, or a blank face.
            if 25 < mask.mean() < 175 and min(mask.shape) > 0.45 * max(mask.shape):
                return mask


@lru_cache(4096)
def _picture(path: Path, mode: str, largest: int) -> Picture:
    with Image.open(path) as image:
        converted = image.convert(mode)
    converted.thumbnail((largest, largest))
    return cv2.cvtColor(np.asarray(converted), cv2.COLOR_RGB2BGR if mode == "RGB" else cv2.COLOR_RGBA2BGRA)


@cache
def _font(path: Path | None) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return (
        ImageFont.truetype(path, _TYPE_SIZE, layout_engine=ImageFont.Layout.BASIC)
        if path
        else ImageFont.load_default(_TYPE_SIZE)
    )


@cache
def _symbols_of(path: Path) -> list[str]:
    font = _font(path)
    lacking = font.getbbox("\U0010fffd")
    return [sign for sign in map(chr, _SYMBOLS) if font.getbbox(sign) != lacking]


def _lettered(text: str, font: Path | None, bolder: int) -> Picture:
    image = Image.new("L", (_TYPE_SIZE * (len(text) + 1), 2 * _TYPE_SIZE))
    ImageDraw.Draw(image).text((12, 12), text, 255, _font(font))
    return _trimmed(cv2.dilate(np.asarray(image), np.ones((bolder + 1, bolder + 1), np.uint8)))


def _trimmed(mask: Picture) -> Picture:
    x, y, width, height = cv2.boundingRect(mask)
    return mask[y : y + height, x : x + width] if width else np.zeros((8, 8), np.uint8)
