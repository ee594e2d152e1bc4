//! What a town has besides its blocks: streets, squares, bridges, its wall, and the fields round it.

mod bridges;
mod country;
mod paving;
mod squares;
pub mod wall;

use frontage_materials::Pattern;

use super::{
    drawing::Drawing,
    forecast,
    stage::{Address, Stage},
};
use crate::{
    Result,
    document::Entry,
    geometry::{Frame, Point, Polygon, boolean},
    plan::Detail,
    town::Town,
};

/// The part of a town that was asked for, while it is drawn.
struct Sheet<'a> {
    town: &'a Town,
    entry: &'a Entry<'a>,
    detail: Detail,
    drawing: Drawing,
}

pub fn draw(entry: &Entry, town: &Town, detail: Detail, stage: &mut Stage) -> Result<()> {
    let mut sheet = Sheet::new(entry, town, detail);
    sheet.pave();
    sheet.furnish_squares();
    sheet.add_bridges();
    sheet.add_country();
    sheet.add_wall();
    stage.add(Address { entry: &entry.id, lot: None }, sheet.drawing).map_err(|_| forecast::too_large(entry))
}

/// Of what can be vast in a town of few streets: its bridges, its countryside and its wall.
pub fn least_bytes(entry: &Entry, town: &Town, detail: Detail) -> f64 {
    let sheet = Sheet::new(entry, town, detail);
    sheet.least_bytes_of_bridges() + sheet.least_bytes_of_country() + sheet.least_bytes_of_wall()
}

impl<'a> Sheet<'a> {
    fn new(entry: &'a Entry, town: &'a Town, detail: Detail) -> Self {
        // Its cobbles lie in step with those of the blocks.
        let frame = Frame::at((town.ground.frame.origin / Pattern::COMMON_METRES).round() * Pattern::COMMON_METRES);
        Self { town, entry, detail, drawing: Drawing::new(frame) }
    }

    /// From the caller's coordinates.
    fn local(&self, point: Point) -> Point {
        self.drawing.frame.to_local(point)
    }

    /// From the coordinates of the town's ground.
    fn of_ground(&self, point: Point) -> Point {
        self.local(self.town.ground.frame.to_world(point))
    }

    fn shows(&self, at: Point) -> bool {
        self.entry.holds(self.drawing.frame.to_world(at))
    }

    /// The parts of a box that were asked for.
    fn shown_of(&self, (low, high): (Point, Point)) -> Vec<Polygon> {
        let Some(boxes) = &self.entry.within else { return vec![Polygon::rectangle(low, high)] };
        let parts = boxes.iter().map(|&[from, to]| (self.local(from).max(low), self.local(to).min(high)));
        parts.filter(|(from, to)| from.cmplt(*to).all()).map(|(from, to)| Polygon::rectangle(from, to)).collect()
    }

    fn clipped(&self, shape: &Polygon) -> Vec<Polygon> {
        boolean::intersection([shape], &self.shown_of(shape.bounds()))
    }
}
