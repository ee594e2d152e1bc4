//! One building of the world. It always has its shell, and its roof, rooms and furniture are planned on demand.

use std::rc::Rc;

use super::{Cache, Fidelity, row::Heights};
use crate::{
    Warning,
    geometry::{Point, Polygon, Ring, Segment, TOUCH, boolean, ring},
    options::Options,
    plan::{
        BuildingInput, BuildingPlan, Detail, Door, Floor, Level, Library, Planning, Quad, into_world, plan_as_far_as,
        roofing::{Roofing, roof_shell},
        shell::{Facing, Mass, Shell},
    },
};

/// Bytes of plans that are remembered, which is some hundreds of furnished houses.
const MOST_CACHED_BYTES: usize = 8_000_000;
/// About what a room takes, with its share of the walkthrough and the roof, and what a door or a piece takes.
const ROOM_BYTES: usize = 1200;
const ITEM_BYTES: usize = 2 * size_of::<Quad>();

thread_local! {
    /// An edit mostly changes one building, and leaves the inputs of the others as they were.
    static PLANS: Cache<Planned> = const { Cache::new(MOST_CACHED_BYTES, Planned::bytes) };
}

pub struct Building {
    pub entry: String,
    pub(super) entry_name: Option<String>,
    pub lot: Option<String>,
    /// The given one, or else an invented one. Files and nodes go by the given one alone.
    pub name: Option<String>,
    /// With the party walls that other entries give it.
    pub input: BuildingInput,
    pub shell: Shell,
    /// Whether a scene holds it as one mesh.
    pub is_baked: bool,
    /// What its shell was fitted to, in a row.
    pub(super) heights: Option<Heights>,
}

/// In the shell's coordinates.
pub struct Planned {
    pub roofing: Roofing,
    /// There is none if only the shell was asked for, or if no rooms fit.
    pub plan: Option<BuildingPlan>,
    warnings: Vec<Warning>,
}

impl Building {
    /// Its entry's id and its lot's, for the names of files and nodes.
    pub fn address(&self) -> String {
        self.lot.as_ref().map_or(self.entry.clone(), |lot| format!("{} {lot}", self.entry))
    }

    /// A building's own `detail` overrides what is asked for the rest.
    pub fn fidelity(&self, usual: Fidelity) -> Fidelity {
        let Fidelity { lod, planning, is_under_construction, .. } = self.input.detail.map_or(usual, Fidelity::from);
        Fidelity { lod, planning, is_under_construction, ..usual }
    }

    /// Buildings with equal keys are equal as far as this.
    pub fn cache_key(&self, planning: Planning) -> String {
        let input = BuildingInput { library: Library::default(), ..self.input.clone() };
        format!("{planning:?} {:?} {} {}", self.heights, self.input.library.fingerprint(), input.to_json())
    }

    pub fn planned(&self, planning: Planning, warnings: &mut Vec<Warning>) -> Rc<Planned> {
        let plan = || {
            let roofing = roof_shell(&self.shell);
            let mut warnings = Vec::new();
            let plan = plan_as_far_as(&self.shell, &roofing, planning, &mut warnings);
            Planned { roofing, plan, warnings }
        };
        // Roofs alone are quick, and those of a town would push every plan out of the cache.
        let planned = if planning == Planning::Shell {
            Rc::new(plan())
        } else {
            let key = self.cache_key(planning);
            PLANS.with(|cache| cache.get(&key).unwrap_or_else(|| cache.insert(key, plan())))
        };
        // One that is only ever massing lacks nothing for having no rooms.
        let is_news = |warning: &&Warning| warning.code != "massingOnly" || self.input.detail != Some(Detail::Massing);
        warnings.extend(planned.warnings.iter().filter(is_news).map(|warning| self.warning(warning.clone())));
        planned
    }

    /// As `planBuilding` gives it: in the document's coordinates, and with its roof.
    pub fn plan_in_world(&self, planned: &Planned) -> Option<BuildingPlan> {
        Some(into_world(planned.plan.clone()?, &self.shell, &planned.roofing))
    }

