; The installer. It installs for one user, so it needs no administrator. scripts/ports/windows.sh
; defines VERSION, FILES (the folder to install), REMOVALS, ICON and OUTPUT.
Target amd64-unicode
SetCompressor zlib ; most of the files are compressed already
ManifestDPIAware true
RequestExecutionLevel user

!include LogicLib.nsh
!include MUI2.nsh

!define TITLE "Wizards vs Ghosts"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\sdl2TBS"

Name "${TITLE}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\sdl2TBS"
InstallDirRegKey HKCU "${KEY}" InstallLocation
BrandingText "sdl2TBS ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\sdl2TBS.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE SimpChinese
LangString IsRunning ${LANG_ENGLISH} "${TITLE} is running. Close it, and try again."
LangString IsRunning ${LANG_GERMAN} "${TITLE} läuft noch. Beende es und versuche es erneut."
LangString IsRunning ${LANG_RUSSIAN} "Игра ${TITLE} запущена. Закрой её и попробуй снова."
LangString IsRunning ${LANG_SIMPCHINESE} "${TITLE} 正在运行。请关闭后重试。"

; A running program cannot be opened for writing.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "$INSTDIR\sdl2TBS.exe"
    ClearErrors
    FileOpen $0 "$INSTDIR\sdl2TBS.exe" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(IsRunning) /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}
!macroend

Section
  !insertmacro WaitUntilClosed
  ; The game loads every data file that it finds, so none may be left from an older version.
  ${If} ${FileExists} "$INSTDIR\uninstall-sdl2TBS.exe"
    ExecWait '"$INSTDIR\uninstall-sdl2TBS.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall-sdl2TBS.exe"
  CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "$INSTDIR\sdl2TBS.exe"

  WriteRegStr HKCU "${KEY}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\sdl2TBS.exe"
  WriteRegStr HKCU "${KEY}" Publisher "The sdl2TBS developers"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall-sdl2TBS.exe"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall-sdl2TBS.exe" /S'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${KEY}" EstimatedSize $0
SectionEnd

; Deletes each installed file by name, and each folder only if it is then empty. Saves are in
; %APPDATA%\sdl2TBS, which is not touched.
Section Uninstall
  !insertmacro WaitUntilClosed
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall-sdl2TBS.exe"
  RMDir "$INSTDIR"
  ; The shortcut and the key belong to whichever copy was installed last.
  ReadRegStr $0 HKCU "${KEY}" InstallLocation
  ${If} $0 == $INSTDIR
    Delete "$SMPROGRAMS\${TITLE}.lnk"
    DeleteRegKey HKCU "${KEY}"
  ${EndIf}
SectionEnd
