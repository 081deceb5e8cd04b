"""The fonts that the network learns from, and those that only measure it. All are Debian's."""

import re
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

# Each package with its share of the cells. Newspapers and apps mostly use relatives of the first few.
SHARES = {"urw-base35": 8, "liberation2": 5, "roboto-unhinted": 3, "inter": 3, "freefont-ttf": 3}
SHARES |= {"open-sans": 3, "dejavu-core": 2, "lato": 2, "paratype": 2, "lmodern": 2, "crosextra-carlito": 2}
SHARES |= dict.fromkeys(
    """adf-baskervald adf-gillius adf-switzera adf-tribun adf-universalis adf-verana b612 breip bwht cantarell
    clear-sans comfortaa comic-neue courier-prime dejavu-extra dkg-handwriting dosis ebgaramond go hack
    humor-sans inconsolata jura league-spartan linuxlibertine oldstandard play quicksand roboto-slab
    routed-gothic rufscript sil-andika sjfonts tomsontalks tuffy vollkorn yanone-kaffeesatz""".split(),
    1,
)
HELD_OUT = """cabin crosextra-caladea jetbrains-mono karla manrope national-park oxygen quattrocento
    sil-charis sora""".split()

WITHOUT_PLAIN_DIGITS = re.compile(r"D050000L|Symbols|Initials|Math|math|_[KI]\.|Hairline")
SLANTED = re.compile(r"italic|oblique|slant|_R\w*I\.", re.IGNORECASE)


def files_of(package: str, folder: Path) -> list[Path]:
    """Unpacks the package in the folder, unless it is there already. Nothing is installed."""
    place = folder / f"fonts-{package}"
    if not place.exists():
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as scratch:
            subprocess.run(["apt-get", "download", place.name], cwd=scratch, check=True)
            subprocess.run(["dpkg", "--extract", *Path(scratch).glob("*.deb"), place], check=True)
    found = (path for path in place.rglob("*.[ot]tf") if not path.is_symlink())
    return sorted(path for path in found if not WITHOUT_PLAIN_DIGITS.search(path.name))


def upright(files: Iterable[Path]) -> list[Path]:
    return [path for path in files if not SLANTED.search(path.name)]
