@echo off
rem Runs the bot on Windows, and starts it again after a crash. See docs\hosting.md.

:again
python "%~dp0..\start.py" run
if %errorlevel% equ 0 exit /b 0
rem A wrong setting or a bad database needs a person, not another try.
if %errorlevel% equ 78 exit /b 78

echo Schimmel starts again in 10 seconds. 1>&2
rem This is only a wait. The timeout command does not wait when its input is redirected.
ping -n 11 127.0.0.1 >nul
goto again
