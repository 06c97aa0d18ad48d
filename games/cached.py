"""Makes files once for all builds and clones. Usage: cached.py CACHE FOLDER INPUT... -- COMMAND...

The command gets one more argument, the folder to fill. What it makes is kept in CACHE under a hash
of the inputs, which must include the programs that it runs, and is copied to FOLDER.
"""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path


def make(cache: Path, folder: Path, inputs: list[str], command: list[str]) -> None:
    hashes = b"".join(hashlib.sha256(Path(name).read_bytes()).digest() for name in inputs)
    kept = cache / hashlib.sha256(hashes).hexdigest()
    if not kept.exists():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as work:
            subprocess.run([*command, Path(work, "made")], check=True)
            try:
                Path(work, "made").rename(kept)
            except OSError:
                # If the folder exists, another build has just made the same files.
                if not kept.exists():
                    raise
    shutil.copytree(kept, folder, copy_function=shutil.copyfile, dirs_exist_ok=True)


if __name__ == "__main__":
    split = sys.argv.index("--")
    make(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:split], sys.argv[split + 1:])
