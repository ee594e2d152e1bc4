//! The roof of infill, and what each roof template stands on its bay.

use crate::{
    facade::FLOORING,
    geometry::{Point, Point3, Ring, Segment, normal_of, ring},
    kit::rooftop::CHIMNEY_POT,
    plan::Chimney,
    roof::Section,
    row::Gap,
    scene::{
        Part,
        building::{
            Builder,
            gablet::Gablet,
            roofs::{Covering, Slope},
        },
        drawing::{Finish, Panel, standing},
        palette,
    },
};

/// Metres past the walls.
const OVERHANG: f64 = 0.32;
/// The cosine of the pitch past which a piece is drawn as wall.
const UPRIGHT: f64 = 0.3;
/// Dormers, the larger first: metres behind the wall, across, and over the tiles.
const DORMERS: [(f64, f64, f64); 2] = [(0.75, 1.2, 1.15), (0.4, 0.95, 0.75)];

impl Builder<'_> {
    pub(super) fn add_infill_roof(&mut self, gap: &Gap, has_bays: bool) {
        let (tag, wall, origin) = (Part::Roof.on(self.shell.floors()), self.paints().wall, self.shell.frame.origin);
        let local = |corners: &[Point3]| -> Vec<Point3> { corners.iter().map(|&it| it - origin.extend(0.0)).collect() };
        let half_depth = gap.gables.iter().map(|[a, b, _]| a.distance(*b) / 2.0).fold(OVERHANG, f64::max);
        let covering =
            self.covering(tag, self.paints().roof, ((gap.ridge_height - gap.eave_height) / half_depth).min(1.5));
        for gable in &gap.gables {
            self.drawing.mesh(tag, wall.material).face(&local(gable), wall.color);
        }
        let mut slopes = Vec::new();
        for piece in gap.roof.iter().filter(|piece| has_bays || piece.matrix.is_none()) {
            let mut ring = local(&piece.polygon);
            let Some(normal) = normal_of(&ring) else { continue };
            if normal.z < UPRIGHT {
                self.drawing.mesh(tag, wall.material).face(&ring, wall.color);
                continue;
            }
            if let [a, b, c, d] = ring[..] {
                if self.has_openings() {
                    self.add_roof_bay(&piece.template, [a, b, c, d], covering);
                }
                // By one share of each rung, so that neighbours still meet.
                let share = if has_bays { OVERHANG / half_depth } else { 0.0 };
                (ring[0], ring[1]) = (a + (a - d) * share, b + (b - c) * share);
            }
            slopes.push(Slope::new(ring, normal));
        }
        self.cover(&slopes, covering, &[]);
    }

    /// A caller's own walls are left without a parapet.
    pub(super) fn add_flat_infill_roof(&mut self, has_parapet: bool) {
        let storeys = self.shell.floors();
        let Finish { material, color } = self.dress().flat_roof.unwrap_or(palette::LEAD);
        let mesh = self.drawing.mesh(Part::Roof.on(storeys), material);
        mesh.level(&self.shell.masses[0].outline, self.shell.levels[storeys] + FLOORING, color);
        if has_parapet {
            self.add_parapets(&[], None);
        }
    }

    /// `corners` start along the eaves.
    fn add_roof_bay(&mut self, template: &str, corners: [Point3; 4], covering: Covering) {
        let [a, b, c, d] = corners;
        let on_tiles = |x: f64, y: f64| a.lerp(b, x).lerp(d.lerp(c, x), y) + Point3::Z * covering.lift;
        let (eaves, Covering { tag, finish, .. }) = (Segment::new(a.truncate(), b.truncate()), covering);
        let run = eaves.inward().dot(d.truncate() - eaves.a);
        match template {
            _ if run < 1.0 => {}
            "weathered" => {
                let (from, reach) = (self.random.between(0.1, 0.45), self.random.between(0.2, 0.35));
                let steps = [
                    (0.15, 0.0),
                    (0.85, 0.0),
                    (0.85, 0.55),
                    (0.6, 0.55),
                    (0.6, 1.0),
                    (0.3, 1.0),
                    (0.3, 0.7),
                    (0.15, 0.7),
                ];
                let patch = steps.map(|(x, y)| on_tiles(x, from + y * reach) + Point3::Z * 0.03);
                self.drawing.mesh(tag, finish.material).face(&patch, finish.color.shade(0.86));
            }
            "dormer" => {
                let (slope, plan): (_, Ring) = ((d.z - a.z) / run, corners.map(Point3::truncate).to_vec());
                let dormer = |(behind, width, height): (f64, f64, f64)| {
                    let (middle, bottom) = (eaves.length() / 2.0, a.z + behind * slope);
                    let wall = Panel::new(eaves, bottom, bottom + height + covering.lift);
                    let front = wall.part(middle - width / 2.0, middle + width / 2.0).forward(-behind);
                    Gablet { front, section: Section::straight(slope), pitch: 0.9, form: None, alcove: None }
                };
                let fits = |dormer: &Gablet| dormer.plan(0.2).iter().all(|&corner| ring::contains(&plan, corner));
                DORMERS.map(dormer).into_iter().filter(fits).take(1).for_each(|it| self.add_gablet(&it, covering));
            }
            "chimney" => {
                let (at, half) = (on_tiles(0.5, 0.7).truncate(), eaves.direction() * 0.45);
                let polygon = Segment::new(at - half, at + half).strip(0.55);
                self.add_chimney(&Chimney { polygon, floor: 0, top: d.z + 0.3 }, None, &[]);
            }
            "vent" => {
                let pot = standing(on_tiles(0.5, 0.6) - Point3::Z * 0.2, Point::X, [1.0, 1.0, 1.9]);
                self.drawing.place(tag, &CHIMNEY_POT, pot, palette::weathered(palette::POTS, &mut self.random));
            }
            _ => {}
        }
    }
}
