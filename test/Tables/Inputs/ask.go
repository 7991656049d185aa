// Answers the questions of compare.py from the module, then prints its tables as
// JSON.
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"strconv"
	"strings"

	"gfxspec"
)

// plain replaces each Optional by its value or nil, and a nil slice by an empty one.
func plain(value reflect.Value) any {
	switch value.Kind() {
	case reflect.Slice:
		items := []any{}
		for i := 0; i < value.Len(); i++ {
			items = append(items, plain(value.Index(i)))
		}
		return items
	case reflect.Struct:
		if strings.HasPrefix(value.Type().Name(), "Optional[") {
			if result := value.MethodByName("Get").Call(nil); result[1].Bool() {
				return plain(result[0])
			}
			return nil
		}
		fields := map[string]any{}
		for i := 0; i < value.NumField(); i++ {
			fields[value.Type().Field(i).Name] = plain(value.Field(i))
		}
		return fields
	}
	return value.Interface()
}

func spell(answer, known bool) string {
	if !known {
		return "none"
	}
	return map[bool]string{true: "yes", false: "no"}[answer]
}

func name[Row any](row *Row) string {
	if row == nil {
		return "none"
	}
	return reflect.ValueOf(row).Elem().FieldByName("Name").String()
}

func answer(verb, first, second string) string {
	switch verb {
	case "lookup":
		return name(gfxspec.Lookup(first))
	case "pci":
		id, _ := strconv.ParseUint(first, 16, 16)
		return name(gfxspec.LookupPCI(uint16(id)))
	case "family":
		return name(gfxspec.LookupTargetFamily(first))
	case "has":
		return spell(gfxspec.Lookup(first).HasFeature(second))
	}
	return spell(gfxspec.RunsOn(first, second))
}

func main() {
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		parts := strings.Split(lines.Text(), "|")
		fmt.Fprintln(out, answer(parts[0], parts[1], parts[2]))
	}
	for key, rows := range tables {
		text, _ := json.Marshal(plain(reflect.ValueOf(rows)))
		fmt.Fprintf(out, "[%q,%s]\n", key, text)
	}
}
