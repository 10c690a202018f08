"""The editor's stylesheets and scripts, and the fonts that the printed pages use."""

import mimetypes

from starlette.responses import FileResponse, Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from sheets.editor.templating import STATIC
from sheets.editor.web import Call, page
from sheets.render.fonts import FAMILIES, Face

# Windows may have these as plain text, which a browser would then refuse.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")

_FACES = {
    f"{family.replace(' ', '')}-{style}.ttf": Face(family, style)
    for family, styles in FAMILIES.items()
    for style in styles
}
static = Mount("/static", StaticFiles(directory=STATIC))


@page("/fonts/{name}")
def font(call: Call) -> Response:
    if face := _FACES.get(call.text("name")):
        kept = {"Cache-Control": "private, max-age=86400"}
        return FileResponse(face.path, media_type="font/ttf", headers=kept)
    return Response(status_code=404)
