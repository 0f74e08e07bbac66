; Parlor's installer and uninstaller, for the current user.
; The `setup` target runs this in its build folder, and defines VERSION, PUBLISHER, COPYRIGHT and OUTPUT.

Target amd64-unicode
SetCompressor /SOLID lzma
; Wide enough to see that both programs hold the same word lists.
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true

; The entry in Apps & Features, which also remembers the choices for the next version.
!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Parlor"
!define START_MENU "$SMPROGRAMS\Parlor"
!define SETTINGS "$APPDATA\Parlor"
!define EXIT_RUNNING 3
!define EXIT_CANNOT_WRITE 4

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh
!include WinCore.nsh
!include Win\WinError.nsh
!include WordFunc.nsh
!include files.nsh
!include user_path.nsh

Name "Parlor"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Parlor"
InstallDirRegKey HKCU "${APP_KEY}" "InstallLocation"
BrandingText "Parlor ${VERSION}"
AllowSkipFiles off
SpaceTexts none ; the uninstaller would say that it needs 0.0 KB

VIProductVersion "${VERSION}.0"
VIAddVersionKey "CompanyName" "${PUBLISHER}"
VIAddVersionKey "FileDescription" "Parlor Setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "${COPYRIGHT}"
VIAddVersionKey "ProductName" "Parlor"
VIAddVersionKey "ProductVersion" "${VERSION}"

; ---- Pages ----

!define MUI_ICON parlor.ico
!define MUI_UNICON parlor.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP welcome.bmp
!define MUI_COMPONENTSPAGE_NODESC

!define MUI_WELCOMEPAGE_TEXT "$(text_welcome)$\n$\n$_CLICK"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_LICENSE files/LICENSE.txt
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE CheckFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "$INSTDIR\parlor.exe"
!define MUI_FINISHPAGE_RUN_TEXT "$(text_run)"
!insertmacro MUI_PAGE_FINISH

!define MUI_PAGE_HEADER_TEXT "$(text_uninstall)"
!define MUI_PAGE_HEADER_SUBTEXT "$(text_choose)"
!define MUI_COMPONENTSPAGE_TEXT_TOP "$(text_kept)"
!define MUI_COMPONENTSPAGE_TEXT_COMPLIST "$(text_remove)"
!insertmacro MUI_UNPAGE_COMPONENTS
!insertmacro MUI_UNPAGE_INSTFILES

; Made by write_texts.py. NSIS chooses the language that Windows is in.
!include texts.nsh

; ---- Shared by the installer and the uninstaller ----

; Windows refuses to open a running program for writing. Uses $R1.
!macro WaitUntilClosed PROGRAM
    ${Do}
        StrCpy $R1 "${PROGRAM}"
        System::Call 'kernel32::CreateFileW(w R1, i ${GENERIC_WRITE}, i 7, p 0, i 3, i 0, p 0) p .R1 ?e'
        System::Call 'kernel32::CloseHandle(p R1)'
        ${If} $R1 P<> -1
            Pop $R1
            ${Break}
        ${EndIf}
        Pop $R1
        ${If} $R1 <> ${ERROR_SHARING_VIOLATION}
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(text_running)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel ${EXIT_RUNNING}
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro WaitForPrograms FOLDER
    !insertmacro WaitUntilClosed "${FOLDER}\parlor.exe"
    !insertmacro WaitUntilClosed "${FOLDER}\parlor-cli.exe"
!macroend

!macro SelectOnSwitch SWITCH SECTION
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 "${SWITCH}" $1
    ${IfNot} ${Errors}
        !insertmacro SelectSection ${SECTION}
    ${EndIf}
!macroend

; ---- Installing ----

; Keeps the folder page open, or ends a silent run, if nothing can be written there.
Function CheckFolder
    ClearErrors
    ; A relative path would depend on where setup was started.
    ${GetRoot} "$INSTDIR" $0
    ${If} $0 == ""
        SetErrors
    ${Else}
        CreateDirectory "$INSTDIR"
        GetTempFileName $0 "$INSTDIR"
    ${EndIf}
    ${If} ${Errors}
        MessageBox MB_ICONEXCLAMATION "$(text_cannot_write)" /SD IDOK
        ${IfThen} ${Silent} ${|} SetErrorLevel ${EXIT_CANNOT_WRITE} ${|}
        Abort
    ${EndIf}
    Delete $0
    RMDir "$INSTDIR"
FunctionEnd

; Only the older copy's own uninstaller knows which files it brought. It keeps the scores.
Function RemoveOlderCopy
    ReadRegStr $R0 HKCU "${APP_KEY}" "InstallLocation"
    ${If} $R0 != ""
    ${AndIf} ${FileExists} "$R0\uninstall.exe"
        !insertmacro WaitForPrograms $R0
        DetailPrint "$(text_removing_older)"
        ; With _?= it runs in place, so that we can wait for it, but it cannot delete itself.
        ExecWait '"$R0\uninstall.exe" /S _?=$R0'
        Delete "$R0\uninstall.exe"
        RMDir $R0
    ${EndIf}
