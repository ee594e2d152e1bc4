//! A small gabled roof that runs into a slope: a dormer, or a gable on the street front.
//!
//! ```text
//!         .-------------/
//!        /|            /     from the side: its front, a cheek,
//!        ||-----------/      and its roof, which ends on the slope
//!        ||   cheek .'
//!        ||      .'
//!        ||___.'
//! ```

use glam::DAffine3;

use super::{
    Builder,
    attic::Alcove,
    gables::GableWall,
    roofs::{Covering, Slope},
};
use crate::{
    facade::openings::lies_in,
    geometry::{Point, Point3, Polygon, Segment, TOUCH, ring},
    kit::{
        Material,
        masonry::{BLOCK, TRIM},
        mesh::along,
    },
    plan::{
        dress::{Slot, Trait},
        shell::Facing,
        styles::Gable,
    },
    roof::Section,
    scene::{
        Part,
        drawing::{Finish, Panel, Tag},
    },
};

/// Metres through a gable that rises above its roof.
const PARAPET: f64 = 0.3;
/// Metres of a dormer's front beside its window and between that and its eaves, and through that front.
pub const DORMER_CHEEK: f64 = 0.19;
pub const DORMER_HEAD: f64 = 0.04;
pub const DORMER_FRONT: f64 = 0.14;
/// Metres over the underside of the roof at which a cheek ends. Any nearer, it shows as a line on an attic's ceiling.
const CHEEK_IN_ROOF: f64 = 0.05;

#[derive(Clone)]
pub struct Gablet {
    /// From the underside of the slope up to its own eaves.
    pub front: Panel,
    /// The roof that it stands in, from its front up.
    pub section: Section,
    /// Rise over run of its own roof.
    pub pitch: f64,
    /// None for a dormer.
    pub form: Option<Gable>,
    /// Of a dormer that lights a room.
    pub alcove: Option<Alcove>,
}

impl Gablet {
    pub fn ridge(&self) -> f64 {
        self.front.top + self.pitch * self.front.width() / 2.0
    }

    /// What it covers of the slope, with this many metres to spare at its sides and back.
    pub fn plan(&self, spare: f64) -> [Point; 5] {
        let (half, cheek, tip) =
            (self.front.width() / 2.0 + spare, self.reach(self.front.top), self.reach(self.ridge()));
        [(-half, 0.0), (half, 0.0), (half, cheek), (0.0, tip + spare), (-half, cheek)]
            .map(|(x, y)| self.at(x, y, 0.0).truncate())
    }

    pub fn covers(&self, point: Point, spare: f64) -> bool {
        Polygon::from(self.plan(0.0).to_vec()).depth(point) > -spare
    }

    /// Metres behind the front at which the underside of the slope has risen to an elevation.
    pub fn reach(&self, elevation: f64) -> f64 {
        self.section.reach(elevation - self.front.bottom)
    }

    /// The slope from one elevation up to another: the metres behind the front and the elevation, at both ends and at
    /// each fold between.
    pub fn slope_between(&self, low: f64, high: f64) -> Vec<(f64, f64)> {
        let folds = self.section.folds.iter().map(|fold| self.front.bottom + fold.rise);
        let between = folds.filter(|&fold| low + TOUCH < fold && fold < high - TOUCH);
        [low].into_iter().chain(between).chain([high]).map(|level| (self.reach(level), level)).collect()
    }

    /// Metres from its middle at which its own roof has come down to an elevation.
    pub fn half_width_at(&self, elevation: f64) -> f64 {
        (self.ridge() - elevation) / self.pitch
    }

    /// `x` is from the middle of the front, and `y` behind it.
    pub fn at(&self, x: f64, y: f64, elevation: f64) -> Point3 {
        let way = self.front.base.direction();
        (self.front.base.middle() + way * x + way.perp() * y).extend(elevation)
    }
}

