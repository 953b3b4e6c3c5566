"""Films the examples, and trains the net on them."""

from pathlib import Path

import click
import cv2
import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

import models
from models.training.arrivals.examples import examples
from models.training.arrivals.net import arrival_net, cut, varied
from models.training.export import as_onnx, halved
from models.training.muon import Optimiser
from vision.reader.arrivals import SIDE, VIEWS, WAYS

BATCH, RATE, WARM_UP = 64, 0.004, 100
HELD_BACK = 21  # every so many tables, one is kept for the score

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(context_settings={"show_default": True})
@click.option("--hands", type=_FOLDER, help="Photos of hands, for the texture of skin. Without them, it is made up.")
@click.option("--work", type=_FOLDER, default="build/arrivals", help="Keeps the examples.")
@click.option("--out", type=click.Path(path_type=Path), default=models.ARRIVALS, show_default="models/")
@click.option("--tables", type=click.IntRange(2), default=1700)
@click.option("--steps", type=click.IntRange(10), default=32_000)
def train(hands: Path | None, work: Path, out: Path, tables: int, steps: int) -> None:
    """Act out throws and their look-alikes, and train the arrival net to tell them apart."""
    cv2.setNumThreads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    filmed = [examples(seed, work, hands) for seed in tqdm(range(tables), "Filming", mininterval=10)]
    pictures, ways = _joined([each for seed, each in enumerate(filmed) if seed % HELD_BACK])
    net = arrival_net().to(memory_format=torch.channels_last)  # type: ignore[call-overload, unused-ignore]
    optimiser = Optimiser([net])
    for step in tqdm(range(steps), "Training", mininterval=10):
        batch = torch.randint(len(ways), (BATCH,))
        net.zero_grad()
        loss = nn.functional.cross_entropy(net(varied(pictures[batch])), ways[batch], label_smoothing=0.005)
        torch.autograd.backward(loss)
        optimiser.step(RATE * min((step + 1) / WARM_UP, (steps - step) / steps))
    out.write_bytes(halved(as_onnx(net, SIDE, channels=3 * VIEWS)).SerializeToString())
    _score(net.eval(), *_joined(filmed[::HELD_BACK]))


def _joined(tables: list[tuple[np.ndarray, np.ndarray]]) -> tuple[Tensor, Tensor]:
    pictures, ways = (torch.from_numpy(np.concatenate(part)) for part in zip(*tables, strict=True))
    return pictures, ways


def _score(net: nn.Module, pictures: Tensor, ways: Tensor) -> None:
    with torch.no_grad():
        answers = torch.cat([net(cut(part)).argmax(1) for part in pictures.split(BATCH)])
    for index, way in enumerate(WAYS):
        counts = torch.bincount(answers[ways == index], minlength=len(WAYS)).tolist()
        print(f"{way}, at the tables held back, is taken for:", dict(zip(WAYS, counts, strict=True)))


if __name__ == "__main__":
    train()
