//! Turns the options that need no coordinates into masses. Each is left out, with a warning, where it does not fit.

use super::{
    GivenMass,
    compass::Compass,
    cutting::{FLAT, Stacked, stack},
    joining::tidied,
    listed::as_stored,
    passage, terraces,
};
use crate::{
    Warning,
    geometry::{Point, Polygon, Segment, TOUCH, boolean, fitting::largest_box, inset, outset, snap},
    plan::{
        BuildingInput,
        kinds::Kind,
        shell::{Facing, Top, features::Body, outside_stair},
        stairwell::{Fit, StairSize},
    },
    random::Key,
};

const MOST_STOREYS: usize = 60;
/// Metres from the edge of a podium to its tower, by default.
const USUAL_INSET: f64 = 3.0;
/// The storeys of a tower, at least, where their number is left open.
const LEAST_TOWER: usize = 2;
/// Metres: the narrowest arcade and passage that can be walked, and the least step that is worth a roof.
const NARROWEST_ARCADE: f64 = 2.0;
const NARROWEST_PASSAGE: f64 = 1.5;
const LEAST_STEP: f64 = 0.5;
/// Metres by which every floor is wider than the body that walks it, and the wall for the main door longer.
const ROOM_MARGIN: f64 = 2.2;
const DOOR_MARGIN: f64 = 1.8;
/// Metres across a podium's tower. A narrower one leaves its stair so few places that it may bar the door below.
const NARROWEST_TOWER: f64 = 6.0;
/// Metres by which the walled part of an open ground floor is longer and wider than the least stair.
const HALL_MARGINS: [f64; 2] = [2.0, 3.2];

/// The options of a building, or else those of its kind. One that is 0 is off.
#[derive(Clone, Copy, Default)]
pub struct ShortOptions {
    podium: usize,
    podium_inset: f64,
    set_back: f64,
    set_back_storeys: usize,
    is_all_round: bool,
    arcade: f64,
    passage: f64,
    is_open: bool,
    /// What the seed asks for. Nothing is said if it does not fit.
    has_roof_terrace: bool,
    /// The metres of front that an outside stair needs, if it asks for one.
    stair_front: Option<f64>,
}

/// What the masses are made for.
pub struct Brief<'a> {
    pub compass: Compass<'a>,
    pub top: Top,
    pub wall: f64,
    pub clearance: f64,
    pub stair: StairSize,
    pub wants_light_wells: bool,
    pub key: Key,
}

/// A building while the options are applied to it.
#[derive(Clone)]
struct Draft {
    /// The outline of all of it.
    whole: Polygon,
    /// The pieces of each storey. Only the ground floor may have several, or none.
    storeys: Vec<Vec<Polygon>>,
    /// The level whose lower roof is a terrace.
    terrace: Option<usize>,
}

impl ShortOptions {
    pub fn of(input: &BuildingInput, kind: &Kind, key: Key) -> Self {
        if !input.masses.is_empty() {
            return Self::default();
        }
        let metres = |own: Option<f64>, usual: Option<f64>, least: f64| {
            own.or(usual).filter(|&metres| metres > 0.0).map_or(0.0, |metres| metres.max(least))
        };
        Self {
            podium: input.podium.or(kind.podium).unwrap_or(0) as usize,
            podium_inset: input.podium_inset.or(kind.podium_inset).unwrap_or(USUAL_INSET),
            set_back: metres(input.set_back, kind.set_back, LEAST_STEP),
            set_back_storeys: input.set_back_storeys.or(kind.set_back_storeys).unwrap_or(1) as usize,
            is_all_round: input.set_back_all_round.or(kind.set_back_all_round).unwrap_or(false),
            arcade: metres(input.arcade, kind.arcade, NARROWEST_ARCADE),
            passage: metres(input.passage, kind.passage, NARROWEST_PASSAGE),
            is_open: input.open.or(kind.open).unwrap_or(false),
            has_roof_terrace: key.with("has roof terrace").unit() < kind.roof_terrace_chance,
            stair_front: outside_stair::is_wanted(kind, key)
                .then(|| outside_stair::least_wall(kind.storey_height, kind.wall_thickness)),
        }
    }

    /// Terraces come by chance only to a house with an upstairs, and with no masses that were asked for.
    pub fn on(self, storeys: usize) -> Self {
        let plain = Self { has_roof_terrace: false, stair_front: None, ..self };
        if storeys > 1 && !plain.is_any() { self } else { plain }
    }

