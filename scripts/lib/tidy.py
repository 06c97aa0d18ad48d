"""Runs clang-tidy on each source that has changed since it last passed.

Usage: tidy.py TIDY BUILD CACHE [--alone]

Most of its time goes on headers, so the sources of one target are joined and checked as one file.
That is only a short cut: where a batch fails, its halves are tried, down to single sources.
With --alone it checks instead that each source compiles by itself.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SEARCHED = [ROOT / folder for folder in ("include", "src", "games", "tests", ".")]
INCLUDE = re.compile(r'^#include [<"]([^>"]+)', re.MULTILINE)
MOST_IN_A_BATCH = 40
# An #undef between joined sources resets clang-tidy's check for duplicate includes.
BETWEEN_SOURCES = "\n#undef TUMBLE_NEXT_SOURCE\n"
# Tests skip these checks, which are the slowest on GoogleTest's macros and find only matters of
# style or speed.
NOT_FOR_TESTS = ["bugprone-reserved-identifier"]
# clang-tidy refuses to run with no check at all, so it is given one that costs next to nothing.
ONLY_COMPILE = "-*,readability-duplicate-include"


@dataclass(frozen=True)
class Recipe:
    """How to check the sources of one target."""
    target: str
    command: str
    checks: str


@cache
def included_by(path: Path) -> list[Path]:
    names = INCLUDE.findall(path.read_text(encoding="utf-8"))
    return [top / name for name in names for top in SEARCHED if (top / name).is_file()]


def fingerprint(source: Path, settings: str) -> str:
    """Hashes the settings, the checks, the source and the project headers that it includes. The
    hash is the same in every clone.
    """
    files = [source, ROOT / ".clang-tidy"]
    for path in files:
        files += [header for header in included_by(path) if header not in files]
    digest = hashlib.sha256(settings.replace(str(ROOT), "").encode())
    for path in files:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def own_sources(build: Path, alone: bool) -> dict[Path, Recipe]:
    recipes = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        command, _, output = entry["command"].partition(" -o ")
        batch = INCLUDE.findall(file.read_text()) if file.parent.name == "Unity" else [str(file)]
        for source in (Path(name).resolve() for name in batch):
            if source.is_relative_to(ROOT) and not source.is_relative_to(build.resolve()):
                left_out = NOT_FOR_TESTS if source.stem.endswith("_test") else []
                checks = ONLY_COMPILE if alone else ",".join(f"-{name}" for name in left_out)
                recipes[source] = Recipe(output.partition(".dir/")[0], command, checks)
    return recipes


def findings(tidy: str, recipe: Recipe, sources: list[Path]) -> str | None:
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".cpp") as joined:
        joined.write(BETWEEN_SOURCES.join(path.read_text(encoding="utf-8") for path in sources))
        joined.flush()
        result = subprocess.run(
            [tidy, "--quiet", f"--config-file={ROOT}/.clang-tidy", f"--checks={recipe.checks}",
             joined.name if sources[1:] else sources[0], "--", *shlex.split(recipe.command)[1:],
             "-Wno-unknown-warning-option", "-Wno-deprecated-declarations"],
            capture_output=True, text=True, check=False)
    return None if result.returncode == 0 else result.stdout or result.stderr


def main(tidy: str, build: Path, passed: Path, alone: bool) -> int:
    version = subprocess.check_output([tidy, "--version"], text=True).split("Host")[0]
    passed.mkdir(parents=True, exist_ok=True)
    recipes = own_sources(build, alone)
    if not recipes:
        sys.exit(f"{build} compiles none of the sources in {ROOT}")
    stamps = {source: passed / fingerprint(source, version + recipe.command + recipe.checks)
              for source, recipe in recipes.items()}

    def check(sources: list[Path]) -> bool:
        found = findings(tidy, recipes[sources[0]], sources)
        if found is None:
            for source in sources:
                stamps[source].touch()
            return True
        if len(sources) == 1:
            print(found, flush=True)
            return False
        middle = len(sources) // 2
        return all([check(sources[:middle]), check(sources[middle:])])

    due: dict[Recipe, list[Path]] = defaultdict(list)
    for source, stamp in stamps.items():
        if not stamp.exists():
            due[recipes[source]].append(source)
    size = 1 if alone else MOST_IN_A_BATCH
    batches = [sources[i:i + size]
               for sources in due.values() for i in range(0, len(sources), size)]
    print(f"lint: clang-tidy, {sum(map(len, batches))} of {len(stamps)} sources changed",
          file=sys.stderr)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(check, sorted(batches, key=len, reverse=True)))) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]), "--alone" in sys.argv[4:]))
