//! The rooms in a pitched roof: their walls up to the rafters, and the dormers that light them.
//!
//! ```text
//!        .--------------.'
//!        |  dormer    .'      The slope is cut away behind a dormer,
//!        | glass    .'        and so is the knee wall, which leaves
//!      .'|        .'          an alcove in front of the window.
//!    .'  | alcove | room
//!    ----+--------+-------
//! ```

use super::{
    Builder, FLOORING,
    gablet::{DORMER_CHEEK, DORMER_FRONT, DORMER_HEAD, Gablet},
    roofs::{Covering, Slope},
};
use crate::{
    facade::cutting::remains,
    geometry::{Point, Polygon, Segment, boolean, ring},
    kit::Material,
    plan::{Floor, Window, WindowKind, shell::Shell},
    roof::{Roof, Section},
    scene::{
        Part,
        drawing::{Finish, Panel, Tag},
        palette,
    },
    world::Soffit,
};

/// Metres of a dormer's front between the tiles and its window, which is room for the sill.
const APRON: f64 = 0.12;
/// The pitches of a dormer's roof, as rise over run. It takes the steepest that ends under the ridge.
const PITCHES: [f64; 3] = [0.9, 0.55, 0.25];
/// Metres by which the hole in a slope reaches into the walls of its dormer, so that no edge shows.
const LAP: f64 = 0.01;
/// Metres from the face of a cheek to the middle of the rafter under it, which stands just proud of that face.
const TRIMMER: f64 = 0.04;

pub struct Attic<'a> {
    pub floor: &'a Floor,
    pub soffit: Soffit,
}

/// What a window of the plan makes of a dormer.
#[derive(Clone, Copy)]
pub struct Alcove {
    /// The elevation of the bottom of the window.
    pub sill: f64,
    /// Metres from the front of the dormer to the knee wall.
    depth: f64,
    flooring: Finish,
}

/// Whether a point of a floor lies in the attic, if there is one. A tower beside it has walls of its own.
pub fn covers(shell: &Shell, floor: i32, point: Point) -> bool {
    let storeys = shell.floors();
    floor == storeys as i32 && !shell.masses.iter().any(|mass| mass.storeys > storeys && mass.outline.contains(point))
}

impl<'a> Builder<'a> {
    pub(super) fn attic_at(&self, floor: i32, point: Point) -> Option<&'a Attic<'a>> {
        self.attic.filter(|_| covers(self.shell, floor, point))
    }

    /// The elevation of the roof over a point of an attic. On any other floor nothing is that low.
    pub(super) fn roof_over(&self, tag: Tag, point: Point) -> f64 {
        let attic = tag.floor.and_then(|floor| self.attic_at(floor, point));
        attic.map_or(f64::INFINITY, |attic| attic.soffit.elevation_at(point))
    }

    /// Cuts the windows of the attic from the faces of their walls. They are dressed with the roof.
    pub(super) fn open_attic_windows(&mut self) {
        let Some(&Attic { floor, .. }) = self.attic else { return };
        let is_in_attic = |window: &&Window| {
            covers(self.shell, self.shell.floors() as i32, window.polygon[0].midpoint(window.polygon[2]))
        };
        for window in floor.windows.iter().chain(floor.voids.iter().flat_map(|void| &void.windows)).filter(is_in_attic)
        {
            let [front, back] = [0, 2].map(|side| opening_of(floor, window, side));
            if window.kind == WindowKind::Dormer {
                self.outside.cuts.push(back.between(floor.elevation, f64::MAX));
            } else {
                self.outside.cuts.extend([front, back]);
            }
        }
    }

    /// A face of a wall, with its openings cut, as far up as the roof.
    pub(super) fn add_attic_wall(&mut self, attic: &Attic, tag: Tag, panel: Panel, finish: Finish) {
        for part in remains(panel, &self.outside.cuts) {
            let mesh = self.drawing.mesh(tag, finish.material);
            attic.soffit.add_wall(mesh, part.base, [part.bottom, part.top], finish.color);
        }
    }

    /// The tops of its walls and of the space behind its knee walls, which show when the roof is lifted.
    pub(super) fn cap_attic(&mut self, attic: &Attic, dormers: &[Gablet]) {
        let rooms = attic.floor.rooms.iter().map(|room| &room.polygon);
        let voids = attic.floor.voids.iter().map(|void| &void.polygon);
        let mut spaces: Vec<Polygon> = rooms.chain(voids).map(|polygon| polygon.clone().into()).collect();
        spaces.extend(dormers.iter().filter_map(|dormer| Some(alcove_plan(dormer, dormer.alcove?).into())));
        // The roof may also cover a bay, over which the attic has no floor.
        let under_roof = self.shell.masses.iter().filter(|mass| mass.storeys == self.shell.floors());
        let solid = boolean::difference(under_roof.map(|mass| &mass.outline), &spaces);
        let mesh = self.drawing.mesh(Part::Wall.on(self.shell.floors()), Material::Plain);
        attic.soffit.add_tops(mesh, &solid, palette::WALL_CAP);
    }

