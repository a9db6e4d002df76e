; Installs for the current user only. Saves and settings live elsewhere and are never touched.
; Needs -DVERSION=1.2.3 -DWORK=<the build folder> -DOUTPUT=<the installer>, and -INPUTCHARSET UTF8.

Unicode true
; Wine without 32-bit support can run only a 64-bit installer; NSIS for Windows makes only 32-bit.
!ifdef WIDE
  Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\jack-dominoes"

Name "Dominoes"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Dominoes"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"
BrandingText "Dominoes ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Dominoes"
VIAddVersionKey "ProductVersion" "${VERSION}"
VIAddVersionKey "FileDescription" "Dominoes Setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "The Dominoes project"

!define MUI_ICON "${WORK}\app.ico"
!define MUI_UNICON "${WORK}\app.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WORK}\banner.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Dominoes.exe"
!define MUI_FINISHPAGE_RUN_TEXT "$(PlayNow)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Removing)"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; NSIS takes the user's language, in any of its regions, or else the first.
!insertmacro MUI_LANGUAGE "English"
LangString Welcome ${LANG_ENGLISH} "Dominoes will be installed for you alone, and added to the \
  Start menu. No administrator rights are needed.$\r$\n$\r$\nIf you have played before, your \
  matches and settings are kept."
LangString PlayNow ${LANG_ENGLISH} "Play now"
LangString Removing ${LANG_ENGLISH} "Dominoes will be removed. Your matches and settings are kept."
LangString Running ${LANG_ENGLISH} "Dominoes is running. Close it, then choose Retry."
LangString StillRunning ${LANG_ENGLISH} "Dominoes is still running."
LangString Unsupported ${LANG_ENGLISH} "Dominoes needs 64-bit Windows 10, version 1809 or later, \
  or Windows 11. On an Arm processor it needs Windows 11."

!insertmacro MUI_LANGUAGE "SpanishInternational"
!define SPANISH ${LANG_SPANISHINTERNATIONAL}
LangString Welcome ${SPANISH} "Dominoes se instalará solo para tu usuario y se añadirá al menú \
  Inicio. No hacen falta permisos de administrador.$\r$\n$\r$\nSi ya has jugado antes, tus \
  partidas y tus ajustes se conservan."
LangString PlayNow ${SPANISH} "Jugar ahora"
LangString Removing ${SPANISH} "Se desinstalará Dominoes. Tus partidas y tus ajustes se conservan."
LangString Running ${SPANISH} "Dominoes está abierto. Ciérralo y elige Reintentar."
LangString StillRunning ${SPANISH} "Dominoes sigue abierto."
LangString Unsupported ${SPANISH} "Dominoes necesita Windows 10 de 64 bits, versión 1809 o \
  posterior, o Windows 11. Con un procesador Arm necesita Windows 11."

; Windows will not delete a running program, so this also waits until it has been closed.
!macro RemoveExecutable FILE
  ${Do}
    Delete "$INSTDIR\${FILE}"
    ${IfNot} ${FileExists} "$INSTDIR\${FILE}"
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
        "$(Running)" /SD IDCANCEL IDRETRY`
      Abort "$(StillRunning)"
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveProgram
  ; _internal is a common name: remove it only if it is ours.
  ${If} ${FileExists} "$INSTDIR\_internal\dominoes\*.*"
    !insertmacro RemoveExecutable "Dominoes.exe"
    !insertmacro RemoveExecutable "dominoes-cli.exe"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
!macroend

; Qt needs Windows 10 of 2018, and x64. Windows on Arm emulates that from Windows 11.
Function .onInit
  ${If} ${AtLeastWin10}
    ${If} ${IsNativeAMD64}
    ${AndIf} ${AtLeastBuild} 17763
      Return
    ${ElseIf} ${IsNativeARM64}
    ${AndIf} ${AtLeastBuild} 22000
      Return
    ${EndIf}
  ${EndIf}
  MessageBox MB_ICONSTOP "$(Unsupported)" /SD IDOK
  Abort
FunctionEnd

Section
  !insertmacro RemoveProgram  ; Libraries left by an older version must not mix with the new.
  SetOutPath "$INSTDIR"
  File /r "${WORK}\frozen\jack-dominoes\*"
  File "${WORK}\THIRD-PARTY-NOTICES.txt"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Dominoes.lnk" "$INSTDIR\Dominoes.exe"

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Dominoes"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\Dominoes.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" $0
SectionEnd

Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Dominoes.lnk"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
