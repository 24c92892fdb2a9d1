//! The functions of `web/host.js`.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::js_sys::Promise;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    pub fn asset(path: &str) -> Vec<u8>;
    #[wasm_bindgen(catch, js_name = fetchAsset)]
    pub async fn fetch_asset(path: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = fetchPicture)]
    pub async fn fetch_picture(path: Option<&str>) -> JsValue;
    #[wasm_bindgen(js_name = pageLanguage)]
    pub fn page_language() -> String;
    #[wasm_bindgen(js_name = systemLanguages)]
    pub fn system_languages() -> Vec<String>;
    #[wasm_bindgen(js_name = showLanguage)]
    pub fn show_language(tag: &str, is_chosen: bool);
    #[wasm_bindgen(js_name = hideLoadingScreen)]
    pub fn hide_loading_screen() -> Option<Vec<f32>>;
    pub fn fail(text: &str);
    #[wasm_bindgen(catch, js_name = fetchText)]
    pub async fn fetch_text(name: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = serverUrl)]
    pub fn server_url() -> Option<String>;

    #[wasm_bindgen(js_name = openSocket)]
    pub fn open_socket(url: &str, receive: JsValue) -> u32;
    #[wasm_bindgen(js_name = sendOnSocket)]
    pub fn send_on_socket(id: u32, text: &str);
    #[wasm_bindgen(js_name = closeSocket)]
    pub fn close_socket(id: u32);
    #[wasm_bindgen(js_name = showTurns)]
    pub fn show_turns(count: usize, tokens: Vec<String>, sound: u32, gain: f32);

    #[wasm_bindgen(catch, js_name = readRecord)]
    pub async fn read_record(key: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = readRecords)]
    pub async fn read_records(keys: Vec<String>) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = renameRecord)]
    pub async fn rename_record(key: &str, new_key: &str) -> Result<(), JsValue>;
    // These two are not `async`, which would put the call off until it is awaited.
    #[wasm_bindgen(js_name = saveRecord)]
    pub fn save_record(key: &str, change: &str, merge: &JsValue) -> Promise;
    #[wasm_bindgen(js_name = removeRecord)]
    pub fn remove_record(key: &str) -> Promise;
    #[wasm_bindgen(catch, js_name = recordKeys)]
    pub async fn record_keys() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = takeUnfinishedChanges)]
    pub fn take_unfinished_changes() -> Vec<String>;
    #[wasm_bindgen(js_name = askToPersist)]
    pub fn ask_to_persist();
    #[wasm_bindgen(js_name = isPersistent)]
    pub fn is_persistent() -> bool;

    #[wasm_bindgen(js_name = startSearch)]
    pub fn start_search(request: &str) -> u32;
    #[wasm_bindgen(catch, js_name = searchResult)]
    pub async fn search_result(id: u32) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = cancelSearch)]
    pub fn cancel_search(id: u32);

    #[wasm_bindgen(js_name = hasSound)]
    pub fn has_sound(id: u32) -> bool;
    #[wasm_bindgen(js_name = addSound)]
    pub fn add_sound(id: u32, samples: &[f32], sample_rate: u32);
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(id: u32, gain: f32);

    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = stageSize)]
    pub fn stage_size() -> Vec<u32>;
    #[wasm_bindgen(js_name = safeArea)]
    pub fn safe_area() -> Vec<f32>;

    #[wasm_bindgen(js_name = updateMirror)]
    pub fn update_mirror(mirror: &str);
    #[wasm_bindgen(js_name = guardFields)]
    pub fn guard_fields(is_guarded: bool);
    #[wasm_bindgen(js_name = nextAction)]
    pub fn next_action() -> Option<String>;
    #[wasm_bindgen(js_name = nextTypedText)]
    pub fn next_typed_text() -> Option<String>;
    #[wasm_bindgen(js_name = showAddresses)]
    pub fn show_addresses(addresses: Vec<String>);
    #[wasm_bindgen(js_name = nextHistoryEvent)]
    pub fn next_history_event() -> Option<String>;
    #[wasm_bindgen(js_name = holdOffer)]
    pub fn hold_offer(is_busy: bool);
    #[wasm_bindgen(js_name = wakeSoon)]
    pub fn wake_soon();
    #[wasm_bindgen(js_name = setAlarm)]
    pub fn set_alarm(seconds: Option<f64>);
    #[wasm_bindgen(js_name = onWake)]
    pub fn on_wake(wake: JsValue);

    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, text: &str);
    #[wasm_bindgen(js_name = savePng)]
    pub fn save_png(name: &str, svg: &str);
    #[wasm_bindgen(js_name = sharePng)]
    pub fn share_png(name: &str, svg: &str);
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    #[wasm_bindgen(js_name = printPage)]
    pub fn print_page(html: &str);
    #[wasm_bindgen(js_name = pasteText)]
    pub fn paste_text();
    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str);
    #[wasm_bindgen(js_name = linkTo)]
    pub fn link_to(fragment: &str) -> String;
    #[wasm_bindgen(js_name = nextFile)]
    pub fn next_file() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = nextFileError)]
    pub fn next_file_error() -> Option<String>;
    #[wasm_bindgen(js_name = takeCopied)]
    pub fn take_copied() -> bool;

    #[wasm_bindgen(js_name = isProbed)]
    pub fn is_probed() -> bool;
    pub fn report(snapshot: &str);

    #[wasm_bindgen(js_name = describeError)]
    pub fn cause(error: JsValue) -> String;
}
