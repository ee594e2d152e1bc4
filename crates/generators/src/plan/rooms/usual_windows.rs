//! The windows of a stored layout that lists none: spaced evenly in each room, or under those of the floors above.
//! Saved work relies on them, so they never move.

use super::{
    cell::{Cell, Side, WINDOW_SPAN},
    contact::clear_of,
    envelope::cells_of,
};
use crate::{
    geometry::{Point, Segment},
    order::SortByNumber,
    plan::{
        LayoutWindow, Quad, WindowKind,
        dress::Fenestration,
        furniture::recipe_of,
        kinds::{Daylight, Kind},
        layout::{stored, to_millimetre},
        openings::dimensions,
        shell::Shell,
        stack::Stack,
    },
};

/// Metres of wall to one window, and at least beside one.
const PITCH: f64 = 2.5;
const PIER: f64 = 0.11;
/// Metres: the narrowest window that is not a slit.
const NARROWEST: f64 = 0.5;
/// Metres past the end of a face within which a column of windows on the same wall leaves it no place for its own.
const NEAR_COLUMN: f64 = 0.8;
/// The share of its usual width that a window in a column keeps.
const IN_COLUMN: f64 = 0.62;

/// A room that may get windows.
#[derive(Clone, Copy)]
struct Lit<'a> {
    cell: &'a Cell,
    /// By default the kind's.
    window: Option<WindowKind>,
    daylight: Daylight,
}

/// One floor, and what its windows keep clear of.
struct Windows<'a> {
    kind: &'a Kind,
    sizes: Fenestration,
    level: usize,
    height: f64,
    /// The doors in its outer walls.
    doors: &'a [Quad],
    stairs: &'a [Quad],
}

/// For a storey of a layout that lists none. `level` is its index in the stack.
pub fn usual_windows(shell: &Shell, stack: &Stack, level: usize, columns: &mut Vec<Point>) -> Vec<LayoutWindow> {
    let (floor, storey) = (&stack.floors[level], level - stack.ground);
    let indoors = || floor.rooms.iter().filter(|room| !room.outdoors);
    let cells =
        cells_of(shell, storey, indoors().map(|room| &room.polygon).chain(floor.voids.iter().map(|it| &it.polygon)));
    let narrow =
        indoors().map(|room| recipe_of(room).is_some_and(|recipe| recipe.is_narrow)).chain(std::iter::repeat(false));
    let rooms = cells.iter().zip(narrow).map(|(cell, is_narrow)| Lit {
        cell,
        window: is_narrow.then_some(WindowKind::Small),
        daylight: if is_narrow { Daylight::None } else { Daylight::Preferred },
    });
    let doors: Vec<Quad> = floor.doors.iter().filter(|door| door.from.is_none()).map(|door| door.polygon).collect();
    let stairs = stack.floors[level.saturating_sub(1)..=level].iter().flat_map(|floor| &floor.stairs);
    let stairs: Vec<Quad> = stairs.map(|stair| stair.polygon).collect();
    Windows {
        kind: &shell.kind,
        sizes: shell.modules.windows,
        level: storey,
        height: floor.height,
        doors: &doors,
        stairs: &stairs,
    }
    .place(rooms, columns)
}

