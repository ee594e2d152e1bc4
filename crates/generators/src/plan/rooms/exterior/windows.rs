//! A window for each column of a floor, of a kind and a size that follow from its wall and its storey.

use super::columns::{self, ON_WALL};
use crate::{
    geometry::{Point, Segment, TOUCH},
    plan::{
        LayoutWindow, WindowKind,
        layout::{stored, to_millimetre},
        openings::dimensions,
        rooms::{
            cell::{Side, WINDOW_SPAN},
            envelope::Envelope,
            roof_space::ATTIC_STOREY,
        },
        shell::Shell,
    },
};

/// Metres of wall at least beside a window.
const PIER: f64 = 0.11;
/// Metres: the narrowest window that is not a slit.
const NARROWEST: f64 = 0.5;
/// The share of its usual width that a window in a column keeps.
const IN_COLUMN: f64 = 0.62;
/// Metres of wall from which a face that no column meets has a window of its own, and those to one window of a gable.
const AMPLE: f64 = 2.0;
const GABLE_PITCH: f64 = 2.5;
/// Metres of wall that are left under and over a window of a fixed size.
const LEAST_WALL: f64 = 0.05;
/// Metres across the windows that a layout can hold.
const WIDTHS: std::ops::Range<f64> = 0.1..6.0;

/// A window of the shell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// On the inner face of its wall, and running with it.
    pub face: Segment,
    pub kind: WindowKind,
    pub side: Side,
    pub fixed: Option<Fixed>,
    /// Its sill and its height in metres, where they are not the usual ones.
    pub heights: Option<[f64; 2]>,
    /// Whether a door stands in its place. It is only built if that door is not.
    pub is_spare: bool,
}

/// What a part that is never scaled makes of a window, in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fixed {
    /// How far the part reaches past its hole on either side.
    margin: f64,
}

impl Light {
    /// The metres of wall that it needs beside it, before another opening.
    pub fn pier(&self) -> f64 {
        self.fixed.map_or(PIER, |fixed| fixed.margin.max(PIER))
    }

    pub fn with_width(self, middle: Point, width: f64) -> Self {
        let half = self.face.direction() * width / 2.0;
        Self { face: Segment::new(middle - half, middle + half), ..self }
    }

    pub fn stored(&self) -> LayoutWindow {
        LayoutWindow {
            at: stored(self.face.middle()),
            width: Some(to_millimetre(self.face.length())),
            kind: self.kind,
            sill: self.heights.map(|[sill, _]| to_millimetre(sill)),
            height: self.heights.map(|[_, height]| to_millimetre(height)),
        }
    }
}

/// The windows of one level. The attic's number is that of the storeys.
pub struct Glazing<'a> {
    shell: &'a Shell,
    level: usize,
    /// The outer faces, which hold the bays and which a fixed part must not pass. There are none without either.
    outer: Vec<Segment>,
}

impl<'a> Glazing<'a> {
    pub fn new(shell: &'a Shell, level: usize) -> Self {
        let is_needed = shell.library.has_fixed_parts() || shell.modules.windows.bay.is_some();
        let outer = if is_needed { columns::outer_faces(shell, level) } else { Vec::new() };
        Self { shell, level, outer: outer.into_iter().map(|face| face.0).collect() }
    }

    fn is_attic(&self) -> bool {
        self.level == self.shell.floors()
    }

    /// Whether its windows stand in the middles of bays, which they never leave.
    pub fn has_bays(&self) -> bool {
        (self.shell.modules.bay.is_some() && !self.is_attic()) || self.has_equal_bays()
    }

    /// Whether its walls are divided into equal bays, whose windows a partition may part but never move.
    pub fn has_equal_bays(&self) -> bool {
        self.shell.modules.windows.bay.is_some() && !self.is_attic()
    }

