//! The land that each entry asks for, told from its outline alone.
//!
//! Each point goes to the claim of the strongest rank, and an entry lays all that it wins. So the ground is covered
//! exactly once, however the entries are shared out between calls.

use std::{cell::OnceCell, rc::Rc};

use rstar::RTree;

use super::{
    apron,
    block::{self, STREET_MITRE},
    rivals::{Rival, Rivals},
    row, sidewalk, town,
};
use crate::{
    document::{Entry, Input},
    geometry::{Aabb, Frame, Point, Polygon, Position, bounds, boxes, spline::Interpolation},
    terrain::QUAY,
};

/// Metres from the middle of a building without a footprint that none of its walls passes.
const WIDEST_BUILDING: f64 = 200.0;
/// Metres behind and beside the houses of a row that their paving and gardens may take, and the deepest built-in house.
const ROW_GROUNDS: f64 = 30.0;
/// The share of its longest span by which a spline may bulge past its points.
const BULGE: f64 = 0.5;
/// Where the boxes of other claims cover an entry's own box this many times over, the rest are ignored. Thousands of
/// entries on one spot would otherwise take minutes, each compared with all the others.
const DEEPEST_PILE: f64 = 60.0;
/// So are those past this many claims, which is every house of a map round one vast block.
const MOST_RIVALS: usize = 20_000;

/// Metres from the origin, past any coordinate that is accepted.
const EVERYWHERE: f64 = 1e9;

/// The strongest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// No entry lays ground in it.
    Water,
    /// The way along the water, which a block must leave free and pave.
    Quay,
    /// A sidewalk that is an entry of its own. It cuts only raised ground, and lies on top of the rest.
    Path,
    Building,
    Lots,
    Pavement,
    /// The gardens behind a row.
    Garden,
    /// The way along a kerb, which a town's block must leave free and pave. Its own entry does not lay it.
    Passage,
    TownLots,
    TownPavement,
    Street,
    /// What is left inside an outline.
    Verge,
    TownStreet,
    /// What is left inside a town's boundary.
    Country,
    /// What no entry claims.
    Land,
}

pub struct Claim {
    pub rank: Rank,
    /// In the document's coordinates. It may include what the entry claims at stronger ranks.
    pub shape: Polygon,
    pub bounds: Aabb,
    /// Whether it lies inside a weaker claim of its entry, so that a town need not look at it.
    pub is_inner: bool,
}

impl Claim {
    pub fn new(rank: Rank, shape: Polygon) -> Self {
        Self { rank, bounds: shape.bounds(), shape, is_inner: false }
    }

    pub fn inner(rank: Rank, shape: Polygon) -> Self {
        Self { is_inner: true, ..Self::new(rank, shape) }
    }
}

/// Finds the claims near an entry. Those of an entry are only worked out once another comes near it.
pub struct ClaimIndex<'a> {
    entries: Vec<Entry<'a>>,
    claims: Vec<OnceCell<Vec<Rc<Claim>>>>,
    reaches: RTree<boxes::Indexed>,
    has_land: bool,
}

impl<'a> ClaimIndex<'a> {
    /// `entries` are all those of a document.
    pub fn of(entries: Vec<Entry<'a>>) -> Self {
        let shown = entries.iter().filter(|entry| !entry.hidden && !matches!(entry.input, Input::Land(_)));
        let reaches = boxes::index(shown.map(|entry| (entry.index, reach_of(entry))));
        let has_land = entries.iter().any(|entry| matches!(entry.input, Input::Land(it) if it.horizon != Some(0.0)));
        Self { claims: vec![OnceCell::new(); entries.len()], entries, reaches, has_land }
    }

