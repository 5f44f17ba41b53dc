"""Boards drawn in the manner of apps and newspapers, with what each cell holds."""

from dataclasses import dataclass, field
from random import Random

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from glyphs import Glyphs

CELL = 64
MARGIN = 16
SIDE = 9 * CELL + 2 * MARGIN
MARKS = 10  # the class after blank and the nine digits
UNKNOWN = -1.0

Colour = tuple[int, int, int]
# A small digit, and its middle in cells from the middle of its cell, if that is known.
Mark = tuple[int, tuple[float, float] | None]


@dataclass
class Label:
    """What a cell holds."""

    kind: int = 0
    by_hand: float = UNKNOWN
    height: float = UNKNOWN  # of the digit, as a share of the cell
    caged: float = 0
    marks: list[Mark] = field(default_factory=list)


@dataclass
class Board:
    image: Image.Image
    labels: list[Label] = field(default_factory=list)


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

    def pencil_on(self, ground: Colour) -> Colour:
        if not self.on_paper or self.random.random() < 0.4:
            return self.ink_on(ground)
        return mixed(ground, (0, 0, 0), self.random.uniform(0.22, 0.85))

    def handwriting(self, digit: int) -> Image.Image:
        mask = self.random.choice(self.glyphs.handwritten)[digit - 1]
        return mask.rotate(self.random.gauss(0, 5), Image.Resampling.BILINEAR, expand=True)

    def stamp(
        self, mask: Image.Image, x: float, y: float, height: float, ink: Colour, room: float = 0.85
    ) -> None:
        stretch = self.random.triangular(0.68, 1.25, 1)
        width = min(height * mask.width / mask.height * stretch, room * CELL)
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
        cages = random.choice(["dashed"] * 4 + ["solid", "tinted"] + [""] * 80)
        noted = 0.5 if cages else random.choice([0.33, 0.33, 0.33, 0.8])
        for (x, y), (ground, room) in zip(middles, grounds):
            if self.on_paper and random.random() < 0.12:
                self.ghost(x, y, ground)
            kind = random.random()
            if kind < (0.45 if cages else 0.17):
                label = Label()
            elif kind < noted:
                label = self.notes(x, y, ground)
            else:
                label = self.digit(x, y, ground, min(room, 0.58) if cages else room)
            if cages:
                self.cage(x, y, ground, cages, label)
            self.board.labels.append(label)
        if self.on_paper or random.random() < 0.15:
            self.soil()
        return self.board

    def ghost(self, x: float, y: float, ground: Colour) -> None:
        """A digit that was rubbed out, or is printed on the back of the page."""
        random = self.random
        digit = random.randint(1, 9)
        if random.random() < 0.4:
            mask, strength = self.handwriting(digit), random.uniform(0.03, 0.11)
        else:
            mask = ImageOps.mirror(self.glyphs.font(random)[digit - 1])
            mask = ImageOps.expand(mask, 6).filter(ImageFilter.BoxBlur(random.uniform(0.5, 4)))
            strength = random.uniform(0.05, 0.2)
        x, y = x + random.gauss(0, 0.1 * CELL), y + random.gauss(0, 0.1 * CELL)
        self.stamp(mask, x, y, random.uniform(0.45, 0.8) * CELL, mixed(ground, (0, 0, 0), strength))

    def cage(self, x: float, y: float, ground: Colour, style: str, label: Label) -> None:
        """The cell's part of a killer's cage: some of its outline, and perhaps its sum."""
        random = self.random
        ink, reach = self.ink_on(ground), random.uniform(0.36, 0.46) * CELL
        dash, pen = random.randint(2, 7), random.choice([1, 1, 1, 2])
        outline = mixed(ink, ground, random.uniform(0, 0.7))
        sides = random.sample([1, -1, 1j, -1j], 0 if style == "tinted" else random.randint(2, 3))
        for side in sides:
            for along in range(-round(reach), round(reach), dash * (1 if style == "solid" else 2)):
                ends = [complex(x, y) + side * complex(reach, along + k) for k in (0, dash - 1)]
                self.draw.line([(end.real, end.imag) for end in ends], outline, pen)
        has_sum = random.random() < 0.4
        if has_sum:
            height, font = random.uniform(0.13, 0.24) * CELL, self.glyphs.font(random)
            digits = [random.randint(1, 3), random.randint(1, 9)][random.random() < 0.25 :]
            left, top = x - reach - 1, y - reach - 1
            right = left + 0.8 * height * len(digits)
            self.draw.rectangle((left, top, right, top + height), ground)
            for k, digit in enumerate(digits):
                self.stamp(
                    font[digit - 1], left + (0.75 * k + 0.4) * height, top + height / 2, height, ink
                )
            label.kind = label.kind or MARKS
        label.caged = float(has_sum or bool(sides))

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

    def digit(self, x: float, y: float, ground: Colour, room: float) -> Label:
        random = self.random
        digit = random.randint(1, 9)
        by_hand = random.random() < (0.5 if self.on_paper else 0.03)
        mask = self.handwriting(digit) if by_hand else self.glyphs.font(random)[digit - 1]
        height = random.uniform(0.42, room + 0.18) if by_hand else random.uniform(0.36, room)
        if not self.on_paper and random.random() < 0.18:
            height = random.uniform(0.12, 0.36)  # a small font, or a lone mark in the middle
        ink = self.pencil_on(ground) if by_hand else self.ink_on(ground)
        for _ in range(random.choice([0] * 8 + [1, 1, 2, 3]) if by_hand else 0):
            # Notes that were not rubbed out.
            note = self.handwriting(random.randint(1, 9))
            right, down = random.choice([-0.36, -0.3, 0.3, 0.36]), random.choice([-0.3, -0.3, 0.3])
            self.stamp(note, x + right * CELL, y + down * CELL, 0.22 * CELL, ink)
        stray = CELL * (0.025 if height > 0.3 else 0.012)
        if by_hand:
            stray = CELL * random.choice([0.05, 0.1])
        x, y = x + random.gauss(0, stray), y + random.gauss(0, 1.2 * stray)
        self.stamp(mask, x, y, height * CELL, ink)
        return Label(digit, float(by_hand), height, marks=[(digit, (0, 0))] * (height < 0.3))

    def notes(self, x: float, y: float, ground: Colour) -> Label:
        random = self.random
        by_hand = self.on_paper and random.random() < 0.85
        counts = [1, 1, 2, 2, 2, 2, 3, 3, 4, 5] if by_hand else [1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 9]
        digits = sorted(random.sample(range(1, 10), random.choice(counts)))
        height = random.uniform(0.13, 0.27)
        if by_hand:
            height = random.uniform(0.19, [0.36, 0.48, 0.38, 0.3, 0.27][len(digits) - 1])
        places = self.arrangement(digits, height, by_hand)
        if places == [(0, 0)]:
            places = [(random.choice([-0.3, 0.3]), random.choice([-0.3, 0, 0.3]))]
        ink = mixed(self.ink_on(ground), ground, random.uniform(0, 0.45))
        ink = self.pencil_on(ground) if by_hand else ink
        font, label = self.glyphs.font(random), Label(MARKS)
        shift = random.gauss(0, 0.012), random.gauss(0, 0.018)
        for digit, place in zip(digits, places):
            right, down = (
                at + by + by_hand * random.gauss(0, 0.014) for at, by in zip(place, shift)
            )
            at_x, at_y, colour = x + right * CELL, y + down * CELL, ink
            if height < 0.25 and not by_hand and random.random() < 0.06:
                spot, half = self.any_colour(), random.uniform(0.6, 0.9) * height * CELL
                shape = random.choice([self.draw.ellipse, self.draw.rectangle])
                shape((at_x - half, at_y - half, at_x + half, at_y + half), fill=spot)
                colour = self.ink_on(spot)
            mask = self.handwriting(digit) if by_hand else font[digit - 1]
            self.stamp(mask, at_x, at_y, height * CELL, colour, 0.8 * height)
            label.marks.append((digit, (right, down)))
        return label

    def arrangement(
        self, digits: list[int], height: float, by_hand: bool
    ) -> list[tuple[float, float]]:
        """Each mark's place, in cells from the middle."""
        random = self.random
        kind, step = random.random(), random.uniform(min(max(0.24, height * 1.1), 0.3), 0.35)
        if by_hand and (height > 0.27 or random.random() < 0.4):
            kind, step = random.uniform(0.7, 1), random.uniform(0.36, 0.45) - height / 2
        if kind < 0.48:
            flip = random.choice([1, 1, -1])
            return [(((d - 1) % 3 - 1) * step, ((d - 1) // 3 - 1) * step * flip) for d in digits]
        if kind < 0.64:
            corners = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0)]
            return [(right * step, down * step) for right, down in corners[: len(digits)]]
        advance = height * random.uniform(0.62 if by_hand else 0.7, 0.95)
        per_row = int(0.9 / advance)
        rows = [digits[k : k + per_row] for k in range(0, len(digits), per_row)]
        centred = kind < 0.9
        at_top = not centred or random.random() < (0.6 if by_hand else 0.1)
        top = -step if at_top else -(len(rows) - 1) / 2 * height * 1.2
        if len(rows) == 1 and random.random() < 0.12:
            top = step
        return [
            (
                (k - (len(row) - 1) / 2) * advance if centred else (k + 0.5) * advance - 0.44,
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
    strength = random.uniform(0.03, 0.16)
    board.paste((0, 0, 0), (0, 0), page.point([round((255 - v) * strength) for v in range(256)]))
    return board
