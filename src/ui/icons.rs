//! Line icons on a grid of 20 points, with y down.

use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

#[derive(Clone, Copy)]
pub enum Icon {
    Undo,
    Flag,
    Plus,
    Turn,
    Book,
    Sliders,
    Back,
    Forward,
    Recentre,
    Close,
    Folder,
    Bin,
    Sun,
    Lamp,
    Graph,
    Lens,
    Pencil,
    Tick,
    Home,
    Board,
    Question,
    More,
    People,
    Speech,
    Link,
    Chip,
    Clock,
    Arrow,
    List,
}

impl Icon {
    pub fn paint(self, painter: &Painter, centre: Pos2, colour: Color32) {
        self.paint_scaled(painter, centre, colour, 1.0);
    }

    pub fn paint_scaled(self, painter: &Painter, centre: Pos2, colour: Color32, scale: f32) {
        let width = 1.7 * scale.sqrt();
        for path in self.paths() {
            let points: Vec<Pos2> = path.into_iter().map(|point| centre + point * scale).collect();
            for end in [points[0], points[points.len() - 1]] {
                painter.circle_filled(end, width / 2.0, colour);
            }
            painter.add(Shape::line(points, Stroke::new(width, colour)));
        }
    }

    fn paths(self) -> Vec<Vec<Vec2>> {
        let mirrored =
            |path: &Vec<Vec2>, by: Vec2| path.iter().map(|&point| point * by).collect::<Vec<_>>();
        match self {
            Self::Undo => vec![
                path(&[(-4, -8), (-8, -4), (-4, 0)]),
                [path(&[(-8, -4)]), arc(vec2(2.5, 1.5), 5.5, -90.0, 90.0), path(&[(-3, 7)])]
                    .concat(),
            ],
            Self::Flag => vec![path(&[(-6, 9), (-6, -8), (7, -8), (4, -3), (7, 2), (-6, 2)])],
            Self::Plus => vec![path(&[(0, -7), (0, 7)]), path(&[(-7, 0), (7, 0)])],
            Self::Turn => {
                vec![
                    arc(Vec2::ZERO, 7.5, 20.0, 325.0),
                    path(&[(7, -9), (7, -4), (2, -4)]),
                    path(&[(0, -3), (3, 0), (0, 3), (-3, 0), (0, -3)]),
                ]
            }
            Self::Book => {
                let page = path(&[(0, -5), (4, -7), (9, -7), (9, 6), (4, 6), (0, 8), (0, -5)]);
                vec![mirrored(&page, vec2(-1.0, 1.0)), page]
            }
            Self::Sliders => [(-6, -3), (0, 4), (6, -1)]
                .into_iter()
                .flat_map(|(y, knob)| {
                    [path(&[(-8, y), (8, y)]), path(&[(knob, y - 2), (knob, y + 2)])]
                })
                .collect(),
            Self::Back => vec![path(&[(3, -7), (-4, 0), (3, 7)])],
            Self::Forward => vec![path(&[(-3, -7), (4, 0), (-3, 7)])],
            Self::Recentre => {
                let corner = path(&[(4, 8), (8, 8), (8, 4)]);
                let corners = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)];
                corners
                    .map(|by| mirrored(&corner, by))
                    .into_iter()
                    .chain([arc(Vec2::ZERO, 2.5, 0.0, 360.0)])
                    .collect()
            }
            Self::Folder => {
                vec![path(&[(-9, -7), (-3, -7), (-1, -4), (9, -4), (9, 7), (-9, 7), (-9, -7)])]
            }
            Self::Bin => vec![
                path(&[(-7, -5), (7, -5)]),
                path(&[(-2, -8), (2, -8)]),
                path(&[(-5, -5), (-4, 8), (4, 8), (5, -5)]),
            ],
            Self::Sun => {
                let way =
                    |eighth: u8| Vec2::angled(f32::from(eighth) * std::f32::consts::FRAC_PI_4);
                let rays = (0..8).map(|eighth| vec![way(eighth) * 7.0, way(eighth) * 9.0]);
                rays.chain([arc(Vec2::ZERO, 3.8, 0.0, 360.0)]).collect()
            }
            Self::Lamp => vec![
                [
                    path(&[(-3, 5)]),
                    arc(vec2(0.0, -3.0), 6.0, 130.0, 410.0),
                    path(&[(3, 5), (-3, 5)]),
                ]
                .concat(),
                path(&[(-2, 8), (2, 8)]),
            ],
            Self::Graph => {
                vec![path(&[(-8, -8), (-8, 8), (9, 8)]), path(&[(-4, 3), (0, -3), (3, 1), (8, -6)])]
            }
            Self::Lens => vec![arc(vec2(-2.0, -2.0), 6.0, 0.0, 360.0), path(&[(3, 3), (8, 8)])],
            Self::Pencil => vec![
                path(&[(-8, 8), (-7, 3), (4, -8), (8, -4), (-3, 7), (-8, 8)]),
                path(&[(1, -5), (5, -1)]),
            ],
            Self::Tick => vec![path(&[(-6, 0), (-2, 5), (6, -5)])],
            Self::Home => {
                vec![path(&[(-9, 0), (0, -8), (9, 0)]), path(&[(-6, -2), (-6, 8), (6, 8), (6, -2)])]
            }
            Self::Board => vec![
                path(&[(-8, -8), (8, -8), (8, 8), (-8, 8), (-8, -8)]),
                path(&[(0, -3), (3, 0), (0, 3), (-3, 0), (0, -3)]),
                path(&[(0, -8), (0, -6)]),
                path(&[(0, 8), (0, 6)]),
                path(&[(-8, 0), (-6, 0)]),
                path(&[(8, 0), (6, 0)]),
            ],
            Self::Question => vec![
                [arc(vec2(0.0, -3.5), 4.5, 180.0, 430.0), path(&[(0, 2), (0, 4)])].concat(),
                arc(vec2(0.0, 8.0), 0.4, 0.0, 360.0),
            ],
            Self::More => [-6.0, 0.0, 6.0].map(|y| arc(vec2(0.0, y), 0.9, 0.0, 360.0)).into(),
            Self::People => vec![
                arc(vec2(-3.0, -4.0), 3.4, 0.0, 360.0),
                arc(vec2(-3.0, 8.0), 6.0, 180.0, 360.0),
                arc(vec2(3.5, -4.0), 3.4, -80.0, 80.0),
                arc(vec2(3.5, 8.0), 6.0, -70.0, 0.0),
            ],
            Self::Speech => vec![
                path(&[(-8, -7), (8, -7), (8, 4), (0, 4), (-4, 8), (-4, 4), (-8, 4), (-8, -7)]),
                path(&[(-4, -3), (4, -3)]),
                path(&[(-4, 0), (1, 0)]),
            ],
            Self::Link => {
                let ring =
                    [path(&[(0, -5)]), arc(vec2(4.2, -4.2), 3.6, -135.0, 45.0), path(&[(5, 0)])]
                        .concat();
                vec![mirrored(&ring, vec2(-1.0, -1.0)), ring, path(&[(-3, 3), (3, -3)])]
            }
            Self::Chip => {
                let pins = [-3, 3].into_iter().flat_map(|at| {
                    [-1, 1].into_iter().flat_map(move |way| {
                        [
                            path(&[(at, 6 * way), (at, 9 * way)]),
                            path(&[(6 * way, at), (9 * way, at)]),
                        ]
                    })
                });
                pins.chain([path(&[(-6, -6), (6, -6), (6, 6), (-6, 6), (-6, -6)])]).collect()
            }
            Self::Clock => vec![arc(Vec2::ZERO, 8.0, 0.0, 360.0), path(&[(0, -4), (0, 0), (3, 2)])],
            Self::Arrow => vec![path(&[(-7, 7), (7, -7)]), path(&[(-1, -7), (7, -7), (7, 1)])],
            Self::List => [-6, 0, 6]
                .into_iter()
                .flat_map(|y| [path(&[(-8, y), (-7, y)]), path(&[(-3, y), (8, y)])])
                .collect(),
            Self::Close => vec![path(&[(-6, -6), (6, 6)]), path(&[(6, -6), (-6, 6)])],
        }
    }
}

fn path(points: &[(i8, i8)]) -> Vec<Vec2> {
    points.iter().map(|&(x, y)| vec2(x.into(), y.into())).collect()
}

fn arc(centre: Vec2, radius: f32, from_degrees: f32, to_degrees: f32) -> Vec<Vec2> {
    const STEPS: u8 = 20;
    let angle = |step: u8| {
        (from_degrees + (to_degrees - from_degrees) * f32::from(step) / f32::from(STEPS))
            .to_radians()
    };
    (0..=STEPS).map(|step| centre + Vec2::angled(angle(step)) * radius).collect()
}
