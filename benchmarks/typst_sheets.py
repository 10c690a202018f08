"""Sets sheet.typ with Typst, as tagged PDFs in our body font. Usage: typst_sheets.py COUNT

This is a limit, not a rival: it reads no character, works out no numbers and checks no page.
"""

import sys
from importlib.util import find_spec
from pathlib import Path

import typst

SOURCE = Path(__file__).with_name("sheet.typ")
FONTS = Path(find_spec("fontpkg_fira_sans_condensed").origin).with_name("files")

for number in range(int(sys.argv[1])):
    typst.compile(
        SOURCE,
        output=f"typst-{number}.pdf",
        font_paths=[str(FONTS)],
        ignore_system_fonts=True,
        sys_inputs={"name": f"Aldric {number}"},
    )
