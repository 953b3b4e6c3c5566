"""Where the camera and the lamps stand."""

import math
from dataclasses import replace

import numpy as np

from simulator.render.chance import Chance
from simulator.render.tracer import Stage, turn, vector


def any_stage(chance: Chance, size: tuple[int, int], edge: float, tilt: float, roll: float, distance: float) -> Stage:
    """Looks at the origin from `tilt` degrees off the vertical, so that a die's edge there is `edge` pixels long."""
    view = np.diag([1.0, -1, -1]) @ turn((1, 0, 0), math.radians(tilt))
    view = turn((0, 0, 1), math.radians(roll)) @ view
    lamps = np.array([chance.skyward(5, 72), chance.skyward(10, 65)])
    if chance.odds(0.1):  # a flash
        lamps[0] = -view[2] + chance.heading() * 0.08
        lamps[0] /= np.linalg.norm(lamps[0])
    strengths = vector(chance.uniform(0.15, 1), chance.uniform(0.1, 0.6) * chance.odds(0.35), chance.scale(0.08, 0.8))
    lights = strengths[:, None] * np.exp(chance.numpy.normal(0, 0.12, (3, 1)) * (1, 0, -1))
    window = -view[2] * (-1, -1, 1) + chance.heading() * chance.uniform(0, 0.9)
    return Stage(
        eye=-view[2] * distance,
        view=view,
        focal=edge * distance,
        centre=vector(*size) / 2,
        lamps=lamps,
        lamp_colours=lights[:2],
        ambient=lights[2],
        window=window / np.linalg.norm(window),
        softness=chance.scale(0.02, 0.45),
        window_size=chance.scale(0.01, 0.2),
        window_glare=chance.scale(0.05, 0.6) * chance.odds(0.4),
        texel=chance.uniform(0.9, 1.8) / edge,
        table_gloss=chance.uniform(0.03, 0.25) * chance.odds(0.12),
        exposure=chance.scale(0.55, 1.5) / float(strengths @ (*lamps[:, 2], 1)),
    )


def overcast(chance: Chance, stage: Stage) -> Stage:
    """As bright, but with light from all round, so that hardly a shadow shows where a die ends."""
    kept = chance.uniform(0.02, 0.35)
    scattered = (1 - kept) * stage.lamps[:, 2] @ stage.lamp_colours
    return replace(stage, lamp_colours=stage.lamp_colours * kept, ambient=stage.ambient + scattered)
