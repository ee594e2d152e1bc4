//! Finds room in a roof that has no attic for street gables and dormers.

use super::{
    Builder, Facade,
    gablet::Gablet,
    roofs::{Covering, Slope},
};
use crate::{
    geometry::{Point, Point3, Ring, ring},
    plan::{Chimney, shell::Facing, styles::Gable},
    roof::{Roof, RoofForm, Section},
    scene::drawing::Panel,
};

/// Metres of street front to one gable, and the widths that are tried for it.
const FRONT_PER_GABLE: f64 = 10.0;
const GABLE_WIDTHS: [f64; 4] = [7.0, 5.6, 4.2, 3.0];
/// Metres. A gable up to this wide has a storey of its own under its roof.
const NARROW_GABLE: f64 = 4.2;
/// Each row of dormers: metres behind the wall, width, height over the tiles, and metres from one to the next.
const ROWS: [(f64, f64, f64, f64); 2] = [(0.6, 1.2, 1.1, 3.5), (2.9, 0.9, 0.7, 5.5)];
/// Metres over the eaves at which a dormer stands on a broken or curved roof, and at which it ends.
const DORMER_FOOT: f64 = 0.45;
const DORMER_RISE: f64 = 2.3;
/// The least rise over run up to there. On a gentler roof a dormer would be too long.
const LEAST_SLOPE: f64 = 0.44;
/// Metres that the parapet of a street gable, with its finial, may stand over the gable's own ridge.
const GABLE_CREST: f64 = 1.8;

/// A slope, and the wall that it comes down to.
struct Eaves<'a> {
    facade: &'a Facade,
    /// That of each of its bands.
    plans: Vec<Ring>,
    /// From the face of the wall up.
    section: Section,
    /// The elevation of its underside at the face of the wall.
    level: f64,
}

impl Builder<'_> {
    /// Also cuts the eaves from in front of the gables.
    pub(super) fn choose_gablets(
        &self,
        roof: &Roof,
        slopes: &mut [Slope],
        covering: Covering,
        under: &[&Facade],
        chimneys: &[Chimney],
    ) -> Vec<Gablet> {
        let mut gablets: Vec<Gablet> = Vec::new();
        let summit = slopes.iter().flat_map(|slope| &slope.ring).map(|corner| corner.z).fold(f64::MIN, f64::max);
        // A mansard is built for the sake of its dormers.
        let has_dormers = self.dress().has("dormers") || roof.form == RoofForm::Mansard;
        for facade in
            under.iter().filter(|it| matches!(it.facing, Facing::Street | Facing::Open) && it.line.length() > 3.0)
        {
            let eaves_of = |(index, slope): (usize, &Slope)| match slope.facet() {
                None => Some((index, Eaves::of(facade, slope)?)),
                Some(_) => Some((index, Eaves::of_bands(facade, slope, slopes, roof, self.knee)?)),
            };
            let Some((index, eaves)) = slopes.iter().enumerate().filter(|it| !it.1.is_bulb).find_map(eaves_of) else {
                continue;
            };
            let first = gablets.len();
            if let Some(form) =
                self.dress().street_gable.filter(|_| facade.facing == Facing::Street && roof.is_straight())
            {
                let gables = eaves.street_gables(form, (self.shell.key.with("gable").0 % 3) as usize);
                gablets.extend(gables.filter(|gable| !covering.is_at_limit || gable.ridge() + GABLE_CREST < summit));
                gablets[first..].iter().for_each(|gable| notch(&mut slopes[index], gable));
            }
            if has_dormers && self.has_openings() {
                let is_clear = |dormer: &Gablet| {
                    let crowds = |other: &Gablet| dormer.plan(0.0).iter().any(|&corner| other.covers(corner, 0.45));
                    let mut stacks = chimneys.iter().flat_map(|chimney| chimney.polygon);
                    !gablets[first..].iter().any(crowds) && !stacks.any(|corner| dormer.covers(corner, 0.35))
                };
                let rows = if facade.facing == Facing::Street && roof.is_straight() { &ROWS[..] } else { &ROWS[..1] };
                let dormers: Vec<Gablet> = eaves.dormers(rows, covering.lift).filter(is_clear).collect();
                gablets.extend(dormers);
            }
        }
        gablets
    }
}

impl<'a> Eaves<'a> {
    fn of(facade: &'a Facade, Slope { ring, normal, .. }: &Slope) -> Option<Self> {
        let (line, run) = (facade.line, normal.truncate().length());
        if -line.inward().dot(normal.truncate()) < 0.9999 * run || run < 0.4 {
            return None;
        }
        let (plan, slope): (Ring, _) = (ring.iter().map(|corner| corner.truncate()).collect(), run / normal.z);
        let level = ring[0].z + slope * line.inward().dot(facade.panel.base.a - plan[0]);
        let is_over = ring::contains(&plan, line.middle() + line.inward() * 0.4) && level < facade.panel.top + 1.0;
        is_over.then(|| Self { facade, plans: vec![plan], section: Section::straight(slope), level })
    }

