//! A gable of any outline, with its windows and its frame.

use super::{
    Builder, Facade,
    attic::Attic,
    cutting,
    framing::{BEAM, POST},
};
use crate::{
    Color,
    geometry::{Point, Point3, Polygon, Segment, boolean, ring},
    kit::{
        doors::PLANK_LEAF,
        masonry::REVEAL,
        trade::HOIST,
        windows::{OCULUS, ROSE_WINDOW},
    },
    plan::{WindowKind, kinds::Fitting, shell::Facing},
    scene::{
        Part,
        drawing::{Panel, Tag},
        palette,
    },
};

/// Metres: the width and height of a window, and its sill over the foot of the gable.
const WINDOW: Point = Point::new(0.8, 1.1);
const SILL: f64 = 0.5;
/// Metres of wall that a window leaves round itself.
const MARGIN: f64 = 0.22;
const RECESS: f64 = 0.11;

/// A shape on an upright plane: each corner is a distance along `base`, and an elevation.
pub struct GableWall {
    pub base: Segment,
    pub outline: Polygon,
    pub tag: Tag,
    pub facing: Facing,
}

impl Builder<'_> {
    /// A gable of the roof. `under` are the facades at the top of the walls.
    pub(super) fn add_gable(&mut self, tag: Tag, corners: &[Point3], under: &[&Facade], attic: Option<&Attic>) {
        let base = Segment::new(corners[0].truncate(), corners[1].truncate());
        let wall = under.iter().find(|facade| facade.line.distance(base.middle()) < 0.02);
        let flat = |corner: &Point3| Point::new(base.direction().dot(corner.truncate() - base.a), corner.z);
        let outline = corners.iter().map(flat).collect::<Vec<_>>().into();
        let mut gable = GableWall { base, outline, tag, facing: wall.map_or(Facing::Party, |facade| facade.facing) };
        self.fit_out(&mut gable, attic);
        let (wall, plane) = (
            self.dress.wall_facing(wall.map_or(1, |facade| facade.floor), gable.facing),
            Panel::new(base, 0.0, 0.0).plane(),
        );
        if self.is_rising() {
            self.lay_gable(&gable, wall);
        }
        if !(self.is_rising() && wall.is_bare()) {
            self.drawing.mesh(tag, wall.material).region(&gable.outline, plane, wall.color);
        }
    }

    /// Adds all but the wall itself, and cuts the windows from its outline. With an attic behind it, those are the
    /// attic's, and otherwise they are made up.
    pub(super) fn fit_out(&mut self, gable: &mut GableWall, attic: Option<&Attic>) {
        if !self.is_near() {
            return;
        }
        let (low, high) = gable.outline.bounds();
        let (wall, outer) = (Panel::new(gable.base, low.y, high.y), gable.outline.outer.clone());
        let peaks = outer.iter().filter(|corner| corner.y > high.y - 0.01);
        let peak = peaks.clone().map(|corner| corner.x).sum::<f64>() / peaks.count() as f64;
        let holds = |middle: Point, half: Point| {
            let corners = ring::rectangle(middle - half - MARGIN, middle + half + MARGIN);
            corners.into_iter().all(|corner| ring::contains(&outer, corner))
        };
        let is_seen = matches!(gable.facing, Facing::Street | Facing::Open);
        let mut windows: Vec<Panel> = Vec::new();
        if let Some(attic) = attic {
            for (front, depth) in attic.windows_in(gable.base) {
                self.open_gable(gable, front, depth);
            }
        } else if is_seen && self.has(Fitting::RoseWindow) {
            let sizes = [2.6, 2.0, 1.4].into_iter().map(|size: f64| (size, low.y + 0.3 + size / 2.0));
            for (size, level) in
                sizes.filter(|&(size, level)| holds(Point::new(peak, level), Point::splat(0.33 * size))).take(1)
            {
                self.drawing.place(gable.tag, &ROSE_WINDOW, wall.mount(peak, level, [size; 3]), self.dress.stone());
            }
        } else if is_seen {
            let level = low.y + SILL + WINDOW.y / 2.0;
            let is_loft = self.has(Fitting::Hoist) && gable.facing == Facing::Street;
            let rows: &[&[f64]] = if is_loft { &[&[0.0]] } else { &[&[-1.7, 0.0, 1.7], &[-0.85, 0.85], &[0.0]] };
            let row = rows.iter().find(|row| row.iter().all(|off| holds(Point::new(peak + off, level), WINDOW / 2.0)));
            for middle in row.into_iter().flat_map(|row| row.iter().map(|off| Point::new(peak + off, level))) {
                let (from, to) = (middle - WINDOW / 2.0, middle + WINDOW / 2.0);
                gable.outline.holes.push(ring::rectangle(from, to).into_iter().rev().collect());
                windows.push(wall.part(from.x, to.x).between(from.y, to.y));
            }
            windows.iter().for_each(|&front| self.fill_gable_opening(gable.tag, front, is_loft));
            let eye = Point::new(peak, if windows.is_empty() { low.y.midpoint(high.y) - 0.1 } else { level + 1.5 });
            if self.dress.framing.is_none() && !is_loft && holds(eye, Point::splat(0.2)) {
                self.drawing.place(gable.tag, &OCULUS, wall.mount(eye.x, eye.y, [0.62; 3]), self.dress.stone());
            }
        }
        if self.dress.framing.is_some() && high.y - low.y > 1.0 {
            self.frame_gable(gable, wall, peak);
        }
    }

    /// For a window of the attic, in a wall that is `depth` metres thick.
    fn open_gable(&mut self, gable: &mut GableWall, front: Panel, depth: f64) {
        let from = gable.base.direction().dot(front.base.a - gable.base.a);
        let hole = Polygon::rectangle(Point::new(from, front.bottom), Point::new(from + front.width(), front.top));
        if let Some(rest) = boolean::largest(boolean::difference([&gable.outline], [&hole])) {
            gable.outline = rest;
        }
        self.fill_gable_opening(Tag { part: Part::Window, ..gable.tag }, front, false);
        if self.shows_rooms() {
            self.line_attic_window(front, RECESS, depth);
        }
    }

    fn fill_gable_opening(&mut self, tag: Tag, front: Panel, is_loft: bool) {
        let dress = self.dress;
        self.drawing.place(tag, &REVEAL, front.filled(0.0, RECESS), dress.wall.color.shade(0.88));
        if is_loft {
            self.drawing.place(tag, &PLANK_LEAF, front.filled(RECESS - 0.06, RECESS), palette::JOINERY);
            self.drawing.place(tag, &HOIST, front.mount(front.width() / 2.0, front.top + 0.3, [1.0; 3]), Color::WHITE);
        } else {
            self.glaze(tag, front, RECESS, WindowKind::Casement);
        }
        self.add_sill(tag, front, dress.trim);
        match dress.framing {
            Some(_) => self.add_jambs(tag, front, POST.0, dress.trim),
            None => self.add_surround(tag, front, usize::MAX, false),
        }
    }

    /// Collars and studs, wherever the outline has wall.
    fn frame_gable(&mut self, gable: &GableWall, wall: Panel, peak: f64) {
        let collars = [0.1, SILL + WINDOW.y + 0.24, SILL + WINDOW.y + 1.7, SILL + WINDOW.y + 3.1];
        for level in collars.map(|height| wall.bottom + height) {
            // Measured along its top, so that no corner passes the slope.
            for [from, to] in cutting::spans(&gable.outline, 1, level + 0.07) {
                self.add_timber(gable.tag, wall, [(from, level), (to, level)], (0.15, BEAM.1 - 0.004));
            }
        }
        let pitch = if gable.facing == Facing::Party { 1.7 } else { 0.85 };
        let first = peak - (peak / pitch).floor() * pitch;
        for stud in (0..(wall.width() / pitch) as u32 + 1).map(|index| first + pitch * f64::from(index) + 0.002) {
            for [from, to] in cutting::spans(&gable.outline, 0, stud).into_iter().filter(|[from, to]| to - from > 0.3) {
                self.add_timber(gable.tag, wall, [(stud, from), (stud, to - 0.03)], POST);
            }
        }
    }
}