impl Builder<'_> {
    pub(super) fn add_gablet(&mut self, gablet: &Gablet, main: Covering) {
        let (Panel { bottom, top, .. }, half, tag) = (gablet.front, gablet.front.width() / 2.0, main.tag);
        // The walls of a dormer that lights a room stay when the roof is lifted.
        let wall_tag = if gablet.alcove.is_some() { Part::Wall.on(self.shell.floors()) } else { tag };
        let is_brick_dormer =
            gablet.form.is_none() && !matches!(self.paints().wall.material, Material::Plaster | Material::Own(_));
        let wall = if is_brick_dormer {
            Finish { material: Material::Plaster, color: self.paints().trim }
        } else {
            self.paints().wall
        };
        let (eaves, verge) = match gablet.form {
            None => (0.16, 0.18),
            Some(Gable::Plain) => (0.25, 0.4),
            Some(Gable::Pediment) => (0.12, 0.1),
            Some(Gable::Stepped | Gable::Curved) => (0.04, -PARAPET / 2.0),
        };
        let (low, ridge) = (top - eaves * gablet.pitch, gablet.ridge());
        let buried = if gablet.alcove.is_some() { CHEEK_IN_ROOF } else { 0.0 };
        let mut slopes = Vec::new();
        for side in [-1.0, 1.0] {
            let (wall_x, eaves_x) = (side * half, side * (half + eaves));
            let mut cheek = gablet.slope_between(bottom + buried, top - buried);
            cheek[0].0 = 0.0;
            cheek.last_mut().expect("a slope has two ends").1 = top;
            let mut cheek: Vec<Point3> =
                cheek.into_iter().chain([(0.0, top)]).map(|(y, z)| gablet.at(wall_x, y, z)).collect();
            let valley = gablet.slope_between(low, ridge);
            let mut corners = vec![(0.0, -verge, ridge), (eaves_x, -verge, low), (eaves_x, gablet.reach(low), low)];
            corners.extend(valley[1..].iter().map(|&(y, z)| (side * gablet.half_width_at(z), y, z)));
            let mut ring: Vec<Point3> = corners.into_iter().map(|(x, y, z)| gablet.at(x, y, z)).collect();
            if side < 0.0 {
                cheek.reverse();
                ring.reverse();
            }
            self.drawing.mesh(wall_tag, wall.material).face(&cheek, wall.color);
            let normal = (gablet.front.base.direction() * side * gablet.pitch).extend(1.0).normalize();
            slopes.push(Slope::new(ring, normal));
        }
        let mut covering = self.covering(tag, main.finish, gablet.pitch);
        covering.lift = match (gablet.form, gablet.alcove) {
            // Only roofs of one thickness meet along the edge of the hole, both inside and out.
            (_, Some(_)) => main.lift,
            (None, _) => 0.7 * covering.lift.min(main.lift),
            (Some(_), _) => covering.lift.min(main.lift),
        };
        self.cover(&slopes, covering, &[]);
        match gablet.form {
            None => self.add_dormer_front(gablet, wall_tag, main.lift, wall),
            Some(form) => self.add_street_gable(gablet, form, covering),
        }
    }

    /// `lift` is the thickness of the roof that it stands in.
    fn add_dormer_front(&mut self, gablet: &Gablet, tag: Tag, lift: f64, wall: Finish) {
        let (front, width) = (gablet.front, gablet.front.width());
        let sill = gablet.alcove.map_or(front.bottom + lift + 0.17, |alcove| alcove.sill);
        let window = front.part(DORMER_CHEEK, width - DORMER_CHEEK).between(sill, front.top - DORMER_HEAD);
        let window_tag = if gablet.alcove.is_some() { Tag { part: Part::Window, ..tag } } else { tag };
        let mut site = self.outside.site(Slot::Window, window_tag, window.space()).with(Trait::Dormer);
        site.paints.wall = wall;
        let fitted = self.outside.fit(&site, window, 1, |hole| lies_in(hole, window)).map(|(_, hole)| hole);
        let hole = |own: Panel| {
            let cheek = (width - own.width()) / 2.0;
            ring::rectangle(Point::new(cheek, own.bottom), Point::new(width - cheek, own.top))
        };
        let outline = Polygon::new(outline(gablet, Gable::Plain, 0.0), fitted.map(hole).into_iter().collect());
        self.drawing.mesh(tag, wall.material).region(&outline, front.plane(), wall.color);
        if let Some(alcove) = gablet.alcove.filter(|_| self.shows_rooms()) {
            self.line_dormer(gablet, alcove, window);
        }
        if let Some(hole) = fitted {
            self.outside.add_window(site, hole, DORMER_FRONT);
        }
    }

    fn add_street_gable(&mut self, gablet: &Gablet, form: Gable, Covering { tag, lift, .. }: Covering) {
        let (front, wall, stone) = (gablet.front, self.paints().wall, self.paints().stone);
        let outline = outline(gablet, form, lift).into();
        let mut gable = GableWall { base: front.base, outline, tag, facing: Facing::Street };
        self.fit_out(&mut gable, None);
        if self.is_rising() && !wall.is_bare() {
            self.lay_gable(&gable, wall);
        }
        let mesh = self.drawing.mesh(tag, wall.material);
        mesh.region(&gable.outline, front.plane(), wall.color);
        let is_parapet = matches!(form, Gable::Stepped | Gable::Curved);
        if is_parapet {
            mesh.thicken(&gable.outline.outer.clone().into(), front.plane(), PARAPET, wall.color);
        } else if form == Gable::Pediment {
            let cornice = front.widened(0.15, 0.15).between(front.top - 0.22, front.top);
            self.drawing.place(tag, &TRIM, cornice.filled(-0.2, 0.0), stone);
        } else {
            return;
        }
        let (near, far) = if is_parapet { (-0.06, PARAPET + 0.04) } else { (-0.22, 0.0) };
        let sunk = if is_parapet { 0.02 } else { 0.16 };
        for edge in ring::edges(&gable.outline.outer).filter(|edge| edge.vector().x < -0.02) {
            let line = Segment::new(edge.b, edge.a).part(-0.05, edge.length() + 0.05);
            let [from, to] = [line.a, line.b].map(|end| front.plane().transform_point3(end.extend(-near)));
            let size = DAffine3::from_scale(Point3::new(line.length(), far - near, 0.1 + sunk));
            let seated = DAffine3::from_translation(Point3::NEG_Z * sunk);
            self.drawing.place(tag, &BLOCK, along(from, to) * seated * size, stone);
        }
        if is_parapet {
            let spot = front.forward(-PARAPET / 2.0).spot(front.width() / 2.0, gable.outline.bounds().1.y + 0.2);
            self.outside.fill(&self.outside.site(Slot::Finial, tag, spot));
        }
    }
}

