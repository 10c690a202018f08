"""`python -m sheets`."""

from sheets.cli.main import run

run()