    /// The same for a facet of several bands, one of which is `band`. The roof is drawn `knee` metres higher than it is.
    fn of_bands(facade: &'a Facade, band: &Slope, slopes: &[Slope], roof: &Roof, knee: f64) -> Option<Self> {
        let line = facade.line;
        let inside = line.middle() + line.inward() * 0.4;
        if band.courses?.along.dot(line.direction()) < 0.9999 || !band.plan().contains(inside) {
            return None;
        }
        let face = facade.panel.base.middle();
        let section = roof.section(inside, face)?;
        let level = roof.height_at(face)? + knee;
        let bands = slopes.iter().filter(|slope| slope.facet() == band.facet());
        let plans = bands.map(|slope| slope.plan().outer).collect();
        let suits = level < facade.panel.top + 1.0 && section.mean_slope(DORMER_RISE) > LEAST_SLOPE;
        suits.then_some(Self { facade, plans, section, level })
    }

    /// As wide as fits, but for the `passed` widest.
    fn street_gables(&self, form: Gable, passed: usize) -> impl Iterator<Item = Gablet> {
        let length = self.facade.panel.width();
        let count = if form == Gable::Pediment { 1.0 } else { (length / FRONT_PER_GABLE).round().max(1.0) };
        let passed = if form == Gable::Pediment { 0 } else { passed };
        (0..count as u32).filter_map(move |index| {
            let widths = GABLE_WIDTHS.into_iter().skip(passed).filter(|width| width + 1.8 < length / count);
            let mut gables = widths.map(|width| {
                let (cheek, pitch) = match form {
                    Gable::Pediment => (0.75, 0.45),
                    _ if width <= NARROW_GABLE => (1.7, 1.1),
                    _ => (0.75, 1.15),
                };
                let middle = length * (f64::from(index) + 0.5) / count;
                Gablet {
                    front: self.front(middle, width, 0.0, cheek),
                    section: self.section.clone(),
                    pitch,
                    form: Some(form),
                    alcove: None,
                }
            });
            gables.find(|gable| self.holds(gable))
        })
    }

    fn dormers(&self, rows: &[(f64, f64, f64, f64)], lift: f64) -> impl Iterator<Item = Gablet> {
        let length = self.facade.panel.width();
        let row = move |&(behind, width, height, pitch): &(f64, f64, f64, f64)| {
            let count = (length / pitch).floor().max(1.0);
            let behind = behind + self.facade.jetty;
            // On a steep band it would otherwise stand a storey up.
            let behind = if self.section.is_straight() { behind } else { self.section.reach(DORMER_FOOT) };
            (0..count as u32).map(move |index| {
                let front = self.front(length * (f64::from(index) + 0.5) / count, width, behind, height + lift);
                Gablet { front, section: self.section.from(behind), pitch: 0.9, form: None, alcove: None }
            })
        };
        rows.iter().flat_map(row).filter(|dormer| self.holds(dormer))
    }

    fn front(&self, middle: f64, width: f64, behind: f64, height: f64) -> Panel {
        let bottom = self.level + self.section.rise(behind);
        self.facade
            .panel
            .part(middle - width / 2.0, middle + width / 2.0)
            .forward(-behind)
            .between(bottom, bottom + height)
    }

    fn holds(&self, gablet: &Gablet) -> bool {
        // A dormer that nearly reaches the ridge swamps a small roof.
        gablet
            .plan(if gablet.form.is_some() { 0.35 } else { 0.8 })
            .iter()
            .all(|&corner| self.plans.iter().any(|plan| ring::contains(plan, corner)))
    }
}

/// Takes the overhang out of a slope, where a gable rises from the wall.
fn notch(slope: &mut Slope, gable: &Gablet) {
    let (base, corners) = (gable.front.base, &mut slope.ring);
    let local = |corner: Point3| {
        Point::new(base.direction().dot(corner.truncate() - base.a), base.inward().dot(corner.truncate() - base.a))
    };
    let count = corners.len();
    let passes_before = |&index: &usize| {
        let [a, b] = [index, (index + 1) % count].map(|end| local(corners[end]));
        a.y < 0.0 && (a.y - b.y).abs() < 0.01 && a.x < -0.05 && b.x > base.length() + 0.05
    };
    let Some(index) = (0..count).find(passes_before) else { return };
    let (out, low) = (local(corners[index]).y, corners[index].z);
    // Just inside the gable, so that no edge shows in its face.
    let (base, inside) = (base.part(0.01, base.length() - 0.01), 0.02);
    let at = |end: Point, depth: f64| (end + base.inward() * depth).extend(low + (depth - out) * gable.section.slope);
    corners.splice(index + 1..index + 1, [at(base.a, out), at(base.a, inside), at(base.b, inside), at(base.b, out)]);
}
