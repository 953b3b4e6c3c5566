"""The optimiser: Muon for the inner layers, which learns about twice as much from a picture, and Adam for the rest."""

import torch
from torch import Tensor, nn

DECAY, MOMENTUM = 0.04, 0.93


class Optimiser:
    def __init__(self, nets: list[nn.Module]) -> None:
        self._inner = [
            weights for net in nets for weights in [each for each in net.parameters() if each.ndim > 1][1:-1]
        ]
        self._drifts = [torch.zeros_like(weights) for weights in self._inner]
        rest = [
            weights for net in nets for weights in net.parameters() if all(weights is not each for each in self._inner)
        ]
        self._adam = torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True)

    def step(self, rate: float) -> None:
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        for weights, drift in zip(self._inner, self._drifts, strict=True):
            _muon_step(weights, drift, rate)


def _muon_step(weights: Tensor, drift: Tensor, rate: float) -> None:
    """PyTorch's own Muon takes no convolutions, and works in bfloat16, which many processors only emulate."""
    assert weights.grad is not None
    drift.mul_(MOMENTUM).add_(weights.grad)
    change = weights.grad.add(drift, alpha=MOMENTUM).flatten(1)
    change /= change.norm() + 1e-8
    for _ in range(4):  # Newton-Schulz: every singular value tends to 1
        gram = change @ change.T
        change = change.addmm(gram.addmm(gram, gram, beta=-4.775, alpha=2.0315), change, beta=3.4445)
    weights.data.mul_(1 - rate * DECAY).sub_(change.view(weights.shape), alpha=0.2 * rate * max(change.shape) ** 0.5)
