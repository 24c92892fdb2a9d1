//! The driver's fingers, mouse, keyboard and screen reader.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    prelude::*,
    window::WindowEvent,
};
use bevy_egui::{
    EguiInput, EguiOutput,
    egui::{
        self,
        accesskit::{Action, ActionRequest, TreeId},
    },
};
use tablut::{
    platform::TypedText,
    ui::{LastTap, Layout},
};

use super::driver::Driver;

impl Driver {
    /// Presses the control with this id as a screen reader does, once it is there.
    pub fn activate(&mut self, id: &str) {
        self.wait_for(id, |driver| driver.try_activate(id));
    }

    /// Returns whether such a control is there and enabled.
    pub fn try_activate(&mut self, id: &str) -> bool {
        let world = self.app.world_mut();
        let (mut input, output) =
            world.query::<(&mut EguiInput, &EguiOutput)>().single_mut(world).unwrap();
        let mut nodes =
            output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
        let found = nodes.find(|(_, node)| node.author_id() == Some(id) && !node.is_disabled());
        let Some(&(target_node, _)) = found else { return false };
        let request = ActionRequest {
            action: Action::Click,
            target_tree: TreeId::ROOT,
            target_node,
            data: None,
        };
        input.events.push(egui::Event::AccessKitActionRequest(request));
        self.frames(3);
        true
    }

    /// Once it is the player's turn.
    pub fn make_any_move(&mut self) {
        self.wait_for("the player's turn", |it| {
            it.game().check_board().is_ok() && it.game().is_players_move()
        });
        let mv = self.see().legal_moves[0];
        self.enter(&mv.to_string());
    }

    /// Types into the page's Move field.
    pub fn enter(&mut self, text: &str) {
        self.message(TypedText(text.to_owned()));
        self.frames(4);
    }

    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
    }

    /// A touch that begins and ends before the next frame. It waits rather than make a double tap.
    pub fn tap_at(&mut self, point: Vec2) {
        while self.resource::<LastTap>().is_near(self.resource::<Layout>().in_panels(point)) {
            self.frames(1);
        }
        self.finger(0, TouchPhase::Started, point);
        self.finger(0, TouchPhase::Ended, point);
    }

    /// Taps each square, all within one frame, and runs just long enough for the taps to be heard.
    pub fn tap(&mut self, squares: &str) {
        let points: Vec<_> = squares.split([' ', '-']).map(|square| self.at(square)).collect();
        points.iter().for_each(|&point| self.tap_at(point));
        self.frames(points.len());
    }

    /// A finger goes from one square to another, or off the board.
    pub fn swipe(&mut self, from: &str, to: Option<&str>) {
        let stage = self.resource::<Layout>().stage.min;
        let (from, to) =
            (self.at(from), to.map_or(Vec2::new(stage.x + 2.0, stage.y + 2.0), |it| self.at(it)));
        for (phase, at) in
            [(TouchPhase::Started, from), (TouchPhase::Moved, to), (TouchPhase::Ended, to)]
        {
            self.finger(0, phase, at);
            self.frames(2);
        }
    }

    /// Into the field that has the keyboard.
    pub fn type_text(&mut self, text: &str) {
        text.chars()
            .for_each(|letter| self.key(KeyCode::F35, Key::Character(letter.to_string().into())));
    }

    /// The name of the control that begins so, once there is one.
    pub fn find(&mut self, start: &str) -> String {
        let find =
            |game: &mut Self| game.see().controls.into_keys().find(|name| name.starts_with(start));
        self.wait_for(start, |game| find(game).is_some());
        find(self).unwrap()
    }

    /// Taps each of these controls, once it is there.
    pub fn press_all<const N: usize>(&mut self, starts: [&str; N]) {
        for start in starts {
            let name = self.find(start);
            self.press(&name);
        }
    }

    pub fn control(&mut self, name: &str) -> Vec2 {
        let controls = self.see().controls;
        let [left, top, width, height] =
            *controls.get(name).unwrap_or_else(|| panic!("no {name} in {controls:?}"));
        Vec2::new(left + width / 2.0, top + height / 2.0)
    }

    /// On a narrow screen it looks in the board's menu too.
    pub fn press(&mut self, name: &str) {
        let controls = self.see().controls;
        if !controls.contains_key(name) && controls.contains_key("Board and rules") {
            self.press("Board and rules");
        }
        let point = self.control(name);
        self.tap_at(point);
        self.frames(5);
    }

    pub fn mouse_to(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn mouse(&mut self, state: ButtonState, position: Vec2) {
        self.mouse_to(position);
        self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
        self.frames(1);
    }

    pub fn key(&mut self, key_code: KeyCode, logical_key: Key) {
        self.strike(key_code, logical_key);
        self.frames(4);
    }

    /// Presses and releases a key before the next frame.
    pub fn strike(&mut self, key_code: KeyCode, logical_key: Key) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let logical_key = logical_key.clone();
            let text =
                if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
            let input = KeyboardInput {
                key_code,
                logical_key,
                state,
                text,
                repeat: false,
                window: self.window,
            };
            self.app.world_mut().write_message(input.clone());
            self.send(input);
        }
    }
}
