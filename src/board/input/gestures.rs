//! Tells taps, drags, camera gestures and resting palms apart.

use bevy::{ecs::system::SystemParam, prelude::*};
use tablut_save::View;
use tafl_rules::Square;

use super::{picking::Picker, routing::BoardPointer};
use crate::{
    board::{
        Pen,
        view::{CameraMove, Orbit},
    },
    frame::{Redraw, Step},
    session::Session,
    storage::Preferences,
    ui::{FINGERTIP, Phase, Pointer, PointerId},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Gesture>().add_systems(Update, recognise.in_set(Step::Input));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A pointer went down on a square. A tap, a drag or nothing may follow.
    Press(Square),
    /// It came up again in the same place, on a square or off the board.
    Tap(Option<Square>),
    /// A finger tapped a square that is smaller than its tip, and may have meant another.
    RoughTap(Square),
    /// It is dragging the piece that it pressed, which is now over this point of the board.
    Drag(Vec2),
    Drop,
    /// It has let go so near to where it began that it was a tap that slipped.
    Slip,
    Deselect,
    /// Makes the move that waits for confirmation.
    Confirm,
    Hover(Option<Square>),
    Cursor(Square),
}

/// A pointer that strays this many points is no longer tapping.
const SLOP: f32 = 10.0;
/// A finger that lets go within this many points of where it landed has only slipped.
const SLIP: f32 = 20.0;
/// A finger that lies still for this long is resting there.
const RESTING_SECONDS: f32 = 1.0;
/// A resting palm creeps, while a finger that has paused on a piece then moves far.
const RESTING_SLOP: f32 = 40.0;
const ZOOM_PER_NOTCH: f32 = 1.08;

#[derive(Clone, Copy)]
struct Contact {
    id: PointerId,
    role: Role,
    began_at: Vec2,
    /// Where and when it last came to lie still.
    still_at: Vec2,
    still_since: f32,
    at: Vec2,
    square: Option<Square>,
    /// Whether it has picked up the piece that it came down on, or has begun to draw.
    on_piece: bool,
    /// It is a finger on squares smaller than its tip, where it drags no piece.
    is_rough: bool,
    /// How far it must drag a piece to move it.
    slip: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Tap,
    Drag,
    Camera,
    Ignored,
}

#[derive(SystemParam)]
struct Recogniser<'w, 's> {
    contacts: Local<'s, Vec<Contact>>,
    picker: Picker<'w, 's>,
    session: Res<'w, Session>,
    preferences: Res<'w, Preferences>,
    orbit: Res<'w, Orbit>,
    pen: Res<'w, Pen>,
    time: Res<'w, Time>,
    gestures: MessageWriter<'w, Gesture>,
    camera: MessageWriter<'w, CameraMove>,
}

fn recognise(
    mut pointers: MessageReader<BoardPointer>,
    mut recogniser: Recogniser,
    mut redraw: ResMut<Redraw>,
) {
    for pointer in pointers.read() {
        let known = recogniser.contacts.iter().position(|contact| contact.id == pointer.id);
        match (pointer.phase, known) {
            (Phase::Down | Phase::OtherDown, _) => {
                // A press whose release never came, or a second mouse button, ends the first.
                known.inspect(|&index| recogniser.pointer_up(index, None));
                recogniser.pointer_down(pointer);
            }
            (Phase::Move, Some(index)) => recogniser.pointer_moved(index, pointer.at),
            (Phase::Move, None) if pointer.id == PointerId::Mouse => {
                recogniser.gestures.write(Gesture::Hover(recogniser.picker.square(pointer.at)));
            }
            (Phase::Up, Some(index)) => recogniser.pointer_up(index, Some(pointer.at)),
            (Phase::Cancel, Some(index)) => recogniser.pointer_up(index, None),
            (Phase::Wheel(notches), _) => {
                recogniser
                    .camera
                    .write(CameraMove::Zoom(ZOOM_PER_NOTCH.powf(notches), Some(pointer.at)));
            }
            _ => {}
        }
    }
    // Time passes only while the app is redrawing.
    let now = recogniser.time.elapsed_secs();
    if recogniser
        .contacts
        .iter()
        .any(|contact| contact.role != Role::Ignored && contact.is_fresh(now))
    {
        redraw.request();
    }
}

impl Contact {
    fn is_fresh(&self, now: f32) -> bool {
        now - self.still_since < RESTING_SECONDS
    }

    fn is_resting(&self, now: f32) -> bool {
        self.id != PointerId::Mouse && !self.is_fresh(now)
    }
}

