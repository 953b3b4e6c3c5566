"""The training loop. Both nets learn at each step, so that the face net follows the finder's latest mistakes."""

from contextlib import ExitStack
from pathlib import Path

import torch
from torch import Tensor, nn
from tqdm import tqdm

from models.training.face_loss import face_loss
from models.training.finder_loss import finder_loss
from models.training.muon import Optimiser
from models.training.recent_scenes import RecentScenes
from models.training.scene_maker import SceneMaker
from models.training.shipped import load_shipped

MOSAICS, CROPS, NEW_SCENES = 5, 128, 2  # at each step
SCENES_HELD = 8000
CHECKPOINT_EVERY = WARM_UP = 250
EXAMPLES = 24


def fit(
    nets: nn.ModuleDict,
    maker: SceneMaker,
    steps: int,
    top_rate: float,
    checkpoint: Path,
    start: Path | None,
    device: str,
) -> None:
    """Goes on from the checkpoint if there is one, or else from the weights in the folder `start`."""
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location="cpu")
        nets.load_state_dict(saved["nets"])
        done, start = saved["done"], None
    if done >= steps:
        return

    batches = maker.batches(range(done * NEW_SCENES, (steps + WARM_UP) * NEW_SCENES), NEW_SCENES)
    scenes = RecentScenes(SCENES_HELD, torch.device(device))
    for _ in range(WARM_UP):
        scenes.add(*next(batches))

    def losses(size: int = 1) -> Tensor:
        with torch.device(device):
            of_faces = face_loss(nets["faces"], scenes, size * CROPS)
            return torch.stack([finder_loss(nets["finder"], scenes, size * MOSAICS), of_faces])

    nets.to(device).train()
    if start:
        load_shipped(nets, start, lambda: losses(size=4))
    nets.to(memory_format=torch.channels_last)  # type: ignore[call-overload, unused-ignore]
    optimiser, usual = Optimiser(list(nets.values())), torch.zeros(2, device=device)
    progress = tqdm(range(done, steps), "Training", steps, initial=done, mininterval=10)
    for step in progress:
        scenes.add(*next(batches))
        nets.zero_grad()
        torch.autograd.backward((now := losses()).sum())
        optimiser.step(top_rate * min((step - done + 1) / WARM_UP, 1, (steps - step) / (0.85 * steps)))
        usual.lerp_(now.detach(), 1 / min(step - done + 1, 100))
        if (step + 1) % CHECKPOINT_EVERY == 0 or step + 1 == steps:
            progress.set_postfix(losses=" ".join(f"{loss:.3f}" for loss in usual.tolist()), refresh=False)
            draft = checkpoint.with_suffix(".draft")
            torch.save({"nets": nets.state_dict(), "done": step + 1}, draft)
            draft.replace(checkpoint)


def examples(nets: nn.ModuleDict, maker: SceneMaker) -> dict[str, list[Tensor]]:
    """For each net, some batches such as it is trained on."""
    scenes = RecentScenes(WARM_UP, torch.device("cpu"))
    for batch in maker.batches(range(WARM_UP), NEW_SCENES):
        scenes.add(*batch)
    given: dict[str, list[Tensor]] = {name: [] for name in nets}
    with ExitStack() as hooks, torch.no_grad():
        for name, net in nets.eval().items():
            hooks.enter_context(net.register_forward_pre_hook(lambda _, inputs, to=given[name]: to.extend(inputs)))
        for _ in range(EXAMPLES):
            finder_loss(nets["finder"], scenes, 1)
            face_loss(nets["faces"], scenes, 16)
    return given
