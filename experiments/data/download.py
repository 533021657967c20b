"""One address into one file, going on from where an earlier try broke off."""

import sys
from pathlib import Path

import httpx
from rich.console import Console
from rich.progress import DownloadColumn, Progress

from graphprose.errors import InputError

_TIMEOUT_SECONDS = 120


def download(url: str, file: Path) -> None:
    partial, version = file.with_suffix(".partial"), file.with_suffix(".version")
    # A range counts the bytes as they are sent, so they must be the file's own.
    headers = {"Accept-Encoding": "identity"}
    if partial.exists() and version.exists() and version.read_text():
        # A server whose file has changed since answers with the whole of the new one.
        headers |= {"Range": f"bytes={partial.stat().st_size}-", "If-Range": version.read_text()}
    try:
        with httpx.stream("GET", url, headers=headers, follow_redirects=True, timeout=_TIMEOUT_SECONDS) as response:
            if response.status_code == httpx.codes.REQUESTED_RANGE_NOT_SATISFIABLE and "Range" in headers:
                partial.unlink()
                return download(url, file)
            if not response.is_success:
                remedy = "If the file has moved, correct its address in experiments/data/catalogue.toml."
                raise InputError(f"HTTP {response.status_code} {response.reason_phrase}", url, remedy=remedy)
            if response.status_code == httpx.codes.PARTIAL_CONTENT:
                print(f"  going on from byte {partial.stat().st_size:,}", file=sys.stderr)
            else:
                partial.write_bytes(b"")
                version.write_text(response.headers.get("ETag") or response.headers.get("Last-Modified", ""))
            _append(response, partial)
    except (httpx.RequestError, httpx.InvalidURL) as error:
        remedy = "Run the same command again. It keeps what has arrived."
        raise InputError(f"the download failed: {error}", url, remedy=remedy) from error
    partial.replace(file)
    version.unlink()


def _append(response: httpx.Response, partial: Path) -> None:
    console, size = Console(stderr=True), int(response.headers.get("Content-Length", 0)) or None
    columns = *Progress.get_default_columns(), DownloadColumn()
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with bar, partial.open("ab") as stream:
        task = bar.add_task("", total=size)
        for chunk in response.iter_bytes():
            bar.advance(task, stream.write(chunk))
