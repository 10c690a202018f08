"""The pages beside the form, and the PDF to download or print."""

from typing import Any

from starlette.responses import Response

from sheets.api.results import Result
from sheets.core.names import slug
from sheets.core.problems import has_errors, refusal
from sheets.editor.printouts import Printout
from sheets.editor.store.documents import Document
from sheets.editor.web import Call, action, attachment, page
from sheets.editor.wording import told


@action("/preview")
def preview(call: Call) -> dict[str, Any]:
    document = call.document()
    printout = _chosen(call, document)
    is_faulty = has_errors(document.problems)
    made = call.workspace.previews.make(
        call.text("tab"),
        (document.name, document.number, printout.key),
        lambda: Result() if is_faulty else printout.make(document, call.data),
    )
    if made is None:
        return {"superseded": True}
    pages, problems = made
    known = {problem.message for problem in document.problems}
    return {
        "key": pages.key if pages else "",
        "sizes": pages.sizes if pages else [],
        "stale": is_faulty or has_errors(problems),
        "problems": [told(problem) for problem in problems if problem.message not in known],
    }


@page("/page.png")
def page_image(call: Call) -> Response:
    image = call.workspace.previews.image(
        call.text("key"), call.number("page"), call.number("width", 1200)
    )
    return Response(image, media_type="image/png") if image else Response(status_code=204)


@page("/pdf")
def pdf(call: Call) -> Response:
    document = call.document()
    printout = _chosen(call, document)
    with call.workspace.previews.printing:
        content = printout.make(document, call.data).content
    ways = [way.key for way in printout.ways if way.value(call.data.get(way.key)) is True]
    name = "-".join(map(slug, (document.title, printout.key, *ways)))
    response = attachment(content, f"{name}.pdf", "application/pdf", bool(call.text("inline")))
    # The usual policy would stop the browser's own PDF viewer.
    response.headers["Content-Security-Policy"] = "frame-ancestors 'none'"
    return response


@page("/file")
def file_itself(call: Call) -> Response:
    document = call.document()
    return attachment(document.content, document.path.name, "application/yaml")


def _chosen(call: Call, document: Document) -> Printout:
    printouts = call.workspace.screens[document.kind].printouts(document)
    if not printouts:
        raise refusal("there is nothing to print from this file")
    return next((one for one in printouts if one.key == call.text("printout")), printouts[0])
