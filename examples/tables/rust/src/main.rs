//! Describes a GPU from the crate alone: `cargo run gfx942`.

use gfxspec_tables::{feature, lookup, runs_on};
use std::process::ExitCode;

// Look-ups also work at compile time.
const _: () = assert!(lookup("gfx9-4-generic").is_some());

fn spell(answer: Option<bool>) -> &'static str {
    match answer {
        Some(true) => "yes",
        Some(false) => "no",
        None => "not established",
    }
}

fn main() -> ExitCode {
    let target = std::env::args().nth(1).unwrap_or_else(|| "gfx942".into());
    let gpu = match lookup(&target) {
        Some(gpu) => gpu,
        None => {
            eprintln!("unknown target '{target}'");
            return ExitCode::from(2);
        }
    };

    println!("{}", gpu.name);
    match gpu.lds_alloc_granule {
        Some(bytes) => println!("LDS granule: {bytes} bytes"),
        None => println!("LDS granule: not established"),
    }
    println!("MFMA: {}", spell(gpu.has_feature(feature::MAI_INSTS)));
    let runs = runs_on("gfx9-4-generic", &target);
    println!("Runs gfx9-4-generic code: {}", spell(runs));
    ExitCode::SUCCESS
}
