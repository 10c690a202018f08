"""Sizes past which input is refused. Each is far above real use; docs/limits.md lists them."""

FORMAT = 1
FILE_BYTES = 2_000_000
NESTING = 32
VALUES = 200_000  # in one YAML file, counting what aliases expand to
LIST_ITEMS = 500
NAME_LENGTH = 200
TEXT_LENGTH = 50_000
CHARACTER_TEXT = 100_000  # all the text of one character
NUMBER = 1_000_000_000
COPIES = 500
CARDS = 2_000
COMBATANTS = 1_000
POOL_DICE = 100
EXTENDS_DEPTH = 16
ROWS = 5_000
COLUMNS = 250
CELLS = 250_000  # that are filled, in one spreadsheet
WORKSHEETS = 100
WORKBOOK_BYTES = 50_000_000  # unpacked
WORKBOOK_TAGS = 2_000_000  # of XML, which empty but formatted cells have too
GENERATED = 2_000
PASTED_TEXT = 200_000  # characters of stat blocks in one file
IMAGE_BYTES = 50_000_000
IMAGE_PIXELS = 120_000_000
SVG_BYTES = 1_000_000
PAGES = 400
