//! Carries out one step of a recipe: which of its choices to try, and how many to place.

use super::{
    is_hearth,
    pose::Measured,
    recipe::{Siting, Step},
    rect::Rect,
    sites::Placer,
};
use crate::furniture::{Piece, Reach};

/// The share of a room that one group may take while there is a smaller choice.
const GRANDEST: f64 = 0.35;
/// The share of a dining room that its table may take although a smaller one would seat the house.
const DINING_SHARE: f64 = 0.27;

impl Placer {
    /// Places the step's first piece, unless the room has one, passing over its `skipped` grandest choices.
    /// In a `cramped` room it may stand before a window, and need only be in reach from some side.
    pub(super) fn require(&mut self, step: &Step, skipped: usize, cramped: bool) -> bool {
        let choices = &step.choices[skipped.min(step.choices.len() - 1)..];
        self.take_up(step);
        if self.arrangement.has(choices[0][0].kind) {
            return true;
        }
        let placed = match step.site {
            Siting::Rows => self.place_rows(&choices[0][0], step.most) > 0,
            site if site == Siting::Ranks || site.is_lattice() => self.place_many(step, f64::INFINITY) > 0,
            Siting::Dining => self.seat_the_house(step.choices),
            site => self.place_one(choices, site, f64::INFINITY).is_some(),
        };
        let site = if step.site.stands_free() { Siting::Wall } else { step.site };
        placed
            || choices.iter().any(|group| self.place(&Measured::new(group), site, true))
            || (cramped && choices.iter().rev().any(|group| self.squeeze_in(group, site)))
    }

    /// Notes what the search for a step's places goes by.
    fn take_up(&mut self, step: &Step) {
        let mut pieces = self.arrangement.pieces.iter();
        let subject = match step.subject {
            Some(kind) => pieces.find(|piece| piece.kind == kind),
            None if matches!(step.site, Siting::Opposite | Siting::Beside) => {
                pieces.find(|piece| !is_hearth(piece.kind))
            }
            None => None,
        };
        self.arrangement.subject = subject.map(|piece| Rect::of(&piece.polygon));
        self.may_dominate = step.may_dominate;
    }

    /// Tries the smallest table that seats everyone, standing free and then against a wall, and then smaller ones.
    fn seat_the_house(&mut self, tables: &[&[Piece]]) -> bool {
        let seats = |table: &[Piece]| table.iter().map(|piece| usize::from(piece.seats)).sum::<usize>();
        let suits =
            |table: &[Piece]| Measured::new(table).size.element_product() <= DINING_SHARE * self.arrangement.area;
        let enough = tables.iter().rposition(|table| seats(table) >= self.arrangement.diners).unwrap_or(0);
        let first = tables.iter().position(|table| suits(table)).map_or(enough, |roomy| roomy.min(enough));
        tables[first..]
            .iter()
            .map(|table| Measured::new(table))
            .any(|table| self.place(&table, Siting::Middle, true) || self.place(&table, Siting::Wall, false))
    }

    fn squeeze_in(&mut self, group: &[Piece], site: Siting) -> bool {
        let eased: Vec<Piece> =
            group.iter().map(|&piece| if piece.solid { piece.reached(Reach::Near) } else { piece }).collect();
        self.place(&Measured { height: 0.0, ..Measured::new(&eased) }, site, true)
    }

    /// Places what a step asks for beyond what was required, while under `fill` of the floor is covered.
    pub(super) fn follow(&mut self, step: &Step, fill: f64) {
        let area = self.arrangement.area;
        let is_laid_at_once = matches!(step.site, Siting::Rows | Siting::Ranks) || step.site.is_lattice();
        let is_done = (step.required && (step.every.is_none() || is_laid_at_once))
            || (step.is_first && step.choices.iter().any(|group| self.arrangement.has(group[0].kind)));
        self.take_up(step);
        if step.subject.is_some() && self.arrangement.subject.is_none() {
            return;
        }
        let is_met = step.if_lacking && self.arrangement.has(step.choices[0][0].kind);
        if !is_done
            && !is_met
            && (step.from..step.until).contains(&area)
            && (step.chance >= 1.0 || self.random.chance(step.chance))
        {
            self.place_many(step, fill * area);
        }
    }

    fn place_many(&mut self, step: &Step, limit: f64) -> usize {
        let wanted =
            step.every.map_or(1, |every| (self.arrangement.area / every + self.random.unit()) as usize).min(step.most);
        let mut placed = 0;
        match step.site {
            Siting::Rows => placed = self.place_rows(&step.choices[0][0], step.most),
            Siting::Across => placed = self.place_across(&step.choices[0][0]),
            Siting::Bays => {
                let [taken, free] = [0, step.choices.len() - 1].map(|index| Measured::new(step.choices[index]));
                placed = self.place_bays(&taken, &free, wanted.max(1));
            }
            Siting::Ranks | Siting::Aisles | Siting::Audience | Siting::ByEntrance => {
                for group in step.choices.iter().map(|group| Measured::new(group)) {
                    let allowed =
                        (((limit - self.arrangement.covered) / group.area) as usize).min(wanted.max(1) - placed);
                    // Smaller groups among the ranks of larger ones look strayed, so they only make up a large lack.
                    if allowed > 0 && 2 * placed <= wanted {
                        placed += match step.site {
                            Siting::Aisles => self.place_aisles(&group, step.gap, allowed),
                            Siting::Audience => self.place_audience(&group, step.gap, allowed),
                            Siting::ByEntrance => self.place_by_entrance(&group, step.gap, allowed),
                            _ => self.place_ranks(&group, allowed),
                        };
                    }
                }
            }
            site => {
                // What did not fit once will not fit later.
                let mut choices = step.choices;
                while placed + usize::from(step.required) < wanted
                    && let Some(chosen) = self.place_one(choices, site, limit)
                {
                    (choices, placed) = (&choices[chosen..], placed + 1);
                }
            }
        }
        placed
    }

    /// Places the grandest choice that suits the room and keeps the covered floor within `limit`, and says which.
    pub(super) fn place_one(&mut self, choices: &[&[Piece]], site: Siting, limit: f64) -> Option<usize> {
        (0..choices.len()).find(|&index| {
            let group = Measured::new(choices[index]);
            let suits = index + 1 == choices.len()
                || self.may_dominate
                || group.size.element_product() <= GRANDEST * self.arrangement.area;
            suits
                && (group.area == 0.0 || self.arrangement.covered + group.area <= limit)
                && self.place(&group, site, false)
        })
    }
}
