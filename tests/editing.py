"""A running editor and a browser's view of it, for tests/editor/."""

import json
import os
import re
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path
from uuid import uuid4

import httpx
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect


class Editor:
    """`sheets edit` on a folder, in a process of its own."""

    def __init__(self, folder, *options, command=(sys.executable, "-m", "sheets"), env=None):
        self.folder = Path(folder)
        self.process = subprocess.Popen(
            [*command, "edit", folder, *(options or ("--port", "0", "--no-browser"))],
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | (env or {}),
            cwd=Path(folder).parent,
        )
        self.address = self.process.stdout.readline().strip()
        self.port = httpx.URL(self.address).port
        self.origin = f"http://127.0.0.1:{self.port}"
        self.client = httpx.Client(
            base_url=self.address, headers={"Origin": self.origin}, trust_env=False, timeout=60
        )

    def stop(self):
        self.client.close()
        self.process.terminate()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def post(self, request, **data):
        return self.client.post(request, json=data).raise_for_status().json()

    def tab(self, name, content=None):
        if content is not None:
            self.write(name, content)
        return Tab(self, name)


class Tab:
    """Sends what a page would, without a browser."""

    def __init__(self, editor, file):
        self.editor, self.file, self.id, self.opened = editor, file, str(uuid4()), []
        self.send("state")

    def send(self, request, **data):
        known = getattr(self, "state", {})
        shared = {"file": self.file, "tab": self.id, "opened": self.opened}
        shared |= {key: known.get(key) for key in ("version", "title")}
        answer = self.editor.post(request, **shared | data)
        self.state = answer.get("state", known)
        return answer

    @property
    def html(self):
        return self.state["regions"]["form"]

    def control(self, *path, verb="set"):
        """The attributes of the element that changes this field."""
        found = (one for one in _elements(self.html) if one.get("data-verb") == verb)
        return next((one for one in found if json.loads(one["data-path"]) == list(path)), {})

    def boxes(self):
        """The grey words in each box that can be typed in, by its field's path."""
        found = (one for one in _elements(self.html) if one.get("data-verb") == "set")
        return {tuple(json.loads(one["data-path"])): one.get("placeholder") for one in found}

    def change(self, path, value="", verb="set", visit=None):
        seen = self.control(*path, verb=verb).get("data-seen")
        visit = visit or str(uuid4())
        return self.send("change", path=path, verb=verb, value=value, seen=seen, visit=visit)


def _elements(html):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda _, attributes: found.append(dict(attributes))
    parser.feed(html)
    return found


def open_file(page, editor, name, view="form"):
    page.goto(f"{editor.address}edit?file={name}&view={view}")
    ready(page)


def ready(page):
    page.locator("body[data-ready]").wait_for()


def saved(page):
    expect(page.locator("#saving")).to_have_text("Saved")


def previewed(page):
    """Waits for the page beside the form to catch up, and gives its image's address."""
    saved(page)
    page.locator("#pages:not([aria-busy]) img").first.wait_for(state="attached")
    return page.locator("#pages img").first.get_attribute("src")


def field(page, label):
    return (
        page.get_by_label(label, exact=True).locator("visible=true").and_(page.locator(_CONTROLS))
    )


def pick(page, label, option):
    field(page, label).click()
    page.get_by_role("option", name=re.compile(f"^{re.escape(option)}")).first.click()
    saved(page)


def downloaded(page, folder):
    with page.expect_download() as download:
        page.get_by_role("button", name="Download PDF").click()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def assert_accessible(page):
    found = Axe().run(page).response["violations"]
    serious = [one for one in found if one["impact"] in ("serious", "critical")]
    faults = [(one["id"], [node["html"] for node in one["nodes"][:3]]) for one in serious]
    assert faults == [], faults


_CONTROLS = "input, textarea, select, [role=slider]"
