//! Puts a hash of the content in every address, so that a page can reach only the files of its own
//! version. The scripts share one hashed folder, and so import each other unchanged.

use std::collections::BTreeMap;

use minijinja::{Environment, Error, ErrorKind, Value};
use serde_json::{Map, json};
use sha2::{Digest, Sha256};
use tablut_text::{Catalogue, Language};

use crate::Result;

pub type Files = BTreeMap<String, Vec<u8>>;

const SERVICE_WORKER: &str = "service-worker.js";
const PAGE: &str = "index.html";
const MANIFEST: &str = "manifest.webmanifest";
const ICON: &str = "icon.svg";
const STYLE_SHEET: &str = "style.css";
/// Others come looking for these, so they keep their names, as the licences do.
const UNHASHED: [&str; 2] = ["preview.jpg", "server.json"];
const LARGE_PICTURES: &str = "assets/art/large/";
/// A first visit fetches these before there is a service worker to keep them.
const FIRST_LARGE_PICTURES: [&str; 2] = ["table.webp", "hide-tablut.webp"];
const NETS: &str = "nets/";
const FIRST_NETS: [&str; 1] = ["tablut.nnue"];

/// Translations and their fonts. Once one has been used, every later version keeps it too.
fn is_text_file(name: &str) -> bool {
    name.starts_with("assets/locales/") || name.starts_with("assets/fonts/wide/")
}

/// Whether the service worker keeps a file only once the game asks for it.
fn is_kept_on_demand(name: &str) -> bool {
    is_text_file(name)
        || [(LARGE_PICTURES, &FIRST_LARGE_PICTURES[..]), (NETS, &FIRST_NETS)].iter().any(
            |(folder, first)| name.strip_prefix(folder).is_some_and(|name| !first.contains(&name)),
        )
}

/// `address` is where the site will be served, if that is known.
pub fn assemble(mut parts: Files, address: Option<&str>) -> Result<Files> {
    let mut take = |name: &str| -> Result<String> {
        let bytes = parts.remove(name).ok_or_else(|| format!("{name} is missing"))?;
        Ok(String::from_utf8(bytes).map_err(|_| format!("{name} is not UTF-8"))?)
    };
    let (mut templates, service_worker) = (Environment::new(), take(SERVICE_WORKER)?);
    for name in [PAGE, MANIFEST, STYLE_SHEET] {
        templates.add_template_owned(name, take(name)?)?;
    }
    let icon = parts.get(ICON).map(|bytes| String::from_utf8_lossy(bytes).into_owned());
    let (mut scripts, data): (Files, Files) =
        parts.into_iter().partition(|(name, _)| name.ends_with(".js"));

    let (mut site, mut urls, mut index) = (Files::new(), BTreeMap::new(), Map::new());
    for (name, bytes) in data {
        let is_hashed = !UNHASHED.contains(&name.as_str()) && !name.ends_with(".txt");
        let Some((stem, extension)) = name.rsplit_once('.').filter(|_| is_hashed) else {
            site.insert(name, bytes);
            continue;
        };
        let url = format!("{stem}.{}.{extension}", hash([&bytes]));
        index.insert(name.clone(), json!({ "url": url, "bytes": bytes.len() }));
        urls.insert(name, url.clone());
        site.insert(url, bytes);
    }

    let page_messages = |language: &Language| {
        let catalogue = Catalogue::new(*language, language.source());
        (language.tag, catalogue.page_messages().collect::<BTreeMap<_, _>>())
    };
    let messages: BTreeMap<_, _> = Language::ALL.iter().map(page_messages).collect();
    let built = format!(
        "export const FILES = {};\nexport const MESSAGES = {};\n",
        json!(index),
        json!(messages)
    );
    scripts.insert("built.js".to_owned(), built.into());
    let folder = format!("scripts.{}", hash(scripts.values()));
    for (name, bytes) in scripts {
        site.insert(format!("{folder}/{name}"), bytes);
        urls.insert(name.clone(), format!("{folder}/{name}"));
    }

    let kept = urls.iter().filter(|(name, _)| !is_kept_on_demand(name));
    let hashed: Vec<_> = kept.map(|(_, url)| url.clone()).collect();
    let text_files = urls.iter().filter(|(name, _)| is_text_file(name));
    let text_files: Vec<_> = text_files.map(|(_, url)| url.clone()).collect();
    let unknown =
        |name: &str| Error::new(ErrorKind::InvalidOperation, format!("there is no {name}"));
    templates.add_function("url", move |name: &str| {
        urls.get(name).cloned().map(Value::from_safe_string).ok_or_else(|| unknown(name))
    });
    let address =
        address.map(|address| format!("{}/", address.trim_end_matches('/'))).unwrap_or_default();
    for (language, messages) in messages {
        templates.add_function("t", move |key: &str| {
            messages.get(key).cloned().ok_or_else(|| unknown(key))
        });
        let render = |name| {
            templates.get_template(name)?.render(minijinja::context! { address, language, icon })
        };
        // The page's script translates it.
        if language == Language::ENGLISH.tag {
            site.insert(PAGE.to_owned(), render(PAGE)?.into());
            site.insert(MANIFEST.to_owned(), render(MANIFEST)?.into());
        } else {
            site.insert(MANIFEST.replace('.', &format!("-{language}.")), render(MANIFEST)?.into());
        }
    }

    let build = json!({ "version": hash(site.values()), "scripts": folder, "files": hashed, "textFiles": text_files });
    site.insert(
        SERVICE_WORKER.to_owned(),
        format!("const BUILD = {build};\n{service_worker}").into(),
    );
    Ok(site)
}

fn hash<'a>(contents: impl IntoIterator<Item = &'a Vec<u8>>) -> String {
    let digest = contents.into_iter().fold(Sha256::new(), Digest::chain_update).finalize();
    digest[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}
