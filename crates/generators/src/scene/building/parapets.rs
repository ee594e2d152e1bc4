//! What stands on a flat top: the floor of a terrace, parapets and battlements.

use super::{Builder, FLOORING, Facade, rooms::wells_over};
use crate::{
    facade::walls::{Wall, walls_of},
    geometry::{Point, Polygon, Segment, TOUCH, boolean, inset},
    kit::Material,
    parts::Space,
    plan::{
        BuildingPlan, Door, Flooring,
        dress::{Slot, Trait},
        shell::{Mass, MassRole, Top},
    },
    roof::RoofForm,
    scene::{
        Part,
        drawing::{Finish, Tag},
    },
};

/// Metres high.
const TERRACE_PARAPET: f64 = 0.95;
const ROOF_PARAPET: f64 = 0.7;
const COPING: f64 = 0.1;
const MERLON: f64 = 0.75;
/// Metres from one merlon to the next, of which the gap takes `CRENEL`.
const MERLON_PITCH: f64 = 1.35;
const CRENEL: f64 = 0.42;

impl Builder<'_> {
    pub(super) fn add_parapets(&mut self, facades: &[Facade], plan: Option<&BuildingPlan>) {
        for mass in &self.shell.masses {
            let walk = plan.and_then(|plan| plan.level(mass.storeys as i32));
            let doors = walk.map_or(&[][..], |walk| &walk.floor.doors);
            let (base, roof) = (self.shell.levels[mass.storeys], Part::Roof.on(mass.storeys));
            match mass.top {
                Top::Terrace => {
                    let Finish { material, color } = self.indoors().floor(Flooring::Flagstones, None);
                    self.drawing.mesh(Part::Floor.on(mass.storeys), material).level(
                        &mass.outline,
                        base + FLOORING,
                        color,
                    );
                    self.add_parapet(mass, Part::Wall.on(mass.storeys), TERRACE_PARAPET, doors);
                }
                Top::Roof { form: RoofForm::Flat, .. } | Top::Battlements => {
                    self.add_parapet(mass, roof, ROOF_PARAPET, doors)
                }
                Top::Roof { .. } | Top::Spire | Top::Covered => {}
            }
            if !mass.top.is_pitched() && mass.top != Top::Covered {
                let mut taken: Vec<Polygon> =
                    walk.and_then(|walk| walk.below).into_iter().flat_map(wells_over).collect();
                let chimneys = plan.iter().flat_map(|plan| &plan.chimneys).map(|chimney| chimney.polygon);
                taken.extend(chimneys.chain(doors.iter().map(|door| door.polygon)).map(Polygon::from));
                self.outside.add_rooftop(mass, &taken);
            }
            let flies_flag = mass.role == MassRole::Tower || self.shell.masses.len() == 1;
            let middle = mass.outline.centroid();
            if mass.top == Top::Battlements && flies_flag && mass.outline.contains(middle) {
                let space = Space::standing(middle.extend(base), Point::Y).scaled([1.3; 3]);
                self.outside.fill(&self.outside.site(Slot::Summit, roof, space).with(Trait::Battlements));
            }
        }
        for facade in facades.iter().filter(|facade| facade.top == Some(Top::Battlements)) {
            self.add_merlons(facade.line, facade.panel.top + ROOF_PARAPET, facade.roof_tag());
        }
    }

    /// Along every wall that no mass as tall stands against. It stops short of the doors on its level.
    fn add_parapet(&mut self, mass: &Mass, tag: Tag, height: f64, doors: &[Door]) {
        let thickness = |wall: &Wall| if wall.is_hidden_on(mass.storeys - 1) { 0.0 } else { self.shell.wall };
        let walls = walls_of(self.shell, mass);
        let mut inside = inset::by_edge(&mass.outline, &walls.iter().map(thickness).collect::<Vec<_>>());
        // On a slanting joint, rounding would leave a parapet as thin as a hair.
        for Wall { line, .. } in walls.iter().filter(|wall| thickness(wall) == 0.0) {
            inside.push(line.map(|end| end - line.inward() * TOUCH).strip(2.0 * TOUCH).into());
        }
        inside.extend(doors.iter().map(|door| Polygon::from(door.polygon)));
        let stair = self.shell.outside_stair.filter(|_| mass.storeys == 1);
        inside.extend(stair.map(|flight| Polygon::from(flight.gap(self.shell.wall))));
        let (base, wall) = (self.shell.levels[mass.storeys], self.dress().wall_on(mass.storeys - 1));
        // Glass is no parapet, so the solid wall behind it shows.
        let wall = self.dress().party_wall.filter(|_| wall.material == Material::TintedGlass).unwrap_or(wall);
        let (under, top) = (base + height - COPING, base + height);
        let coping = self.paints().stone.shade(0.9);
        for parapet in boolean::difference([&mass.outline], &inside) {
            let mesh = self.drawing.mesh(tag, wall.material);
            parapet.edges().for_each(|side| mesh.wall(side.a, side.b, base, under, wall.color));
            self.drawing.mesh(tag, Material::Plain).raised(&parapet, under, top, coping);
        }
    }

    /// A half merlon at each end, so that every corner has a whole one.
    fn add_merlons(&mut self, wall: Segment, base: f64, tag: Tag) {
        let count = (wall.length() / MERLON_PITCH).round().max(1.0);
        let pitch = wall.length() / count;
        let (half, Finish { material, color }) = (pitch * (1.0 - CRENEL) / 2.0, self.paints().wall);
        for middle in (0..=count as usize).map(|index| index as f64 * pitch) {
            let merlon = wall.part((middle - half).max(0.0), (middle + half).min(wall.length()));
            self.drawing.mesh(tag, material).raised(
                &merlon.strip(self.shell.wall).to_vec().into(),
                base,
                base + MERLON,
                color,
            );
        }
    }
}
