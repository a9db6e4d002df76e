"""macOS: the .app in a disk image, signed and notarised where an identity is given."""

import os
import platform
import shutil
import subprocess
import time
from pathlib import Path

from product import (
    BUNDLE,
    DIST,
    EXECUTABLE,
    LANGUAGES,
    NAME,
    NOTICES,
    VERSION,
    WORK,
    run,
    self_test,
)

OLDEST_MACOS = "14.4"  # What Qt's own libraries state. Their wheel's name can only say 14.
IMAGE_ATTEMPTS = 5
INFO_PLIST = {
    "CFBundleName": NAME,
    "CFBundleDisplayName": NAME,
    "CFBundleDevelopmentRegion": "en",
    "CFBundleDocumentTypes": [  # Offered under Open With, but never the default for JSON.
        {
            "CFBundleTypeName": "Match record",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Alternate",
            "LSItemContentTypes": ["public.json"],
        }
    ],
    "CFBundleLocalizations": LANGUAGES,  # The system's own menu items and dialogs follow these.
    "CFBundleVersion": VERSION,
    "LSApplicationCategoryType": "public.app-category.board-games",
    "LSMinimumSystemVersion": OLDEST_MACOS,
    "NSHighResolutionCapable": True,
    "NSLocalNetworkUsageDescription": "To play friends through a server on your own network.",
    "NSPrincipalClass": "NSApplication",
    "NSSupportsAutomaticGraphicsSwitching": True,
}


def check_tools() -> None:
    if not shutil.which("lipo"):
        raise SystemExit("Run 'xcode-select --install', then try again.")


def check_bundle() -> None:
    run("codesign", "--verify", "--deep", "--strict", BUNDLE)
    self_test(BUNDLE / "Contents" / "MacOS" / EXECUTABLE)


def make_installers() -> list[Path]:
    contents = WORK / "dmg"
    contents.mkdir()
    run("ditto", BUNDLE, contents / BUNDLE.name)
    shutil.copy(NOTICES, contents)
    (contents / "Applications").symlink_to("/Applications")
    image = DIST / f"{NAME}-{VERSION}-macos-{platform.machine()}.dmg"
    make_image(contents, image)
    if identity := os.getenv("MACOS_SIGNING_IDENTITY"):
        run("codesign", "--timestamp", "--sign", identity, image)
        notarise(image)
    return [image]


def make_image(contents: Path, image: Path) -> None:
    """hdiutil fails with "Resource busy" while the system is scanning the new volume."""
    command = ["hdiutil", "create", "-ov", "-format", "ULMO", "-fs", "HFS+", "-volname", NAME]
    for attempt in range(IMAGE_ATTEMPTS):
        time.sleep(5 * attempt)
        if subprocess.call([*command, "-srcfolder", contents, image]) == 0:
            return
    raise SystemExit(f"hdiutil failed {IMAGE_ATTEMPTS} times.")


def notarise(image: Path) -> None:
    if not (account := os.getenv("APPLE_ID")):
        return
    run(
        *("xcrun", "notarytool", "submit", image, "--wait", "--apple-id", account),
        *("--team-id", os.environ["APPLE_TEAM_ID"], "--password", os.environ["APPLE_APP_PASSWORD"]),
    )
    run("xcrun", "stapler", "staple", image)
