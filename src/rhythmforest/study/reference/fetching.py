"""Bringing the reference corpora's raw files, from the network or from a mirror on disk."""

import shutil
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pooch
import requests

from rhythmforest.errors import InputError
from rhythmforest.study.digests import file_sha256
from rhythmforest.study.folder.files import hold, release_held
from rhythmforest.study.reference import Download
from rhythmforest.terminal import with_progress

RETRIES = 2
_SECONDS_OF_SILENCE = 20


def fetch(downloads: Iterable[Download], mirror: Path | None = None) -> None:
    """Put each file at its target, checked by SHA-256. One error names every failure.

    A mirror is a folder laid out as the URLs' paths. A different file at a target is set aside.
    """
    if mirror is not None and not mirror.is_dir():
        raise InputError(f"{mirror}: no such folder. Give --mirror the folder that holds the copy.")
    pooch.get_logger().setLevel("WARNING")
    failures = []
    try:
        for download in with_progress(list(downloads), "Fetching"):
            try:
                _bring(download, mirror)
            except (requests.ConnectionError, requests.Timeout):
                failures.append(
                    f"{urlsplit(download.url).netloc} cannot be reached. Are you online?"
                )
                break
            except (requests.RequestException, FileNotFoundError) as error:
                failures.append(f"{download.target.name}: {error}")
            except ValueError:
                failures.append(f"{download.target.name}: not the manifest's file, by its SHA-256")
    finally:
        release_held()
    if failures:
        advice = "Complete the mirror" if mirror else "Use --mirror with a copy on disk"
        raise InputError(
            "Some files could not be fetched:\n"
            + "".join(f"  {failure}\n" for failure in failures)
            + f"{advice}, or fetch again later. Finished files are kept."
        )


def _bring(download: Download, mirror: Path | None) -> None:
    target = download.target
    if target.is_file() and file_sha256(target) != download.sha256:
        hold(target)
    store = pooch.create(
        target.parent,
        base_url="",
        registry={target.name: download.sha256},
        urls={target.name: download.url},
        retry_if_failed=0 if mirror else RETRIES,
    )
    store.fetch(target.name, downloader=partial(_copy, mirror))


def _copy(mirror: Path | None, url: str, target: str, store: pooch.Pooch) -> None:
    # Only its owner can read pooch's temporary file. A new one gets the usual permissions.
    Path(target).unlink()
    if mirror is None:
        pooch.HTTPDownloader(timeout=_SECONDS_OF_SILENCE, chunk_size=1 << 16)(url, target, store)
    elif (source := mirror / unquote(urlsplit(url).path).lstrip("/")).is_file():
        shutil.copyfile(source, target)
    else:
        raise FileNotFoundError(f"not in the mirror, at {source.as_posix()}")
