//! A gable of any outline, with its windows and its frame.

use super::{Builder, Facade, attic::Attic};
use crate::{
    facade::{
        Site, cutting,
        framing::{BEAM, Framed, POST},
        openings::lies_in,
    },
    geometry::{Point, Point3, Polygon, Segment, boolean, ring},
    plan::{
        dress::{Slot, Trait},
        shell::Facing,
    },
    scene::{
        Part,
        drawing::{Panel, Tag},
    },
};

/// Metres: the width and height of a window, and its sill over the foot of the gable.
const WINDOW: Point = Point::new(0.8, 1.1);
const SILL: f64 = 0.5;
/// Metres of wall that a window leaves round itself.
const MARGIN: f64 = 0.22;
/// Metres that the wall of a gable without an attic is taken to be thick.
const THICKNESS: f64 = 0.22;
/// Metres across what may take the middle of a gable, the largest first.
const CENTREPIECES: [f64; 3] = [2.6, 2.0, 1.4];

/// A shape on an upright plane: each corner is a distance along `base`, and an elevation.
pub struct GableWall {
    pub base: Segment,
    pub outline: Polygon,
    pub tag: Tag,
    pub facing: Facing,
}

impl GableWall {
    /// Whether a rectangle lies in it, with a margin.
    fn holds(&self, middle: Point, half: Point) -> bool {
        let corners = ring::rectangle(middle - half - MARGIN, middle + half + MARGIN);
        corners.into_iter().all(|corner| ring::contains(&self.outline.outer, corner))
    }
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
            self.dress().wall_facing(wall.map_or(1, |facade| facade.floor), gable.facing),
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
        if !self.has_openings() {
            return;
        }
        let (low, high) = gable.outline.bounds();
        let wall = Panel::new(gable.base, low.y, high.y);
        let peaks = gable.outline.outer.iter().filter(|corner| corner.y > high.y - 0.01);
        let peak = peaks.clone().map(|corner| corner.x).sum::<f64>() / peaks.count() as f64;
        if let Some(attic) = attic {
            for (front, depth) in attic.windows_in(gable.base) {
                self.open_gable(gable, front, depth);
            }
        } else if matches!(gable.facing, Facing::Street | Facing::Open) && !self.add_centrepiece(gable, wall, peak) {
            self.add_gable_windows(gable, wall, peak);
        }
        if self.dress().has("framing") && wall.height() > 1.0 {
            self.frame_gable(gable, wall, peak);
        }
    }

    fn in_gable<'s>(&self, gable: &GableWall, slot: Slot, place: Panel) -> Site<'s> {
        let site = self.outside.site(slot, gable.tag, place.space()).facing(gable.facing);
        site.with(Trait::Gable).with_if(Trait::Framed, self.dress().has("framing"))
    }

    /// False if the rules have none.
    fn add_centrepiece(&mut self, gable: &GableWall, wall: Panel, peak: f64) -> bool {
        let square = |size: f64| {
            wall.part(peak - size / 2.0, peak + size / 2.0).between(wall.bottom + 0.3, wall.bottom + 0.3 + size)
        };
        let fits =
            |&size: &f64| gable.holds(Point::new(peak, wall.bottom + 0.3 + size / 2.0), Point::splat(0.33 * size));
        let size = CENTREPIECES.into_iter().find(fits);
        size.and_then(|size| self.outside.fill(&self.in_gable(gable, Slot::Gable, square(size)))).is_some()
    }

    /// As many as fit in a row, and a roundel over them.
    fn add_gable_windows(&mut self, gable: &mut GableWall, wall: Panel, peak: f64) {
        let usual = wall
            .part(peak - WINDOW.x / 2.0, peak + WINDOW.x / 2.0)
            .between(wall.bottom + SILL, wall.bottom + SILL + WINDOW.y);
        let site = self.in_gable(gable, Slot::Window, usual).with(Trait::Casement);
        let holds = |front: Panel, off: f64| {
            gable.holds(
                Point::new(peak + off, front.bottom.midpoint(front.top)),
                Point::new(front.width(), front.height()) / 2.0,
            )
        };
        let fitted = holds(usual, 0.0).then(|| self.outside.fit(&site, usual, 1, |front| holds(front, 0.0))).flatten();
        let mut eye = Point::new(peak, wall.bottom.midpoint(wall.top) - 0.1);
        if let Some((_, front)) = fitted {
            let pitch = front.width() + 0.9;
            let rows = [vec![-pitch, 0.0, pitch], vec![-pitch / 2.0, pitch / 2.0], vec![0.0]];
            let row = rows.into_iter().find(|row| row.iter().all(|&off| holds(front, off))).unwrap_or_default();
            for off in row {
                let [from, to] = [-0.5, 0.5].map(|share| peak + off + share * front.width());
                let hole = ring::rectangle(Point::new(from, front.bottom), Point::new(to, front.top));
                gable.outline.holes.push(hole.into_iter().rev().collect());
                let own = wall.part(from, to).between(front.bottom, front.top);
                self.outside.add_window(site, own, THICKNESS);
            }
            eye.y = front.top + 0.95;
        }
        if gable.holds(eye, Point::splat(0.2)) {
            let site = self.in_gable(gable, Slot::Roundel, wall);
            self.outside.fill(&site.of(Slot::Roundel, wall.spot(eye.x, eye.y).scaled([0.62; 3])));
        }
    }

    /// For a window of the attic, in a wall that is `depth` metres thick.
    fn open_gable(&mut self, gable: &mut GableWall, front: Panel, depth: f64) {
        let mut site = self.in_gable(gable, Slot::Window, front).with(Trait::Casement);
        site.tag.part = Part::Window;
        let Some((_, front)) = self.outside.fit(&site, front, 1, |hole| lies_in(hole, front)) else { return };
        let from = gable.base.direction().dot(front.base.a - gable.base.a);
        let hole = Polygon::rectangle(Point::new(from, front.bottom), Point::new(from + front.width(), front.top));
        if let Some(rest) = boolean::largest(boolean::difference([&gable.outline], [&hole])) {
            gable.outline = rest;
        }
        self.outside.add_window(site, front, depth);
    }

    /// Collars and studs, wherever the outline has wall.
    fn frame_gable(&mut self, gable: &GableWall, wall: Panel, peak: f64) {
        let framed = Framed { tag: gable.tag, facing: gable.facing };
        let collars = [0.1, SILL + WINDOW.y + 0.24, SILL + WINDOW.y + 1.7, SILL + WINDOW.y + 3.1];
        for level in collars.map(|height| wall.bottom + height) {
            // Measured along its top, so that no corner passes the slope.
            for [from, to] in cutting::spans(&gable.outline, 1, level + 0.07) {
                self.outside.add_timber(framed, wall, [(from, level), (to, level)], (0.15, BEAM.1 - 0.004));
            }
        }
        let pitch = if gable.facing == Facing::Party { 1.7 } else { 0.85 };
        let first = peak - (peak / pitch).floor() * pitch;
        for stud in (0..(wall.width() / pitch) as u32 + 1).map(|index| first + pitch * f64::from(index) + 0.002) {
            for [from, to] in cutting::spans(&gable.outline, 0, stud).into_iter().filter(|[from, to]| to - from > 0.3) {
                self.outside.add_timber(framed, wall, [(stud, from), (stud, to - 0.03)], POST);
            }
        }
    }
}