impl Windows<'_> {
    /// `columns` holds the middles, on the inner face, of the columns and the windows above. This floor's join them.
    fn place<'a>(&self, rooms: impl Iterator<Item = Lit<'a>>, columns: &mut Vec<Point>) -> Vec<LayoutWindow> {
        let mut windows = Vec::new();
        let (inherited, all) = (columns.len(), [self.doors, self.stairs].concat());
        for room in rooms {
            let mut faces: Vec<(Segment, Side)> = Vec::new();
            for (edge, corner) in room.cell.edges().zip(&room.cell.corners).filter(|(_, corner)| corner.side.is_lit()) {
                // A flight passes behind the windows of a front, which would otherwise be blank from top to bottom.
                let obstacles = if corner.side == Side::Street { self.doors } else { &all };
                let clear = clear_of(edge, obstacles, 0.01, 0.005);
                faces.extend(
                    clear
                        .into_iter()
                        .filter(|face| face.length() >= NARROWEST + 2.0 * PIER)
                        .map(|face| (face, corner.side)),
                );
            }
            let worth = |(face, side): &(Segment, Side)| {
                (face.length() * 100.0).round() / 100.0 + if *side == Side::Street { 1.0 } else { 0.0 }
            };
            faces.sort_by_number(|each| -worth(each));

            let before = windows.len();
            let mut bare = Vec::new();
            for &(face, side) in &faces {
                let (kind, along, length) = (self.kind(room.window, side), face.direction(), face.length());
                let places = match kind {
                    WindowKind::Bay | WindowKind::Dormer => self.evenly(face, kind),
                    _ => columns[..inherited]
                        .iter()
                        .filter(|&&at| along.perp_dot(at - face.a).abs() < 0.01)
                        .map(|&at| along.dot(at - face.a))
                        .filter(|&at| at > 0.0 && at < length)
                        .collect(),
                };
                if !self.add(&mut windows, face, kind, places, IN_COLUMN) {
                    bare.push((face, kind, side));
                }
            }
            for (face, kind, side) in bare {
                let is_dark = windows.len() == before;
                let is_above =
                    |at: Point| face.distance(at) < NEAR_COLUMN && face.inward().dot(at - face.a).abs() < 0.01;
                let has_windows_above = || columns[..inherited].iter().any(|&at| is_above(at));
                let is_ample = match side {
                    Side::Street => face.length() > 2.0,
                    _ => face.length() > 3.0 && !has_windows_above(),
                };
                if is_ample || (is_dark && (face.length() >= WINDOW_SPAN || room.daylight != Daylight::None)) {
                    let places = self.evenly(face, kind);
                    let is_leading = side != Side::Street;
                    columns.extend(places.iter().filter(|_| is_leading).map(|&at| face.part(0.0, at).b));
                    self.add(&mut windows, face, kind, places, 0.0);
                }
            }
        }
        windows
    }

    fn kind(&self, own: Option<WindowKind>, side: Side) -> WindowKind {
        let building = self.kind;
        match own.unwrap_or(building.window) {
            _ if side == Side::Dormer => WindowKind::Dormer,
            _ if side == Side::Bay => WindowKind::Bay,
            _ if building.fortified && side != Side::Court && self.is_exposed(own) => WindowKind::ArrowSlit,
            WindowKind::Shopfront if side != Side::Street => WindowKind::Casement,
            WindowKind::Small if side == Side::Street && building.window == WindowKind::Casement => building.window,
            kind => kind,
        }
    }

    /// Only upstairs, and only a room that asks for one, has a real window in a fortified wall.
    fn is_exposed(&self, own: Option<WindowKind>) -> bool {
        self.level == 0 || own.is_none()
    }

    fn evenly(&self, face: Segment, kind: WindowKind) -> Vec<f64> {
        let count = if matches!(kind, WindowKind::Bay | WindowKind::Dormer) {
            1.0
        } else {
            ((face.length() + 0.5) / PITCH).floor().max(1.0)
        };
        (0..count as usize).map(|i| face.length() * (i as f64 + 0.5) / count).collect()
    }

    /// At these distances along the face, narrowed to no less than this `share` where it is tight. False if none fits.
    fn add(
        &self,
        windows: &mut Vec<LayoutWindow>,
        face: Segment,
        kind: WindowKind,
        mut places: Vec<f64>,
        share: f64,
    ) -> bool {
        let own = self.sizes.own_size(kind, self.height);
        let usual = own.unwrap_or(dimensions(kind, self.height)).width;
        let (before, mut taken) = (windows.len(), 0.0);
        places.sort_by_number(|&at| at);
        for at in places {
            let width = usual.min(2.0 * ((at - taken).min(face.length() - at) - PIER));
            if width >= usual.min(NARROWEST).max(share * usual) - 1e-6 {
                let width = (width * 100.0 + 1e-6).floor() / 100.0;
                windows.push(LayoutWindow {
                    at: stored(face.part(0.0, at).b),
                    width: Some(width),
                    kind,
                    sill: own.map(|own| to_millimetre(own.sill)),
                    height: own.map(|own| to_millimetre(own.height)),
                });
                taken = at + width / 2.0;
            }
        }
        windows.len() > before
    }
}