    fn has_terrace(&self) -> bool {
        self.has_roof_terrace || self.stair_front.is_some()
    }

    pub fn is_any(&self) -> bool {
        self.podium > 0 || self.set_back + self.arcade + self.passage > 0.0 || self.is_open || self.has_terrace()
    }

    /// The storeys of a building whose kind would give it `usual`, so that its podium has a tower.
    pub fn storeys(&self, usual: usize) -> usize {
        let tower = if self.podium > 0 { self.podium + LEAST_TOWER } else { 0 };
        let under_set_back = if self.set_back > 0.0 { self.podium + self.set_back_storeys + 1 } else { 0 };
        usual.max(tower).max(under_set_back).min(MOST_STOREYS)
    }

    /// A building that stands free is sized for its rooms, and so grows by what the options will take from them.
    pub fn grown(&self, outline: Polygon, facing: &dyn Fn(Segment) -> Facing) -> Polygon {
        if !self.is_any() {
            return outline;
        }
        let (low, high) = outline.bounds();
        let wider = 1.0 + if self.passage > 0.0 { (self.passage + 1.0) / (high.x - low.x) } else { 0.0 };
        let outline = outline.map(|corner| snap(Point::new(corner.x * wider, corner.y)));
        let inset = if self.podium > 0 { self.podium_inset } else { 0.0 };
        let margin = |(index, wall): (usize, Segment)| match facing(wall) {
            _ if index >= outline.outer.len() => 0.0,
            Facing::Street if self.has_terrace() => terraces::ALLOWANCE,
            Facing::Street => self.arcade.max(inset + self.set_back),
            _ => inset + if self.is_all_round { self.set_back } else { 0.0 },
        };
        let margins: Vec<f64> = outline.edges().enumerate().map(margin).collect();
        outset::by_edge(&outline, &margins).as_ref().and_then(tidied).unwrap_or(outline)
    }

    /// None if no option is on, or none fits.
    pub fn apply(&self, whole: &Polygon, count: usize, brief: &Brief, warnings: &mut Vec<Warning>) -> Option<Stacked> {
        if !self.is_any() {
            return None;
        }
        let mut draft = Draft { whole: whole.clone(), storeys: vec![vec![whole.clone()]; count], terrace: None };
        let mut is_changed = false;
        let mut attempt = |name: &str, lack: &str, options: &dyn Fn(&Draft) -> Vec<Draft>| match options(&draft)
            .into_iter()
            .find(|option| option.fits(brief))
        {
            Some(found) => (draft, is_changed) = (found, true),
            None => warnings.push(Warning::new("massLeftOut", format!("`{name}` is left out, since {lack}"))),
        };
        let too_low = "the building has too few storeys";
        let too_small = "it would leave too little floor for a stair and a room";
        if self.podium > 0 {
            attempt("podium", if self.podium < count { too_small } else { too_low }, &|it| self.towers(it, brief));
        }
        if self.set_back > 0.0 {
            let lack = if self.set_back_storeys < count { too_small } else { too_low };
            attempt("setBack", lack, &|it| Vec::from_iter(self.with_set_back(it, brief)));
        }
        if self.is_open {
            attempt("open", "no hall for the stair fits under the storeys", &|it| it.opened(brief));
        } else {
            if self.arcade > 0.0 {
                attempt("arcade", too_small, &|it| Vec::from_iter(self.with_arcade(it, brief)));
            }
            if self.passage > 0.0 {
                let lack = "no straight way from the street to open ground leaves floor for a stair and a room";
                attempt("passage", lack, &|it| self.passages(it, brief));
            }
        }
        if self.has_terrace()
            && let Some(found) = self.terraced(&draft, brief).into_iter().find(|option| option.has_sound_terrace(brief))
        {
            (draft, is_changed) = (found, true);
        }
        if !is_changed {
            return None;
        }
        let given = draft.with_light_wells(brief).unwrap_or(draft).given(brief.top)?;
        Stacked::with_sound_terraces(given, brief.compass, brief.wall, brief.clearance).ok()
    }

    /// Between neighbours, a tower that is too narrow to stand free runs from one party wall to the other.
    fn towers(&self, draft: &Draft, brief: &Brief) -> Vec<Draft> {
        let with = |spares_party: bool| {
            let moves = |facing| !(spares_party && facing == Facing::Party);
            draft.stepped(self.podium..draft.storeys.len(), self.podium_inset, moves, brief)
        };
        let is_roomy = |it: &Draft| it.storeys[self.podium].iter().all(|tower| tower.holds_circle(NARROWEST_TOWER));
        [false, true].into_iter().filter_map(with).filter(is_roomy).collect()
    }

