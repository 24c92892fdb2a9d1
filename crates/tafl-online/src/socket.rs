//! A WebSocket on a thread of its own.

use std::{
    io::ErrorKind,
    sync::mpsc::{self, Receiver, Sender, TryRecvError},
    thread,
    time::Duration,
};

use tungstenite::{Error, Message, stream::MaybeTlsStream};

use crate::SocketEvent;

/// A read gives way to sending this often.
const READ_TIME: Duration = Duration::from_millis(15);

/// It closes when it is dropped.
pub struct Socket(Sender<String>);

impl Socket {
    /// `receive` is called on the socket's thread. The last event is always `Closed`.
    pub fn open(url: String, mut receive: impl FnMut(SocketEvent) + Send + 'static) -> Self {
        let (sender, outgoing) = mpsc::channel();
        thread::spawn(move || {
            _ = run(&url, &outgoing, &mut receive);
            receive(SocketEvent::Closed);
        });
        Self(sender)
    }

    pub fn send(&self, text: String) {
        _ = self.0.send(text);
    }
}

fn run(
    url: &str,
    outgoing: &Receiver<String>,
    receive: &mut impl FnMut(SocketEvent),
) -> Result<(), Error> {
    let (mut socket, _) = tungstenite::connect(url)?;
    match socket.get_ref() {
        MaybeTlsStream::Plain(stream) => stream.set_read_timeout(Some(READ_TIME))?,
        MaybeTlsStream::Rustls(stream) => stream.sock.set_read_timeout(Some(READ_TIME))?,
        _ => {}
    }
    receive(SocketEvent::Opened);
    loop {
        match outgoing.try_recv() {
            Ok(text) => socket.send(Message::text(text))?,
            Err(TryRecvError::Disconnected) => return socket.close(None),
            Err(TryRecvError::Empty) => match socket.read() {
                Ok(Message::Text(text)) => receive(SocketEvent::Text(text.to_string())),
                Err(Error::Io(error))
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {}
                other => _ = other?,
            },
        }
    }
}
