//! How well a place against a wall suits a group, in metres of straying from the ideal.

use super::{
    arrangement::Arrangement,
    claim::Claim,
    lanes::Lane,
    pose::{Measured, Pose},
    recipe::Siting,
    rect::Rect,
};
use crate::geometry::{Point, Segment};

/// Metres within which two things of a kind crowd each other, unless they are meant to stand together.
const CROWDING: f64 = 2.5;
/// Metres of depth from which a piece looks strayed when it is not square to the room.
const BULKY: f64 = 1.0;
/// Metres from the back of a seat to the wall that it faces, from which a screen there is best seen.
const VIEWING: f64 = 3.6;
/// Half the width and half the depth of what would stand there, in metres.
const SCREEN: Point = Point::new(0.7, 0.3);
/// Metres of straying that stand for a place which is simply wrong, such as a board between windows.
const WRONG: f64 = 6.0;

pub struct Taste<'a> {
    arrangement: &'a Arrangement,
    site: Siting,
    size: Point,
    /// The backs of the pieces of the same kind.
    fellows: Vec<Segment>,
}

fn distance(a: Point, b: Point) -> f64 {
    Segment::new(a, b).length()
}

impl<'a> Taste<'a> {
    pub fn new(arrangement: &'a Arrangement, site: Siting, group: &Measured) -> Self {
        let fellows = arrangement.pieces.iter().filter(|piece| piece.kind == group.pieces[0].kind);
        let fellows = fellows.map(|piece| Segment::new(piece.polygon[0], piece.polygon[1])).collect();
        Self { arrangement, site, size: group.size, fellows }
    }

    /// How far along a wall the head of the room would be: in line with an arch that faces it, or in its middle.
    pub fn head_of(&self, wall: Lane) -> f64 {
        let arch = self
            .arrangement
            .entrance
            .filter(|door| self.arrangement.is_open && door.vector().dot(wall.frame.x_axis) < 0.0);
        arch.map_or(wall.length / 2.0, |arch| wall.locate(arch.middle()).x)
    }

    /// How far along a wall a group would be in line with what it goes by.
    pub fn aim_on(&self, wall: Lane) -> f64 {
        let target = match self.site {
            Siting::Opposite => self.arrangement.subject.map(|subject| subject.centre),
            Siting::Parked => self.arrangement.drive.map(Segment::middle),
            _ => None,
        };
        target.map_or(wall.length / 2.0, |target| wall.locate(target).x)
    }

    /// What speaks against the view from a pose: a wall that is too near or far, or a door or window in it.
    fn outlook(&self, pose: Pose) -> f64 {
        let facing = self.arrangement.walls.iter().filter(|wall| wall.frame.x_axis.dot(pose.along) < -0.9);
        let views = facing.filter_map(|wall| {
            let at = wall.locate(pose.at);
            let screen = Rect { centre: wall.pose(at.x, SCREEN.y).at, along: pose.along, half: SCREEN };
            let is_taken = |&(rect, claim): &(Rect, Claim)| claim != Claim::Rug && rect.overlaps(screen);
            let is_spoilt = !self.arrangement.holds(screen) || self.arrangement.claims.iter().any(is_taken);
            ((0.0..wall.length).contains(&at.x) && at.y > 0.0)
                .then(|| 0.7 * (at.y - VIEWING).abs() + if is_spoilt { WRONG / 2.0 } else { 0.0 })
        });
        views.reduce(f64::min).unwrap_or(WRONG)
    }

    pub fn misfit(&self, wall: Lane, pose: Pose) -> f64 {
        let (arrangement, at) = (self.arrangement, pose.at);
        let to_window =
            || arrangement.windows.iter().map(|window| window.distance_squared(at)).reduce(f64::min).map(f64::sqrt);
        let to_fellows = self.fellows.iter().map(|fellow| distance(fellow.middle(), at));
        let crowding = || to_fellows.clone().map(|distance| 2.0 * (CROWDING - distance).max(0.0)).sum::<f64>();
        let skew = (arrangement.axis().dot(pose.along) * arrangement.axis().perp_dot(pose.along)).abs();
        let askew = if self.size.y > BULKY { 8.0 * skew } else { 0.0 };
        askew
            + match self.site {
                Siting::Wall | Siting::Nook => crowding(),
                Siting::Window => 2.0 * to_window().unwrap_or(0.0) + crowding(),
                Siting::Fireside => arrangement.fire.map_or(0.0, |fire| distance(fire.centre, at)),
                Siting::Line => {
                    let in_line =
                        self.fellows.iter().filter(|fellow| wall.locate(fellow.middle()).y.abs() < BULKY / 2.0);
                    in_line.map(|fellow| distance(fellow.middle(), at) - 10.0).fold(-wall.length, f64::min)
                }
                Siting::Quiet => {
                    let draught = to_window().is_some_and(|distance| distance < self.size.x / 2.0 + 0.3);
                    f64::from(u8::from(draught)) + crowding()
                        - arrangement.entrance.map_or(0.0, |door| 0.4 * distance(door.middle(), at))
                }
                Siting::Head => {
                    let facing = arrangement.entrance.map_or(0.0, |door| door.direction().dot(pose.along));
                    4.0 * facing + 2.0 * (wall.locate(at).x - self.head_of(wall)).abs() + 6.0 / wall.length
                }
                Siting::Outlook => self.outlook(pose),
                Siting::Opposite => arrangement.subject.map_or(0.0, |subject| {
                    WRONG * (1.0 + subject.along.dot(pose.along)) / 2.0
                        + 2.0 * subject.along.dot(at - subject.centre).abs()
                }),
                Siting::Beside => arrangement.subject.map_or(0.0, |subject| 2.0 * distance(subject.centre, at)),
                Siting::End => {
                    let has_window = arrangement.windows.iter().any(|&window| wall.locate(window).y.abs() < 0.1);
                    let is_stub = wall.length * wall.length < arrangement.area / 3.0;
                    WRONG * f64::from(u8::from(has_window) + u8::from(is_stub))
                        + 2.0 * (wall.locate(at).x - self.aim_on(wall)).abs()
                        + 0.7 * wall.length
                }
                Siting::Parked => arrangement.drive.map_or(0.0, |door| {
                    WRONG * door.direction().dot(pose.along) + (wall.locate(at).x - self.aim_on(wall)).abs()
                }),
                _ => 0.0,
            }
    }
}
