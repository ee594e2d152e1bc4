//! What stands on a flat top: the floor of a terrace, parapets and battlements.

use super::{Builder, FLOORING, Wall};
use crate::{
    geometry::{Polygon, Segment, boolean, inset},
    plan::{
        Flooring,
        shell::{Mass, Top},
    },
    roof::RoofForm,
    scene::{
        Material, Part,
        drawing::{Panel, Tag},
        kit, palette,
    },
};

/// Metres high.
const TERRACE_PARAPET: f64 = 0.95;
const ROOF_PARAPET: f64 = 0.6;
const COPING: f64 = 0.08;
const MERLON: f64 = 0.65;
/// Metres from one merlon to the next, of which the gap takes `CRENEL`.
const MERLON_PITCH: f64 = 1.25;
const CRENEL: f64 = 0.42;

impl Builder<'_> {
    pub(super) fn add_parapets(&mut self) {
        for mass in &self.shell.masses {
            let (base, roof) = (self.shell.levels[mass.storeys], Part::Roof.on(mass.storeys));
            match mass.top {
                Top::Terrace => {
                    let floor = self.drawing.mesh(Part::Floor.on(mass.storeys), Material::Floor);
                    floor.level(&mass.outline, base + FLOORING, palette::flooring(Flooring::Flagstones));
                    self.add_parapet(mass, Part::Wall.on(mass.storeys), TERRACE_PARAPET);
                }
                Top::Roof { form: RoofForm::Flat, .. } => self.add_parapet(mass, roof, ROOF_PARAPET),
                Top::Battlements => {
                    self.add_parapet(mass, roof, ROOF_PARAPET);
                    for wall in self.walls_of(mass).into_iter().filter(|wall| wall.hidden < mass.storeys) {
                        self.add_merlons(wall.line, base + ROOF_PARAPET, roof);
                    }
                }
                Top::Roof { .. } | Top::Spire => {}
            }
        }
    }

    /// Along every wall that no mass as tall stands against.
    fn add_parapet(&mut self, mass: &Mass, tag: Tag, height: f64) {
        let thickness = |wall: &Wall| if wall.hidden < mass.storeys { self.shell.wall } else { 0.0 };
        let inside: Vec<Polygon> =
            inset::by_edge(&mass.outline, &self.walls_of(mass).iter().map(thickness).collect::<Vec<_>>());
        let (base, mesh) = (self.shell.levels[mass.storeys], self.drawing.mesh(tag, Material::Wall));
        for parapet in boolean::difference([&mass.outline], &inside) {
            parapet.edges().for_each(|side| mesh.wall(side.a, side.b, base, base + height - COPING, self.palette.wall));
            mesh.raised(&parapet, base + height - COPING, base + height, self.palette.trim);
        }
    }

    /// A half merlon at each end, so that every corner has a whole one.
    fn add_merlons(&mut self, wall: Segment, base: f64, tag: Tag) {
        let count = (wall.length() / MERLON_PITCH).round().max(1.0);
        let pitch = wall.length() / count;
        let half = pitch * (1.0 - CRENEL) / 2.0;
        for middle in (0..=count as usize).map(|index| index as f64 * pitch) {
            let merlon = wall.part((middle - half).max(0.0), (middle + half).min(wall.length()));
            let transform = Panel::new(merlon, base, base + MERLON).filled(0.0, self.shell.wall);
            self.drawing.place(tag, kit::MASONRY, transform, self.palette.wall);
        }
    }
}
