//! Hangs doors: in an outer wall with a doorway round them, and in an inner one.

use super::{
    Leaf, Outside, Panel, Site, Tag,
    indoors::Indoors,
    openings::{Opening, Rafters, Swing, leaves, lies_in},
    windows::{ON_FACE, RECESS},
};
use crate::{
    geometry::{Segment, direction},
    kit::masonry::{REVEAL, TRIM},
    palette,
    plan::{
        DoorKind,
        dress::{Slot, Trait},
    },
};

/// Metres from the face of a leaf to its middle, where its pivot lies.
const HALF_LEAF: f64 = 0.035;
/// Degrees that a door stands open, which shows the way through from above.
const AJAR: f64 = 80.0;
/// Metres of an overhead door that show when it is open.
const RAISED_LEAF: f64 = 0.16;
/// Metres across the crack round a secret door, which is seen only from close by.
const CRACK: f64 = 0.006;
/// Metres by which a fixed leaf may make an inner doorway wider on each side, and higher.
const INNER_SLACK: (f64, f64) = (0.05, 0.15);

impl Outside<'_> {
    pub(super) fn add_door(&mut self, site: Site, opening: &Opening, swing: Swing) {
        let Opening { front, depth, is_flat, .. } = *opening;
        let recess = if is_flat { -ON_FACE - HALF_LEAF } else { RECESS.min(depth / 2.0) };
        if swing.kind == DoorKind::Overhead {
            return self.add_overhead_door(site, opening, swing, recess);
        }
        // With the rooms behind it drawn, it stands open for whoever walks in.
        if self.shows_rooms() {
            let doorway =
                if swing.opens_out { Panel { base: front.base.reversed(), ..front } } else { front.forward(-depth) };
            self.swing_leaves(site, doorway, swing, &|_, _| None);
        } else {
            let across = front.forward(-recess - HALF_LEAF).base;
            // A leaf that will be moved must have its handle away from the hinge that the plan gives it.
            let across = if self.has_loose_doors && swing.opens_out { across.reversed() } else { across };
            for (index, base) in leaves(across, swing.kind).into_iter().enumerate() {
                self.hang_leaf(self.of_leaf(site, swing, index), Panel { base, ..front });
            }
        }
        if !is_flat {
            let is_seen_through = swing.kind == DoorKind::Arch && !self.shows_rooms();
            self.line(&site, front, [0.0, if is_seen_through { depth } else { recess + 0.025 }, depth]);
            if is_seen_through && !opening.traits.has(Trait::Gateway) {
                self.fill(&site.of(Slot::Archway, front.forward(-depth).space()));
            }
        }
        let mut doorway = site.of(Slot::Doorway, front.space());
        doorway.space.size.z = depth;
        self.fill(&doorway);
    }

    /// With the rooms behind it drawn, it is slid up and only its lowest section shows.
    fn add_overhead_door(&mut self, site: Site, opening: &Opening, swing: Swing, recess: f64) {
        let Opening { front, depth, is_flat, .. } = *opening;
        let leaf = front.forward(-recess - HALF_LEAF);
        let bottom = if self.shows_rooms() && !self.has_loose_doors { leaf.top - RAISED_LEAF } else { leaf.bottom };
        self.fill(&self.of_leaf(site, swing, 0).of(Slot::VehicleDoor, leaf.between(bottom, leaf.top).space()));
        if !is_flat {
            self.line(&site, front, [0.0, recess + 0.025, depth]);
        }
    }

    /// `front` is on the face that it opens away from.
    pub(super) fn add_inner_door(&mut self, mut site: Site, front: Panel, depth: f64, swing: Swing, rafters: Rafters) {
        let joinery = Indoors(self.shell).doors();
        site.paints.door = joinery;
        let room = front.widened(INNER_SLACK.0, INNER_SLACK.0).between(front.bottom, front.top + INNER_SLACK.1);
        let count = leaves(front.base, swing.kind).len();
        let fitted = (count > 0).then(|| self.fit(&site, front, count, |hole| lies_in(hole, room))).flatten();
        let front = fitted.map_or(front, |(_, hole)| hole);
        let back = front.forward(-depth);
        self.cuts.extend([front, Panel { base: back.base.reversed(), ..back }]);
        self.put(site.tag, &REVEAL, front.filled(0.0, depth), joinery, None);
        self.swing_leaves(site, back, swing, rafters);
    }

    /// The wall is left whole, and only a crack in it gives the door away.
    pub(super) fn trace_secret_door(&mut self, tag: Tag, face: Panel) {
        let width = face.width();
        for crack in [face.part(0.0, CRACK), face.part(width - CRACK, width), face.between(face.top - CRACK, face.top)]
        {
            self.put(tag, &TRIM, crack.filled(-CRACK, 0.0), Indoors(self.shell).wall(None).color.shade(0.8), None);
        }
    }

    /// Into the room behind `doorway`.
    fn swing_leaves(&mut self, site: Site, doorway: Panel, swing: Swing, rafters: Rafters) {
        let angle = if self.has_loose_doors { 0.0 } else { AJAR };
        for (index, (shut, way)) in leaves(doorway.base, swing.kind).into_iter().zip([1.0, -1.0]).enumerate() {
            let site = self.of_leaf(site, swing, index);
            let open = Segment::new(shut.a, shut.a + direction(way * angle).rotate(shut.vector()));
            let leaf = Panel { base: open, ..doorway }.forward(HALF_LEAF * way);
            let is_fixed =
                self.chosen(&Site { space: leaf.space(), ..site }).is_some_and(|it| it.fixed_size().is_some());
            // A wide leaf in an attic may swing under the slope.
            let roof = rafters(site.query.floor, open.b).filter(|_| !is_fixed);
            self.hang_leaf(site, leaf.between(leaf.bottom, roof.map_or(leaf.top, |roof| roof.min(leaf.top))));
        }
    }

    fn of_leaf<'s>(&self, site: Site<'s>, swing: Swing, index: usize) -> Site<'s> {
        let leaf = self.has_loose_doors.then_some(Leaf { door: swing.door, is_second: index > 0 });
        Site { tag: Tag { leaf, ..site.tag }, ..site }
    }

    /// Its hinge is at the start of `leaf`, so one that is hinged on the right is turned round.
    fn hang_leaf(&mut self, site: Site, leaf: Panel) {
        let mut site = Site { space: leaf.space(), ..site };
        if site.query.traits.has(Trait::Metal) {
            site.paints.door = palette::IRON;
        }
        if let Some(choice) = self.chosen(&site) {
            self.place(&site, choice);
        }
    }
}
