use std::{collections::BTreeMap, fs, io::Read, process::Command};

const PAGE: &str = r#"{{ t("page-title") }} {{ url("main.js") }} {{ address }}preview.jpg {% include "style.css" %}"#;
const PARTS: [(&str, &str); 8] = [
    ("index.html", PAGE),
    ("manifest.webmanifest", "{}"),
    ("style.css", r#"url("{{ url("font.ttf") }}")"#),
    ("main.js", r#"import "./host.js";"#),
    ("host.js", "host"),
    ("game.wasm", "code"),
    ("font.ttf", "letters"),
    ("service-worker.js", "worker"),
];

type Site = BTreeMap<String, Vec<u8>>;

fn build(changes: &[(&str, &str)], flags: &[&str]) -> Result<Site, String> {
    let [parts, site] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    for (name, text) in PARTS.iter().chain(changes) {
        let path = parts.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_tablut-site"));
    let output = command.args([parts.path(), site.path()]).args(flags).output().unwrap();
    if !output.status.success() {
        return Err(String::from_utf8(output.stderr).unwrap());
    }
    let paths = walkdir::WalkDir::new(site.path()).into_iter().map(|it| it.unwrap().into_path());
    let name = |path: &std::path::Path| {
        path.strip_prefix(site.path()).unwrap().to_str().unwrap().replace('\\', "/")
    };
    Ok(paths
        .filter(|path| path.is_file())
        .map(|path| (name(&path), fs::read(path).unwrap()))
        .collect())
}

fn named<'a>(site: &'a Site, part: &str) -> (&'a str, &'a str) {
    let is_wanted = |name: &str| name.contains(part) && !name.ends_with(".webp");
    let (name, bytes) = site.iter().find(|(name, _)| is_wanted(name)).unwrap();
    (name, str::from_utf8(bytes).unwrap())
}

#[test]
fn every_address_leads_to_its_file() {
    let site = build(&[], &[]).unwrap();
    let [game, font, main] = ["game", "font", "main.js"].map(|part| named(&site, part).0);
    assert_eq!(game, "game.5694d08a2e53ffca.wasm");
    assert_eq!(named(&site, "index.html").1, format!(r#"Tablut {main} preview.jpg url("{font}")"#));
    assert!(site.contains_key(&main.replace("main.js", "host.js")));
    let built = named(&site, "built.js").1;
    assert!(built.contains(game) && built.contains(r#""Loading… {$percent}%""#), "{built}");
    let worker = named(&site, "service-worker.js").1;
    let (large, unlisted): (Vec<_>, Vec<_>) =
        site.keys().filter(|name| !worker.contains(*name)).partition(|name| name.contains("large"));
    assert!(!large.is_empty() && large.iter().all(|name| built.contains(*name)));
    let (translated, others): (Vec<_>, Vec<_>) =
        unlisted.into_iter().partition(|name| name.starts_with("manifest-"));
    assert_eq!(others, ["index.html", "manifest.webmanifest", "service-worker.js"]);
    assert_eq!(translated.len() + 1, tablut_text::Language::ALL.len());
}

#[test]
fn of_the_nets_only_tabluts_is_kept_before_it_is_needed() {
    let site = build(&[("nets/tablut.nnue", "one"), ("nets/ashton.nnue", "two")], &[]).unwrap();
    let [worker, built] = ["service-worker.js", "built.js"].map(|name| named(&site, name).1);
    assert!(worker.contains("nets/tablut.") && !worker.contains("nets/ashton."));
    assert!(built.contains("nets/ashton."));
}

#[test]
fn a_change_renames_the_file_and_the_scripts_and_no_other_file() {
    let old = build(&[], &[]).unwrap();
    for (changed, kept) in [("game.wasm", &["font"][..]), ("host.js", &["font", "game"])] {
        let new = build(&[(changed, "newer")], &[]).unwrap();
        let parts = ["built", "font", "game", "host", "index", "main", "service"];
        let same: Vec<_> =
            parts.into_iter().filter(|part| named(&old, part) == named(&new, part)).collect();
        assert_eq!(same, kept);
    }
}

#[test]
fn the_preview_gets_a_whole_address() {
    let site = build(&[], &["--address", "https://example.org/tablut/"]).unwrap();
    let page = named(&site, "index.html").1.replace("&#x2f;", "/");
    assert!(page.contains(" https://example.org/tablut/preview.jpg "), "{page}");
}

#[test]
fn the_compressed_copies_hold_the_same_bytes() {
    let (site, name) = (build(&[], &["--compress"]).unwrap(), "index.html");
    let (mut br, mut gz) = (Vec::new(), Vec::new());
    brotli::BrotliDecompress(&mut &site[&format!("{name}.br")][..], &mut br).unwrap();
    flate2::read::GzDecoder::new(&site[&format!("{name}.gz")][..]).read_to_end(&mut gz).unwrap();
    assert_eq!([&br, &gz], [&site[name]; 2]);
}

#[test]
fn a_missing_file_or_message_is_named() {
    for (page, missing) in
        [(r#"{{ url("gone.png") }}"#, "gone.png"), (r#"{{ t("gone") }}"#, "gone")]
    {
        let error = build(&[("index.html", page)], &[]).unwrap_err();
        assert!(error.contains(missing) && error.contains("index.html"), "{error}");
    }
}
