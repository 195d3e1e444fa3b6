"""Bringing the reference corpus's raw files, from the network or from a mirror on disk."""

import hashlib
import shutil
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

import requests
from tqdm import tqdm
from urllib3.exceptions import MaxRetryError

from rhythmforest.errors import InputError

PAUSES = (0.5, 1.0, 2.0)  # Seconds before each new try. A try that brought bytes is not counted.
TIMEOUTS = (5.0, 20.0)  # Seconds to connect, and of silence.
_LONGEST_PAUSE = 30
_TRIES_TO_CONNECT = 2
_FILES_BEFORE_GIVING_UP = 3
_PASSING_STATUSES = (408, 429, 500, 502, 503, 504)
_CHUNK_BYTES = 1 << 14


@dataclass(frozen=True)
class Download:
    name: str
    url: str
    sha256: str
    size: int
    target: Path


class _Failure(Exception):
    """One file could not be had, and another try would not help."""


class _Setback(_Failure):
    """Another try may help, after the pause that the server asked for."""

    def __init__(self, reason: str, pause: float = 0) -> None:
        super().__init__(reason)
        self.pause = pause


class _Unreachable(_Setback):
    """No connection was made, so no other file would fare better."""


def fetch(downloads: Iterable[Download], mirror: Path | None = None) -> int:
    """Put each file at its target, checked by SHA-256, and return how many were not yet there.

    A mirror is a folder laid out as the URLs' paths. One `InputError` names every failure;
    finished files are kept, and a partial one is resumed by the next call.
    """
    if mirror is not None and not mirror.is_dir():
        raise InputError(f"{mirror}: no such folder. Give --mirror the folder that holds the copy.")
    try:
        missing = [download for download in downloads if not _is_right(download.target, download)]
        for download in missing:
            download.target.unlink(missing_ok=True)
        failures = _bring_all(missing, mirror)
    except OSError as error:
        raise InputError(
            f"{error.filename or 'The files'} could not be read or written: {error.strerror}. "
            "Check the folder's permissions and free space, then fetch again."
        ) from None
    if failures:
        left = sum(not download.target.exists() for download in missing)
        advice = "Complete the mirror" if mirror else "Use --mirror with a copy on disk"
        raise InputError(
            f"{left} of {len(missing)} files could not be fetched:\n"
            + "".join(f"  {failure}\n" for failure in failures)
            + f"{advice}, or fetch again later. Finished files are kept."
        )
    return len(missing)


def _bring_all(downloads: list[Download], mirror: Path | None) -> list[str]:
    failures: list[str] = []
    setbacks: Counter[str] = Counter()
    total, done = sum(download.size for download in downloads), 0
    bar = tqdm(total=total, unit="B", unit_scale=True, desc="Fetching", disable=None, leave=False)
    with bar, requests.Session() as session:

        def show(size: int) -> None:
            bar.update(done + size - bar.n)

        for number, download in enumerate(downloads, 1):
            host = urlsplit(download.url).netloc
            if setbacks[host] >= _FILES_BEFORE_GIVING_UP:
                continue
            try:
                _bring(download, mirror, session, show)
            except _Unreachable as failure:
                setbacks[host] = _FILES_BEFORE_GIVING_UP
                failures.append(f"{host} cannot be reached: {failure}")
            except _Failure as failure:
                failures.append(f"{download.name}: {failure}")
                setbacks[host] += isinstance(failure, _Setback)
                if setbacks[host] == _FILES_BEFORE_GIVING_UP:
                    failures.append(f"{host} keeps failing, so it was asked for no more files")
            else:
                setbacks[host] = 0
                if bar.disable:
                    print(f"[{number}/{len(downloads)}] {download.name}", file=sys.stderr)
            done += download.size
            show(0)
    return failures


def _bring(
    download: Download, mirror: Path | None, session: requests.Session, show: Callable[[int], None]
) -> None:
    part = download.target.with_name(download.target.name + ".part")
    part.parent.mkdir(parents=True, exist_ok=True)
    if mirror is None:
        resumed = _download(download, part, session, show)
        if resumed and not _is_right(part, download):  # The earlier bytes may be the wrong ones.
            part.unlink()
            _download(download, part, session, show)
    else:
        source = mirror / unquote(urlsplit(download.url).path).lstrip("/")
        if not source.is_file():
            raise _Failure(f"not in the mirror, at {source}")
        shutil.copyfile(source, part)
    if not _is_right(part, download):
        part.unlink()
        origin = "the mirror's copy" if mirror else download.url
        raise _Failure(f"{origin} is not the file in the manifest (its SHA-256 differs)")
    part.replace(download.target)


def _download(
    download: Download, part: Path, session: requests.Session, show: Callable[[int], None]
) -> bool:
    """Complete `part`, and tell whether it was put together from several pieces."""
    most = _size(part)
    resumed, failed = False, 0
    while True:
        resumed |= _size(part) > 0
        try:
            _request_rest(download, part, session, show)
        except _Setback as setback:
            if _size(part) > most:
                most, failed = _size(part), 0
                continue
            failed += 1
            tries = _TRIES_TO_CONNECT if isinstance(setback, _Unreachable) else len(PAUSES) + 1
            if failed >= tries:
                raise
            time.sleep(max(PAUSES[failed - 1], min(setback.pause, _LONGEST_PAUSE)))
        else:
            return resumed


def _request_rest(
    download: Download, part: Path, session: requests.Session, show: Callable[[int], None]
) -> None:
    start = _size(part)
    if start >= download.size > 0:
        return
    # A range counts the bytes as sent, so they must not be compressed on the way.
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={start}-"} if start else {})
    try:
        with session.get(download.url, headers=headers, stream=True, timeout=TIMEOUTS) as response:
            if start and response.status_code == 416:  # The server has no more than we do.
                return
            _check_status(response)
            with part.open("ab" if response.status_code == 206 else "wb") as file:
                for chunk in response.iter_content(_CHUNK_BYTES):
                    file.write(chunk)
                    if file.tell() > download.size:
                        return
                    show(file.tell())
            if _size(part) < download.size and "Content-Length" not in response.headers:
                raise _Setback("the connection was cut")
    except requests.exceptions.SSLError:
        raise _Unreachable("no secure connection. Check the clock, and any proxy.") from None
    except requests.RequestException as error:
        if error.args and isinstance(error.args[0], MaxRetryError):
            raise _Unreachable("no connection. Is this computer online?") from None
        raise _Setback("the connection was cut, or fell silent") from None


def _check_status(response: requests.Response) -> None:
    answer = f"HTTP {response.status_code} {response.reason} from {response.url}"
    if response.status_code in _PASSING_STATUSES:
        pause = response.headers.get("Retry-After", "")
        raise _Setback(answer, int(pause) if pause.isdecimal() else 0)
    if response.status_code not in (200, 206):
        raise _Failure(answer)


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _is_right(path: Path, download: Download) -> bool:
    if not path.is_file() or path.stat().st_size != download.size:
        return False
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == download.sha256.lower()
