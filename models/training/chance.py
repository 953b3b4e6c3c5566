"""Random numbers for a whole batch at once."""

import math

import torch
from torch import Tensor


def uniform(count: int, least: float, most: float) -> Tensor:
    return least + (most - least) * torch.rand(count)


def scale(count: int, least: float, most: float) -> Tensor:
    """As likely to be twice as large as half as large."""
    return uniform(count, math.log(least), math.log(most)).exp()


def odds(count: int, share: float) -> Tensor:
    return torch.rand(count) < share


def by_weight(count: int, weights: Tensor) -> Tensor:
    sums = weights.double().cumsum(0)
    return torch.searchsorted(sums, torch.rand(count, dtype=torch.float64) * sums[-1]).clamp(max=len(weights) - 1)


def turns(angle: Tensor) -> Tensor:
    """Matrices that turn by each angle, of which half also mirror."""
    mirror = odds(len(angle), 0.5) * 2.0 - 1
    return torch.stack([angle.cos() * mirror, -angle.sin(), angle.sin() * mirror, angle.cos()], 1).view(-1, 2, 2)


def stretches(count: int) -> Tensor:
    """Factors across and down, which keep the area. A cheap stream squeezes 16:9 into 4:3, or worse."""
    ratio = torch.randn(count) * 0.04 + odds(count, 0.36) * uniform(count, -0.42, 0.42) * (1 + odds(count, 0.15) / 2)
    return torch.stack([ratio, -ratio], 1).div(2).exp()
