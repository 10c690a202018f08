"""Files for users to edit: starters and templates."""

from pathlib import Path

from sheets import registry
from sheets.api.results import PathLike, Result
from sheets.core.names import unknown
from sheets.core.problems import refusal
from sheets.core.resources import TEMPLATES, data_folder, template_folder
from sheets.core.writing import require_new, write_atomically


def new(
    system: str, file: PathLike | None = None, *, kind: str = "character", force: bool = False
) -> Result:
    """A commented starter file."""
    starters = data_folder(registry.get(system)) / "starters"
    kinds = sorted(path.stem for path in starters.glob("*.yaml"))
    if kind not in kinds:
        raise refusal(unknown("kind", kind, kinds))
    path = Path(file or f"{kind}.yaml")
    return write_new({path: (starters / f"{kind}.yaml").read_bytes()}, force)


def templates(folder: PathLike, *, force: bool = False) -> Result:
    """Copies every template and stylesheet, for editing and use as `templates=folder`."""
    systems = {name: template_folder(registry.get(name)) for name in registry.names()}
    files = {
        Path(folder, name, path.relative_to(source)): path.read_bytes()
        for name, source in ({"shared": TEMPLATES / "shared"} | systems).items()
        for path in sorted(source.rglob("*"))
        if path.is_file()
    }
    return write_new(files, force)


def write_new(files: dict[Path, bytes], force: bool) -> Result:
    """Writes none of the files if any exists, unless forced."""
    require_new(list(files), force)
    for path, content in files.items():
        write_atomically(path, content)
    return Result(list(files))
