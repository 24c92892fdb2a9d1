//! Reads lines on a thread of their own, so that one can be waited for with a time limit.

use std::{
    io::{BufRead, BufReader, Read},
    sync::mpsc::{Receiver, sync_channel},
    thread,
};

/// Far more than the rules string of the largest board.
const LONGEST_LINE: u64 = 64 << 10;
/// A sender that runs this far ahead has to wait.
const WAITING_LINES: usize = 256;

/// The lines until the source ends. `on_line` sees each as it arrives, even while nobody reads on,
/// and `None` after the last.
pub fn read(
    source: impl Read + Send + 'static,
    on_line: impl Fn(Option<&str>) + Send + 'static,
) -> Receiver<Result<String, String>> {
    let (sender, receiver) = sync_channel(WAITING_LINES);
    thread::spawn(move || {
        let (mut source, mut bytes) = (BufReader::new(source), Vec::new());
        while (&mut source)
            .take(LONGEST_LINE + 1)
            .read_until(b'\n', &mut bytes)
            .is_ok_and(|read| read > 0)
        {
            if bytes.len() as u64 > LONGEST_LINE {
                _ = sender.send(Err(format!("a line is longer than {} KiB", LONGEST_LINE >> 10)));
                break;
            }
            let line = String::from_utf8_lossy(&bytes).into_owned();
            on_line(Some(&line));
            if sender.send(Ok(line)).is_err() {
                break;
            }
            bytes.clear();
        }
        drop(sender);
        on_line(None);
    });
    receiver
}
