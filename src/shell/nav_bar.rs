//! The places that are always one tap away: a bar at the bottom, or a rail on the left.

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Places>()
        .add_place(Place {
            order: 10,
            route: Route::Game,
            icon: Icon::Board,
            label: || label!("place-play"),
            callback: Callback::system(show_game),
        })
        .add_shortcut('b', || t!("back-to-game"), Callback::system(show_game))
        .add_systems(EguiPrimaryContextPass, draw.in_set(UiStep::Navigation));
}

const LONGEST_BUTTON: Vec2 = vec2(96.0, 64.0);

pub struct Place {
    /// Lower is earlier.
    pub order: u8,
    /// Any of its pages.
    pub route: Route,
    pub icon: Icon,
    pub label: fn() -> Label,
    pub callback: Callback,
}

#[derive(Resource, Default)]
struct Places(Vec<Place>);

pub trait AddPlace {
    fn add_place(&mut self, place: Place) -> &mut Self;
}

impl AddPlace for App {
    fn add_place(&mut self, place: Place) -> &mut Self {
        let places = &mut self.world_mut().resource_mut::<Places>().into_inner().0;
        places.push(place);
        places.sort_by_key(|place| place.order);
        self
    }
}

fn show_game(mut navigator: ResMut<Navigator>) {
    navigator.show_game();
}

fn draw(
    mut canvas: Canvas,
    places: Res<Places>,
    navigator: Res<Navigator>,
    mut commands: Commands,
) {
    let (ui, layout, count) = (canvas.ui("navigation"), &canvas.layout, places.0.len());
    ui.painter().rect_filled(layout.nav_panel, 0, theme::WELL);
    let (bar, is_rail) = (layout.nav, layout.nav.height() > layout.nav.width());
    let step = match is_rail {
        true => vec2(0.0, (bar.height() / count as f32).min(LONGEST_BUTTON.y)),
        false => vec2((bar.width() / count as f32).min(LONGEST_BUTTON.x), 0.0),
    };
    let size = if is_rail { vec2(bar.width(), step.y) } else { vec2(step.x, bar.height()) };
    // An activity belongs to the page that it was opened from, but an online game may open by itself.
    let place =
        |&route: &Route| if route == Route::OnlineGame { Route::Online } else { route }.place();
    let current = navigator.stack().iter().rev().find_map(place);
    for (index, place) in places.0.iter().enumerate() {
        let rect = Rect::from_center_size(
            bar.center() + step * (index as f32 - (count - 1) as f32 / 2.0),
            size,
        );
        let (label, is_current) = ((place.label)(), place.route.place() == current);
        let response = widgets::control(&ui, rect, &label, true, Some(is_current));
        widgets::background(
            &ui,
            &response,
            rect.shrink(2.0),
            if is_current { ButtonStyle::Plain } else { ButtonStyle::Quiet },
        );
        widgets::icon_with_caption(
            &ui,
            rect,
            place.icon,
            &label.text,
            if is_current { theme::GOLD } else { theme::MUTED },
        );
        if response.clicked() {
            place.callback.run(&mut commands);
        }
    }
}
