//! Windows: in the columns of a street wall; elsewhere spaced evenly in each room, or under those of the floors above.

use super::{
    cell::{Side, WINDOW_SPAN},
    contact::clear_of,
    draft::Use,
    programme::{GATEWAY, Programme},
    storey::Storey,
};
use crate::{
    geometry::{Point, Segment},
    order::SortByNumber,
    plan::{Door, Quad, RoomId, Window, WindowKind, kinds::Daylight},
};

/// Metres of wall to one window, and at least beside one.
const PITCH: f64 = 2.5;
const PIER: f64 = 0.11;
/// Metres: the narrowest window that is not a slit.
const NARROWEST: f64 = 0.5;
/// The share of its usual width that a window in a column keeps.
const IN_COLUMN: f64 = 0.62;

/// Width, sill and height in metres, in a storey this high.
fn dimensions(kind: WindowKind, storey: f64) -> (f64, f64, f64) {
    match kind {
        WindowKind::Casement | WindowKind::Bay => (1.05, 0.85, (storey - 1.5).min(1.9)),
        WindowKind::Small => (0.65, 1.25, 0.8),
        WindowKind::Shopfront => (1.75, 0.55, (storey - 1.15).min(2.2)),
        WindowKind::Lancet => (0.9, (0.3 * storey).min(1.8), 0.52 * storey),
        WindowKind::ArrowSlit => (0.18, 1.0, 1.2),
    }
}

pub struct Windows<'a> {
    pub programme: &'a Programme<'a>,
    pub storey: &'a Storey,
    pub level: usize,
    /// The id of the storey's first room.
    pub first: RoomId,
    pub wall: f64,
    pub height: f64,
}

impl Windows<'_> {
    /// `columns` holds the middles, on the inner face, of the columns and the windows above; this floor's new ones join them.
    pub fn place(&self, doors: &[Door], columns: &mut Vec<Point>) -> Vec<Window> {
        let mut windows = Vec::new();
        let inherited = columns.len();
        for (index, space) in self.storey.draft.spaces.iter().enumerate() {
            let rule = self.programme.rules[self.storey.rules[index]];
            if rule.daylight == Daylight::Never || self.storey.rules[index] == GATEWAY {
                continue;
            }
            let room = self.first + index as RoomId;
            let own_doors = doors.iter().filter(|door| door.serves(room)).map(|door| door.polygon);
            let mut obstacles: Vec<Quad> = own_doors.filter(|door| self.is_outer(door)).collect();
            let outer_doors = obstacles.len();
            obstacles.extend(space.wells.iter().map(|&well| self.storey.draft.flights[well]));
            let mut faces: Vec<(Segment, Side)> = Vec::new();
            for (edge, corner) in space.cell.edges().zip(&space.cell.corners).filter(|(_, corner)| corner.side.is_lit())
            {
                // A flight passes behind the windows of a front, which would otherwise be blank from top to bottom.
                let obstacles = if corner.side == Side::Street { &obstacles[..outer_doors] } else { &obstacles };
                let clear = clear_of(edge, obstacles, 0.01, 0.005);
                faces.extend(
                    clear
                        .into_iter()
                        .filter(|face| face.length() >= NARROWEST + 2.0 * PIER)
                        .map(|face| (face, corner.side)),
                );
            }
            let worth = |(face, side): &(Segment, Side)| face.length() + if *side == Side::Street { 1.0 } else { 0.0 };
            faces.sort_by_number(|each| -worth(each));

            let before = windows.len();
            let mut bare = Vec::new();
            for &(face, side) in &faces {
                let (kind, along, length) = (self.kind(index, side), face.direction(), face.length());
                let places = match kind {
                    WindowKind::Bay => self.evenly(face, kind),
                    _ => columns[..inherited]
                        .iter()
                        .filter(|&&at| along.perp_dot(at - face.a).abs() < 0.01)
                        .map(|&at| along.dot(at - face.a))
                        .filter(|&at| at > 0.0 && at < length)
                        .collect(),
                };
                if !self.add(&mut windows, room, face, kind, places, IN_COLUMN) {
                    bare.push((face, kind, side));
                }
            }
            for (face, kind, side) in bare {
                let is_dark = windows.len() == before;
                let has_windows_above = || columns[..inherited].iter().any(|&at| face.distance(at) < 0.8);
                let is_ample = match side {
                    Side::Street => face.length() > 2.0,
                    _ => face.length() > 3.0 && !has_windows_above(),
                };
                let rings_tower = space.used_as == Use::Tower && (face.inward().x * face.inward().y).abs() < 0.25;
                if is_ample
                    || rings_tower
                    || (is_dark && (face.length() >= WINDOW_SPAN || rule.daylight != Daylight::None))
                {
                    let places = self.evenly(face, kind);
                    let is_leading = side != Side::Street || space.used_as == Use::Tower;
                    columns.extend(places.iter().filter(|_| is_leading).map(|&at| face.part(0.0, at).b));
                    self.add(&mut windows, room, face, kind, places, 0.0);
                }
            }
        }
        windows
    }

    fn is_outer(&self, door: &Quad) -> bool {
        Segment::new(door[1], door[2]).length() > self.wall - 0.01
    }

    fn kind(&self, space: usize, side: Side) -> WindowKind {
        let (building, own) = (self.programme.kind, self.programme.rules[self.storey.rules[space]].window);
        match own.unwrap_or(building.window) {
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
        let count = if kind == WindowKind::Bay { 1.0 } else { ((face.length() + 0.5) / PITCH).floor().max(1.0) };
        (0..count as usize).map(|i| face.length() * (i as f64 + 0.5) / count).collect()
    }

    /// At these distances along the face, narrowed to no less than this `share` where it is tight. False if none fits.
    fn add(
        &self,
        windows: &mut Vec<Window>,
        room: RoomId,
        face: Segment,
        kind: WindowKind,
        mut places: Vec<f64>,
        share: f64,
    ) -> bool {
        let (usual, sill, height) = dimensions(kind, self.height);
        let (before, mut taken) = (windows.len(), 0.0);
        places.sort_by_number(|&at| at);
        for at in places {
            let width = usual.min(2.0 * ((at - taken).min(face.length() - at) - PIER));
            if width >= usual.min(NARROWEST).max(share * usual) - 1e-6 {
                let outer =
                    face.part(at - width / 2.0, at + width / 2.0).map(|point| point - face.inward() * self.wall);
                windows.push(Window { room, kind, polygon: outer.strip(self.wall), sill, height });
                taken = at + width / 2.0;
            }
        }
        windows.len() > before
    }
}
