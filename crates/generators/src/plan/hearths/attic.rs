//! Takes a stack through the attic, where the wall behind it may lie beyond the knee wall.

use super::{House, flue};
use crate::{
    furniture::{Reach, catalogue::CHIMNEY_BREAST},
    geometry::{Polygon, TOUCH},
    plan::{
        Furniture,
        furniture::{
            arrangement::{Arrangement, UNDER_EAVES},
            pose::{Measured, Pose},
            rect::Rect,
        },
        stack::Address,
    },
};

/// Metres between a stack and an opening of the attic, which is what a dormer's cheek and roof take.
const OFF_OPENINGS: f64 = 0.4;
/// Metres by which a breast is cut back at a time, until it stands in its room.
const STEP: f64 = 0.05;
/// Metres that a breast rises where the roof is not low over it.
const HEIGHT: f64 = 1.9;

/// What a stack takes of one room of the attic.
pub struct Breast {
    pub address: Address,
    pub piece: Furniture,
    /// The room with the breast in it.
    pub arrangement: Arrangement,
}

/// The stack would stand in the way of a window, a door or whoever walks there.
pub struct InTheWay;

impl House<'_> {
    /// There is no breast without an attic, or where the stack passes outside its rooms or between them.
    pub(super) fn through_attic(&mut self, pose: Pose) -> Result<Option<Breast>, InTheWay> {
        let (level, shaft) = (self.stack.attic(), flue(pose, 0.0));
        let Some(attic) = self.stack.floors.get(level) else { return Ok(None) };
        let mut openings = attic.windows.iter().map(|it| &it.polygon).chain(attic.doors.iter().map(|it| &it.polygon));
        if openings.any(|quad| Rect::of(quad).overlaps(shaft.grown(OFF_OPENINGS, OFF_OPENINGS))) {
            return Err(InTheWay);
        }
        let floors: Vec<Polygon> = attic.rooms.iter().map(|room| room.polygon.clone().into()).collect();
        let cuts = (0..(CHIMNEY_BREAST.size.y / STEP) as u32).map(|step| f64::from(step) * STEP);
        let inside = cuts.into_iter().find_map(|cut| {
            let piece = CHIMNEY_BREAST.sized(CHIMNEY_BREAST.size.x, CHIMNEY_BREAST.size.y - cut);
            let pose = Pose { at: pose.at + pose.along.perp() * cut, ..pose };
            let ground = pose.ground(&Measured::new(&[piece]));
            Some((floors.iter().position(|floor| floor.holds_convex(&ground.quad(), TOUCH))?, piece, pose, ground))
        });
        let Some((index, piece, pose, ground)) = inside else { return Ok(None) };

        let (address, room) = ((level, index), attic.rooms[index].id);
        let is_low = self.stack.eaves.iter().any(|strip| Rect::of(strip).overlaps(ground));
        let mut arrangement = self.arrangement(address).clone();
        if !arrangement.try_place(&Measured::new(&[piece.tall(UNDER_EAVES).reached(Reach::Nowhere)]), pose) {
            return Err(InTheWay);
        }
        let height = if is_low { UNDER_EAVES } else { HEIGHT };
        let piece = Furniture { kind: piece.kind, room, polygon: ground.quad(), base: 0.0, height, solid: true };
        Ok(Some(Breast { address, piece, arrangement }))
    }
}
