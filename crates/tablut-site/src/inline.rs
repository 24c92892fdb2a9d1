use crate::{Result, naming::Files};

const LINK: &str = r#"<link rel="stylesheet" href="./style.css" />"#;

/// Moves the style sheet into the page, since nothing is painted until it has arrived.
pub fn style_sheet(mut files: Files) -> Result<Files> {
    let page = String::from_utf8_lossy(files.get("index.html").ok_or("the page is missing")?);
    if let Some(sheet) = files.get("style.css").filter(|_| page.contains(LINK)) {
        let page = page.replace(LINK, &format!("<style>\n{}</style>", str::from_utf8(sheet)?));
        files.insert("index.html".to_owned(), page.into());
        files.remove("style.css");
    }
    Ok(files)
}
