//! The player's name and data, and carrying them to another device.

use super::{
    address,
    commands::{Calls, OnlineCommand},
    pages::OnlinePages,
};
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TypedCode>()
        .add_route(Route::Profile, draw)
        .add_route(Route::TransferCode, show_code)
        .add_route(Route::EnterCode, enter_code)
        .add_systems(OnExit(Route::EnterCode), |mut typed: ResMut<TypedCode>| typed.0.clear());
}

const LONGEST_LINK: usize = 500;

#[derive(Resource, Default)]
pub struct TypedCode(pub String);

fn draw(
    mut pages: OnlinePages,
    identity: Res<PlayerIdentity>,
    mut commands: MessageWriter<OnlineCommand>,
) {
    pages.show(|ui, navigator| {
        widgets::prose(ui, &t!("daily-appear-as", name = identity.name.to_string()));
        if widgets::wide_button(ui, label!("daily-rename"), ButtonStyle::Plain) {
            navigator.open(Route::Rename);
        }
        widgets::heading(ui, &t!("online-devices"));
        widgets::note(ui, &t!("online-devices-help"));
        let [show, enter] = halves(widgets::row(ui));
        if widgets::button(ui, show, label!("online-show-code")) {
            commands.write(OnlineCommand::MakeCode);
        }
        if widgets::button(ui, enter, label!("online-enter-code")) {
            navigator.open(Route::EnterCode);
        }
        widgets::heading(ui, &t!("online-data"));
        widgets::note(ui, &t!("online-data-help"));
        if identity.is_deletion_unsent() {
            widgets::note(ui, &t!("daily-delete-pending"));
        } else if identity.has_posted()
            && widgets::wide_button(ui, label!("online-delete"), ButtonStyle::Plain)
        {
            navigator.open(Route::ConfirmDeleteEntries);
        }
    });
}

fn show_code(mut modals: Modals, calls: Res<Calls>, server: Res<ServerUrl>) {
    let code = calls.code.as_deref().unwrap_or_default();
    modals.show(Modal::new(label!("online-code-title"), 360.0), |ui, _| {
        widgets::qr_code(ui, &address::device_link(&server, code), 200.0, &t!("online-qr-code"));
        let row = widgets::row(ui);
        widgets::line(ui, row, CENTER, code, theme::small(24.0).color(theme::GOLD));
        widgets::note(ui, &t!("online-code-help"));
    });
}

fn enter_code(
    mut modals: Modals,
    mut typed: ResMut<TypedCode>,
    mut commands: MessageWriter<OnlineCommand>,
) {
    let modal = Modal::new(label!("online-enter-title"), 380.0)
        .confirm(label!("cancel"), label!("online-enter-go"));
    let mut is_submitted = false;
    let is_accepted = modals.show(Modal { is_at_top: true, ..modal }, |ui, _| {
        let rect = widgets::captioned_row(ui, &t!("online-enter-field"));
        is_submitted =
            widgets::text_field(ui, rect, label!("online-enter-field"), &mut typed.0, LONGEST_LINK);
        widgets::note(ui, &t!("online-enter-help"));
    });
    if (is_accepted || is_submitted) && !typed.0.trim().is_empty() {
        commands.write(address::command_for(&typed.0));
    }
}
