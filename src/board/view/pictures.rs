//! Fills `BoardAssets` with the baked pictures: first the small ones, and then the large.

use bevy::prelude::*;
use tablut_art::{Artwork, Detail, Mipmaps};
use tafl_rules::Piece;

use super::{
    assets::BoardAssets,
    convert::{crisp, decal, tile},
    material::BoardMaterial,
};
use crate::{
    frame::Redraw,
    platform::{AssetTask, LoadingScreen},
};

#[derive(Resource, Default)]
pub(super) struct Pictures {
    pending: Vec<(Artwork, AssetTask<Mipmaps>)>,
    /// The detail last asked for.
    mat: Option<Detail>,
    table: Option<Detail>,
}

impl Pictures {
    fn are_pending(&self) -> bool {
        !self.pending.is_empty()
    }

    fn load(&mut self, artwork: Artwork) {
        self.pending.push((artwork.clone(), AssetTask::picture(artwork)));
    }
}

pub(super) fn request(
    mut pictures: ResMut<Pictures>,
    (assets, loading_screen): (Res<BoardAssets>, Option<Res<LoadingScreen>>),
    redraw: Res<Redraw>,
) {
    let detail = if assets.is_changed() {
        pictures.pending.retain(|(artwork, _)| matches!(artwork, Artwork::Table(_)));
        for piece in Piece::ALL {
            pictures.load(Artwork::Portrait(assets.mat.style(), piece));
        }
        Detail::Small
    } else if pictures.mat == Some(Detail::Small)
        && !pictures.are_pending()
        && loading_screen.is_none()
        && redraw.is_about_to_settle()
    {
        // Uploading a large one holds up a frame, so they wait until nothing moves.
        Detail::Large
    } else {
        return;
    };
    pictures.mat = Some(detail);
    pictures.load(Artwork::Mat(assets.mat, assets.motifs.clone(), detail));
    if pictures.table < Some(detail) {
        pictures.table = Some(detail);
        pictures.load(Artwork::Table(detail));
    }
}

pub(super) fn receive(
    mut pictures: ResMut<Pictures>,
    assets: Res<BoardAssets>,
    (mut images, mut materials): (ResMut<Assets<Image>>, ResMut<Assets<BoardMaterial>>),
    mut redraw: ResMut<Redraw>,
) -> Result {
    let mut arrived = Vec::new();
    pictures.pending.retain_mut(|(artwork, task)| {
        let Some(picture) = task.poll() else { return true };
        match artwork {
            Artwork::Table(_) => arrived.push((&assets.table_picture, tile(picture))),
            Artwork::Mat(..) => arrived.push((&assets.mat_picture, crisp(picture))),
            Artwork::Portrait(_, piece) => {
                let piece = assets.piece(*piece);
                arrived.push((&piece.icon, decal(picture.halved())));
                arrived.push((&piece.portrait, crisp(picture)));
            }
        }
        false
    });
    for (handle, image) in arrived {
        images.insert(handle, image)?;
        // A material keeps its old texture until it is itself marked as changed.
        materials.iter_mut().for_each(|_| {});
        redraw.request();
    }
    Ok(())
}

/// The first frame that is drawn has every picture, and takes the place of the loading screen.
pub(super) fn end_loading(
    mut commands: Commands,
    pictures: Res<Pictures>,
    mut camera: Single<&mut Camera>,
) {
    if !pictures.are_pending() {
        camera.is_active = true;
        commands.remove_resource::<LoadingScreen>();
    }
}
