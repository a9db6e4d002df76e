"""The AppStream data that Linux's software centres show."""

import os
import re
import shutil
import subprocess
import time
from pathlib import Path
from xml.sax.saxutils import escape

from product import APP_ID, HERE, ROOT, VERSION, run

_WANTS_A_HOMEPAGE = (1, 0, 2)  # From this AppStream on.
_REMOTE = re.compile(
    r"https?://(?:[^/]*@)?(?P<web>[^/]+/.+)"
    r"|(?:ssh://)?git@(?P<host>[\w-]+(?:\.[\w-]+)+)(?::\d+/|[:/])(?P<path>.+)"
)


def web_address(remote: str) -> str | None:
    """The page of a Git remote, without any password. None for a folder or a private alias."""
    if found := _REMOTE.fullmatch(remote.strip().removesuffix("/").removesuffix(".git")):
        return f"https://{found['web'] or '/'.join(found.group('host', 'path'))}"
    return None


def homepage() -> str | None:
    if repository := os.getenv("GITHUB_REPOSITORY"):
        return f"{os.environ['GITHUB_SERVER_URL']}/{repository}"
    if not shutil.which("git"):
        return None
    command = ["git", "remote", "get-url", "origin"]
    return web_address(subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout)


def write_metainfo(path: Path) -> None:
    address = homepage()
    text = (HERE / "linux/app.metainfo.xml").read_text(encoding="utf-8")
    url = f'<url type="homepage">{escape(address)}</url>' if address else ""
    date = time.strftime("%Y-%m-%d")
    path.write_text(text.format(id=APP_ID, version=VERSION, date=date, url=url), encoding="utf-8")
    if shutil.which("appstreamcli"):
        version = subprocess.check_output(["appstreamcli", "--version"], text=True)
        is_strict = tuple(map(int, re.findall(r"\d+", version)[:3])) >= _WANTS_A_HOMEPAGE
        waiver = ["--override=url-homepage-missing=info"] if is_strict and not address else []
        run("appstreamcli", "validate", "--no-net", *waiver, path)
