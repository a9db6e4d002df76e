"""Replaces PyInstaller's hook. Each plugin left out takes its libraries with it: QML, PDF, EGL."""

from PyInstaller.utils.hooks.qt import add_qt6_dependencies
from trim import is_wanted_plugin

hiddenimports, plugins, datas = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in plugins if is_wanted_plugin(source)]
