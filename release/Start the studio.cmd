@echo off
rem Explorer runs this from inside a zip too, without the files beside it.
if not exist "%~dp0dobble-maker.exe" (
  echo Unpack the whole folder first: right-click the zip file, and choose "Extract All".
  pause
  exit /b 1
)
"%~dp0dobble-maker.exe" studio || pause
