//! Lists the translations, so that adding a language takes one file and nothing else.

use std::{env, error::Error, fmt::Write, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../../assets/locales");
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut paths =
        fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    paths.sort();
    let (mut languages, mut sources) = (String::new(), String::new());
    for path in paths {
        let (tag, text) = (path.file_stem().unwrap_or_default(), fs::read_to_string(&path)?);
        let name = text.lines().find_map(|line| line.strip_prefix("language-name = "));
        let name = name.ok_or_else(|| format!("{} has no language-name", path.display()))?.trim();
        writeln!(languages, "Language {{ tag: {tag:?}, name: {name:?} }},")?;
        writeln!(sources, "({tag:?}, include_str!({path:?})),")?;
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("languages.rs"), format!("&[Language::ENGLISH, {languages}]"))?;
    Ok(fs::write(out.join("sources.rs"), format!("&[{sources}]"))?)
}
