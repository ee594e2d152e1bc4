//! The posts and braces of a timber frame, fitted to the wall that the openings leave.

use glam::DAffine3;

use super::{Builder, cutting};
use crate::scene::{
    drawing::{Panel, Tag},
    kit,
};

/// Metres wide.
const CORNER_POST: f64 = 0.22;
const STUD: f64 = 0.12;
/// Metres proud of the wall: under the bands and lintels, which hide the ends.
pub const PROUD: f64 = 0.025;
/// Metres from one stud to the next, at most.
const STUD_PITCH: f64 = 1.25;
/// Metres. A narrower panel gets no brace.
const NARROWEST_BRACED: f64 = 0.7;

impl Builder<'_> {
    /// `corners` says at which ends the facade stops.
    pub(super) fn add_framing(&mut self, tag: Tag, facade: Panel, corners: [bool; 2]) {
        let length = facade.base.length();
        if length < 2.0 * CORNER_POST {
            return;
        }
        for (start, _) in [0.0, length - CORNER_POST].into_iter().zip(corners).filter(|&(_, is_corner)| is_corner) {
            let post = Panel { base: facade.base.part(start, start + CORNER_POST), ..facade };
            for part in cutting::remains(post, &self.cuts) {
                self.drawing.place(tag, kit::TIMBER, part.filled(-PROUD, 0.0), self.palette.trim);
            }
        }
        let piers = cutting::remains(facade, &self.cuts);
        for pier in piers.into_iter().filter(|part| part.bottom == facade.bottom && part.top == facade.top) {
            let bays = (pier.base.length() / STUD_PITCH).ceil();
            let pitch = pier.base.length() / bays;
            (1..bays as usize).for_each(|stud| self.add_stud(tag, pier, stud as f64 * pitch, 0.0));
            let lean = pitch - CORNER_POST - STUD;
            if pitch >= NARROWEST_BRACED && corners[0] && pier.base.a.distance(facade.base.a) < STUD {
                self.add_stud(tag, pier, pitch - STUD, -lean);
            }
            if pitch >= NARROWEST_BRACED && corners[1] && pier.base.b.distance(facade.base.b) < STUD {
                self.add_stud(tag, pier, pier.base.length() - pitch + STUD, lean);
            }
        }
    }

    /// Its foot is `at` metres along the pier, and its head `lean` metres further.
    fn add_stud(&mut self, tag: Tag, pier: Panel, at: f64, lean: f64) {
        let (along, inward) = (pier.base.direction(), pier.base.inward().extend(0.0));
        // Ending inside the band keeps it from showing in the top of a lifted storey.
        let length = (along * lean).extend(pier.top - pier.bottom - STUD);
        let across = inward.cross(length).normalize() * STUD;
        let corner = (pier.base.a + along * at).extend(pier.bottom) - across / 2.0 - inward * PROUD;
        let transform = DAffine3::from_cols(across, inward * PROUD, length, corner);
        self.drawing.place(tag, kit::TIMBER, transform, self.palette.trim);
    }
}
