//! The finishes of one building's rooms: those of its style's `interior`, and the usual ones for the rest.

use crate::{
    Color,
    geometry::Point,
    kit::{Finish, Material},
    palette,
    plan::{Flooring, shell::Shell, styles::Surface},
};

const BOARDED_CEILING: Finish = Finish::new(Material::Planks, 0xd8b890);

#[derive(Clone, Copy)]
pub struct Indoors<'a>(pub &'a Shell);

impl Indoors<'_> {
    /// Without a `room`, given by one of its corners, it has its first colour. Rooms over each other are alike.
    fn finish(self, surface: &Surface, room: Option<Point>) -> Finish {
        let draw = room.map_or(0.0, |corner| self.0.key.with("indoors").at(corner).unit());
        let material = self.0.library.materials.named(&surface.material).unwrap_or_default();
        Finish { material, color: surface.colors[(draw * surface.colors.len() as f64) as usize] }
    }

    pub fn wall(self, room: Option<Point>) -> Finish {
        self.0.style.interior.walls.as_ref().map_or(palette::INNER_WALL, |surface| self.finish(surface, room))
    }

    pub fn floor(self, flooring: Flooring, room: Option<Point>) -> Finish {
        let own = self.0.style.interior.floors.get(&flooring);
        own.map_or(palette::flooring(flooring), |surface| self.finish(surface, room))
    }

    /// None where the ceilings are of boards, and the rafters of an attic show.
    pub fn lining(self) -> Option<Finish> {
        self.0.style.interior.ceilings.as_ref().map(|surface| self.finish(surface, None))
    }

    pub fn ceiling(self) -> Finish {
        self.lining().unwrap_or(BOARDED_CEILING)
    }

    pub fn doors(self) -> Color {
        self.0.style.interior.doors.unwrap_or(palette::JOINERY)
    }

    pub fn treads(self) -> Color {
        self.0.style.interior.treads.unwrap_or(palette::JOINERY.shade(1.15))
    }

    pub fn strings(self) -> Color {
        self.0.style.interior.strings.unwrap_or(palette::DARK_WOOD)
    }

    pub fn risers(self) -> Color {
        self.0.style.interior.strings.unwrap_or(palette::DARK_WOOD.shade(1.2))
    }
}
