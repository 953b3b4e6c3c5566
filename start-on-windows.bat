@echo off
rem Double-click this to start zanzi.
setlocal
if not exist "%~dp0run.py" (
    echo Extract the whole zip file first, and then start this from the extracted folder.
    goto failed
)
rem Without Python, "python" is only a link to the Microsoft Store, so each name is tried before it is used.
set "python="
for %%p in (python py) do %%p -c "import sys" >nul 2>&1 && set "python=%%p"
if not defined python (
    echo zanzi needs Python. Install Python 3.13 from https://www.python.org/downloads/ and start zanzi again.
    goto failed
)
%python% "%~dp0run.py" %* && exit /b 0

:failed
pause
exit /b 1
