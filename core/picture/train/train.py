"""Trains the networks that read a cell, and writes their weights. See docs/development.md."""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from boards import MARKS, UNKNOWN
from glyphs import load_glyphs
from samples import (
    ABSENT,
    MARKS_MAP,
    SOMEWHERE,
    Cutter,
    Samples,
    drawn_samples,
    joined,
    newspaper_photos,
    pencilled_photos,
    photo_samples,
)

SEED = 1
BOARDS = 4400
NEWSPAPER_COPIES, PENCILLED_COPIES = 4, 8
DIGITS_BATCH, MARKS_BATCH = 128, 48

# As in cells/network.cpp: outputs, kernel, stride, padding.
Layers = list[tuple[int, int, int, int]]
DIGITS_LAYERS = [(16, 4, 2, 1), (32, 3, 2, 1), (32, 3, 1, 1), (48, 3, 2, 1), (56, 3, 2, 1)]
DIGITS_LAYERS += [(64, 2, 1, 0)]
MARKS_LAYERS = [(16, 4, 2, 1), (24, 3, 2, 1), (40, 3, 2, 1), (48, 3, 1, 1), (48, 1, 1, 0)]
# The digits' network has these outputs after the classes.
TURNED, HANDWRITTEN, HEIGHT, CAGED = range(MARKS + 1, MARKS + 5)
# Weights are whole numbers up to this. Fewer levels than a byte has make the page smaller.
LARGEST_WEIGHT = 47


def new_network(layers: Layers, answers: int) -> nn.Sequential:
    network = nn.Sequential()
    inputs = 1
    for outputs, kernel, stride, padding in layers:
        network.append(nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False))
        network.append(nn.BatchNorm2d(outputs)).append(nn.ReLU(inplace=True))
        inputs = outputs
    return network.append(nn.Conv2d(inputs, answers, 1)).to(memory_format=torch.channels_last)


def run(network: nn.Sequential, patches: Tensor) -> Tensor:
    # The first layer as one product, since PyTorch is slow at a convolution of a single channel.
    gains = (0.8 + 0.35 * torch.rand(len(patches), 1, 1)) / 255
    windows = functional.pad(patches * gains, (1, 1, 1, 1)).unfold(1, 4, 2).unfold(2, 4, 2)
    first = functional.linear(windows.flatten(3), network[0].weight.flatten(1))
    outputs: Tensor = network[1:](first.permute(0, 3, 1, 2))
    return outputs


def nudged(patches: Tensor) -> Tensor:
    """Moved by up to a pixel each way, so that no sample is seen twice alike."""
    side, (left, top) = patches.shape[1], torch.randint(3, (2,))
    padded = functional.pad(patches.float(), (1, 1, 1, 1), "replicate")
    parts = padded.tensor_split(4)
    moves = [(1, 1), (left, top), (2 - left, 1), (1, 2 - top)]
    return torch.cat([part[:, y : y + side, x : x + side] for part, (x, y) in zip(parts, moves)])


def yes_or_no(odds: Tensor, truth: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(odds, truth.float(), reduction="none")


def digits_loss(network: nn.Sequential, samples: Samples) -> Tensor:
    chosen = torch.randint(len(samples.cells), (DIGITS_BATCH,)).numpy()
    patches = nudged(torch.from_numpy(samples.cells[chosen]))
    kind, by_hand, height, caged = torch.from_numpy(samples.facts[chosen]).unbind(1)
    turned = torch.arange(DIGITS_BATCH) < 9
    for turns in (1, 2, 3):
        part = slice(3 * turns - 3, 3 * turns)
        patches[part] = patches[part].rot90(turns, (1, 2))
    outputs = run(network, patches).flatten(1)
    classes = functional.cross_entropy(outputs[:, : MARKS + 1], kind.long(), reduction="none")
    return (
        classes * (~turned | (kind == 0))
        + 0.3 * yes_or_no(outputs[:, TURNED], turned) * (kind > 0)
        + 0.6 * yes_or_no(outputs[:, HANDWRITTEN], by_hand) * (~turned & (by_hand != UNKNOWN))
        + 1.5 * (outputs[:, HEIGHT] / 10 - height).abs() * (~turned & (height != UNKNOWN))
        + 0.2 * yes_or_no(outputs[:, CAGED], caged) * ~turned
    ).mean()


def marks_loss(network: nn.Sequential, samples: Samples) -> Tensor:
    """The network gives a map for each digit, and one for a mark of any digit."""
    chosen = torch.randint(len(samples.marked), (MARKS_BATCH,)).numpy()
    places = torch.from_numpy(samples.places[chosen]).long()
    maps = run(network, nudged(torch.from_numpy(samples.marked[chosen]))).flatten(2)
    digits, anything = maps[:, :9], maps[:, 9]
    is_here = places.unsqueeze(2) == torch.arange(MARKS_MAP**2)
    has_mark = is_here.any(1)
    # Only the peaks are read. Saying where they belong makes them quicker to learn.
    peaks = yes_or_no(digits.amax(2), places != ABSENT).sum(1)
    at_marks = (yes_or_no(digits, is_here) * has_mark.unsqueeze(1)).sum((1, 2))
    thirds = torch.tensor([0, 0, 0, 1, 1, 2, 2, 2])
    in_ninth = (3 * thirds.unsqueeze(1) + thirds).flatten() == torch.arange(9).unsqueeze(1)
    ninths = yes_or_no(
        anything.unsqueeze(1).masked_fill(~in_ninth, -99).amax(2),
        (has_mark.unsqueeze(1) & in_ninth).any(2),
    ).sum(1)
    return (peaks + 0.2 * at_marks + 0.3 * ninths * (places != SOMEWHERE).all(1)).mean()


def train(
    network: nn.Sequential,
    loss_of: Callable[[nn.Sequential, Samples], Tensor],
    samples: Samples,
    steps: int,
    rate: float,
) -> nn.Sequential:
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, total_steps=steps, pct_start=0.1
    )
    recent = 0.0
    for step in range(1, steps + 1):
        loss = loss_of(network, samples)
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


