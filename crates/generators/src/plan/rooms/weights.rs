//! Every weight by which the solver compares two choices, and the score that they add up to.
//!
//! All are in square metres of wasted floor: a choice that costs 5 is as bad as a dark, useless closet of 5 m². They
//! were tuned by eye on sheets of every kind and of the lots of real blocks, and are guarded by `plan/tests`.

/// What counts against a room itself.
pub mod room {
    /// For each square metre, times the squared logarithm of how far its area is off.
    pub const WRONG_SIZE: f64 = 0.9;
    /// For the share of its least listed area that it lacks.
    pub const UNDERSIZED: f64 = 2.0;
    /// For each square metre, and each width that it is longer than its proportion.
    pub const STRETCHED: f64 = 0.35;
    /// For being longer than any such room should be, when there was no other place.
    pub const LIKE_A_PASSAGE: f64 = 30.0;
    /// For each square metre of the box round it that is not its floor.
    pub const RAGGED: f64 = 0.7;
    /// For each metre that a room with furniture to walk round is narrower than `SNUG`.
    pub const NARROW: f64 = 8.0;
    pub const SNUG: f64 = 2.6;
    /// For each metre of window wall that a store takes from the rooms that need it.
    pub const LIGHT_TAKEN: f64 = 0.5;
    /// For a privy without a wall for a window.
    pub const AIRLESS: f64 = 3.0;
    /// For missing the street or the back, where its rule asks for one, and for a store on the street or a place
    /// of work in a bay.
    pub const MISPLACED: f64 = 6.0;
    /// For not touching any room that it would rather be near.
    pub const NOT_NEAR: f64 = 4.0;
    /// For each place by which the room that it opens onto is down its list.
    pub const SECOND_BEST: f64 = 1.0;
    /// For leaving no floor beside it for a room that must adjoin it, and for one that the building can do without.
    pub const NO_FLOOR_FOR_REQUIRED: f64 = 30.0;
    pub const NO_FLOOR_FOR_OPTIONAL: f64 = 4.0;
    /// The share of the latter that counts for a closet.
    pub const CLOSET_SHARE: f64 = 0.4;
    /// For a tall room that would part the floor above in two, or stand before a tower there.
    pub const VOID_IN_THE_WAY: f64 = 14.0;
    /// For a room that is let, and that a tower would have to be entered through.
    pub const BEFORE_A_TOWER: f64 = 20.0;
    /// For a required rule that it breaks, when there was no other way.
    pub const BREACH: f64 = 40.0;
}

/// What it costs to enter a room from another, where a corridor would cost nothing.
pub mod entry {
    pub const THROUGH_A_ROOM: f64 = 1.5;
    pub const PRIVATE_THROUGH_A_ROOM: f64 = 4.0;
    /// From a place of work or service, other than one that the room belongs with.
    pub const THROUGH_SERVICE: f64 = 8.0;
    /// Into a room that is let, from a hall that has a use of its own.
    pub const LET_OFF_A_ROOM: f64 = 12.0;
    /// Into a privy, from where food is cooked or eaten.
    pub const PRIVY_BY_FOOD: f64 = 10.0;
    /// For each room that is passed before that one.
    pub const EACH_ROOM_PASSED: f64 = 2.0;
    /// The same, on the way to a public room.
    pub const PUBLIC_BEHIND_A_ROOM: f64 = 5.0;
}

/// What counts against a piece of floor that is not yet rooms.
pub mod floor {
    /// For a piece that can only be a closet, and for each square metre of it.
    pub const CLOSET: f64 = 1.0;
    pub const CLOSET_FLOOR: f64 = 0.25;
    /// For each square metre of a strip that is too narrow for a room and too long for a closet.
    pub const STRIP: f64 = 0.9;
    /// For each square metre that a piece lacks of a room's width.
    pub const THIN: f64 = 1.6;
    /// For each square metre of the box round a small piece that is not its floor.
    pub const RAGGED: f64 = 0.7;
    /// For each square metre beyond the reach of a window.
    pub const DARK: f64 = 0.6;
    /// For each square metre that no corridor reaches, where any room may be passed through, and where none may.
    pub const UNSERVED: [f64; 2] = [0.12, 0.7];
    /// The share of that which is left if a shared room leads there.
    pub const SERVED_BY_ROOM: f64 = 0.55;
    /// For each square metre of corridor or landing.
    pub const CORRIDOR: f64 = 0.5;
    /// For each metre that a corridor runs beside another way.
    pub const TWIN_CORRIDOR: f64 = 2.0;
    /// For each lit room that there is no place left for, if it is required and if it is not.
    pub const SHORT_OF_REQUIRED: f64 = 25.0;
    pub const SHORT_OF_OPTIONAL: f64 = 3.0;
    /// For each room's worth of floor that the list has no room left to fill.
    pub const SURPLUS: f64 = 7.0;
    /// Less waste than this is not worth a thought.
    pub const UNNOTICED: f64 = 0.5;
    /// For each square metre of a tall room that does not rise through the floor above.
    pub const LOW_HALL: f64 = 1.0;
    /// For each square metre of a neighbouring piece that loses its last way in.
    pub const STRANDED: f64 = 0.5;
}

