"""Labelled patches, cut by the product's own code from drawn boards and from photos."""

import ctypes
import io
import os
import subprocess
import zlib
from pathlib import Path
from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageChops, ImageFilter, ImageOps

from boards import CELL, MARGIN, SIDE, UNKNOWN, Label, Painter, with_back_showing
from glyphs import Glyphs

PATCH = 32
MARK_HEIGHT = 0.66  # kMarkHeight in cells/marks.cpp

Floats: TypeAlias = NDArray[np.float32]
Samples: TypeAlias = tuple[NDArray[np.uint8], Floats]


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

    def cut(self, image: Image.Image, mesh: Floats, marks: Floats) -> NDArray[np.uint8]:
        patches = np.zeros((81 + len(marks), PATCH, PATCH), np.uint8)
        self.library.cut_cells(
            image.tobytes(), *image.size, mesh.ctypes, marks.ctypes, len(marks), patches.ctypes
        )
        return patches


def shaken(mesh: Floats, random: Random) -> Floats:
    """As a grid is found: a little off, as a whole and crossing by crossing."""
    noise = np.random.default_rng(random.getrandbits(32))
    cell = float(np.linalg.norm(mesh[5, 5] - mesh[5, 4]))
    moves = noise.normal(0, 0.025, 2) + noise.normal(0, random.uniform(0, 0.045), mesh.shape)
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
    grain = (field(image.width // random.randint(1, 3), 0) - 0.5) * random.uniform(0, 16)
    pixels = np.asarray(image) * light[..., None] + (grain + 8)[..., None]
    image = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
    if random.random() < 0.2:
        image = image.filter(ImageFilter.SHARPEN)
    return compressed(image, random.randint(35, 92))


def joined(parts: list[Samples]) -> Samples:
    return np.concatenate([part[0] for part in parts]), np.concatenate([part[1] for part in parts])


def drawn_samples(cutter: Cutter, glyphs: Glyphs, boards: int, random: Random) -> Samples:
    steps = MARGIN + CELL * np.arange(10, dtype=np.float32)
    mesh = np.stack(np.meshgrid(steps, steps), -1)
    unit = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) / 2
    parts: list[Samples] = []
    back = Painter(glyphs, random, True).paint().image
    for _ in range(boards):
        on_paper = random.random() < 0.45
        board = Painter(glyphs, random, on_paper).paint()
        image = board.image
        if on_paper and random.random() < 0.5:
            image, back = with_back_showing(image.copy(), back, random), image
        side = round(SIDE * random.uniform(0.33 if on_paper else 0.42, 1))
        scale = side / SIDE
        image = image.resize((side, side), Image.Resampling.HAMMING)
        if on_paper or random.random() < 0.12:
            image = photographed(image, CELL * scale, 0.065 if on_paper else 0.025, random)
        elif random.random() < 0.4:
            image = compressed(image, random.randint(45, 92))

        legible = [mark for mark in board.marks if mark[3] * scale > 5.5 and not on_paper]
        marks = random.sample(legible, min(len(legible), 22))
        quads = [
            unit * height / MARK_HEIGHT * random.uniform(0.88, 1.25)
            + (x + random.gauss(0, 0.05 * height), y + random.gauss(0, 0.05 * height))
            for _, x, y, height in marks
        ]
        labels = board.labels + [(mark[0], UNKNOWN, UNKNOWN) for mark in marks]
        patches = cutter.cut(
            image, shaken(mesh * scale, random), np.array(quads, np.float32) * scale
        )
        parts.append((patches, np.array(labels, np.float32)))
    return joined(parts)


def is_held_out(puzzle: str) -> bool:
    """A quarter of the puzzles, with all their photos, are left for measuring."""
    return zlib.crc32(puzzle.encode()) % 4 == 0


def photo_samples(cutter: Cutter, folder: Path, copies: int, random: Random) -> Samples:
    parts: list[Samples] = []
    for line in (folder / "labels.tsv").read_text().splitlines()[1:]:
        name, puzzle, corners = line.split("\t")
        if not corners or is_held_out(puzzle):
            continue
        photo = Image.open(folder / name)
        image = ImageOps.exif_transpose(photo).convert("RGB")
        # The corners are those of the photo as shown; the puzzle is upright in the photo as stored.
        turns = {6: 1, 3: 2, 8: 3}.get(photo.getexif().get(ExifTags.Base.Orientation, 1), 0)
        outline = np.roll(np.array(corners.split(), np.float32).reshape(4, 2), -turns, 0)
        shrink = max(1, int(np.linalg.norm(outline[1] - outline[0]) / 360))
        image = image.reduce(shrink)
        mesh = cutter.fit(image, outline / shrink)
        cell = float(np.linalg.norm(mesh[5, 5] - mesh[5, 4]))
        labels: list[Label] = [
            (0, UNKNOWN, UNKNOWN) if sign == "." else (int(sign), 0, UNKNOWN) for sign in puzzle
        ]
        for copy in range(copies):
            seen = photographed(image, cell, 0.035, random) if copy % 2 else image
            patches = cutter.cut(seen, shaken(mesh, random), np.zeros(0, np.float32))
            kept = [k for k in range(81) if puzzle[k] != "." or random.random() < 0.3]
            parts.append((patches[kept], np.array(labels, np.float32)[kept]))
    return joined(parts)
