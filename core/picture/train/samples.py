"""Labelled patches, cut by the product's own code from drawn boards and from photos."""

import csv
import ctypes
import io
import os
import subprocess
import zlib
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageChops, ImageFilter, ImageOps

from boards import CELL, MARGIN, MARKS, SIDE, UNKNOWN, Label, Painter, with_back_showing
from glyphs import Glyphs

PATCH, MARKS_PATCH = 32, 64  # as in cells/ink.hpp
MARKS_MAP = 8  # the marks' network answers for this many places each way
ABSENT, SOMEWHERE = -1, -2

Floats: TypeAlias = NDArray[np.float32]
Bytes: TypeAlias = NDArray[np.uint8]


class Samples(NamedTuple):
    cells: Bytes
    facts: Floats  # of each of those: its kind, by_hand, height and caged
    marked: Bytes
    places: NDArray[np.int8]  # of each digit in each of those: on the map, ABSENT or SOMEWHERE


def places_of(label: Label) -> list[int]:
    places = [ABSENT] * 9
    for digit, middle in label.marks:
        places[digit - 1] = SOMEWHERE
        if middle:
            x, y = (min(max(int((at + 0.5) * MARKS_MAP), 0), MARKS_MAP - 1) for at in middle)
            places[digit - 1] = y * MARKS_MAP + x
    return places


class Cutter:
    """Compiles cutter.cpp, and calls it."""

    def __init__(self, scratch: Path) -> None:
        picture = Path(__file__).resolve().parent.parent
        sources = (
            "train/cutter image/pyramid cells/ink grid/lattice grid/lines grid/tracing".split()
        )
        library = scratch / "cutter.so"
        flags = [
            "-std=c++20",
            "-O2",
            "-ffp-contract=off",
            "-shared",
            "-fPIC",
            f"-I{picture.parent}",
        ]
        files = [f"{picture / source}.cpp" for source in sources]
        subprocess.run([os.environ.get("CXX", "c++"), *flags, *files, "-o", library], check=True)
        self.library = ctypes.CDLL(str(library))

    def fit(self, image: Image.Image, outline: Floats) -> Floats:
        mesh = np.zeros((10, 10, 2), np.float32)
        self.library.fit_mesh(image.tobytes(), *image.size, outline.ctypes, mesh.ctypes)
        return mesh

    def cut(
        self,
        image: Image.Image,
        mesh: Floats,
        labels: list[Label],
        kept: list[int],
        marked: list[int],
    ) -> Samples:
        patches = np.zeros(81 * PATCH**2 + len(marked) * MARKS_PATCH**2, np.uint8)
        self.library.cut_cells(
            image.tobytes(), *image.size, mesh.ctypes, bytes(marked), len(marked), patches.ctypes
        )
        facts = [(label.kind, label.by_hand, label.height, label.caged) for label in labels]
        return Samples(
            patches[: 81 * PATCH**2].reshape(-1, PATCH, PATCH)[kept],
            np.array(facts, np.float32)[kept],
            patches[81 * PATCH**2 :].reshape(-1, MARKS_PATCH, MARKS_PATCH),
            np.array([places_of(labels[cell]) for cell in marked], np.int8).reshape(-1, 9),
        )


def shaken(mesh: Floats, random: Random) -> Floats:
    """As a grid is found: a little off, as a whole and crossing by crossing."""
    noise = np.random.default_rng(random.getrandbits(32))
    cell = float(np.linalg.norm(mesh[5, 5] - mesh[5, 4]))
    moves = noise.normal(0, 0.02, 2) + noise.normal(0, random.uniform(0, 0.035), mesh.shape)
    return (mesh + cell * moves).astype(np.float32)


def compressed(image: Image.Image, quality: int) -> Image.Image:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=quality)
    return Image.open(file)