FunctionEnd

Section "$(text_programs)"
    SectionIn RO
    Call CheckFolder
    !insertmacro WaitForPrograms $INSTDIR
    Call RemoveOlderCopy

    SetOutPath "$INSTDIR"
    File /r files/*
    WriteUninstaller "$INSTDIR\uninstall.exe"

    WriteRegStr HKCU "${APP_KEY}" "DisplayName" "Parlor"
    WriteRegStr HKCU "${APP_KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${APP_KEY}" "DisplayIcon" "$INSTDIR\parlor.exe,0"
    WriteRegStr HKCU "${APP_KEY}" "Publisher" "${PUBLISHER}"
    WriteRegStr HKCU "${APP_KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${APP_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${APP_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${APP_KEY}" "NoModify" 1
    WriteRegDWORD HKCU "${APP_KEY}" "NoRepair" 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${APP_KEY}" "EstimatedSize" $0

    CreateDirectory "${START_MENU}"
    CreateShortcut "${START_MENU}\Parlor.lnk" "$INSTDIR\parlor.exe"
    CreateShortcut "${START_MENU}\$(text_game).lnk" "$INSTDIR\parlor.exe" "game" "$INSTDIR\parlor.exe" 1
    CreateShortcut "${START_MENU}\$(text_pig_latin).lnk" "$INSTDIR\parlor.exe" "translate" "$INSTDIR\parlor.exe" 2
    CreateShortcut "${START_MENU}\$(text_password).lnk" "$INSTDIR\parlor.exe" "password" "$INSTDIR\parlor.exe" 3
    CreateShortcut "${START_MENU}\$(text_audit).lnk" "$INSTDIR\parlor.exe" "audit" "$INSTDIR\parlor.exe" 4
SectionEnd

Section /o "$(text_desktop)" DESKTOP_SECTION
    CreateShortcut "$DESKTOP\Parlor.lnk" "$INSTDIR\parlor.exe"
    WriteRegDWORD HKCU "${APP_KEY}" "DesktopShortcut" 1
SectionEnd

Section /o "$(text_path)" PATH_SECTION
    !insertmacro AddToUserPath
SectionEnd

!macro SelectAsBefore VALUE SECTION
    ReadRegDWORD $0 HKCU "${APP_KEY}" "${VALUE}"
    ${If} $0 = 1
        !insertmacro SelectSection ${SECTION}
    ${EndIf}
!macroend

; NSIS drops a /D= that it cannot use, and would install somewhere else without a word.
Function ObeyFolderSwitch
    System::Call 'kernel32::GetCommandLineW() w .r0'
    ClearErrors
    ${WordFind} $0 " /D=" "E+1}" $1
    ${IfNot} ${Errors}
        StrCpy $INSTDIR $1
    ${EndIf}
FunctionEnd

Function .onInit
    Call ObeyFolderSwitch
    !insertmacro SelectAsBefore "DesktopShortcut" ${DESKTOP_SECTION}
    !insertmacro SelectAsBefore "AddedToPath" ${PATH_SECTION}
    !insertmacro SelectOnSwitch "/DESKTOP" ${DESKTOP_SECTION}
    !insertmacro SelectOnSwitch "/ADDTOPATH" ${PATH_SECTION}
FunctionEnd

; ---- Uninstalling ----
; RMDir without /r removes only an empty folder, so the user's own files stay.

Section "un.$(text_programs)"
    SectionIn RO
    !insertmacro WaitForPrograms $INSTDIR

    ReadRegDWORD $0 HKCU "${APP_KEY}" "AddedToPath"
    ${If} $0 = 1
        !insertmacro RemoveFromUserPath
    ${EndIf}
    ReadRegDWORD $0 HKCU "${APP_KEY}" "DesktopShortcut"
    ${If} $0 = 1
        Delete "$DESKTOP\Parlor.lnk"
    ${EndIf}
    Delete "${START_MENU}\Parlor.lnk"
    !insertmacro DeleteToolShortcuts
    RMDir "${START_MENU}"

    !insertmacro DeleteInstalledFiles
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${APP_KEY}"
SectionEnd

Section /o "un.$(text_scores)" SCORES_SECTION
    Delete "${SETTINGS}\parlor.ini"
    Delete "${SETTINGS}\parlor.ini.damaged-*"
    Delete "${SETTINGS}\*.lock"
    RMDir "${SETTINGS}"
SectionEnd

Function un.onInit
    !insertmacro SelectOnSwitch "/REMOVESCORES" ${SCORES_SECTION}
FunctionEnd
