"""Its compiled half imports cffi's from C, where PyInstaller cannot see it."""

hiddenimports = ["_cffi_backend"]