    fn with_set_back(&self, draft: &Draft, brief: &Brief) -> Option<Draft> {
        let count = draft.storeys.len();
        let first = count.checked_sub(self.set_back_storeys).filter(|&first| first > 0)?;
        let moves = |facing| facing == Facing::Street || (self.is_all_round && facing == Facing::Open);
        Some(Draft { terrace: Some(first), ..draft.stepped(first..count, self.set_back, moves, brief)? })
    }

    /// Those with room for an outside stair come first. Theirs is a terrace over the ground floor.
    fn terraced(&self, draft: &Draft, brief: &Brief) -> Vec<Draft> {
        let count = draft.storeys.len();
        let with = |whole: &Polygon, level: usize| {
            let (outline, facings) = brief.compass.faced(whole, std::slice::from_ref(whole), &[]);
            let front = terraces::main_front(&outline, &facings);
            let stepped = |upper: Polygon| {
                let storeys = [vec![vec![whole.clone()]; level], vec![vec![upper]; count - level]].concat();
                Draft { whole: whole.clone(), storeys, terrace: Some(level) }
            };
            let uppers = front.into_iter().flat_map(|front| terraces::upper_outlines(whole, front, brief.key));
            uppers.map(stepped).collect::<Vec<_>>()
        };
        let (outline, facings) = draft.faced(&draft.whole, brief);
        let front = terraces::main_front(&outline, &facings)
            .filter(|it| self.stair_front.is_some_and(|least| it.length() >= least));
        let behind_stair = front.and_then(|front| terraces::behind(&draft.whole, front, outside_stair::WIDTH));
        let mut options = behind_stair.map(|whole| with(&whole, 1)).unwrap_or_default();
        options.extend(with(&draft.whole, count - 1));
        options
    }

    fn with_arcade(&self, draft: &Draft, brief: &Brief) -> Option<Draft> {
        draft.stepped(0..1, self.arcade, |facing| facing == Facing::Street, brief)
    }

    fn passages(&self, draft: &Draft, brief: &Brief) -> Vec<Draft> {
        let (whole, facings) = draft.faced(&draft.whole, brief);
        let from_end = brief.key.with("passage").stream().chance(0.5);
        let with = |cut: &Polygon| {
            let mut draft = draft.clone();
            draft.storeys[0] = boolean::difference(&draft.storeys[0], [cut]).iter().filter_map(tidied).collect();
            draft
        };
        passage::places(&whole, &facings, self.passage, from_end).iter().map(with).collect()
    }
}

impl Draft {
    fn faced(&self, outline: &Polygon, brief: &Brief) -> (Polygon, Vec<Facing>) {
        brief.compass.faced(outline, std::slice::from_ref(&self.whole), std::slice::from_ref(outline))
    }

    /// With the outer walls of some storeys moved in, as far as they face the right way.
    fn stepped(
        &self,
        storeys: std::ops::Range<usize>,
        metres: f64,
        moves: impl Fn(Facing) -> bool,
        brief: &Brief,
    ) -> Option<Self> {
        let before = self.storeys.get(storeys.clone())?.last()?.first()?;
        let (outline, facings) = self.faced(before, brief);
        let distance = |(index, &facing)| if index < outline.outer.len() && moves(facing) { metres } else { 0.0 };
        let distances: Vec<f64> = facings.iter().enumerate().map(distance).collect();
        let moved = tidied(&boolean::largest(inset::by_edge(&outline, &distances))?)?;
        let mut draft = self.clone();
        draft.storeys[storeys].fill(vec![moved]);
        distances.contains(&metres).then_some(draft)
    }

    /// With no walls on the ground but those of a hall for the stair, which stands at the back.
    fn opened(&self, brief: &Brief) -> Vec<Self> {
        let with = |ground: Vec<Polygon>| Self { storeys: [&[ground], &self.storeys[1..]].concat(), ..self.clone() };
        let [_, .., top] = &self.storeys[..] else { return vec![with(Vec::new())] };
        let hall = |margin: f64| {
            let size =
                Point::new(brief.stair.length(), brief.stair.width()) + 2.0 * brief.wall + brief.clearance + margin;
            let (low, high) = largest_box(&top[0], size)?;
            let corner = Point::new(low.x.midpoint(high.x) - size.x / 2.0, high.y - size.y);
            Some(with(vec![Polygon::rectangle(snap(corner), snap(corner + size))]))
        };
        HALL_MARGINS.into_iter().filter_map(hall).collect()
    }