    /// One for each dormer window of the plan. Where the rooms are seen, the slopes are opened behind them.
    pub(super) fn attic_dormers(
        &self,
        attic: &Attic,
        roof: &Roof,
        slopes: &mut [Slope],
        covering: Covering,
    ) -> Vec<Gablet> {
        let mut dormers = Vec::new();
        for window in attic.floor.windows.iter().filter(|window| window.kind == WindowKind::Dormer) {
            let knee_wall = ring::edge(&window.polygon, 2).middle();
            let Some(own) = slopes.iter().position(|slope| slope.plan().contains(knee_wall)) else { continue };
            let facet = slopes[own].facet();
            let is_behind = |&index: &usize| index == own || (facet.is_some() && slopes[index].facet() == facet);
            let bands: Vec<usize> = (0..slopes.len()).filter(is_behind).collect();
            let normal = slopes[own].normal;
            let section = facet.and_then(|_| roof.section(knee_wall, ring::edge(&window.polygon, 0).middle()));
            let section = section.unwrap_or(Section::straight(normal.truncate().length() / normal.z));
            let plans: Vec<Polygon> = bands.iter().map(|&index| slopes[index].plan()).collect();
            let dormer = self.dormer(attic, window, &section, &plans, covering.lift);
            if self.shows_rooms() || self.is_rising() {
                bands.into_iter().for_each(|index| slopes[index].holes.push(hole_behind(&dormer)));
            }
            dormers.push(dormer);
        }
        dormers
    }

    /// Its front stands where the tiles, which are `lift` thick, pass just under the sill. `section` starts at the face of
    /// the wall, and `plans` are those of the slope.
    fn dormer(&self, attic: &Attic, window: &Window, section: &Section, plans: &[Polygon], lift: f64) -> Gablet {
        let opening = opening_of(attic.floor, window, 0);
        let to_knee_wall = ring::edge(&window.polygon, 1).length();
        let eaves = attic.soffit.elevation_at(opening.base.middle());
        let behind = section.reach(opening.bottom - APRON - lift - eaves).min(to_knee_wall - DORMER_FRONT).max(0.0);
        let bottom = eaves + section.rise(behind);
        // Thick thatch or a steep roof may cover a low sill even at the face of the wall.
        let sill = opening.bottom.max(bottom + lift + APRON);
        // A steep roof may be higher than that even over the knee wall, and the alcove must reach the room.
        let over_knee_wall = if section.is_straight() { f64::MIN } else { eaves + section.rise(to_knee_wall) };
        let top = (sill + window.height + DORMER_HEAD).max(over_knee_wall);
        let front = opening.widened(DORMER_CHEEK, DORMER_CHEEK).forward(-behind).between(bottom, top);

        let room = attic.floor.rooms.iter().find(|room| room.id == window.room);
        let flooring =
            self.indoors().floor(room.map(|room| room.flooring).unwrap_or_default(), room.map(|room| room.polygon[0]));
        let alcove = Some(Alcove { sill, depth: to_knee_wall - behind, flooring });
        let [steep, gentle, flattest] =
            PITCHES.map(|pitch| Gablet { front, section: section.from(behind), pitch, form: None, alcove });
        let fits =
            |dormer: &Gablet| dormer.plan(0.0).into_iter().all(|corner| plans.iter().any(|plan| plan.contains(corner)));
        [steep, gentle].into_iter().find(fits).unwrap_or(flattest)
    }

