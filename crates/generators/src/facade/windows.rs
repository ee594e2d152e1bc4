//! Sets a window in its hole, with its surround.

use super::{Outside, Panel, Site, indoors::Indoors};
use crate::{
    kit::{Finish, masonry::REVEAL},
    plan::dress::{Choice, Slot},
};

/// Metres from the outer face back to the glass, or to a shut door.
pub const RECESS: f64 = 0.17;
/// Metres into the wall that a surround covers, if it `lines` its hole.
const LINED: f64 = 0.19;
/// Metres before a wall that has no hole for it. Any nearer, and it would flicker from afar.
pub(super) const ON_FACE: f64 = 0.05;
/// Metres before the wall at which a caller's part stands, since its front may lie just on its pivot.
pub(super) const PROUD: f64 = 0.01;
/// The part that closes the view behind a window whose glass may be clear.
const BACKING: &str = "unlitRoom";

impl Outside<'_> {
    /// In a hole through a wall `depth` metres thick; with a depth of 0, on the face of a wall that has no hole.
    pub fn add_window(&mut self, site: Site, front: Panel, depth: f64) {
        let site = Site { space: front.space(), ..site };
        let Some(choice) = self.chosen(&site) else { return };
        let recess = if depth == 0.0 { -ON_FACE } else { RECESS.min(depth / 2.0) };
        let is_recessed = choice.part.is_recessed;
        self.place(&Site { space: front.forward(if is_recessed { -recess } else { PROUD }).space(), ..site }, choice);
        if choice.part.is_own && !self.shows_rooms() && depth > 0.0 {
            let part = self.shell.library.parts().get(BACKING).expect("it is built in");
            self.place(&Site { space: front.forward(-depth).space(), ..site }, Choice { part, color: None });
        }
        let surround = self.fill(&site.of(Slot::Surround, site.space));
        let is_lined = surround.is_some_and(|choice| choice.part.lines);
        let seen = if is_recessed && !choice.part.is_own { recess + 0.025 } else { depth };
        self.line(
            &site,
            front,
            [if is_lined { LINED } else { 0.0 }, if self.shows_rooms() { recess + 0.025 } else { seen }, depth],
        );
    }

    /// The sides of a hole: like the outer wall between the first two depths, and like the room from there to the last.
    pub(super) fn line(&mut self, site: &Site, front: Panel, [from, change, depth]: [f64; 3]) {
        let Finish { material, color } = site.paints.wall.shade(0.88);
        if change > from + PROUD {
            self.put(site.tag, &REVEAL, front.filled(from, change), color, Some(material));
        }
        if self.shows_rooms() {
            let inner = Indoors(self.shell).wall(None).color.shade(0.95);
            self.put(site.tag, &REVEAL, front.filled(from.max(change), depth), inner, None);
        }
    }
}