    /// An entry that cannot be made claims nothing. Its error is for the call that asks for it.
    pub fn claims(&self, entry: &Entry) -> &[Rc<Claim>] {
        self.claims[entry.index].get_or_init(|| {
            let claims = match entry.input {
                Input::Block(input) => block::claims(input, entry.gives_way()),
                Input::Building(input) if apron::is_in_water(input, &entry.ground) => None,
                Input::Building(input) => apron::claims(input),
                Input::Row(input) => row::claims(input, &entry.ground),
                Input::Sidewalk(input) => sidewalk::claims(input),
                Input::BrickWall(_) | Input::Land(_) => None,
                Input::Town(town) => Some(town::claims(town, entry.ground.waters())),
            };
            claims.into_iter().flatten().map(Rc::new).collect()
        })
    }

    /// The claims that border on the land of a terrain, or may do, of the entries that pass a test.
    pub fn outermost(&self, land: &Entry, is_wanted: impl Fn(&Entry) -> bool) -> impl Iterator<Item = &Claim> {
        let others = self.shown().filter(move |other| is_wanted(other) && may_take_from(other, land));
        others.flat_map(|other| self.claims(other)).map(|claim| &**claim).filter(|claim| !claim.is_inner)
    }

    pub fn shown(&self) -> impl Iterator<Item = &Entry<'a>> {
        self.entries.iter().filter(|entry| !entry.hidden)
    }

    /// The claims of others that may take land from an entry.
    pub fn rivals(&self, entry: &Entry) -> Rivals {
        let is_vast = matches!(entry.input, Input::Town(_) | Input::Land(_));
        let own = match (entry.input, &entry.within) {
            (Input::Sidewalk(_) | Input::BrickWall(_), _) => return Rivals::default(),
            (Input::Town(_) | Input::Land(_), Some(asked)) => {
                boxes::grown(bounds(asked.iter().flatten().copied()), town::WIDEST_THING)
            }
            (Input::Town(_) | Input::Land(_), None) => reach_of(entry),
            _ => bounds(self.claims(entry).iter().flat_map(|claim| <[Point; 2]>::from(claim.bounds))),
        };
        let mut rivals = water_in(entry, own);
        let own = boxes::grown(own, across_street(entry));
        let mut piled = 0.0;
        for other in boxes::meeting(&self.reaches, own).map(|index| &self.entries[index]) {
            if (piled > DEEPEST_PILE * boxes::area(own) || rivals.len() > MOST_RIVALS) && !is_vast {
                break;
            }
            let claims = if may_take_from(other, entry) { self.claims(other) } else { &[] };
            for claim in claims.iter().filter(|claim| boxes::meet(claim.bounds, own)) {
                piled += boxes::area((claim.bounds.0.max(own.0), claim.bounds.1.min(own.1)));
                let wins_ties = precedence(other) < precedence(entry);
                rivals.push(Rival { claim: claim.clone(), wins_ties, is_block_of_town: other.is_block_of_town() });
            }
        }
        Rivals::new(rivals, self.has_land)
    }
}

/// Metres past its own street at which an entry looks for the kerb of another, with which it would share its markings.
fn across_street(entry: &Entry) -> f64 {
    match entry.input {
        Input::Block(block) if entry.town.is_none() && block.theme().street.has_traffic() => {
            block::road_width(block) + 1.0
        }
        Input::Row(row) if row.theme().street.has_traffic() => row.theme().street.widths.street + 1.0,
        _ => 0.0,
    }
}

/// The water in a box, and a block's quay along it.
fn water_in(entry: &Entry, area: Aabb) -> Vec<Rival> {
    let waters = entry.ground.waters();
    if waters.is_empty() || matches!(entry.input, Input::Land(_)) || !area.0.is_finite() {
        return Vec::new();
    }
    let reach = reach_of(entry);
    let area = boxes::grown((area.0.max(reach.0).min(reach.1), area.1.min(reach.1).max(reach.0)), 1.0);
    let frame = Frame::at(area.0.round());
    let local = (frame.to_local(area.0), frame.to_local(area.1));
    let quays =
        if matches!(entry.input, Input::Block(_)) { waters.with_margin(frame, local, QUAY) } else { Vec::new() };
    let rival = |rank| {
        move |shape| Rival {
            claim: Claim::new(rank, frame.placed(&shape)).into(),
            wins_ties: true,
            is_block_of_town: false,
        }
    };
    let water = waters.within_frame(frame, local).into_iter().map(rival(Rank::Water));
    water.chain(quays.into_iter().map(rival(Rank::Quay))).collect()
}

