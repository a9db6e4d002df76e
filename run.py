"""Start Dominoes from a checkout: python3 run.py [ARGUMENTS | test [PYTEST ARGUMENTS] | installer]

uv builds the environment that uv.lock describes. If uv is not installed, it is fetched into .uv/.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
SCRIPTS = ROOT / ".uv" / ("Scripts" if os.name == "nt" else "bin")
TASKS = {
    "test": ["--directory", str(ROOT), "pytest", "-n", "auto", "--maxprocesses", "4"],
    "installer": [
        *("--group", "installer", "--reinstall-package", "jack-dominoes"),
        *("python", str(ROOT / "packaging" / "make_installer.py")),
    ],
}


def find_uv() -> str:
    if found := shutil.which("uv", path=str(SCRIPTS)) or shutil.which("uv"):
        return found
    print("First start: fetching uv, then Qt. This needs the network once.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", str(SCRIPTS.parent)], stdout=sys.stderr):
        sys.exit("Python's venv failed. On Debian or Ubuntu: sudo apt-get install python3-venv")
    if subprocess.call([str(SCRIPTS / "python"), "-m", "pip", "install", "--quiet", "uv"]):
        sys.exit("uv could not be fetched. Check the network connection and try again.")
    return str(SCRIPTS / "uv")


def main() -> int:
    words = sys.argv[1:]
    task = TASKS[words.pop(0)] if words and words[0] in TASKS else ["--no-dev", "dominoes"]
    # Under an older Python, such as the one that comes with macOS, uv looks for a newer one.
    options = ["--python", sys.executable] if sys.hexversion >= 0x030B0000 else []
    if sys.dont_write_bytecode and not (ROOT / ".venv").exists():
        options.append("--compile-bytecode")  # Or every start would compile the libraries anew.
    command = [find_uv(), "run", "--frozen", "--project", str(ROOT), *options, *task, *words]
    if os.name != "nt":
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
