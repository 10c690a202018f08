"""Gathers the routes and the screens into one application."""

import pkgutil
from importlib import import_module
from pathlib import Path

from starlette.applications import Starlette
from starlette.routing import BaseRoute

from sheets.editor import routes, screens
from sheets.editor.screen import Screen
from sheets.editor.workspace import Workspace


def make_app(folder: Path) -> Starlette:
    found = [
        value
        for package in (routes, screens)
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
        for value in vars(import_module(module.name)).values()
    ]
    app = Starlette(routes=[one for one in found if isinstance(one, BaseRoute)])
    app.state.workspace = Workspace(folder, [one for one in found if isinstance(one, Screen)])
    return app
