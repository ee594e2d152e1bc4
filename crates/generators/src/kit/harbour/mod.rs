//! Boats, and what stands on a quay. Each is built in metres, and has all of its own colours.
//!
//! A boat has its middle on the origin, its bow towards +x and its waterline at z = 0. Its floor lies above that, so
//! the water never shows inside it.

mod boats;
mod hull;
mod lighthouse;
mod quay;
mod rigging;
mod ship;
mod wheels;

use super::pieces;
use crate::Color;

pieces! {
    /// About 4.2 by 1.5 m.
    ROWING_BOAT("rowingBoat") = boats::rowing_boat;
    /// About 8.5 by 2.8 m.
    FISHING_BOAT("fishingBoat") = boats::fishing_boat;
    /// About 11 by 3 m, and low enough to pass under bridges.
    BARGE("barge") = boats::barge;
    /// A cog of about 17 by 5.5 m.
    SHIP("ship") = ship::cog;
    /// About 5 by 4 m round the origin. Its jib reaches 6 m towards +x.
    CRANE("crane") = wheels::crane;
    /// Its axle is the y axis, and runs back into a wall at y = 0. The wheel is 2.4 m in radius, from y = 0.3 to 1.5.
    MILL_WHEEL("millWheel") = wheels::mill_wheel;
    /// Stands on the origin, 3 m in radius, with its door towards -x. Its footing reaches into the ground.
    LIGHTHOUSE("lighthouse", Ashlar) = lighthouse::tower;
    /// Placed just as its lighthouse is.
    LIGHTHOUSE_GLASS("lighthouseGlass", LitGlass) = lighthouse::glass;
    BOLLARD("bollard") = quay::bollard;
    /// About 2.4 by 1.4 m round the origin.
    CARGO("cargo") = quay::cargo;
    /// About 3 by 0.6 m round the origin.
    NETS("nets") = quay::nets;
}

const TAR: Color = Color::hex(0x3a302a);
const TIMBER: Color = Color::hex(0x7d5938);
const DECK: Color = Color::hex(0xbf9d6e);
const HEMP: Color = Color::hex(0xb39b6c);
/// Standing rigging is tarred, which also lets it show against the sky.
const RIGGING: Color = Color::hex(0x4d3f32);
const CANVAS: Color = Color::hex(0xeadfc4);