impl Recogniser<'_, '_> {
    fn pointer_down(&mut self, &Pointer { id, phase, at }: &Pointer) {
        let now = self.time.elapsed_secs();
        let mut role = if phase == Phase::Down { Role::Tap } else { Role::Camera };
        for other in self.contacts.iter_mut() {
            // The first finger of a pinch may land on a piece, and be well on its way by now.
            if std::mem::take(&mut other.on_piece) {
                self.gestures.write(Gesture::Deselect);
            }
            if other.is_resting(now) {
                other.role = Role::Ignored;
            } else if other.role != Role::Ignored {
                (other.role, role) = (Role::Camera, Role::Camera);
            }
        }
        let (is_finger, square_width) = (id != PointerId::Mouse, self.picker.square_width());
        let square = self.picker.square(at).filter(|_| role == Role::Tap);
        let on_piece =
            square.is_some_and(|square| self.pen.is_active || self.session.may_drag(square));
        self.contacts.push(Contact {
            id,
            role,
            began_at: at,
            still_at: at,
            still_since: now,
            at,
            square,
            on_piece,
            is_rough: is_finger && square_width < FINGERTIP && !self.pen.is_active,
            slip: (square_width / 2.0).max(if is_finger { SLIP } else { SLOP }),
        });
        self.gestures.write_batch(square.map(Gesture::Press));
    }

    /// The mouse orbits the 3D board, and any one pointer pans a 2D board that is zoomed in.
    fn moves_camera_alone(&self, id: PointerId) -> bool {
        match self.preferences.view {
            View::TwoD => self.orbit.is_moved(View::TwoD),
            View::ThreeD => id == PointerId::Mouse,
        }
    }

    fn pointer_moved(&mut self, index: usize, at: Vec2) {
        let moves_camera_alone = self.moves_camera_alone(self.contacts[index].id);
        let (contact, now) = (&mut self.contacts[index], self.time.elapsed_secs());
        let before = std::mem::replace(&mut contact.at, at);
        let slop =
            if contact.role == Role::Tap && contact.is_resting(now) { RESTING_SLOP } else { SLOP };
        if at.distance(contact.still_at) > slop {
            (contact.still_at, contact.still_since) = (at, now);
        }
        if contact.role == Role::Tap && at.distance(contact.began_at) > slop {
            if contact.on_piece && !contact.is_rough {
                contact.role = Role::Drag;
            } else if moves_camera_alone {
                contact.role = Role::Camera;
            }
        }
        match contact.role {
            Role::Drag => {
                let Contact { began_at, square, .. } = *contact;
                self.gestures
                    .write_batch(self.picker.dragged_to(at, began_at, square).map(Gesture::Drag));
            }
            Role::Camera => self.move_camera(index, before),
            Role::Tap | Role::Ignored => {}
        }
    }

    fn move_camera(&mut self, index: usize, before: Vec2) {
        let Contact { id, at, .. } = self.contacts[index];
        let partner =
            self.contacts.iter().find(|other| other.id != id && other.role == Role::Camera);
        let Some(partner) = partner else {
            self.camera
                .write_batch(self.moves_camera_alone(id).then_some(CameraMove::Drag(at - before)));
            return;
        };
        let (was, is) = (before - partner.at, at - partner.at);
        if was.length() > SLOP && is.length() > SLOP {
            self.camera.write_batch([
                CameraMove::Zoom(is.length() / was.length(), Some(before.midpoint(partner.at))),
                CameraMove::Twist(was.angle_to(is)),
                CameraMove::Drag((at - before) / 2.0),
            ]);
        }
    }

    /// `at` is `None` for a contact that was cancelled.
    fn pointer_up(&mut self, index: usize, at: Option<Vec2>) {
        at.inspect(|&at| self.pointer_moved(index, at));
        let contact = self.contacts.remove(index);
        let slid = |at: Vec2| at.distance(contact.began_at);
        let gesture = match (contact.role, at) {
            (Role::Drag, Some(at)) if slid(at) <= contact.slip => Gesture::Slip,
            (Role::Drag, Some(_)) => Gesture::Drop,
            (Role::Drag, None) => Gesture::Deselect,
            (Role::Tap, Some(at))
                if (slid(at) <= contact.slip.min(SLIP)
                    || self.picker.square(at) == contact.square)
                    && !contact.is_resting(self.time.elapsed_secs()) =>
            {
                let rough = contact.square.filter(|_| contact.is_rough);
                rough.map_or(Gesture::Tap(contact.square), Gesture::RoughTap)
            }
            _ => return,
        };
        self.gestures.write(gesture);
    }
}
