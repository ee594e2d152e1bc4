//! Builds what a town has at its quays. It all stands at heights of its own, and is not draped on the ground.

use super::{TownGround, WIDEST_THING, crossings::Way};
use crate::{
    Color,
    geometry::{Path, Point, Polygon, Segment, boxes, direction},
    kit::{
        Piece,
        harbour::{BARGE, BOLLARD, CARGO, CRANE, FISHING_BOAT, LIGHTHOUSE, LIGHTHOUSE_GLASS, NETS, ROWING_BOAT, SHIP},
    },
    terrain::FREEBOARD,
    town::{Boat, Mooring, MooringKind, PIER_WIDTH, STAGE, strip},
    world::{DeckKind, Outdoors, Wall, WallKind, palette, quays::QUAY_WALL},
};

/// Metres up one step to the water, along its tread, and across the flight, and along the landing at each end.
const RISER: f64 = 0.18;
const TREAD: f64 = 0.3;
const FLIGHT_WIDTH: f64 = 1.3;
const LANDING: f64 = 1.1;
/// Metres above the water of the lowest landing, and the most steps in one flight.
const LOWEST_LANDING: f64 = 0.3;
const MOST_STEPS: f64 = 22.0;
/// Metres that masonry reaches into the bed, and that a stage stands above the quay, so that the two do not flicker.
const FOUNDATION: f64 = 0.5;
const PROUD: f64 = 0.04;
/// Metres: the radius of the bastion that a light stands on, how far out its middle is, and its sides.
const BASTION: f64 = 5.2;
const BASTION_OUT: f64 = 3.0;
const BASTION_SIDES: u32 = 14;
/// Metres: the radius of the crown of a tree on a quay.
const CROWN: f64 = 2.6;

/// The heights at one place of a quay.
#[derive(Clone, Copy)]
struct Levels {
    quay: f64,
    water: f64,
    foundation: f64,
}