    /// The metres across the equal bays of the wall that has this point on its inner face.
    fn bay_at(&self, at: Point) -> Option<f64> {
        let outer = self.outer.iter().filter(|_| self.has_equal_bays());
        let face = outer.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))?;
        self.shell.modules.windows.bays(*face, self.shell.wall).next().map(Segment::length)
    }

    /// `own` is the kind that a room asks for.
    pub fn kind(&self, own: Option<WindowKind>, side: Side) -> WindowKind {
        let building = &self.shell.kind;
        let kind = match own.unwrap_or(building.window) {
            _ if side == Side::Dormer => WindowKind::Dormer,
            _ if side == Side::Bay => WindowKind::Bay,
            // Only upstairs, and only a room that asks for one, has a real window in a fortified wall.
            _ if building.fortified && side != Side::Court && (self.level == 0 || own.is_none()) => {
                WindowKind::ArrowSlit
            }
            WindowKind::Shopfront if side != Side::Street => WindowKind::Casement,
            WindowKind::Small if side == Side::Street && building.window == WindowKind::Casement => building.window,
            kind => kind,
        };
        self.shell.modules.windows.kind(kind, self.level, side == Side::Street)
    }

    /// At its full size, so many metres along a wall.
    pub fn whole(&self, wall: Segment, at: f64, kind: WindowKind, side: Side) -> Light {
        let levels = &self.shell.levels;
        let storey = if self.is_attic() { ATTIC_STOREY } else { levels[self.level + 1] - levels[self.level] };
        let windows = &self.shell.modules.windows;
        // Under a roof there is room only for the usual sizes.
        let own = windows.own_size(kind, storey).filter(|_| !self.is_attic());
        let bay = self.bay_at(wall.a + wall.direction() * at);
        let usual = bay.map_or(own.unwrap_or(dimensions(kind, storey)), |bay| windows.size_in(bay, kind, storey));
        let part = self.shell.modules.window(kind, self.level, matches!(side, Side::Street | Side::Bay));
        let fixed = part.filter(|part| WIDTHS.contains(&part.size.x) && part.size.y > WIDTHS.start).and_then(|part| {
            // In a roof it keeps the usual head, for which there is room under the slope.
            let head = if self.is_attic() { usual.sill + usual.height } else { storey - LEAST_WALL };
            let highest = head - part.size.y;
            let sills = [part.sill, Some(usual.sill)].into_iter().flatten().filter(|_| !self.is_attic());
            let sill = sills.chain([highest - LEAST_WALL]).find(|sill| (0.0..=highest).contains(sill))?;
            Some((part.size.x, Fixed { margin: (part.reach - part.size.x) / 2.0 }, [sill, part.size.y]))
        });
        let in_bay = self.shell.modules.bay.map_or(f64::MAX, |bay| (bay.x - 2.0 * PIER).max(NARROWEST));
        let width = fixed.map_or(usual.width.min(in_bay), |fixed| fixed.0);
        let face = wall.part(at - width / 2.0, at + width / 2.0);
        let heights = fixed.map(|fixed| fixed.2).or(own.map(|own| [own.sill, own.height]));
        Light { face, kind, side, heights, fixed: fixed.map(|fixed| fixed.1), is_spare: false }
    }

    /// The same, narrowed to no less than a `share` of its width where the wall is tight. None if it does not fit.
    pub fn fitted(&self, wall: Segment, at: f64, kind: WindowKind, side: Side, share: f64) -> Option<Light> {
        let window = self.whole(wall, at, kind, side);
        let (usual, room) = (window.face.length(), 2.0 * at.min(wall.length() - at));
        if window.fixed.is_some() {
            return (usual + PIER <= room && self.has_wall_for(&window)).then_some(window);
        }
        let width = (usual.min(room - 2.0 * PIER) * 100.0 + 1e-6).floor() / 100.0;
        (width >= usual.min(NARROWEST).max(share * usual) - 0.01)
            .then(|| window.with_width(window.face.middle(), width))
    }

    /// Whether the outer face holds the whole of a window's part.
    pub fn has_wall_for(&self, window: &Light) -> bool {
        let Some(fixed) = window.fixed.filter(|_| !self.is_attic()) else { return true };
        let part = window.face.part(-fixed.margin, window.face.length() + fixed.margin);
        let part = part.map(|end| end - window.face.inward() * self.shell.wall);
        self.outer.iter().any(|wall| wall.distance(part.a).max(wall.distance(part.b)) < ON_WALL)
    }

    pub fn of_storey<'e>(&self, houses: impl Iterator<Item = &'e Envelope>, columns: &[Point]) -> Vec<Light> {
        let mut windows = Vec::new();
        for house in houses {
            let rooms = house.main.iter().chain(&house.wings).map(|cell| (cell, false));
            for (cell, is_tower) in rooms.chain(house.towers.iter().map(|cell| (cell, true))) {
                for (wall, corner) in cell.edges().zip(&cell.corners).filter(|(_, corner)| corner.side.is_lit()) {
                    self.add_wall(&mut windows, wall, corner.side, is_tower, columns);
                }
            }
        }
        windows
    }

    fn add_wall(&self, windows: &mut Vec<Light>, wall: Segment, side: Side, is_tower: bool, columns: &[Point]) {
        let (kind, before, length) = (self.kind(None, side), windows.len(), wall.length());
        let places = columns::on(wall, columns);
        for &at in &places {
            let is_apart = |window: &Light| {
                let last = windows[before..].last();
                last.is_none_or(|last| wall.direction().dot(window.face.a - last.face.b) > 2.0 * window.pier() - TOUCH)
            };
            windows.extend(self.fitted(wall, at, kind, side, IN_COLUMN).filter(is_apart));
        }
        let wants_own = match side {
            Side::Bay => true,
            Side::Street if is_tower && length >= WINDOW_SPAN => true,
            _ if is_tower => (wall.inward().x * wall.inward().y).abs() < 0.25,
            _ => length > AMPLE && !self.has_bays(),
        };
        if wants_own && windows.len() == before && (places.is_empty() || !self.has_bays()) {
            windows.extend(self.fitted(wall, length / 2.0, kind, side, 0.0));
        }
    }

    pub(super) fn of_attic(&self, attic: &Envelope) -> Vec<Light> {
        let mut windows = Vec::new();
        for cell in &attic.main {
            for (wall, corner) in cell.edges().zip(&cell.corners).filter(|(_, corner)| corner.side.is_lit()) {
                let (kind, length) = (self.kind(None, corner.side), wall.length());
                let whole = self.whole(wall, 0.0, kind, corner.side);
                let pitch = GABLE_PITCH.max(whole.face.length() + 2.0 * whole.pier() + 0.5);
                let count = ((length + 0.5) / pitch).floor().max(1.0);
                let places = (0..count as usize).map(|index| length * (index as f64 + 0.5) / count);
                windows.extend(places.filter_map(|at| self.fitted(wall, at, kind, corner.side, 0.0)));
            }
        }
        windows
    }
}
