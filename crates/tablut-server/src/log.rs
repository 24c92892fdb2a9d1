//! The log on standard error. No request waits for it, or fails with it.

use std::{
    io::{self, Write},
    sync::mpsc::{self, Receiver, SyncSender},
    thread,
    time::Duration,
};

use tracing::level_filters::LevelFilter;

/// More are dropped.
const WAITING_LINES: usize = 4096;
const TIME_TO_FLUSH: Duration = Duration::from_secs(1);

/// `tracing-appender` would do, but at the end it prints that its writer is stuck, which then hangs.
#[derive(Clone)]
pub struct Log(SyncSender<Job>);

enum Job {
    Write(Vec<u8>),
    /// Answered once all that came before it is written.
    Flush(SyncSender<()>),
}

impl Log {
    pub fn start(level: LevelFilter) -> Self {
        let (sender, jobs) = mpsc::sync_channel(WAITING_LINES);
        thread::spawn(move || work(jobs));
        let (log, writer) = (Self(sender.clone()), Self(sender));
        let subscriber = tracing_subscriber::fmt().with_max_level(level).with_target(false);
        subscriber.with_writer(move || writer.clone()).init();
        log
    }
}

fn work(jobs: Receiver<Job>) {
    for job in jobs {
        match job {
            Job::Write(bytes) => _ = io::stderr().write_all(&bytes),
            Job::Flush(done) => _ = done.send(()),
        }
    }
}

impl Write for Log {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        _ = self.0.try_send(Job::Write(bytes.to_vec()));
        Ok(bytes.len())
    }

    /// Waits only a short time.
    fn flush(&mut self) -> io::Result<()> {
        let (done, flushed) = mpsc::sync_channel(1);
        if self.0.try_send(Job::Flush(done)).is_ok() {
            _ = flushed.recv_timeout(TIME_TO_FLUSH);
        }
        Ok(())
    }
}
