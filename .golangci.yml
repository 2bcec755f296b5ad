version: "2"
linters:
  default: standard
  enable: [errorlint, misspell, unconvert, usestdlibvars, wastedassign]
  exclusions:
    presets: [std-error-handling] # printing, and closing a file that was only read
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
