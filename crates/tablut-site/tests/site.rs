use std::{collections::BTreeMap, fs, io::Read, process::Command};

const PARTS: [(&str, &str); 7] = [
    ("index.html", r#"<script src="./main.js"></script><link href="./style.css">"#),
    ("main.js", r#"import "./built.js"; import "./glue.js"; register("./service-worker.js");"#),
    ("glue.js", r#"import './host.js'; new URL('game.wasm'); ({ "./host.js": host })"#),
    ("host.js", "host"),
    ("game.wasm", "code"),
    ("style.css", "style"),
    ("service-worker.js", r#"const ENTRY = "./main.js";"#),
];

type Site = BTreeMap<String, Vec<u8>>;

fn build(changes: &[(&str, &str)], flags: &[&str]) -> Result<Site, String> {
    let [parts, site] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    for (name, text) in PARTS.iter().chain(changes) {
        fs::write(parts.path().join(name), text).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_tablut-site"));
    let output = command.args([parts.path(), site.path()]).args(flags).output().unwrap();
    if !output.status.success() {
        return Err(String::from_utf8(output.stderr).unwrap());
    }
    let files = fs::read_dir(site.path()).unwrap().map(Result::unwrap);
    Ok(files
        .map(|file| (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap()))
        .collect())
}

fn named<'a>(site: &'a Site, stem: &str) -> (&'a str, &'a str) {
    let (name, bytes) = site.iter().find(|(name, _)| name.starts_with(stem)).unwrap();
    (name, str::from_utf8(bytes).unwrap())
}

#[test]
fn every_mention_follows_its_file_but_the_key_of_an_import() {
    let site = build(&[], &[]).unwrap();
    let [game, host, main] = ["game", "host", "main"].map(|stem| named(&site, stem).0);
    assert_eq!(game, "game.5694d08a2e53ffca.wasm");
    assert_eq!(
        named(&site, "glue").1,
        format!(r#"import './{host}'; new URL('{game}'); ({{ "./host.js": host }})"#)
    );
    assert!(named(&site, "index.html").1.contains(main) && named(&site, "built").1.contains(game));
    let worker = named(&site, "service-worker.js").1;
    let unlisted: Vec<_> = site.keys().filter(|name| !worker.contains(*name)).collect();
    assert_eq!(unlisted, ["index.html", "service-worker.js"]);
}

#[test]
fn a_change_renames_all_that_leads_to_it_and_nothing_else() {
    let [old, new] = [&[][..], &[("game.wasm", "newer")]].map(|it| build(it, &[]).unwrap());
    let same = ["built", "game", "glue", "host", "index", "main", "service", "style"]
        .into_iter()
        .filter(|stem| named(&old, stem) == named(&new, stem));
    assert_eq!(same.collect::<Vec<_>>(), ["host", "style"]);
}

#[test]
fn the_style_sheet_moves_into_the_page_with_its_mentions() {
    let page = ("index.html", r#"<link rel="stylesheet" href="./style.css" />"#);
    let site = build(&[page, ("style.css", r#"url("./host.js")"#)], &[]).unwrap();
    let host = named(&site, "host").0;
    assert_eq!(named(&site, "index").1, format!("<style>\nurl(\"./{host}\")</style>"));
    assert!(!site.keys().any(|name| name.starts_with("style")));
}

#[test]
fn the_twins_hold_the_same_bytes() {
    let (site, name) = (build(&[], &["--compress"]).unwrap(), "index.html");
    let (mut br, mut gz) = (Vec::new(), Vec::new());
    brotli::BrotliDecompress(&mut &site[&format!("{name}.br")][..], &mut br).unwrap();
    flate2::read::GzDecoder::new(&site[&format!("{name}.gz")][..]).read_to_end(&mut gz).unwrap();
    assert_eq!([&br, &gz], [&site[name]; 2]);
}

#[test]
fn a_circle_of_imports_is_named() {
    let error = build(&[("host.js", r#"import "./glue.js";"#)], &[]).unwrap_err();
    assert!(error.contains("glue.js, host.js") && error.contains("circle"), "{error}");
}