    /// The inside of a dormer: its floor, its cheeks, and the back of its front, in which `window` is cut.
    pub(super) fn line_dormer(&mut self, dormer: &Gablet, alcove: Alcove, window: Panel) {
        let level = self.shell.floors();
        let (tag, inner) = (Part::Wall.on(level), self.indoors().wall(None));
        let floor = self.shell.levels[level] + FLOORING;
        let half = dormer.front.width() / 2.0 - DORMER_CHEEK;
        let (eaves, ridge, shoulder) = (dormer.front.top, dormer.ridge(), shoulder_of(dormer));

        let boards = self.drawing.mesh(Part::Floor.on(level), alcove.flooring.material);
        boards.level(&alcove_plan(dormer, alcove).into(), floor, alcove.flooring.color);
        let under = [(half, floor), (-half, floor), (-half, window.bottom), (half, window.bottom)];
        let over = [(half, window.top), (-half, window.top), (-half, shoulder), (0.0, ridge), (half, shoulder)];
        for outline in [&under[..], &over[..]] {
            let corners: Vec<_> = outline.iter().map(|&(x, z)| dormer.at(x, DORMER_FRONT, z)).collect();
            self.drawing.mesh(tag, inner.material).face(&corners, inner.color);
        }
        let knee_wall = dormer.front.bottom + dormer.section.rise(alcove.depth);
        let (heel, tip) = (dormer.reach(eaves), dormer.reach(shoulder));
        let mut joint = dormer.slope_between(knee_wall, shoulder);
        joint[0].0 = alcove.depth;
        for side in [-1.0, 1.0] {
            let (x, outer_x) = (side * half, side * (half + DORMER_CHEEK));
            let cheek =
                [(DORMER_FRONT, floor), (DORMER_FRONT, shoulder)].into_iter().chain(joint.iter().rev().copied());
            let cheek: Vec<_> = cheek.chain([(alcove.depth, floor)]).map(|(y, z)| (x, y, z)).collect();
            let cheek_top = [
                (x, DORMER_FRONT, shoulder),
                (outer_x, DORMER_FRONT, eaves),
                (outer_x, heel, eaves),
                (x, tip, shoulder),
            ];
            let front_top =
                [(0.0, 0.0, ridge), (outer_x, 0.0, eaves), (outer_x, DORMER_FRONT, eaves), (0.0, DORMER_FRONT, ridge)];
            // A rafter trims the hole in the slope, and covers the joint between that and the cheek.
            for ends in joint.windows(2) {
                let trimmer = [ends[0], ends[1]].map(|(y, z)| dormer.at(x + side * TRIMMER, y, z));
                self.add_old_rafter(Part::Roof.on(level + 1), trimmer);
            }
            let cap = Finish { material: Material::Plain, color: palette::WALL_CAP };
            let faces = [(&cheek[..], inner), (&cheek_top[..], cap), (&front_top[..], cap)];
            for (face, finish) in faces {
                let mut corners: Vec<_> = face.iter().map(|&(x, y, z)| dormer.at(x, y, z)).collect();
                if side < 0.0 {
                    corners.reverse();
                }
                self.drawing.mesh(tag, finish.material).face(&corners, finish.color);
            }
        }
    }
}

impl Attic<'_> {
    /// The windows in a gable that stands on this line, each with the thickness of its wall.
    pub fn windows_in(&self, gable: Segment) -> Vec<(Panel, f64)> {
        let upright = self.floor.windows.iter().filter(|window| window.kind != WindowKind::Dormer);
        let openings =
            upright.map(|window| (opening_of(self.floor, window, 0), ring::edge(&window.polygon, 1).length()));
        openings.filter(|(front, depth)| gable.distance(front.base.middle()) < depth / 2.0).collect()
    }
}

/// On one side of its polygon.
fn opening_of(floor: &Floor, window: &Window, side: usize) -> Panel {
    let sill = floor.elevation + window.sill;
    Panel::new(ring::edge(&window.polygon, side), sill, sill + window.height)
}

/// The elevation at which the inner face of a cheek meets the dormer's roof.
fn shoulder_of(dormer: &Gablet) -> f64 {
    dormer.front.top + DORMER_CHEEK * dormer.pitch
}

fn alcove_plan(dormer: &Gablet, alcove: Alcove) -> [Point; 4] {
    dormer
        .front
        .widened(-DORMER_CHEEK, -DORMER_CHEEK)
        .forward(-DORMER_FRONT)
        .base
        .strip(alcove.depth - DORMER_FRONT + LAP)
}

fn hole_behind(dormer: &Gablet) -> Polygon {
    let half = dormer.front.width() / 2.0 - DORMER_CHEEK + LAP;
    let valley = dormer.slope_between(shoulder_of(dormer) - LAP * dormer.pitch, dormer.ridge());
    let mut right = vec![(half, LAP), (half, valley[0].0)];
    right.extend(valley[1..].iter().map(|&(y, z)| (dormer.half_width_at(z), y)));
    let left = right[1..right.len() - 1].iter().rev().map(|&(x, y)| (-x, y));
    let corners = [(-half, LAP)].into_iter().chain(right.iter().copied()).chain(left);
    corners.map(|(x, y)| dormer.at(x, y, 0.0).truncate()).collect::<Vec<_>>().into()
}
