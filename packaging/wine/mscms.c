/* A stand-in for what Wine 8 lacks: Qt asks for the screen's colour profile, and can do without. */
__declspec(dllexport) int GetColorProfileFromHandle(void) { return 0; }
__declspec(dllexport) void *WcsCreateIccProfile(void) { return 0; }
__declspec(dllexport) void *OpenColorProfileW(void) { return 0; }
__declspec(dllexport) int CloseColorProfile(void) { return 0; }
