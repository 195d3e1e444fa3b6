import hashlib
import os
import socket
import threading
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from rhythmforest import InputError
from rhythmforest.study.folder.files import write_whole
from rhythmforest.study.reference import Download
from rhythmforest.study.reference.fetching import fetch

BOOK = b"Era uma vez. " * 10_000


class Handler(BaseHTTPRequestHandler):
    """Serves BOOK at any path, after misbehaving as that path's script says."""

    def do_GET(self):
        script = self.server.scripts[self.path.rpartition("/")[2]]
        step = script.pop(0) if script else "whole"
        self.send_response(step if isinstance(step, int) else 200)
        self.send_header("Content-Length", str(len(BOOK)))
        self.end_headers()
        self.wfile.write({"wrong": BOOK[::-1], "cut": BOOK[:99]}.get(step, BOOK))

    def log_message(self, *_):
        pass


@pytest.fixture
def book(study, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr("time.sleep", lambda _: None)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.scripts = defaultdict(list)
        server.handle_error = lambda *_: None
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

        def make(name, *script, port=server.server_port):
            server.scripts[name] = list(script)
            url = f"http://127.0.0.1:{port}/owner/repo/{name}"
            return Download(url, hashlib.sha256(BOOK).hexdigest(), Path("raw", name))

        yield make
        server.shutdown()


def fetched():
    return {path.name: path.read_bytes() for path in Path("raw").iterdir()}


def test_a_failing_download_is_tried_again(book):
    fetch([book("a", 503, "cut"), book("b", "wrong")])
    assert fetched() == {"a": BOOK, "b": BOOK}


def test_every_failure_is_named_and_the_rest_is_kept(book):
    with pytest.raises(InputError, match=r"(?s)a: 404.*c: not the manifest's file"):
        fetch([book("a", *[404] * 9), book("b"), book("c", *["wrong"] * 9)])
    assert fetched() == {"b": BOOK}


def test_without_a_connection_it_stops_at_the_first_file(book):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(InputError, match="cannot be reached"):
            fetch([book("a", port=closed.getsockname()[1]), book("b")])
    assert fetched() == {}


def test_an_edited_file_is_set_aside_and_named(book, study, capsys):
    study.write("raw/a", "my corrections")
    fetch([book("a")])
    assert fetched() == {"a": BOOK}
    assert study.published() == {"set-aside/raw/a": b"my corrections"}
    assert "results/set-aside/raw/a" in capsys.readouterr().err


def test_a_mirror_is_checked_like_the_network(book, study):
    study.write("mirror/owner/repo/a", BOOK)
    study.write("mirror/owner/repo/b", "another edition")
    with pytest.raises(InputError, match=r"(?s)b: not the manifest's file.*c: not in the mirror"):
        fetch([book(name, 404) for name in "abc"], Path("mirror"))
    assert fetched() == {"a": BOOK}
    with pytest.raises(InputError, match="no such folder"):
        fetch([], Path("nowhere"))


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")
@pytest.mark.parametrize(("umask", "mode"), [(0o022, 0o644), (0o002, 0o664), (0o077, 0o600)])
def test_files_get_the_users_usual_permissions(book, study, umask, mode):
    study.write("mirror/owner/repo/b", BOOK).chmod(0o400)
    before = os.umask(umask)
    try:
        fetch([book("a", "cut")])
        fetch([book("b")], Path("mirror"))
        write_whole("raw/c", BOOK)
    finally:
        os.umask(before)
    assert [path.stat().st_mode & 0o777 for path in Path("raw").iterdir()] == [mode] * 3