    /// The top storey comes first, since it has the main roof. None if a layout could not hold one of them.
    fn given(&self, top: Top) -> Option<Vec<GivenMass>> {
        let mut given = Vec::new();
        if self.storeys.len() == 1 {
            given.push(GivenMass { outline: as_stored(&self.whole)?, storeys: 0..1, top, is_open: true });
        }
        let mut end = self.storeys.len();
        for tier in self.storeys.chunk_by(|a, b| a == b).rev() {
            let lower = if self.terrace == Some(end) { Top::Terrace } else { FLAT };
            let top = if end == self.storeys.len() { top } else { lower };
            let storeys = end - tier.len()..end;
            for outline in &tier[0] {
                given.push(GivenMass { outline: as_stored(outline)?, storeys: storeys.clone(), top, is_open: false });
            }
            end = storeys.start;
        }
        // Over a ground floor that stands back, the podium's roof still reaches to the edge.
        if let [ground, first, ..] = &self.storeys[..]
            && ground[..] != [self.whole.clone()]
            && first[..] != [self.whole.clone()]
        {
            let top = if self.terrace == Some(1) { Top::Terrace } else { FLAT };
            let at = given.iter().position(|mass| mass.storeys.start == 0).unwrap_or(given.len());
            given.insert(at, GivenMass { outline: as_stored(&self.whole)?, storeys: 0..1, top, is_open: true });
        }
        Some(given)
    }

    fn stacked(&self, brief: &Brief) -> Option<Stacked> {
        stack(self.given(brief.top)?, brief.compass.facing, brief.compass.ends).ok()
    }

    /// Whether every storey has floor for a room, a stair links them, and the street reaches a door.
    fn fits(&self, brief: &Brief) -> bool {
        let Some(stacked) = self.stacked(brief) else { return false };
        if stacked.is_canopy() {
            return true;
        }
        let mut tiers: Vec<usize> = stacked.stacking.storeys.iter().map(|floor| floor.mass).collect();
        tiers.dedup();
        let has_room = |&tier: &usize| match &inset::uniform(&stacked.masses[tier].outline, brief.wall + TOUCH)[..] {
            [floor] => floor.holds_circle(brief.clearance + ROOM_MARGIN),
            _ => false,
        };
        let has_door = |&tier: &usize| {
            let ground = &stacked.masses[tier];
            let mut walls = ground.outline.edges().zip(&ground.facings);
            walls.any(|(wall, facing)| *facing == Facing::Street && wall.length() >= brief.clearance + DOOR_MARGIN)
        };
        tiers.first().is_some_and(has_door)
            && tiers.iter().all(has_room)
            && stacked.stair_fit(brief.wall, brief.stair) == Fit::AgainstWall
    }

    fn has_sound_terrace(&self, brief: &Brief) -> bool {
        let sound = |given| Stacked::with_sound_terraces(given, brief.compass, brief.wall, brief.clearance).ok();
        let has_terrace = |stacked: Stacked| stacked.masses.iter().any(|mass| mass.top == Top::Terrace);
        self.fits(brief) && self.given(brief.top).and_then(sound).is_some_and(has_terrace)
    }

    /// They are cut for the top storey, where they pass through every storey alike. None if there are none.
    fn with_light_wells(&self, brief: &Brief) -> Option<Self> {
        let top = self.storeys.last()?.first().filter(|_| brief.wants_light_wells)?;
        let core = self.stacked(brief)?.core?;
        let facing = |wall: Segment| brief.compass.of_wall(wall, std::slice::from_ref(&self.whole), &[]);
        let mut body = Body { main: top.clone(), annexes: Vec::new(), storeys: 1, land: None, facing: &facing };
        body.cut_light_wells(brief.wall, |with_well| {
            let well = Polygon::from(with_well.holes[with_well.holes.len() - 1].clone());
            core.holds_convex(&well.outer, -brief.wall / 2.0)
        });
        let wells = Some(&body.main.holes[top.holes.len()..]).filter(|wells| !wells.is_empty())?;
        let mut draft = self.clone();
        for piece in draft.storeys.iter_mut().flatten().chain([&mut draft.whole]) {
            let own: Vec<_> = wells.iter().filter(|well| piece.contains(well[0])).cloned().collect();
            piece.holes.extend(own);
        }
        draft.fits(brief).then_some(draft)
    }
}
