"""Put the window in the player's language."""

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QApplication

from dominoes.assets import resource_path

_CATALOGUE = "dominoes"
_translators: list[QTranslator] = []  # Finding them among the application's children is slow.


def languages() -> dict[str, str]:
    """The code of each language that ships, and its own name for itself."""
    files = sorted(resource_path("translations").glob(f"{_CATALOGUE}_*.qm"))
    codes = (file.stem.partition("_")[2] for file in files)
    # Each catalogue names itself, since Qt's names add a region, as in "español de España".
    return {code: _own_name(code) for code in codes}


def use_language(code: str) -> None:
    """Install a language. Without a code it is the system's if that ships, or else English."""
    app = QCoreApplication.instance()
    assert app is not None
    for earlier in _translators:
        app.removeTranslator(earlier)
    folder, system = str(resource_path("translations")), QLocale.system()
    english, ours, qts = _translators[:] = QTranslator(), QTranslator(), QTranslator()
    if english.load(f"{_CATALOGUE}_en", folder):  # It holds the plural forms.
        app.installTranslator(english)
    found = ours.load(QLocale(code) if code else system, _CATALOGUE, "_", folder)
    spoken = QLocale(ours.language() if found else "en")
    if spoken.language() != QLocale.Language.English:
        app.installTranslator(ours)
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if qts.load(spoken, "qtbase", "_", qt_folder):
            app.installTranslator(qts)
    if not code and system.language() != QLocale.Language.C:
        QLocale.setDefault(system)
    elif system.language() == spoken.language():
        # Keep the region's dates and numbers, but drop its list of languages, which Help follows.
        QLocale.setDefault(QLocale(system.language(), system.territory()))
    else:
        QLocale.setDefault(spoken)
    for window in QApplication.topLevelWidgets():
        window.setLocale(QLocale())  # Its parts and its later dialogs inherit it.


def _own_name(code: str) -> str:
    catalogue = QTranslator()
    catalogue.load(f"{_CATALOGUE}_{code}", str(resource_path("translations")))
    return catalogue.translate("Language", _OWN_NAME) or _OWN_NAME


#: Your language's name for itself, and not its word for English.
_OWN_NAME = str(QT_TRANSLATE_NOOP("Language", "English"))
