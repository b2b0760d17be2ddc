"""Lets `python -m askance` run the command line."""

from askance.cli.main import main

main()
