"""`askance reproduce`: run the systems of five papers, and train Askance's recipe on the same examples.

A *paper* is a list of *experiments*. An experiment has one or more *splits* of a benchmark into training and test
examples, and the *systems* that are run on each split.

- `studies/` declares each paper in the terms of `paper.py`, with its published figures. Start there.
- `data/` reads the benchmarks, and splits them.
- `systems/` has the classifiers and networks. Each is a `System`, from `system.py`.
- `results.py` runs an experiment, `cache.py` keeps what each system gave, and `metrics.py` measures it.
- `report/` sets the results out, and `command.py` does all of this in order.
"""
