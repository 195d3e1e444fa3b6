import csv
import hashlib
import random
import socket
import threading
from collections import defaultdict
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from rhythmforest.errors import InputError
from rhythmforest.study import fetching
from rhythmforest.study.fetching import Download, fetch

BOOK = random.Random(0).randbytes(200_000)
CUT = 2**15


class Handler(BaseHTTPRequestHandler):
    """Serves BOOK at any path, misbehaving as that path's script says, one step a request."""

    def do_GET(self):
        name = self.path.rpartition("/")[2]
        script = self.server.scripts[name]
        step = script.pop(0) if script else "whole"
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        self.server.asked.append((name, start))
        if step == "hang up":
            return
        if isinstance(step, int):
            self.send_response(step)
            self.send_header("Retry-After", "7" if step == 429 else "0")
            self.end_headers()
            return
        start = 0 if "no ranges" in step else start
        body = {"wrong": BOOK[::-1], "longer": BOOK * 5, "shorter": BOOK[:9]}.get(step, BOOK)[
            start:
        ]
        self.send_response(206 if start else 200)
        if "no length" not in step:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:CUT] if "cut" in step else body)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    taken = []
    monkeypatch.setattr(fetching.time, "sleep", taken.append)
    return taken


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.scripts, server.asked = defaultdict(list), []
        server.handle_error = lambda *_: None
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def book(server, tmp_path):
    def make(name="a", *script, port=server.server_port):
        server.scripts[name] = list(script)
        url = f"http://127.0.0.1:{port}/owner/repo/sha/{name}"
        digest = hashlib.sha256(BOOK).hexdigest()
        return Download(name, url, digest, len(BOOK), tmp_path / "raw" / name)

    return make


def files_beside(download):
    return sorted(path.name for path in download.target.parent.iterdir())


def refusal(downloads, mirror=None):
    with pytest.raises(InputError) as error:
        fetch(downloads, mirror)
    return str(error.value)


def test_files_arrive_once_with_progress_on_stderr(server, book, capsys):
    books = [book("a"), book("b")]
    assert fetch(books) == 2
    assert capsys.readouterr() == ("", "[1/2] a\n[2/2] b\n")
    assert fetch(books) == 0
    assert server.asked == [("a", 0), ("b", 0)]
    assert [each.target.read_bytes() for each in books] == [BOOK, BOOK]


@pytest.mark.parametrize(
    ("script", "starts"),
    [
        (["cut"], [0, CUT]),
        (["cut, no length"], [0, CUT]),
        (["cut"] * 6, [CUT * step for step in range(7)]),
        (["cut", "no ranges"], [0, CUT]),
        (["cut", "wrong"], [0, CUT, 0]),
        (["cut", 416], [0, CUT, 0]),
        (["hang up", 503, 500], [0, 0, 0, 0]),
    ],
)
def test_setbacks_are_overcome(server, book, script, starts):
    download = book("a", *script)
    fetch([download])
    assert download.target.read_bytes() == BOOK
    assert [start for _, start in server.asked] == starts
    assert files_beside(download) == ["a"]


def test_the_next_run_resumes(server, book):
    download = book("a", "cut", *[503] * 4)
    assert "503" in refusal([download])
    assert files_beside(download) == ["a.part"]
    fetch([download])
    assert server.asked[-1] == ("a", CUT)
    assert download.target.read_bytes() == BOOK


def test_a_server_that_always_cuts_at_the_same_place_is_given_up(server, book):
    assert "cut" in refusal([book("a", *["cut, no ranges"] * 50)])
    assert len(server.asked) == 5


def test_the_pause_that_the_server_asks_for_is_kept(book, pauses):
    fetch([book("a", 429, 503)])
    assert pauses == [7, 1.0]


def test_every_failure_is_named_and_the_rest_are_kept(server, book):
    books = [
        book("a", 404),
        book("b", "wrong"),
        book("c", "longer"),
        book("d", "shorter"),
        book("e"),
    ]
    lines = refusal(books).splitlines()
    assert lines[0] == "4 of 5 files could not be fetched:"
    assert lines[1].startswith("  a: HTTP 404")
    assert [(line[2], "SHA-256" in line) for line in lines[2:5]] == [(x, True) for x in "bcd"]
    assert files_beside(books[0]) == ["e"]
    assert len(server.asked) == 5


@pytest.mark.parametrize(("script", "left"), [([], ["a"]), ([404], [])])
def test_a_wrong_file_never_stays_at_the_target(book, script, left):
    download = book("a", *script)
    download.target.parent.mkdir()
    download.target.write_bytes(BOOK[::-1])
    if script:
        refusal([download])
    else:
        fetch([download])
        assert download.target.read_bytes() == BOOK
    assert files_beside(download) == left


def test_without_a_network_one_message_comes_quickly(book, pauses):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        message = refusal([book(f"n{i}", port=deaf.getsockname()[1]) for i in range(66)])
    assert message.startswith("66 of 66 files")
    assert "cannot be reached" in message
    assert "--mirror" in message
    assert len(message.splitlines()) == 3
    assert pauses == [0.5]


def test_a_server_that_is_down_is_not_asked_for_every_file(server, book):
    assert "keeps failing" in refusal([book(f"n{i}", *[503] * 9) for i in range(66)])
    assert {name for name, _ in server.asked} == {"n0", "n1", "n2"}


def test_a_mirror_is_checked_too_and_needs_no_network(server, book, tmp_path):
    folder = tmp_path / "mirror" / "owner" / "repo" / "sha"
    folder.mkdir(parents=True)
    (folder / "a b").write_bytes(BOOK)
    (folder / "c").write_bytes(BOOK[::-1])
    books = [book("a%20b"), book("c"), book("d")]
    lines = refusal(books, tmp_path / "mirror").splitlines()
    assert "SHA-256" in lines[1]
    assert f"not in the mirror, at {folder / 'd'}" in lines[2]
    assert files_beside(books[0]) == ["a%20b"]
    assert server.asked == []
    assert "no such folder" in refusal(books, tmp_path / "absent")


def test_a_folder_that_cannot_be_written_is_named(book, tmp_path):
    (tmp_path / "file").touch()
    blocked = replace(book(), target=tmp_path / "file" / "a")
    assert str(tmp_path / "file") in refusal([blocked])


def test_the_novels_come_from_their_mirror(shared, tmp_path):
    with (shared / "novels" / "manifest.tsv").open(encoding="utf-8") as file:
        downloads = [
            Download(
                row["text_id"],
                row["url"],
                row["sha256"],
                int(row["bytes"]),
                tmp_path / row["text_id"],
            )
            for row in csv.DictReader(file, delimiter="\t")
        ]
    assert fetch(downloads, shared / "novels" / "mirror") == len(list(tmp_path.iterdir())) == 66
