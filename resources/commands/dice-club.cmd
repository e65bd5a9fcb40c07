@echo off
rem Runs the commands from a console. The program writes UTF-8, so the console is told to expect it.
setlocal
for /f "tokens=2 delims=:." %%p in ('chcp') do set "page=%%p"
chcp 65001 >nul
"%~dp0..\Dice Club.exe" %*
set "status=%errorlevel%"
chcp %page% >nul
exit /b %status%
