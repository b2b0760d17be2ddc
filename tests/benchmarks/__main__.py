"""Run every benchmark and print its tables: `python -m tests.benchmarks`."""

import subprocess
import tempfile
from itertools import chain
from pathlib import Path

from askance.checker import Checker
from askance_train.corpus import data_folder
from askance_train.evaluation.table import markdown
from askance_train.pages import saved_pages

from .explanations import explanation_table
from .speed import speed_tables

data, checker = data_folder(), Checker()
subprocess.run(["node", Path(__file__).with_name("click-to-paint.js")], check=True)
with tempfile.TemporaryDirectory() as scratch:
    tables = speed_tables(data, checker, list(saved_pages(data)), Path(scratch))
    for header, rows in chain(tables, [explanation_table(data, checker)]):
        print(f"\n{markdown(header, rows)}", flush=True)