fn may_take_from(other: &Entry, entry: &Entry) -> bool {
    let keeps_to_outline = |entry: &Entry| matches!(entry.input, Input::Block(block) if block.street_width == 0.0 && block.interpolation == Interpolation::Linear);
    // A town's blocks keep its name in their ids when they are built without it.
    let town_of = |entry: &Entry| Some(entry.id.rfind('/')? + 1).filter(|_| entry.gives_way());
    let is_same_town = town_of(other).zip(town_of(entry)).is_some_and(|(a, b)| other.id[..a] == entry.id[..b]);
    match (other.input, entry.input) {
        _ if other.index == entry.index => false,
        (Input::Sidewalk(_), Input::Town(_) | Input::Land(_)) => false,
        (_, Input::Land(_)) => !(other.is_block_of_town() && keeps_to_outline(other)),
        (Input::Town(_), own) => matches!(own, Input::Town(_)),
        _ => !(is_same_town && keeps_to_outline(other) && keeps_to_outline(entry)),
    }
}

/// Between claims of one rank the least wins. It goes by place, so that the order of a document decides nothing.
fn precedence<'a>(entry: &'a Entry) -> (Option<[f64; 2]>, &'a str) {
    (entry.input.anchor().map(|anchor| anchor.to_array()), &entry.id)
}

/// A box that holds all that an entry can claim, told without generating it.
pub fn reach_of(entry: &Entry) -> Aabb {
    let points = |given: &[Position]| given.iter().map(|position| position.0).collect::<Vec<_>>();
    let (points, margin, interpolation) = match entry.input {
        Input::Block(block) => {
            let margin = block.theme().street.pavement_width + block.street_width;
            (points(&block.outline), STREET_MITRE * margin, block.interpolation)
        }
        Input::Building(building) => match &building.footprint {
            Some(footprint) => (points(footprint), STREET_MITRE * apron::WIDTH, Interpolation::Linear),
            None => (vec![building.at.unwrap_or_default().0], WIDEST_BUILDING, Interpolation::Linear),
        },
        Input::Row(row) => {
            let corners = row.houses.iter().flatten().flat_map(|house| &house.corners);
            let given = corners.chain(row.street.iter().chain(&row.plot).flatten());
            let deepest = row.catalogue.iter().map(|model| model.depth()).fold(0.0, f64::max);
            let grounds = ROW_GROUNDS.max(row.theme().street.row_width());
            (given.map(|position| position.0).collect(), grounds + row.setback.max + deepest, row.interpolation)
        }
        Input::Sidewalk(sidewalk) => {
            let path = sidewalk.path.iter().map(|knot| knot.0.truncate()).collect();
            (path, STREET_MITRE * sidewalk.width, sidewalk.interpolation)
        }
        Input::BrickWall(wall) => {
            let line = wall.path.iter().flatten().chain(wall.circle.iter().map(|circle| &circle.center));
            let radius = wall.circle.as_ref().map_or(0.0, |circle| circle.radius);
            (line.map(|position| position.0).collect(), radius + wall.brick_size[2], Interpolation::Spline)
        }
        Input::Land(_) => return (Point::splat(-EVERYWHERE), Point::splat(EVERYWHERE)),
        Input::Town(town) => {
            let streets = town.streets.iter().flat_map(|street| &street.path);
            (streets.chain(&town.boundary).copied().collect(), town::OUTSKIRTS, Interpolation::Linear)
        }
    };
    let (low, high) = bounds(points);
    let bulge = if interpolation == Interpolation::Spline { BULGE * (high - low).max_element() } else { 0.0 };
    boxes::grown((low, high), margin + bulge.max(0.0))
}
