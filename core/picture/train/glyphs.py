"""Digits to draw with: from fonts, from pen strokes, and from people's handwriting."""

import gzip
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageFont

# The families below come from these Debian packages, each with `fonts-` in front:
#   adf-gillius adf-universalis averia-sans-gwf b612 bebas-neue breip bwht cabin cantarell
#   clear-sans cmu comfortaa comic-neue crosextra-caladea crosextra-carlito dejavu-core dejavu-extra
#   dkg-handwriting dosis dustin firacode freefont-ttf go humor-sans inter jetbrains-mono jura karla
#   kiloji kristi lato league-spartan liberation2 manrope motoya-l-maruberi national-park
#   oldstandard open-sans opendin oxygen paratype play quicksand roboto-slab roboto-unhinted
#   rufscript seto sil-andika sil-charis sjfonts smc-chilanka sora tlwg-purisa-ttf tomsontalks tuffy
#   urw-base35 vollkorn wine yanone-kaffeesatz

# A family is listed once for each share of the printed digits that it gets.
COMMON = (
    "Roboto, Roboto Condensed, Inter, Nimbus Sans, Liberation Sans, Open Sans, Lato, "
    "DejaVu Sans, Carlito, PT Sans, Tahoma, Nimbus Sans Narrow, Quicksand, Liberation Serif"
)
OTHER = (
    "Andika, Averia Sans GWF, B612, Bebas Neue, C059, Cabin, Caladea, Cantarell, Charis SIL, "
    "Clear Sans, CMU Bright, CMU Serif, CMU Typewriter Text, Comfortaa, Comic Neue, DejaVu Serif, "
    "DejaVu Sans Mono, Dosis, Fira Code, FreeMono, Gillius ADF, Go, JetBrains Mono, Jura, Karla, "
    "League Spartan, Liberation Mono, Manrope, MotoyaLMaru, National Park, OSP-DIN, "
    "Old Standard TT, Open Sans Condensed, Oxygen-Sans, P052, PT Sans Narrow, PT Serif, Play, "
    "Roboto Slab, Sora, Tuffy, URW Bookman, URW Gothic, Universalis ADF Std, Vollkorn, "
    "Yanone Kaffeesatz"
)
PRINTED = 3 * COMMON.split(", ") + OTHER.split(", ")
HANDWRITTEN = (
    "Because We Build, Because We Connect, Because We Create, Because We Learn, Breip, "
    "Because We Mentor, Because We Organize, Chilanka, DkgHandwriting, Domestic Manners, "
    "Humor Sans, Kristi, Purisa, Rufscript, SetoFont, Steve, Tomson Talks, kiloji"
).split(", ")

# Ways to write each digit. A word is a smooth stroke through points xy, both from 0 to 9.
STROKES = {
    1: ["5059", "6049", "2360 6059", "0560 6069", "3250 5059 2989", "2360 6049 1989"],
    2: ["1240827519 1999", "12508265281737698998", "2150725619 194898"],
    3: ["1150826444 4475875918", "1080 8044 4485875918", "21507234 34757839"],
    4: ["6006 0696 6069", "2015 1595 7169", "401606 0696 6459", "10132575 8079"],
    5: ["2090 2014 145486784918", "3024 2464875918 3180", "803123648759 5918"],
    6: ["7031152969876426", "603327497755 5527", "8150221639788554 5416"],
    7: ["1090 9039", "1090 9049 2585", "1210 1090 906559", "115180 8059 3494"],
    8: ["7140224477592755 557271", "502234647250 341639698664", "81402234767949275481"],
    9: ["8140123464 6481 8089", "8140123574 81868859 5918", "7130133572 7159"],
}
HEIGHT = 64


@dataclass
class Glyphs:
    """Each is a mask cropped to its ink. A font is a list of the digits 1 to 9."""

    printed: list[list[list[Image.Image]]]
    handwritten: list[list[Image.Image]]

    def font(self, random: Random) -> list[Image.Image]:
        return random.choice(random.choice(self.printed))


def cropped(mask: Image.Image) -> Image.Image:
    return mask.crop(mask.getbbox())


