"""Boards drawn in the manner of apps and newspapers, with what each cell holds."""

from dataclasses import dataclass, field
from random import Random

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from glyphs import Glyphs

CELL = 54
MARGIN = 14
SIDE = 9 * CELL + 2 * MARGIN
MARKS = 10  # the class after blank and the nine digits
UNKNOWN = -1.0

Colour = tuple[int, int, int]
# The class; 1 if handwritten; the digit's height as a share of the patch.
Label = tuple[float, float, float]


@dataclass
class Board:
    image: Image.Image
    labels: list[Label] = field(default_factory=list)
    # Single pencil marks: the digit, its middle and its height.
    marks: list[tuple[int, float, float, float]] = field(default_factory=list)


def grey(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def mixed(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b))
    return red, green, blue


class Painter:
    """Fonts and sizes change from cell to cell, which gives more variety for the time."""

    def __init__(self, glyphs: Glyphs, random: Random, on_paper: bool) -> None:
        self.glyphs, self.random, self.on_paper = glyphs, random, on_paper
        dark = not on_paper and random.random() < 0.35
        self.full_ink: Colour = (255, 255, 255) if dark else (0, 0, 0)
        plain: Colour = (0, 0, 0) if dark else (255, 255, 255)
        self.paper = mixed(plain, self.any_colour(), random.uniform(0, 0.3))
        self.board = Board(Image.new("RGB", (SIDE, SIDE), self.paper))
        self.draw = ImageDraw.Draw(self.board.image)

    def any_colour(self) -> Colour:
        return self.random.randrange(256), self.random.randrange(256), self.random.randrange(256)

    def ink_on(self, ground: Colour) -> Colour:
        strongest: Colour = (0, 0, 0) if grey(ground) > 128 else (255, 255, 255)
        if self.random.random() < 0.5:
            return mixed(strongest, ground, self.random.uniform(0, 0.45))
        while abs(grey(colour := self.any_colour()) - grey(ground)) < 70:
            pass
        return colour

    def stamp(self, mask: Image.Image, x: float, y: float, height: float, ink: Colour) -> None:
        stretch = self.random.triangular(0.68, 1.25, 1)
        width = min(height * mask.width / mask.height * stretch, 0.85 * CELL)
        size = max(1, round(width)), round(height)
        place = round(x - size[0] / 2), round(y - size[1] / 2)
        self.board.image.paste(ink, place, mask.resize(size, Image.Resampling.BILINEAR))

    def paint(self) -> Board:
        random = self.random
        middles = [
            (MARGIN + (k % 9 + 0.5) * CELL, MARGIN + (k // 9 + 0.5) * CELL) for k in range(81)
        ]
        if random.random() < 0.3:
            self.draw.rectangle((0, 0, SIDE, SIDE), outline=self.any_colour(), width=MARGIN)
        tiled = not self.on_paper and random.random() < 0.2
        grounds = [self.ground(x, y, tiled) for x, y in middles]
        if not tiled:
            self.rule()
        for (x, y), (ground, room) in zip(middles, grounds):
            kind = random.random()
            if kind < 0.19:
                self.board.labels.append((0, UNKNOWN, UNKNOWN))
            elif kind < (0.23 if self.on_paper else 0.4):
                self.pencil(x, y, ground)
            else:
                self.digit(x, y, ground, room)
        if self.on_paper or random.random() < 0.15:
            self.soil()
        return self.board

    def soil(self) -> None:
        """Smudges, specks and creases on paper; arrows and pointers on a screen."""
        random = self.random
        dirt = Image.new("L", (SIDE // 2, SIDE // 2))
        draw = ImageDraw.Draw(dirt)
        for _ in range(random.choice([0, 0, 10, 40, 90]) if self.on_paper else 0):
            x, y, reach = (
                random.uniform(0, SIDE / 2),
                random.uniform(0, SIDE / 2),
                random.uniform(1, 7),
            )
            line = [(x + random.gauss(0, reach), y + random.gauss(0, reach)) for _ in range(3)]
            draw.line(line, round(random.uniform(20, 75) + 120 / reach**2), random.randint(1, 4))
        for _ in range(random.randint(0, 4)):
            line = [(random.uniform(0, SIDE / 2), random.uniform(0, SIDE / 2)) for _ in range(2)]
            draw.line(line, random.randint(30, 130), random.randint(1, 2))
        dirt = dirt.filter(ImageFilter.GaussianBlur(random.uniform(0.3, 1.6)))
        self.board.image.paste(self.full_ink, (0, 0), dirt.resize((SIDE, SIDE)))

    def ground(self, x: float, y: float, tiled: bool) -> tuple[Colour, float]:
        """Paints what is behind a digit. Returns its colour and the tallest digit it fits."""
        random = self.random
        kind = random.random()
        colour = self.paper
        if tiled or kind < (0.1 if self.on_paper else 0.45):
            colour = mixed(self.paper, self.any_colour(), random.choice([0.15, 0.3, 0.5, 1]))
        half = CELL / 2
        if not self.on_paper and kind < 0.17:
            half *= random.uniform(0.76, 1)
            self.draw.ellipse((x - half, y - half, x + half, y + half), fill=colour)
            return colour, 1.35 * half / CELL
        radius = 0.0
        if tiled or (not self.on_paper and kind < 0.23):
            half, radius = half * random.uniform(0.8, 0.97), random.uniform(0, 0.25) * CELL
        box = (round(x - half), round(y - half), round(x + half), round(y + half))
        self.draw.rounded_rectangle(box, round(radius), fill=colour)
        if random.random() < (0.01 if self.on_paper else 0.09):
            inset = random.randint(0, 5)
            frame = (box[0] + inset, box[1] + inset, box[2] - inset, box[3] - inset)
            outline = self.draw.ellipse if random.random() < 0.4 else self.draw.rectangle
            outline(frame, outline=self.ink_on(colour), width=random.randint(1, 4))
            return colour, 0.6
        return colour, 0.8

    def rule(self) -> None:
        random = self.random
        thin = mixed(self.paper, self.full_ink, random.uniform(0, 1)), random.randint(1, 3)
        thick = mixed(self.paper, self.full_ink, random.uniform(0.4, 1)), random.randint(2, 7)
        for line in (1, 2, 4, 5, 7, 8, 0, 3, 6, 9):
            colour, width = thin if line % 3 else thick
            at = MARGIN + line * CELL
            self.draw.line((at, MARGIN, at, SIDE - MARGIN), colour, width)
            self.draw.line((MARGIN, at, SIDE - MARGIN, at), colour, width)

    def digit(self, x: float, y: float, ground: Colour, room: float) -> None:
        random = self.random
        digit = random.randint(1, 9)
        by_hand = random.random() < (0.25 if self.on_paper else 0.02)
        font = random.choice(self.glyphs.handwritten) if by_hand else self.glyphs.font(random)
        height = random.uniform(0.36, room)
        if not self.on_paper and random.random() < 0.2:
            height = random.uniform(0.17, 0.36)  # a small font, or a lone mark in the middle
        if by_hand and random.random() < 0.2:  # a note that was not rubbed out
            note_x = x + random.choice([-0.33, 0.33]) * CELL
            self.stamp(
                random.choice(font), note_x, y - 0.3 * CELL, 0.22 * CELL, self.ink_on(ground)
            )
        stray = CELL * (0.06 if by_hand else 0.025 if height > 0.3 else 0.012)
        x, y = x + random.gauss(0, stray), y + random.gauss(0, 1.3 * stray)
        self.stamp(font[digit - 1], x, y, height * CELL, self.ink_on(ground))
        self.board.labels.append((digit, float(by_hand), height))

    def pencil(self, x: float, y: float, ground: Colour) -> None:
        random = self.random
        by_hand = self.on_paper and random.random() < 0.8
        font = random.choice(self.glyphs.handwritten) if by_hand else self.glyphs.font(random)
        digits = sorted(
            random.sample(range(1, 10), random.choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 7, 9]))
        )
        height = random.uniform(0.14, 0.26)
        places = self.arrangement(digits, height)
        if places == [(0, 0)]:
            places = [(random.choice([-0.3, 0.3]), random.choice([-0.3, 0, 0.3]))]
        ink = mixed(self.ink_on(ground), ground, random.uniform(0, 0.35))
        for digit, (right, down) in zip(digits, places):
            at_x, at_y, colour = x + right * CELL, y + down * CELL, ink
            if not by_hand and len(digits) < 6 and random.random() < 0.05:
                spot, half = self.any_colour(), 0.15 * CELL
                self.draw.ellipse((at_x - half, at_y - half, at_x + half, at_y + half), fill=spot)
                colour = self.ink_on(spot)
            self.stamp(font[digit - 1], at_x, at_y, height * CELL, colour)
            self.board.marks.append((digit, at_x, at_y, height * CELL))
        self.board.labels.append((MARKS, UNKNOWN, UNKNOWN))

    def arrangement(self, digits: list[int], height: float) -> list[tuple[float, float]]:
        """Each mark's place, in cells from the middle."""
        random = self.random
        kind, step = random.random(), random.uniform(max(0.25, height * 1.1), 0.33)
        if kind < 0.55:
            flip = random.choice([1, 1, 1, -1])
            return [(((d - 1) % 3 - 1) * step, ((d - 1) // 3 - 1) * step * flip) for d in digits]
        if kind < 0.7:
            corners = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0)]
            return [(right * step, down * step) for right, down in corners[: len(digits)]]
        advance = height * random.uniform(0.75, 0.95)
        per_row = int(0.9 / advance)
        rows = [digits[k : k + per_row] for k in range(0, len(digits), per_row)]
        centred = kind < 0.9
        top = -(len(rows) - 1) / 2 * height * 1.2 if centred else -step
        return [
            (
                (k - (len(row) - 1) / 2) * advance if centred else k * advance - 0.35,
                top + r * height * 1.2,
            )
            for r, row in enumerate(rows)
            for k in range(len(row))
        ]


def with_back_showing(board: Image.Image, back: Image.Image, random: Random) -> Image.Image:
    """Thin paper shows the print on its other side."""
    side = round(SIDE * random.uniform(0.4, 1))
    behind = ImageOps.mirror(back.convert("L").reduce(3).resize((side, side)))
    page = Image.new("L", board.size)
    for left in range(-random.randrange(side), SIDE, side):
        for top in range(-random.randrange(side), SIDE, side):
            page.paste(behind, (left, top))
    strength = random.uniform(0.03, 0.14)
    board.paste((0, 0, 0), (0, 0), page.point([round((255 - v) * strength) for v in range(256)]))
    return board