def photographed(image: Image.Image, cell: float, most_blur: float, random: Random) -> Image.Image:
    noise = np.random.default_rng(random.getrandbits(32))
    if random.random() < 0.25:
        right, down = (round(random.uniform(-most_blur, most_blur) * cell) for _ in range(2))
        there, back = ImageChops.offset(image, right, down), ImageChops.offset(image, -right, -down)
        image = Image.blend(image, Image.blend(there, back, 0.5), 0.6)
    image = image.filter(ImageFilter.GaussianBlur(random.uniform(0, most_blur) * cell))

    def field(side: int, low: float) -> Floats:
        coarse = Image.fromarray(noise.uniform(low, 1, (side, side)).astype(np.float32))
        return np.asarray(coarse.resize(image.size, Image.Resampling.BILINEAR))

    shadows = random.choice([3, 3, 6, 6, 14])
    light = field(shadows, random.uniform(0.5 + shadows / 50, 1)) * random.uniform(0.4, 1)
    if random.random() < 0.3:  # the edge of a hand's or a phone's shadow
        edge = (field(4, 0) - 0.5) * random.uniform(8, 60)
        light *= 1 - random.uniform(0.2, 0.6) * (edge.clip(-1, 1) + 1) / 2
    grain = (field(image.width // random.randint(1, 3), 0) - 0.5) * random.uniform(0, 16)
    pixels = np.asarray(image) * light[..., None] + (grain + 8)[..., None]
    image = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
    if random.random() < 0.2:
        image = image.filter(ImageFilter.SHARPEN)
    return compressed(image, random.randint(35, 92))


def joined(parts: list[Samples]) -> Samples:
    return Samples(*(np.concatenate(arrays) for arrays in zip(*parts)))


def with_marks(labels: list[Label], random: Random) -> list[int]:
    """The cells to learn marks from, and a few that only may seem to have some."""
    return [
        cell
        for cell, label in enumerate(labels)
        if not label.caged and (label.marks or (label.kind == 0 and random.random() < 0.12))
    ]


def drawn_samples(cutter: Cutter, glyphs: Glyphs, boards: int, random: Random) -> Iterator[Samples]:
    steps = MARGIN + CELL * np.arange(10, dtype=np.float32)
    mesh = np.stack(np.meshgrid(steps, steps), -1)
    back = Painter(glyphs, random, True).paint().image
    for _ in range(boards):
        on_paper = random.random() < 0.5
        board = Painter(glyphs, random, on_paper).paint()
        image = board.image
        if on_paper and random.random() < 0.4:
            image, back = with_back_showing(image.copy(), back, random), image
        side = round(SIDE * min(1, random.uniform(0.33, 0.95 if on_paper else 1.2)))
        scale = side / SIDE
        image = image.resize((side, side), Image.Resampling.HAMMING)
        blur = 0.0
        if on_paper or random.random() < 0.12:
            blur = random.choice([0.018, 0.018, 0.06]) if on_paper else 0.018
            image = photographed(image, CELL * scale, blur, random)
        elif random.random() < 0.4:
            image = compressed(image, random.randint(45, 92))
        are_legible = blur < 0.03 and scale > (0.55 if blur else 0.4)
        marked = with_marks(board.labels, random) if are_legible else []
        yield cutter.cut(image, shaken(mesh * scale, random), board.labels, list(range(81)), marked)


def photo_samples(
    cutter: Cutter,
    image: Image.Image,
    outline: Floats,
    labels: list[Label],
    copies: int,
    random: Random,
) -> Iterator[Samples]:
    side = float(np.linalg.norm(outline[1] - outline[0]))
    shrink = max(1, int(side / 480))
    low, high = (outline.min(0) - side / 12).round(), (outline.max(0) + side / 12).round()
    image = image.crop((low[0], low[1], high[0], high[1])).reduce(shrink)
    mesh = cutter.fit(image, (outline - low) / shrink)
    for copy in range(copies):
        seen = photographed(image, side / shrink / 9, 0.03, random) if copy % 2 else image
        kept = [cell for cell in range(81) if labels[cell].kind or random.random() < 0.35]
        yield cutter.cut(seen, shaken(mesh, random), labels, kept, with_marks(labels, random))


def is_held_out(puzzle: str) -> bool:
    """A quarter of the puzzles, with all their photos, are left for measuring."""
    return zlib.crc32(puzzle.encode()) % 4 == 0


Photo: TypeAlias = tuple[Image.Image, Floats, list[Label]]


def newspaper_photos(folder: Path) -> Iterator[Photo]:
    for line in (folder / "labels.tsv").read_text().splitlines()[1:]:
        name, puzzle, corners = line.split("\t")
        if not corners or is_held_out(puzzle):
            continue
        photo = Image.open(folder / name)
        # The corners are those of the photo as shown; the puzzle is upright in the photo as stored.
        turns = {6: 1, 3: 2, 8: 3}.get(photo.getexif().get(ExifTags.Base.Orientation, 1), 0)
        outline = np.roll(np.array(corners.split(), np.float32).reshape(4, 2), -turns, 0)
        labels = [Label() if sign == "." else Label(int(sign), 0) for sign in puzzle]
        yield ImageOps.exif_transpose(photo).convert("RGB"), outline, labels


def pencilled_photos(folder: Path) -> Iterator[Photo]:
    """pencilled.tsv adds what the data set's labels do not say, and leaves some for measuring."""
    lines = Path(__file__).with_name("pencilled.tsv").read_text().splitlines()[1:]
    additions = {puzzle: rest for puzzle, *rest in (line.split("\t") for line in lines)}
    for part in (folder / "train", folder / "val"):
        for row in csv.DictReader((part / "metadata.csv").read_text().splitlines()):
            use, printed, candidates = additions[row["Puzzle"]]
            if use != "train":
                continue
            notes = iter(candidates.split())
            kinds = (part / "labels" / row["Name"]).with_suffix(".txt").read_text().split()
            labels = [
                Label(MARKS, marks=[(int(digit), None) for digit in next(notes)])
                if kind == MARKS
                else Label(kind, float(role != "p") if kind else UNKNOWN)
                for kind, role in zip(map(int, kinds), printed)
            ]
            photo = Image.open(part / "images" / row["Name"])
            photo.draft("RGB", (photo.width // 2, photo.height // 2))
            corners = ["topleft", "topright", "bottomright", "bottomleft"]
            shares = np.array([(row[f"x_{at}"], row[f"y_{at}"]) for at in corners], np.float32)
            yield photo, shares * np.array(photo.size, np.float32), labels