def typeset(font: ImageFont.FreeTypeFont, digit: int) -> Image.Image:
    mask = Image.new("L", (3 * HEIGHT, 3 * HEIGHT))
    ImageDraw.Draw(mask).text((HEIGHT, HEIGHT // 2), str(digit), font=font, fill=255)
    return cropped(mask)


def written(digit: int, random: Random) -> Image.Image:
    mask = Image.new("L", (4 * HEIGHT, 4 * HEIGHT))
    slant, width, pen = random.gauss(0.1, 0.15), random.uniform(0.45, 0.85), random.randint(5, 13)
    # A point that two strokes share moves alike in both.
    shaken = [
        [random.gauss(0, 0.5) + 1j * random.gauss(0, 0.45) for _ in range(10)] for _ in range(10)
    ]
    for word in random.choice(STROKES[digit]).split():
        pairs = [(int(x), int(y)) for x, y in zip(word[::2], word[1::2])]
        points = np.array([x + 1j * y + shaken[x][y] for x, y in pairs])
        for _ in range(3):
            middles = np.stack([3 * points[:-1] + points[1:], points[:-1] + 3 * points[1:]], 1) / 4
            points = np.concatenate([points[:1], middles.ravel(), points[-1:]])
        line = [
            (90 + 13 * (p.real * width - (p.imag - 4) * slant), 70 + 13 * p.imag) for p in points
        ]
        ImageDraw.Draw(mask).line(line, fill=255, width=pen, joint="curve")
    return cropped(mask).reduce(2)


def thinned(digit: Image.Image, random: Random) -> Image.Image:
    """MNIST's strokes are as broad as a felt tip's. Their ridge is a pencil's."""
    soft = digit.resize((84, 84), Image.Resampling.BICUBIC).filter(ImageFilter.GaussianBlur(2.2))
    ink = np.asarray(soft, np.float32)
    ridge = np.maximum.reduce([np.roll(ink, shift, 0) for shift in range(-3, 4)])
    ridge = np.maximum.reduce([np.roll(ridge, shift, 1) for shift in range(-3, 4)])
    cover = (ink / np.maximum(ridge, 90) - random.uniform(0.6, 0.8)) / 0.12
    return cropped(Image.fromarray((255 * cover.clip(0, 1)).astype(np.uint8)))


def load_mnist(folder: Path, random: Random) -> list[list[Image.Image]]:
    def read(name: str, header: int) -> NDArray[np.uint8]:
        return np.frombuffer(gzip.decompress((folder / name).read_bytes())[header:], np.uint8)

    images = read("t10k-images-idx3-ubyte.gz", 16).reshape(-1, 28, 28)
    labels = read("t10k-labels-idx1-ubyte.gz", 8)
    return [
        [thinned(Image.fromarray(image), random) for image in digits]
        for digits in zip(*(images[labels == digit] for digit in range(1, 10)))
    ]


def load_glyphs(folder: Path, mnist: Path, random: Random) -> Glyphs:
    families: dict[str, list[list[Image.Image]]] = {name: [] for name in PRINTED + HANDWRITTEN}
    for path in sorted(folder.rglob("*.[ot]tf"), key=lambda path: path.name):
        try:
            font = ImageFont.truetype(path, HEIGHT * 4 // 3)
        except OSError:  # a font of fixed sizes
            continue
        family, style = (name or "" for name in font.getname())
        slanted = "Italic" in style or "Oblique" in style or "Slanted" in style
        if family in families and (not slanted or random.random() < 0.15):
            families[family].append([typeset(font, digit) for digit in range(1, 10)])
    if missing := [name for name, fonts in families.items() if not fonts]:
        raise SystemExit(f"{folder} lacks these fonts: {', '.join(missing)}")
    penned = [[written(digit, random) for digit in range(1, 10)] for _ in range(600)]
    fonts = [font for name in HANDWRITTEN for font in families[name][:1]]
    return Glyphs(
        [families[name] for name in PRINTED],
        penned + 10 * fonts + load_mnist(mnist, random),
    )
