//! Divides a floor into flats, and gives each its hall and its rooms.

use super::{
    brief::Scope,
    contact::are_near,
    draft::{Access, Draft},
    judging::Seeker,
    placing::Outlook,
    programme::{FLAT, STORE},
    prospects::{CLOSET_AREA, Needs},
    solver::Solver,
    weights::cheapest,
};

/// The share of a flat's floor that its hall takes.
const HALL_SHARE: f64 = 0.1;

impl Solver<'_> {
    pub fn needs_of_flats(&self) -> Needs {
        Needs { size: self.programme.area_of_flat(), ..Needs::new(self.programme.clearance) }
    }

    /// Returns the required rooms that some flat lacks. None if some floor cannot be reached.
    pub fn place_flats(&mut self, draft: &mut Draft) -> Option<Vec<usize>> {
        let needs = self.needs_of_flats();
        self.add_corridors(draft, None, &needs);
        self.mark_out_flats(draft, &needs);
        let (mut missing, none) = (Vec::new(), vec![0; self.programme.rules.len()]);
        for flat in 0..draft.flats {
            let floor = (1.0 - HALL_SHARE) * draft.free_floor(Some(flat));
            let brief = self.programme.brief(Scope::Flat, floor, &none, &mut self.random);
            let needs = self.programme.needs(&brief.wants, &brief.fillers);
            if !self.open_hall(draft, flat, &Needs { privacy: 1.0, ..needs }) {
                return None;
            }
            missing.extend(self.place_all(draft, &brief, Some(flat)));
            self.fill(draft, &brief, Some(flat), &none, STORE).then_some(())?;
        }
        (self.fill(draft, &Default::default(), None, &none, STORE) && draft.flats > 0).then_some(missing)
    }

    fn mark_out_flats(&mut self, draft: &mut Draft, needs: &Needs) {
        let least = self.programme.rules[FLAT].least_area;
        let mut refused: Vec<f64> = Vec::new();
        loop {
            let free = draft
                .pieces
                .iter()
                .enumerate()
                .filter(|(_, it)| it.flat.is_none() && it.fixed.is_none() && it.area >= least);
            let Some((_, index)) =
                cheapest(free.filter(|(_, it)| !refused.contains(&it.area)).map(|(index, it)| (-it.area, index)))
            else {
                break;
            };
            let area = draft.pieces[index].area;
            let seeker = Seeker::new(self.programme, draft, FLAT, area / (area / needs.size).round().max(1.0), None);
            if !self.place(draft, &seeker, Some(index), needs, Outlook { wants: &[], has_fillers: true }, f64::INFINITY)
            {
                refused.push(area);
            }
        }
        // Where no piece makes a flat alone, the largest at the stair starts one.
        let is_at_stair = |draft: &Draft, index: usize| {
            draft.pieces[index].doorways.iter().any(|it| draft.spaces[it.0].access == Access::Way)
        };
        if draft.flats == 0 {
            let starts = (0..draft.pieces.len())
                .filter(|&index| is_at_stair(draft, index) && draft.pieces[index].fixed.is_none());
            let Some((_, index)) = cheapest(starts.map(|index| (-draft.pieces[index].area, index))) else { return };
            (draft.pieces[index].flat, draft.flats) = (Some(0), 1);
        }
        // What is left goes to the smallest flat beside it, but for a dark cupboard on the stair.
        while let Some((index, flat)) = (0..draft.pieces.len()).find_map(|index| {
            let piece = &draft.pieces[index];
            if piece.flat.is_some() || (piece.area < CLOSET_AREA / 2.0 && is_at_stair(draft, index)) {
                return None;
            }
            let near = draft.pieces.iter().filter(|other| are_near(other.bounds, piece.bounds));
            let touching = near.filter(|other| other.fixed.is_none() && draft.passing.touch(&piece.cell, &other.cell));
            let flats = touching.filter_map(|other| Some((draft.free_floor(Some(other.flat?)), other.flat)));
            Some((index, cheapest(flats)?.1))
        }) {
            draft.pieces[index].flat = flat;
        }
    }
}
