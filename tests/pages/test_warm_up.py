"""A new worker's warm-up saves its first page work, and changes nothing on that page."""

import pickle
import subprocess
import sys

from support import CASES, load

from sheets.render import pages, workers
from sheets.render.options import PageOptions
from sheets.render.workers import typeset_all

WORKER = """
import pickle, sys
from sheets.render.html.typesetter import Typesetter
from sheets.render.html.warm_up import warm_up
job = pickle.load(sys.stdin.buffer)
cold = Typesetter().typeset(job)
warm_up(warm := Typesetter(), ("glorantha", "sheet"))
pickle.dump((cold, list(warm.parsed), list(sys.modules)), sys.stdout.buffer)
"""


def test_it_parses_stylesheets_that_a_sheet_uses_and_leaves_the_pdf_as_it_was():
    job = pages.sheet(load(CASES / "harmast.yaml"), PageOptions()).job
    answer = subprocess.check_output([sys.executable, "-c", WORKER], input=pickle.dumps(job))
    cold, parsed, modules = pickle.loads(answer)
    assert len(parsed) == 4 and set(parsed) < set(job.stylesheets)
    workers.warm_up()
    workers.expect("glorantha", "sheet")
    assert cold.pdf and list(typeset_all([job])) == [cold]
    assert "pydantic" not in modules
