//! The form of a room's recipe: steps, each of which says what goes where, and how often.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{groups, pose::Choices};
use crate::{furniture::Piece, geometry::Point};

/// Metres between the groups of a lattice, unless a step says.
const USUAL_GAP: f64 = 0.9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Siting {
    /// Against a wall, by choice in the middle of a free stretch.
    #[default]
    Wall,
    /// Against a wall, and up against a corner or a neighbour.
    Corner,
    /// Against the longest wall, one beside the other.
    Line,
    /// In a corner, and away from others of its kind.
    Nook,
    /// Against a wall, far from the door and out of the window.
    Quiet,
    /// Against a wall, in the light of a window.
    Window,
    /// Against a wall, close to the fire.
    Fireside,
    /// Against the wall that faces the entrance, on its axis. Rows of seats then face it.
    Head,
    /// Standing free, near the middle.
    Middle,
    /// Standing free, near the fire.
    BeforeFire,
    /// Standing free in ranks, with a way between them.
    Ranks,
    /// Seats on both sides of an aisle, facing the sanctum or the head of the room.
    Rows,
    /// From wall to wall but for one gap, between the entrance and the doors of the staff.
    Across,
    /// Standing free near the middle, and with a seat for everyone who sleeps in the house if there is room.
    Dining,
    /// Against a wall, facing a bare stretch of another at a distance from which to watch a screen.
    Outlook,
    /// Against a wall, facing the piece that the step is `of`.
    Opposite,
    /// Against a wall, next to the piece that the step is `of`.
    Beside,
    /// In the middle of a short wall that has no window. An audience then faces it.
    End,
    /// Against a wall, in line with the widest door.
    Parked,
    /// Standing free in straight lines both ways, with the step's `gap` between them.
    Aisles,
    /// In rows with their backs to the end or the head of the room, so that seats which face `in` look at it.
    Audience,
    /// Side by side just inside the entrance, and out of its way.
    ByEntrance,
    /// In rows along aisles for cars. Most places get the first group, and the others the last.
    Bays,
}

#[derive(Clone, Copy, Debug)]
pub struct Step<'a> {
    pub site: Siting,
    /// Groups that serve one end, the grandest first.
    pub choices: &'a [&'a [Piece]],
    /// The room must get one, whatever else goes without.
    pub required: bool,
    /// Square metres of room for each one; none for just one.
    pub every: Option<f64>,
    pub most: usize,
    /// Square metres under which a room goes without.
    pub from: f64,
    pub chance: f64,
    /// It is only for a room that has no piece of its kind yet.
    pub if_lacking: bool,
    /// Square metres over which a room goes without.
    pub until: f64,
    /// The kind of piece that it stands opposite or beside. By default the first that was placed.
    pub subject: Option<&'static str>,
    /// Metres between the groups of a lattice: side by side, and from front to back.
    pub gap: Point,
    /// Whether its grandest choice is tried even if that takes up most of the room.
    pub may_dominate: bool,
    /// Whether it is tried before the required steps, which do without it if they then find no place.
    pub is_first: bool,
}

impl Siting {
    pub const fn put(self, choices: Choices) -> Step<'static> {
        Step {
            site: self,
            choices,
            required: false,
            every: None,
            most: 1,
            from: 0.0,
            chance: 1.0,
            if_lacking: false,
            until: f64::INFINITY,
            subject: None,
            gap: Point::splat(USUAL_GAP),
            may_dominate: false,
            is_first: false,
        }
    }

    pub fn stands_free(self) -> bool {
        matches!(self, Self::Middle | Self::BeforeFire | Self::Ranks | Self::Rows | Self::Across | Self::Dining)
            || self.is_lattice()
    }

    /// Whether all of a step's groups are laid out at once, in straight lines.
    pub fn is_lattice(self) -> bool {
        matches!(self, Self::Aisles | Self::Audience | Self::ByEntrance | Self::Bays)
    }
}

impl Step<'_> {
    pub const fn required(self) -> Self {
        Self { required: true, ..self }
    }

    /// One for each so many square metres, up to a limit.
    pub const fn every(self, area: f64, most: usize) -> Self {
        Self { every: Some(area), most, ..self }
    }

    pub const fn from(self, area: f64) -> Self {
        Self { from: area, ..self }
    }

    pub const fn until(self, area: f64) -> Self {
        Self { until: area, ..self }
    }

    pub const fn of(self, subject: Piece) -> Self {
        Self { subject: Some(subject.kind), ..self }
    }

    pub const fn apart(self, side_by_side: f64, front_to_back: f64) -> Self {
        Self { gap: Point::new(side_by_side, front_to_back), ..self }
    }

    pub const fn whatever_its_share(self) -> Self {
        Self { may_dominate: true, ..self }
    }

    pub const fn first(self) -> Self {
        Self { is_first: true, ..self }
    }

    pub const fn if_lacking(self) -> Self {
        Self { if_lacking: true, ..self }
    }

    pub const fn chance(self, chance: f64) -> Self {
        Self { chance, ..self }
    }
}