def resume(network: nn.Sequential, data: bytes, patches: Tensor) -> None:
    """Gives the network packed weights. Its normalising is set to change nothing."""
    network.requires_grad_(False)
    features = patches.unsqueeze(1) / 255
    for k in range(0, len(network), 3):
        convolution = network[k]
        outputs, inputs, kernel, _ = convolution.weight.shape
        end = 8 * outputs + convolution.weight.numel()
        numbers = torch.frombuffer(bytearray(data[: 8 * outputs]), dtype=torch.int32).view(-1, 2)
        levels = torch.frombuffer(bytearray(data[8 * outputs : end]), dtype=torch.int8)
        weights = levels.view(kernel, kernel, inputs, outputs) * numbers[:, 0] / 2**24
        convolution.weight.copy_(weights.permute(3, 2, 0, 1))
        biases, data = numbers[:, 1] / 2**16, data[end:]
        if convolution is network[-1]:
            convolution.bias.copy_(biases)
        else:
            norm, sums = network[k + 1], convolution(features)
            norm.weight.copy_(sums.std((0, 2, 3)))
            norm.bias.copy_(sums.mean((0, 2, 3)) + biases)
            features = norm(sums).relu()
    network.requires_grad_(True)


def cut_samples(arguments: argparse.Namespace) -> Samples:
    random = Random(SEED)
    with tempfile.TemporaryDirectory() as scratch:
        cutter = Cutter(Path(scratch))
        glyphs = load_glyphs(arguments.fonts, arguments.mnist, random)
        parts = list(drawn_samples(cutter, glyphs, BOARDS, random))
        for photo in newspaper_photos(arguments.newspapers):
            parts += photo_samples(cutter, *photo, NEWSPAPER_COPIES, random)
        for photo in pencilled_photos(arguments.pencilled):
            parts += photo_samples(cutter, *photo, PENCILLED_COPIES, random)
    return joined(parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("newspapers", type=Path, help="the newspaper photos, with labels.tsv")
    parser.add_argument("pencilled", type=Path, help="sudoku-scanner's datasets/end_to_end")
    parser.add_argument("mnist", type=Path, help="a folder with MNIST's two t10k files")
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts"))
    parser.add_argument("--cache", type=Path, help="a .npz file that keeps the cut cells")
    parser.add_argument("--resume", action="store_true", help="start from the present weights")
    parser.add_argument("--digits", type=int, default=40000, help="steps for the digits' network")
    parser.add_argument("--marks", type=int, default=24000, help="steps for the marks' network")
    arguments = parser.parse_args()
    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    if arguments.cache and arguments.cache.exists():
        samples = Samples(**np.load(arguments.cache))
    else:
        samples = cut_samples(arguments)
        if arguments.cache:
            np.savez(arguments.cache, **samples._asdict())
    for name, network, loss_of, patches in [
        ("digits", new_network(DIGITS_LAYERS, CAGED + 1), digits_loss, samples.cells),
        ("marks", new_network(MARKS_LAYERS, 10), marks_loss, samples.marked),
    ]:
        file, steps = Path(__file__).with_name(f"{name}.bin"), getattr(arguments, name)
        if steps == 0:
            continue
        if arguments.resume:
            resume(network, file.read_bytes(), torch.from_numpy(patches[:: len(patches) // 1000]))
        rate = 2e-3 if arguments.resume else 8e-3
        file.write_bytes(packed(train(network, loss_of, samples, steps, rate)))


if __name__ == "__main__":
    main()
