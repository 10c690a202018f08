"""Nobody but the user's own page gets in, and nothing outside the folder is read or written."""

import subprocess
import sys
import time
from pathlib import Path

import httpx
import pytest
from editing import Editor

from sheets.core import limits

HERO = "system: what-price-glory\nname: Hero\nclass: Cleric\n"
SECRET = "Private Words"


@pytest.fixture
def outside(editor):
    folder = editor.folder.parent / "outside"
    folder.mkdir(exist_ok=True)
    (folder / "hero.yaml").write_text(HERO.replace("Hero", SECRET))
    (folder / "rules.yaml").write_text(f"extends: what-price-glory\nname: {SECRET}\n")
    (folder / "face.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    (folder / "people.csv").write_text(f"Name,Table\n{SECRET},1\n")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    yield folder
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_it_listens_on_loopback_only(editor):
    tables = (Path("/proc/net", name) for name in ("tcp", "tcp6"))
    rows = [row.split() for t in tables if t.exists() for row in t.read_text().splitlines()[1:]]
    listening = [
        row[1] for row in rows if row[3] == "0A" and row[1].endswith(f":{editor.port:04X}")
    ]
    assert listening == [f"0100007F:{editor.port:04X}"]


def test_every_path_needs_the_secret(editor):
    editor.write("hero.yaml", HERO)
    nearly = editor.address.removeprefix(editor.origin)[:-2]
    for path in ("/", "//", "/edit?file=hero.yaml", "/static/js/page.js", f"{nearly}/", "/é/"):
        assert editor.client.get(editor.origin + path).status_code == 403
    assert (
        editor.client.post(f"{editor.origin}/remove", json={"file": "hero.yaml"}).status_code == 403
    )
    assert editor.client.get("edit?file=hero.yaml").status_code == 200


def test_another_host_or_origin_is_refused(editor):
    file = editor.write("hero.yaml", HERO)
    for headers in (
        {"Host": f"elsewhere.test:{editor.port}", "Origin": f"http://elsewhere.test:{editor.port}"},
        {"Origin": "http://elsewhere.test"},
        {"Origin": f"http://127.0.0.1:{editor.port + 1}"},
        {"Origin": "null"},
    ):
        assert editor.client.get("", headers=headers).status_code == 403
        removal = editor.client.post("remove", json={"file": "hero.yaml"}, headers=headers)
        assert removal.status_code == 403
    with_none = httpx.post(f"{editor.address}remove", json={"file": "hero.yaml"}, trust_env=False)
    assert with_none.status_code == 403
    assert editor.client.get("remove?file=hero.yaml").status_code == 405
    assert file.exists()


def test_every_answer_has_a_strict_policy(editor):
    for path in ("", "static/js/page.js", "edit?file=none.yaml", "nothing", f"{editor.origin}/"):
        headers = editor.client.get(path).headers
        policy = headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy and "*" not in policy
        assert headers["X-Content-Type-Options"] == "nosniff"
        assert headers["Referrer-Policy"] == "same-origin"


def test_the_browser_is_started_with_an_address_that_works_once(tmp_path, editor):
    told = tmp_path / "told"
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {told}.part && mv {told}.part {told}\n')
    browser.chmod(0o755)
    with Editor(tmp_path / "party", "--port", "0", env={"BROWSER": str(browser)}) as other:
        deadline = time.monotonic() + 30
        while not told.exists() and time.monotonic() < deadline:
            time.sleep(0.05)
        ticket = told.read_text().strip()
        assert not ticket.startswith(other.address.rstrip("/"))
        assert str(other.client.get(ticket, follow_redirects=True).url) == other.address
        assert other.client.get(ticket).status_code == 403
        assert httpx.URL(other.address).path != httpx.URL(editor.address).path


def test_a_port_in_use_is_an_error_in_words(editor):
    command = [sys.executable, "-m", "sheets", "edit", editor.folder, "--port", str(editor.port)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    assert f"--port: {editor.port} cannot be used" in done.stderr


def test_no_name_leads_out_of_the_folder(editor, outside):
    (editor.folder / "link.yaml").symlink_to(outside / "hero.yaml")
    (editor.folder / "linked").symlink_to(outside)
    editor.write(".hidden/hero.yaml", HERO)
    names = ("../outside/hero.yaml", str(outside / "hero.yaml"), "..\\outside\\hero.yaml")
    for name in (*names, "link.yaml", "linked/hero.yaml", ".hidden/hero.yaml", "a\0.yaml", ""):
        for path in ("edit", "file", "pdf", "portrait-image"):
            answer = editor.client.get(path, params={"file": name})
            assert answer.status_code == 404 and SECRET not in answer.text
        for path in (
            "state",
            "change-text",
            "copy",
            "rename",
            "remove",
            "new-character/from-folder",
        ):
            given = {"file": name, "from": name, "name": "new", "value": "x", "game": "glorantha"}
            assert "refused" in editor.post(path, **given)
        assert "refused" in editor.post("new-character/blank", game=name)
    assert SECRET not in editor.client.get("").text
    editor.write("hero.yaml", HERO)
    assert "refused" in editor.post("rename", file="hero.yaml", name="../outside/moved")
    (editor.folder / ".removed").symlink_to(outside)
    assert "refused" in editor.post("remove", file="hero.yaml")
    assert editor.client.get("static/%2e%2e/guards.py").status_code == 404


def test_only_yaml_is_shown_or_changed(editor):
    editor.write("diary.txt", SECRET)
    (editor.folder / "diary.yaml").symlink_to("diary.txt")
    for name in ("diary.txt", "diary.yaml"):
        assert "not a YAML file" in editor.post("state", file=name, view="text")["refused"][0]


@pytest.mark.parametrize("way", ["../outside", "linked", "absolute"])
@pytest.mark.parametrize(
    "text",
    [
        HERO + "rules: WAY/rules.yaml",
        HERO + "portrait: WAY/face.svg",
        HERO + "companions: [{file: WAY/hero.yaml}]",
        "extends: WAY/rules.yaml",
        "system: what-price-glory\nencounter: Ambush\nparty: [WAY/hero.yaml]\nfoes: [orc]",
        "event: Day\nsystem: wpg\ncharacters: [WAY]\ntables: [{name: One, size: 1}]",
        "event: Day\nsystem: wpg\nsignups: [WAY/people.csv]\ntables: [{name: One, size: 1}]",
    ],
)
def test_no_file_names_its_way_out(editor, outside, text, way):
    (editor.folder / "linked").symlink_to(outside)
    tab = editor.tab("file.yaml", text.replace("WAY", str(outside) if way == "absolute" else way))
    assert not tab.state["ok"]
    assert "outside the folder" in tab.html or "inside the folder" in tab.html
    assert SECRET not in tab.html
    assert editor.client.get("pdf?file=file.yaml").status_code == 404


def test_a_dropped_file_cannot_name_its_way_out(editor, outside):
    query = {"upload": "../hero.yaml", "game": "what-price-glory"}
    text = HERO + "rules: ../outside/rules.yaml"
    answer = editor.client.post("new-character/upload", params=query, content=text)
    assert "outside the folder" in answer.text and "Nothing could be read" in answer.text


def test_uploads_have_the_limits_of_files(editor):
    editor.write("hero.yaml", HERO)
    for path, name, limit in (
        ("new-character/upload", "long.txt", limits.FILE_BYTES),
        ("portrait", "face.png", limits.IMAGE_BYTES),
    ):
        query = {"upload": name, "file": "hero.yaml", "game": "glorantha"}
        answer = editor.client.post(path, params=query, content=bytes(limit + 1)).json()
        assert f"limit of {limit:,} bytes" in answer["refused"][0]
    answer = editor.tab("hero.yaml").send("change-text", value="#" * (limits.FILE_BYTES + 1))
    assert "over the limit" in answer["refused"][0]
    query = {"upload": "face.png", "file": "hero.yaml"}
    assert "refused" in editor.client.post("portrait", params=query, content=b"words").json()
    assert [path.name for path in editor.folder.iterdir()] == ["hero.yaml"]
    assert editor.read("hero.yaml") == HERO


def test_a_request_that_makes_no_sense_is_refused_in_words(editor):
    tab = editor.tab("hero.yaml", HERO)
    assert "refused" in editor.client.post("change", content=b"[").json()
    for path in (None, [], [1], ["nothing"], ["name", "deeper"], [["name"]]):
        assert "refused" in tab.send("change", verb="set", path=path, value="x")
    assert editor.read("hero.yaml") == HERO


def test_other_commands_do_not_import_the_server():
    code = "import sys, sheets.cli.app; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "sheets.cli.editor_commands" in modules
    assert [
        name for name in modules if name.startswith(("sheets.editor", "starlette", "uvicorn"))
    ] == []
