@echo off
rem Double-click this on Windows. It does what "py -3 scripts/play" does.
cd /d "%~dp0"
if not exist scripts\play (
  echo Unpack the whole ZIP file first. / Najpierw rozpakuj caly plik ZIP.
  goto failed
)
set "python=py -3"
%python% -c "" >nul 2>&1 || set "python=python"
%python% -c "" >nul 2>&1 || (
  echo Install Python first / Najpierw zainstaluj Pythona: https://www.python.org/downloads/
  goto failed
)
%python% scripts\play %* || goto failed
exit /b 0

:failed
rem Keeps the window open, so that the reason can be read.
pause
exit /b 1
