package main

import (
	"errors"
	"fmt"
	"go/constant"
	"go/types"
	"maps"
	"reflect"
	"slices"
	"strings"
)

const header = `// Code generated from web/protocol by "go run ./tools/protocol" (make generate). DO NOT EDIT.
// That package says what each operation and field means.
`

// declarer gathers the TypeScript for the JSON that package encoding/json makes of some Go types.
type declarer struct {
	named map[string]*types.TypeName
	text  map[string]string // the declaration of each named type
	err   error
}

// declare returns a package's operations and events, its Failure, and all the types that they use.
func declare(protocol *types.Package) (string, error) {
	d := &declarer{named: map[string]*types.TypeName{}, text: map[string]string{}}
	operations, events := map[string]string{}, map[string]string{}
	scope := protocol.Scope()
	for _, name := range scope.Names() {
		c, isConstant := scope.Lookup(name).(*types.Const)
		t, isNamed := scope.Lookup(name).Type().(*types.Named)
		if !isConstant || !isNamed {
			continue
		}
		switch args := t.TypeArgs(); t.Obj().Name() {
		case "Op":
			d.add(operations, c, fmt.Sprintf("{ args: %s; value: %s }", d.typeOf(args.At(0)), d.typeOf(args.At(1))))
		case "Event":
			d.add(events, c, d.typeOf(args.At(0)))
		}
	}
	d.typeOf(scope.Lookup("Failure").Type())

	parts := []string{header, table("Operations", operations), table("Events", events)}
	for _, name := range slices.Sorted(maps.Keys(d.text)) {
		parts = append(parts, d.text[name])
	}
	return strings.Join(parts, "\n"), d.err
}

func (d *declarer) failf(format string, args ...any) {
	d.err = errors.Join(d.err, fmt.Errorf(format, args...))
}

// add enters a constant in a table, under the name that it has in messages.
func (d *declarer) add(table map[string]string, c *types.Const, entry string) {
	name := constant.StringVal(c.Val())
	if table[name] != "" {
		d.failf("%s is not the only constant with the name %q", c.Name(), name)
	}
	table[name] = entry
}

func table(name string, entries map[string]string) string {
	var lines []string
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		lines = append(lines, key+": "+entries[key])
	}
	return declareInterface(name, lines)
}

func declareInterface(name string, fields []string) string {
	return fmt.Sprintf("export interface %s {\n  %s;\n}\n", name, strings.Join(fields, ";\n  "))
}

// typeOf returns the TypeScript for a type. It takes slices and maps not to be nil.
func (d *declarer) typeOf(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return d.name(t)
	case *types.Basic:
		switch {
		case t.Info()&types.IsBoolean != 0:
			return "boolean"
		case t.Info()&types.IsString != 0:
			return "string"
		}
		return "number"
	case *types.Pointer:
		if s, ok := t.Elem().(*types.Struct); ok && s.NumFields() == 0 {
			return "null"
		}
		return d.typeOf(t.Elem()) + " | null"
	case *types.Slice:
		if types.Identical(t.Elem(), types.Typ[types.Byte]) {
			return "string" // in base64
		}
		return list(d.typeOf(t.Elem()))
	case *types.Array:
		if t.Len() <= 4 {
			return "[" + strings.Join(slices.Repeat([]string{d.typeOf(t.Elem())}, int(t.Len())), ", ") + "]"
		}
		return list(d.typeOf(t.Elem()))
	case *types.Map:
		return "Record<string, " + d.typeOf(t.Elem()) + ">"
	case *types.Struct:
		return "{ " + strings.Join(d.fields(t), "; ") + " }"
	case *types.Interface:
		return "unknown"
	}
	d.failf("%s cannot be written as JSON", t)
	return "never"
}

func list(element string) string {
	if strings.Contains(element, " | ") {
		return "(" + element + ")[]"
	}
	return element + "[]"
}

// name declares a named type, once, and returns what TypeScript calls it.
func (d *declarer) name(t *types.Named) string {
	object := t.Obj()
	name := object.Name()
	switch {
	case name == "Names": // of classes, which is a list in JSON
		return "string[]"
	case name == "Blobs":
		return "Map<string, Blob>"
	case strings.HasPrefix(object.Pkg().Path(), "encoding/json"): // raw JSON
		return "unknown"
	case name == "Record": // which TypeScript has taken
		name = "StoredRecord"
	case object.Pkg().Path() != protocolPath && name == "Score":
		name = "BaselineScore"
	}
	if other := d.named[name]; other != nil {
		if other != object {
			d.failf("%s and %s would both be called %s", other.Type(), t, name)
		}
		return name
	}
	d.named[name] = object
	if s, ok := t.Underlying().(*types.Struct); ok {
		d.text[name] = declareInterface(name, d.fields(s))
	} else {
		d.text[name] = fmt.Sprintf("export type %s = %s;\n", name, d.valuesOf(t))
	}
	return name
}

// valuesOf lists the string constants of a type, or else describes what underlies it.
func (d *declarer) valuesOf(t *types.Named) string {
	var values []string
	scope := t.Obj().Pkg().Scope()
	for _, name := range scope.Names() {
		if c, ok := scope.Lookup(name).(*types.Const); ok && c.Type() == t && c.Val().Kind() == constant.String {
			values = append(values, c.Val().ExactString())
		}
	}
	if len(values) == 0 {
		return d.typeOf(t.Underlying())
	}
	return strings.Join(values, " | ")
}

// fields follows the json tags of a struct. A script tag names another type that scripts may give a field.
func (d *declarer) fields(s *types.Struct) (fields []string) {
	for i := range s.NumFields() {
		field, tag := s.Field(i), reflect.StructTag(s.Tag(i))
		name, options, _ := strings.Cut(tag.Get("json"), ",")
		if inner, ok := field.Type().Underlying().(*types.Struct); ok && field.Embedded() && name == "" {
			fields = append(fields, d.fields(inner)...)
			continue
		}
		if !field.Exported() || name == "-" {
			continue
		}
		if name == "" {
			name = field.Name()
		}
		kind := d.typeOf(field.Type())
		if strings.Contains(options, "omit") {
			name, kind = name+"?", strings.TrimSuffix(kind, " | null")
		}
		if other := tag.Get("script"); other != "" {
			kind += " | " + other
		}
		fields = append(fields, name+": "+kind)
	}
	return fields
}
