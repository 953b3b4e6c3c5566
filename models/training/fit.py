"""The training loop, with checkpoints."""

from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn
from tqdm import tqdm

from simulator.render.chance import Chance

DECAY, MOMENTUM = 0.04, 0.93
CHECKPOINT_EVERY = 500

Lesson = Callable[[nn.Module, Chance], Tensor]  # draws a batch, and gives the net's loss on it


def fit(
    net: nn.Module, prepare_lesson: Callable[[], Lesson], steps: int, top_rate: float, seed: int, checkpoint: Path
) -> None:
    """Muon for the inner layers, which learns about twice as much from a picture; AdamW for the rest."""
    net.train()
    for weights in net.parameters():
        if weights.ndim == 4:
            weights.data = weights.data.contiguous(memory_format=torch.channels_last)
    inner = [weights for weights in net.parameters() if weights.ndim > 1][1:-1]
    rest = [weights for weights in net.parameters() if all(weights is not other for other in inner)]
    adam = torch.optim.AdamW(rest, betas=(0.9, 0.99), weight_decay=0)
    drifts, done, usual_loss = [torch.zeros_like(weights) for weights in inner], 0, 0.0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        net.load_state_dict(saved["net"])
        adam.load_state_dict(saved["adam"])
        drifts, done = saved["drifts"], saved["done"]

    if done == steps:
        return

    lesson = prepare_lesson()
    progress = tqdm(range(done, steps), f"Training {checkpoint.stem}", steps, initial=done, mininterval=2)
    for step in progress:
        rate = top_rate * min((step + 1) / 60, 1, (steps - step) / (0.85 * steps))
        loss = lesson(net, Chance(f"{seed} {checkpoint.stem} {step}"))
        net.zero_grad()
        torch.autograd.backward(loss)
        adam.param_groups[0]["lr"] = rate
        adam.step()
        for weights, drift in zip(inner, drifts, strict=True):
            _muon_step(weights, drift, rate)

        usual_loss += (loss.item() - usual_loss) / min(step - done + 1, 200)
        progress.set_postfix(loss=f"{usual_loss:.3f}", refresh=False)
        if (step + 1) % CHECKPOINT_EVERY == 0 or step + 1 == steps:
            draft = checkpoint.with_suffix(".draft")
            torch.save({"net": net.state_dict(), "adam": adam.state_dict(), "drifts": drifts, "done": step + 1}, draft)
            draft.replace(checkpoint)


def _muon_step(weights: Tensor, drift: Tensor, rate: float) -> None:
    """PyTorch's own Muon takes no convolutions, and works in bfloat16, which many processors only emulate."""
    assert weights.grad is not None
    drift.mul_(MOMENTUM).add_(weights.grad)
    change = (weights.grad + MOMENTUM * drift).flatten(1)
    change /= change.norm() + 1e-8
    for _ in range(4):  # Newton-Schulz: every singular value tends to 1
        gram = change @ change.T
        change = 3.4445 * change + (2.0315 * gram @ gram - 4.775 * gram) @ change
    weights.data.mul_(1 - rate * DECAY).sub_(change.view(weights.shape), alpha=0.2 * rate * max(change.shape) ** 0.5)
