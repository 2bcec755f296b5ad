// Package toolchain asks the go command where things are.
package toolchain

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Go runs the go command with extra environment variables, and returns its output.
func Go(env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", strings.Join(args, " "), err)
	}
	return strings.TrimSpace(string(out)), nil
}

// WasmExec returns the path of the script that Go's wasm programs need.
func WasmExec() (string, error) {
	root, err := Go(nil, "env", "GOROOT")
	return filepath.Join(root, "lib", "wasm", "wasm_exec.js"), err
}

// ModuleDir returns the folder of a module in go.mod, downloading it if need be.
func ModuleDir(module string) (string, error) {
	if _, err := Go(nil, "mod", "download", module); err != nil {
		return "", err
	}
	return Go(nil, "list", "-m", "-f", "{{.Dir}}", module)
}
