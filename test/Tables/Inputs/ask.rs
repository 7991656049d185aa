// Answers the questions of compare.py from the crate, then prints its tables as JSON.

use gfxspec_tables::*;

trait Show {
    fn show(&self) -> String;
}

macro_rules! show_as {
    ($format:literal: $($kind:ty)*) => {$(
        impl Show for $kind {
            fn show(&self) -> String {
                format!($format, self)
            }
        }
    )*};
}
show_as!("{}": bool u8 u16 u32 u64);

macro_rules! show_fields {
    ($kind:ty: $($field:ident)*) => {
        impl Show for $kind {
            fn show(&self) -> String {
                let fields = [$(format!("{:?}:{}", stringify!($field), self.$field.show())),*];
                format!("{{{}}}", fields.join(","))
            }
        }
    };
}

impl Show for &str {
    fn show(&self) -> String {
        let units: String = self.encode_utf16().map(|u| format!("\\u{u:04x}")).collect();
        format!("\"{units}\"")
    }
}

impl<T: Show> Show for Option<T> {
    fn show(&self) -> String {
        self.as_ref().map_or("null".into(), T::show)
    }
}

impl<T: Show> Show for &[T] {
    fn show(&self) -> String {
        let items: Vec<_> = self.iter().map(T::show).collect();
        format!("[{}]", items.join(","))
    }
}

include!(env!("SHOW"));

fn answer(verb: &str, first: &str, second: &str) -> Option<&'static str> {
    let spell = |answer| if answer { "yes" } else { "no" };
    Some(match verb {
        "lookup" => lookup(first)?.name,
        "pci" => lookup_pci(u16::from_str_radix(first, 16).unwrap())?.name,
        "family" => lookup_target_family(first)?.name,
        "has" => spell(lookup(first)?.has_feature(second)?),
        _ => spell(runs_on(first, second)?),
    })
}

fn main() {
    let mut answers = String::new();
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let parts: Vec<_> = line.split('|').collect();
        answers += answer(parts[0], parts[1], parts[2]).unwrap_or("none");
        answers += "\n";
    }
    print!("{answers}");
    show_tables();
}
