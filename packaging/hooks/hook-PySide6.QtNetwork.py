"""Replaces PyInstaller's hook. A local socket needs neither the TLS plugins nor OpenSSL."""

hiddenimports = ["PySide6.QtCore"]
