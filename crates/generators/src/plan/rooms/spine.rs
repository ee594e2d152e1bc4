//! The second method, for large and tall buildings: a corridor down the middle of each wing, with stairs beside it.
//!
//! ```text
//!   +----+----+-----+----+----+----+
//!   |    |    |stair|    |    |    |     The spine and its cores are found once, on the top floor, and built again on
//!   |    +----+-   -+----+----+    |     every other. Rooms or flats are then cut from the bands on either side.
//!   |    +----+-----+----+----+    |
//!   +----+----+-----+----+----+----+
//! ```

use super::{
    draft::{Access, Draft, Space},
    programme::CORRIDOR,
    prospects::Needs,
    sketch::Sketch,
    solver::Solver,
    weights::{cheapest, stair},
};
use crate::{
    geometry::{Point, Polygon, Segment},
    plan::stairwell::{StairSize, Stairwell, longest_walls, reach},
};

/// Metres between the places along a spine that are tried for a core.
const CORE_STRIDE: f64 = 2.0;
/// Metres: the deepest band of rooms beside a spine. A deeper wing has its spine off the middle, and gets a second one.
const DEEPEST_BAND: f64 = 7.5;
/// Metres by which a spine is wider than another corridor.
const WIDER: f64 = 0.2;
/// Depths of a typical room: across a wing that holds two bands of them, and left for a room at each end of a spine.
const TWO_BANDS: f64 = 1.5;
const ROOM_AT_END: f64 = 0.9;

pub struct Spine {
    legs: Vec<Sketch>,
    pub wells: Vec<Stairwell>,
}

impl Solver<'_> {
    /// `top` is the bare top floor, and `floors` are the parts of each level that a stair must stand in.
    pub fn find_spine(&mut self, mut top: Draft, needs: &Needs, floors: &[Vec<Polygon>], rise: f64) -> Option<Spine> {
        let cores = (top.free_floor(None) / self.programme.kind.area_per_stair).ceil() as usize;
        let mut legs = vec![self.first_leg(&top, needs)?];
        self.build_leg(&mut top, &legs[0], true)?;
        legs.extend(self.extend_corridors(&mut top, None, &Needs { privacy: 1.0, ..*needs }));

        let size = StairSize::choices(rise, self.programme.clearance)[0];
        let mut places = Vec::new();
        for piece in top.pieces.iter().filter(|piece| piece.fixed.is_none()) {
            let host = piece.cell.polygon();
            let beside = piece.doorways.iter().flat_map(|(_, contact)| beside(contact.face, size));
            places.extend(
                beside.filter(|well| well.fits(&host) && floors.iter().all(|it| it.iter().any(|part| well.fits(part)))),
            );
        }
        // The first core serves the middle, or a part of it, and each further one the floor farthest from the others.
        let middle = places.iter().map(|well| well.centre).sum::<Point>() / places.len() as f64;
        let spread = places.iter().map(|well| well.centre.distance(middle)).fold(0.0, f64::max);
        let mut wells: Vec<Stairwell> = Vec::new();
        for _ in 0..cores {
            let costs = places.iter().filter_map(|&well| {
                let nearest =
                    wells.iter().map(|other| other.centre.distance(well.centre)).fold(f64::INFINITY, f64::min);
                let off = (well.centre.distance(middle) - spread * (1.0 - 1.0 / cores as f64)).abs();
                let cost = if wells.is_empty() {
                    off
                } else {
                    -nearest.min(2.0 * spread / cores as f64) + stair::UNEVEN_CORE * off
                };
                (nearest > 2.0 * size.length()).then(|| (cost + self.whim((well.centre, well.along)), well))
            });
            wells.extend(cheapest(costs.collect::<Vec<_>>()).map(|(_, well)| well));
        }
        (!wells.is_empty()).then_some(Spine { legs, wells })
    }

    /// Along one of the longest walls, and as far from it as leaves an even band on either side.
    fn first_leg(&mut self, top: &Draft, needs: &Needs) -> Option<Sketch> {
        let (prospects, width) = (top.prospects(None, needs), self.corridor_width() + WIDER);
        let (_, index) = cheapest(top.pieces.iter().enumerate().map(|(index, piece)| (-piece.area, index)))?;
        let (floor, mut sketches) = (top.pieces[index].cell.polygon(), Vec::new());
        for wall in longest_walls(&floor).into_iter().take(4) {
            let depth = reach(floor.edges(), wall.middle(), wall.inward());
            // A shallow wing has rooms on one side only.
            let out =
                if depth < TWO_BANDS * needs.depth() + width { width / 2.0 } else { (depth / 2.0).min(DEEPEST_BAND) };
            let middle = wall.middle() + wall.inward() * out;
            let [before, after] = [-wall.direction(), wall.direction()].map(|way| reach(floor.edges(), middle, way));
            let setting = top.setting(index, wall.direction(), &prospects, needs, false);
            for short in [ROOM_AT_END * needs.depth(), 0.0]
                .into_iter()
                .filter(|short| before + after > 3.0 * short && depth.is_finite())
            {
                let at = setting.survey.local(middle);
                let outline = setting.outline((
                    at - Point::new(before - short, width / 2.0),
                    at + Point::new(after - short, width / 2.0),
                ));
                sketches.extend(self.sketch_way(&setting, &outline, needs, 0.0).map(|it| (it.score.total(), it)));
            }
        }
        cheapest(sketches).map(|(_, sketch)| sketch)
    }

    /// Builds the corridors of a spine on one floor. None if that floor has no place for one of them.
    pub fn build_spine(&mut self, draft: &mut Draft, spine: &Spine, is_reached: bool) -> Option<()> {
        spine.legs.iter().try_for_each(|leg| self.build_leg(draft, leg, is_reached))
    }

    fn build_leg(&mut self, draft: &mut Draft, leg: &Sketch, is_reached: bool) -> Option<()> {
        let piece = draft.pieces.iter().position(|piece| piece.cell.contains(leg.middle()))?;
        let carving = draft.carved(&leg.in_piece(piece));
        if carving.rest.is_empty() {
            return None;
        }
        draft.take(piece, carving.rest);
        draft.add_way(Space { is_reached, ..Space::new(carving.inner, CORRIDOR, Access::Way) });
        self.note("Spine", draft, leg.score);
        Some(())
    }
}

/// Stairs that open off a stretch of corridor, end on to it.
fn beside(face: Segment, size: StairSize) -> impl Iterator<Item = Stairwell> {
    let (along, inward, spare) = (face.direction(), face.inward(), face.length() - size.width());
    let stops = if spare < 0.0 { 0 } else { (spare / CORE_STRIDE) as usize + 1 };
    (0..stops).map(move |stop| {
        let at = face.a + along * (size.width() / 2.0 + spare * stop as f64 / (stops - 1).max(1) as f64);
        Stairwell { centre: at + inward * (size.length() / 2.0), along: inward, across: along, size }
    })
}
