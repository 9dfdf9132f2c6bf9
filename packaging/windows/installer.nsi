; Installs for one user, so that it needs no administrator. "pack" runs this in the folder that holds "Bingo Desk".
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh
!include WinVer.nsh

!define MATCH_TYPE "BingoDesk.Match"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\BingoDesk"

Name "Bingo Desk"
BrandingText "Bingo Desk ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Bingo Desk"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\bingodesk.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The first is for a system in none of them.
!macro Speak language match tooOld running
    !insertmacro MUI_LANGUAGE "${language}"
    LangString MatchName ${LANG_${language}} "${match}"
    LangString TooOld ${LANG_${language}} "${tooOld}"
    LangString Running ${LANG_${language}} "${running}"
!macroend
!insertmacro Speak English "Bingo Desk file" "Bingo Desk needs 64-bit Windows 10 or later." "Bingo Desk is open. Close it, and try again."
!insertmacro Speak French "Fichier Bingo Desk" "Bingo Desk demande Windows 10 ou plus récent, en 64 bits." "Bingo Desk est ouvert. Fermez-le, puis réessayez."
!insertmacro Speak German "Bingo-Desk-Datei" "Bingo Desk braucht Windows 10 oder neuer mit 64 Bit." "Bingo Desk ist geöffnet. Schließen Sie es, und versuchen Sie es erneut."
!insertmacro Speak PortugueseBR "Arquivo do Bingo Desk" "O Bingo Desk precisa do Windows 10 ou mais novo, de 64 bits." "O Bingo Desk está aberto. Feche-o e tente de novo."
!insertmacro Speak SpanishInternational "Archivo de Bingo Desk" "Bingo Desk necesita Windows 10 o posterior, de 64 bits." "Bingo Desk está abierto. Ciérrelo y vuelva a intentarlo."

; A program that is running cannot be written, and must not lose its libraries in the middle of a game.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\bingodesk.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\bingodesk.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

!macro TellExplorerOfFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro WaitUntilClosed
    SetOutPath "$INSTDIR"
    File /r "Bingo Desk/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    ; The shortcut starts there, so that is where the first match is offered to be saved.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Bingo Desk.lnk" "$INSTDIR\bingodesk.exe"

    WriteRegStr HKCU "Software\Classes\.bingo" "" "${MATCH_TYPE}"
    WriteRegStr HKCU "Software\Classes\${MATCH_TYPE}" "" "$(MatchName)"
    WriteRegStr HKCU "Software\Classes\${MATCH_TYPE}\DefaultIcon" "" "$INSTDIR\bingodesk.exe,0"
    WriteRegStr HKCU "Software\Classes\${MATCH_TYPE}\shell\open\command" "" '"$INSTDIR\bingodesk.exe" "%1"'
    !insertmacro TellExplorerOfFileTypes

    WriteRegStr HKCU "${LISTING}" DisplayName "Bingo Desk"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\bingodesk.exe"
    WriteRegStr HKCU "${LISTING}" Publisher "The Bingo Desk contributors"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

; Matches, drafts, backups, patterns and settings all stay.
Section Uninstall
    !insertmacro WaitUntilClosed
    !include removals.nsh
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Bingo Desk.lnk"

    ReadRegStr $0 HKCU "Software\Classes\.bingo" ""
    ${If} $0 == "${MATCH_TYPE}"
        DeleteRegKey HKCU "Software\Classes\.bingo"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\${MATCH_TYPE}"
    DeleteRegKey HKCU "${LISTING}"
    !insertmacro TellExplorerOfFileTypes
SectionEnd
