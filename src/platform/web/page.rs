//! The page around the canvas: the device, sound, the Move field and the offer of an update.

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use tablut_art::Sound;
use tablut_text::t;
use wasm_bindgen::closure::Closure;

use super::bindings;
use crate::{
    frame::{Redraw, Step},
    platform::{
        Busy, Device, DoubleTapGuard, EarlyTap, LoadingScreen, PlaySound, Turns, TypedText,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, let_page_wake_game)
        .add_systems(First, (read_device, read_move_field))
        .add_systems(Update, play_sounds.in_set(Step::Io))
        .add_systems(PostUpdate, hide_loading_screen.run_if(resource_removed::<LoadingScreen>))
        .add_systems(PostUpdate, guard_fields)
        .add_systems(Last, show_turns)
        .add_systems(Last, hold_update.run_if(resource_changed::<Busy>))
        .add_systems(Last, explain_exit.run_if(on_message::<AppExit>));
}

fn let_page_wake_game(proxy: Res<EventLoopProxyWrapper>) {
    let proxy = proxy.clone();
    let wake = Closure::<dyn Fn()>::new(move || _ = proxy.send_event(WinitUserEvent::WakeUp));
    bindings::on_wake(wake.into_js_value());
}

fn read_device(mut device: ResMut<Device>) {
    device.set_if_neq(Device {
        reduced_motion: bindings::prefers_reduced_motion(),
        safe_area: bindings::safe_area().try_into().unwrap_or_default(),
        may_clear_storage: !bindings::is_persistent(),
        can_share: bindings::can_share(),
    });
}

/// One entry a frame, so that each meets the game as the one before left it.
fn read_move_field(mut typed: MessageWriter<TypedText>, mut redraw: ResMut<Redraw>) {
    if let Some(text) = bindings::next_typed_text() {
        typed.write(TypedText(text));
        redraw.request();
    }
}

/// Web Audio plays on its own thread. Bevy's audio would be mixed between frames, and crackle.
fn play_sounds(mut requests: MessageReader<PlaySound>) {
    for PlaySound { sound, gain } in requests.read() {
        bindings::play_sound(load(*sound), *gain);
    }
}

/// Returns its id.
fn load(sound: Sound) -> u32 {
    if !bindings::has_sound(sound as u32) {
        bindings::add_sound(sound as u32, &sound.samples(), Sound::SAMPLE_RATE);
    }
    sound as u32
}

/// A hidden tab may have changed the title since the last frame.
fn show_turns(turns: Res<Turns>) {
    if turns.is_changed() || !turns.tokens.is_empty() {
        let sound = if turns.tokens.is_empty() { 0 } else { load(Sound::Turn) };
        bindings::show_turns(turns.count, turns.tokens.clone(), sound, turns.gain);
    }
}

fn hide_loading_screen(mut taps: MessageWriter<EarlyTap>, mut redraw: ResMut<Redraw>) {
    taps.write_batch(bindings::hide_loading_screen().map(|at| EarlyTap(Vec2::from_slice(&at))));
    redraw.request();
}

fn guard_fields(guard: Res<DoubleTapGuard>) {
    if guard.is_changed() {
        bindings::guard_fields(guard.0);
    }
}

fn hold_update(busy: Res<Busy>) {
    bindings::hold_offer(busy.0);
}

/// Only an error of the renderer ends the game in a page, which would go on showing its last frame.
fn explain_exit() {
    bindings::fail(&t!("no-renderer"));
}
