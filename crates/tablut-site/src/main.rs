//! The last step of the web build. `docs/architecture.md` describes what it writes.

mod compress;
mod site;

use std::{
    error::Error,
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Parser;

use site::Files;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// Fills in the page of a web build, and names its files by their content
#[derive(Parser)]
struct Arguments {
    /// The files under their plain names
    parts: PathBuf,
    /// The folder to write
    site: PathBuf,
    /// Where the site will be served, which the picture of a link preview needs
    #[arg(long)]
    address: Option<String>,
    /// Also write .br and .gz copies
    #[arg(long)]
    compress: bool,
}

fn main() -> ExitCode {
    match run(&Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            _ = writeln!(std::io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &Arguments) -> Result {
    let mut parts = read(&arguments.parts)?;
    parts.extend(
        tablut_baked::FILES.iter().map(|(path, bytes)| (format!("assets/{path}"), bytes.to_vec())),
    );
    for (name, bytes) in site::assemble(parts, arguments.address.as_deref())? {
        let copies =
            if arguments.compress { compress::precompressed(&name, &bytes)? } else { Vec::new() };
        for (name, bytes) in copies.into_iter().chain([(name, bytes)]) {
            let path = arguments.site.join(name);
            fs::create_dir_all(path.parent().unwrap_or(&arguments.site))
                .and_then(|()| fs::write(&path, bytes))
                .map_err(|error| format!("{} cannot be written: {error}", path.display()))?;
        }
    }
    Ok(())
}

fn read(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in walkdir::WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.insert(name, fs::read(&path)?);
        }
    }
    Ok(files)
}
