"""Trains the network that reads a cell, and writes weights.bin. See docs/pictures.md."""

import argparse
import tempfile
from pathlib import Path
from random import Random

import torch
from torch import Tensor, nn
from torch.nn import functional

from boards import MARKS, UNKNOWN
from glyphs import load_glyphs
from samples import Cutter, Samples, drawn_samples, joined, photo_samples

SEED = 1
BOARDS = 7000
PHOTO_COPIES = 10
STEPS = 28000
BATCH = 128

# As kShapes in cells/network.cpp: outputs, kernel, stride, padding.
LAYERS = [(16, 4, 2, 1), (32, 3, 2, 1), (32, 3, 1, 1), (48, 3, 2, 1), (56, 3, 2, 1), (64, 2, 1, 0)]
# The outputs after the classes.
TURNED, HANDWRITTEN, HEIGHT = MARKS + 1, MARKS + 2, MARKS + 3
# Weights are whole numbers up to this. Fewer levels than a byte has make the page smaller.
LARGEST_WEIGHT = 47


def new_network() -> nn.Sequential:
    network = nn.Sequential()
    inputs = 1
    for outputs, kernel, stride, padding in LAYERS:
        network.append(nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False))
        network.append(nn.BatchNorm2d(outputs)).append(nn.ReLU(inplace=True))
        inputs = outputs
    return network.append(nn.Conv2d(inputs, HEIGHT + 1, 1))


def loss_of(outputs: Tensor, labels: Tensor, turned: Tensor) -> Tensor:
    kind, by_hand, height = labels.unbind(1)

    def mean(losses: Tensor, counted: Tensor) -> Tensor:
        return (losses * counted).mean()

    def yes_or_no(output: int, truth: Tensor) -> Tensor:
        return functional.binary_cross_entropy_with_logits(
            outputs[:, output], truth, reduction="none"
        )

    classes = functional.cross_entropy(outputs[:, : MARKS + 1], kind.long(), reduction="none")
    return (
        mean(classes, ~turned | (kind == 0))
        + 0.3 * mean(yes_or_no(TURNED, turned.float()), kind > 0)
        + 0.4 * mean(yes_or_no(HANDWRITTEN, by_hand), ~turned & (by_hand != UNKNOWN))
        + 1.5 * mean((outputs[:, HEIGHT] / 10 - height).abs(), ~turned & (height != UNKNOWN))
    )


def train(samples: Samples, steps: int) -> nn.Sequential:
    patches, labels = (torch.from_numpy(array) for array in samples)
    network = new_network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 5e-3, total_steps=steps, pct_start=0.1
    )
    turned = torch.arange(BATCH) < 12
    recent = 0.0
    for step in range(1, steps + 1):
        chosen = torch.randint(len(patches), (BATCH,))
        batch = patches[chosen].unsqueeze(1) / 255 * (0.8 + 0.35 * torch.rand(BATCH, 1, 1, 1))
        for turns in (1, 2, 3):
            part = slice(4 * turns - 4, 4 * turns)
            batch[part] = batch[part].rot90(turns, (2, 3))
        outputs = network(batch.contiguous(memory_format=torch.channels_last)).flatten(1)
        loss = loss_of(outputs, labels[chosen], turned)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        recent += loss.item()
        if step % 1000 == 0:
            print(f"step {step}: loss {recent / 1000:.4f}", flush=True)
            recent = 0
    return network.eval()


def packed(network: nn.Sequential) -> bytes:
    """Each layer: a scale and a bias for each output, as little-endian 32-bit numbers in units of
    2^-24 and 2^-16, and then a signed byte for each weight, by row, column, input and output."""
    folded = [
        nn.utils.fuse_conv_bn_eval(network[k], network[k + 1])
        for k in range(0, len(network) - 1, 3)
    ]
    data = b""
    for layer in [*folded, network[-1]]:
        weights = layer.weight.detach().permute(2, 3, 1, 0)
        scales = (weights.abs().amax((0, 1, 2)) / LARGEST_WEIGHT * 2**24).ceil().clamp(min=1)
        numbers = torch.stack([scales, (layer.bias.detach() * 2**16).round()], 1)
        data += numbers.numpy().astype("<i4").tobytes()
        data += (weights / scales * 2**24).round().numpy().astype("i1").tobytes()
    return data


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="the newspaper photos, with labels.tsv")
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts"))
    arguments = parser.parse_args()
    random = Random(SEED)
    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    with tempfile.TemporaryDirectory() as scratch:
        cutter = Cutter(Path(scratch))
        drawn = drawn_samples(cutter, load_glyphs(arguments.fonts, random), BOARDS, random)
        photos = photo_samples(cutter, arguments.photos, PHOTO_COPIES, random)
    network = train(joined([drawn, photos]), STEPS)
    Path(__file__).with_name("weights.bin").write_bytes(packed(network))


if __name__ == "__main__":
    main()