impl TownGround<'_> {
    pub(super) fn harbour(&self) -> Option<Outdoors> {
        let ground = &self.town.ground;
        let mut outdoors = Outdoors::of_street(ground.frame.origin).finished_as(ground.finishes);
        for mooring in &ground.moorings {
            let (at, direction) = (ground.frame.to_world(mooring.at), ground.frame.x_axis.rotate(mooring.direction));
            let land = &self.entry.ground;
            let is_near = !self.shown_of(boxes::grown((self.local(at), self.local(at)), WIDEST_THING / 2.0)).is_empty();
            let Some(shore) = is_near.then(|| land.waters().shore_at(at)).flatten() else { continue };
            let bed = [1.0, STAGE].map(|out| land.bed().height(at + direction * out));
            let levels =
                Levels { quay: land.height(at), water: shore.level, foundation: bed[0].min(bed[1]) - FOUNDATION };
            if shore.distance < QUAY_WALL || !self.is_blocked(self.local(at), 0.0) {
                self.add_mooring(&mut outdoors, Mooring { at: self.local(at), direction, ..*mooring }, levels);
            }
        }
        (!ground.moorings.is_empty()).then(|| self.shown_parts(outdoors))
    }

    fn add_mooring(&self, outdoors: &mut Outdoors, Mooring { kind, at, direction: out }: Mooring, levels: Levels) {
        let mut random = self.town.ground.key.with("mooring").at(at).stream();
        let mut stand = |piece: &'static Piece| outdoors.stand(piece, at.extend(levels.quay), out.perp(), Color::WHITE);
        match kind {
            MooringKind::Bollard => stand(&BOLLARD),
            MooringKind::Cargo => stand(&CARGO),
            MooringKind::Nets => stand(&NETS),
            MooringKind::Tree => {
                outdoors.plant_tree(at.extend(levels.quay), CROWN * random.between(0.85, 1.15), &mut random)
            }
            MooringKind::Steps => add_steps(outdoors, at + out * QUAY_WALL, out, levels),
            MooringKind::Boat(boat) => {
                let piece = match boat {
                    Boat::Rowing => &ROWING_BOAT,
                    Boat::Fishing => &FISHING_BOAT,
                    Boat::Barge => &BARGE,
                    Boat::Ship => &SHIP,
                };
                outdoors.stand(piece, at.extend(levels.water), out, Color::WHITE.shade(random.between(0.82, 1.0)));
            }
            MooringKind::Pier(length) => {
                let path = Path::new(vec![at, at + out * length]);
                // It slopes down from a high quay, as far as it can be walked.
                let end = (levels.water + 0.8 * FREEBOARD).clamp(levels.quay - length / 12.0, levels.quay);
                let way = Way {
                    path,
                    heights: vec![levels.quay, end],
                    reach: [0.0, length],
                    half_width: PIER_WIDTH / 2.0,
                    junctions: Vec::new(),
                };
                let (bed, frame) = (self.entry.ground.bed(), outdoors.frame);
                outdoors.add_trestles(&way, DeckKind::Pier, &|at| bed.height(frame.to_world(at)) - FOUNDATION);
            }
            MooringKind::Crane => {
                let top = levels.quay + PROUD;
                let stage = strip(Segment::new(at, at + out * STAGE), STAGE / 2.0);
                outdoors.add_masonry_in_water(WallKind::Quay, &stage, [levels.foundation, top], levels.water);
                outdoors.stand(&CRANE, (at + out * 0.55 * STAGE).extend(top), out, Color::WHITE);
            }
            MooringKind::Light => {
                let (middle, top) = (at + out * BASTION_OUT, (levels.water + FREEBOARD).max(levels.quay) + PROUD);
                let corner =
                    |side: u32| middle + direction(360.0 * f64::from(side) / f64::from(BASTION_SIDES)) * BASTION;
                let bastion = Polygon::from((0..BASTION_SIDES).map(corner).collect::<Vec<_>>());
                outdoors.add_masonry_in_water(
                    WallKind::Pier,
                    &bastion,
                    [levels.foundation - FOUNDATION, top],
                    levels.water,
                );
                outdoors.stand(&LIGHTHOUSE, middle.extend(top), out, Color::WHITE);
                outdoors.stand(&LIGHTHOUSE_GLASS, middle.extend(top), out, palette::LAMP_GLASS);
                // On a beach it stands above the land, and needs steps up.
                let count = ((top - levels.quay) / RISER).floor().min(MOST_STEPS);
                for step in (1..=count as u32).map(f64::from) {
                    let back = |steps: f64| middle - out * (BASTION - TREAD + steps * TREAD);
                    let base = strip(Segment::new(back(step + 1.0), back(0.0)), FLIGHT_WIDTH * (0.7 + 0.001 * step));
                    let (bottom, top) = (levels.quay - FOUNDATION, top - step * RISER);
                    outdoors.walls.push(Wall {
                        kind: WallKind::Step,
                        base,
                        bottom,
                        top,
                        finish: outdoors.finishes.kerb,
                    });
                }
            }
        }
    }
}

/// A flight along the face of a quay, from a landing at the top to one just above the water.
fn add_steps(outdoors: &mut Outdoors, middle: Point, out: Point, Levels { quay, water, foundation }: Levels) {
    let count = ((quay - water - LOWEST_LANDING) / RISER).round().min(MOST_STEPS);
    let along = -out.perp();
    let mut from = middle - along * (LANDING + count * TREAD / 2.0) - out * QUAY_WALL / 2.0;
    for step in (0..=count as u32).map(f64::from).filter(|_| count > 1.0) {
        let to = from + along * if step == 0.0 || step == count { LANDING } else { TREAD };
        let base = Segment::new(from, to).strip(FLIGHT_WIDTH + QUAY_WALL / 2.0).into();
        let finish = if step + 1.0 < count {
            outdoors.finishes.kerb.shade(1.0 - 0.04 * (step % 2.0))
        } else {
            outdoors.finishes.kerb.shade(0.75)
        };
        outdoors.walls.push(Wall {
            kind: WallKind::Step,
            base,
            bottom: foundation,
            top: quay - PROUD - step * RISER,
            finish,
        });
        from = to;
    }
}
