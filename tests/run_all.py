"""Run every linter, type check and test: `uv run --group dev tests/run_all.py`."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

FIND_BROWSERS = """
import { BROWSERS, findBrowser } from "./tests/browser/support/launch.js";
for (const name of BROWSERS) {
  try { findBrowser(name) } catch (error) { console.error(error.message); process.exitCode = 1 }
}
"""


def passes(program, *arguments):
    found = shutil.which(program)
    if not found:
        sys.exit(f"{program} is missing. The tests need uv, git, and Node.js 20 or later with npm.")
    return subprocess.run([found, *arguments]).returncode == 0


os.chdir(Path(__file__).parents[1])
if not (passes("npm", "ci", "--no-audit", "--no-fund") and passes("node", "--input-type=module", "-e", FIND_BROWSERS)):
    sys.exit(1)
with ThreadPoolExecutor() as pool:  # the browsers mostly wait, so they run beside the rest and report last
    browsers = pool.submit(subprocess.run, [shutil.which("npm"), "test"], stdout=subprocess.PIPE)
    steps = ("ruff check", "ruff format --check", "mypy", "npm run lint", "pytest")
    failed = [step for step in steps if not passes(*step.split())]
sys.stdout.buffer.write(browsers.result().stdout)
if browsers.result().returncode:
    failed.append("npm test")
sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
