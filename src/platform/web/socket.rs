//! A WebSocket, through `web/socket.js`.

use tafl_online::SocketEvent;
use wasm_bindgen::closure::Closure;

use super::bindings;

pub struct Socket(u32);

impl Socket {
    pub fn open(url: String, mut receive: impl FnMut(SocketEvent) + 'static) -> Self {
        let receive = Closure::<dyn FnMut(bool, Option<String>)>::new(move |is_open, text| {
            receive(match text {
                Some(text) => SocketEvent::Text(text),
                None if is_open => SocketEvent::Opened,
                None => SocketEvent::Closed,
            })
        });
        Self(bindings::open_socket(&url, receive.into_js_value()))
    }

    pub fn send(&self, text: String) {
        bindings::send_on_socket(self.0, &text);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        bindings::close_socket(self.0);
    }
}
