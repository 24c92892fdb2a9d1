//! Warnings and errors, on the browser's console. Bevy's own logger brings a filter language with it.

use std::fmt::{Debug, Write};

use tracing::{
    Event, Level, Metadata, Subscriber,
    field::Field,
    span::{Attributes, Id, Record},
};

use super::bindings;

struct Console;

/// Bevy speaks through `tracing`, and wgpu through `log`.
pub(super) fn install() {
    tracing::subscriber::set_global_default(Console).ok();
    log::set_logger(&Console).ok();
    log::set_max_level(log::LevelFilter::Warn);
}

fn print(is_error: bool, text: &str) {
    if is_error { bindings::error(text) } else { bindings::warn(text) }
}

impl Subscriber for Console {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.is_event() && *metadata.level() <= Level::WARN
    }

    fn event(&self, event: &Event) {
        let mut text = format!("{}:", event.metadata().target());
        event.record(&mut |_: &Field, value: &dyn Debug| _ = write!(text, " {value:?}"));
        print(*event.metadata().level() == Level::ERROR, &text);
    }

    // No span is enabled.
    fn new_span(&self, _: &Attributes) -> Id {
        Id::from_u64(1)
    }
    fn record(&self, _: &Id, _: &Record) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}

impl log::Log for Console {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.level() <= log::Level::Warn
    }

    fn log(&self, record: &log::Record) {
        let text = format!("{}: {}", record.target(), record.args());
        print(record.level() == log::Level::Error, &text);
    }

    fn flush(&self) {}
}
