//! Dresses the outside of a building: from its walls, its openings and its rules to the pieces that stand on them.
//!
//! ```text
//! shell ─► walls ─► openings ─► sites ─► rules ─► parts ─► pieces
//!          storey   from the    each of  the first that    each with a transform
//!          by       plan        one slot holds and fits    and a colour
//!          storey
//! ```
//!
//! The code here only finds the sites. What goes there is data: the rules of a kind, its fittings and its style, and
//! the assemblies that they name. The sites of a roof follow from its meshes, so the scene hands those in.

mod balconies;
mod bays;
pub mod cutting;
mod doors;
mod entrance;
pub mod framing;
pub mod indoors;
mod ivy;
mod name_board;
pub mod openings;
mod panel;
mod rooftop;
mod tag;
mod trim;
pub mod walls;
mod windows;

use std::collections::BTreeSet;

use glam::DAffine3;

use crate::{
    Color,
    kit::{Material, Piece},
    parts::{Element, Generator, Paints, Placer, Space},
    plan::{
        Detail,
        dress::{Choice, Dress, Query, Rulebook, Slot, Trait, Traits},
        kinds,
        roofing::Roofing,
        shell::{Facing, MassRole, Shell},
    },
    random::Key,
    terrain::LOT_ABOVE_STREET,
};
use cutting::Cut;
pub use panel::Panel;
pub use tag::{Leaf, Part, Tag};
pub use walls::Facade;

/// Metres above the lots, which lie at 0. A kerb is 12 cm high, and a lot's edge is just enough to be seen.
pub const STREET_LEVEL: f64 = -LOT_ABOVE_STREET;
/// Metres that a floor's surface lies over its elevation, and so over the ground or the tops of the walls below.
pub const FLOORING: f64 = 0.04;
/// Pieces on one building. The largest has a tenth of this, but assemblies that repeat each other have no end.
const MOST_FITTED: usize = 500_000;

/// The outside of one building, while it is dressed.
pub(crate) struct Outside<'a> {
    shell: &'a Shell,
    pub dress: Dress<'a>,
    rules: Rulebook<'a>,
    detail: Detail,
    /// Whether it is under construction, so that what is buried in its walls shows.
    is_rising: bool,
    /// Whether its doors are shut, and each leaf has a tag of its own.
    pub has_loose_doors: bool,
    /// What its signs say.
    pub name: Option<&'a str>,
    /// What they say without that: the name of its kind.
    label: String,
    /// Where doors and windows pierce the faces of walls.
    pub cuts: Vec<Cut>,
    pub fitted: Vec<Fitted>,
    /// The names of fixed parts that were too large for some place.
    pub misfits: BTreeSet<String>,
    key: Key,
}

pub(crate) struct Fitted {
    pub tag: Tag,
    pub trade: Trade,
    pub element: Element,
}

/// Who puts a piece up, which decides when it appears on a building site.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trade {
    Mason,
    Carpenter,
    Roofer,
    Other,
}

/// One place for a part.
#[derive(Clone, Copy)]
pub(crate) struct Site<'a> {
    pub query: Query<'a>,
    pub tag: Tag,
    pub space: Space,
    pub paints: Paints,
}

impl<'a> Outside<'a> {
    pub fn new(shell: &'a Shell, dress: Dress<'a>, detail: Detail, is_rising: bool) -> Self {
        let rules = Rulebook::new(shell, &dress.traits, detail);
        let (cuts, fitted, misfits) = Default::default();
        Self {
            shell,
            dress,
            rules,
            detail,
            is_rising,
            has_loose_doors: false,
            name: None,
            label: kinds::label_of(&shell.kind.name),
            cuts,
            fitted,
            misfits,
            key: shell.key.with("facade"),
        }
    }

    /// The outer face of every wall, storey by storey, and as yet without openings.
    pub fn walls(&self, roofing: &Roofing, has_jetty: bool) -> Vec<Facade> {
        let mut facades = walls::of(self.shell, roofing, has_jetty);
        for facade in &mut facades {
            facade.traits = Traits::default()
                .with_if(Trait::BaseStorey, self.dress.wall_on(facade.floor) != self.dress.paints.wall)
                .with_if(Trait::TopStorey, facade.top.is_some())
                .with_if(Trait::MainMass, self.shell.masses[facade.mass].role == MassRole::Main);
            let site = self.on_wall(facade, Slot::Wall, facade.tag(), facade.panel.space());
            let generator = self.rules.choose(&site.query, |_| true).and_then(|choice| choice.part.generator());
            facade.traits = facade.traits.with_if(Trait::Framed, generator == Some(Generator::Framing));
        }
        facades
    }

