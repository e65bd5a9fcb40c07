; electron-builder adds these to the Windows installer. They put dice-club.cmd on the user's PATH.
!include LogicLib.nsh
!include WinMessages.nsh
!include WordFunc.nsh

; A PATH that cannot be read whole, or would not fit once changed, is left as it is.
!macro setCommandsOnPath ENDING
  ClearErrors
  ReadRegStr $0 HKCU Environment Path
  ${IfNot} ${Errors}
    StrLen $1 "$0;$INSTDIR\bin;"
    IntOp $1 $1 + 1
    ${If} $1 < ${NSIS_MAX_STRLEN}
      ${WordReplace} "$0;" ";$INSTDIR\bin;" ";" "+" $0
      StrCpy $0 $0 -1
      WriteRegExpandStr HKCU Environment Path "$0${ENDING}"
      SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
    ${EndIf}
  ${EndIf}
!macroend

!macro customInstall
  !insertmacro setCommandsOnPath ";$INSTDIR\bin"
!macroend

!macro customUnInstall
  !insertmacro setCommandsOnPath ""
!macroend
