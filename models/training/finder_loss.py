"""The finder's loss on mosaics of cuttings from the scenes. What it wrongly takes for dice is noted."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

from models.training import chance, packed
from models.training.matrices import inverse, magnification, mapped_extents
from models.training.recent_scenes import RecentScenes
from models.training.spoiling import spoil
from simulator.labels import SIDE
from vision.reader.finder import LARGEST, SMALLEST, STRIDE, USUAL

TILE, ACROSS = 80, 3  # a mosaic is three tiles by three
CELLS = TILE // STRIDE


def finder_loss(net: nn.Module, scenes: RecentScenes, mosaics: int) -> Tensor:
    picked, centres, to_scene = _cuttings(scenes, mosaics * ACROSS**2)
    pictures = _joined(spoil(scenes.cut(picked, centres, to_scene, TILE), blur=0.8, grain=0.6))
    # As `finder.prepare` does it. But a real picture has one brightness, where a mosaic averages many.
    gain = 2 / (pictures.mean((1, 2, 3)) + 2 * pictures.std((2, 3)).mean(1) + 8 / 255) * chance.scale(mosaics, 0.7, 1.9)
    pictures = pictures * gain[:, None, None, None] - 1
    answer = _parted(net(pictures.contiguous(memory_format=torch.channels_last)))
    logit, score = answer[:, 0], answer[:, 0].sigmoid()
    heat, counts, boxes = _targets(scenes.rows[picked, : packed.DICE], centres, to_scene)

    found = -functional.logsigmoid(logit) * (1 - score) ** 2
    invented = -1.5 * functional.logsigmoid(-logit) * score.clamp(min=1e-9) ** 1.5 * (1 - heat) ** 4 * counts
    errors = (answer[:, 1:] - boxes).abs()
    misplaced = (0.3 * errors[:, 0] + 0.3 * errors[:, 1] + 1.5 * errors[:, 2]) * heat * (heat > 0.4)
    with torch.no_grad():
        _note_false_finds(scenes, picked, centres, to_scene, answer, score * counts * (heat < 0.05))
    of_finding = torch.where(heat == 1, found, invented).sum() / ((heat == 1).sum() + 1)
    return of_finding + misplaced.sum() / (heat * (heat > 0.4)).sum().add(1)


def _cuttings(scenes: RecentScenes, count: int) -> tuple[Tensor, Tensor, Tensor]:
    """For each tile: its scene, its centre there, and the matrix from its steps to the scene's."""
    with_dice, rows = scenes.any_things(count, slice(0, packed.DICE))
    at_a_die = chance.odds(count, 0.6)
    picked = torch.where(at_a_die, with_dice, scenes.any_scenes(count))
    die = scenes.rows[picked, rows]
    # Also far too large, so that a pip or a side face is learnt to be no die.
    side = torch.where(
        chance.odds(count, 0.88), chance.scale(count, SMALLEST, LARGEST), chance.scale(count, LARGEST, 110)
    )
    shrink = torch.where(at_a_die, die[:, packed.EXTENT].amax(1) / side, chance.scale(count, 0.9, 3.4)).clamp(0.4, 4.2)
    reach = (shrink * TILE / 2).clamp(max=SIDE / 2)[:, None]
    beside = die[:, packed.CENTRE] + (torch.rand(count, 2) * 2 - 1) * 0.65 * reach
    centres = torch.where(at_a_die[:, None], beside, torch.rand(count, 2) * SIDE).clamp(reach, SIDE - reach)
    any_way_up = (die[:, packed.UPRIGHT] == 0) | chance.odds(count, 0.25)
    angle = torch.randn(count) * 0.05 + torch.randint(4, (count,)) * any_way_up * math.pi / 2
    return picked, centres, chance.turns(angle) * chance.stretches(count)[:, None] * shrink[:, None, None]


def _joined(tiles: Tensor) -> Tensor:
    return tiles.view(-1, ACROSS, ACROSS, 3, TILE, TILE).permute(0, 3, 1, 4, 2, 5).reshape(-1, 3, *[ACROSS * TILE] * 2)


def _parted(answer: Tensor) -> Tensor:
    return answer.reshape(-1, 4, ACROSS, CELLS, ACROSS, CELLS).permute(0, 2, 4, 1, 3, 5).reshape(-1, 4, CELLS, CELLS)


def _targets(dice: Tensor, centres: Tensor, to_scene: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """For each cell: its heat, whether finding a die there counts as wrong, and the nearest die's offset and size."""
    to_tile = inverse(to_scene)
    places = (to_tile[:, None] * (dice[..., packed.CENTRE] - centres[:, None])[:, :, None]).sum(3) + TILE / 2
    extents = mapped_extents(to_tile[:, None], dice[..., packed.EXTENT]).clamp(min=0.01)
    side, shown = extents.amax(2), dice[..., packed.SHOWN]
    inside = (((places + extents / 2).clamp(0, TILE) - (places - extents / 2).clamp(0, TILE)) / extents).prod(2)
    may_be_found = (inside > 0) & (shown >= 0.2) & (side > SMALLEST / 1.5) & (side < 1.5 * LARGEST)
    must_be_found = (inside >= 0.75) & (shown >= 0.7) & (side >= SMALLEST) & (side <= LARGEST + 2)

    cells = torch.arange(CELLS) + 0.5
    right = (places[..., 0] / STRIDE)[..., None, None] - cells
    down = (places[..., 1] / STRIDE)[..., None, None] - cells[:, None]
    apart = (right**2 + down**2) / (side / STRIDE)[..., None, None] ** 2
    heats = torch.where((right.abs() <= 0.5) & (down.abs() <= 0.5), 1, (-apart / (2 * 0.17**2)).exp().clamp(max=0.99))
    heat, nearest = (heats * must_be_found[..., None, None]).max(1, keepdim=True)
    either_way = ((apart < 0.16) & (may_be_found & ~must_be_found)[..., None, None]).any(1)
    counts = ~either_way & ((dice[:, 0, packed.COMPLETE, None, None] > 0) | (heat[:, 0] > 0.01))
    boxes = [
        plane.expand_as(heats).gather(1, nearest) for plane in (right, down, (side / USUAL).log()[..., None, None])
    ]
    return heat[:, 0], counts, torch.cat(boxes, 1)


def _note_false_finds(
    scenes: RecentScenes, picked: Tensor, centres: Tensor, to_scene: Tensor, answer: Tensor, wrong: Tensor
) -> None:
    """The worst of each tile, for the face net to learn from."""
    score, cell = wrong.flatten(1).max(1)
    box = answer.flatten(2).gather(2, cell[:, None, None].expand(-1, 4, 1))[..., 0]
    in_tile = (torch.stack([cell % CELLS, cell // CELLS], 1) + 0.5 + box[:, 1:3].clamp(-2, 2)) * STRIDE - TILE / 2
    side = USUAL * box[:, 3].clamp(-0.7, 0.7).exp() * magnification(to_scene)
    scenes.note_false_finds(
        picked, centres + (to_scene * in_tile[:, None]).sum(2), side, (score / 0.25).square().clamp(max=1)
    )
