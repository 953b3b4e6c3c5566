"""The face net's loss on a batch of crops. What it got wrong before is picked most often."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

from models.training import chance, packed
from models.training.matrices import inverse, magnification, mapped_extents
from models.training.recent_scenes import RecentScenes
from models.training.spoiling import spoil
from vision.reader.faces import ANSWERS, COVERED, CROP, DIE, EMBLEM, FACE, IS_DIE, LEANING, SHIFT, SIZE, SLANT

DECOYS, NEAR_MISSES = 0.29, 0.05  # their shares of a batch
ON_ITS_SIDE = 0.25  # the share of slanted pictures that is turned by a quarter. Upside down, a side would be the top
EASY = 0.06  # the weight of a thing that is answered rightly, where the hardest has 1
# Dice can be small, so some crops are coarse. Each pair is the pixels across a crop, and its sixteenths of a batch.
DETAIL = [(48, 11), (40, 2), (32, 2), (24, 1)]
MAY_BE_AN_EMBLEM = 0.2  # how far "emblem" is a right answer for a one or a six in a photo


def face_loss(net: nn.Module, scenes: RecentScenes, count: int) -> Tensor:
    is_decoy, is_near_miss = chance.odds(count, DECOYS), chance.odds(count, NEAR_MISSES)
    decoys, dice = (
        scenes.any_things(count, among) for among in (slice(packed.DICE, packed.ROWS), slice(0, packed.DICE))
    )
    picked, rows = (torch.where(is_decoy, decoy, die) for decoy, die in zip(decoys, dice, strict=True))
    thing = scenes.rows[picked, rows]
    centres, turned, to_scene = _placed(thing, is_near_miss)
    target = _targets(scenes.rows[picked, : packed.DICE], centres, turned, to_scene)

    crops = _crops(scenes, picked, centres, to_scene)
    answer = net(crops.contiguous(memory_format=torch.channels_last))
    loss, trouble = _loss(answer, target)
    weight = torch.where(
        is_near_miss, thing[:, packed.WEIGHT], (thing[:, packed.WEIGHT] + (EASY + trouble).clamp(max=1)) / 2
    )
    scenes.rows[..., packed.WEIGHT].index_put_((picked, rows), weight * (thing[:, packed.WEIGHT] > 0))
    return loss


def _placed(thing: Tensor, is_near_miss: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """A crop as the finder might have placed it: its centre, its turn, and the matrix from its steps to the scene's.

    A near miss is a part of a die, a group, or the gap between two.
    """
    count = len(thing)
    quarters = torch.where(thing[:, packed.RENDERED] > 0, torch.randint(4, (count,)), torch.rand(count) * 4)
    sideways = chance.odds(count, ON_ITS_SIDE) * (torch.randint(2, (count,)) * 2 - 1)
    quarters = torch.where(thing[:, packed.UPRIGHT] > 0, sideways, quarters)
    turned = chance.turns(torch.randn(count) * 0.08 + quarters * math.pi / 2)
    stretched = turned * chance.stretches(count)[:, None]
    side = mapped_extents(inverse(stretched), thing[:, packed.EXTENT]).amax(1).clamp(min=4)
    error = torch.where(chance.odds(count, 0.2), 1.8, 1)
    off_centre = torch.randn(count, 2) * (side * torch.where(is_near_miss, 0.45, 0.045 * error))[:, None]
    side = side * torch.where(is_near_miss, chance.scale(count, 0.25, 3), (torch.randn(count) * 0.075 * error).exp())
    return thing[:, packed.CENTRE] + off_centre, turned, stretched * (side / DIE)[:, None, None]


def _crops(scenes: RecentScenes, picked: Tensor, centres: Tensor, to_scene: Tensor) -> Tensor:
    shares = [len(picked) * sixteenths // 16 for _, sixteenths in DETAIL]
    crops = []
    for (size, _), *part in zip(
        DETAIL, picked.split(shares), centres.split(shares), to_scene.split(shares), strict=True
    ):
        coarse = scenes.cut(part[0], part[1], part[2] * CROP / size, size)
        crops.append(functional.interpolate(spoil(coarse, 1.9 * (size / CROP) ** 1.5), CROP, mode="bilinear"))
    return torch.cat(crops) * 255


def _targets(dice: Tensor, centres: Tensor, turned: Tensor, to_scene: Tensor) -> Tensor:
    """The right answers. What is not known is NaN, and the columns of FACE say how far each face is right."""
    side, sides = DIE * magnification(to_scene)[:, None], dice[..., packed.EXTENT].amax(2)
    apart = (dice[..., packed.CENTRE] - centres[:, None]).abs()
    shared = (((side + sides) / 2)[..., None] - apart).minimum(side.minimum(sides)[..., None]).clamp(min=0).prod(2)
    overlap, nearest = (shared / (side**2 + sides**2 - shared)).max(1)
    die = dice[torch.arange(len(dice)), nearest]
    shown, face, rendered = die[:, packed.SHOWN], die[:, packed.FACE, None], die[:, packed.RENDERED, None] > 0
    is_die = (overlap > 0.48) & (shown >= 0.45)
    is_none = (overlap < 0.28) & (die[:, packed.COMPLETE] > 0)

    faces = torch.arange(1, EMBLEM + 1)
    may_be_an_emblem = (faces == EMBLEM) & ~rendered & ((face == 1) | (face == 6))
    to_crop = inverse(to_scene) / DIE
    columns = [
        (FACE, (faces == face) + MAY_BE_AN_EMBLEM * may_be_an_emblem, (shown[:, None] > 0.75) & (face > 0)),
        (slice(COVERED, COVERED + 1), shown[:, None] <= 0.75, (shown[:, None] <= 0.75) | (shown[:, None] >= 0.9)),
        (slice(LEANING, LEANING + 1), die[:, packed.LEANING, None], is_die[:, None]),
        (SLANT, (turned * die[:, packed.SLANT, None]).sum(1), rendered),
        (SHIFT, (to_crop * (die[:, packed.CENTRE] - centres)[:, None]).sum(2), rendered),
        (SIZE, mapped_extents(to_crop, die[:, packed.EXTENT]).clamp(min=0.01).log(), rendered),
    ]
    target = torch.empty(len(dice), ANSWERS)
    target[:, IS_DIE] = torch.where(is_die | is_none, is_die.float(), math.nan)
    for place, values, known in columns:
        target[:, place] = torch.where(known & is_die[:, None], values.float(), math.nan)
    return target


def _loss(answer: Tensor, target: Tensor) -> tuple[Tensor, Tensor]:
    """The batch's loss, and how much trouble each crop gave."""
    known, target = ~target.isnan(), target.nan_to_num()
    yes_or_no = functional.binary_cross_entropy_with_logits(answer, target, reduction="none") * known
    faces = answer[:, FACE].log_softmax(1)
    face = -(faces + (target[:, FACE] + 1e-20).log()).logsumexp(1) - 0.003 * faces.mean(1)  # never quite certain
    of_the_die = yes_or_no[:, IS_DIE] + face * known[:, FACE.start]
    errors = (answer - target).abs() * known
    askew = (errors[:, SLANT].sum(1) - 0.15).clamp(min=0)  # enough to hide a leaning die, or to accuse a flat one
    measures = errors[:, SLANT.start :].sum(1) + askew
    loss = of_the_die + 0.3 * (yes_or_no[:, COVERED] + yes_or_no[:, LEANING]) + 0.35 * measures
    return loss.mean(), (of_the_die + askew).detach()
