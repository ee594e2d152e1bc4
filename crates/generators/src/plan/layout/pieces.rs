//! The furniture that a layout pins in its rooms.

use super::{LayoutPiece, checks::named, read::Entry, stored, to_millimetre};
use crate::{
    Error, Result,
    geometry::{Point, Polygon, direction, turn},
    plan::{Floor, Furniture, RoomId, Tables, furniture::rect::Rect, stack::Stack},
};

/// Metres by which a piece may reach into a wall, which allows for its rounding.
const SLACK: f64 = 0.008;

/// Notes each room's pinned pieces and re-rolls. The pieces are stood in it once it has its hearth.
pub fn pin(entry: &Entry, floor: &Floor, library: &Tables, stack: &mut Stack) -> Result<()> {
    for (index, (given, room)) in entry.model.rooms.iter().zip(&floor.rooms).enumerate() {
        stack.rerolls.extend((given.reroll > 0).then_some((room.id, given.reroll)));
        let Some(pinned) = &given.furniture else { continue };
        let (polygon, mut pieces) = (Polygon::from(room.polygon.clone()), Vec::<Furniture>::new());
        for (number, given) in pinned.iter().enumerate() {
            let path = format!("{}.furniture[{number}]", entry.path("rooms", index));
            let piece = piece(given, room.id, library).map_err(|error| error.within(&path))?;
            let refuse = |fault: String| Err(Error::does_not_fit(&path, format!("the {} {fault}", piece.kind)));
            if !polygon.holds_convex(&piece.polygon, SLACK) {
                return refuse(format!("would not be inside {}", named(room)));
            }
            let ground = Rect::of(&piece.polygon).grown(-SLACK, -SLACK);
            let clash =
                pieces.iter().find(|other| piece.solid && other.solid && Rect::of(&other.polygon).overlaps(ground));
            if let Some(other) = clash {
                return refuse(format!("overlaps the {} in {}", other.kind, named(room)));
            }
            pieces.push(piece);
        }
        stack.pinned.insert(room.id, pieces);
    }
    Ok(())
}

fn piece(given: &LayoutPiece, room: RoomId, library: &Tables) -> Result<Furniture> {
    let unknown =
        || Error::invalid("kind", format!("there is no furniture {:?}; use a kind such as \"table\"", given.kind));
    let usual = library.furniture.piece(&given.kind).ok_or_else(unknown)?;
    let [width, depth, height] = given.size.unwrap_or([usual.size.x, usual.size.y, usual.height]);
    let ground = Rect { centre: given.at.0, along: direction(given.rotation), half: Point::new(width, depth) / 2.0 };
    let base = given.base.unwrap_or(usual.base);
    Ok(Furniture { kind: usual.kind, room, polygon: ground.quad(), base, height, solid: usual.solid && base == 0.0 })
}

/// The floor under a piece, and whether it is solid; none if there is no such kind.
pub fn ground_of(given: &LayoutPiece, library: &Tables) -> Option<(Rect, bool)> {
    piece(given, 0, library).ok().map(|piece| (Rect::of(&piece.polygon), piece.solid))
}

/// With its size, so that it stays as it is whatever becomes of the catalogue.
pub fn stored_piece(piece: &Furniture) -> LayoutPiece {
    let Rect { centre, along, half } = Rect::of(&piece.polygon);
    LayoutPiece {
        kind: piece.kind.to_owned(),
        at: stored(centre),
        rotation: to_millimetre(turn(Point::X, along)),
        size: Some([2.0 * half.x, 2.0 * half.y, piece.height].map(to_millimetre)),
        base: Some(to_millimetre(piece.base)).filter(|&base| base > 0.0 || !piece.solid),
    }
}
