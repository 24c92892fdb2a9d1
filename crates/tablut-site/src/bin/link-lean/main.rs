//! The linker of the optimised web build: `rust-lld`, less what the game never uses and no Cargo
//! feature leaves out.

mod linked;
mod object;

use std::{env, error::Error, fs, process::Command};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    for path in arguments.iter().filter(|argument| argument.ends_with(".o")) {
        rewrite(path, object::slim)?;
    }
    if !Command::new("rust-lld").args(&arguments).status()?.success() {
        return Err("rust-lld failed".into());
    }
    let output = arguments.iter().skip_while(|argument| *argument != "-o").nth(1);
    rewrite(output.ok_or("no output is named")?, linked::slim)
}

fn rewrite(path: &str, change: fn(&[u8]) -> Result<Vec<u8>>) -> Result<()> {
    let changed = change(&fs::read(path)?).map_err(|error| format!("{path}: {error}"))?;
    Ok(fs::write(path, changed)?)
}
