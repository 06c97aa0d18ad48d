"""Prints the Brotli size of the files that load before play, from `tumble pack`'s JSON report."""

import json
import subprocess
import sys
from pathlib import Path

report = json.load(sys.stdin)
print(sum(len(subprocess.check_output(["brotli", "--best", "-c", Path(report["folder"], name)]))
          for name in report["first"]))
