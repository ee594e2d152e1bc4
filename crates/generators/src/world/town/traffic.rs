//! The markings, signals and parking bays of a town's streets.

use super::TownGround;
use crate::{
    geometry::boxes,
    world::{Lod, Outdoors, claims::Rank, roadway::Roadway},
};

impl TownGround<'_> {
    pub(super) fn mark_streets(&mut self) {
        let ground = &self.town.ground;
        let frame = self.outdoors.frame;
        let mut marked = Outdoors::new(frame, self.outdoors.part).on(&self.entry.ground).finished_as(ground.finishes);
        let is_free = |at| !self.rivals.block(Rank::TownStreet, frame, at, 0.0);
        for link in &ground.links {
            // Signals stand just behind the kerb.
            let reach = boxes::grown((self.local(link.bounds.0), self.local(link.bounds.1)), 1.0);
            if self.shown_of(reach).is_empty() {
                continue;
            }
            let roadway = Roadway::of_link(link, frame, &ground.theme.street);
            roadway.mark(&mut marked, self.lod, &is_free);
            // Blocks park the cars along their own kerbs.
            if self.lod == Lod::Near && self.town.blocks.is_empty() {
                roadway.park(&mut marked, ground.key, &[], &is_free, &|_| true);
            }
        }
        marked.markings.retain(|marking| self.shows(marking.shape.outer[0]));
        marked.props.retain(|prop| self.shows(prop.at.truncate()));
        self.outdoors.markings.extend(marked.markings);
        self.outdoors.props.extend(marked.props);
    }
}
