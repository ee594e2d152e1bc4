//! What crowns a roof: a steeple, a clock turret, vanes, flags and finials.

use super::{
    Builder,
    roofs::{Covering, Slope},
};
use crate::{
    Color,
    facade::openings::lies_in,
    geometry::{Point, Point3, TOUCH, direction, ring},
    kit::{Material, Mesh, masonry::BLOCK, rooftop::CLOCK},
    parts::{Generator, Space},
    plan::{
        dress::{Slot, Trait, Traits},
        roofing::MassRoof,
        shell::{Facing, Top},
    },
    roof::RoofForm,
    scene::{
        drawing::{Finish, Panel, Tag, standing},
        palette,
    },
};

/// Metres of wall under a steeple of the usual size. Over taller ones it grows, by half at most.
const USUAL_NAVE: f64 = 7.0;
/// Metres: the width of a turret, the height of its walls over the ridge, and that of its roof.
const STEEPLE: (f64, f64, f64) = (3.8, 6.0, 10.0);
const CLOCK_TURRET: (f64, f64, f64) = (2.1, 3.4, 3.6);

impl Builder<'_> {
    /// `ridges` are the ridges and hips of the mass's roof.
    pub(super) fn crown(
        &mut self,
        &MassRoof { mass, ref roof }: &MassRoof,
        slopes: &[Slope],
        Covering { tag, lift, .. }: Covering,
        ridges: &[[Point3; 2]],
    ) {
        let corners = slopes.iter().flat_map(|slope| slope.ring.iter().map(|&corner| corner + Point3::Z * lift));
        let Some(summit) = corners.reduce(|a, b| if b.z > a.z { b } else { a }) else { return };
        if self.shell.masses[mass].top == Top::Spire {
            return self.stand(Slot::Summit, tag, Space::standing(summit, Point::Y), Trait::Spire.into());
        }
        if mass != 0 || self.shell.has_set_height {
            return;
        }
        if roof.form.is_centred() {
            let form = if roof.form == RoofForm::Pyramid { Trait::Pyramid } else { Trait::Dome };
            return self.stand(Slot::Summit, tag, Space::standing(summit, Point::Y), form.into());
        }
        let level = ridges.iter().filter(|[a, b]| a.z.min(b.z) > summit.z - 0.3);
        let longest = level.reduce(|a, b| if b[0].distance(b[1]) > a[0].distance(a[1]) { b } else { a });
        // The crown of a barrel has no ridge tiles.
        let crest = slopes.iter().filter(|slope| slope.courses.is_some()).flat_map(|slope| &slope.ring);
        let crest = crest.map(|&corner| corner + Point3::Z * lift).filter(|corner| corner.z > summit.z - TOUCH);
        let far_end = crest.max_by(|a, b| a.distance(summit).total_cmp(&b.distance(summit)));
        let [mut near, mut far] = longest.copied().unwrap_or([summit, far_end.unwrap_or(summit)]);
        if far.y < near.y {
            std::mem::swap(&mut near, &mut far);
        }
        let way = (far - near).truncate().normalize_or(Point::X);
        let site = self.outside.site(Slot::Turret, tag, Space::standing(near.midpoint(far), -way.perp()));
        match self.outside.fill(&site).and_then(|choice| choice.part.generator()) {
            Some(Generator::Steeple) => {
                // Between neighbours the ridge follows the street, and the steeple stands over the middle of the front.
                let scale = (1.5 * (self.shell.levels[1] - self.shell.levels[0]) / USUAL_NAVE - 0.5).clamp(1.0, 1.5);
                let mut places = [near.move_towards(far, STEEPLE.0 * scale * 0.75), near.midpoint(far)];
                places.rotate_left(usize::from(self.shell.masses[0].facings.contains(&Facing::Party)));
                self.add_turret(tag, places, way, (STEEPLE.0 * scale, STEEPLE.1 * scale, STEEPLE.2 * scale));
            }
            Some(Generator::ClockTurret) => self.add_turret(tag, [near.midpoint(far); 2], way, CLOCK_TURRET),
            _ => {}
        }
        let ends = [near.move_towards(far, 0.4), far.move_towards(near, 0.4)];
        for end in ends.into_iter().take(if near == far { 1 } else { 2 }) {
            self.stand(Slot::RidgeEnd, tag, Space::standing(end, Point::Y), Traits::default());
        }
    }

    fn stand(&mut self, slot: Slot, tag: Tag, space: Space, traits: Traits) {
        self.outside.fill(&self.outside.site(slot, tag, space).with(traits));
    }

    /// At the first of the places on the ridge where it stands inside the walls.
    fn add_turret(&mut self, tag: Tag, places: [Point3; 2], way: Point, (width, height, spire): (f64, f64, f64)) {
        let main = &self.shell.masses[0];
        let square = |at: Point3, half: f64| {
            [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
                .map(|corner| at.truncate() + way.rotate(Point::from(corner) * half))
        };
        let Some(at) = places.into_iter().find(|&at| main.outline.holds_convex(&square(at, width / 2.0 + 0.2), 0.0))
        else {
            return;
        };
        let (foot, top, stone) = (self.shell.levels[main.storeys], at.z + height, self.paints().stone);
        let is_steeple = width >= STEEPLE.0;
        let wall = if is_steeple {
            self.paints().wall
        } else {
            Finish { material: Material::Weatherboard, color: palette::DRESSED_STONE }
        };
        for side in ring::edges(&square(at, width / 2.0)) {
            let (face, middle) = (Panel::new(side, foot, top), width / 2.0);
            let belfry: &[f64] = if is_steeple && self.has_openings() { &[-0.72, 0.72] } else { &[] };
            for opening in belfry
                .iter()
                .map(|off| face.part(middle + off - 0.42, middle + off + 0.42).between(top - 2.9, top - 0.7))
            {
                let site = self.outside.site(Slot::Window, tag, opening.space()).with(Trait::Louvres);
                if let Some((_, hole)) = self.outside.fit(&site, opening, 1, |hole| lies_in(hole, opening)) {
                    self.outside.cuts.push(hole);
                    self.outside.add_window(site, hole, 0.25);
                }
            }
            self.add_wall(tag, face, wall);
            if self.has_openings() {
                let (level, size) = if is_steeple { (top - 4.5, 1.5) } else { (top - 1.25, 1.5) };
                self.drawing.place(tag, &CLOCK, face.mount(middle, level, [size; 3]), Color::WHITE);
            }
        }
        let bands: &[(f64, f64)] = if is_steeple { &[(0.25, 0.2), (3.4, 0.08)] } else { &[(0.2, 0.18)] };
        for &(below, proud) in bands {
            let corners = square(at, width / 2.0 + proud);
            let band = Panel::new(ring::edge(&corners, 0), top - below, top - below + 0.25);
            self.drawing.place(tag, &BLOCK, band.filled(0.0, width + 2.0 * proud), stone);
        }

        let Finish { material, color } = self.dress().spire_finish(self.shell.key);
        let flared = [(0.54, 0.0), (0.36, 0.13), (0.0, 1.0)];
        let domed = [(0.6, 0.0), (0.42, 0.12), (0.46, 0.3), (0.3, 0.5), (0.09, 0.66), (0.0, 1.0)];
        let profile: &[(f64, f64)] = if is_steeple { &flared } else { &domed };
        let profile: Vec<_> = profile.iter().map(|&(out, up)| (out * width, up * spire)).collect();
        let mut roof = Mesh::default();
        roof.lathe([0.0; 2], &profile, 8, color);
        self.drawing.mesh(tag, material).append(&roof, standing(at.with_z(top), way, [1.0; 3]), Color::WHITE);
        self.stand(
            Slot::Summit,
            tag,
            Space::standing(at.with_z(top + spire - 0.2), direction(120.0)),
            Trait::Spire.into(),
        );
        for corner in square(at, width / 2.0 - 0.1).into_iter().filter(|_| is_steeple) {
            let space = Space::standing(corner.extend(top + 0.3), way).scaled([2.0; 3]);
            self.stand(Slot::Finial, tag, space, Traits::default());
        }
    }
}
