; Adds $INSTDIR to the user's PATH, and takes it out again.
;
; NSIS cuts strings at 1,024 characters, and many a PATH is longer. So the value stays in a buffer
; of our own, as ";first;second;", in which every entry can be found as ";entry;".

!define PATH_BUFFER_BYTES 70000 ; Windows allows 32,767 characters; the rest is room for $INSTDIR
!define PATH_MAX_BYTES 65536

; Leaves the buffer in $0, the open key in $1, the value's type in $2, and in $3 the address of
; ";$INSTDIR;" or 0. $4 is 0 unless there is a PATH that could not be read.
!macro OpenUserPath
    System::Alloc ${PATH_BUFFER_BYTES}
    Pop $0
    System::Call 'kernel32::lstrcpyW(p r0, w ";")'
    System::Call 'advapi32::RegCreateKeyW(p ${HKEY_CURRENT_USER}, w "Environment", *p .r1)'
    IntPtrOp $3 $0 + 2
    System::Call 'advapi32::RegQueryValueExW(p r1, w "Path", p 0, *i .r2, p r3, \
                                             *i ${PATH_MAX_BYTES}) i .r4'
    ${If} $4 = ${ERROR_FILE_NOT_FOUND}
        StrCpy $2 ${REG_EXPAND_SZ}
        StrCpy $4 0
    ${EndIf}
    System::Call 'kernel32::lstrlenW(p r0) i .r3'
    ${If} $3 > 1
        System::Call 'kernel32::lstrcatW(p r0, w ";")'
    ${EndIf}
    StrCpy $5 ";$INSTDIR;"
    System::Call 'shlwapi::StrStrIW(p r0, w r5) p .r3'
!macroend

; Stores the buffer without its outer semicolons, and tells Explorer.
!macro SaveUserPath
    System::Call 'kernel32::lstrlenW(p r0) i .r4'
    ${If} $4 > 1
        IntOp $4 $4 - 1
        IntOp $4 $4 * 2
        IntPtrOp $3 $0 + $4
        System::Call '*$3(&i2 0)'
        IntPtrOp $3 $0 + 2
        System::Call 'advapi32::RegSetValueExW(p r1, w "Path", i 0, i r2, p r3, i r4)'
    ${Else}
        DeleteRegValue HKCU "Environment" "Path"
    ${EndIf}
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
!macroend

!macro CloseUserPath
    System::Call 'advapi32::RegCloseKey(p r1)'
    System::Free $0
!macroend

; An entry that the user made stays theirs, so this records whether the entry is ours.
!macro AddToUserPath
    !insertmacro OpenUserPath
    ${If} $4 <> 0
        MessageBox MB_ICONEXCLAMATION "$(text_path_unread)" /SD IDOK
    ${ElseIf} $3 P= 0
        StrCpy $5 "$INSTDIR;"
        System::Call 'kernel32::lstrcatW(p r0, w r5)'
        !insertmacro SaveUserPath
        WriteRegDWORD HKCU "${APP_KEY}" "AddedToPath" 1
    ${EndIf}
    !insertmacro CloseUserPath
!macroend

!macro RemoveFromUserPath
    !insertmacro OpenUserPath
    ${If} $4 = 0
    ${AndIf} $3 P<> 0
        StrLen $4 ";$INSTDIR"
        IntOp $4 $4 * 2
        IntPtrOp $4 $3 + $4
        System::Call 'kernel32::lstrlenW(p r4) i .r5'
        IntOp $5 $5 + 1
        IntOp $5 $5 * 2
        System::Call 'kernel32::RtlMoveMemory(p r3, p r4, p r5)'
        !insertmacro SaveUserPath
    ${EndIf}
    !insertmacro CloseUserPath
!macroend
