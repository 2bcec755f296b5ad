package pickle

import (
	"reflect"
	"strings"
	"testing"
)

func notSystem(function Global) bool { return function.Name != "system" }

func list(items ...any) *List { return &List{items} }

func TestValues(t *testing.T) {
	ordered := &Dict{Keys: []string{"b", "7"}, values: map[string]any{"b": true, "7": nil}}
	for program, want := range map[string]any{
		"K\xff":                             int64(255),
		"M\x00\x01":                         int64(256),
		"J\xfe\xff\xff\xff":                 int64(-2),
		"\x8a\x02\x00\x80":                  int64(-32768),
		"\x8a\x00":                          int64(0),
		"G\x3f\xf8\x00\x00\x00\x00\x00\x00": 1.5,
		"X\x03\x00\x00\x00川":                "川",
		"C\x02ab":                           []byte("ab"),
		"](\x89NeU\x01aa":                   list(false, nil, "a"),
		"K\x01q\x05h\x05\x86":               list(int64(1), int64(1)),
		"}(U\x01b\x89K\x07NG12345678NuU\x01b\x88s":                   ordered,
		"ccollections\nOrderedDict\n(U\x01b\x88\x86K\x07N\x86t\x85R": ordered,
		"\x8c\x01m\x8c\x01C\x93\x94)\x81K\x02b":                      &Object{Maker: Global{"m", "C"}, Args: &List{}, State: int64(2)},
		"U\x01kQ":                                                    Persistent{"k"},
	} {
		got, rest, err := Read([]byte("\x80\x02"+program+".more"), notSystem)
		if err != nil || string(rest) != "more" || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gave %#v and %v, want %#v", program, got, err, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	pairs := "](" + strings.Repeat("N\x85", 2000) + "eq\x01ccollections\nOrderedDict\nq\x02"
	for program, want := range map[string]string{
		"cposix\nsystem\nU\x02ls\x85R.":         `run "posix.system"`,
		"cm\nf\n)R)R.":                          "damaged", // calls the result of a call
		"(S'ls'\niposix\nsystem\n.":             "damaged",
		"\x8e\xff\xff\xff\xff\xff\xff\xff\xff.": "damaged",
		"h\x01.":                                "damaged",
		"N(00t.":                                "damaged",
		"}(Nu.":                                 "damaged",
		".":                                     "damaged",
		"N":                                     "damaged",
		strings.Repeat("]", maxSteps) + ".":     "more than 1000000 instructions",
		pairs + strings.Repeat("h\x02h\x01\x85R", 600): "more than 1000000 instructions",
	} {
		if _, _, err := Read([]byte(program), notSystem); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gave %v, want %q", program, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte("\x80\x04\x8c\x01m\x8c\x01C\x93\x94)\x81}(U\x01a](K\x01\x8a\x01\xffeub."))
	f.Add([]byte("\x80\x02ccollections\nOrderedDict\nq\x00)RU\x01kh\x00Qs."))
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, rest, err := Read(data, notSystem); err == nil && data[len(data)-len(rest)-1] != opStop {
			t.Error("the pickle was read without coming to its STOP")
		}
	})
}