#[derive(Clone, Debug)]
pub struct Recipe {
    pub name: &'static str,
    /// What stands at the chimney when the room is heated.
    pub hearth: Choices,
    /// The share of the floor past which only required pieces are added.
    pub fill: f64,
    /// Whether the room may be left with nothing in it.
    pub may_be_bare: bool,
    /// Whether the room makes do with the width of a door.
    pub is_narrow: bool,
    /// Whether it is a place of work or service, so that no bedroom is reached through it.
    pub is_work: bool,
    /// Whether someone sleeps in it.
    pub has_bed: bool,
    /// Whether that bed stands in a living room, which is then no bedroom.
    pub is_bedsit: bool,
    /// Whether it is let to a stranger, so that not even a closet or a tower lies behind it.
    pub is_let: bool,
    /// Whether it smells, so that its door is kept from kitchens and dining rooms.
    pub is_privy: bool,
    /// Whether rows of seats in the next room face its door.
    pub is_focus: bool,
    /// Metres high that a piece may be before a window, however low the sill.
    pub(super) before_windows: f64,
    /// Whether food is made in it without a fire.
    is_kitchen: bool,
    /// What it gets if nothing of its steps fits.
    pub(super) last_resorts: Choices,
    /// Those of a built-in recipe.
    pub(super) steps: &'static [Step<'static>],
    /// Those of a library's, each with the choices that it owns.
    pub(super) own_steps: Vec<(Step<'static>, Vec<Vec<Piece>>)>,
}

impl Recipe {
    pub const fn new(name: &'static str, steps: &'static [Step<'static>]) -> Self {
        Self {
            name,
            hearth: groups::FIREPLACES,
            fill: 0.4,
            may_be_bare: false,
            is_narrow: false,
            is_work: false,
            has_bed: false,
            is_bedsit: false,
            is_let: false,
            is_privy: false,
            is_focus: false,
            before_windows: 0.0,
            is_kitchen: false,
            last_resorts: groups::LAST_RESORTS,
            steps,
            own_steps: Vec::new(),
        }
    }

    pub const fn hearth(mut self, hearth: Choices) -> Self {
        self.hearth = hearth;
        self
    }

    pub const fn fill(mut self, fill: f64) -> Self {
        self.fill = fill;
        self
    }

    pub const fn may_be_bare(mut self) -> Self {
        self.may_be_bare = true;
        self
    }

    pub const fn narrow(mut self) -> Self {
        self.is_narrow = true;
        self
    }

    pub const fn work(mut self) -> Self {
        self.is_work = true;
        self
    }

    pub const fn slept_in(mut self) -> Self {
        self.has_bed = true;
        self
    }

    pub const fn bedsit(mut self) -> Self {
        self.is_bedsit = true;
        self.slept_in()
    }

    pub const fn let_out(mut self) -> Self {
        (self.is_let, self.has_bed) = (true, true);
        self
    }

    pub const fn privy(mut self) -> Self {
        (self.is_privy, self.is_narrow, self.is_work) = (true, true, true);
        self
    }

    pub const fn focus(mut self) -> Self {
        self.is_focus = true;
        self
    }

    pub const fn before_windows(mut self, height: f64) -> Self {
        self.before_windows = height;
        self
    }

    pub const fn kitchen(mut self) -> Self {
        self.is_kitchen = true;
        self
    }

    pub const fn last_resorts(mut self, choices: Choices) -> Self {
        self.last_resorts = choices;
        self
    }

    /// Lends its steps, whoever owns them.
    pub(super) fn with_steps<T>(&self, work: impl FnOnce(&[Step]) -> T) -> T {
        if self.own_steps.is_empty() {
            return work(self.steps);
        }
        let choices: Vec<Vec<&[Piece]>> =
            self.own_steps.iter().map(|(_, groups)| groups.iter().map(Vec::as_slice).collect()).collect();
        work(
            &self
                .own_steps
                .iter()
                .zip(&choices)
                .map(|((step, _), choices)| Step { choices, ..*step })
                .collect::<Vec<_>>(),
        )
    }

    pub fn has_dining_table(&self) -> bool {
        self.with_steps(|steps| steps.iter().any(|step| step.site == Siting::Dining))
    }

    /// Whether food is made or eaten in it.
    pub fn has_food(&self) -> bool {
        self.is_kitchen || self.needs_flue() || self.has_dining_table()
    }

    /// Whether its fire is for work rather than for warmth.
    pub fn needs_flue(&self) -> bool {
        self.hearth[0][0].kind != groups::FIREPLACES[0][0].kind
    }
}
