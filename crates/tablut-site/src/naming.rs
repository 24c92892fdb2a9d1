//! Puts a hash of its content in each file's name, and that name wherever the file is mentioned.
//! So a page can reach only the files of its own version.

use std::collections::BTreeMap;

use serde_json::{Map, json};
use sha2::{Digest, Sha256};

use crate::Result;

pub type Files = BTreeMap<String, Vec<u8>>;

const SERVICE_WORKER: &str = "service-worker.js";
/// Written here: the addresses and sizes of the files that the page looks up by name.
const INDEX: &str = "built.js";
/// Others come looking for these, so they keep their names, as the licences do.
const ENTRANCES: [&str; 5] =
    ["index.html", "manifest.webmanifest", "preview.jpg", "server.json", SERVICE_WORKER];
const TEXTS: [&str; 4] = [".css", ".html", ".js", ".webmanifest"];

pub fn by_content(parts: Files) -> Result<Files> {
    let (texts, data): (Files, Files) =
        parts.into_iter().partition(|(name, _)| TEXTS.iter().any(|end| name.ends_with(end)));
    let (mut site, mut index) = (Site::default(), Map::new());
    for (name, bytes) in data {
        let size = bytes.len();
        let url = site.add(&name, bytes);
        if url != name {
            index.insert(name, json!({ "url": url, "bytes": size }));
        }
    }
    site.add(INDEX, format!("export const FILES = {};\n", json!(index)).into());

    let mut waiting = BTreeMap::new();
    for (name, bytes) in texts {
        let text = String::from_utf8(bytes).map_err(|_| format!("{name} is not UTF-8"))?;
        waiting.insert(name, text);
    }
    // A file's hash covers the names of those that it mentions, so they go first.
    while !waiting.is_empty() {
        let is_ready = |text: &String| {
            let mut unnamed = waiting.keys().filter(|other| !keeps_name(other));
            unnamed.all(|other| renamed(text, other, "") == *text)
        };
        let Some(name) = waiting.iter().find(|(_, text)| is_ready(text)).map(|it| it.0.clone())
        else {
            let names: Vec<_> = waiting.into_keys().collect();
            return Err(
                format!("some of {} mention each other in a circle", names.join(", ")).into()
            );
        };
        let text = waiting.remove(&name).unwrap_or_default();
        let text = site.urls.iter().fold(text, |text, (other, url)| renamed(&text, other, url));
        site.add(&name, text.into());
    }
    site.brief_service_worker()?;
    Ok(site.files)
}

#[derive(Default)]
struct Site {
    files: Files,
    urls: BTreeMap<String, String>,
}

impl Site {
    /// Answers with the name that the file now has.
    fn add(&mut self, name: &str, bytes: Vec<u8>) -> String {
        let url = match name.rsplit_once('.').filter(|_| !keeps_name(name)) {
            Some((stem, extension)) => format!("{stem}.{}.{extension}", hash([&bytes])),
            None => name.to_owned(),
        };
        self.urls.insert(name.to_owned(), url.clone());
        self.files.insert(url.clone(), bytes);
        url
    }

    fn brief_service_worker(&mut self) -> Result {
        let hashed = self.urls.iter().filter(|(name, url)| name != url).map(|(_, url)| url);
        let build =
            json!({ "version": hash(self.files.values()), "files": hashed.collect::<Vec<_>>() });
        let worker = self.files.get_mut(SERVICE_WORKER).ok_or("the service worker is missing")?;
        worker.splice(..0, format!("const BUILD = {build};\n").into_bytes());
        Ok(())
    }
}

fn keeps_name(name: &str) -> bool {
    ENTRANCES.contains(&name) || name.ends_with(".txt")
}

fn hash<'a>(contents: impl IntoIterator<Item = &'a Vec<u8>>) -> String {
    let digest = contents.into_iter().fold(Sha256::new(), Digest::chain_update).finalize();
    digest[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A mention is `"./NAME"`, or one of wasm-bindgen's forms in single quotes. Before a colon it is
/// the key of a wasm import, which the wasm itself holds too.
fn renamed(text: &str, name: &str, url: &str) -> String {
    [("\"./", '"'), ("'./", '\''), ("'", '\'')].iter().fold(
        text.to_owned(),
        |text, (open, close)| {
            let [old, new] = [name, url].map(|name| format!("{open}{name}{close}"));
            let key = format!("{old}:");
            text.split(&key).map(|part| part.replace(&old, &new)).collect::<Vec<_>>().join(&key)
        },
    )
}
