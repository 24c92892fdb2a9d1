//! The dialogs for changing the player's name and for deleting their entries.

use tafl_daily::{BadName, Name};

use super::outbox::OutboxCommand;
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TypedName>()
        .add_route(Route::Rename, rename)
        .add_route(Route::ConfirmDeleteEntries, confirm_delete)
        .add_systems(OnEnter(Route::Rename), begin_rename);
}

#[derive(Resource, Default)]
struct TypedName(String);

fn begin_rename(identity: Res<PlayerIdentity>, mut typed: ResMut<TypedName>) {
    typed.0 = identity.name.to_string();
}

fn rename(
    mut modals: Modals,
    mut typed: ResMut<TypedName>,
    mut commands: MessageWriter<OutboxCommand>,
) {
    let modal = Modal::new(label!("daily-rename-title"), 340.0)
        .confirm(label!("cancel"), label!("daily-rename-save"));
    let mut is_submitted = false;
    let is_accepted = modals.show(Modal { is_at_top: true, ..modal }, |ui, _| {
        let rect = widgets::captioned_row(ui, &t!("daily-rename-field"));
        is_submitted = widgets::text_field(
            ui,
            rect,
            label!("daily-rename-field"),
            &mut typed.0,
            Name::MOST_CODE_POINTS,
        );
    });
    if !is_accepted && !is_submitted {
        return;
    }
    match typed.0.parse() {
        Ok(name) => {
            commands.write(OutboxCommand::Rename(name));
            modals.navigator.back();
        }
        Err(error) => modals.navigator.report_error(match error {
            BadName::Blank => t!("daily-name-blank"),
            BadName::TooLong => t!("daily-name-too-long", limit = Name::LONGEST),
            BadName::Invisible(it) => {
                t!("daily-name-invisible", code = format!("{:04X}", u32::from(it)))
            }
            BadName::StackedMarks => t!("daily-name-accents", limit = Name::MOST_MARKS),
        }),
    }
}

fn confirm_delete(mut modals: Modals, mut commands: MessageWriter<OutboxCommand>) {
    let modal = Modal::new(label!("daily-delete-title"), 340.0)
        .confirm_danger(label!("daily-delete-no"), label!("delete-yes"));
    if modals.show(modal, |ui, _| widgets::prose(ui, &t!("daily-delete-warning"))) {
        commands.write(OutboxCommand::DeleteEntries);
        modals.navigator.back();
    }
}