/// What counts against a place for a stair, beyond the floor that it leaves.
pub mod stair {
    /// For each metre from the middle of the floor. It only chooses the places that are then judged in full.
    pub const OFF_CENTRE: f64 = 0.8;
    /// For each metre of passage that leads to it on the ground floor.
    pub const FAR_FROM_ENTRANCE: f64 = 1.1;
    /// For standing in the entrance room, against a wall and free of one.
    pub const IN_A_ROOM: [f64; 2] = [5.0, 18.0];
    /// For standing in a tall room, which then cannot rise through the floor above.
    pub const IN_A_TALL_ROOM: f64 = 25.0;
    /// For being unable to go on to the attic: one that the seed wants, and one that was asked for.
    pub const SHORT_OF_ATTIC: [f64; 2] = [8.0, 25.0];
    /// For coming up in an attic through the knee wall of a dormer.
    pub const THROUGH_DORMER: f64 = 10.0;
    /// For standing before a main door.
    pub const BEFORE_DOOR: f64 = 30.0;
    /// For each metre of street front that it takes.
    pub const ON_STREET: f64 = 0.8;
    /// For standing on the street at all, where half the floor is out of reach of a window.
    pub const ON_ONLY_LIGHT: f64 = 30.0;
    /// How much the upper floors count, beside the ground floor.
    pub const UPSTAIRS: f64 = 1.5;
    /// For each metre of street front that its passage parts from the rest, where the entrance room wants it all.
    pub const SPLITS_FRONT: f64 = 6.0;
    /// For each metre by which a further core of a spine lies off its even place.
    pub const UNEVEN_CORE: f64 = 0.3;
    /// For each metre by which a passage stops short of it.
    pub const NOT_REACHED: f64 = 8.0;
}

/// What counts against a partition that ends in a window or a door of the shell.
pub mod opening {
    /// For each that it meets, and for each metre that it stands in one.
    pub const MET: f64 = 2.5;
    pub const EACH_METRE: f64 = 10.0;
    /// How many windows a door counts as.
    pub const DOOR: usize = 4;
    /// For each metre that it is moved from its place to clear them.
    pub const SHIFT: f64 = 3.0;
}

/// What speaks for one wall over another as the place of an outer door.
pub mod door {
    /// For each metre of the door's width, and of its wall's length.
    pub const WIDE: f64 = 3.0;
    pub const LONG_WALL: f64 = 0.05;
    /// The same for the wall of a main door, which is chosen before the rooms.
    pub const FRONTAGE: f64 = 0.15;
    /// For a street corner that was cut off diagonally.
    pub const CUT_CORNER: f64 = 1.5;
    /// For leaving every window in its place.
    pub const ON_PIER: f64 = 2.0;
    /// For lining up with the room that lies straight ahead.
    pub const ON_AXIS: f64 = 9.0;
}

/// The rules of thumb by which the prospects of a piece of floor are guessed, before it is divided.
pub mod guess {
    /// How far a room reaches from its corridor: this many times the depth of a typical one, and this many metres.
    pub const REACH: (f64, f64) = (1.3, 1.2);
    /// The share of a typical room's depth under which a piece is thin, and the metres past which depth is no help.
    pub const THIN: (f64, f64) = (0.68, 7.0);
    /// The share of that depth which a corridor must leave beside it.
    pub const BESIDE_CORRIDOR: f64 = 0.8;
    /// From this many rooms, a piece can be divided round its notches.
    pub const ROOMS_ROUND_A_NOTCH: f64 = 3.0;
    /// How much of a room is as good as unserved, if the corridor has no wall left for its door.
    pub const WITHOUT_DOOR: f64 = 0.6;
    /// The smallest and the largest room, as shares of a typical one.
    pub const ROOM_SIZES: (f64, f64) = (0.55, 1.7);
    /// The share of a room's window wall that it can do without.
    pub const FRONTAGE_SPARED: f64 = 0.45;
    /// The share of its lit rooms that a piece is good for, behind a place of work or a private room.
    pub const BEHIND_SERVICE: f64 = 0.6;
}

/// The most that chance adds to a score on the first attempt, so that seeds differ. It grows with each further one.
pub const WHIM: f64 = 1.5;

/// Why one choice is worse than another.
#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub size: f64,
    pub shape: f64,
    pub light: f64,
    pub place: f64,
    pub entry: f64,
    pub neighbours: f64,
    /// How much worse the rest of the floor has become.
    pub rest: f64,
    /// The rooms still to come that it leaves no place for.
    pub shortage: f64,
    pub whim: f64,
}

impl Score {
    pub fn terms(&self) -> [(&'static str, f64); 9] {
        [
            ("size", self.size),
            ("shape", self.shape),
            ("light", self.light),
            ("place", self.place),
            ("entry", self.entry),
            ("neighbours", self.neighbours),
            ("rest", self.rest),
            ("shortage", self.shortage),
            ("whim", self.whim),
        ]
    }

    /// The part that is about the room itself, and stays true when the floor is finished.
    pub fn own(&self) -> f64 {
        self.size + self.shape + self.light + self.place + self.entry + self.neighbours
    }

    pub fn total(&self) -> f64 {
        self.own() + self.rest + self.shortage + self.whim
    }
}

/// The item of least cost; the first of equals.
pub fn cheapest<T>(items: impl IntoIterator<Item = (f64, T)>) -> Option<(f64, T)> {
    items.into_iter().reduce(|best, item| if item.0 < best.0 { item } else { best })
}
