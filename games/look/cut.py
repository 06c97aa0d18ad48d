"""Draws each <view> of an SVG as FOLDER/<its id>.png. Usage: cut.py RSVG_CONVERT SHEET FOLDER

In the SVG, `var(--red)` is the palette's colour of that name.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

# Images have this many pixels to a design pixel, which is the engine's `hd` density.
DENSITY = 2


def colored(svg: str) -> str:
    header = Path(__file__).with_name("palette.hpp").read_text(encoding="utf-8")
    palette = dict(re.findall(r'Color (\w+)\{"(#\w+)"\}', header))
    return re.sub(r"var\(--(\w+)\)", lambda found: str(palette[found[1]]), svg)


def cut(converter: str, sheet: Path, folder: Path) -> None:
    root = ElementTree.fromstring(colored(sheet.read_text(encoding="utf-8")))
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for view in root.iter("{http://www.w3.org/2000/svg}view"):
        box = view.attrib["viewBox"]
        width, height = (str(DENSITY * int(side)) for side in box.split()[2:])
        root.attrib.update(viewBox=box, width=width, height=height)
        subprocess.run([converter, "-o", folder / f"{view.attrib['id']}.png"],
                       input=ElementTree.tostring(root), check=True)


if __name__ == "__main__":
    cut(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
