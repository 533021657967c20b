"""Putting the files of data sets in place, each whole and checked or not at all."""

import gzip
import hashlib
import shutil
import sys
from collections.abc import Sequence
from fnmatch import fnmatchcase
from itertools import islice
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from experiments.data.catalogue import File, catalogue, checksum
from experiments.data.download import download
from graphprose.errors import InputError
from graphprose.storage.scratch import draft_folder
from graphprose.training.datasets import data_folder

_DIFFERS = "is not the copy that our results came from, so scores may differ"


def fetch(names: Sequence[str], mirror: str | None = None) -> None:
    """A file that is there already is only checked. `mirror` serves `https://HOST/PATH` as `MIRROR/HOST/PATH`."""
    # Several data sets may come from one archive, so downloads are kept until all are in place.
    downloads = set[Path]()
    for name in names:
        dataset = catalogue()[name]
        print(f"{name}: {dataset.about}\n  licence: {dataset.licence}", flush=True)
        for file in dataset.files:
            target = data_folder() / name / file.path
            url = f"{mirror.rstrip('/')}/{file.url.partition('://')[2]}" if mirror else file.url
            if not target.exists():
                downloads.add(_install(file, url, target))
            elif not _matches(file, target):
                print(f"  warning: {target} {_DIFFERS}", file=sys.stderr)
        if dataset.by_hand:
            print(f"  not fetched: {dataset.by_hand}")
        print(f"  folder: {data_folder() / name}")
    for each in downloads:
        each.unlink()


def _install(file: File, url: str, target: Path) -> Path:
    """Returns the download."""
    fetched = data_folder() / ".downloads" / hashlib.sha256(url.encode()).hexdigest()[:16]
    for folder in (fetched.parent, target.parent):
        folder.mkdir(parents=True, exist_ok=True)
    if not fetched.exists():
        print(f"  fetching {url}", file=sys.stderr)
        download(url, fetched)
    with draft_folder(target) as scratch:
        try:
            draft = _unpacked(file, fetched, scratch / target.name)
            if not _matches(file, draft):
                if file.confirmed:
                    raise ValueError(f"the checksum of {file.path} is {checksum(draft)}, and not {file.sha256}")
                print(f"  warning: {target} {_DIFFERS}", file=sys.stderr)
        except (ValueError, BadZipFile, gzip.BadGzipFile, EOFError) as error:
            fetched.unlink()
            remedy = f"Try again. If the file has changed at its home, put a copy that you trust at {target}."
            raise InputError(str(error), url, remedy=remedy) from error
        draft.replace(target)
    return fetched


def _unpacked(file: File, fetched: Path, draft: Path) -> Path:
    if file.member is None:
        return shutil.copyfile(fetched, draft)
    tree = draft.with_name("archive")
    with ZipFile(fetched) as archive:
        patterns = ["*"] if file.member == "." else [file.member, f"{file.member}/*"]
        archive.extractall(tree, [name for name in archive.namelist() if any(fnmatchcase(name, p) for p in patterns)])
    found = [tree] if file.member == "." else list(tree.glob(file.member))
    if len(found) != 1:
        raise ValueError(f"the archive has {len(found)} members that match {file.member}, and not one")
    if draft.suffix != ".gz":
        return found[0]
    with found[0].open("rb") as plain, gzip.open(draft, "wb", compresslevel=1) as packed:
        packed.writelines(islice(plain, file.lines))
    return draft


def _matches(file: File, path: Path) -> bool:
    return not file.sha256 or checksum(path) == file.sha256