    /// The middle of its main mass, in the document's coordinates.
    pub fn middle(&self) -> Point {
        self.shell.frame.to_world(self.shell.masses[0].outline.centroid())
    }

    /// The land under its walls, in the document's coordinates.
    pub fn footprint(&self) -> Vec<Polygon> {
        footprint(&self.shell)
    }

    pub fn elevation(&self) -> f64 {
        self.shell.levels[0]
    }

    /// Metres from its ground floor to the top of its walls.
    pub fn eave_height(&self) -> f64 {
        self.shell.levels[self.shell.floors()] - self.elevation()
    }

    /// Metres from its ground floor to the top of its roof.
    pub fn height(&self, planned: &Planned) -> f64 {
        planned.roofing.summit(&self.shell) - self.elevation()
    }

    pub(super) fn warning(&self, warning: Warning) -> Warning {
        warning.at(self.middle()).on_lot(self.lot.as_deref()).in_entry(&self.entry, self.entry_name.as_deref())
    }
}

impl Planned {
    /// From the cellar to the attic.
    pub fn levels(&self) -> impl Iterator<Item = Level<'_>> + Clone {
        self.plan.iter().flat_map(BuildingPlan::levels)
    }

    /// The thresholds of the ground floor's outer doors, with the building on their left.
    pub(super) fn thresholds(&self) -> Vec<Segment> {
        let doors = self.plan.iter().flat_map(|plan| &plan.floors[0].doors);
        doors.filter(|door| door.from.is_none() && !door.secret).map(|door| ring::edge(&door.polygon, 0)).collect()
    }

    /// Those doors. A shell that was planned no further has them found only if they are `needed`.
    pub(super) fn outer_doors(&self, shell: &Shell, are_needed: bool) -> Vec<Door> {
        let find = || plan_as_far_as(shell, &self.roofing, Planning::Openings, &mut Vec::new());
        let found = (are_needed && self.plan.is_none()).then(find).flatten();
        let doors = self.plan.iter().chain(&found).flat_map(|plan| &plan.floors[0].doors);
        doors.filter(|door| door.from.is_none() && !door.secret).cloned().collect()
    }

    fn bytes(&self) -> usize {
        let of_floor = |floor: &Floor| {
            let items = floor.doors.len() + floor.windows.len() + floor.furniture.len();
            floor.rooms.len() * ROOM_BYTES + items * ITEM_BYTES
        };
        ROOM_BYTES + self.levels().map(|level| of_floor(level.floor)).sum::<usize>()
    }
}

/// The masses that stand on the ground, which an oriel does not.
pub fn grounded(shell: &Shell) -> impl Iterator<Item = &Mass> {
    shell.masses.iter().filter(|mass| mass.base == 0)
}

/// The land under a shell's walls, with what it shelters, in the document's coordinates.
pub fn footprint(shell: &Shell) -> Vec<Polygon> {
    if let Some(stacking) = &shell.stacking {
        return stacking.cover.iter().map(|piece| shell.frame.placed(piece)).collect();
    }
    // On a slanting wall, rounding can leave a hairline between a wing and the main mass, which a strip covers.
    let walls = grounded(shell).skip(1).flat_map(|mass| mass.outline.edges().zip(&mass.facings));
    let joints = walls.filter(|(_, facing)| **facing == Facing::Joined);
    let strips: Vec<Polygon> = joints.map(|(wall, _)| wall.reversed().strip(TOUCH).into()).collect();
    let pieces = boolean::union(grounded(shell).map(|mass| &mass.outline).chain(&strips));

    let tidy = |corners: &Ring| ring::without_straight_points(corners, TOUCH);
    let tidied = pieces.iter().map(|piece| Polygon::new(tidy(&piece.outer), piece.holes.iter().map(tidy).collect()));
    tidied.map(|piece| shell.frame.placed(&piece)).collect()
}
