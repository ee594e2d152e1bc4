//! The car of a lift, drawn at each of its stops with its doors open, and the frame round them on the landing.

use super::{Builder, FLOORING};
use crate::{
    Color,
    geometry::ring,
    kit::masonry::BLOCK,
    plan::{Door, Level, Lift},
    scene::{
        Part,
        drawing::{Panel, Tag},
    },
};

const STEEL: u32 = 0xb4b9bd;
const DARK_STEEL: u32 = 0x55595e;
const MIRROR: u32 = 0xd5e2e8;
const LIT: u32 = 0xffe9a8;
/// Metres: the height to which a shaft is lined, the thickness of its lining, and the width of the frame round its door.
const CAR_HEIGHT: f64 = 3.4;
const LINING: f64 = 0.03;
const FRAME: f64 = 0.12;
/// Metres of each open leaf that still show in the doorway.
const LEAF_SHOWING: f64 = 0.09;
/// Metres over the floor between which the handrail, the mirror, the buttons of the car and the call button lie.
const HANDRAIL: [f64; 2] = [0.9, 0.94];
const MIRROR_HEIGHTS: [f64; 2] = [1.0, 2.15];
const BUTTONS: [f64; 2] = [0.95, 1.7];
const CALL_BUTTON: [f64; 2] = [1.05, 1.2];
/// Metres across a panel of buttons, and from a corner to that and to the mirror.
const BUTTONS_WIDTH: f64 = 0.2;
const OFF_CORNER: f64 = 0.25;

impl Builder<'_> {
    pub(super) fn add_lifts(&mut self, Level { number, floor, .. }: Level) {
        let surface = floor.elevation + FLOORING;
        for lift in &floor.lifts {
            self.add_car(lift, surface, CAR_HEIGHT.min(floor.height - 2.0 * FLOORING), Part::Stair.on(number));
            let door = floor.doors.iter().find(|door| door.id == lift.door).expect("a lift has its door");
            self.add_lift_door(lift, door, surface, Part::Door.on(number));
        }
    }

    /// Stands a plate on a wall, so many metres proud of it.
    fn add_plate(&mut self, tag: Tag, panel: Panel, proud: f64, color: u32) {
        self.drawing.place(tag, &BLOCK, panel.filled(-proud, 0.0), Color::hex(color));
    }

    fn add_car(&mut self, lift: &Lift, surface: f64, height: f64, tag: Tag) {
        let over_floor =
            |panel: Panel, [bottom, top]: [f64; 2]| panel.between(surface + bottom, surface + top.min(height));
        let [right, back, left] =
            [1, 2, 3].map(|side| Panel::new(ring::edge(&lift.polygon, side).reversed(), surface, surface + height));
        for wall in [right, back, left] {
            self.add_plate(tag, wall, LINING, STEEL);
        }
        let inset = back.widened(-OFF_CORNER, -OFF_CORNER);
        self.add_plate(tag, over_floor(inset, MIRROR_HEIGHTS), 1.5 * LINING, MIRROR);
        self.add_plate(tag, over_floor(inset, HANDRAIL), 3.0 * LINING, DARK_STEEL);
        let buttons = left.part(OFF_CORNER, OFF_CORNER + BUTTONS_WIDTH);
        self.add_plate(tag, over_floor(buttons, BUTTONS), 1.5 * LINING, DARK_STEEL);
        self.add_plate(
            tag,
            over_floor(buttons.widened(-LINING, -LINING), [BUTTONS[1] - FRAME, BUTTONS[1] - LINING]),
            2.0 * LINING,
            LIT,
        );
    }

    fn add_lift_door(&mut self, lift: &Lift, door: &Door, surface: f64, tag: Tag) {
        let landing = ring::edge(&door.polygon, if door.to == lift.room { 0 } else { 2 });
        let hole = Panel::new(landing, surface, surface + door.height);
        let width = hole.width();
        let depth = ring::edge(&door.polygon, 1).length();
        let head = hole.widened(FRAME, FRAME).between(hole.top, hole.top + FRAME);
        for frame in [hole.part(-FRAME, 0.0), hole.part(width, width + FRAME), head] {
            self.add_plate(tag, frame, LINING, STEEL);
        }
        let sill = hole.between(hole.bottom, hole.bottom + LINING / 2.0);
        let soffit = hole.between(hole.top - LINING, hole.top);
        for side in [hole.part(0.0, LINING), hole.part(width - LINING, width), soffit, sill] {
            self.drawing.place(tag, &BLOCK, side.filled(-LINING / 2.0, depth + LINING), Color::hex(DARK_STEEL));
        }
        for leaf in [hole.part(0.0, LEAF_SHOWING), hole.part(width - LEAF_SHOWING, width)] {
            self.drawing.place(tag, &BLOCK, leaf.filled(depth / 3.0, 2.0 * depth / 3.0), Color::hex(STEEL));
        }
        let indicator = head.part(head.width() / 2.0 - FRAME, head.width() / 2.0 + FRAME);
        self.add_plate(tag, indicator.between(head.bottom + LINING, head.top - LINING), 1.5 * LINING, LIT);
        let button = hole.part(width + LINING, width + FRAME - LINING);
        self.add_plate(
            tag,
            button.between(surface + CALL_BUTTON[0], surface + CALL_BUTTON[1]),
            1.5 * LINING,
            DARK_STEEL,
        );
    }
}