    /// Dresses walls that have their openings.
    pub fn dress_walls(&mut self, facades: &[Facade]) {
        for facade in facades {
            self.add_trim(facade);
            (0..facade.openings.len()).for_each(|index| self.dress_opening(facade, index));
        }
        self.add_entrances(facades);
        self.add_climbers(facades);
    }

    /// A place that lies on no wall.
    pub fn site<'s>(&self, slot: Slot, tag: Tag, space: Space) -> Site<'s> {
        // Its choices go by where it is, so that they are the same at every detail and whatever else changes.
        let floor = tag.floor.unwrap_or_default();
        let key = self.key.nth(slot as u64).nth(floor as u64).at(space.middle().truncate() * 2.0);
        let query = Query { width: space.size.x, key, ..Query::new(slot, floor, Facing::Open, Traits::default()) };
        Site { query, tag, space, paints: self.dress.paints }
    }

    pub fn on_wall<'s>(&self, facade: &Facade, slot: Slot, tag: Tag, space: Space) -> Site<'s> {
        let mut site = self.site(slot, tag, space).facing(facade.facing).with(facade.traits);
        site.query.floor = facade.floor as i32;
        site.paints.wall = self.dress.wall_facing(facade.floor, facade.facing);
        site.paints.joinery = if facade.traits.has(Trait::Framed) { site.paints.trim } else { site.paints.stone };
        site
    }

    pub fn fills(&self, slot: Slot) -> bool {
        self.rules.fills(slot)
    }

    pub fn choose(&self, site: &Site) -> Option<Choice<'a>> {
        self.rules.choose(&site.query, |_| true)
    }

    /// Puts the part that the rules choose in a place, and returns it.
    pub fn fill(&mut self, site: &Site) -> Option<Choice<'a>> {
        let choice = self.choose(site)?;
        self.place(site, choice);
        Some(choice)
    }

    pub fn place(&mut self, site: &Site, Choice { part, color }: Choice) {
        if self.is_overfull() {
            return;
        }
        let trade = match site.query.slot {
            Slot::Base | Slot::Band | Slot::Cornice | Slot::Corner | Slot::Joists | Slot::Post => Trade::Mason,
            Slot::Wall if site.query.facing == Facing::Party => Trade::Mason,
            Slot::Ridge | Slot::Coping | Slot::Chimney => Trade::Roofer,
            _ => Trade::Other,
        };
        let wordings = &[self.name.unwrap_or_default(), &self.label];
        let placer = Placer { paints: &site.paints, detail: self.detail, traits: &self.dress.traits, wordings };
        let color = color.map_or(Color::WHITE, |paint| site.paints.color(paint));
        let (tag, fitted) = (site.tag, &mut self.fitted);
        placer
            .place(part, site.space, color, site.query.key, &mut |element| fitted.push(Fitted { tag, trade, element }));
    }

    /// A kind of furniture of the library, in a box. It does nothing for a built-in kind.
    pub fn furnish(&mut self, tag: Tag, kind: &str, space: Space) {
        let library = &self.shell.library;
        if let Some(part) = library.furniture.part_of(kind).and_then(|name| library.parts().get(name)) {
            self.place(&self.site(Slot::Dressing, tag, space), Choice { part, color: None });
        }
    }

    /// A piece of the kit that no rule chooses.
    fn put(&mut self, tag: Tag, piece: &'static Piece, transform: DAffine3, color: Color, surface: Option<Material>) {
        let trade = if piece.material == Material::Wood { Trade::Carpenter } else { Trade::Other };
        self.fitted.push(Fitted { tag, trade, element: Element { piece: piece.into(), transform, color, surface } });
    }

    /// Whether it has so many pieces that the rest were left out.
    pub fn is_overfull(&self) -> bool {
        self.fitted.len() > MOST_FITTED
    }

    fn shows_rooms(&self) -> bool {
        self.detail == Detail::Interior
    }
}

impl Site<'_> {
    pub fn with(mut self, traits: impl Into<Traits>) -> Self {
        self.query.traits = self.query.traits.and(traits.into());
        self
    }

    pub fn with_if(self, added: Trait, holds: bool) -> Self {
        self.with(Traits::default().with_if(added, holds))
    }

    pub fn facing(mut self, facing: Facing) -> Self {
        self.query.facing = facing;
        self
    }

    /// Another slot of the same place.
    pub fn of(mut self, slot: Slot, space: Space) -> Self {
        self.query = Query { slot, key: self.query.key.nth(slot as u64), ..self.query };
        Self { space, ..self }
    }
}
