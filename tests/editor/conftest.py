import shutil

import pytest
from editing import Editor
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=30_000)
# Chromium's PDF viewer is an extension inside it.
_OWN = ("http://127.0.0.1:", "chrome-extension://", "chrome://")


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with Editor(tmp_path_factory.mktemp("editor") / "party") as editor:
        yield editor


@pytest.fixture
def editor(running):
    """The module's one server, on a folder that has been emptied."""
    for entry in running.folder.iterdir():
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        else:
            entry.unlink()
    return running


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "install chromium: `make test` does"
    with sync_playwright() as playwright:
        # Chromium's own services, too, can then reach nothing but this computer.
        alone = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        browser = playwright.chromium.launch(executable_path=chromium, args=alone)
        yield browser
        browser.close()


@pytest.fixture
def faults():
    """Console errors and outside requests. A test that causes some on purpose takes them out."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def page(browser, faults):
    context = browser.new_context(viewport={"width": 1440, "height": 900}, locale="en-GB")
    context.on("console", lambda said: said.type == "error" and faults.append(said.text))
    context.on("weberror", lambda error: faults.append(str(error.error)))
    context.on(
        "request",
        lambda request: (
            request.url.removeprefix("blob:").startswith(_OWN) or faults.append(request.url)
        ),
    )
    yield context.new_page()
    context.close()
