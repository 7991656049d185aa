// The classes in which a kind of record declares its columns. gfxspec-tblgen
// turns each Table into C++, JSON, a JSON schema, a section of the manual, and a
// part of each file in tables/.

#ifndef GFXSPEC_COLUMNS_TD
#define GFXSPEC_COLUMNS_TD

//===----------------------------------------------------------------------===//
// The types of columns
//===----------------------------------------------------------------------===//

class ColumnType;

class BoolType : ColumnType;
def Bool : BoolType;

class StringType : ColumnType;
def String : StringType;

// A value outside the range is an error. C++ holds it in a uint8_t, unsigned or
// uint64_t, whichever is the first to fit.
class IntegerIn<int min, int max> : ColumnType {
  int Min = min;
  int Max = max;
  bit IsHex = false; // How the manual shows it.
}
def Byte : IntegerIn<0, 0xff>;
def Unsigned : IntegerIn<0, 0xffffffff>;
def Positive : IntegerIn<1, 0x7fffffff>;

// One of some words. C++ gets `enum class <name>` with these enumerators, and
// every other place spells them in lower case.
class OneOf<string name, list<string> enumerators> : ColumnType {
  string Name = name;
  list<string> Enumerators = enumerators;
  string NoneEnumerator = ""; // If given, it comes first, and only in C++.
}

// A row of the EnumTable with this name: an enumerator in C++, and the row's
// name elsewhere. The field holds the row's record, or its name.
class RowOf<string table> : ColumnType { string TableName = table; }

// Some rows of that table. C++ holds them as an EnumSet.
class SetOf<string table> : ColumnType { string TableName = table; }

class ListOf<ColumnType element> : ColumnType { ColumnType Element = element; }

// A list of strings that C++ holds as one string.
class JoinedBy<string separator> : ListOf<String> {
  string Separator = separator;
}

// A list of rows of two columns, which JSON shows as an object from the first
// to the second. A row whose second column is not established is left out.
class MapOf<ColumnType entry> : ListOf<entry>;

// A value that may be not established: null in JSON, an empty std::optional in
// C++. That is so if the record lacks the field, or leaves it `?`. A template
// argument cannot default to `?`, so -1 means the same for an integer.
class Maybe<ColumnType value> : ColumnType { ColumnType Value = value; }

// A string, or a row, that there may be none of: null in JSON, and in C++ an
// empty string or the table's NoneEnumerator.
class OrNone<ColumnType value> : Maybe<value>;

//===----------------------------------------------------------------------===//
// Rows and tables
//===----------------------------------------------------------------------===//

// `fieldName` is the record's field, and "NAME" stands for the name of the def. A
// few fields are written in no record: utils/TableGen/Compute has them.
// Keep the description short, because `gfxspec info` uses it as a label.
// `doc` says more, where the label would be too little for a doc comment in the
// source files in tables/. `copied=false` keeps the column out of those files.
class Column<string key, string fieldName, ColumnType type, string description,
             string unit = "", string member = fieldName, bit copied = true,
             string doc = description> {
  string Key = key;
  string Field = fieldName;
  ColumnType Type = type;
  string Description = description;
  string Doc = doc;
  string Unit = unit;
  string Member = member; // Its name in the C++ struct.

  bit InCpp = true;
  bit InJSON = true;
  bit InManual = true;
  bit IsCopied = copied;
  // Keeps a large column out of the struct, so that only those who include this
  // header compile it. There it is detail::<Member>, indexed like the table.
  string OwnHeader = "";
}

// A column that is too long for the manual's tables.
class LongColumn<string key, string fieldName, ColumnType type,
                 string description, bit copied = true,
                 string doc = description>
    : Column<key, fieldName, type, description, copied=copied, doc=doc> {
  let InManual = false;
}

// A column that only the C++ library has, to make a look-up quick.
class CppColumn<string fieldName, ColumnType type, string description>
    : Column<!tolower(fieldName), fieldName, type, description> {
  let InJSON = false;
}

// The columns of one kind of record, and the name of its C++ struct. A column
// of this type holds a whole record of that kind.
class RowType<string name, list<Column> columns> : ColumnType {
  string Name = name;
  list<Column> Columns = columns;
  // Declarations to add to the struct. A header in include/ defines them.
  code ExtraMembers = "";
  // Whether .td files and JSON give a row as a list, in the order of columns.
  bit IsTuple = false;
  // Adds a column for each Property, which holds the record's value of it.
  bit HasPropertyColumns = false;
}

// A row for each def of `recordClass`, in the order of their definition. The
// first column is the row's name. C++ reads the rows with get<name>(), from
// <gfxspec/Generated/<Header>.h>.
class Table<string name, string key, string recordClass, RowType row,
            string description> {
  string Name = name;
  string Key = key; // In JSON. With none, the table is for C++ alone.
  string RecordClass = recordClass;
  string ExceptClass = "";
  RowType Row = row;
  string Description = description;
  string SortBy = ""; // The key of an integer column that orders the rows.
  string Header = name;
}

// Makes a Table one that other columns can refer to. C++ gets an enumerator for
// each row, made of the prefix and the row's name, with getName and getInfo.
class EnumTable<string enum, string prefix, string count> {
  string Enum = enum;
  string Prefix = prefix;
  string CountName = count; // The constant that holds the number of rows.
  // An enumerator for "none", which comes first, and what getName calls it.
  string NoneEnumerator = "";
  string NoneName = "";
}

// Keeps a Table out of the source files in tables/, which other projects copy.
// It is for a table that would bloat them. gfxspec.json still has it.
class NotCopied;

// Makes C++ get a constant for each row of a Table, in place of an array. These
// are the keys of the columns that it is made from.
class ConstantTable {
  string ValueKey = "value";
  string NamespaceKey = "namespace";
}

#endif // GFXSPEC_COLUMNS_TD
