//! The built-in parts by themselves, for an artist to start from.

use super::{
    Part, Scene,
    batcher::{Address, Batcher},
    drawing::Drawing,
};
use crate::{
    Color,
    construction::Timing,
    facade::{Fitted, Trade},
    geometry::{Frame, Point},
    parts::{Paints, Placer},
    plan::{Detail, Library},
    random::Key,
};

/// One baked batch for each part, with its name. Each has its pivot on the origin, and is white where it takes a colour.
pub fn build_parts() -> Scene {
    let library = Library::default();
    let mut batcher = Batcher::new(Point::ZERO, Timing::default(), library.clone());
    let placer = Placer { paints: &Paints::all(Color::WHITE), detail: Detail::Exterior, traits: &[], wordings: &[] };
    for (name, part) in library.parts().all().filter(|(_, part)| part.generator().is_none()) {
        let mut drawing = Drawing::new(Frame::at(Point::ZERO));
        let mut add = |element| drawing.add(Fitted { tag: Part::Wall.outdoors(), trade: Trade::Other, element });
        placer.place(part, part.own_space(), Color::WHITE, Key(0), &mut add);
        batcher.add_baked(Address { entry: name, lot: None }, drawing).expect("the parts are small");
    }
    batcher.finish(Vec::new())
}