/// The front, as distances from its start and elevations. A parapet clears the roof behind it, which is `lift` thick.
fn outline(gablet: &Gablet, form: Gable, lift: f64) -> Vec<Point> {
    let (Panel { bottom, top, .. }, half) = (gablet.front, gablet.front.width() / 2.0);
    let (shoulder, rise) = (top + lift + 0.08, gablet.ridge() - top);
    // The right half, from the bottom up: the distance from the middle, and the elevation.
    let mut right = vec![(half, bottom)];
    match form {
        Gable::Plain | Gable::Pediment => right.extend([(half, top), (0.0, top + rise)]),
        Gable::Stepped => {
            let steps = (half / 0.55).round().max(3.0);
            for step in (0..steps as u32).map(f64::from) {
                let (outer, inner) = (half * (1.0 - step / steps), half * (1.0 - (step + 1.0) / steps));
                let level = shoulder + rise * (step + 1.0) / steps;
                right.extend([(outer, level), (inner, level)]);
            }
        }
        Gable::Curved => {
            let bell = [
                (1.0, 0.22),
                (0.82, 0.24),
                (0.64, 0.4),
                (0.5, 0.62),
                (0.42, 0.9),
                (0.34, 1.03),
                (0.18, 1.12),
                (0.0, 1.15),
            ];
            right.extend(bell.map(|(out, up)| (out * half, shoulder + up * rise)));
        }
    }
    let left = right.iter().rev().skip(1).map(|&(x, z)| (-x, z));
    let corners: Vec<Point> = right.iter().copied().chain(left).map(|(x, z)| Point::new(half + x, z)).collect();
    ring::without_straight_points(&corners, 0.001)
}
