"""Print-ready PDFs for tabletop games. The public functions are in `sheets.api`."""

__version__ = "1.0.0"
