package pickle

import "strconv"

// List is a list, a tuple or a set.
type List struct{ Items []any }

// At returns an item, or nil if the list has no such index or is nil.
func (l *List) At(index int) any {
	if l == nil || index >= len(l.Items) {
		return nil
	}
	return l.Items[index]
}

// Dict is a dict or an OrderedDict. A key that is a whole number becomes text.
// An entry is left out if its key is anything but those two, or is too long to be a name.
type Dict struct {
	Keys   []string // in the order that they were set
	values map[string]any
}

// Get returns a key's value, or nil if the dict has no such key or is nil.
func (d *Dict) Get(key string) any {
	if d == nil {
		return nil
	}
	return d.values[key]
}

func (d *Dict) set(key, value any) {
	if number, ok := key.(int64); ok {
		key = strconv.FormatInt(number, 10)
	}
	name, ok := key.(string)
	if !ok || len(name) > maxName {
		return
	}
	if d.values == nil {
		d.values = map[string]any{}
	}
	if _, present := d.values[name]; !present {
		d.Keys = append(d.Keys, name)
	}
	d.values[name] = value
}

// Global is the name of a class or function. It is never looked up.
type Global struct{ Module, Name string }

func (g Global) String() string { return g.Module + "." + g.Name }

// Object records what Python would have made by calling a class or function.
type Object struct {
	Maker any // a Global, or a Persistent that stands for one
	Args  *List
	State any  // usually a *Dict of its attributes
	Items Dict // its entries, if its class is a kind of dict
}

// Persistent stands for something that is stored outside the pickle.
type Persistent struct{ ID any }

// Contents returns the values that a list, a dict or an object holds directly.
func Contents(value any) (contents []any) {
	switch value := value.(type) {
	case *List:
		return value.Items
	case *Dict:
		for _, key := range value.Keys {
			contents = append(contents, value.Get(key))
		}
	case *Object:
		return []any{value.Args, value.State, &value.Items}
	}
	return contents
}
