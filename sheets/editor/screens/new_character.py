"""The ways to start a character: blank, by chance, from an example, from text or from a file."""

import secrets
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

from starlette.responses import Response

from sheets import api
from sheets.core import limits
from sheets.core.names import slug
from sheets.core.problems import SheetsError, refusal
from sheets.core.values import read_name
from sheets.editor import games
from sheets.editor.store.references import add_files
from sheets.editor.templating import link
from sheets.editor.web import Call, action, page, upload
from sheets.load.documents import is_spreadsheet
from sheets.load.yaml.write import to_yaml

_UNNAMED = "New character"


@page("/new-character")
def start(call: Call) -> str:
    offered = games.offered(call.workspace)
    return call.html(
        "character/new.html",
        games=offered,
        kinds={game.key: _kinds(game) for game in offered},
        examples=games.examples(call.workspace),
        sheet=call.text("from"),
    )


def _kinds(game: games.Game) -> list[str]:
    with suppress(SheetsError):  # it has no generator
        return list(dict.fromkeys(game.system.kinds(game.rules.rules)))
    return []


@action("/new-character/blank")
def blank(call: Call) -> dict[str, Any]:
    game, name = games.chosen(call.workspace, call.text("game")), _name(call) or _UNNAMED
    hints = game.system.form(game.rules.rules, None)
    fields = {**game.fields, "name": name, **(hints.blank if hints else {})}
    file = call.workspace.folder.create(f"{slug(name)}.yaml", to_yaml([fields]).encode())
    return {"go": link(file) + "#unnamed" * (name == _UNNAMED)}


@action("/new-character/random")
def by_chance(call: Call) -> dict[str, Any]:
    game = games.chosen(call.workspace, call.text("game"))
    result = api.generate(
        game.rules,
        api.InMemory(str(call.workspace.folder.root)),
        seed=secrets.randbelow(10**9),
        level=call.number("level", 1),
        kind=call.text("kind") or None,
        name=_name(call) or None,
    )
    return _added(call, _by_name(call, result))


@action("/new-character/example")
def example(call: Call) -> dict[str, Any]:
    one = next((e for e in games.examples(call.workspace) if e.key == call.text("example")), None)
    if one is None:
        raise refusal("there is no such example: reload the page")
    return {"go": link(call.workspace.folder.create(one.file.name, one.file.read_bytes()))}


@page("/example.png")
def example_page(call: Call) -> Response:
    """An example's sheet, for an empty folder. Making it also readies the worker."""
    source = api.Source(games.examples(call.workspace)[0].file.read_bytes())
    previews = call.workspace.previews
    made = previews.make("example", "example", lambda: api.character(source, api.InMemory()))
    image = previews.image(made[0].key, 0, 700) if made and made[0] else None
    return Response(image, media_type="image/png") if image else Response(status_code=204)


@action("/new-character/paste")
def paste(call: Call) -> dict[str, Any]:
    if not call.text("text").strip():
        raise refusal("paste a character into the box first")
    return _offer(call, api.Source(call.text("text"), "Your text"))


def _most_bytes(name: str) -> int:
    if name.lower().endswith(".pdf"):
        return limits.PDF_BYTES
    return limits.WORKBOOK_BYTES if is_spreadsheet(Path(name)) else limits.FILE_BYTES


@upload("/new-character/upload", _most_bytes)
def dropped(call: Call) -> dict[str, Any]:
    name = PurePosixPath(call.text("upload").replace("\\", "/").replace("\0", "")).name
    return _offer(
        call, api.Source(call.body, name.strip(".") or "file", call.workspace.folder.root)
    )


@action("/new-character/from-folder")
def from_folder(call: Call) -> dict[str, Any]:
    return _offer(call, call.workspace.folder.path(call.text("from")))


@action("/new-character/keep")
def keep(call: Call) -> dict[str, Any]:
    if not (files := call.workspace.offered.get(call.text("key"))):
        raise refusal("that was read a while ago: paste or drop it again")
    answer = _added(call, files)
    call.workspace.offered.put(call.text("key"), {})
    return answer


def _offer(call: Call, source: api.Source | Path) -> dict[str, Any]:
    """Shows what was read, and saves nothing yet. The chosen game serves if the text names none."""
    game = games.chosen(call.workspace, call.text("game"))
    output = api.InMemory(str(call.workspace.folder.root))
    result = api.import_characters(source, output, rules=None if game.is_built_in else game.rules)
    if not result.contents and game.is_built_in:
        result = api.import_characters(source, output, system=game.system.name)
    files, key = _by_name(call, result), secrets.token_hex(8)
    call.workspace.offered.put(key, files)
    html = call.html("character/reading.html", result=result, key=key, count=len(_own(call, files)))
    return {"regions": {"reading": html}, "focus": "reading"}


def _by_name(call: Call, result: api.Result) -> dict[str, bytes]:
    root = call.workspace.folder.root
    return {Path(path).relative_to(root).as_posix(): one for path, one in result.contents.items()}


def _own(call: Call, files: dict[str, bytes]) -> list[str]:
    """Not the portraits and house rules that came with them."""
    opened = (
        call.workspace.documents.open(n, 0, c) for n, c in files.items() if n.endswith(".yaml")
    )
    return [one.name for one in opened if one.kind != "ruleset"]


def _added(call: Call, files: dict[str, bytes]) -> dict[str, Any]:
    own = _own(call, files)
    names = dict(zip(files, add_files(call.workspace.documents, files), strict=True))
    return {"go": link(names[own[0]]) if len(own) == 1 else "./"}


def _name(call: Call) -> str:
    try:
        return read_name(call.text("name")) if call.text("name").strip() else ""
    except ValueError as error:
        raise refusal(str(error)) from None
